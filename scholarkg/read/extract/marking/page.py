"""A whole sheet through the network, a long one in parts."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from scholarkg.language.periods import PRESENT
from scholarkg.read.extract.marking.entries import Found, entries_among, heading_rows
from scholarkg.read.extract.marking.labels import LAYERS
from scholarkg.read.extract.marking.model import Model
from scholarkg.read.extract.marking.owner import Sighted, owner_among
from scholarkg.read.extract.marking.spans import TAGS, spans_in, unwrapped
from scholarkg.read.extract.marking.windows import headings_above, windows_of
from scholarkg.read.extract.marking.words import Word, words_of
from scholarkg.read.marks.builder.dates import terms, whole_period
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_WINDOW = 128  # pieces; most windows in training are about as long
_PART = 15_000  # words, which bound the memory
_TELLING = ("org", "unit", "venue", "date", "advisor")  # where no entry takes one, a fact lacks something
_HEADS = [
    2 * index + tag
    for index, label in enumerate(LAYERS[0])
    for tag in (1, 2)
    if "." in label and label != "owner.name"
]


class Marked(NamedTuple):
    owner: Entry | None
    found: list[Found]
    leads: dict[int, float]  # for each line, how likely it is that a word which no entry took is part of one


def marked(sheet: Sheet, model: Model) -> Marked:
    lines, above, headings = words_of(sheet, model.split), headings_above(sheet), heading_rows(sheet)
    found: list[Found] = []
    sighted: list[Sighted] = []
    leads: dict[int, float] = {}
    for words in _parts([word for line in lines for word in line], set(headings)):
        rows = np.array([word.row for word in words])
        encoded = model.encode(windows_of(lines, above, words, _WINDOW))
        states, tags, kinds, goes_on = model.tag(encoded, rows - rows[0])
        spans = unwrapped(spans_in(words, tags), words, sheet.text)
        marks = [Mark(span.label, words[span.first].start, words[span.last].end) for span in spans]
        sighted += [Sighted(mark, span.probability) for mark, span in zip(marks, spans, strict=True)]
        own = list(entries_among(words, headings, spans, marks, kinds, goes_on, model, states))
        taken = {(mark.start, mark.end) for one in own for mark in one.entry.marks}
        heads = np.exp(tags[:, : TAGS[0]][:, _HEADS]).sum(1) * [word.end > word.start + 1 for word in words]
        for span, mark in zip(spans, marks, strict=True):
            if (mark.start, mark.end) in taken and span.label in LAYERS[0]:
                heads[span.first : span.last + 1] = 0
            elif span.label in _TELLING:
                heads[span.first] = span.probability
        for row, head in zip(rows.tolist(), heads.tolist(), strict=True):
            leads[row] = max(leads.get(row, 0), head)
        found += [
            one._replace(entry=_by_the_clock(sheet, _with_whole_dates(sheet, one.entry))) for one in own
        ]
    return Marked(owner_among(sheet, sighted), found, leads)


def _with_whole_dates(sheet: Sheet, entry: Entry) -> Entry:
    if entry.kind not in ("job", "degree"):
        return entry
    marks = (whole_period(sheet, mark) if mark.field == "date" else mark for mark in entry.marks)
    return replace(entry, marks=tuple(marks))


def _by_the_clock(sheet: Sheet, entry: Entry) -> Entry:
    """The model's sense of which years are past is that of its training. An end is judged on the day."""
    if "current" in entry.choices and all(
        term.end not in (None, PRESENT) for term in terms(Fields(sheet, entry))
    ):
        return replace(entry, choices=entry.choices - {"current"})
    return entry


def _parts(words: list[Word], headings: set[int]) -> Iterator[list[Word]]:
    """Cut before a heading if there is one, else before a line, else anywhere."""
    start = 0
    while len(words) - start > _PART:
        cuts = range(start + _PART // 2, start + _PART)
        cut = max(cuts, key=lambda at: (words[at].start == words[at].end) * (1 + (words[at].row in headings)))
        yield words[start:cut]
        start = cut
    if words:
        yield words[start:]
