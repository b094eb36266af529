"""Entries of several lines. Bylines are their surest lines, so they show where the titles stand."""

from itertools import pairwise

from scholarkg.read.extract.works.bylines import IsOwner, is_joint, is_signed
from scholarkg.read.extract.works.rows import MAJORITY, SURE, Row
from scholarkg.read.extract.works.titles import take_whole_line
from scholarkg.read.extract.works.venue_fields import take_venue

_OFFSETS = (-1, -2, 1)  # of a title's line from its byline's, likeliest first
_LONGEST_TITLE = 250


def place_titles(rows: list[Row], is_owner: IsOwner) -> tuple[dict[int, int], list[Row]]:
    """Give each byline its title. Returns each title's line with its byline's, and the titles left over."""
    signed = [at for at, row in enumerate(rows) if any(is_signed(f, is_owner) for f in row.all("authors"))]
    loose = _without_title(rows, signed)
    offsets = [offset for offset in _OFFSETS if offset < 0 or not _opens_with_title(rows, loose)]
    offset = max(offsets, key=lambda offset: sum(_fitness(rows, at + offset, offset) for at in loose))
    places = [at + offset for at in loose if _fitness(rows, at + offset, offset) > (len(loose) < 2) * 0.9]
    if not places or sum(_fitness(rows, at, offset) for at in places) < MAJORITY * len(places):
        return {}, []
    is_whole = sum(_fills_line(rows[at]) for at in places) >= MAJORITY * len(places)
    for at in places:
        if is_whole or not rows[at].first("title"):
            take_whole_line(rows[at])
        _demote(rows[at - offset])
    taken = {*signed, *places}
    _place_venues(rows, [at + (2 if offset == -1 else 1) for at in places], taken)
    joint = sum(any(map(is_joint, rows[at].all("authors"))) for at in signed)
    placed = {rows[at].index: rows[at - offset].index for at in places}
    return placed, _drop_strays(rows, taken) if 2 * joint < len(signed) else []


def _without_title(rows: list[Row], signed: list[int]) -> list[int]:
    """The bylines whose title is on another line."""
    untitled = [at for at in signed if not rows[at].first("title")]
    if 2 * len(untitled) < len(signed):
        return untitled
    return [at for at in signed if not _is_whole_citation(rows[at])]


def _opens_with_title(rows: list[Row], bylines: list[int]) -> bool:
    """Whether a title and its venue stand above the first byline, so that titles cannot follow theirs."""
    if not bylines or rows[bylines[0]].line.bullet:
        return False
    above = rows[max(0, bylines[0] - 2) : bylines[0]]
    return [field.label for row in above for field in row.fields][:2] == ["title", "venue"]


def _is_whole_citation(row: Row) -> bool:
    title, byline = row.first("title"), row.first("authors")
    if not (title and byline):
        return False
    return (
        title.start < byline.start
        or bool(row.all("venue", "publisher"))
        or (title.confidence > SURE and not is_joint(byline))
    )


def title_above_venues(rows: list[Row], paired: set[int]) -> None:
    """Without bylines: a line that opens an entry, right above a line with only its venue, is its title."""
    for row, below in pairwise(rows):
        opens = (row.line.gap or row.line.bullet) and not (below.line.gap or below.line.bullet)
        is_venue = below.first("venue") and not below.all("title", "authors")
        is_free = not paired and not row.fields and below.index == row.index + 1
        if opens and is_venue and is_free and 20 < len(row.line.text) < _LONGEST_TITLE:
            take_whole_line(row)


def _fitness(rows: list[Row], at: int, offset: int) -> float:
    """How well this line would do as the title of the byline `offset` lines away; 1 for a tagged title."""
    if not 0 <= at < len(rows) or rows[at].first("authors") or len(rows[at].line.text) > _LONGEST_TITLE:
        return 0
    row, title = rows[at], rows[at].first("title")
    opens_entry = bool(row.line.heading or (row.line.bullet and offset < 0))
    top, bottom = sorted((at, at - offset))
    if not opens_entry and any(other.line.bullet for other in rows[top + 1 : bottom + 1]):
        return 0.1 * bool(title)
    if title:
        return 1 + 0.2 * (title.confidence > SURE) + 0.5 * opens_entry
    if row.line.heading:
        return 1
    if row.all("date", "details", "publisher") or " " not in row.line.text:
        return 0
    return 0.3 if row.first("venue") else 0.7


def _fills_line(row: Row) -> bool:
    title = row.first("title")
    return bool(title and title.end - title.start > 0.85 * len(row.line.text))


def _demote(row: Row) -> None:
    """What was taken for a second title is the venue if a date goes with it, and else a description."""
    for title in row.all("title"):
        if row.all("date", "details") and not any(f.start < title.start for f in row.all("venue")):
            row.relabel(title, "venue")
        else:
            row.drop(title)


def _place_venues(rows: list[Row], places: list[int], taken: set[int]) -> None:
    """Where most entries name their venue on this line, the others name no second title there."""
    below = [rows[at] for at in places if at < len(rows) and at not in taken]
    if sum(bool(row.first("venue")) for row in below) >= max(2, MAJORITY * len(below)):
        for row in below:
            if not (row.line.heading or row.first("authors")):
                _demote(row)
                take_venue(row)


def _drop_strays(rows: list[Row], taken: set[int]) -> list[Row]:
    """Among signed works, a title without a byline or a venue is a caption, a keyword or a description."""
    strays = []
    for at, row in enumerate(rows):
        below = [] if {at + 1, at + 2} & taken else [r for r in rows[at + 1 : at + 2] if not r.first("title")]
        is_cited = any(other.all("authors", "venue", "publisher") for other in (row, *below))
        if at not in taken and row.first("title") and not is_cited:
            strays.append(Row(row.line, row.index, row.all("title")))
            row.fields = [field for field in row.fields if field.label != "title"]
    return strays
