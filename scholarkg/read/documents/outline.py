"""A document made from the values of a data file, laid out as the same list on a page would be."""

from itertools import count
from unicodedata import normalize

from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.read.documents.model import CELL, Box, Document, Line, Span, numbered

_HEADING_SIZES = {1: 2.0, 2: 1.5, 3: 1.17}


class Outline:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._ids = count(-1, -1)  # those of parsed lines are positive

    def heading(self, text: str, source: Source, level: int = 2) -> None:
        self._add(Line(_tidy(text), source, heading=level, gap=True, size=_HEADING_SIZES[level]))

    def paragraph(self, text: str, source: Source) -> None:
        self._add(Line(_tidy(text), source, gap=True, boxes=(self._box("p"),)))

    def item(self, *cells: str | None, source: Source, depth: int = 1, spans: tuple[Span, ...] = ()) -> None:
        """`spans` are those of the last cell."""
        texts = [_tidy(cell or "") for cell in cells]
        text = CELL.join(filter(None, texts))
        shift = len(text) - len(texts[-1]) if texts else 0
        spans = tuple(replace(span, start=span.start + shift, end=span.end + shift) for span in spans)
        above = self.lines[-1].boxes if self.lines and self.lines[-1].bullet else ()
        boxes = above[: 2 * depth - 1]
        boxes += (self._box("ul"),) * (len(boxes) % 2 == 0) + (self._box("li"),)
        self._add(Line(text, source, bullet=True, indent=len(boxes) // 2, gap=True, spans=spans, boxes=boxes))

    def document(self) -> Document:
        return Document(self.lines[0].source.file if self.lines else "", "markdown", numbered(self.lines))

    def _box(self, tag: str) -> Box:
        return Box(next(self._ids), tag)

    def _add(self, line: Line) -> None:
        if line.text:
            self.lines.append(line)


def _tidy(text: str) -> str:
    return " ".join(normalize("NFC", text).split())
