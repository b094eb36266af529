"""One line of a list with its fields, which rules may correct."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.read.documents.model import Line
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import tokenize

_EDGE_MARKS = ' \t.,;:|·/\\-–—，。．：；、“”„"«»「」『』《》*†‡'
# The confidence of a field that the layout shows, of one that it suggests, and of a last resort.
SHOWN, SUGGESTED, GUESSED = 0.9, 0.7, 0.5
SURE = 0.8  # only a plain sign overrules a tagger that is this confident
MAJORITY = 0.6  # of a list's entries, to decide for the rest


class Row(Struct):
    line: Line
    index: int  # among all lines of the list
    fields: list[Field] = []
    is_changed: bool = False

    def all(self, *labels: str) -> list[Field]:
        return [field for field in self.fields if field.label in labels]

    def first(self, *labels: str) -> Field | None:
        return next(iter(self.all(*labels)), None)

    def within(self, start: int, end: int) -> list[Field]:
        return [field for field in self.fields if field.start < end and start < field.end]

    def trimmed(self, start: int, end: int) -> tuple[int, int]:
        """These borders, without the punctuation just inside them."""
        piece = self.line.text[start:end]
        start += len(piece) - len(piece.lstrip(_EDGE_MARKS + ")]）"))
        return start, start + len(self.line.text[start:end].rstrip(_EDGE_MARKS + "([（"))

    def put(self, label: str, start: int, end: int, confidence: float = SHOWN) -> None:
        """Make `text[start:end]` a field, in place of those that it overlaps."""
        start, end = self.trimmed(start, end)
        if start < end:
            kept = [field for field in self.fields if field.end <= start or field.start >= end]
            kept.append(Field(label, self.line, self.index, start, end, confidence))
            self.fields = sorted(kept, key=lambda field: field.start)
            self.is_changed = True

    def carve(self, label: str, start: int, end: int, confidence: float = SHOWN) -> None:
        """As `put`, but an overlapped field keeps the words that lie outside."""
        overlapped = [field for field in self.within(start, end) if not field.period]
        self.put(label, start, end, confidence)
        for field in overlapped:
            for a, b in ((field.start, start), (end, field.end)):
                if sum(map(str.isalpha, self.line.text[a:b])) > 2:
                    self.put(field.label, a, b, field.confidence)

    def relabel(self, field: Field, label: str, confidence: float = SUGGESTED) -> None:
        changed = replace(field, label=label, confidence=confidence)
        self.fields = [changed if other is field else other for other in self.fields]

    def drop(self, field: Field) -> None:
        self.fields = [other for other in self.fields if other is not field]
        self.is_changed = True

    def restore_dates(self) -> None:
        """A date that was inside a field is one of its own once the field has let go of it."""
        for token in tokenize(self.line) if self.is_changed else ():
            if token.period and not self.within(token.start, token.end):
                self.fields.append(
                    Field("date", self.line, self.index, token.start, token.end, period=token.period)
                )
        self.fields.sort(key=lambda field: field.start)

    def gaps(self) -> Iterator[tuple[int, int]]:
        """The stretches that are in no field."""
        start = 0
        for field in self.fields:
            yield start, field.start
            start = field.end
        yield start, len(self.line.text)
