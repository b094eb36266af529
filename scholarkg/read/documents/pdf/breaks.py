"""Whether the break between two rows is the page's doing or the author's."""

from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.read.documents import wrapping
from scholarkg.read.documents.pdf.geometry import Cell, Paragraph, Row
from scholarkg.read.documents.pdf.measures import Measures, first_word_width

_STARTS_DATED = lazy(rf"(?:[A-Z][a-z]{{2,8}}\.? |\d\d?[./])?{YEAR}")
_ENDS_DATED = lazy(rf"(?:{YEAR}|[Pp]resent)[).]{{0,2}}$")
_PERIOD = lazy(rf"{_STARTS_DATED.pattern} ?[-–—] ?(?:{_STARTS_DATED.pattern}|[Pp]resent)")
_ADDRESS = lazy(r"\S+@|www\.|https?:|\w+\.(?:com|org|io)\b")
_ALIGNED, _DEEPEST_HANG = 0.5, 4.5  # font sizes


class Break:
    """Between the paragraph so far and `cell`, the first of the next row."""

    def __init__(
        self, paragraph: Paragraph, row: Row, cell: Cell, gap: bool, nearby: list[Row], measures: Measures
    ) -> None:
        self.paragraph, self.row, self.cell, self.gap = paragraph, row, cell, gap
        self.nearby, self.measures = nearby, measures
        self.last = paragraph.body[-1]
        self.shift = (cell.left - self.last.left) / cell.size
        self.is_plain = wrapping.plainly_continues(self.last.text, cell.text)

    def is_wrap(self) -> bool:
        if not self._is_close() or not self._is_in_line():
            return False
        # A row with a date of its own continues only a row that has none.
        if len(self.row.cells) > 1 and not self.is_plain and len(self.paragraph.columns) > 1:
            return False
        return self._is_nearly_full() if self.is_plain else self._is_full() and not self._starts_anew()

    def _is_close(self) -> bool:
        hangs = (
            self.paragraph.first.marker is not None and abs(self.shift) < _ALIGNED
        ) or self.shift > _ALIGNED
        step = (self.row.y - self.paragraph.last.y) / self.cell.size
        is_loose_wrap = self.is_plain or (hangs and self.last.text[-1] not in ".)")
        return not self.gap or (is_loose_wrap and step < 1.3 * self.measures.leading)

    def _is_in_line(self) -> bool:
        """Whether the cell starts where the paragraph's next row would."""
        paragraph, cell, last = self.paragraph, self.cell, self.last
        in_capitals = last.words[-1].text.isupper() and cell.words[0].text.isupper()  # may be small ones
        if not (0.85 < cell.size / last.size < 1.18 or self.is_plain or in_capitals):
            return False
        if self.is_plain and abs(cell.left + cell.right - last.left - last.right) < 2:  # centred
            return True
        if len(paragraph.body) > 1:
            return abs(self.shift) < _ALIGNED
        if abs(self.shift) < _ALIGNED:
            return self.is_plain or paragraph.first.marker is not None or not self._entries_hang()
        if self.shift > 0:
            return self.shift < _DEEPEST_HANG or (self.is_plain and cell.left < last.right)
        if paragraph.has_gutter and cell.right < last.left:
            return False
        is_unfinished = last.text[-1].isalpha() or last.text[-1] == ","
        is_tail = self.row.cells == [cell] and (paragraph.first.marker is not None or " " not in cell.text)
        return self.is_plain or (
            is_unfinished and is_tail and self.shift > -_DEEPEST_HANG and not cell.words[0].style.bold
        )

    def _entries_hang(self) -> bool:
        """Where wrapped rows are indented, a row that is not starts a new entry."""
        last = self.last
        return any(
            abs(a.main.left - last.left) < 1
            and _ALIGNED < (b.main.left - last.left) / last.size < _DEEPEST_HANG
            and self.measures.is_full(a.main, b.main, a.block)
            and 0 < b.y - a.y < 1.6 * last.size
            for a, b in pairwise(self.nearby)
            if not a.marker and not b.marker and len(a.cells) == 1 and not b.main.words[0].style.url
        )

    def _is_nearly_full(self) -> bool:
        """The text may be set narrower than the page, so its neighbours tell the margin."""
        last, block = self.last, self.paragraph.last.block
        local = [row.main.right for row in self.nearby if abs(row.main.left - last.left) < 3 * last.size]
        trailing = [column[0].left for column in self.paragraph.trailing]
        limit = min(self.measures.margin(block), max([last.right, *local]), *trailing)
        is_long = len(last.text) > 20 or wrapping.ends_open(last.text) or block.is_column
        return is_long and last.right + first_word_width(self.cell) > limit - 0.2 * (limit - last.left)

    def _is_full(self) -> bool:
        last, cell = self.last, self.cell
        if trailing := self.paragraph.trailing:
            room = trailing[0][0].left - 2 * cell.size - last.right
            return _same_face(last, cell) and len(last.text) > 40 and first_word_width(cell) > room
        is_narrow_text = self.measures.wraps(self.row.block) or (
            len(last.text) > 20 and last.text.count(" ") > 2
        )
        if len(last.text) <= 30 and not (is_narrow_text and _same_face(last, cell)):
            return False
        return self.measures.is_full(last, cell, self.paragraph.last.block) or self._ends_with_neighbours()

    def _ends_with_neighbours(self) -> bool:
        """In justified text that is narrower than the page."""
        last = self.last
        level = [
            row for row in self.nearby if abs(row.main.right - last.right) < 0.4 and len(row.main.text) > 45
        ]
        return len(last.text) > 45 and len({row.main.text[:40] for row in level}) >= 3

    def _starts_anew(self) -> bool:
        """Signs that a row was full by chance."""
        paragraph, last, cell = self.paragraph, self.last, self.cell
        if last.text.endswith((",", ";")):
            return False
        if wrapping.starts_field(cell.text) or (_PERIOD.fullmatch(cell.text) and last.text[-1].isalpha()):
            return True
        if len(last.text) < 45 and (_STARTS_DATED.match(cell.text) or _ADDRESS.match(cell.text)):
            return True
        is_flush = abs(self.shift) < _ALIGNED and not paragraph.first.marker and len(paragraph.columns) == 1
        if is_flush and self._is_like_first():
            return True
        if (
            paragraph.body[0].words[0].style.bold
            and _ENDS_DATED.search(last.text[-20:])
            and last.text[-1] != "."
        ):
            return len(paragraph.body) == 1 and cell.text[0].isupper() and not paragraph.first.marker
        is_title = all(word.style.bold for piece in paragraph.body[:4] for word in piece.words)
        return is_title and not cell.words[0].style.bold and last.text[-1] not in ".:"

    def _is_like_first(self) -> bool:
        """The row starts or ends as the paragraph does, like the next entry of a list."""
        first, last, cell = self.paragraph.body[0], self.last, self.cell
        if _STARTS_DATED.match(first.text) and _STARTS_DATED.match(cell.text):
            return True
        if first.words[0].style.bold and cell.words[0].style.bold and last.text.endswith(")"):
            return not last.words[-1].style.bold
        ends = (last.text[-20:], self.row.cells[-1].text[-20:])
        return len(cell.text) > 35 and all(map(_ENDS_DATED.search, ends))


def _same_face(before: Cell, after: Cell) -> bool:
    a, b = before.words[-1].style, after.words[0].style
    return (a.bold, a.italic, a.size) == (b.bold, b.italic, b.size)
