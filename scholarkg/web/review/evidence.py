"""Where each item stands in the source, and which words gave each field of a fact."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from scholarkg.base.diagnostics import Place, Source
from scholarkg.base.files import is_folder
from scholarkg.language.periods import PRESENT
from scholarkg.language.text import has_cjk
from scholarkg.profile.fields import Field, label, parts_of, sections, stated
from scholarkg.profile.model import Fact, Person, Profile
from scholarkg.read.marks.sheet import letters_of
from scholarkg.run.pipeline import Build
from scholarkg.web.review.checklist import Checklist
from scholarkg.web.review.items import Item
from scholarkg.web.review.sources import Row, SourceFile

At = tuple[int, int]  # a file, and a row in it

# The reader's names for fields, where they are not the profile's.
_MARKED_AS = {"location": "place", "course": "name", "description": "text", "start": "date", "end": "date"}
_LETTER = re.compile(r"[^\W_]")
_ESCAPE = re.compile(r"&#?\w{2,8};|\\[ux]((?<=u)[0-9a-fA-F]{4}|(?<=x)[0-9a-fA-F]{2})")
_DASH = re.compile(r" ?[–—~] ?| -+ | to |(?<=\d{4})-+(?=\d{4}|\D)")  # between the ends of a period
_NUMBER_GOES_ON = re.compile(r"\d[-./]")
_OPENINGS = (8, 3)  # words by which a longer text is found


class Words(NamedTuple):
    file: int
    row: int
    start: int
    end: int
    field: str


class Proof(NamedTuple):
    rows: list[At]
    words: list[Words]


class Evidence:
    def __init__(self, build: Build, person: Checklist) -> None:
        self._ledger = person.ledger
        items = [*person.facts, *person.to_check]
        wanted: dict[str, list[Source]] = defaultdict(list)
        for source in dict.fromkeys(source for item in items for source in self._sources(item)):
            wanted[source.file].append(source)
        corrections = {outcome.correction.source.file for outcome in self._ledger.outcomes}
        lists = {one.profile.source.file for one in build.inputs.staff if one.profile.source}
        self.files = [
            SourceFile(name, sources, name in build.job.inputs or build.job.fetch, name in lists)
            for name, sources in wanted.items()
            if name not in corrections and not is_folder(name)
        ]
        self._numbers = {file.name: number for number, file in enumerate(self.files)}
        self._proofs = {item: self._proof(item) for item in dict.fromkeys(items)}
        # The gravest thing that is known of each row.
        by_gravity = [*person.facts, *(item for item in reversed(person.to_check) if item.kind != "note")]
        self.marks = {at: item.kind for item in by_gravity for at in self.of(item).rows}

    def of(self, item: Item) -> Proof:
        return self._proofs.get(item, Proof([], []))

    def _sources(self, item: Item) -> Iterator[Source]:
        yield from item.sources
        facts = (self._ledger.as_read(item.fact), item.fact) if item.fact else ()
        for part in (part for fact in facts for part in parts_of(fact)):
            yield from filter(None, [part.source])
            yield from (place.source for places in (part.places or {}).values() for place in places)

    def _proof(self, item: Item) -> Proof:
        fact = item.fact or item.guess
        name = item.title if item.kind == "unread" else label(self._ledger.as_read(fact)) if fact else ""
        rows = self._rows(self._sources(item), name)
        if not fact:
            return Proof(rows, [])
        is_anywhere = isinstance(fact, Profile) or not rows  # as is what attributes state, which has no line
        files = enumerate(self.files if is_anywhere else ())
        every = [(number, row) for number, file in files for row in range(len(file.rows))]
        words = self._words(fact, list(dict.fromkeys([*rows, *every])))
        if isinstance(fact, Profile) and words:
            rows = self._rows(item.sources, "")
        return Proof(list(dict.fromkeys([*rows, *((one.file, one.row) for one in words)])), words)

    def _rows(self, sources: Iterable[Source], words: str) -> list[At]:
        rows: list[At] = []
        for source in dict.fromkeys(sources):
            if (number := self._numbers.get(source.file)) is not None:
                rows += [(number, row) for row in self.files[number].rows_of(source, words)]
        return list(dict.fromkeys(rows))

    def _words(self, fact: Fact, rows: list[At]) -> list[Words]:
        """By the reader's marks where there are some, and else by looking in the fact's rows."""
        corrected = self._ledger.changed.get(id(fact), {})
        found: list[Words] = []
        unmarked = []
        for name, part, field, text in _values(fact):
            marked = [] if name in corrected else self._marked(part, field, text, name)
            found += marked
            unmarked += [] if marked else [(name, part, field, text)]
        search = _Search({at: self.files[at[0]].rows[at[1]] for at in rows})
        for name, part, field, text in unmarked:
            spellings = (
                search.find(one, name, found, field.kind == "date") for one in _spellings(part, field, text)
            )
            found += search.link(text, field, name) or next(filter(None, spellings), [])
        return found

    def _marked(self, part: Fact, field: Field, text: str, name: str) -> list[Words]:
        """Only if they still say so, since the reader may have seen a site's page otherwise."""
        places = part.places or {}
        own = places.get(field.name) or places.get(_MARKED_AS.get(field.name, ""), ())
        found = [words for place in own for words in self._at(place, name)]
        said = "".join(self.files[one.file].rows[one.row].text[one.start : one.end] for one in found)
        if field.kind == "date":
            is_period = getattr(part, "start", None) and getattr(part, "end", None)
            found = [_end_of(found[0], said, field.name)] if is_period and len(found) == 1 else found
            return found if text == PRESENT or text[2:4] in said else []
        return found if letters_of(said) == letters_of(text) else []

    def _at(self, place: Place, name: str) -> list[Words]:
        rows = self._rows([place.source], "")
        is_there = len(rows) == 1 and place.end <= len(self.files[rows[0][0]].rows[rows[0][1]].text)
        return [Words(*rows[0], place.start, place.end, name)] if is_there else []


