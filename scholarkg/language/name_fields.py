"""The person whom a field names, such as a site's `author` or `title`."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.cues import cues_in
from scholarkg.language.headings import meaning_of
from scholarkg.language.name_parts import ASIDE, givenness, listed, titles
from scholarkg.language.names import is_initials, is_particle, parse_name
from scholarkg.language.text import fold, has_cjk

_CJK = "぀-ヿ㐀-鿿가-힯々"
_UNSPACED = lazy(rf"[{_CJK}]{{1,4}} ?[{_CJK}]{{1,3}}")
_WORD = lazy(r"[^\W\d_](?:[^\W\d_]|[.'’‐‑-])*(?<!['’]s)")
_BORDER = lazy(rf"\s[-–—/@]\s|[|｜·•:：,!]|(?<=[a-z]) ?(?=[{_CJK}])|(?<=[{_CJK}]) ?(?=[A-Z])")
_BESIDE = lazy(rf"(?:['’]s? |的|の|\b){wordlists.any_of('phrases', 'beside-name')}(?![a-z])", re.IGNORECASE)
_INVERTED = lazy(r"^(\w{2,}), ?(\w{2,})$")
_LONGEST = 200  # characters
_MOST_PARTS = 6


def names_in(text: str) -> list[str]:
    """The first name in it, without titles, and the same in another script. Bylines use the Latin one."""
    text = text[:_LONGEST]
    asides = [aside for aside, _ in ASIDE.findall(text)]
    plain = _INVERTED.sub(r"\2 \1", _BESIDE.sub("|", ASIDE.sub(" ", text)).strip(" |,"))
    names = list(filter(may_be_name, map(_tidied, (*_BORDER.split(plain), *asides))))
    other = [name for name in names if _is_latin(name) != _is_latin(names[0])]
    return sorted(names[:1] + other[:1], key=lambda name: not _is_latin(name))


def known_names_in(text: str) -> list[str]:
    """For a field that as often holds something else, the name must be of a known kind."""
    names = names_in(text)
    return names if len(names) > 1 or (names and _is_known(names[0])) else []


def _is_known(name: str) -> bool:
    """It has a known given name, or is a romanised East Asian one."""
    first, last = name.split()[0], fold(name.split()[-1])
    if last in wordlists.labels("headings") and not givenness(last):
        return False
    return givenness(first) > 0 or (_is_short_family(last) and not parse_name(name).distinctive)


def _is_short_family(word: str) -> bool:
    return fold(word) in wordlists.folded("names", "short-families")


def may_be_name(text: str) -> bool:
    """Where a name is expected, a rare one will do."""
    if meaning_of(text).pure:
        return False
    if has_cjk(text):
        return len(text.replace(" ", "")) <= 5 and bool(_UNSPACED.fullmatch(text)) and not cues_in(text)
    parts = text.split()
    if not 2 <= len(parts) <= _MOST_PARTS or not all(map(_WORD.fullmatch, parts)):
        return False
    is_opened = "self" in cues_in(parts[0]) or fold(parts[0]) in listed("article")
    if is_opened and givenness(parts[-1]) >= 0 and not _is_short_family(parts[-1]):  # unlike "He Wang"
        return False
    return not parts[-1].islower() and all(map(_may_be_part, parts))


def _may_be_part(word: str) -> bool:
    if is_particle(word) or is_initials(word):
        return True
    is_ordinary = cues_in(word) - {"self"} or fold(word) in wordlists.folded("organizations", "subjects")
    return not word.islower() and (not is_ordinary or givenness(word) != 0)


def _tidied(text: str) -> str:
    name = " ".join(re.sub(r"^\W+|[^\w.]+$", "", text).split())
    is_known = name.islower() and "." not in name and givenness(name.split()[0]) > 0
    return titles().sub("", name.title() if name.isupper() or is_known else name)


def _is_latin(name: str) -> bool:
    return name[0] < "ɐ"
