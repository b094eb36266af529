"""Reads a page by its stored marks. The built-in reader takes the lines that the model has not seen."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source
from scholarkg.language.text import key
from scholarkg.profile.fields import sections, stated, walk
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import SURE, Reading
from scholarkg.read import extract
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.contact import contact_of
from scholarkg.read.marks.builder import build, section_of
from scholarkg.read.marks.builder.dates import whole_period
from scholarkg.read.marks.model import MORE, STATUSES, TENSES, WHEN, Entry
from scholarkg.read.marks.sheet import Sheet
from scholarkg.read.marks.standing import digests, standing
from scholarkg.read.marks.stored import marks_at

_STATES = frozenset({*TENSES, *STATUSES, "former"})
_NAMES = ("title", "name", "org", "venue", "event")


def read_marked(
    document: Document, owner: str | None, marks: Path, lab: bool | None = False
) -> Reading | None:
    """None for a page that was never marked."""
    sheet = Sheet(document)
    page = marks_at(marks).find(document.file, digests(sheet))
    if page is None:
        return None
    stands = standing(sheet, page)
    new = [row for row in range(len(sheet.lines)) if row not in stands.seen]
    if new or stands.disturbed:
        rows = {sheet.lines[row].source.row for row in (*new, *stands.disturbed)}
        reading = _with_new_lines(sheet, stands.intact, stands.edited, rows, owner, lab)
    else:
        reading = build(sheet, stands.intact, owner, lab)
    if not reading.profile.lab:
        reading.profile.contact = contact_of(sheet, reading.profile.name or "")
    if new:
        message = f"the built-in reader took the lines that are not marked yet: {len(new)}"
        hint = "`scholarkg mark` has them marked too"
        reading.diagnostics.append(Diagnostic("note", message, Source(document.file), hint))
    reading.diagnostics += stands.warnings
    return reading


def _with_new_lines(
    sheet: Sheet,
    intact: list[Entry],
    edited: list[Entry],
    rows: set[int | None],
    owner: str | None,
    lab: bool | None,
) -> Reading:
    with suppress(InvalidDataError):
        owner = owner or _name_today(sheet, build(sheet, intact + edited).profile, rows)
    whole = extract.read_document(sheet.document, owner, lab)
    lists = {name: [f for f in getattr(whole.profile, name) if _is_at(f.source, rows)] for name in sections()}
    fresh = Reading(replace(Profile(whole.profile.name, whole.profile.lab), **lists))
    fresh.unread = [line for line in whole.unread if _is_at(line.source, rows)]
    kept = [entry for one in edited for entry in _beside(sheet, one, lists.get(section_of(one), []))]
    marked = build(sheet, intact + kept, whole.profile.name, whole.profile.lab)
    marked.unread = [line for line in marked.unread if not _is_at(line.source, rows)]
    for fact in (fact for name in sections() for fact in getattr(marked.profile, name)):
        if any(_is_at(place.source, rows) for found in (fact.places or {}).values() for place in found):
            fact.confidence = SURE - 0.1
    return merge_readings([marked, fresh])


def _name_today(sheet: Sheet, marked: Profile, rows: set[int | None]) -> str | None:
    """A name on an edited line may have grown, as by a marriage."""
    if not _is_at(marked.source, rows):
        return marked.name
    with suppress(InvalidDataError):
        read = extract.read_document(sheet.document, None).profile.name
        if key(marked.name or "") in key(read or ""):
            return read
    return marked.name


def _beside(sheet: Sheet, entry: Entry, fresh: list[Fact]) -> Iterator[Entry]:
    """Words that still stand can have changed their sense, so today's reading of their lines has a say.

    It tells the dates and whether the thing goes on, and it wins where it finds that a name has grown.
    """
    lines = {sheet.lines[sheet.row_at(mark.start)].source.row for mark in entry.marks}
    rivals = [fact for fact in fresh if _is_at(fact.source, lines)]
    quoted = {key(sheet.text[mark.start : mark.end]) for mark in entry.marks if mark.field in _NAMES}
    values = ((field, value) for rival in rivals for fact in walk(rival) for field, value in stated(fact))
    names = {key(value) for field, value in values if field.name in _NAMES and isinstance(value, str)}
    if any(old in name for old in quoted - names for name in names - quoted):
        return
    if not rivals:
        marks = tuple(whole_period(sheet, mark) if mark.field == "date" else mark for mark in entry.marks)
        yield entry if marks == entry.marks else replace(entry, marks=marks, choices=entry.choices - _STATES)
        return
    is_dated = any(getattr(fact, name, None) for fact in rivals for name in WHEN)
    dates = (*WHEN, MORE) if is_dated else (MORE,)
    marks = tuple(mark for pieces in entry.pieces() if pieces[0].field not in dates for mark in pieces)
    if marks:
        yield replace(entry, marks=marks, choices=entry.choices - _STATES)


def _is_at(source: Source | None, rows: set[int | None]) -> bool:
    if source is None or source.row is None:
        return False
    return not rows.isdisjoint(range(source.row, (source.end_row or source.row) + 1))
