"""Several facts in one entry, as in "Reviewer: A (2021), B (2022)", and the fields that they share."""

from scholarkg.read.documents.model import Line
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.tagger import Field

_MOST_DATES = 12
_SHARED = 6  # fields that a record may take from the rest of its entry


def split_records(entry: Entry, *labels: str) -> list[tuple[Field, Entry]]:
    """For each field with one of these labels, the fields that go with it.

    Those are the fields up to the next one, then those that led earlier ones, for each label that it lacks.
    """
    places = [index for index, field in enumerate(entry.fields) if field.label in labels]
    if len(places) < 2:
        return [(entry.fields[index], entry) for index in places]
    head = entry.fields[: places[0]][-_SHARED:]
    # In "Chair: A, Reviewer: B" roles lead, so the second is not A's.
    leading = {field.label for field in head} - {field.label for field in entry.fields[places[-1] :]}
    records = []
    for start, end in zip(places, [*places[1:], len(entry.fields)], strict=True):
        anchor, *rest = entry.fields[start:end]
        ahead = [field for field in rest if field.label in leading and not _is_attached(field, anchor)]
        own = [anchor, *(field for field in rest if not any(field is other for other in ahead[:_SHARED]))]
        records.append((anchor, Entry([anchor.line], _completed(own, head), entry.year)))
        head = _completed(ahead[:_SHARED], head)
    return records


def _is_attached(field: Field, anchor: Field) -> bool:
    """As the year is in "A (2021)" and "A 2021"."""
    return field.row == anchor.row and (field.start - anchor.end < 2 or field.before(1) == "(")


def _completed(own: list[Field], shared: list[Field]) -> list[Field]:
    has = {field.label for field in own}
    return own + [field for field in shared if field.label not in has]


def rows_of(entry: Entry) -> dict[int, int]:
    """The row of each of the entry's lines, tagged or not, under the line's `id`."""
    places = {id(line): index for index, line in enumerate(entry.lines)}
    first = next((field.row - places[id(field.line)] for field in entry.fields), -len(places))
    return {line: first + index for line, index in places.items()}


def dates_of(entry: Entry) -> tuple[str | None, str | None]:
    """The start and end of the entry's first date."""
    field = entry.first("date") or entry.year
    period = field.period if field else None
    return (period.first or period.last, period.last if period.first else None) if period else (None, None)


def periods_of(entry: Entry, anchor: Field) -> list[tuple[str | None, str | None]]:
    """The start and end of each date on the anchor's line, or else on the first dated line."""
    dates = entry.all("date")
    row = anchor.row if any(date.row == anchor.row for date in dates) or not dates else dates[0].row
    dated = [Entry(entry.lines, [date]) for date in dates if date.row == row]
    return [dates_of(one) for one in dated[:_MOST_DATES] or [entry]]


def split_at_heads(entries: list[Entry], *anchors: str) -> list[Entry]:
    """A role or a school that follows one list's last item heads the next list, and is not that item's."""
    opening = next((entry for entry in entries if entry.fields), Entry([], []))
    anchor = opening.first(*anchors)
    heads = {field.label for field in opening.fields if not anchor or field.row < anchor.row} - {"date"}
    last = next((entry for entry in reversed(entries) if entry.first(*anchors)), None)
    if last and not any(role.row > last.all(*anchors)[0].row for role in last.all("role")[-1:]):
        heads.add("role")  # if roles followed their items, the last item would have one
    return [part for entry in entries for part in _split_at_head(entry, heads, anchors)]


def _split_at_head(entry: Entry, heads: set[str], anchors: tuple[str, ...]) -> list[Entry]:
    named = entry.all(*anchors)
    later = [field for field in entry.fields if named and field.row > named[-1].row and field.label != "date"]
    head = next((field for field in later if _is_head(field, named[-1].line, heads)), None)
    if not head:
        return [entry]
    return split_entry(entry, next(index for index, line in enumerate(entry.lines) if line is head.line))


def split_entry(entry: Entry, index: int) -> list[Entry]:
    """The lines before this index, and the rest."""
    row = rows_of(entry)[id(entry.lines[index])]
    before = [field for field in entry.fields if field.row < row]
    return [
        Entry(entry.lines[:index], before, entry.year),
        Entry(entry.lines[index:], entry.fields[len(before) :], entry.year),
    ]


def _is_head(field: Field, item: Line, heads: set[str]) -> bool:
    line = field.line
    is_apart = (line.gap or line.heading or line.indent < item.indent) and line.indent <= item.indent
    return not field.start and bool(line.text.endswith(":") or (is_apart and field.label in heads))


class Standing:
    """Fields on a line that heads several entries, as a role does the courses listed under it."""

    def __init__(self, *labels: str) -> None:
        self._fields: dict[str, list[Field]] = {label: [] for label in labels}

    def fill(self, entry: Entry, *anchors: str) -> None:
        """Note what stands above the entry's first anchor, and lend it what stood above earlier ones."""
        anchor = entry.first(*anchors)
        self._end_displaced(entry)
        for label, standing in self._fields.items():
            if own := entry.all(label):
                standing[:] = [field for field in own if not anchor or field.row < anchor.row]
            elif anchor:
                entry.fields[:0] = standing

    def _end_displaced(self, entry: Entry) -> None:
        """A line that opens with its own role, level with "Tutor, Lund University", is not under that."""
        first = next((field for field in entry.fields if field.label != "date"), None)
        for head in self._fields.get(first.label, [])[:1] if first else ():
            if first and (first.line.indent, first.line.bullet) == (head.line.indent, head.line.bullet):
                for standing in self._fields.values():
                    standing[:] = [field for field in standing if field.line is not head.line]

    def text(self, label: str) -> str | None:
        return next((field.text for field in self._fields[label]), None)
