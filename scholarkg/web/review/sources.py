"""An input as lines to show, and the lines from which a fact was read."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from pathlib import Path, PurePath

from msgspec import Struct

from scholarkg.base import net
from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.base.files import read_bytes, system_name
from scholarkg.language.text import key
from scholarkg.read.documents.formats import is_binary_page, read_page
from scholarkg.read.documents.model import Span
from scholarkg.read.importers.staff import known_cells
from scholarkg.read.marks.sheet import Sheet

_DATA_SUFFIXES = (".yaml", ".yml", ".json", ".toml", ".bib", ".bibtex", ".ris", ".xml", ".csv", ".tsv")
_DATA_START = re.compile(rb"\s*+(?:[\[{@]|version:)")
_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)[ \t]*\n.*?^(?:\1|\.\.\.)", re.S | re.M)
_LONGEST_MARKUP = 2000  # characters of a line


class Row(Struct, frozen=True):
    first: int  # its lines in the file
    last: int
    text: str
    style: str = ""  # "heading", "item", "inside" for an item's further lines, or "data"
    gap: bool = False
    number: int | None = None  # among the lines of the page, as `Source.row` counts
    spans: tuple[Span, ...] = ()


class SourceFile:
    """A page shows as the reader saw it, without markup. A data file shows as it is.

    So do front matter, and those of the `wanted` lines that are no text of the page.
    """

    def __init__(
        self, name: str, wanted: Sequence[Source] = (), may_fetch: bool = False, is_staff_list: bool = False
    ) -> None:
        self.name = name
        self.problem: str | None = None
        self._take([])
        try:
            reply = net.fetch(name) if may_fetch and net.is_address(name) else None
            data = reply.data if reply else read_bytes(Path(system_name(name)))
            if is_staff_list:
                self._take(list(_staff_rows(data, name, {source.line for source in wanted})))
            else:
                self._read(data, reply.charset if reply else None, wanted)
        except ScholarKGError as error:
            self.problem = str(error)

    def rows_of(self, source: Source, words: str = "") -> list[int]:
        """Where one line of a file is many on the page, as in minified HTML, the source's rows tell which.

        A site's page has other rows once its includes are in; then `words` pick among them.
        """
        if source.line is None:
            return []
        first, last = source.line, source.end_line or source.line
        near = self._in_order[bisect_left(self._reach, first) : bisect_right(self._firsts, last)]
        found = [index for index in near if self.rows[index].last >= first]
        found += self._continuing(found[-1]) if found else []
        wanted = key(words)
        numbers = range(0) if source.row is None else range(source.row, (source.end_row or source.row) + 1)
        own = [index for index in found if self.rows[index].number in numbers]
        named = [index for index in found if wanted and wanted in key(self.rows[index].text)]
        if own and (not named or set(own) & set(named)):
            return own
        is_crowded = len({self.rows[index].first for index in found}) < len(found)
        return (named or found) if is_crowded else found

    def _continuing(self, index: int) -> list[int]:
        """The lines of a data file that go on with this one's value."""
        head = self.rows[index]
        depth = len(head.text) - len(head.text.lstrip(" -"))

        def goes_on(later: int) -> bool:
            row = self.rows[later]
            return row.style == head.style == "data" and not row.text[: depth + 1].strip()

        return list(takewhile(goes_on, range(index + 1, len(self.rows)))) if ":" in head.text else []

    def _take(self, rows: list[Row]) -> None:
        self.rows = rows
        self._in_order = sorted(range(len(rows)), key=lambda index: rows[index].first)
        self._firsts = [rows[index].first for index in self._in_order]
        self._reach = list(accumulate((rows[index].last for index in self._in_order), max))

    def _read(self, data: bytes, charset: str | None, wanted: Sequence[Source]) -> None:
        text = "" if is_binary_page(data) else decode(data, self.name, charset)
        lines = text.rstrip().split("\n")
        suffix = PurePath(self.name).suffix.lower()
        if suffix in _DATA_SUFFIXES or (not suffix and _DATA_START.match(data)):
            self._take([Row(number, number, line, "data") for number, line in enumerate(lines, 1)])
            return
        front = _FRONT_MATTER.match(text)
        self._take(list(_page_rows(data, self.name, charset, not front)))
        unshown = set(range(1, front[0].count("\n") + 2) if front else ())
        for source in wanted:
            if source.line and not self.rows_of(source):
                unshown.update(range(source.line, (source.end_line or source.line) + 1))
        rows = list(self.rows)
        for number in sorted(unshown):
            if line := "".join(lines[number - 1 : number])[:_LONGEST_MARKUP].rstrip():
                place = next((at for at, row in enumerate(rows) if row.first > number), len(rows))
                rows.insert(place, Row(number, number, line, "data"))
        self._take(rows)


@lru_cache(maxsize=512)  # the page is drawn again after each correction
def _page_rows(data: bytes, file: str, charset: str | None, with_title: bool) -> tuple[Row, ...]:
    """As the reader has them: the title, the text, and then the links that may be only icons."""
    try:
        sheet = Sheet(read_page(data, file, charset))
    except ScholarKGError:
        if is_binary_page(data):
            raise
        return ()  # a template, or front matter alone: the lines that are wanted show as they are
    rows = []
    for index, line in enumerate(sheet.lines):
        is_own = line.source.file == file  # and not from a file that it includes
        first, last = (line.source.line or 0, line.source.end_line) if is_own else (0, 0)
        if index in sheet.body:
            style = "heading" if line.heading else "item" if line.bullet else "inside" if line.indent else ""
            rows.append(Row(first, last or first, line.text, style, line.gap, line.source.row, line.spans))
        elif with_title or index >= sheet.body.stop:
            rows.append(Row(first, last or first, line.text, "data", index == sheet.body.stop))
    return tuple(rows)


def _staff_rows(data: bytes, file: str, wanted: set[int | None]) -> Iterator[Row]:
    for index, (source, cells) in enumerate(known_cells(data, file)):
        if not index or source.line in wanted:
            yield Row(source.line or 0, source.line or 0, " · ".join(filter(None, cells)))
