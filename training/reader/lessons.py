"""What one epoch trains on: pages with their long lists thinned, in parts of about equal length."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from scholarkg.read.extract.marking.entries import heading_rows
from scholarkg.read.extract.marking.labels import CHOICES, CHOICES_OF, LAYERS, OPENED, UNSURE
from scholarkg.read.extract.marking.pairs import Opening, Pairs, pairs_of
from scholarkg.read.extract.marking.pieces import Splitter
from scholarkg.read.extract.marking.spans import Scores, Span
from scholarkg.read.extract.marking.windows import SIZE, Numbers, Window, headings_above, windows_of
from scholarkg.read.extract.marking.words import words_of
from scholarkg.read.marks.model import WORK_TYPES, Entry
from scholarkg.read.marks.sheet import Sheet
from training.reader.swaps import Swaps
from training.reader.targets import LAYER_OF, targets_of

_PARTS = (200, 250, 350, 500)  # pieces, at the most
_PIECES_OF_A_KIND = {"work": 400, "news": 200, "project": 250, "member": 200}
_PIECES_OF_OTHER_KINDS = 450
_UNMARKED_PIECES = 150  # in a row
_UNSURE_WEIGHT = 0.4
_LAYER_WEIGHTS = (1.0, 1.0, 0.15)
_EDGE_WEIGHTS = {"owner.name": 3.0, "link.url": 2.0}  # a page has few of them
_MOST_ACCOUNTS = 12
_TOLD_BY_A_VENUE = frozenset({*WORK_TYPES, "preprint"})
_INNER_WEIGHT = 0.5  # or long titles and bylines would outweigh all else


class Lesson(NamedTuple):
    windows: list[Window]
    lines: Numbers
    tags: Numbers  # for each word and layer
    weights: Scores  # of each word and layer
    line_kinds: Scores
    spans: Numbers  # first word, kind that it opens, whether it goes on with a field
    pairs: Pairs | None
    links: Scores
    choices: Scores  # -1 where a kind has no such choice


class MarkedPage:
    def __init__(self, sheet: Sheet, entries: list[Entry], split: Splitter, language: str = "en") -> None:
        self.lines = words_of(sheet, split)
        self.words = [word for line in self.lines for word in line]
        self.above, self.headings = headings_above(sheet), heading_rows(sheet)
        self.body = sheet.body
        self.entries, self.more = targets_of(sheet, self.words, entries)
        self.sorts = {
            span: (
                language,
                entry.kind,
                *sorted(entry.choices & _TOLD_BY_A_VENUE if "venue" in span.label else ()),
            )
            for entry in self.entries
            for span in entry.spans
        }
        self.sizes = [sum(len(word.pieces) for word in line) for line in self.lines]
        self.rows = [{row for span in entry.spans for row in self._rows(span)} for entry in self.entries]

    def parts(self, random: Random) -> Iterator[list[int]]:
        """Each holds the rows of whole entries, with the headings above them."""
        rows, chosen = self._thinned(random)
        size = sum(self.sizes[row] for row in rows)
        count = 1 + size // random.choice(_PARTS)
        parts: list[set[int]] = [set() for _ in range(count)]
        used = 0
        for row in rows:
            parts[used * count // size].add(row)
            used += self.sizes[row]
        for part in filter(None, parts):
            openings = ((i, self.entries[i].opening) for i in chosen)
            part.update(
                *[self.rows[i] for i, span in openings if span and self.words[span.first].row in part]
            )
            yield sorted(part.union(*(self.above[row] for row in part)))

    def lesson(self, rows: list[int], random: Random, swaps: Swaps | None = None) -> Lesson:
        words = [word for row in rows for word in self.lines[row]]
        shown = set(rows)
        index_of = {old: new for new, old in enumerate(i for i, w in enumerate(self.words) if w.row in shown)}
        line_of = {row: index for index, row in enumerate(rows)}
        words = [word._replace(row=line_of[word.row]) for word in words]
        moved: dict[Span, Span] = {}
        for span in sorted({span for entry in self.entries for span in entry.spans}):
            if left := [index_of[i] for i in range(span.first, span.last + 1) if i in index_of]:
                moved[span] = Span(left[0], left[-1], span.label)
        place_of = {span: index for index, span in enumerate(moved)}
        tags = np.zeros((len(words), len(LAYERS)), np.int64)
        weights = np.tile(np.array(_LAYER_WEIGHTS, np.float32), (len(words), 1))
        for first, last, label, *_ in moved.values():
            tags[first : last + 1, LAYER_OF[label]] = 2 * LAYERS[LAYER_OF[label]].index(label) + 2
            tags[first, LAYER_OF[label]] -= 1
            weights[first + 2 : last, 0] *= 1 if LAYER_OF[label] else _INNER_WEIGHT
            weights[[first, last], LAYER_OF[label]] = _EDGE_WEIGHTS.get(label, 1)
        line_kinds = np.zeros((len(rows), len(OPENED)), np.float32)
        for entry, own in zip(self.entries, self.rows, strict=True):
            kind = OPENED.index(entry.kind) if entry.kind in OPENED else 0
            line_kinds[[line_of[row] for row in own & shown], kind] = 1
            for span in (moved[span] for span in entry.spans & moved.keys() if UNSURE in entry.choices):
                weights[span.first : span.last + 1] = np.minimum(_LAYER_WEIGHTS, _UNSURE_WEIGHT)
        opened = {entry.opening: entry for entry in self.entries if entry.opening and entry.opening in moved}
        entries = [opened[span] for span in moved if span in opened]
        openings = [Opening(place_of[span], opened[span].kind) for span in moved if span in opened]
        headings = [line_of[row] for row in self.headings if row in shown]
        pairs = pairs_of(words, headings, list(moved.values()), openings) if openings else None
        own_spans = [[place_of[span] for span in entry.spans & moved.keys()] for entry in entries]
        spans = [
            (new.first, OPENED.index(opened[old].kind) if old in opened else 0, old in self.more)
            for old, new in moved.items()
            if LAYER_OF[old.label] == 0 or old.label == "text"
        ]
        lines = (
            swaps.applied(self.lines, self.words, {span: self.sorts[span] for span in moved}, random)
            if swaps
            else self.lines
        )
        return Lesson(
            list(
                windows_of(
                    lines,
                    self.above,
                    [word for row in rows for word in lines[row]],
                    random.randint(SIZE * 3 // 4, SIZE),
                )
            ),
            np.array([word.row for word in words]),
            tags,
            weights,
            line_kinds,
            np.array(spans, np.int64).reshape(-1, 3),
            pairs,
            np.array(list(map(np.isin, pairs.candidates if pairs else [], own_spans)), np.float32),
            np.array([_choices(entry.kind, entry.choices) for entry in entries], np.float32),
        )

    def _rows(self, span: Span) -> range:
        return range(self.words[span.first].row, self.words[span.last].row + 1)

    def _thinned(self, random: Random) -> tuple[list[int], list[int]]:
        """Of a long list, a few runs of entries are kept. A line without a mark goes with the one above."""
        by_kind = defaultdict(list)
        for index in sorted(range(len(self.entries)), key=lambda index: max(self.rows[index], default=0)):
            by_kind[self.entries[index].kind].append(index)
        chosen: list[int] = []
        for kind, indexes in by_kind.items():
            size = sum(self.sizes[row] for row in set().union(*(self.rows[index] for index in indexes)))
            share = _PIECES_OF_A_KIND.get(kind, _PIECES_OF_OTHER_KINDS) / (size or 1)
            runs = [indexes[at : at + 3] for at in range(0, len(indexes), 3)]
            count = min(len(runs), max(1, round(share * len(runs))))
            chosen += [index for run in random.sample(runs, count) for index in run]
        kept, marked = set().union(*(self.rows[index] for index in chosen)), set().union(*self.rows)
        rows, room, headings = [], _UNMARKED_PIECES, set(self.headings)
        for row, size in enumerate(self.sizes):
            if row in marked:
                room = _UNMARKED_PIECES * (row in kept)
            elif row in headings and (row + 1 in kept or (row + 1 not in marked and random.random() < 0.7)):
                room = _UNMARKED_PIECES
            if room > 0 or 0 <= row - self.body.stop < _MOST_ACCOUNTS:
                rows.append(row)
                room -= size * (row not in marked)
        return rows, chosen


def _choices(kind: str, chosen: frozenset[str]) -> list[int]:
    return [choice in chosen if choice in CHOICES_OF[kind] else -1 for choice in CHOICES]
