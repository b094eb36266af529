"""The habits of a document's typesetting: its leading, and where its lines end when they are full."""

from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median

from scholarkg.read.documents import wrapping
from scholarkg.read.documents.pdf.geometry import Block, Cell, Row


class Measures:
    def __init__(self, rows: list[Row]) -> None:
        pairs = [
            (a.main, b.main)
            for a, b in pairwise(rows)
            if a.block is b.block and not a.heading and not b.heading
        ]
        wrapped = [
            (a, b) for a, b in pairs if len(a.text) > 30 and wrapping.plainly_continues(a.text, b.text)
        ]
        self.leading = _leading(pairs, wrapped)
        self._ends = Counter(round(row.main.right) for row in rows if len(row.main.text) > 35)
        self._is_justified = len(wrapped) > 2 and self._mostly_flush([cell for cell, _ in wrapped])
        by_block: dict[int, list[float]] = defaultdict(list)
        by_start: dict[int, list[float]] = defaultdict(list)
        for row in rows:
            by_block[_key(row.block)].append(row.cells[-1].right)
            by_start[round(row.main.left)].append(row.main.right)
        self._margins = {key: _margin(ends) for key, ends in by_block.items()}
        self._wrapping = {
            _key(a.block) for a, b in pairwise(rows) if wrapping.plainly_continues(a.main.text, b.main.text)
        }
        # Text in a table is set narrower than the page, and may be ragged where the rest is justified.
        wrapped_by_start: dict[int, list[Cell]] = defaultdict(list)
        for cell, _ in wrapped:
            wrapped_by_start[round(cell.left)].append(cell)
        self._ragged_margins = {
            start: _margin(by_start[start])
            for start, cells in wrapped_by_start.items()
            if len(cells) >= 3 and not self._mostly_flush(cells)
        }

    def margin(self, block: Block) -> float:
        return self._margins[_key(block)]

    def wraps(self, block: Block) -> bool:
        """Whether any text is known to reach the margin, or the longest item of a list merely looks so."""
        return _key(block) in self._wrapping

    def is_full(self, cell: Cell, following: Cell, block: Block) -> bool:
        """Whether the first word of `following` had no room after `cell`."""
        margin, ragged = self.margin(block), self._ragged_margins.get(round(cell.left))
        if self._is_justified and ragged is None:
            return self._is_flush(cell) or cell.right > margin - cell.size
        return cell.right + first_word_width(following) > min(margin, ragged or margin)

    def _mostly_flush(self, cells: list[Cell]) -> bool:
        return sum(map(self._is_flush, cells)) > 0.75 * len(cells)

    def _is_flush(self, cell: Cell) -> bool:
        end = round(cell.right)
        near = sum(self._ends[end + shift] for shift in (-1, 0, 1))
        return len(cell.text) > 35 and near >= max(4, self._ends.total() // 12)


def first_word_width(cell: Cell) -> float:
    """With the space before it. A Chinese line may break after any character."""
    if cell.text[:1] >= "\u3000":
        return 2 * cell.size
    end = next((before.right for before, word in pairwise(cell.words) if word.spaced), cell.right)
    return end - cell.left + 0.35 * cell.size


def _key(block: Block) -> int:
    return id(block) if block.is_column else 0


def _margin(ends: list[float]) -> float:
    """A few rows may stick out."""
    return sorted(ends)[-1 - len(ends) // 40]


def _leading(pairs: list[tuple[Cell, Cell]], wrapped: list[tuple[Cell, Cell]]) -> float:
    """The distance between the baselines of a paragraph, in font sizes."""
    if len(wrapped) >= 3:
        return max(median((b.y - a.y) / b.size for a, b in wrapped), 1.0)
    steps = sorted(step for a, b in pairs if (step := (b.y - a.y) / b.size) >= 1)
    return min(steps[len(steps) // 5], 1.6) if steps else 1.2
