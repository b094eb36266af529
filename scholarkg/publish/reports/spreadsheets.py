"""A report as CSV or XLSX, in which every cell is text."""

import csv
import io
from typing import Any

from scholarkg.base.escaping import printable_line, starts_formula
from scholarkg.publish.reports.model import Cell, Document, Table, plain

_WIDEST = 60
_LONGEST = 32_767  # characters in one of Excel's cells


def as_csv(document: Document) -> str:
    """Without the byte order mark, Excel would read it in a legacy encoding."""
    table, text = document.sheets[0], io.StringIO()
    rows = ([printable_line(plain(cell)) for cell in row] for row in table.rows)
    writer = csv.writer(text)
    writer.writerow(table.header)
    writer.writerows(["'" * starts_formula(cell) + cell for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def as_xlsx(document: Document) -> bytes:
    from openpyxl import Workbook

    book, data = Workbook(write_only=True), io.BytesIO()
    book.properties.title, book.properties.creator = printable_line(document.title), "scholarkg"
    for table in document.sheets:
        _fill(book.create_sheet(table.title), table)
    book.save(data)
    return data.getvalue()


def _fill(sheet: Any, table: Table) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def text_cell(content: Cell) -> Any:
        cell = WriteOnlyCell(sheet, _value(content))
        cell.data_type = "s"  # openpyxl takes "=1+1" for a formula
        cell.number_format = "@"  # and so would Excel, once the cell is edited
        return cell

    for number, column in enumerate(zip(table.header, *table.rows, strict=True), 1):
        width = max(len(plain(cell)) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(width, _WIDEST) + 2
    sheet.freeze_panes = "A2"
    header = list(map(text_cell, table.header))
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(header)
    for row in table.rows:
        sheet.append([text_cell(content) if content else None for content in row])


def _value(cell: Cell) -> Any:
    if isinstance(cell, str) or len(plain(cell)) > _LONGEST:
        return printable_line(plain(cell))
    from openpyxl.cell.rich_text import CellRichText, TextBlock
    from openpyxl.cell.text import InlineFont

    blocks: list[str | TextBlock] = []
    waiting = ""
    for run in cell:
        waiting += printable_line(run.text)
        if waiting.strip():  # openpyxl writes a run of spaces alone in a way that Excel refuses
            bold, italic = "b" in run.tags, "i" in run.tags
            font = InlineFont(rFont="Calibri", sz=11, b=bold, i=italic) if bold or italic else None
            blocks.append(TextBlock(font, waiting) if font else waiting)
            waiting = ""
    return CellRichText(blocks)
