"""An entry's marks as the values that facts are made of."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.base.diagnostics import Place, Source
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_byline
from scholarkg.language.organizations import may_be_site_of, size_of_unit
from scholarkg.language.text import fold, has_cjk
from scholarkg.profile.model import Organization, Person
from scholarkg.profile.reading import Unread
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_LOOSE = " ,;:，；：、。|·•–—-"
_PAIRS = tuple(zip("(（[“‘\"'«„《「", ")）]”’\"'»“》」", strict=True))
_ABBREVIATED = re.compile(r"\..*\b\w{1,4}\.$|\b(?:Inc|Ltd|Corp|Co|Jr|Sr)\.$")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])-\n(?=[^\W\d_])")
# The fields that an alias can be another name of.
_NAMES = ("name", "org", "unit", "venue", "body", "title", "degree", "field", "thesis", "role")


class Value(NamedTuple):
    """One field of an entry."""

    field: str
    printed: str
    places: tuple[Place, ...]
    url: str | None  # what most of it links to
    aliases: list[str]
    probability: float

    @property
    def text(self) -> str:
        """Without the punctuation that only sets it off."""
        text = " ".join(self.printed.split()).strip(_LOOSE)
        for opening, closing in _PAIRS:
            if text[0:1] == opening and text.find(closing, 1) in (-1, len(text) - 1):
                text = text[1:].removesuffix(closing).strip(_LOOSE)
        for opening, closing in _PAIRS[:3]:
            text = text.removesuffix(opening).removesuffix(closing * (opening not in text)).strip(_LOOSE)
        return text if _ABBREVIATED.search(text[-80:]) else text.removesuffix(".").rstrip(_LOOSE)

    @property
    def source(self) -> Source:
        return self.places[0].source


class Fields:
    """Keeps account of what was used, so that the rest can be reported."""

    def __init__(self, sheet: Sheet, entry: Entry) -> None:
        self.sheet, self.entry = sheet, entry
        self.values: list[Value] = []
        self.left_out: list[Unread] = []
        for pieces in entry.pieces():
            value = _value(sheet, pieces)
            named = [one for one in self.values if one.field in _NAMES]
            if value.field == "alias" and named:
                named[-1].aliases.append(value.text)
            else:
                self.values.append(value)

    def all(self, *names: str) -> list[Value]:
        return [value for value in self.values if value.field in names and value.text]

    def one(self, name: str) -> Value | None:
        values = self.all(name)
        for value in values[1:]:
            if value.text != values[0].text:
                self.leave_out(value, f"this {self.entry.kind} already has its {name}")
        return values[0] if values else None

    def text(self, name: str) -> str | None:
        return value.text if (value := self.one(name)) else None

    def role(self, name: str) -> str | None:
        """A sentence may tell it by a verb."""
        text = self.text(name)
        return text and wordlists.labels("job-verbs").get(fold(text), text)

    def passage(self, name: str) -> str | None:
        return "\n".join(value.printed.replace("\t", " ") for value in self.all(name)) or None

    def choice(self, among: tuple[str, ...]) -> str | None:
        return next((choice for choice in among if choice in self.entry.choices), None)

    def leave_out(self, value: Value, reason: str, guess: str = "") -> None:
        self.left_out.append(Unread(value.text, value.source, f"left out: {reason}", guess))

    def organization(self, name: str = "org") -> Organization | None:
        """The smallest unit, within the larger ones."""
        found = None
        for value in filter(None, (self.one(name), *(self._nested_units() if name == "org" else ()))):
            found = organization_of(value, found)
        return found

    def _nested_units(self) -> Iterator[Value]:
        """From the largest down. Two of one size, such as two departments, do not hold one another."""
        by_size: dict[int, Value] = {}
        for unit in self.all("unit"):
            size = size_of_unit(unit.text)
            if by_size.setdefault(1 if size is None else size, unit).text != unit.text:
                self.leave_out(unit, f"this {self.entry.kind} already has its unit")
        return (by_size[size] for size in sorted(by_size, reverse=True))

    def people(self, name: str) -> list[Person]:
        return [person for value in self.all(name) for person in people_in(value)]

    def links(self, own_lines: bool) -> Iterator[tuple[str, str]]:
        """The labels and addresses of links in the `links` field, and perhaps on all the entry's lines."""
        stretches = {(mark.start, mark.end) for mark in self.entry.marks if mark.field == "links"}
        if own_lines:
            stretches |= set(map(self.sheet.bounds, self.rows()))
        for start, end in sorted(stretches):
            for line, first, last in self.sheet.parts(start, end):
                yield line.text[first:last], ""
                for span in line.spans:
                    if _is_web(span.url) and span.start < last and span.end > first:
                        yield line.text[span.start : span.end], span.url or ""

    def rows(self) -> list[int]:
        """Its lines, but for those of running text, whose links may lead anywhere."""
        marks = [mark for mark in self.entry.marks if mark.field not in ("abstract", "text")]
        return sorted({row for mark in marks for row in self.sheet.rows(mark.start, mark.end)})

    def source(self) -> Source:
        """From the head's line to the last of the lines that follow it without a break."""
        rows = {row for mark in self.entry.marks for row in self.sheet.rows(mark.start, mark.end)}
        first = last = self.sheet.row_at(self.entry.head.start)
        while first - 1 in rows:
            first -= 1
        while last + 1 in rows:
            last += 1
        start, end = self.sheet.lines[first].source, self.sheet.lines[last].source
        end_line = end.end_line or end.line
        is_longer = end.file == start.file and start.line and (end_line or 0) > start.line
        return replace(
            start, end_line=end_line if is_longer else None, end_row=end.row if last > first else None
        )


def organization_of(value: Value, parent: Organization | None = None) -> Organization:
    places = {"name": value.places}
    url = value.url if value.url and may_be_site_of(value.url, [value.text, *value.aliases]) else None
    return Organization(value.text, value.aliases, parent, url=url, source=value.source, places=places)


def people_in(value: Value) -> list[Person]:
    names = split_byline(" ".join(value.printed.split())).names
    alone = len(names) == 1
    return [
        Person(
            one.name,
            [*one.other_names, *(value.aliases if alone else ())],
            url=value.url if alone else None,
            family_name=one.family,
            source=value.source,
            confidence=value.probability,
            places={"name": value.places},
        )
        for one in names
    ]


def _value(sheet: Sheet, pieces: list[Mark]) -> Value:
    parts = [part for mark in pieces for part in sheet.parts(mark.start, _closed(sheet.text, mark))]
    printed = ""
    for line, start, end in parts:
        unspaced = has_cjk(printed[-1:]) and has_cjk(line.text[start : start + 1])
        printed += "\n" * bool(printed and not unspaced) + line.text[start:end]
    line, start, end = parts[0]
    covering = (s.url for s in line.spans if 2 * (min(s.end, end) - max(s.start, start)) > end - start)
    places = tuple(Place(line.source, start, end) for line, start, end in parts)
    url = next(filter(_is_web, covering), None)
    return Value(pieces[0].field, _BROKEN_WORD.sub("-", printed), places, url, [], pieces[0].probability)


def _closed(text: str, mark: Mark) -> int:
    """The mark's end, after the bracket or quotation mark that it opens and does not close."""
    marked = text[mark.start + 1 : mark.end]
    is_open = any(text[mark.end : mark.end + 1] == b and marked.count(a) > marked.count(b) for a, b in _PAIRS)
    return mark.end + is_open


def _is_web(url: str | None) -> bool:
    return (url or "").startswith(("http://", "https://"))
