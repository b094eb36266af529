"""A section's lines grouped into entries.

Layout alone cannot do this (plain text has little), nor can the tagged fields alone (one wrong tag
would shift every later entry). So the cheapest grouping is searched for, where an entry costs more
for repeating a field or crossing a border of the layout, and less for opening as the others do.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from scholarkg.base.diagnostics import Source
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.layout import source_of
from scholarkg.read.extract.tagging.tagger import Field

_LONGEST = 9  # lines with fields, in one entry
_ENTRY_COST, _OPENING_GAIN = 1.0, 0.7
_SIBLING_COST, _BORDER_COST, _NAMELESS_COST = 2.0, 1.1, 0.8
_ITEM_TAGS = frozenset({"li", "tr", "article"})


class ListKind(Struct, frozen=True):
    """How the entries of one kind of list are built."""

    model: str  # the tagger
    anchors: tuple[str, ...]  # an entry is about a field with one of these labels
    witnesses: tuple[str, ...]  # and one of these shows that it is a full entry
    repeats: Mapping[str, float]  # the cost of each label that appears on a second line of an entry
    skips_asides: bool = True


class Entry(Struct):
    lines: list[Line]
    fields: list[Field]
    year: Field | None = None  # from a line that heads the entries of one year

    def all(self, *labels: str) -> list[Field]:
        return [field for field in self.fields if field.label in labels]

    def first(self, *labels: str) -> Field | None:
        return next((field for field in self.fields if field.label in labels), None)

    def text(self, label: str) -> str | None:
        field = self.first(label)
        return field.text if field else None

    @property
    def source(self) -> Source:
        return source_of(self.lines)


def split_entries(lines: list[Line], fields: list[Field], kind: ListKind) -> list[Entry]:
    by_row: dict[int, list[Field]] = defaultdict(list)
    for field in fields:
        by_row[field.row].append(field)
    years = _year_headings(lines, by_row)
    rows = [row for row in by_row if row not in years]
    search = _Search(lines, by_row, rows, kind, years)
    openings = dict.fromkeys(search.openings[:3])
    starts = min(map(search.cheapest, openings), default=(0.0, []))[1]
    entries = []
    year = None
    borders = sorted({0, *years, *starts, len(lines)})
    for start, end in pairwise(borders):
        if start in years:
            year, start = by_row[start][0], start + 1
        if start < end:
            inside = [field for row in range(start, end) for field in by_row.get(row, ())]
            entries.append(Entry(lines[start:end], inside, year))
    return entries


def _year_headings(lines: list[Line], by_row: dict[int, list[Field]]) -> set[int]:
    """Lines that hold a year alone, when such a line opens the list or is marked as a heading."""
    alone = {
        row
        for row, fields in by_row.items()
        if fields[0].period and not fields[0].period.last and len(lines[row].text.strip("[]():")) == 4
    }
    opens_list = min(by_row, default=None) in alone
    return alone if opens_list else {row for row in alone if lines[row].heading}


class _Search:
    def __init__(
        self,
        lines: list[Line],
        by_row: dict[int, list[Field]],
        rows: list[int],
        kind: ListKind,
        years: set[int],
    ) -> None:
        self.lines, self.rows, self.kind = lines, rows, kind
        self.labels = [{field.label: field.confidence for field in by_row[row]} for row in rows]
        self.openings = [_opening(by_row[row][0]) for row in rows]
        self.starts = [self._start(index, years) for index in range(len(rows))]
        self.borders = [_border(lines, row) for row in self.starts]
        self.forced = [row - 1 in years for row in self.starts]
        self.table = [self._costs_from(index) for index in range(len(rows))]

    def cheapest(self, opening: tuple[str, str]) -> tuple[float, list[int]]:
        """The cost and the first lines of the best grouping, if entries tend to open this way."""
        best: list[tuple[float, int]] = [(0.0, 0), *[(float("inf"), 0)] * len(self.rows)]
        for first, costs in enumerate(self.table):
            label, style = self.openings[first]
            gain = _OPENING_GAIN * (label == opening[0]) * (1 if style == opening[1] else 0.6)
            for end, cost in enumerate(costs, first + 1):
                best[end] = min(best[end], (best[first][0] + cost - gain, first))
        starts, end = [], len(self.rows)
        while end:
            end = best[end][1]
            starts.append(self.starts[end])
        return best[-1][0], starts

    def _start(self, index: int, years: set[int]) -> int:
        """Where an entry would begin: at the strongest border since the last line with fields."""
        row, earliest = self.rows[index], self.rows[index - 1] + 1 if index else 0
        earliest = max([earliest, *(year + 1 for year in range(earliest, row) if year in years)])
        if not index or earliest - 1 in years:
            return earliest if earliest - 1 in years else row
        return max(range(earliest, row + 1), key=lambda at: (_border(self.lines, at), at))

    def _costs_from(self, first: int) -> list[float]:
        """The cost of an entry from this row to each later one."""
        seen = dict(self.labels[first])
        head = self.lines[self.starts[first]]
        cost, costs = _ENTRY_COST, []
        for end in range(first + 1, min(first + _LONGEST, len(self.rows)) + 1):
            outer = min(
                self.borders[first], self.borders[end] if end < len(self.rows) else self.borders[first]
            )
            crossed = sum(border > outer for border in self.borders[first + 1 : end])
            is_nameless = seen.keys().isdisjoint(self.kind.anchors)
            costs.append(cost + _BORDER_COST * crossed + _NAMELESS_COST * is_nameless)
            if end == len(self.rows) or self.forced[end]:
                break
            cost += _SIBLING_COST * _is_sibling(head, self.lines[self.starts[end]])
            for label, confidence in self.labels[end].items():
                if label in seen:
                    cost += self.kind.repeats.get(label, 0.0) * min(confidence, seen[label]) ** 0.5
                seen[label] = max(confidence, seen.get(label, 0.0))
        return costs


def _opening(field: Field) -> tuple[str, str]:
    line = field.line
    styles = sorted({span.style for span in line.spans if span.start <= field.start < span.end} - {"link"})
    return field.label, f"{line.heading} {line.bullet} {styles}"


def _border(lines: list[Line], row: int) -> tuple[int, bool]:
    """How strongly the layout parts this line from the one before. Larger is stronger."""
    if not row:
        return 1, True
    line, before = lines[row], lines[row - 1]
    shared = sum(a.id == b.id for a, b in zip(line.boxes, before.boxes, strict=False))
    return -shared, line.gap or (line.bullet and line.indent <= max(1, before.indent) and before.indent > 0)


def _is_sibling(head: Line, line: Line) -> bool:
    """Whether `line` opens an item of the list that `head` opens one of, or lies outside that list."""
    if head.bullet and line.bullet and line.indent <= head.indent:
        return True
    if line.heading and (not head.heading or line.heading <= head.heading):
        return bool(head.heading)
    item = next((box for box in reversed(head.boxes) if box.tag in _ITEM_TAGS), None)
    other = next((box for box in reversed(line.boxes) if box.tag in _ITEM_TAGS), None)
    return bool(item and other and item not in line.boxes)
