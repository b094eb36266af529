"""The spans that may be fields of an entry, and how each lies to the span that opens the entry."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from scholarkg.read.extract.marking.labels import FIELDS, LABELS, OPENED
from scholarkg.read.extract.marking.spans import Span
from scholarkg.read.extract.marking.windows import Numbers
from scholarkg.read.extract.marking.words import Word

_BEFORE, _AFTER = 3, 5  # spans of each label
_LINES_AFTER = 15
_LINES, _WORDS = (1, 2, 3, 4, 6, 10, 20), (1, 2, 3, 5, 8, 13, 21, 34, 55, 100)
# Each trait of a pair, and how many values it has. The first four are told apart by direction.
PAIR_TRAITS = {
    "lines apart": 2 * (len(_LINES) + 1),
    "words apart": 2 * (len(_WORDS) + 1),
    "of its label between": 2 * _AFTER,
    "entries of this kind between": 2 * 4,
    "entries between": 4,
    "headings between": 3,
    "entries on its line": 3,
    "label": len(LABELS),
    "kind": len(OPENED),
}
_FIRST_VALUES = np.array([0, *accumulate(PAIR_TRAITS.values())][:-1])


class Opening(NamedTuple):
    span: int
    kind: str


class Pairs(NamedTuple):
    """What the network is given. Each opening is also paired with itself, which fills up its row."""

    spans: Numbers  # first word, last word, label
    openings: Numbers
    candidates: Numbers
    traits: Numbers


def pairs_of(
    words: Sequence[Word], headings: Sequence[int], spans: Sequence[Span], openings: Sequence[Opening]
) -> Pairs:
    """`headings` are rows. They, the spans and the openings are in the page's order."""
    by_label, by_kind = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    for index, span in enumerate(spans):
        by_label[span.label].append(index)
    for opening in openings:
        by_kind[opening.kind].append(opening.span)
    opened = [opening.span for opening in openings]
    opened_rows = [words[spans[index].first].row for index in opened]

    def traits(opening: Opening, other: int) -> list[int]:
        low, high = sorted((opening.span, other))
        left, right, row = spans[low].last, spans[high].first, words[spans[other].first].row
        directed = (
            bisect_right(_LINES, words[right].row - words[left].row),
            bisect_right(_WORDS, right - left - 1),
            _between(by_label[spans[other].label], low, high, _AFTER - 1),
            _between(by_kind[opening.kind], low, high, 3),
        )
        return [
            *(2 * value + (other > opening.span) for value in directed),
            _between(opened, low, high, 3),
            _between(headings, words[left].row, words[right].row + 1, 2),
            _between(opened_rows, row - 1, row + 1, 2),
            LABELS.index(spans[other].label),
            OPENED.index(opening.kind),
        ]

    def candidates(opening: Opening) -> list[int]:
        last_row = words[spans[opening.span].last].row + _LINES_AFTER
        found = []
        for label in FIELDS[opening.kind]:
            before, after = (find(by_label[label], opening.span) for find in (bisect_left, bisect_right))
            found += by_label[label][max(0, before - _BEFORE) : before] + by_label[label][after:][:_AFTER]
        return [other for other in found if words[spans[other].first].row <= last_row]

    rows = list(map(candidates, openings))
    table = np.array(opened)[:, None].repeat(1 + max(map(len, rows)), axis=1)
    values = np.zeros((*table.shape, len(PAIR_TRAITS)), np.int64)
    for index, (opening, row) in enumerate(zip(openings, rows, strict=True)):
        table[index, : len(row)] = row
        values[index, : len(row) + 1] = [traits(opening, other) for other in (*row, opening.span)]
    described = np.array([(span.first, span.last, LABELS.index(span.label)) for span in spans])
    return Pairs(described, np.array(opened), table, values + _FIRST_VALUES)


def _between(ordered: Sequence[int], low: int, high: int, most: int) -> int:
    return min(max(0, bisect_left(ordered, high) - bisect_right(ordered, low)), most)
