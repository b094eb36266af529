"""People's names in text: whether a phrase is one, and the people in a list of them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_byline
from scholarkg.language.name_parts import titles
from scholarkg.language.names import is_particle
from scholarkg.language.signatures import role_of
from scholarkg.language.text import has_cjk
from scholarkg.profile.model import Author, Person
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.tagging.lexicon import Word, cues_in, describe, is_pinyin
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import CJK

_ASIDE = lazy(r" ?[(（]([^()（）]*)(?:[)）]|$)")
_LONGEST_BYLINE = 5000  # characters
_NOT_IN_NAMES = frozenset(
    {"job", "rank", "student", "school", "org", "unit", "award", "event", "journal", "link", "self", "degree"}
)
_CJK_NAME = lazy(rf"[{CJK}々]{{1,4}} ?[{CJK}々]{{1,3}}")
_NO_CJK_NAME = lazy("中文|日本語|版本|主页|首页|ホーム|한국어")
_OTHER_SCRIPT = lazy(rf" ?[(（]([{CJK}]{{2,5}})[)）]")
_NOT_A_LETTER = lazy(r"[^\w\s.,'’‐‑-]|[\d_]")


def looks_like_name(text: str) -> bool:
    if meaning_of(text).pure:
        return False
    if _is_cjk_name(text):
        return len(text) <= 5 and not cues_in(text) and not _NO_CJK_NAME.search(text)
    parts = text.replace(".", ". ").split()
    if not 2 <= len(parts) <= 6 or _NOT_A_LETTER.search(text) or text.endswith(("'s", "’s")):
        return False
    if not (parts[0][0].isupper() and parts[-1][0].isupper()) or any(map(_is_no_name_part, parts)):
        return False
    described = [describe(part.strip(".,").title()) for part in parts if len(part.strip(".,")) > 1]
    ordinary = list(map(_is_ordinary, described))
    return 2 * sum(ordinary) < len(described) or (ordinary == [False, True] and described[0].scores[0] > 4)


def _is_ordinary(word: Word) -> bool:
    """Whether the word is at home in other text than names."""
    elsewhere = max(word.scores[1:])
    is_used = elsewhere > 4 or (word.common and (elsewhere > 2 or len(word.form) > 6))
    return is_used and word.scores[0] < elsewhere - 1 and not is_pinyin(word.form)


def _is_no_name_part(part: str) -> bool:
    word = describe(part.strip(".,").title())
    if part.islower():
        return len(part) > 3 or part in ("and", "of", "the", "at", "in", "for")
    return (bool(_NOT_IN_NAMES.intersection(word.cue.split("+"))) and word.scores[0] < 6) or part.endswith(
        ("'s", "’s")
    )


def person_of(field: Field) -> Person | None:
    """The person whom a field names, with the name in another script that may follow."""
    name = titles().sub("", re.sub(r"['’]s$", "", _ASIDE.sub("", field.text)))
    if not looks_like_name(name):
        return None
    other = _OTHER_SCRIPT.match(field.after(10)) if has_cjk(field.after(10)) else None
    url = link_at(field.line, field.start, field.end)
    return Person(
        name, [other[1]] if other else [], url=url, source=field.line.source, confidence=field.confidence
    )


def read_authors(text: str, source: Source, marks: dict[str, str] | None = None) -> list[Author]:
    """The people in a byline, given name first. `marks` says what the page's footnote marks mean."""
    legend = marks or {}
    return [
        Author(
            signed.name,
            signed.other_names,
            family_name=signed.family,
            corporate=signed.corporate,
            role=role_of(signed.marks) or next(filter(None, map(legend.get, signed.marks)), None),
            source=source,
        )
        for signed in split_byline(text).names
    ]


@lru_cache(maxsize=256)  # each byline is asked about several times
def listed_names(text: str, strict: bool = True) -> Sequence[str]:
    """The names in a list. If `strict`, there are none unless the text is nothing but a list of names."""
    if strict and re.search(r"\d\d|[:?=]|(?:^|,|\band) ?[a-z]{4,}(?<!others) ?(?:,|$)", text):
        return []
    names = [signed.name for signed in split_byline(text[:_LONGEST_BYLINE]).names]
    are_names = not strict or (
        all(map(_has_name_shape, names)) and 3 * sum(map(_may_be_name, names)) >= 2 * len(names)
    )
    return names if are_names else []


def _is_cjk_name(text: str) -> bool:
    return has_cjk(text) and bool(_CJK_NAME.fullmatch(text))


def is_group(text: str) -> bool:
    last = text.rpartition(" ")[2]
    return 1 < len(text.split()) < 10 and bool(wordlists.finder("citation-words", "group").fullmatch(last))


@lru_cache(maxsize=4096)
def _may_be_name(name: str) -> bool:
    """Less doubting than `looks_like_name`, since a list of such phrases is evidence in itself."""
    parts = [part for part in name.replace(".", " ").split() if not part.islower()]
    full = [part for part in parts if len(part) > 2]
    if any(map(_is_no_name_part, full)):
        return False
    ordinary = sum(_is_ordinary(describe(part.title())) for part in full)
    has_acronym = any(part.isupper() for part in full[1:])
    return (2 * ordinary <= len(parts) and not has_acronym) or looks_like_name(name)


def _has_name_shape(name: str) -> bool:
    parts = [part for part in name.split() if not (part.islower() and is_particle(part))]
    return 1 < len(parts) < 6 and not any(part.islower() for part in parts)
