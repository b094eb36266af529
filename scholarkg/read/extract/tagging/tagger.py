"""Finding labelled fields in lines with a conditional random field."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from threading import Lock
from typing import Any

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import Period
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.tagging.features import list_features
from scholarkg.read.extract.tagging.lexicon import MODELS
from scholarkg.read.extract.tagging.tokens import Token, tokenize

OUTSIDE = "o"
_CLOSERS = {"(": ")", "[": "]", "（": "）", "“": "”", "‘": "’"}
_BRACKET = lazy(r"[()\[\]（）“”‘’]")
_PIECE = 4000  # tokens
_TAGGING = Lock()  # a CRFsuite tagger holds the sequence that it is working on


class Field(Struct):
    """`line.text[start:end]`, with what it is. `row` is the line's index among those tagged."""

    label: str
    line: Line
    row: int
    start: int
    end: int
    confidence: float = 1.0
    period: Period | None = None

    @property
    def text(self) -> str:
        """The words, with the brackets and marks that belong to them."""
        text, after = self.line.text[self.start : self.end], self.line.text[self.end : self.end + 2]
        if self.label in ("place", "org") and self.before(5).lstrip() in ("St. ", "Ft. ", "Mt. "):
            text = self.before(4) + text
        if after[:1] in ("?", "!", "%"):
            text, after = text + after[0], after[1:]
        for opener, closer in _CLOSERS.items() if _BRACKET.search(text) else ():
            if text.count(opener) > text.count(closer) and closer in after:
                text += after[: after.index(closer) + 1]
            elif text.count(opener) < text.count(closer) and self.before(1) == opener:
                text = opener + text
        if text.count('"') % 2:
            text = f'"{text}' if self.before(1) == '"' and '" ' in text else text + '"' * ('"' in after)
        return text.replace("\t", " ")

    def before(self, length: int) -> str:
        return self.line.text[max(0, self.start - length) : self.start]

    def after(self, length: int) -> str:
        return self.line.text[self.end : self.end + length]


@cache
def _model(name: str) -> Any:
    import pycrfsuite

    model = pycrfsuite.Tagger()
    model.open_inmemory(_weights(name))
    return model


@cache  # CRFsuite makes no copy
def _weights(name: str) -> bytes:
    """Read here, since on Windows CRFsuite cannot open a path outside ASCII."""
    return (MODELS / f"{name}.crfsuite").read_bytes()


def tag(model_name: str, lines: Sequence[Line], owner: frozenset[str] = frozenset()) -> list[Field]:
    """The fields in `lines`, in order. Every date outside another field is a "date" field."""
    places = [(row, token) for row, line in enumerate(lines) for token in tokenize(line)]
    tags: list[str] = []
    chances: list[float] = []
    for piece in _pieces(places):
        rows = {row: [token for _, token in own] for row, own in groupby(piece, key=itemgetter(0))}
        features = list_features([lines[row] for row in rows], list(rows.values()), owner)
        with _TAGGING:
            model = _model(model_name)
            tags += (names := model.tag(features))
            chances += [model.marginal(name, index) for index, name in enumerate(names)]
    return _fields(lines, places, tags, chances)


def _pieces(places: list[tuple[int, Token]]) -> Iterator[list[tuple[int, Token]]]:
    """Features take far more memory than text, so a long list is tagged in pieces of whole lines."""
    start = 0
    while start < len(places):
        end = min(start + _PIECE, len(places))
        while end < min(start + 2 * _PIECE, len(places)) and places[end][0] == places[end - 1][0]:
            end += 1
        yield places[start:end]
        start = end


def _fields(
    lines: Sequence[Line], places: list[tuple[int, Token]], tags: list[str], chances: list[float]
) -> list[Field]:
    fields: list[Field] = []
    previous = OUTSIDE
    for (row, token), name, chance in zip(places, tags, chances, strict=True):
        label = name.removeprefix("+")  # "+title" continues a title
        if token.period and label in (OUTSIDE, "date"):
            fields.append(Field("date", lines[row], row, token.start, token.end, period=token.period))
            label = OUTSIDE
        elif label in (OUTSIDE, "date"):
            label = OUTSIDE
        elif name != label and label == previous and fields[-1].row == row:
            fields[-1].end = token.end
            fields[-1].confidence = min(fields[-1].confidence, chance)
        else:
            fields.append(Field(label, lines[row], row, token.start, token.end, chance))
        previous = label
    return fields
