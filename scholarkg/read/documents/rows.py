"""The cells of a table row as lines: side by side where they are one record, else one after the other."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.text import fold
from scholarkg.read.documents.drafts import Draft
from scholarkg.read.documents.markers import is_marker
from scholarkg.read.documents.model import CELL

_DATE = lazy(rf"(?<!\d){YEAR}(?!\d)|['’]\d\d|\d\d/\d\d")
_SHORT = 45
_LONGEST_ENTRY = 15  # lines; a cell with more is a column of the page


def is_date(text: str) -> bool:
    """Short and with a year, like the cells of a date gutter."""
    return len(text) <= _SHORT and _DATE.search(text) is not None


def join_cells(cells: list[list[Draft]]) -> list[Draft]:
    cells = [cell for cell in cells if cell]
    if len(cells) < 2 or any(len(cell) > _LONGEST_ENTRY or 0 < cell[0].heading < 3 for cell in cells):
        return _flow(cells)
    for cell in cells:
        _join_short_rows(cell)
    if all(len(cell) == 1 for cell in cells):
        return _flow(cells) if _is_layout(_flow(cells)) else [_side_by_side(_flow(cells))]
    dates = [cell for cell in cells if all(is_date(draft.text) for draft in cell)]
    if dates and len(cells) == 2 and len(cells[0]) == len(cells[1]):  # two lists, kept level by line breaks
        return [_side_by_side(list(pair)) for pair in zip(*cells, strict=True)]
    return _join_entry(cells)


def _join_entry(cells: list[list[Draft]]) -> list[Draft]:
    """Dates and list numbers go beside the first line of the main cell."""
    main = max(range(len(cells)), key=lambda index: _weight(cells[index]))
    beside = [index for index, cell in enumerate(cells) if index == main or _is_gutter(cell)]
    if len(beside) == 1:
        return _flow(cells)
    if all(len(cell) <= 3 for cell in cells):
        beside = list(range(len(cells)))
    before = _flow([cells[index] for index in range(main) if index not in beside])
    after = _flow([cells[index] for index in range(main, len(cells)) if index not in beside])
    below = _flow([cells[index][1:] for index in sorted(beside, key=lambda index: _is_gutter(cells[index]))])
    return [*before, _side_by_side([cells[index][0] for index in beside]), *below, *after]


def _weight(cell: list[Draft]) -> int:
    return 0 if _is_gutter(cell) else sum(len(draft.text) for draft in cell)


def _flow(cells: list[list[Draft]]) -> list[Draft]:
    return [draft for cell in cells for draft in cell]


def _is_gutter(cell: list[Draft]) -> bool:
    is_small = len(cell) <= 2 and len(cell[-1].text) <= _SHORT
    return is_small and (is_date(cell[0].text) or is_marker(cell[0].text))


def _is_layout(drafts: list[Draft]) -> bool:
    is_section_title = drafts[0].heading > 0 and not any(is_date(draft.text) for draft in drafts)
    return is_section_title or sum(len(draft.text) > 200 for draft in drafts) > 1


def _join_short_rows(cell: list[Draft]) -> None:
    """A narrow cell is often broken by hand, at the dash of its dates, at a comma or inside a status."""
    while len(cell) in (2, 3) and not cell[1].bullet and len(cell[0].text) <= _SHORT >= len(cell[1].text):
        first, second = cell[0].text, cell[1].text
        is_range = is_date(first) and (first[-1] in "-–—~" or second[:1] in "-–—~") and len(second) < 20
        is_status = fold(f"{first} {second}") in wordlists.folded("statuses")
        if not is_range and not is_status and not (first.endswith(",") and len(cell) == 2):
            return
        cell[0].extend(cell.pop(1), " ")


def _side_by_side(drafts: list[Draft]) -> Draft:
    first = drafts[0]
    first.heading = max((draft.heading for draft in drafts if not is_date(draft.text)), default=first.heading)
    first.bullet = any(draft.bullet for draft in drafts)
    for draft in drafts[1:]:
        first.boxes = tuple(box for box, other in zip(first.boxes, draft.boxes, strict=False) if box == other)
        first.extend(draft, CELL)
    return first
