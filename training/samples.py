"""Generated text, laid out as the lines of a `Document`, and its labelled features."""

import re
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.language.text import words
from scholarkg.read.documents.model import Line, Span
from scholarkg.read.extract.tagging.features import list_features
from scholarkg.read.extract.tagging.lexicon import Word, describe
from scholarkg.read.extract.tagging.tagger import OUTSIDE
from scholarkg.read.extract.tagging.tokens import tokenize
from training.bylines import OWNER_CLOSE, OWNER_OPEN
from training.grammar import BULLET, CLOSE, OPEN, PARAGRAPH, SPLIT

_MARK = re.compile(f"({OPEN}\\w+{SPLIT}|[{CLOSE}{OWNER_OPEN}{OWNER_CLOSE}])")
_STYLES = {
    "title": ("bold", "bold", "link", "link", "italic", "", ""),
    "venue": ("italic", "italic", "italic", "bold", "link", "", ""),
    "authors": ("", "", "", "", "", "", "italic"),
    "org": ("bold", "link", "link", "italic", "", ""),
    "advisor": ("link", "link", "", ""),
    "owner": ("bold", "bold", "bold", "underline", ""),
}
_OTHER_STYLES = ("bold", "italic", "link", "", "", "", "")
# Words that the model may not rely on, so that it learns what to do with words it has never seen.
_HIDDEN_FORMS, _HIDDEN_ENTRIES = 0.3, 0.12


class Sample(Struct):
    lines: list[Line] = []
    fields: list[list[Span]] = []  # of each line; `style` is the label
    owner: set[str] = set()


def lay_out(entries: list[str], random: Random) -> Sample:
    """One list, in one style."""
    sample = Sample()
    is_plain = random.random() < 0.35
    styles: dict[str, str] = {}
    opening = random.choice((BULLET, BULLET, PARAGRAPH, PARAGRAPH, ""))
    headed = not is_plain and random.random() < 0.12
    for entry in entries:
        rows = (opening + entry).split("\n")
        for index, row in enumerate(rows):
            text, fields = _unmark(row.lstrip(BULLET + PARAGRAPH))
            if not text:
                continue
            for field in fields:
                styles.setdefault(field.style, random.choice(_STYLES.get(field.style, _OTHER_STYLES)))
            spans = [replace(f, style=styles[f.style]) for f in fields if styles[f.style] and not is_plain]
            line = Line(
                text, Source(""), bullet=row[0] == BULLET, gap=row[0] == PARAGRAPH, spans=tuple(spans)
            )
            line.heading = 3 * (headed and index == 0 and len(rows) > 1)
            sample.lines.append(line)
            sample.fields.append([field for field in fields if field.style != "owner"])
            owners = [text[field.start : field.end] for field in fields if field.style == "owner"]
            sample.owner |= {word for name in owners for word in words(name) if len(word) > 1}
    return sample


def labelled_features(sample: Sample, random: Random) -> tuple[list[list[str]], list[str]]:
    def lookup(text: str) -> Word:
        word = describe(text, random.random() > _HIDDEN_ENTRIES or bool(describe(text).cue))
        return word if word.cue or random.random() > _HIDDEN_FORMS else replace(word, form="?")

    tokens = [tokenize(line) for line in sample.lines]
    tags = []
    for row, fields in zip(tokens, sample.fields, strict=True):
        previous = None
        for token in row:
            field = next((f for f in fields if f.start < token.end and token.start < f.end), None)
            if field is None or field.style in ("date", OUTSIDE):
                tags.append("date" if token.period else OUTSIDE)
            else:
                tags.append("+" * (field is previous) + field.style)
            previous = field
    owner = frozenset(sample.owner if random.random() < 0.85 else ())
    return list_features(sample.lines, tokens, owner, lookup), tags


def _unmark(row: str) -> tuple[str, list[Span]]:
    text = ""
    opened: list[tuple[str, int]] = []
    fields = []
    for piece in _MARK.split(row):
        if piece.startswith((OPEN, OWNER_OPEN)):
            opened.append((piece[1:-1] or "owner", len(text)))
        elif piece in (CLOSE, OWNER_CLOSE):
            label, start = opened.pop()
            fields.append(Span(start, len(text), label))
        else:
            piece = re.sub("  +", " ", piece)
            if text[-1:] in ("", " ", "\t"):
                piece = piece.lstrip(" \t")
            text += piece.removeprefix(".") if text.endswith((".", "?")) else piece
    return text.rstrip(), fields