class _Search:
    """Goes by letters and digits alone, so that quotes, braces and line breaks do not count."""

    def __init__(self, rows: dict[At, Row]) -> None:
        self._rows = rows
        self._letters = "".join(_letters(row.text)[0] for row in rows.values())
        self._places = [(at, offset) for at, row in rows.items() for offset in _letters(row.text)[1]]

    def find(self, text: str, field: str, taken: list[Words], is_date: bool) -> list[Words]:
        """The first time that it stands as whole words which are no other field's."""
        wanted = letters_of(text)
        start = self._letters.find(wanted) if wanted else -1
        while start >= 0:
            places = self._places[start : start + len(wanted)]
            firsts, lasts = dict(reversed(places)), dict(places)
            found = [Words(*at, firsts[at], last + 1, field) for at, last in lasts.items()]
            is_free = not any(_overlap(one, other) for one in found for other in taken)
            is_number = wanted.isdigit() and not is_date
            if is_free and all(self._is_whole(one, is_number) for one in found):
                return found
            start = self._letters.find(wanted, start + 1)
        return []

    def link(self, text: str, field: Field, name: str) -> list[Words]:
        """The words that link to an address, or to an identifier's page."""
        is_part = field.kind in ("doi", "arxiv", "orcid")
        for at, row in self._rows.items():
            for span in row.spans:
                if span.url and (text in span.url if is_part else text == span.url):
                    return [Words(*at, span.start, span.end, name)]
        return []

    def _is_whole(self, words: Words, is_number: bool) -> bool:
        """The 12 in 2020-12-19 is no volume."""
        text = self._rows[words.file, words.row].text
        around = text[max(words.start - 2, 0) : words.start], text[words.end : words.end + 2][::-1]
        if is_number and any(map(_NUMBER_GOES_ON.fullmatch, around)):
            return False
        beside = text[words.start - 1 : words.start] + text[words.end : words.end + 1]
        return has_cjk(text) or not _LETTER.search(beside)


@lru_cache(maxsize=1 << 14)
def _letters(text: str) -> tuple[str, list[int]]:
    text = _ESCAPE.sub(_unescaped, text)
    return letters_of(text), [found.start() for found in _LETTER.finditer(text)]


def _unescaped(escape: re.Match[str]) -> str:
    """As long as it was, so that places stay true."""
    plain = chr(int(escape[1], 16)) if escape[1] else unescape(escape[0])
    return plain.ljust(len(escape[0]))


def _end_of(period: Words, said: str, which: str) -> Words:
    """One mark may hold both the start and the end."""
    dash = _DASH.search(said)
    if not (dash and dash.start() > 0 and dash.end() < len(said)):
        return period
    start, end = period.start + dash.end(), period.start + dash.start()
    return period._replace(start=start) if which == "end" else period._replace(end=end)


def _overlap(a: Words, b: Words) -> bool:
    return (a.file, a.row) == (b.file, b.row) and a.start < b.end and b.start < a.end


def _values(fact: Fact, outer: str = "") -> Iterator[tuple[str, Fact, Field, str]]:
    """Each text in it, after the name of the fact's own field that holds it."""
    for field, value in stated(fact):
        if field.kind in ("flag", "choice") or (isinstance(fact, Profile) and field.name in sections()):
            continue
        for one in value if field.many else [value]:
            name = outer or field.name
            yield from _values(one, name) if field.fact_type else [(name, fact, field, one)]


def _spellings(part: Fact, field: Field, text: str) -> Iterator[str]:
    """The value, and then what of it a source is likely to spell the same."""
    yield text
    if field.kind == "date":
        yield text[:4]
    elif field.kind in ("address", "ror"):
        yield text.partition("://")[2]
        yield re.split("[/=]", text.rstrip("/"))[-1]
    elif isinstance(part, Person | Profile) and field.name == "name":
        given, _, family = text.rpartition(" ")
        yield from (f"{family} {given}", family)
    else:
        yield from (" ".join(text.split()[:count]) for count in _OPENINGS)
