"""Borders between entries, moved to where the places of titles and bylines show them to be."""

from itertools import pairwise

from scholarkg.read.documents.model import Line
from scholarkg.read.extract.lists.entries import Entry

_LONGEST_BADGE = 20  # characters


def mend_borders(entries: list[Entry], bylines: dict[int, int]) -> None:
    """`bylines` holds the line of each title's byline."""
    has_badges = _opens_with_badge(entries)
    for before, after in pairwise(entry for entry in entries if entry.fields):
        parted = _parted_title(before, after, bylines) or _parted_byline(before, after)
        if line := parted or (has_badges and _next_badge(before, after)):
            _move_border(before, after, line)
        elif _opens_with_last_venue(before, after):
            _move_border(before, after, next(f.line for f in after.fields if f.line is not after.lines[0]))


def _move_border(before: Entry, after: Entry, opening: Line) -> None:
    lines, fields = before.lines + after.lines, before.fields + after.fields
    cut = next(at for at, line in enumerate(lines) if line is opening)
    earlier = set(map(id, lines[:cut]))
    before.lines, before.fields = lines[:cut], [field for field in fields if id(field.line) in earlier]
    after.lines, after.fields = lines[cut:], fields[len(before.fields) :]


def _parted_title(before: Entry, after: Entry, bylines: dict[int, int]) -> Line | None:
    """Where an entry begins whose title the border parts from its byline below."""
    titles = before.all("title")
    if not titles or not any(field.row == bylines.get(titles[-1].row) for field in after.fields):
        return None
    return before.lines[0] if titles[0].row == titles[-1].row else titles[-1].line


def _parted_byline(before: Entry, after: Entry) -> Line | None:
    """Where an entry begins whose long byline the border cuts after a comma."""
    if not before.fields:
        return None
    last, first = before.fields[-1], after.fields[0]
    goes_on = last.label == first.label == "authors" and first.row == last.row + 1 and not first.line.bullet
    return last.line if goes_on and not last.start and last.line.text.endswith(",") else None


def _opens_with_badge(entries: list[Entry]) -> bool:
    """Whether the first work names its venue on the line above its title."""
    title = next(filter(None, (entry.first("title") for entry in entries)), None)
    venues = (venue for entry in entries[:3] for venue in entry.all("venue"))
    return title is not None and any(venue.row == title.row - 1 for venue in venues)


def _next_badge(before: Entry, after: Entry) -> Line | None:
    """A short venue right above the next title, and too far below this byline to be its own."""
    title, byline = after.fields[0], before.first("authors")
    badge = next((field for field in before.all("venue") if field.row == title.row - 1), None)
    if title.label == "title" and byline and badge and badge.row > byline.row + 1:
        return badge.line if len(badge.line.text) < _LONGEST_BADGE else None
    return None


def _opens_with_last_venue(before: Entry, after: Entry) -> bool:
    """A venue's full name, set close under a byline, is no badge of the next work."""
    venue, title = after.fields[0], after.first("title")
    if not (title and before.fields and venue.label == "venue" and venue.line is after.lines[0]):
        return False
    line, last = venue.line, before.fields[-1]
    is_close = last.label == "authors" and last.row == venue.row - 1 and not (line.gap or line.bullet)
    return is_close and title.row > venue.row and len(line.text) >= 2 * _LONGEST_BADGE
