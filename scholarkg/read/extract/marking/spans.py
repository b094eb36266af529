"""From the probabilities of each word's tags to the likeliest spans."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scholarkg.read.extract.marking.labels import LAYERS
from scholarkg.read.extract.marking.words import Word

Scores = NDArray[np.float32]

# In each layer, tag 0 is "outside", and each label has one for its first word and one for the others.
TAGS = [1 + 2 * len(layer) for layer in LAYERS]
_CUT = 1.0  # the cost of every tag that does not go on with a span, so that spans are rather left whole
_CUT_IN_A_WORD = 3.0
_WRAPPED = {"authors": re.compile(r"[,;]?\n"), "work.title": re.compile(r"\n[a-z]+ ")}
_SURELY_OUTSIDE = np.log(0.99)


class Span(NamedTuple):
    """Of words, `last` included."""

    first: int
    last: int
    label: str
    probability: float = 1.0  # that it is cut and labelled right
    peak: float = 1.0  # that its likeliest word has the label


def spans_in(words: Sequence[Word], scores: Scores) -> list[Span]:
    """`scores` holds each word's logarithms of probability, layer beside layer."""
    found, glued = [], [word.is_glued for word in words]
    for labels, layer in zip(LAYERS, np.split(scores, np.cumsum(TAGS)[:-1], axis=1), strict=True):
        edges = np.flatnonzero(
            np.diff((layer[:, 0] < _SURELY_OUTSIDE) | glued, prepend=False, append=False)
        ).tolist()
        for start, stop in zip(edges[::2], edges[1::2], strict=True):
            for first, last, tag in _tagged(_likeliest(layer[start:stop], glued[start:stop]), start):
                own = min(layer[first, tag], layer[first + 1 : last + 1, tag + 1].min(initial=0))
                goes_on = np.exp(layer[last + 1 : last + 2, tag + 1]).sum()
                printed = [at for at in range(first, last + 1) if words[at].end > words[at].start]
                if printed:
                    probability = float(min(np.exp(own), 1 - goes_on))
                    peak = min(1, float(np.exp(layer[first : last + 1, tag : tag + 2]).sum(1).max()))
                    found.append(Span(printed[0], printed[-1], labels[tag // 2], probability, peak))
    return sorted(found)


def unwrapped(spans: Sequence[Span], words: Sequence[Word], text: str) -> list[Span]:
    """A line's end does not cut a byline, or a title that goes on in lower case."""
    whole = list(spans[:1])
    for span in spans[1:]:
        held, wrap = whole[-1], _WRAPPED.get(span.label)
        is_next = held.label == span.label and span.first - held.last <= 3  # after a comma and a line's start
        if is_next and wrap and wrap.match(text, words[held.last].end):
            whole[-1] = held._replace(last=span.last, probability=min(held.probability, span.probability))
        else:
            whole.append(span)
    return whole


def _likeliest(scores: Scores, glued: Sequence[bool]) -> list[int]:
    """Viterbi's path, on which a span's other words can only follow its first."""
    best = np.full(scores.shape[1], -np.inf)
    best[0] = 0
    inner = np.arange(2, len(best), 2)
    steps = []
    opens = np.arange(len(best)) % 2
    for word, is_glued in zip(scores - _CUT * ~np.isin(range(len(best)), inner), glued, strict=True):
        origins = np.full(len(best), best.argmax())
        origins[inner] = inner - (best[inner - 1] > best[inner])
        if is_glued:
            origins[0] *= best[0] < best.max() - _CUT_IN_A_WORD
            word = word - _CUT_IN_A_WORD * opens
            word[0] -= _CUT_IN_A_WORD * bool(origins[0])
        best = best[origins] + word
        steps.append(origins)
    path = [int(best.argmax())]
    for origins in steps[:0:-1]:
        path.append(int(origins[path[-1]]))
    return path[::-1]


def _tagged(path: list[int], offset: int) -> Iterator[tuple[int, int, int]]:
    for first, tag in enumerate(path):
        if tag % 2:
            last = first
            while path[last + 1 : last + 2] == [tag + 1]:
                last += 1
            yield offset + first, offset + last, tag
