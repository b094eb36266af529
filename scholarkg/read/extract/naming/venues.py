"""Journals and conferences, named without the words that belong to one year's edition."""

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language import venues
from scholarkg.language.venues import is_acronym
from scholarkg.profile.model import Venue
from scholarkg.read.extract.tagging.lexicon import describe
from scholarkg.read.extract.tagging.tagger import Field

_SHORT_NAME = lazy(r" ?\(([A-Z]{3,8})\)")
_JOINT = lazy(r"\s*(?:['’]?\d{2,4})?\s*(?:at|@)?\s*")


def read_venue(text: str, source: Source) -> Venue | None:
    named = venues.read_venue(text)
    return Venue(named.name, named.other_names, named.type, source=source) if named else None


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


def _abbreviates(short: str, name: str) -> bool:
    initials = iter(word[0].upper() for word in name.split())
    return all(letter in initials for letter in short)


def _names_same(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return (is_acronym(short) or " " not in short) and len(long.split()) > 2
