"""Gathering rows into paragraphs, cell by cell."""

import re
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.read.documents import wrapping
from scholarkg.read.documents.pdf.breaks import Break
from scholarkg.read.documents.pdf.geometry import Cell, Paragraph, Row
from scholarkg.read.documents.pdf.measures import Measures
from scholarkg.read.documents.rows import is_date

_NEARBY = 8  # rows
_MAX_COLUMNS = 10  # of two rows together; the cells of wider tables are not followed
_DASHES = tuple("-–—~")
_ENDS_IN_MONTH = lazy(
    r"\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Spring|Summer|Fall|Winter)[a-z]*\.?$"
)
_RANGE = lazy(r"\d ?[-–—]")


def gather_paragraphs(rows: list[Row]) -> list[Paragraph]:
    measures = Measures(rows)
    paragraphs: list[Paragraph] = []
    for index, row in enumerate(rows):
        gap = index == 0 or _has_gap(rows[index - 1], row, measures)
        nearby = rows[max(index - _NEARBY, 0) : index + _NEARBY]
        if index == 0 or not _continue(paragraphs[-1], row, gap, nearby, measures):
            paragraphs.append(Paragraph(row, gap or row.block is not rows[index - 1].block))
    for head, item in pairwise(paragraphs):
        _return_date(head, item)
    return paragraphs


def _has_gap(before: Row, row: Row, measures: Measures) -> bool:
    if before.heading or row.heading:
        return True
    size = max(row.main.size, before.main.size)
    has_scripts = any(word.style.sup for word in before.main.words + row.main.words)  # they push rows apart
    return (
        before.block is row.block
        and row.y - before.y > (measures.leading + (0.35 if has_scripts else 0.17)) * size
    )


def _continue(paragraph: Paragraph, row: Row, gap: bool, nearby: list[Row], measures: Measures) -> bool:
    """Moves the cells of `row` that continue the paragraph into it. True if none is left."""
    if row.heading or paragraph.last.heading or len(row.cells) + len(paragraph.columns) > _MAX_COLUMNS:
        return False
    for cell in list(row.cells):
        column = paragraph.column_above(cell)
        if column and column is not paragraph.body and _continues_aside(column[-1], cell, paragraph, row):
            column.append(cell)
            if len(row.cells) == 1:
                return True
            row.cells.remove(cell)
    if not gap and _continues_table_row(paragraph, row):
        return True
    cell, *beside = row.cells
    if row.marker:
        if not _is_false_marker(row.marker, cell, paragraph):
            return False
        cell = Cell(row.marker.words + cell.words)
    if len(beside) > 1 or not Break(paragraph, row, cell, gap, nearby, measures).is_wrap():
        return False
    paragraph.body.append(cell)
    paragraph.columns += [[other] for other in beside]
    paragraph.last = row
    return True


def _continues_aside(above: Cell, cell: Cell, paragraph: Paragraph, row: Row) -> bool:
    """A date range or a label that wraps in its gutter."""
    if not 0 < cell.y - above.y < 1.7 * cell.size or len(cell.text) > 30:
        return False
    if cell.text.startswith(_DASHES) or wrapping.ends_open(above.text):
        return True
    if above.text.endswith(_DASHES):
        # "2021–" is also a range that has not ended, above the next entry's earlier date.
        years = [int(year) for year in re.findall(YEAR, f"{above.text} {cell.text}")]
        return (
            not _RANGE.search(cell.text)
            and years == sorted(years)
            and (len(years) > 1 or cell.text.isalpha())
        )
    if (cell.text.isdigit() and _ENDS_IN_MONTH.search(above.text)) or (
        above.text.isdigit() and _ENDS_IN_MONTH.match(cell.text)
    ):
        return True
    beside_broken_word = (
        cell is row.cells[0] and len(row.cells) == 2 and wrapping.ends_open(paragraph.body[-1].text)
    )
    return beside_broken_word and not row.marker and not (is_date(above.text) and is_date(cell.text))


def _continues_table_row(paragraph: Paragraph, row: Row) -> bool:
    """Several cells that wrap side by side, with no new date among them. They are moved if so."""
    if row.marker or len(row.cells) < 2 or len(paragraph.columns) < 3:
        return False
    pairs = [(column, cell) for cell in row.cells if (column := paragraph.column_above(cell))]
    if len({id(column) for column, _ in pairs}) < len(row.cells) or any(
        is_date(cell.text) for cell in row.cells
    ):
        return False
    is_dated = any(is_date(column[0].text) for column in paragraph.columns)
    if not is_dated or not any(
        column[-1].text.endswith(",") or wrapping.plainly_continues(column[-1].text, cell.text)
        for column, cell in pairs
    ):
        return False
    for column, cell in pairs:
        column.append(cell)
    paragraph.last = row
    return True


def _is_false_marker(marker: Cell, cell: Cell, paragraph: Paragraph) -> bool:
    """The "12." of a page range, wrapped to the start of a row."""
    hangs = paragraph.first.marker is not None and abs(marker.left - paragraph.body[0].left) < 1
    is_number = marker.text[0].isdigit() and cell.left - marker.right < 0.6 * marker.size
    return is_number and (paragraph.body[-1].text.endswith(_DASHES) or (hangs and len(marker.text) > 2))


def _return_date(head: Paragraph, item: Paragraph) -> None:
    """Where a place and a date are stacked at the right, the date ends up beside the entry's first bullet."""
    if item.first.marker and not head.first.marker and len(head.trailing) == 1 and item.trailing:
        place, date = head.trailing[0][0], item.trailing[0]
        has_date = any(is_date(column[0].text) for column in head.columns)
        if is_date(date[0].text) and not has_date and abs(place.right - date[0].right) < 2:
            head.columns.append(date)
            item.columns.remove(date)
