"""From spans to the entries that they form, each with what speaks for and against it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.read.extract.marking.labels import CHOICES, CHOICES_OF, FIELDS, OPENED
from scholarkg.read.extract.marking.model import Model
from scholarkg.read.extract.marking.pairs import Opening, pairs_of
from scholarkg.read.extract.marking.spans import Scores, Span
from scholarkg.read.extract.marking.words import Word
from scholarkg.read.marks.model import KINDS, MORE, PASSAGES, VENUE_TYPES, Entry, Mark
from scholarkg.read.marks.sheet import Sheet, may_be_heading

_LINKED = 0.35
_ANOTHER_DATE = 0.7  # a second date is most often a neighbour's
_SURE_OF_VENUE = 0.9  # its name and the lists of known venues have the last word otherwise
_OPENS = {f"{name}.{head}": name for name, kind in KINDS.items() for head in kind.heads}
_REPEATABLE = frozenset({"date", "unit", "advisor", "alias", "award", "numbers", *PASSAGES})


class Found(NamedTuple):
    """An entry with the network's own probabilities."""

    entry: Entry
    opening: float  # that its first span is cut and labelled right
    peak: float  # of that span
    kind: float
    choices: dict[str, float]
    cuts: list[float]  # as `opening`, for each of its marks
    links: list[float]  # that each is this entry's
    passed_over: dict[str, float]  # for each field, the likeliest span that was not taken


def entries_among(
    words: Sequence[Word],
    headings: Sequence[int],
    spans: Sequence[Span],
    marks: Sequence[Mark],
    kinds: Scores,
    goes_on: Scores,
    model: Model,
    states: Scores,
) -> Iterator[Found]:
    opened = dict(_openings(spans, kinds))
    if not opened:
        return
    pairs = pairs_of(words, headings, spans, list(opened))
    more = {index for index, span in enumerate(spans) if goes_on[span.first] > 0.5}
    scores, choices = model.link(states, pairs)
    links = [
        dict(zip(*row, strict=True)) | {opening.span: 1.0}
        for opening, *row in zip(opened, pairs.candidates.tolist(), scores.tolist(), strict=True)
    ]
    fields = [_fields(opening, spans, own, more) for opening, own in zip(opened, links, strict=True)]
    taken = {
        Opening(i, one.kind) for one, own in zip(opened, fields, strict=True) if opened[one] for i in own
    }
    for opening, own, link, chosen in zip(opened, fields, links, choices.tolist(), strict=True):
        if opened[opening] or opening not in taken:
            chosen = dict(zip(CHOICES, chosen, strict=True))
            named = tuple(replace(marks[index], field=name) for index, name in own.items())
            passed = sorted((link[i], FIELDS[opening.kind][spans[i].label]) for i in link.keys() - own.keys())
            yield Found(
                Entry(opening.kind, named, _choices(opening.kind, chosen)),
                spans[opening.span].probability,
                spans[opening.span].peak,
                float(kinds[spans[opening.span].first, OPENED.index(opening.kind)]),
                {name: chosen[name] for name in CHOICES_OF[opening.kind]},
                [spans[index].probability for index in own],
                [link[index] for index in own],
                {name: score for score, name in passed},
            )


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
    opening: Opening, spans: Sequence[Span], links: dict[int, float], more: set[int]
) -> dict[int, str]:
    """In the page's order, but for the rest of an interrupted field, which follows its beginning."""
    by_label = defaultdict[str, list[list[int]]](list)
    for index in sorted(index for index, link in links.items() if link > _LINKED):
        values = by_label[spans[index].label]
        if values and index in more:
            values[-1].append(index)
        else:
            values.append([index])
    kept = []
    names = FIELDS[opening.kind]
    for label, values in by_label.items():
        likeliest = max(
            values, key=lambda own: max((i == opening.span, links[i] * spans[i].probability) for i in own)
        )
        # A remark such as "(equal contribution)" can stand in the middle of a byline.
        is_byline = names[label] == "authors" and values[-1][0] - values[0][-1] == len(values) - 1
        if names[label] == "date" and opening.kind in ("job", "degree", "work"):
            values = [own for own in values if own is likeliest or links[own[0]] > _ANOTHER_DATE]
        kept += values if is_byline or names[label] in _REPEATABLE else [likeliest]
    return {i: MORE if i != pieces[0] else names[spans[i].label] for pieces in sorted(kept) for i in pieces}


def _choices(kind: str, chosen: dict[str, float]) -> frozenset[str]:
    sets = (among for among in KINDS[kind].choices if sum(map(chosen.__getitem__, among)) > 0.5)
    likeliest = (max(among, key=chosen.__getitem__) for among in sets)
    kept = (one for one in likeliest if one not in VENUE_TYPES or chosen[one] > _SURE_OF_VENUE)
    return frozenset(kept) - {"again"}  # it learns from parts of pages, and so cannot tell
