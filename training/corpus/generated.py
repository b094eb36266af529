"""Pages made by filling the layouts of `layouts.txt` with fields from the real pages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from scholarkg.base.diagnostics import Source
from scholarkg.language.bylines import split_byline
from scholarkg.read.documents.model import CELL, Box, Document, Line, Span, numbered
from scholarkg.read.marks.model import MORE, VENUE_TYPES, Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_LAYOUTS = Path(__file__).with_name("layouts.txt")
_FIELD = re.compile(r"\{([\w+]+)(<?)(?:=([^{}]*))?\}")
_NAME = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+")
_ACRONYM = re.compile(r"[A-Z]\w{0,5}[A-Z]")
_SIGNS = str.maketrans("〔〕", "[]")

Pools = dict[tuple[str, ...], list[str]]


class Layout(NamedTuple):
    kind: str
    choices: frozenset[str]
    headings: list[str]
    text: str


def generated_pages(
    real: Iterable[tuple[Sheet, list[Entry]]], count: int, random: Random
) -> Iterator[tuple[Sheet, list[Entry]]]:
    pools, layouts = _pools(real), list(_layouts())
    return (_Page(layouts[number % len(layouts)], pools, random).marked() for number in range(count))


def _layouts() -> Iterator[Layout]:
    for group in _LAYOUTS.read_text("utf-8").split("\n@ ")[1:]:
        head, *texts = group.strip().splitlines()
        (kind, *choices), headings = head.partition(":")[0].split(), head.partition(": ")[2].split("; ")
        for text in texts:
            yield Layout(kind, frozenset(choices), headings, text.replace(r"\n", "\n").replace(r"\t", CELL))


def _pools(real: Iterable[tuple[Sheet, list[Entry]]]) -> Pools:
    pools = defaultdict[tuple[str, ...], set[str]](set)
    for sheet, entries in real:
        for entry in (entry for entry in entries if not entry.unsure):
            for first, *rest in entry.pieces():
                text = " ".join(sheet.text[first.start : first.end].split()).strip(".,")
                if first.field == "authors":
                    pools["name",] |= {
                        one.name for one in split_byline(text).names if _NAME.fullmatch(one.name)
                    }
                elif text and not rest and "conference" in entry.choices and _ACRONYM.fullmatch(text):
                    pools["acronym",].add(text)
                elif text and not rest:
                    pools[entry.kind, first.field, *_venue_type(first.field, entry.choices)].add(text)
    return {name: sorted(texts) for name, texts in pools.items()}


def _venue_type(field: str, choices: frozenset[str]) -> list[str]:
    return [choice for choice in VENUE_TYPES if choice in choices and field == "venue"]


class _Page:
    def __init__(self, layout: Layout, pools: Pools, random: Random) -> None:
        self._layout, self._pools, self._random = layout, pools, random
        self._pattern = re.sub(r"\[([^\[\]]*)\]", self._either, layout.text)
        self._format = "pdf" if CELL in layout.text else random.choice(("text", "html", "html", "pdf"))
        looks = (None,) if self._format == "text" else (None, None, "bold", "italic")
        self._looks = {field: random.choice(looks) for field in ("title", "name", "venue")}
        self._looks[MORE] = self._looks["title" if layout.kind in ("work", "talk") else "name"]

    def marked(self) -> tuple[Sheet, list[Entry]]:
        random, source, is_html = self._random, Source(""), self._format == "html"
        name, heading = random.choice(self._pools["name",]), random.choice(self._layout.headings)
        is_prose = "Biography" in self._layout.headings or self._layout.kind == "interest"
        is_named, is_headed = random.random() < 0.6, not is_prose or random.random() < 0.4
        lines = [
            Line(text, source, level * is_html, gap=True, size=1 if self._format == "text" else size)
            for text, level, size in [(name, 1, 2.0)] * is_named + [(heading, 2, 1.4)] * is_headed
        ]
        entries = [Entry("owner", (Mark("name", 0, len(name)),))] * is_named
        is_list = not is_prose and random.random() < 0.5
        for number in range(1 if is_prose else random.randint(1, 4)):
            offset = sum(len(line.text) + 1 for line in lines)
            text, marks = self._entry(offset)
            entries.append(Entry(self._layout.kind, marks, self._layout.choices))
            for row, part in enumerate(text.split("\n")):
                spans = tuple(
                    Span(mark.start - offset, mark.end - offset, look)
                    for mark in marks
                    if (look := self._looks.get(mark.field)) and offset <= mark.start < offset + len(part)
                )
                boxes = (Box(number, "li" if is_list else "p"),) * is_html
                lines.append(Line(part, source, 0, is_list and not row, is_list, not row, 1, spans, boxes))
                offset += len(part) + 1
        return Sheet(Document("", self._format, numbered(lines))), entries

    def _entry(self, offset: int) -> tuple[str, tuple[Mark, ...]]:
        pattern = re.sub(r"\(\((?!\()((?:[^()]|\([^()]*\))*)\)\)", self._either, self._pattern)
        pattern = re.sub("#", lambda _: str(self._random.randrange(10)), pattern)
        before, *parts = _FIELD.split(re.sub(r"<(\w[\w ,.]*)>", self._filled, pattern).translate(_SIGNS))
        text, marks, rest = before, list[Mark](), ""
        for field, is_cut, value, after in zip(*[iter(parts)] * 4, strict=True):
            value = rest if field == MORE else value or self._value(field, 4 * bool(is_cut))
            if is_cut:
                words = value.split()
                cut = self._random.randint(len(words) // 2, len(words) - 1)
                value, rest = " ".join(words[:cut]), " ".join(words[cut:])
            mark = Mark(field, offset + len(text), offset + len(text) + len(value))
            marks.insert(1 if field == MORE else len(marks), mark)  # the interrupted field comes first
            text += value + after
        return text, tuple(marks)

    def _value(self, field: str, words: int) -> str:
        pool = self._pools[self._layout.kind, field, *_venue_type(field, self._layout.choices)]
        return self._random.choice([text for text in pool if text.count(" ") >= words] if words else pool)

    def _either(self, found: re.Match[str]) -> str:
        return self._random.choice(found[1].split("|"))

    def _filled(self, found: re.Match[str]) -> str:
        random = self._random
        if found[1] == "year":
            return str(random.randint(2005, 2026))
        if (found[1],) in self._pools:
            return random.choice(self._pools[found[1],])
        names = (random.choice(self._pools["name",]).split() for _ in range(random.randint(1, 5)))
        return ", ".join(_spelled(found[1], given, family, random) for given, family in names)


def _spelled(style: str, given: str, family: str, random: Random) -> str:
    parts = {"Given": given, "Family": family}
    return re.sub("Given|Family|I", lambda part: parts.get(part[0]) or random.choice("ABDEJKLMPRSTY"), style)
