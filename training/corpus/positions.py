"""Marks without the page's text: where each one is among the sheet's letters, and a digest of its own.

    work journal | title 1234 17 a1b2c3 | authors 1251 30 0c9f41 0 1

The numbers are the start, the length, the digest, and any signs before and after the letters. When a document
reader changes and the letters move, a mark is looked for by its digest, nearest to where it was.
"""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_SHORT = 12  # letters; such words recur, so they are not looked for far from the rest of their entry
_NEAR = 1500


class Position(NamedTuple):
    field: str
    start: int
    length: int
    digest: str
    before: int = 0
    after: int = 0


def write_positions(sheet: Sheet, entries: list[Entry]) -> str:
    lines = []
    for entry in entries:
        positions = [position for mark in entry.marks if (position := _position(sheet, mark)).length]
        fields = [" ".join(map(str, one if one.before or one.after else one[:4])) for one in positions]
        lines.append(
            " | ".join([" ".join([entry.kind + "?" * entry.unsure, *sorted(entry.choices)]), *fields])
        )
    return "".join(f"{line}\n" for line in lines)


def read_positions(sheet: Sheet, text: str) -> tuple[list[Entry], int]:
    """The entries, and how many marks were not found. An entry that lost one is no longer sure."""
    entries, lost, shift = [], 0, 0
    for line in text.splitlines():
        opening, *fields = line.split(" | ")
        kind, *choices = opening.split()
        positions = [_parsed(*field.split()) for field in fields]
        starts: dict[Position, int] = {}
        for position in sorted(positions, key=lambda one: -one.length):
            reach = _NEAR if starts and position.length < _SHORT else len(sheet.letters) + position.start
            if (start := _find(sheet.letters, position, position.start + shift, reach)) is not None:
                shift = shift if starts else start - position.start
                starts[position] = start
        marks = tuple(
            _mark(sheet, position, starts[position]) for position in positions if position in starts
        )
        lost += len(positions) - len(marks)
        if marks:
            unsure = kind.endswith("?") or len(marks) < len(positions)
            entries.append(Entry(kind.removesuffix("?"), marks, frozenset(choices), unsure))
    return entries, lost


def _parsed(
    field: str, start: str, length: str, digest: str, before: str = "0", after: str = "0"
) -> Position:
    return Position(field, int(start), int(length), digest, int(before), int(after))


def _digest(letters: str) -> str:
    return f"{crc32(letters.encode()) >> 8:06x}"


def _position(sheet: Sheet, mark: Mark) -> Position:
    first, stop = sheet.letters_before(mark.start), sheet.letters_before(mark.end)
    if first == stop:
        return Position(mark.field, first, 0, "")
    edges = sheet.text[mark.start : sheet.offsets[first]], sheet.text[sheet.offsets[stop - 1] + 1 : mark.end]
    before, after = (len("".join(edge.split())) for edge in edges)
    return Position(mark.field, first, stop - first, _digest(sheet.letters[first:stop]), before, after)


def _find(letters: str, position: Position, expected: int, reach: int) -> int | None:
    starts = (start for step in range(reach) for start in (expected + step, expected - step))
    possible = (start for start in starts if 0 <= start <= len(letters) - position.length)
    return next(
        (at for at in possible if _digest(letters[at : at + position.length]) == position.digest), None
    )


def _mark(sheet: Sheet, position: Position, first: int) -> Mark:
    start, end = sheet.offsets[first], sheet.offsets[first + position.length - 1] + 1
    before = [start, *_signs(sheet.text, range(start - 1, -1, -1))][: position.before + 1]
    after = [end - 1, *_signs(sheet.text, range(end, len(sheet.text)))][: position.after + 1]
    return Mark(position.field, before[-1], after[-1] + 1)


def _signs(text: str, outwards: range) -> Iterator[int]:
    for offset in outwards:
        if text[offset].isalnum():
            return
        if not text[offset].isspace():
            yield offset
