"""Journals and conferences, named without the words that belong to one year's edition."""

import re
from typing import Literal

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.spelling import listed, venue_words

_MARKUP = lazy(r"<[^<>]{1,40}>|[*_]{1,3}")
_LEAD = lazy(r"^(?:In:? |in:? )?(?:the )?")
_EDITION = lazy(
    rf"(?<!\d){YEAR}(?!\d)\+?|['’‘]\d\d\b|(?:\bthe )?\b\d+ ?(?:st|nd|rd|th)\b"
    r"|(?:\bthe )?\b(?:twenty|thirty|forty)[- ](?:first|second|third|\w+th)\b"
    r"|(?<=[A-Z]{3})[ -]?[012]\d$|(?<=^hal)-\d+$",
    re.IGNORECASE,
)
_BRACKETED = lazy(r"\s*\(([^()]*)\)$")
_PART_OF_NAME = lazy(r"(?:Series|Ser\.|Part) \w+|N\.? ?S\.?|\d")
_SPELLED_EDITION = lazy(
    r"^(?:The )?(?:First|Second|Third|(?:Four|Fif|Six|Seven|Eigh|Nin|Ten|Eleven|Twelf|\w+teen|\w+tie)th) "
)


class VenueName(Struct):
    name: str
    other_names: list[str] = []
    type: Literal["journal", "conference"] | None = None


def read_venue(text: str) -> VenueName | None:
    """ "Tide Workshop", also called "TW", from "In Proceedings of the 7th Tide Workshop (TW '21)"."""
    name = _tidy(_EDITION.sub(" ", _LEAD.sub("", _MARKUP.sub("", text).strip())))
    if _says(name, "conference", "proceedings"):
        name = _SPELLED_EDITION.sub("", name).removeprefix("The ")
    others = []
    if (bracketed := _BRACKETED.search(name)) and is_acronym(bracketed[1].strip()):
        name, others = name[: bracketed.start()], [bracketed[1].strip()]
    elif bracketed and not _PART_OF_NAME.fullmatch(bracketed[1]):
        name = name[: bracketed.start()] or name  # a track, a special issue or a remark
    kind = venue_type(name)
    if opening := wordlists.finder("venues", "proceedings").match(name):
        series = name[opening.end() :].strip()
        if (_says(series, "conference") or is_acronym(series)) and series not in ("IEEE", "ACM"):
            name, kind = series, "conference"
    return VenueName(name, others, kind) if sum(map(str.isalpha, name)) > 1 else None


def venue_type(name: str) -> Literal["journal", "conference"] | None:
    """From the lists of known venues, else from the name's own words. None where neither tells."""
    key = "".join(venue_words(name))
    usual = listed("venues", key) or ""
    known = listed("venue-types", key) or listed("venue-types", "".join(venue_words(usual)))
    if known == "conference" or wordlists.says("venues", name, "conference-series"):
        return "conference"
    is_journal = _says(name, "journal")
    if _says(name, "conference"):
        return "journal" if is_journal and (known == "journal" or usual.isdigit()) else "conference"
    if is_journal or known == "journal" or usual.isdigit():
        return None if _says(name, "preprint-servers", "book-series") else "journal"
    return None


def is_acronym(text: str) -> bool:
    parts = text.split()
    return 0 < len(parts) < 3 and len(text) < 18 and all(sum(map(str.isupper, part)) > 1 for part in parts)


def _says(name: str, *labels: str) -> bool:
    return wordlists.says("venues", name, *labels)


def _tidy(name: str) -> str:
    name = re.sub(r"\s+(?=[,.)])|\(\s*\)", "", " ".join(name.split()))
    return name.strip(" ,;:-–—/")
