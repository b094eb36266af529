"""Journals and conferences, named without the words that belong to one year's edition."""

import re

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.profile.model import Venue, VenueType
from scholarkg.read.extract.tagging.lexicon import cues_in, describe
from scholarkg.read.extract.tagging.tagger import Field

_MARKUP = lazy(r"<[^<>]{1,40}>|[*_]{1,3}")
_LEAD = lazy(r"^(?:In:? |in:? )?(?:the )?")
_PROCEEDINGS = lazy(r"^(?:Proceedings?|Proc)\.? (?:of )?(?:the )?", re.IGNORECASE)
_EDITION = lazy(
    r"(?<!\d)(?:19|20)\d\d(?!\d)\+?|['’‘]\d\d\b|(?:\bthe )?\b\d+ ?(?:st|nd|rd|th)\b"
    r"|(?:\bthe )?\b(?:twenty|thirty|forty)[- ](?:first|second|third|\w+th)\b"
    r"|(?<=[A-Z]{3})[ -]?[012]\d$|(?<=^hal)-\d+$",
    re.IGNORECASE,
)
_BRACKETED = lazy(r"\s*\(([^()]*)\)$")
_PART_OF_NAME = lazy(r"(?:Series|Ser\.|Part) \w+|N\.? ?S\.?|\d")
_SHORT_NAME = lazy(r" ?\(([A-Z]{3,8})\)")
_SPELLED_EDITION = lazy(
    r"^(?:The )?(?:First|Second|Third|(?:Four|Fif|Six|Seven|Eigh|Nin|Ten|Eleven|Twelf|\w+teen|\w+tie)th) "
)
_JOINT = lazy(r"\s*(?:['’]?\d{2,4})?\s*(?:at|@)?\s*")


def read_venue(text: str, source: Source) -> Venue | None:
    written = _LEAD.sub("", _MARKUP.sub("", text).strip())
    name = _tidy(_EDITION.sub(" ", written))
    if "event" in cues_in(name):
        name = _SPELLED_EDITION.sub("", name).removeprefix("The ")
    others = []
    if (bracketed := _BRACKETED.search(name)) and is_acronym(bracketed[1].strip()):
        name, others = name[: bracketed.start()], [bracketed[1].strip()]
    elif bracketed and not _PART_OF_NAME.fullmatch(bracketed[1]):
        name = name[: bracketed.start()] or name  # a track, a special issue or a remark
    kind = _type(name)
    series = _PROCEEDINGS.sub("", name)
    if (
        series != name
        and ("event" in cues_in(series) or is_acronym(series))
        and series not in ("IEEE", "ACM")
    ):
        name, kind = series, "conference"
    return Venue(name, others, kind, source=source) if sum(map(str.isalpha, name)) > 1 else None


def venue_of(fields: list[Field]) -> Venue | None:
    """The venue that an entry names first, with the short or long name that it also gives."""
    if not fields:
        return None
    first, *rest = fields
    text = first.text
    if rest and rest[0].row == first.row and _JOINT.fullmatch(first.line.text, first.end, rest[0].start):
        text = first.line.text[first.start : rest.pop(0).end]  # "ICLR 2019 Workshop on Graphs"
    last = text.rpartition(" ")[2]
    if (
        ". " in text
        and first.after(1) == "."
        and last.istitle()
        and (len(last) < 6 or not describe(last).common)
    ):
        text += "."  # of an abbreviation
    venue = read_venue(text, first.line.source)
    for other in (read_venue(field.text, field.line.source) for field in rest[:2]):
        if venue and other and _names_same(venue.name, other.name) and other.name not in venue.other_names:
            venue.other_names.append(other.name)
            venue.type = venue.type or other.type
    short = _SHORT_NAME.match(first.after(16))
    if venue and short and not venue.other_names and _abbreviates(short[1], venue.name):
        venue.other_names.append(short[1])
    if venue:
        venue.confidence = first.confidence
    return venue


def is_acronym(text: str) -> bool:
    parts = text.split()
    return 0 < len(parts) < 3 and len(text) < 18 and all(sum(map(str.isupper, part)) > 1 for part in parts)


def _abbreviates(short: str, name: str) -> bool:
    initials = iter(word[0].upper() for word in name.split())
    return all(letter in initials for letter in short)


def _names_same(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return (is_acronym(short) or " " not in short) and len(long.split()) > 2


def _tidy(name: str) -> str:
    name = re.sub(r"\s+(?=[,.)])|\(\s*\)", "", " ".join(name.split()))
    return name.strip(" ,;:-–—/")


def _type(name: str) -> VenueType | None:
    cues = cues_in(_PROCEEDINGS.sub("", name))
    if "event" in cues:
        return "conference"
    return "journal" if re.search(r"\b(?:Journal|J\.|Transactions|Letters|Review|Annals)", name) else None
