"""The lines of a page that gave no fact, or perhaps not all of theirs."""

from collections.abc import Collection, Iterator

from scholarkg.language.headings import meaning_of
from scholarkg.profile.reading import Unread
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.privacy import hidden_stretches
from scholarkg.read.marks.sheet import Sheet

_SHORT = 60  # characters


def unread_lines(
    sheet: Sheet, entries: list[Entry], left_out: list[Unread], leads: Collection[int]
) -> Iterator[Unread]:
    """Headings and contact details are not meant as facts, unless they are among the `leads`."""
    marks = (mark for entry in entries if not entry.unsure for mark in entry.marks)
    marked = {row for mark in marks for row in sheet.rows(mark.start, mark.end)}
    private = {sheet.row_at(start) for start, _ in hidden_stretches(sheet)}
    reported, likely = {one.source.row for one in left_out}, set(leads)
    for row in sheet.body:
        line = sheet.lines[row]
        is_idle = line.heading or (len(line.text) < _SHORT and (row in private or meaning_of(line.text).pure))
        if line.source.row in reported:
            continue
        if row in likely and row in marked:
            yield Unread(line.text, line.source, "may state more than was read")
        elif row not in marked and (row in likely or not is_idle):
            yield Unread(line.text, line.source)
