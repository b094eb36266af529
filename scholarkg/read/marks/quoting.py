"""Finds quotations on a sheet. Case, accents, spacing and punctuation need not be quoted exactly."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from scholarkg.language.text import has_cjk
from scholarkg.read.marks.sheet import Sheet, letters_of

Stretch = tuple[int, int]

GAP = re.compile(r"…|\.{3}")
_ALIKE = str.maketrans("‐‑‒–—―−‘’´`“”„（）", "-------''''\"\"\"()")
_LONGEST_GAP = 4000  # letters
_MOST_PLACES = 40
_LONGEST_EDGE = 6
_BACKWARDS, _OVERLAP = 60, 10_000  # costs, against 1 for each character between two fields


class Quote(NamedTuple):
    words: str
    rows: range  # where it is said to begin
    slack: int = 3  # lines by which that may have been miscounted


def places_of(sheet: Sheet, quote: Quote) -> list[Stretch]:
    """Where a quotation stands: in its own lines if it is there, else in the nearest ones that have it."""
    words = quote.words[: 2 * _LONGEST_GAP].strip()
    first, last = quote.rows[0], quote.rows[-1]
    nearby = (row for step in range(1, quote.slack + 1) for row in (last + step, first - step))
    for rows in (quote.rows, *(range(row, row + 1) for row in nearby)):
        within = range(max(rows.start, 0), min(rows.stop, len(sheet.lines)))
        if found := list(islice(_places(sheet, words, within), _MOST_PLACES)):
            exact = [place for place in found if _ends_alike(sheet.text, place[1], words)]
            cased = [place for place in exact if sheet.text[place[0]] == words[0]]
            return cased or exact or found
    return []


def chosen(options: Sequence[list[Stretch]], cursor: int) -> list[Stretch]:
    """One place for each of an entry's quotations, such that they stand close together and in order.

    `cursor` is where the entry before began, after which this one more likely does.
    """
    certain = [(index, places[0]) for index, places in enumerate(options) if len(places) == 1]
    paths: list[tuple[float, list[Stretch]]] = [(0, [])]
    for index, places in enumerate(options):
        taken = [place for other, place in certain if other != index]
        extended = []
        for place in places:
            cost, path = min((cost + _step(path, place, cursor), path) for cost, path in paths)
            overlaps = sum(_overlap(place, other) for other in {*taken, *path})
            extended.append((cost + _OVERLAP * overlaps + (place[1] - place[0]) / 1000, [*path, place]))
        paths = extended
    return min(paths)[1]


def _ends_alike(text: str, end: int, words: str) -> bool:
    """ "C" is not "C++", nor "2019" the same as "2019 –"."""
    last, printed = words[-1].translate(_ALIKE), text[end - 1].translate(_ALIKE)
    return (last == printed or last.isalnum()) and not text.startswith(("+", "#"), end)


def _step(path: list[Stretch], place: Stretch, cursor: int) -> float:
    if not path:
        return _BACKWARDS / 2 * (place[0] <= cursor)
    start, end = path[-1]
    return place[0] - end if place[0] >= end else _BACKWARDS + abs(start - place[1])


def _overlap(a: Stretch, b: Stretch) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _places(sheet: Sheet, words: str, rows: range) -> Iterator[Stretch]:
    """An ellipsis that is not printed stands for words between those quoted, or for the rest of the line."""
    if not rows:
        return
    low, high = sheet.whole(rows)
    opening, *rest = GAP.split(words)
    literal = list(islice(_occurrences(sheet, words, low, high), _MOST_PLACES))
    printed = [place for place in literal if len(GAP.findall(sheet.text, *place)) >= len(rest)]
    if printed or not rest:
        yield from printed
    elif not letters_of(opening):
        ends = list(_occurrences(sheet, rest[-1], low, high))
        yield from ((sheet.bounds(sheet.row_at(start))[0], end) for start, end in ends)
    else:
        for start, middle in _occurrences(sheet, opening, low, high):
            line_end = sheet.bounds(sheet.row_at(middle - 1))[1]
            if not letters_of(rest[-1]):
                yield start, line_end
                continue
            ends = list(_occurrences(sheet, rest[-1], middle, line_end))
            later = islice(_occurrences(sheet, rest[-1], middle, middle + _LONGEST_GAP), 1)
            yield from ((start, end) for _, end in ends or later)


def _occurrences(sheet: Sheet, words: str, low: int, high: int) -> Iterator[Stretch]:
    """Of whole words that begin between `low` and `high`."""
    wanted = letters_of(words)
    limit = sheet.letters_before(high) + len(wanted) - 1
    index = sheet.letters_before(low) - 1
    while wanted and (index := sheet.letters.find(wanted, index + 1, limit)) >= 0:
        start, end = sheet.offsets[index], sheet.offsets[index + len(wanted) - 1] + 1
        if is_border(sheet, start) and is_border(sheet, end):
            yield _with_edges(sheet.text, start, end, words.strip())


def is_border(sheet: Sheet, offset: int) -> bool:
    """Whether a word may begin or end here, also where a page has lost the space."""
    pair = sheet.text[offset - 1 : offset + 1]
    if len(pair) < 2 or not pair.isalnum() or has_cjk(pair):
        return True
    if pair[0].isdigit() != pair[1].isdigit() or (pair[0].islower() and pair[1].isupper()):
        return True
    if pair.isupper() and sheet.text[offset + 1 : offset + 2].islower():  # "MITCambridge"
        return True
    line, column, _ = next(sheet.parts(offset, offset + 1))
    return any(column in (span.start, span.end) for span in line.spans)


def _with_edges(text: str, start: int, end: int, words: str) -> Stretch:
    """With the signs at the quotation's edges, as in "C++" and "2019 –", as far as the page has them too."""
    before, after = ("".join(takewhile(lambda sign: not sign.isalnum(), way)) for way in (words, words[::-1]))
    start -= _shared(before[::-1], text[max(0, start - _LONGEST_EDGE) : start][::-1])
    return start, end + _shared(after[::-1], text[end : end + _LONGEST_EDGE])


def _shared(quoted: str, printed: str) -> int:
    """How much of `printed` the quoted signs take up. Signs that only the quotation has are markup."""
    signs, printed, length = quoted.translate(_ALIKE).replace(" ", ""), printed.translate(_ALIKE), 0
    for sign in signs:
        rest = printed[length:].lstrip(" ")
        if rest.startswith(sign):
            length = len(printed) - len(rest) + 1
    return length
