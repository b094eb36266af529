"""People's names in text: whether a phrase is one, and the people in a list of them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import has_cjk
from scholarkg.profile.model import Author, Person
from scholarkg.read.extract.layout import link_at
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.tagging.lexicon import Word, cues_in, describe, is_pinyin
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import CJK

EQUAL, CORRESPONDING = "equal contribution", "corresponding author"
MARKS = "*∗⋆★†‡§¶#^✉♯+◊♠"
HONORIFIC = lazy(
    r"^(?:(?:(?:Assoc|Asst|Univ|Associate|Assistant)[. -]+)?"
    r"(?:Prof[sa]?|Professors?|Dr[sa]?|Pr|PD(?= Dr)|Mr|Mrs|Ms|Sir)\b[. -]*"
    r"(?:(?:Ing|rer|nat|pol|med|phil|jur|techn|habil|h\. ?c)\.[ -]*)*)+"
)
OTHERS = lazy(
    r"\bet\.? ?al\b\.?|\b(?:and )?(?:\d+ more(?: authors?)?|(?:\d+ )?others)\b"
    r"|\.{3}|\. \. \.|…|(?:等|ほか)$"
)
_ASIDE = lazy(r" ?[(（]([^()（）]*)(?:[)）]|$)")
_SEPARATOR = lazy(
    r"[;；，、・·•|/\t&]|,(?! ?(?:Jr|Sr|III)\b)|(?<!\S)(?:and|And|AND|und|et|with|for(?= the))(?!\S)"
    r"|(?<=[a-z]{2}[*†]) (?=[A-Z][a-z]+ [A-Z])|(?<=[A-Z]\.[*†‡]) (?=[A-Z][a-z]+, [A-Z]\.)"
    r"|(?<=\.) [ye] | [ye] (?=[A-ZÀ-Ý][\w.-]+ [A-ZÀ-Ý])"
)
_GENERATION = lazy(r",? (?:Jr|Sr|III)\b\.?")
_FULL_STOP = lazy(
    r"(?:(?<=[^\W\d_]{2}[a-zà-ÿ])(?<!Mohd)|(?<=[A-Z][aeiou])|(?<=[A-Z]{2})|(?<=[\u3040-\u9fff]))\."
)
_PARTICLE = lazy(r"(?:van|von|de[lnr]?|della|d[aiou]s?|te[nr]?|l[ae]|el|al|bin|y|zu|af|op|’t|'t)")
_LONGEST_BYLINE = 5000  # characters
_INITIALS = lazy(r"(?:[^\W\d_a-z]\.?[ -]{0,2}){1,3}(?:-[a-z]\.?)?(?: ?(?:de|van|von))?")
_RUN_ON = lazy(r"(?<![^ .])((?:[A-Z]\. ?){1,3})(?<= )(?=[A-Z][\w'’-]+$)")
_FAMILY_NAMES = lazy(r"(?:\w[\w'’-]*[a-z], ){1,30}\w[\w'’-]*[a-z],? and \w[\w'’-]*[a-z]\.?")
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
    name = HONORIFIC.sub("", re.sub(r"['’]s$", "", _ASIDE.sub("", field.text)))
    if not looks_like_name(name):
        return None
    other = _OTHER_SCRIPT.match(field.after(10)) if has_cjk(field.after(10)) else None
    url = link_at(field.line, field.start, field.end)
    return Person(
        name, [other[1]] if other else [], url=url, source=field.line.source, confidence=field.confidence
    )


def read_authors(text: str, source: Source, marks: dict[str, str] | None = None) -> list[Author]:
    """The people in a byline, given name first. `marks` says what the page's footnote marks mean."""
    authors = []
    for written in _names(OTHERS.sub(",", text)):
        notes = " ".join(_ASIDE.findall(written)).lower()
        role = (
            EQUAL if "first" in notes or "equal" in notes else CORRESPONDING if "corresp" in notes else None
        )
        role = role or next((meaning for mark, meaning in (marks or {}).items() if mark in written), None)
        if is_group(group := written.strip(" .").removeprefix("the ")):
            authors.append(Author(group, corporate=True, source=source))
        elif name := _spelling(written):
            authors.append(Author(name, role=role, source=source))
    return authors


