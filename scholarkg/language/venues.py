"""Journals and conferences, named without the words that belong to one year's edition."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.spelling import abbreviates, listed, venue_words

VenueKind = Literal["journal", "conference"]

_MARKUP = lazy(r"<[^<>]{1,40}>|[*_]{1,3}")
_LEAD = lazy(r"^(?:In:? |in:? )?(?:the )?")
_EDITION = lazy(
    rf"(?<!\d){YEAR}(?!\d)\+?|['’‘]\d\d\b|(?:\bthe )?\b\d+[ -]?(?:st|nd|rd|th|i?[èe]me|er?)\b"
    r"|(?:\bthe )?\b(?:twenty|thirty|forty|fifty)[- ](?:first|second|third|\w+th)\b"
    r"|(?<=(?-i:[A-Z]{3}))[ -]?[012]\d(?=\)?$)|(?<=^hal)-\d+$",
    re.IGNORECASE,
)
_PROCEEDINGS_APART = lazy(r"^Proceedings(?: [-–]|:) |(?: [-–]|,) Proceedings\.?$")  # as Scopus writes it
_RANK = lazy(
    r" ?[(\[](?:(?:CORE|CCF|JCR|SCI|[Rr]ank)[ :-]*(?:[ABC]\*?|Q[1-4])|Q[1-4]|IF[ :=]+[\d.]+)[)\]]"
    r"| ?\[[ABC]\*?\]"
)
_BRACKETED = lazy(r"\s*\(([^()]*)\)$")
_PART_OF_NAME = lazy(r"(?:Series|Ser\.|Part) \w+|N\.? ?S\.?|\d")
_SPELLED_EDITION = lazy(
    r"^(?:The )?(?:First|Second|Third|(?:Four|Fif|Six|Seven|Eigh|Nin|Ten|Eleven|Twelf|\w+teen|\w+tie)th) "
)
_SHORT = r"(?=[\w/&+@-]*[A-Z][\w/&+@-]*[A-Z])[A-Za-z][\w/&+@-]{1,17}?"
# As DBLP and the ACM write them: "…, OSDI 2020, Banff, November 4-6, 2020" and "CHI '21: …".
_SHORT_THEN_PLACE = lazy(rf", ({_SHORT}) ?(?:{YEAR}|['’]\d\d)(?:,.*)?$")
_SHORT_FIRST = lazy(rf"({_SHORT}) ?(?:{YEAR}|['’]\d\d)(?::| [-–]) ")
_DAYS = lazy(r", (?:(\w+)\.? \d\d?\b|\d\d?(?: ?[-–] ?\d\d?)? (\w+))")
_NUMBERED = lazy(r",? (?:[-–] )?(?:Vol(?:ume|\.)? )?\d{1,3}(?::.*)?$")


class VenueName(Struct):
    name: str
    other_names: list[str] = []
    type: VenueKind | None = None


def read_venue(text: str) -> VenueName | None:
    """ "Tide Workshop", also called "TW", from "In Proceedings of the 7th Tide Workshop (TW '21)"."""
    name, others = _without_occasion(_LEAD.sub("", _MARKUP.sub("", without_rank(text)).strip()))
    name = _PROCEEDINGS_APART.sub("", name) or name
    name = _tidy(_EDITION.sub(" ", name))
    if (bracketed := _BRACKETED.search(name)) and is_acronym(bracketed[1].strip()):
        name, others = name[: bracketed.start()], [bracketed[1].strip()]
    elif bracketed and not _PART_OF_NAME.fullmatch(bracketed[1]):
        name = name[: bracketed.start()] or name  # a track, a special issue or a remark
    if wordlists.finder("venues", "conference-series").match(name):
        name = _NUMBERED.sub("", name)
    kind = venue_type(name, *others)
    if opening := wordlists.finder("venues", "proceedings").match(name):
        series = name[opening.end() :].strip()
        is_society = series.lower() in wordlists.folded("venues", "societies")
        if (_says(series, "conference") and not series.startswith("a ")) or (
            is_acronym(series) and not is_society and kind != "journal"
        ):
            name, kind = series, "conference"
    if _says(name, "conference"):
        name = _SPELLED_EDITION.sub("", name).removeprefix("The ")
    return VenueName(name, others, kind) if sum(map(str.isalpha, name)) > 1 else None


def without_rank(name: str) -> str:
    """Without the "[Q1]" or "(CCF-A)" that people add."""
    return _RANK.sub("", name).strip()


def names_proceedings(name: str) -> bool:
    """Whether the name is, in so many words, that of a conference's papers."""
    is_opened = wordlists.finder("venues", "proceedings").match(name) and _says(name, "conference")
    return bool(is_opened or _says(name, "conference-series")) and venue_type(name) == "conference"


