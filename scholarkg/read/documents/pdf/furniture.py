"""Running headers, footers and page numbers."""

import re
from collections import defaultdict

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.pdf.geometry import Cell, Page, by_baseline

_PAGE_NUMBER = lazy(
    r"[-–— ]*(?:(?:page|seite|página|p\.) ?)?\d{1,3}(?: ?(?:/|of|von|de|sur) ?\d{1,3})?[-–— ]*", re.I
)
_VARIABLE = lazy(r"(?<!\d)\d{1,3}(?!\d)|\W")
_EDGE = 0.13  # of the page's height
_DEEPEST = 3  # rows


def remove_furniture(pages: list[Page]) -> str:
    """Removes them from the pages, and returns their words, which often hold the owner's name."""
    if not pages:
        return ""
    letterhead = _letterhead(pages[0])
    places: dict[tuple[str, int], dict[int, list[Cell]]] = defaultdict(dict)
    furniture: set[Cell] = set()
    for page in pages:
        rows = by_baseline(page.cells)
        for row in _edge_rows(rows, page) + _edge_rows(rows[::-1], page):
            places[_VARIABLE.sub("", _text(row)), round(row[0].y / 8)][page.number] = row
            if _PAGE_NUMBER.fullmatch(_text(row)) or _has_own_number(row, page):
                furniture.update(row)
        for row, first in zip(rows, letterhead, strict=False):
            if _text(row) == _text(first):
                furniture.update(row)
    for found in places.values():
        if len(found) >= max(2, (len(pages) - 1) // 2):
            furniture.update(*found.values())
    furniture.difference_update(*letterhead)
    texts = dict.fromkeys(cell.text for page in pages[:2] for cell in page.cells if cell in furniture)
    for page in pages:
        page.cells = [cell for cell in page.cells if cell not in furniture]
    return " | ".join(text for text in texts if not _PAGE_NUMBER.fullmatch(text))


def _letterhead(page: Page) -> list[list[Cell]]:
    """The first rows, if they start with the largest type. They count once, however often they recur."""
    rows = by_baseline(page.cells)[:_DEEPEST]
    largest = max((cell.size for cell in page.cells), default=0)
    return rows if rows and any(cell.size == largest for cell in rows[0]) else []


def _text(row: list[Cell]) -> str:
    return " | ".join(cell.text for cell in row)


def _edge_rows(rows: list[list[Cell]], page: Page) -> list[list[Cell]]:
    """Those of the first rows that lie near the edge and stand apart from the body."""

    def is_outer(cell: Cell) -> bool:
        return min(cell.y, page.height - cell.y) < _EDGE * page.height or bool(
            _PAGE_NUMBER.fullmatch(cell.text)
        )

    for depth in range(min(_DEEPEST, len(rows)), 0, -1):
        last = rows[depth - 1][0]
        is_apart = depth == len(rows) or abs(rows[depth][0].y - last.y) > 1.5 * last.size
        if is_apart and all(is_outer(row[0]) for row in rows[:depth]):
            return rows[:depth]
    return []


def _has_own_number(row: list[Cell], page: Page) -> bool:
    """As in "A. Name, page 2", which in a CV of two pages is never repeated."""
    number = page.number
    pattern = rf"(?i)\bpage {number}\b|(?<![\d/]){number} ?(?:/|of) ?\d\d?$|[|–-] {number}$"
    return number > 1 and len(_text(row)) < 90 and re.search(pattern, _text(row)) is not None
