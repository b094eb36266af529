"""An input as lines to show, and the lines from which a fact was read."""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate
from pathlib import Path, PurePath

from msgspec import Struct

from scholarkg.base import net
from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.base.files import read_bytes
from scholarkg.language.text import key
from scholarkg.read.documents.formats import read_page
from scholarkg.read.importers.staff import known_cells

_DATA_SUFFIXES = (".yaml", ".yml", ".json", ".toml", ".bib", ".bibtex", ".ris", ".xml")
_DATA_START = re.compile(rb"\s*+(?:[\[{@]|version:)")


class Row(Struct):
    first: int  # its lines in the file
    last: int
    text: str
    style: str = ""  # "heading", "item", or "inside" for an item's further lines
    gap: bool = False


class SourceFile:
    """A page shows as the reader saw it, without markup. A data file shows as it is."""

    def __init__(self, name: str, may_fetch: bool, is_staff_list: bool = False) -> None:
        self.name, self._is_staff_list = name, is_staff_list
        self.is_data = False
        self.rows: list[Row] = []
        self.problem: str | None = None
        try:
            if may_fetch and net.is_address(name):
                reply = net.fetch(name)
                self._read(reply.data, reply.charset)
            else:
                self._read(read_bytes(Path(name)))
        except ScholarKGError as error:
            self.problem = str(error)
        self._in_order = sorted(range(len(self.rows)), key=lambda index: self.rows[index].first)
        self._firsts = [self.rows[index].first for index in self._in_order]
        self._reach = list(accumulate((self.rows[index].last for index in self._in_order), max))
        self._keys = [key(row.text) for row in self.rows]

    def rows_of(self, source: Source, words: str = "") -> list[int]:
        """Where one line of a file is many on the page, as in minified HTML, the source's rows tell which.

        A site's page has other rows once its includes are in; then `words` pick among them.
        """
        if source.line is None:
            return []
        first, last = source.line, source.end_line or source.line
        near = self._in_order[bisect_left(self._reach, first) : bisect_right(self._firsts, last)]
        found = [index for index in near if self.rows[index].last >= first]
        wanted, row = key(words), source.row
        own = [] if row is None else [index for index in found if row <= index <= (source.end_row or row)]
        named = [index for index in found if wanted and wanted in self._keys[index]]
        if own and (not named or set(own) & set(named)):
            return own
        return (named or found) if len(found) > last - first + 1 else found

    def _read(self, data: bytes, charset: str | None = None) -> None:
        if self._is_staff_list:
            cells = known_cells(data, self.name)
            self.rows = [Row(at.line or 0, at.line or 0, " · ".join(filter(None, row))) for at, row in cells]
            return
        self.is_data = PurePath(self.name).suffix.lower() in _DATA_SUFFIXES or bool(
            not PurePath(self.name).suffix and _DATA_START.match(data)
        )
        if self.is_data:
            lines = decode(data, self.name, charset).rstrip().split("\n")
            self.rows = [Row(number, number, line) for number, line in enumerate(lines, 1)]
            return
        for line in read_page(data, self.name, charset).lines:
            is_own = line.source.file == self.name  # and not from a file that it includes
            first, last = (line.source.line or 0, line.source.end_line) if is_own else (0, 0)
            style = "heading" if line.heading else "item" if line.bullet else "inside" if line.indent else ""
            self.rows.append(Row(first, last or first, line.text, style, line.gap))
