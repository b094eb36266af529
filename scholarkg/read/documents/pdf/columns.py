"""Reading order. Columns are read one after the other; a gutter of dates or headings is no column."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from scholarkg.read.documents.pdf.geometry import Block, Cell, Page, by_baseline
from scholarkg.read.documents.rows import is_date

_CANDIDATES = 8
_MAX_DEPTH = 3


def reading_order(pages: list[Page]) -> list[Block]:
    """A sidebar is kept in one piece, so that the main column runs on from page to page."""
    name = _take_name(pages[0]) if pages else []
    main: list[Block] = []
    sidebar: list[Block] = []
    for page in pages:
        main += _blocks(Block(page, page.cells), sidebar, 0)
    has_name = not name and _largest_size(sidebar) > _largest_size(main)
    return name + (sidebar + main if has_name else main + sidebar)


def _largest_size(blocks: list[Block]) -> float:
    """On the first page; a monogram does not count."""
    cells = (cell for block in blocks if block.page.number == 1 for cell in block.cells)
    return max((cell.size for cell in cells if len(cell.text) > 2), default=0)


def _take_name(page: Page) -> list[Block]:
    """A large name that has small print beside it is read first, and as one line."""
    size = _largest_size([Block(page, page.cells)])
    large = [cell for cell in page.cells if cell.size == size and len(cell.text) > 2]
    if not 0 < len(large) <= 2 or large[-1].y > page.height / 4 or abs(large[-1].y - large[0].y) > 1.5 * size:
        return []
    level = [cell for cell in page.cells if any(-size < cell.y - part.y < size / 2 for part in large)]
    if not any(cell.size < size / 1.5 for cell in level):
        return []
    page.cells = [cell for cell in page.cells if cell not in large]
    words = [word for cell in large for word in cell.words]
    for before, word in pairwise(words):
        if word is large[-1].words[0]:
            word.spaced = True
        if word.left < before.left or abs(word.y - before.y) > size / 2:
            word.left, word.right, word.y = (
                before.right + size / 4,
                before.right + size / 4 + word.right - word.left,
                before.y,
            )
    return [Block(page, [Cell(words)], is_column=True)]


def _blocks(block: Block, sidebar: list[Block], depth: int) -> list[Block]:
    split = _best_split(block.cells) if depth < _MAX_DEPTH else None
    if not split:
        return [block] if block.cells else []
    page, inside = block.page, {*split[0], *split[1]}
    top = min(cell.y for cell in inside)
    above = Block(
        page, [cell for cell in block.cells if cell not in inside and cell.y < top], block.is_column
    )
    below = Block(
        page, [cell for cell in block.cells if cell not in inside and cell.y >= top], block.is_column
    )
    columns = [Block(page, side, True) for side in split]
    narrow, wide = sorted(columns, key=lambda column: _width(column.cells))
    is_tall = max(cell.y for cell in inside) - top > 0.45 * page.height
    if (is_tall or sidebar) and depth == 0 and _width(narrow.cells) < 0.75 * _width(wide.cells):
        sidebar.append(narrow)
        columns = [wide]
    return [part for piece in (above, *columns, below) for part in _blocks(piece, sidebar, depth + 1)]


def _best_split(cells: list[Cell]) -> tuple[list[Cell], list[Cell]] | None:
    rows = by_baseline(cells)
    starts = Counter(round(cell.left) for cell in cells).most_common(_CANDIDATES)
    # A column's bullets or headings may hang out to the left of its usual start.
    gutters = [start - outdent for start, count in starts if count >= 3 for outdent in (2, 16)]
    splits = (split for x in gutters for split in _splits_at(x, rows) if _are_columns(*split))
    return max(splits, key=lambda split: len(split[0]) + len(split[1]), default=None)


def _splits_at(x: float, rows: list[list[Cell]]) -> Iterator[tuple[list[Cell], list[Cell]]]:
    """Both sides of each stretch of rows in which nothing crosses `x`."""
    for crossed, band in groupby(rows, lambda row: any(cell.left < x < cell.right + 4 for cell in row)):
        if not crossed:
            cells = [cell for row in band for cell in row]
            yield [cell for cell in cells if cell.left < x], [cell for cell in cells if cell.left >= x]


def _are_columns(left: list[Cell], right: list[Cell]) -> bool:
    few, many = sorted((left, right), key=lambda side: sum(len(cell.text) for cell in side))
    rows = min(len({round(cell.y) for cell in side}) for side in (left, right))
    if rows < 3 or sum(is_date(cell.text) or len(cell.text) < 5 for cell in few) > 0.3 * len(few):
        return False
    baselines = sorted(cell.y for cell in many)
    aligned = sum(_has_near(baselines, cell.y) for cell in few) / len(few)
    if aligned > 0.8 and len(few) < 0.4 * len(many):
        return False
    # A table is painted row by row, and columns one after the other.
    painted = sorted([(cell.words[0].order, side is left) for side in (left, right) for cell in side])
    switches = sum(a[1] != b[1] for a, b in pairwise(painted))
    return switches <= 1 + rows // 6 or (rows >= 12 and aligned < 0.4 and _width(few) > 100)


def _has_near(values: list[float], value: float) -> bool:
    index = bisect_left(values, value - 1.5)
    return index < len(values) and values[index] <= value + 1.5


def _width(cells: list[Cell]) -> float:
    return max(cell.right for cell in cells) - min(cell.left for cell in cells)
