"""Headings that stand in the left margin, beside the first lines of their sections."""

from collections import Counter
from itertools import pairwise

from scholarkg.read.documents import wrapping
from scholarkg.read.documents.markers import marker_end
from scholarkg.read.documents.pdf.geometry import Cell, Row


def lift_margin_headings(rows: list[Row]) -> list[Row]:
    """Gives each such heading a row of its own, before its section."""
    outer = _outermost(rows)
    edges = Counter(
        round(row.cells[1].left) for row in outer if len(row.cells) > 1 and _is_label(row.cells[0])
    )
    if edges.total() < 3 or len(outer) > 0.45 * len(rows):
        return rows
    edge = edges.most_common(1)[0][0]
    parted = {
        id(row): cells
        for row in outer
        if _is_label((cells := _part(row, edge))[0]) and (len(cells) == 1 or cells[0].right < edge + 20)
    }
    if len(parted) < 0.75 * len(outer) or sum(len(cells) > 1 for cells in parted.values()) < 0.4 * len(
        parted
    ):
        return rows
    result: list[Row] = []
    heading, last = None, None
    for index, row in enumerate(rows):
        if id(row) in parted and (index or (len(row.cells) > 1 and row.cells[1].left < edge + 20)):
            label, *row.cells = parted[id(row)]
            if heading and last and _wraps(last, label):
                label.words[0].spaced = not last.text.endswith("-")
                heading.cells = [Cell(heading.cells[0].words + label.words)]
            else:
                heading = Row([label], row.block, heading=True)
                result.append(heading)
            last = label
        if row.cells:
            result.append(row)
    return result


def _outermost(rows: list[Row]) -> list[Row]:
    starts = Counter(round(row.cells[0].left) for row in rows if not row.block.is_column)
    left = min((x for x, count in starts.items() if count >= 3), default=0)
    return [row for row in rows if abs(row.cells[0].left - left) < 2.5]


def _part(row: Row, edge: float) -> list[Cell]:
    """A long heading leaves no wide gap before the body, but the face changes there."""
    words = row.cells[0].words
    for index, (before, word) in enumerate(pairwise(words[:8]), 1):
        if word.spaced and (
            abs(word.left - edge) < 1 or (abs(word.left - edge) < 20 and word.style.bold < before.style.bold)
        ):
            return [Cell(words[:index]), Cell(words[index:]), *row.cells[1:]]
    return row.cells


def _is_label(cell: Cell) -> bool:
    return 1 < len(cell.text) < 35 and not any(map(str.isdigit, cell.text)) and not marker_end(cell.text)


def _wraps(above: Cell, label: Cell) -> bool:
    is_open = wrapping.ends_open(above.text.lower()) or label.text.lower().startswith(("and ", "& "))
    return 0 < label.y - above.y < label.size * (2.2 if is_open else 1.55)
