"""Tables as spreadsheet programs save them: delimited text, or an Excel workbook."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from msgspec import Struct

from scholarkg.base import limits
from scholarkg.base.decoding import clean, decode
from scholarkg.base.diagnostics import ScholarKGError, Source, failure, invalid

Weigh = Callable[[list[str]], int]  # how many of a row's cells are known headings; 0 if it is no header

_ZIP = b"PK\x03\x04"
_DELIMITERS = ";\t,|"  # a single column is not split at the comma of "Okafor, Mira"
_HEADER_ROWS = 50  # among which the header is looked for
_RANGE = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^>]*?ref=[\"']([^\"']*)")
_SAVE_AS = "save it as .xlsx or CSV, without a password"


class Row(Struct):
    number: int  # as a spreadsheet program counts
    source: Source
    cells: list[str]
    links: dict[int, str] = {}  # by column
    struck: set[int] = set()  # the columns that are struck out
    hidden: bool = False


class Table(Struct):
    header: Row
    rows: list[Row]  # those below it that are not empty
    sheet: str | None = None


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"xl/workbook." in data and b"word/document." not in data


def tables_in(data: bytes, file: str, weigh: Weigh, charset: str | None = None) -> list[Table]:
    """One for each visible sheet that has a header."""
    if is_workbook(data):
        return [table for name, rows in _sheets(data, file) if (table := _table(rows, weigh, name))]
    if data.startswith((_ZIP, b"\xd0\xcf\x11\xe0")):
        raise failure(
            "this spreadsheet is encrypted, or of a kind that cannot be read", Source(file), _SAVE_AS
        )
    text = decode(data, file, charset)
    if text.count("\n") > limits.MAX_TABLE_ROWS:
        raise _too_large(file)

    def fit(delimiter: str) -> tuple[int, int]:
        lines = (line[:10_000] for line in text.split("\n") if line.strip(_DELIMITERS + ' "'))
        rows = (next(csv.reader([line], delimiter=delimiter)) for line in islice(lines, _HEADER_ROWS))
        return max(((weight, len(row)) for row in rows if (weight := weigh(row))), default=(0, 0))

    delimiter = max(_DELIMITERS, key=fit)
    table = _table(list(_delimited(text, file, delimiter)), weigh) if fit(delimiter)[0] else None
    if table:
        _check_widths(table, delimiter)
    return [table] if table else []


def _table(rows: list[Row], weigh: Weigh, sheet: str | None = None) -> Table | None:
    rows = [row for row in rows if any(row.cells)]
    weights = [(weigh(row.cells), sum(map(bool, row.cells))) for row in rows[:_HEADER_ROWS]]
    if not any(weight for weight, _ in weights):
        return None
    header, *below = rows[weights.index(max(weights)) :]
    if below and weigh(below[0].cells) == sum(map(bool, below[0].cells)):  # under a title such as "Staff"
        header, *below = below
    return Table(header, [row for row in below if row.cells != header.cells], sheet)


def _delimited(text: str, file: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, Source(file, line), [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        hint = "close the quotation mark, or double one that belongs to the text"
        raise invalid("a quoted cell does not end where it should", Source(file, line), hint) from None


def _check_widths(table: Table, delimiter: str) -> None:
    """A delimiter inside a cell moves all later ones under the wrong heading."""
    width = len(table.header.cells)
    usual = max([width, *(length for length, _ in Counter(len(r.cells) for r in table.rows).most_common(1))])
    for row in table.rows:
        if len(row.cells) > usual or any(row.cells[width:]):
            message = f"row {row.number} has {len(row.cells)} cells, and the header has {width}"
            hint = f'put "quotes" around a cell that holds {delimiter!r}, or give each column a heading'
            raise invalid(message, row.source, hint)


def _sheets(data: bytes, file: str) -> list[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    try:
        _check_size(data, file)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that it drops
            book = load_workbook(io.BytesIO(data), data_only=True, keep_links=False)
    except ScholarKGError:
        raise
    except Exception:  # openpyxl has no one error for a damaged file
        raise failure("this workbook is cut off or damaged", Source(file), _SAVE_AS) from None
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if sum(sheet.max_row * sheet.max_column for sheet in shown) > limits.MAX_TABLE_CELLS:
        raise _too_large(file)
    return [(sheet.title, list(_rows(sheet, file))) for sheet in shown]


def _check_size(data: bytes, file: str) -> None:
    """openpyxl unpacks all, and makes an object for each cell of a merged or linked range."""
    from zipfile import ZipFile

    from openpyxl.worksheet.cell_range import CellRange

    archive = ZipFile(io.BytesIO(data))
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    if sum(part.file_size for part in parts) > limits.MAX_WORKBOOK_BYTES:
        raise _too_large(file)
    sizes = (CellRange(found.decode()).size for part in parts for found in _RANGE.findall(archive.read(part)))
    if sum(size["rows"] * size["columns"] for size in sizes) > limits.MAX_TABLE_CELLS:
        raise _too_large(file)


def _rows(sheet: Any, file: str) -> Iterator[Row]:
    """A cell that spans several rows counts in each."""
    tops = {(row, span.min_col): span.start_cell for span in sheet.merged_cells for row, _ in span.left}
    for number, own in enumerate(sheet.iter_rows(), 1):
        cells = [tops.get((number, cell.column), cell) for cell in own]
        yield Row(
            number,
            Source(file, number),
            ["" if cell.value is None else clean(str(cell.value)).strip() for cell in cells],
            {
                at: cell.hyperlink.target
                for at, cell in enumerate(cells)
                if cell.hyperlink and cell.hyperlink.target
            },
            {at for at, cell in enumerate(cells) if cell.value and cell.font.strike},
            sheet.row_dimensions[number].hidden,
        )


def _too_large(file: str) -> ScholarKGError:
    message = (
        f"is larger than the limit of {limits.MAX_TABLE_ROWS:,} lines or, for a workbook, "
        f"{limits.MAX_TABLE_CELLS:,} cells and {limits.MAX_WORKBOOK_BYTES >> 20} MB unpacked"
    )
    return invalid(message, Source(file), "copy the rows and columns that matter into a new file")
