"""Plain text: typed by hand, wrapped by an editor, or copied from a browser."""

import re

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.read.documents import wrapping
from scholarkg.read.documents.drafts import PLAIN, Draft, check_size, close_up, finish
from scholarkg.read.documents.markers import is_marker, marker_end, with_plain_bullets
from scholarkg.read.documents.model import CELL, Document

_UNDERLINE = lazy(r"([-=~_*^─━═—])\1{2,}")
_FRAMED = lazy(r"(?:(#{1,6}) |([=*~-])\2{1,80}+ ?(?=\w))(.{1,80}?)(?: ?[#=*~-]{2,})?")
# Two spaces after a full stop are a typist's habit, not a column.
_WIDE_GAP = lazy(r"[ \u3000]{3,}|(?<=[^.,:;?!\s]) {2}(?=\S)|\u3000{2}")
_PAGE_NUMBER = lazy(r"Page \d+ of \d+", re.I)
_SHORTEST_WRAPPED = 45


class _Row(Struct):
    number: int
    text: str
    left: int
    gap: bool
    heading: int = 0


def read_text(text: str, file: str) -> Document:
    check_size(file, len(text), text.count("\n") // 2)
    return finish(Document(file, "text"), text_drafts(with_plain_bullets(text)))


def text_drafts(text: str, first_line: int = 1) -> list[Draft]:
    lines = list(enumerate(text.split("\n"), first_line))
    if _is_double_spaced(text):
        lines = lines[text.count("\n", 0, len(text) - len(text.lstrip())) :: 2]
    rows = _rows(lines)
    width = wrapping.wrap_width([line.expandtabs() for _, line in lines])
    drafts: list[Draft] = []
    margins: list[int] = []
    item: _Row | None = None  # the start of the list item that is open
    for index, row in enumerate(rows):
        cells = _WIDE_GAP.sub(CELL, close_up(row.text))
        draft = Draft([(cells, PLAIN)], row.number, heading=row.heading, gap=row.gap)
        if index and _is_wrapped(rows[index - 1], row, width):
            drafts[-1].extend(draft, wrapping.separator(rows[index - 1].text, row.text))
            continue
        if marker_end(row.text):
            item = row
        elif item and row.left <= item.left and (row.gap or row.left < item.left or not is_marker(item.text)):
            item = None
        if item and item is not row and drafts:
            draft.indent = drafts[-1].indent
        else:
            while margins and margins[-1] > row.left:
                margins.pop()
            if not margins or margins[-1] < row.left:
                margins.append(row.left)
            draft.indent = len(margins) - (item is None)
        drafts.append(draft)
    return drafts


def _is_double_spaced(text: str) -> bool:
    """Every line end was doubled, as some editors do on pasting: blank lines come in ones and threes."""
    breaks = [space.count("\n") for space in re.findall(r"\n\s*+", text.strip())]
    return len(breaks) >= 10 and 2 in breaks and 4 in breaks and not any(count % 2 for count in breaks)


def _rows(lines: list[tuple[int, str]]) -> list[_Row]:
    rows: list[_Row] = []
    levels: dict[str, int] = {}
    gap = True
    for number, line in lines:
        content = line.strip()
        if not content:
            gap = not (rows and is_marker(rows[-1].text))
        elif _UNDERLINE.fullmatch(content):
            if not gap and _is_underlined(rows, len(content)):
                rows[-1].heading = levels.setdefault(content[0], min(len(levels) + 1, 6))
            gap = True
        elif not _PAGE_NUMBER.fullmatch(content):
            left = len(line[: len(line) - len(line.lstrip())].expandtabs())
            row = _Row(number, content, left, gap)
            if framed := _FRAMED.fullmatch(content):
                row.text, row.heading = framed[3].strip(), len(framed[1] or "##")
            rows.append(row)
            gap = False
    return rows


def _is_underlined(rows: list[_Row], length: int) -> bool:
    """A rule under the last line of a block only divides the page."""
    row = rows[-1]
    return len(row.text) <= 70 and (row.gap or abs(len(row.text) - length) <= 2) and "  " not in row.text


def _is_wrapped(before: _Row, after: _Row, width: int | None) -> bool:
    if after.gap or after.heading or before.heading or marker_end(after.text) or is_marker(before.text):
        return False
    if width is None:
        return len(before.text) >= _SHORTEST_WRAPPED and wrapping.ends_open(before.text)
    has_columns = _WIDE_GAP.search(after.text) or CELL in after.text
    ends_in_column = _WIDE_GAP.search(before.text, len(before.text) // 2)
    if has_columns or (ends_in_column and not wrapping.plainly_continues(before.text, after.text)):
        return False
    return wrapping.was_wrapped(" " * before.left + before.text, " " * after.left + after.text, width)
