"""The rows of each block, with their cells and superscripts."""

from collections import Counter
from itertools import pairwise
from statistics import median

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.read.documents.pdf.geometry import Block, Cell, Row, Word, by_baseline

_DATE_END = lazy(rf"{YEAR}[-–]?$|[Pp]resent$")
_YEARS = lazy(rf"{YEAR}[-–\d]*")


def build_rows(blocks: list[Block]) -> list[Row]:
    starts = Counter(round(cell.left) for block in blocks for cell in block.cells)
    stops = {x + shift for x, count in starts.items() if count >= 4 for shift in (-1, 0, 1)}
    rows = []
    for block in blocks:
        for cells in _raise_centred(by_baseline(block.cells)):
            words = _words(cells)
            _mark_raised_and_small(words, max(cells, key=lambda cell: cell.width))
            rows.append(Row([Cell(_close_up(group)) for group in _cut(words, stops)], block))
    return rows


def _raise_centred(rows: list[list[Cell]]) -> list[list[Cell]]:
    """A short cell that is centred beside two rows belongs to the first."""
    result = rows[:1]
    for row in rows[1:]:
        cell, above = row[0], result[-1]
        is_between = len(row) == 1 and len(cell.text) < 30 and cell.y - above[0].y < 0.8 * above[0].size
        if is_between and len(above) < 5 and all(c.right < cell.left or cell.right < c.left for c in above):
            result[-1] = sorted([*above, cell], key=lambda cell: cell.left)
        else:
            result.append(row)
    return result


def _words(cells: list[Cell]) -> list[Word]:
    for before, cell in pairwise(cells):
        cell.words[0].spaced = abs(cell.left - before.right) > 0.15 * cell.size
    words = [word for cell in cells for word in cell.words]
    if any(after.left < before.right - before.size for before, after in pairwise(cells)):
        words.sort(key=lambda word: word.left)
    # Some producers embolden or shadow text by painting it twice.
    return [words[0], *(b for a, b in pairwise(words) if a.text != b.text or abs(a.left - b.left) > 1)]


def _mark_raised_and_small(words: list[Word], main: Cell) -> None:
    capitals = 0.0  # the size of the capital that began a stretch of imitated small capitals
    for before, word in pairwise(words):
        is_level_capitals = abs(word.y - before.y) < 0.5 and word.text.isupper()
        if is_level_capitals and not word.spaced and word.style.size < before.style.size:
            capitals = before.style.size
        if is_level_capitals and 0.65 * capitals < word.style.size < 0.9 * capitals:
            word.style = word.style._replace(size=capitals)
    for word in words:
        is_mark = len(word.text) < (3 if word.text.isalpha() else 8)
        if is_mark and word.style.size < 0.9 * main.size and main.y - word.y > 0.2 * main.size:
            word.style = word.style._replace(sup=True)


def _cut(words: list[Word], stops: set[int]) -> list[list[Word]]:
    """A gap parts cells if much wider than the row's spaces, or a little wider where cells are likely."""
    gaps = sorted(b.left - a.right for a, b in pairwise(words) if b.spaced)
    groups = [words[:1]]
    for before, word in pairwise(words):
        size, gap = max(before.style.size, word.style.size), word.left - before.right
        space = min(gaps[len(gaps) // 3], 1.1 * size) if len(gaps) > 3 else 0.3 * size
        if before.text[-1] in ".,:;?!”":
            least = max(0.9 * size, 3.2 * space)
        elif round(word.left) in stops and len(groups[-1]) <= 6:
            least = 0.42 * size if _DATE_END.search(before.text) else max(0.42 * size, 1.4 * space)
        elif word is words[-1] and _YEARS.fullmatch(word.text):
            least = max(0.42 * size, 1.6 * space)
        else:
            least = max(0.9 * size, 2.2 * space)
        if gap > least:
            groups.append([])
        groups[-1].append(word)
    return groups


def _close_up(words: list[Word]) -> list[Word]:
    """Undoes letter-spacing, which reads as words of one letter or a few."""
    if len(words) < 2:
        return words
    letters = sum(len(word.text) == 1 and word.text.isalpha() for word in words)
    if letters >= 4 and letters >= 0.7 * len(words):
        tracking = median(b.left - a.right for a, b in pairwise(words))
    else:
        tracking = min((word.tracking for word in words if len(word.text) > 1), default=0)
    if tracking > 0.06 * words[0].style.size:
        for before, word in pairwise(words):
            word.spaced = word.left - before.right > tracking + 0.15 * word.style.size
    return words
