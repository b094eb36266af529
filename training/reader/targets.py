"""A marked page as the model should read it: spans of words, and which of them form each entry."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.language.accounts import account_of
from scholarkg.read.extract.marking.labels import FIELDS, LAYERS, UNSURE, label_of
from scholarkg.read.extract.marking.spans import Span
from scholarkg.read.extract.marking.words import Word
from scholarkg.read.marks.builder.activities import links
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.model import KINDS, Entry, Mark
from scholarkg.read.marks.sheet import Sheet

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
    entries = [one for entry in entries for one in _at_addresses(sheet, words, entry)]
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
    first, *inner = map(re.escape, name.split())
    spellings = [r"\s?".join([first, *inner])]
    if inner and len(inner[-1]) > 1 and "," not in name and "." not in first:
        spellings.append(rf"\b{first} (?:\w\.? |\(\w+\) ){{0,2}}{inner[-1]}")
    return (found.span() for found in re.finditer("|".join(spellings), sheet.text, re.IGNORECASE))


def _at_addresses(sheet: Sheet, words: list[Word], entry: Entry) -> list[Entry]:
    """A link is marked once too, by any of its words. The model learns it wherever its address is shown."""
    if entry.kind != "link":
        return [entry]
    own = {link.url.replace("www.", "") for link in links(Fields(sheet, entry))}
    shown = (
        (word, account_of(sheet.text[word.start : word.end])) for word in words if word.end - word.start > 12
    )
    marks = [
        Mark("url", word.start, word.end) for word, one in shown if one and one.url.replace("www.", "") in own
    ]
    return [replace(entry, marks=(mark,)) for mark in marks] or [entry]


def _without_overlaps(spans: set[Span]) -> set[Span]:
    """The longer one stays, so a byline is whole though the owner is in it."""
    kept, used = set(), set[tuple[int, int]]()
    for span in sorted(spans, key=lambda span: (span.first - span.last, span.label == "owner.name", span)):
        places = {(LAYER_OF[span.label], index) for index in range(span.first, span.last + 1)}
        if used.isdisjoint(places):
            kept.add(span)
            used |= places
    return kept
