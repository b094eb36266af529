"""The encoder reads a page a window at a time, each with the headings above it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scholarkg.read.documents.model import Line
from scholarkg.read.extract.marking.words import Word
from scholarkg.read.marks.sheet import Sheet, may_be_heading

Numbers = NDArray[np.int64]

SIZE = 176  # pieces
ENDS = (101, 102)  # the pieces that the encoder was pretrained to find around its input
_HEADINGS, _WORDS_OF_HEADING, _WORDS_BEFORE = 3, 7, 8


class Window(NamedTuple):
    pieces: Numbers
    traits: Numbers
    firsts: Numbers  # the first piece of each of its own words


def headings_above(sheet: Sheet) -> list[tuple[int, ...]]:
    """For each line, the rows of those that stand out more and more, going up the page."""
    found: list[tuple[int, ...]] = []
    above: tuple[int, ...] = ()
    lines = sheet.lines
    for row, line in enumerate(lines):
        above = above if row < sheet.body.stop else ()
        if is_heading := may_be_heading(line):
            above = tuple(other for other in above if _prominence(lines[other]) > _prominence(line))
        found.append(above[-_HEADINGS:])
        above += (row,) * is_heading
    return found


def windows_of(
    lines: list[list[Word]], above: list[tuple[int, ...]], chosen: Sequence[Word], size: int = SIZE
) -> Iterator[Window]:
    before: list[Word] = []
    for own in _parts([list(line) for _, line in groupby(chosen, lambda word: word.row)], size):
        headings = [word for row in above[own[0].row] for word in lines[row][:_WORDS_OF_HEADING]]
        first, last = (lines[own[0].row][0]._replace(pieces=[piece]) for piece in ENDS)
        context = [first, *headings, *(word for word in before[-_WORDS_BEFORE:] if word not in headings)]
        words, before = [*context, *own, last], own
        lengths = np.array([len(word.pieces) for word in words])
        traits = np.array([word.traits for word in words])
        traits[: len(context), -1] += 1
        pieces = np.array([piece for word in words for piece in word.pieces])
        yield Window(pieces, traits.repeat(lengths, axis=0), (lengths.cumsum() - lengths)[len(context) : -1])


def _parts(lines: list[list[Word]], size: int) -> Iterator[list[Word]]:
    """Whole lines, unless that would leave a window half empty."""
    part: list[Word] = []
    used = 0
    for line in lines:
        is_next = used > size / 2 and used + sum(len(word.pieces) for word in line) > size
        for word in line:
            if is_next or used > size:
                yield part
                part, used, is_next = [], 0, False
            part.append(word)
            used += len(word.pieces)
    if part:
        yield part


def _prominence(line: Line) -> tuple[int, float, bool]:
    return -(line.heading or 7), round(line.size, 1), line.text.isupper()
