"""A list of works as entries: tagged, corrected line by line and then as a list, and grouped."""

from itertools import pairwise

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry, ListKind, split_entries
from scholarkg.read.extract.lists.voting import outvoted
from scholarkg.read.extract.structure.asides import is_aside
from scholarkg.read.extract.works.borders import mend_borders
from scholarkg.read.extract.works.bylines import mend_bylines
from scholarkg.read.extract.works.cjk import read_cjk
from scholarkg.read.extract.works.placing import place_titles, title_above_venues
from scholarkg.read.extract.works.rows import Row
from scholarkg.read.extract.works.styles import snap_to_style
from scholarkg.read.extract.works.titles import find_title, mend_title
from scholarkg.read.extract.works.venue_fields import mend_venues

_LIST = ListKind("works", ("title",), ("authors",), {"title": 2.5, "authors": 1.8, "venue": 0.3, "date": 0.3})
_LONGEST = 3000  # characters; a longer line is left as the tagger read it
_YEAR_ALONE = lazy(r"(?:19|20)\d\d")
_STRAY = 0.3  # the confidence of a title that the list voted out, so that it is reported


def find_citations(lines: list[Line], findings: Findings) -> list[Entry]:
    lines = _with_year_headings(lines)
    rows = tagged_rows(lines, findings)
    placed, strays = place_titles(rows, findings.is_owner)
    paired = {*placed, *placed.values()}
    title_above_venues(rows, paired)
    snap_to_style(rows)
    for row in rows:
        if len(row.line.text) < _LONGEST:
            row.restore_dates()
            if row.index not in paired:
                find_title(row)
            mend_venues(row)
    fields = [field for row in rows for field in row.fields]
    entries = split_entries(lines, fields, _LIST)
    sure = paired | {row.index for row in rows if row.first("authors")}
    if odd := {field.row for field in outvoted(entries, _LIST)} - sure:
        entries = split_entries(lines, [f for f in fields if f.row not in odd or f.label != "title"], _LIST)
    mend_borders(entries, placed)
    entries += [Entry([row.line], [replace(row.fields[0], confidence=_STRAY)]) for row in strays]
    return [entry for entry in entries if entry.fields]


def tagged_rows(lines: list[Line], findings: Findings) -> list[Row]:
    """The lines that may hold fields, each corrected by itself."""
    rows = [Row(line, index) for index, line in enumerate(lines) if not is_aside(line)]
    for field in findings.tag(_LIST.model, [row.line for row in rows]):
        row = rows[field.row]
        field.row = row.index
        row.fields.append(field)
    for row in rows:
        if len(row.line.text) < _LONGEST and not read_cjk(row):
            mend_bylines(row, findings.is_owner)
            mend_title(row)
    return rows


def _with_year_headings(lines: list[Line]) -> list[Line]:
    """Falling years, each alone after a gap and each above some entries, head those entries."""
    at = [index for index, line in enumerate(lines) if line.gap and _YEAR_ALONE.fullmatch(line.text)]
    falls = all(lines[a].text > lines[b].text for a, b in pairwise(at))
    if len(at) < 3 or not falls or not lines[at[-1] + 1 :] or len({b - a for a, b in pairwise(at)}) < 2:
        return lines
    marked = set(at)
    return [replace(line, heading=6) if index in marked else line for index, line in enumerate(lines)]