def venue_type(*names: str) -> VenueKind | None:
    """By the first of a venue's names that tells: from the lists of known venues, or from its own words."""
    return next(filter(None, map(_type, names)), None)


def is_acronym(text: str) -> bool:
    parts = text.split()
    return 0 < len(parts) < 3 and len(text) < 18 and all(sum(map(str.isupper, part)) > 1 for part in parts)


def is_short_for(short: str, name: str) -> bool:
    """Whether it can name this venue, and not only its kind or its rank."""
    short = _tidy(_EDITION.sub(" ", short))
    if wordlists.finder("venues").fullmatch(short) or sum(map(str.isalpha, short)) < 2:
        return False
    return abbreviates(short, name) or (is_acronym(short) and _listed_type(short) == "conference")


@lru_cache(maxsize=1 << 14)
def _type(name: str) -> VenueKind | None:
    if _says(name, "conference-series"):
        return "conference"
    if _says(name, "preprint-servers", "book-series"):
        return None
    known, is_journal = _listed_type(name), _says(name, "journal")
    if _says(name, "conference"):
        return "journal" if is_journal and known == "journal" else "conference"
    if known or is_journal:
        return known or "journal"
    # "ACM CHI", "Findings of ACL", "OSDI'20"
    asides = wordlists.folded("venues", "societies", "satellites", "fillers") | {"of", "the", "in"}
    rest = [word for word in re.findall(r"[\w&+]+", _EDITION.sub(" ", name)) if word.lower() not in asides]
    return _listed_type(rest[0]) if len(rest) == 1 and is_acronym(rest[0]) else None


def _listed_type(name: str) -> VenueKind | None:
    words = venue_words(name)
    usual = listed("venues", "".join(words)) or ""
    known = listed("venue-types", "".join(words)) or listed("venue-types", "".join(venue_words(usual)))
    if known == "conference":
        # "Cluster" and "Performance" may be anything.
        return "conference" if len(words) > 1 or not name.istitle() or usual == name else None
    return "journal" if (known == "journal" or usual.isdigit()) and len("".join(words)) > 2 else None


def _without_occasion(text: str) -> tuple[str, list[str]]:
    """Without the place and the days of a meeting, and with the short name that came with them."""
    others = []
    if (short := _SHORT_FIRST.match(text)) and _says(text[short.end() :], "conference"):
        text, others = text[short.end() :], [short[1]]
    if (short := _SHORT_THEN_PLACE.search(text)) and _says(text[: short.start()], "conference"):
        return text[: short.start()], [short[1]]
    for days in _DAYS.finditer(text):
        if (days[1] or days[2]).lower() in wordlists.folded("months") and _says(
            text[: days.start()], "conference"
        ):
            return text[: days.start()], others
    return text, others


def _says(name: str, *labels: str) -> bool:
    return wordlists.says("venues", name, *labels)


def _tidy(name: str) -> str:
    name = re.sub(r"\s+(?=[,.)])|(?<=\()\s+|\(\s*\)", "", " ".join(name.split()))
    return name.strip(" ,;:-–—/")
