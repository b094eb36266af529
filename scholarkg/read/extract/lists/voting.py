"""The entries of one list share a layout, so those that were read well can correct the others."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from scholarkg.read.extract.lists.entries import Entry, ListKind
from scholarkg.read.extract.tagging.tagger import Field

_MAJORITY = 0.7
_FEWEST_VOTERS = 2


def outvoted(entries: list[Entry], kind: ListKind) -> list[Field]:
    """Names that stand alone and look unlike those of the list's full entries: they are descriptions."""
    named = [(entry, anchor) for entry in entries if (anchor := entry.first(*kind.anchors))]
    full = [anchor for entry, anchor in named if _is_full(entry, anchor, kind)]
    looks = set(map(_look, full))
    if len(full) < _FEWEST_VOTERS:
        return []
    odd = [
        field for entry, anchor in named for field in entry.all(*kind.anchors) if _look(field) not in looks
    ]
    rows = {anchor.row for anchor in full}
    return [field for field in odd if field.row not in rows]


def align_fields(entries: list[Entry], needed: str) -> None:
    """Give the `needed` label to the field that stands where the other entries have it."""
    votes: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
    for entry in entries:
        if entry.first(needed):
            for place, field in _places(entry).items():
                votes[place][field.label] += 1
    agreed = {
        place
        for place, count in votes.items()
        if count[needed] >= max(_FEWEST_VOTERS, _MAJORITY * count.total())
    }
    for entry in entries:
        places = _places(entry)
        for place in sorted(agreed.intersection(places))[:1]:
            field = places[place]
            if field.label == needed:
                field.confidence += (1 - field.confidence) / 2
            elif not entry.first(needed) and len(places) > 1 and field.label != "date":
                entry.fields[entry.fields.index(field)] = replace(field, label=needed, confidence=0.6)


def _is_full(entry: Entry, anchor: Field, kind: ListKind) -> bool:
    return anchor.confidence > 0.5 and any(field.confidence > 0.6 for field in entry.all(*kind.witnesses))


def _look(field: Field) -> tuple[object, ...]:
    line = field.line
    styles = {span.style for span in line.spans if span.start <= field.start < span.end} & {"bold", "italic"}
    box = (
        (line.boxes[-1].tag, line.boxes[-1].hint.partition(" ")[0].rstrip("0123456789"))
        if line.boxes
        else None
    )
    return line.heading, line.bullet, line.indent, frozenset(styles), box


def _places(entry: Entry) -> dict[tuple[int, int], Field]:
    """Each field by its line within the entry and its order in that line."""
    places: dict[tuple[int, int], Field] = {}
    orders: Counter[int] = Counter()
    for field in entry.fields:
        row = field.row - entry.fields[0].row
        places[row, orders[row]] = field
        orders[row] += 1
    return places
