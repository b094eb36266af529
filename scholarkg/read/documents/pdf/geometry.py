"""Text with its place on the page. Lengths are in points, and `y` is the baseline, counted from the top."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from scholarkg.read.documents.drafts import Style, usual_size
from scholarkg.read.documents.rows import is_date


class Word(Struct):
    """Glyphs of one style with no space between them."""

    text: str
    left: float
    right: float
    y: float
    style: Style
    spaced: bool  # from the word before it
    order: int  # in which the page paints its words
    tracking: float = 0  # the gap between its last two glyphs


class Cell:
    """Words on one baseline with no wide gap between them."""

    __slots__ = ("left", "right", "size", "text", "words", "y")

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.text = "".join(" " * word.spaced + word.text for word in words).lstrip()
        self.left, self.right = words[0].left, words[-1].right
        self.size = usual_size((word.text, word.style) for word in words)
        self.y = next((word.y for word in words if word.style.size == self.size), words[0].y)

    @property
    def width(self) -> float:
        return self.right - self.left


class Rule(Struct, frozen=True):
    left: float
    right: float
    y: float


class Page(Struct):
    number: int
    width: float
    height: float
    cells: list[Cell]
    rules: list[Rule]


class Block(Struct):
    """A page, or a column of it, that is read from top to bottom."""

    page: Page
    cells: list[Cell]
    is_column: bool = False


class Row(Struct):
    """The cells on one baseline of a block. Its bullet or list number is not among them."""

    cells: list[Cell]
    block: Block
    marker: Cell | None = None
    heading: bool = False

    @property
    def main(self) -> Cell:
        return max(self.cells, key=lambda cell: cell.width)

    @property
    def y(self) -> float:
        return self.main.y


def split_at_gaps(words: list[Word]) -> list[Cell]:
    """Cuts words, in the order in which they are painted, wherever the pen jumps."""
    groups = [words[:1]] if words else []
    for before, word in pairwise(words):
        size = max(before.style.size, word.style.size)
        if abs(word.y - before.y) > 0.55 * size or not -size < word.left - before.right < 0.9 * size:
            groups.append([])
        groups[-1].append(word)
    return [Cell(group) for group in groups]


def by_baseline(cells: Iterable[Cell]) -> list[list[Cell]]:
    """From top to bottom, each group from left to right."""
    groups: list[list[Cell]] = []
    anchor = None
    for cell in sorted(cells, key=lambda cell: cell.y):
        if anchor is None or cell.y - anchor.y > 0.5 * min(
            max(cell.size, anchor.size), 1.4 * min(cell.size, anchor.size)
        ):
            groups.append([])
            anchor = cell
        elif cell.width > anchor.width:
            anchor = cell
        groups[-1].append(cell)
    return [sorted(group, key=lambda cell: cell.left) for group in groups]


class Paragraph:
    """A row and the rows that continue it. Each column is the pieces of one cell; `body` is the main one."""

    def __init__(self, row: Row, gap: bool) -> None:
        self.first = self.last = row
        self.gap = gap
        self.columns = [[cell] for cell in row.cells]
        self.body = max(self.columns, key=lambda column: (not is_date(column[0].text), column[0].width))

    @property
    def has_gutter(self) -> bool:
        return self.columns[0] is not self.body

    @property
    def trailing(self) -> list[list[Cell]]:
        return [
            column
            for column in self.columns
            if column[0].left > self.body[0].right - 1 and column is not self.body
        ]

    def column_above(self, cell: Cell) -> list[Cell] | None:
        def overlap(column: list[Cell]) -> float:
            return min(cell.right, column[-1].right) - max(cell.left, column[-1].left)

        column = max(self.columns, key=overlap)
        return column if overlap(column) > -cell.size else None
