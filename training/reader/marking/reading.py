"""Reads a page with the model. Only here is it decided what is stated, and what is left out."""

from msgspec.structs import replace

from scholarkg.profile.reading import Reading
from scholarkg.read.marks.builder import build
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.privacy import without_contact
from scholarkg.read.marks.sheet import Sheet

_LEAST = 0.2
_LEAST_FOR_OWNER = 0.6  # every other fact is said of them


def reading_of(sheet: Sheet, entries: list[Entry], owner: str | None) -> Reading:
    """An entry that is too unlikely is reported, and gives no fact."""
    judged = [
        replace(entry, unsure=entry.probability < (_LEAST_FOR_OWNER if entry.kind == "owner" else _LEAST))
        for entry in without_contact(sheet, entries)[0]
    ]
    return build(sheet, judged, owner)
