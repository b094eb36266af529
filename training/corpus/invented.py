"""Invented pages, for layouts and traps that are rare among the real ones."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.read.documents.formats import read_page
from scholarkg.read.documents.model import CELL, Line, Span
from scholarkg.read.marks.grounding import ground
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.notation import read_claims
from scholarkg.read.marks.sheet import Sheet

FOLDER = Path(__file__).parent / "invented"
_GAP = " ⇥ "
_PAGE = re.compile(r"^=== (\S+)\n((?:(?!^=== ).)*?\n)== marks\n(.*?)(?=^=== |\Z)", re.M | re.S)


class Invented(NamedTuple):
    name: str
    text: str
    marks: str

    def marked(self) -> tuple[Sheet, list[Entry]]:
        document = read_page(self.text.encode(), self.name)
        if ".pdf." in self.name:
            document = replace(document, format="pdf", lines=list(map(_printed, document.lines)))
        sheet = Sheet(document)
        return sheet, ground(sheet, read_claims(self.marks)[0])[0]


def _printed(line: Line) -> Line:
    """As a PDF gives it, which has cells, and sizes in place of headings."""

    def moved(offset: int) -> int:
        return len(line.text[:offset].replace(_GAP, CELL))

    spans = tuple(Span(moved(one.start), moved(one.end), one.style, one.url) for one in line.spans)
    text, size = line.text.replace(_GAP, CELL), 1.3 if line.heading else 1.0
    return replace(line, text=text, heading=0, size=size, spans=spans, boxes=())


def invented_pages() -> Iterator[Invented]:
    for file in sorted(FOLDER.glob("*.txt")):
        yield from map(Invented._make, _PAGE.findall(file.read_text("utf-8")))