def listed_names(text: str, strict: bool = True) -> list[str]:
    """The names in a list. If `strict`, there are none unless the text is nothing but a list of names."""
    written = _names(OTHERS.sub(",", text[:_LONGEST_BYLINE]))
    if not strict:
        return list(filter(None, map(_spelling, written)))
    names = [_spelling(name) for name in written]
    if not all(map(_has_name_shape, names)) or re.search(r"\d\d|[:?=]", text):
        return []
    return names if 3 * sum(map(_may_be_name, names)) >= 2 * len(names) else []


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
    parts = [part for part in name.split() if not _PARTICLE.fullmatch(part)]
    return 1 < len(parts) < 6 and not any(part.islower() for part in parts)


@lru_cache(maxsize=4096)
def _spelling(written: str) -> str:
    """The name without marks, titles and the sentence's full stop; empty if it is no name."""
    name = _FULL_STOP.sub("", HONORIFIC.sub("", _bare(written))).lstrip(". ")
    is_word = name.islower() and " " not in name
    is_degree = name in wordlists.groups("citation-words")["degree"]
    return "" if is_word or is_degree or sum(map(str.isalpha, name)) < 2 else name


@lru_cache(maxsize=4096)
def _bare(written: str) -> str:
    return " ".join(_NOT_A_LETTER.sub(" ", _ASIDE.sub(" ", written)).replace(" .", ".").split()).strip(" ,-")


@lru_cache(maxsize=256)  # each byline is asked about several times
def _names(text: str) -> Sequence[str]:
    """Splits a list, and joins "Family, Given" again."""
    protected = _ASIDE.sub(lambda aside: _SEPARATOR.sub(" ", aside[0]), text)
    parts: list[str] = []
    for part in map(str.strip, _SEPARATOR.split(protected)):
        if any(map(str.isalpha, _bare(part))):
            parts.append(part)
        elif parts:
            parts[-1] += part
    return parts if _FAMILY_NAMES.fullmatch(_bare(text.replace("&", "and"))) else _uninverted(parts)


def _uninverted(parts: list[str]) -> list[str]:
    names: list[str] = []
    waiting = None  # a family name whose given names come next
    for index, part in enumerate(parts):
        following = _GENERATION.sub("", _bare(parts[index + 1])) if index + 1 < len(parts) else ""
        if waiting is not None:
            run_on = _RUN_ON.match(part) if _INITIALS.fullmatch(following) else None
            generation = "".join(_GENERATION.findall(part)).lstrip(",")
            names.append(f"{run_on[1] if run_on else _GENERATION.sub('', part)} {waiting}{generation}")
            waiting = part[run_on.end() :] if run_on else None
        elif following and _is_family(_bare(part), following, is_first=not index):
            waiting = part
        else:
            names.append(part)
    return names


def _is_family(part: str, following: str, is_first: bool) -> bool:
    if _is_cjk_name(part) or any(_INITIALS.fullmatch(word) for word in part.split()[1:]):
        return False
    if _INITIALS.fullmatch(part.partition(" ")[0]) and "." in part:
        return False
    if len(following) > 2 and following in wordlists.groups("citation-words")["degree"]:
        return following == "M.D."  # likelier initials than a degree
    capitalised = [word for word in part.split() if not _PARTICLE.fullmatch(word)]
    if is_first and len(capitalised) == 2 and _PARTICLE.fullmatch(capitalised[0].lower()):
        return " " not in following or bool(_INITIALS.fullmatch(following))
    return bool(_INITIALS.fullmatch(following)) or (len(capitalised) == 1 and "." not in part)
