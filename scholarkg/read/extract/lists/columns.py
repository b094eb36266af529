"""In a table, a column holds the same kind of thing in every row."""

from collections import Counter

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.tagger import Field

_FEWEST_VOTERS, _MAJORITY = 2, 0.7
_NAME = lazy(r"[^\W\d_][^(]{3,200}?(?=\.?$| \()")
_INFERRED = 0.7


def fill_column(entries: list[Entry], label: str) -> None:
    """Gives a dated or coded row that lacks this field the cell where the other rows have it."""
    places = Counter(_place(field) for entry in entries for field in entry.all(label)[:1])
    for entry in entries[:1]:
        places.update(dict.fromkeys(_headed(entry.lines[0].text, label), len(entries)))
    for (column, width), votes in places.most_common(1):
        if width < 2 or votes < max(_FEWEST_VOTERS, _MAJORITY * places.total()):
            return
        for entry in entries:
            witness = entry.first("date", "code")
            if witness and not entry.first(label) and _place(witness)[1] == width:
                _fill(entry, witness, column, label)


def _headed(header: str, label: str) -> list[tuple[int, int]]:
    """The place that the table's first row gives to the field."""
    cells, names = list(map(fold, header.split("\t"))), wordlists.folded("duties", f"{label}-column")
    return [(column, len(cells) - 1) for column, cell in enumerate(cells) if cell in names][-1:]


def _place(field: Field) -> tuple[int, int]:
    """Its column, and the number of tabs in its line."""
    return field.line.text.count("\t", 0, field.start), field.line.text.count("\t")


def _fill(entry: Entry, witness: Field, column: int, label: str) -> None:
    cells = witness.line.text.split("\t")
    start = sum(len(cell) + 1 for cell in cells[:column])
    if not (name := _NAME.match(cells[column])):
        return
    new = Field(label, witness.line, witness.row, start, start + name.end(), _INFERRED)
    if not any(old.row == new.row and old.start < new.end and new.start < old.end for old in entry.fields):
        entry.fields = sorted([*entry.fields, new], key=lambda field: (field.row, field.start))
