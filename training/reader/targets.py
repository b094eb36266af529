"""A marked page as the model should read it: spans of words, and which of them form each entry."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from scholarkg.read.marks.model import KINDS, Entry
from scholarkg.read.marks.sheet import Sheet
from training.reader.marking.labels import FIELDS, LAYERS, UNSURE, label_of
from training.reader.marking.spans import Span
from training.reader.marking.words import Word

LAYER_OF = {label: index for index, layer in enumerate(LAYERS) for label in layer}
_MOST_OWN = ("title", "text", "name", "org", "venue", "field", "role", "code", "date")


class Target(NamedTuple):
    kind: str
    opening: Span | None
    spans: frozenset[Span]
    choices: frozenset[str]


class Targets(NamedTuple):
    entries: list[Target]
    more: set[Span]  # those that go on with an interrupted field


def targets_of(sheet: Sheet, words: list[Word], entries: list[Entry]) -> Targets:
    printed = [index for index, word in enumerate(words) if word.end > word.start]
    starts, ends = [words[index].start for index in printed], [words[index].end for index in printed]

    def span_at(start: int, end: int, label: str) -> Span:
        return Span(printed[bisect_right(ends, start)], printed[bisect_left(starts, end) - 1], label)

    fields: list[dict[Span, str]] = []
    more: set[Span] = set()
    for entry in entries:
        fields.append({})
        for first, *rest in entry.pieces():
            if (label := label_of(entry.kind, first.field)) in FIELDS[entry.kind]:
                stretches = [(mark.start, mark.end) for mark in (first, *rest)]
                if label == "owner.name":
                    stretches = list(_occurrences(sheet, sheet.text[first.start : first.end]))
                fields[-1] |= {span_at(*stretch, label): first.field for stretch in stretches}
                more |= {span_at(mark.start, mark.end, label) for mark in rest}
    kept = _without_overlaps({span for own in fields for span in own})
    holders = Counter(span for own in fields for span in own)
    found, taken = [], set(more)
    for entry, own in zip(entries, fields, strict=True):
        order = (*KINDS[entry.kind].heads, *_MOST_OWN)
        able = [span for span in own if span in kept and span not in taken and own[span] in order]
        opening = min(able, key=lambda span: (holders[span] > 1, order.index(own[span])), default=None)
        opening = opening if entry.kind != "owner" else None
        taken |= {opening} if opening else set()
        choices = entry.choices | ({UNSURE} if entry.unsure else set())
        found.append(Target(entry.kind, opening, frozenset(own.keys() & kept), choices))
    return Targets(found, more)


def _occurrences(sheet: Sheet, name: str) -> Iterator[tuple[int, int]]:
    """The owner's name is marked once, at any of its places."""
    return (found.span() for found in re.finditer(re.escape(name), sheet.text, re.IGNORECASE))


def _without_overlaps(spans: set[Span]) -> set[Span]:
    """The longer one stays, so a byline is whole though the owner is in it."""
    kept, used = set(), set[tuple[int, int]]()
    for span in sorted(spans, key=lambda span: (span.first - span.last, span.label == "owner.name", span)):
        places = {(LAYER_OF[span.label], index) for index in range(span.first, span.last + 1)}
        if used.isdisjoint(places):
            kept.add(span)
            used |= places
    return kept
