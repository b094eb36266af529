"""A sheet as the model sees it: words, each with what its look and place tell."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import log2
from typing import NamedTuple

from scholarkg.language.text import has_cjk
from scholarkg.read.documents.model import CELL, Line, Span
from scholarkg.read.extract.marking.hints import OF_LINE, OF_WORD, Hints
from scholarkg.read.extract.marking.pieces import Splitter
from scholarkg.read.marks.sheet import Sheet

# Each trait of a word, and how many values it has.
TRAITS = {
    "shape": 8,
    "spaced": 2,
    "bold": 2,
    "italic": 2,
    "underline": 2,
    "sup": 2,
    "link": 4,
    "recurs": 6,
    "heading": 7,
    "bullet": 2,
    "indent": 5,
    "gap": 2,
    "size": 6,
    "zone": 3,
    "closes": 4,
    "opens": 4,
    "printed": 2,
    **OF_LINE,
    **OF_WORD,
    "context": 2,
}
FIRST_VALUES = [0, *accumulate(TRAITS.values())]
_WORD = re.compile(r"(?:https?://|www\.)[^\s,;|()<>\[\]]*[\w/]|[^\W\d_]+|\d+|\t|(\S)\1*")
_LATIN = "[A-Za-zÀ-ž]"
_GLUED = re.compile(rf"(?<={_LATIN})[-‐'’]?{_LATIN}(?<!['’]s)|(?<={_LATIN}[-‐'’]){_LATIN}")
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?(?=\w)")
_SIGNS = {"\n": "¶", CELL: "|"}
_SIZES = (0.9, 1.05, 1.15, 1.35, 1.7)
_MOST_PIECES = 8


class Word(NamedTuple):
    """Each line begins with a word of no width."""

    start: int
    end: int
    row: int
    pieces: list[int]
    traits: list[int]  # the values of all traits are counted through
    is_glued: bool = False  # to the word before it, as the parts of "Yun-Seo" and "bioRxiv" are


def words_of(sheet: Sheet, split: Splitter) -> list[list[Word]]:
    """Line by line."""
    counts = Counter(word[0].casefold() for word in _WORD.finditer(sheet.text))
    found, hints = [], Hints(sheet)
    for row, line in enumerate(sheet.lines):
        offset, layout = sheet.bounds(row)[0], [*_layout(sheet, row), *hints.of_line(row)]
        edges, painted = {edge for span in line.spans for edge in (span.start, span.end)}, _painted(line)
        words, stretches = [], [(0, 0), *_stretches(line.text, edges)]
        texts = [line.text[start:end] or "\n" for start, end in stretches]
        for (start, end), text, known in zip(stretches, texts, hints.of_words(texts), strict=True):
            is_spaced = not start or line.text[start - 1].isspace()
            recurs = int(log2(counts[text.casefold()] or 1)) if text[0].isalpha() else 0
            values = [
                _shape(text),
                is_spaced,
                *_look(painted, start, end),
                min(recurs, 5),
                *layout,
                *known,
                0,
            ]
            pieces = split(_SIGNS.get(text) or _SCHEME.sub("", text))[:_MOST_PIECES]
            traits = [first + value for first, value in zip(FIRST_VALUES, values, strict=False)]
            is_glued = bool(start and _GLUED.match(line.text, start)) and start not in edges
            words.append(Word(offset + start, offset + end, row, pieces, traits, is_glued))
        found.append(words)
    return found


def _stretches(text: str, edges: set[int]) -> Iterator[tuple[int, int]]:
    """A word also ends where the style changes or a space was lost. Each Chinese character is one."""
    for word in _WORD.finditer(text):
        inside = range(word.start() + 1, word.end()) if word[0].isalpha() else ()
        is_cjk = has_cjk(word[0])
        cuts = [
            at
            for at in inside
            if at in edges
            or (text[at].isupper() and text[at - 1].islower())
            or (is_cjk and has_cjk(text[at - 1 : at + 1]))
        ]
        yield from pairwise([word.start(), *cuts, word.end()])


def _shape(text: str) -> int:
    tests = (text == "\n", text == CELL, text.isdigit(), text.islower(), text.istitle(), text.isupper())
    return (*tests, text.isalpha(), True).index(True)


def _painted(line: Line) -> dict[int, dict[str, Span]]:
    """The spans over each character that has any."""
    found = defaultdict[int, dict[str, Span]](dict)
    for span in line.spans:
        for at in range(span.start, span.end):
            found[at][span.style] = span
    return found


def _look(painted: dict[int, dict[str, Span]], start: int, end: int) -> list[int]:
    over = painted.get(start, {}) | painted.get(end - 1, {})
    url = (over["link"].url or "") if "link" in over else None
    link = 0 if url is None else 1 if url.endswith(".pdf") or "doi." in url else 2 + ("//github.com/" in url)
    return [*(style in over for style in ("bold", "italic", "underline", "sup")), link]


def _layout(sheet: Sheet, row: int) -> list[int]:
    line = sheet.lines[row]
    boxes, before = set(line.boxes), set(sheet.lines[row - 1].boxes if row else ())
    return [
        line.heading,
        line.bullet,
        min(line.indent, 4),
        line.gap,
        sum(line.size > size for size in _SIZES),
        (row >= sheet.body.start) + (row >= sheet.body.stop),
        min(len(before - boxes), 3),
        min(len(boxes - before), 3),
        sheet.document.format == "pdf",
    ]
