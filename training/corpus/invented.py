"""Invented pages, for layouts and traps that are rare among the real ones."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scholarkg.read.documents.formats import read_page
from scholarkg.read.marks.grounding import ground
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.notation import read_claims
from scholarkg.read.marks.sheet import Sheet

FOLDER = Path(__file__).parent / "invented"
_PAGE = re.compile(r"^=== (\S+)\n((?:(?!^=== ).)*?\n)== marks\n(.*?)(?=^=== |\Z)", re.M | re.S)


class Invented(NamedTuple):
    name: str
    text: str
    marks: str

    def marked(self) -> tuple[Sheet, list[Entry]]:
        sheet = Sheet(read_page(self.text.encode(), self.name))
        return sheet, ground(sheet, read_claims(self.marks)[0])[0]


def invented_pages() -> Iterator[Invented]:
    for file in sorted(FOLDER.glob("*.txt")):
        yield from map(Invented._make, _PAGE.findall(file.read_text("utf-8")))
