"""From a sheet to its entries, by the three parts of the network."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from scholarkg.language.text import key
from scholarkg.read.marks.model import KINDS, MORE, PASSAGES, Entry, Mark
from scholarkg.read.marks.sheet import Sheet, may_be_heading
from training.reader.marking.labels import CHOICES, FIELDS, OPENED, UNSURE
from training.reader.marking.model import Model
from training.reader.marking.pairs import Opening, pairs_of
from training.reader.marking.spans import Scores, Span, spans_in
from training.reader.marking.windows import headings_above, windows_of
from training.reader.marking.words import words_of

_LINKED = 0.35
_OPENS = {f"{name}.{head}": name for name, kind in KINDS.items() for head in kind.heads}
_REPEATABLE = frozenset({"date", "unit", "advisor", "alias", "award", "numbers", *PASSAGES})


def entries_on(sheet: Sheet, model: Model) -> list[Entry]:
    lines = words_of(sheet, model.split)
    words = [word for line in lines for word in line]
    if not words:
        return []
    windows = windows_of(lines, headings_above(sheet.lines), range(len(lines)))
    encoded = np.concatenate([model.encode(window) for window in windows])
    states, tags, kinds, goes_on = model.tag(encoded, np.array([word.row for word in words]))
    spans = spans_in(words, tags)
    marks = [Mark(span.label, words[span.first].start, words[span.last].end) for span in spans]
    entries = list(_owner(sheet, spans, marks))
    opened = dict(_openings(spans, kinds))
    if not opened:
        return entries
    pairs = pairs_of(words, heading_rows(sheet), spans, list(opened))
    more = {index for index, span in enumerate(spans) if goes_on[span.first] > 0.5}
    links, choices = model.link(states, pairs)
    linked = [
        {index: link for index, link in zip(*row, strict=True) if link > _LINKED and index != opening.span}
        for opening, *row in zip(opened, pairs.candidates.tolist(), links.tolist(), strict=True)
    ]
    taken = {
        Opening(i, one.kind) for one, own in zip(opened, linked, strict=True) if opened[one] for i in own
    }
    for opening, own, scores in zip(opened, linked, choices.tolist(), strict=True):
        if opened[opening] or opening not in taken:
            chosen = dict(zip(CHOICES, scores, strict=True))
            fields = (replace(marks[i], field=name) for i, name in _fields(opening, spans, own, more))
            probability = spans[opening.span].probability * (1 - chosen[UNSURE])
            entries.append(
                Entry(opening.kind, tuple(fields), _choices(opening.kind, chosen), False, probability)
            )
    return entries


def heading_rows(sheet: Sheet) -> list[int]:
    return [row for row, line in enumerate(sheet.lines) if may_be_heading(line)]


def _openings(spans: Sequence[Span], kinds: Scores) -> Iterator[tuple[Opening, bool]]:
    """With whether the model says so. Otherwise a head still opens an entry, if no other entry takes it."""
    for index, span in enumerate(spans):
        scores = dict(zip(OPENED, kinds[span.first].tolist(), strict=True))
        possible = [kind for kind in OPENED if not kind or span.label in FIELDS[kind]]
        if kind := max(possible, key=scores.__getitem__):
            yield Opening(index, kind), True
        elif span.label in _OPENS:
            yield Opening(index, _OPENS[span.label]), False


def _fields(
    opening: Opening, spans: Sequence[Span], linked: dict[int, float], more: set[int]
) -> list[tuple[int, str]]:
    """In the page's order, but for the rest of an interrupted field, which follows its beginning."""
    by_label = defaultdict[str, list[list[int]]](list)
    for index in sorted([opening.span, *linked]):
        values = by_label[spans[index].label]
        if values and index in more:
            values[-1].append(index)
        else:
            values.append([index])
    kept = []
    for label, values in by_label.items():
        likeliest = max(values, key=lambda pieces: max(linked.get(index, 2) for index in pieces))
        kept += values if FIELDS[opening.kind][label] in _REPEATABLE else [likeliest]
    names = FIELDS[opening.kind]
    return [(i, MORE if i != pieces[0] else names[spans[i].label]) for pieces in sorted(kept) for i in pieces]


def _choices(kind: str, chosen: dict[str, float]) -> frozenset[str]:
    sets = (among for among in KINDS[kind].choices if sum(map(chosen.__getitem__, among)) > 0.5)
    return frozenset(max(among, key=chosen.__getitem__) for among in sets)


def _owner(sheet: Sheet, spans: Sequence[Span], marks: Sequence[Mark]) -> Iterator[Entry]:
    """The name with the most weight over all the places where it stands."""
    names = defaultdict[str, list[tuple[float, int]]](list)
    for index, span in enumerate(spans):
        if span.label == "owner.name":
            names[key(sheet.text[marks[index].start : marks[index].end])].append((span.probability, -index))
    rest = [mark for mark in marks if mark.field in ("bio", "homepage")]
    if names:
        probability, index = max(max(names.values(), key=lambda places: sum(p for p, _ in places)))
        name = Mark("name", marks[-index].start, marks[-index].end)
        yield Entry("owner", (name, *rest), probability=probability)
    elif rest:
        yield Entry("owner", tuple(rest))
