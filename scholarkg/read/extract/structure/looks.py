"""How a line looks, and how the headings of its page look."""

from collections import Counter
from typing import NamedTuple

from scholarkg.read.documents.model import Line
from scholarkg.read.extract.layout import is_styled

MAIN, MINOR = 7, 8  # ranks of unmarked headings, below the six that formats mark


class Look(NamedTuple):
    heading: int
    large: bool = False
    bold: bool = False
    capitals: bool = False
    underlined: bool = False
    colon: bool = False
    bullet: bool = False

    @property
    def stands_out(self) -> bool:
        return bool(self.heading or self.large or self.bold or self.capitals or self.underlined)


def look_of(line: Line) -> Look:
    if line.heading:
        return Look(line.heading)
    bold, underlined = is_styled(line, "bold"), is_styled(line, "underline")
    capitals = line.text.isupper() and len(line.text) > 4
    return Look(0, line.size > 1.13, bold, capitals, underlined, line.text.endswith(":"), line.bullet)


class PageStyle:
    def __init__(self, known: list[Line]) -> None:
        """`known` are the lines that read as headings. Most of them look as the page's headings do."""
        looks = Counter(map(look_of, known))
        self.main = max(looks, key=lambda look: (looks[look] > 1, look.stands_out, looks[look]), default=None)
        self.is_ranked = bool(self.main and self.main.stands_out)
        self.top = self.main.heading if self.main and self.main.heading else 2
        self.is_spaced = sum(line.gap for line in known) > 0.6 * len(known)

    def rank(self, line: Line) -> int:
        return line.heading or (MAIN if look_of(line) == self.main else MINOR)
