"""What a site shows, in terms that are the same for every generator."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.read.importers.records import Record

BODY = "page body"  # the key under which an entry that is a page has its text

_MOST_LINES = 2 * limits.MAX_PAGE_LINES  # blank ones too

# Lines of Markdown or HTML, each with the place that it was included from.
Text = list[tuple[str, Source]]


class Page(NamedTuple):
    """A file with its front matter. `body` has blank lines in place of that, so its lines count true."""

    path: str
    front: Record
    body: str


class Passage(NamedTuple):
    """Free text about the owner. Only a `home` passage can give the name, bio and photo."""

    text: Text
    title: str | None = None
    home: bool = False
    html: bool = False
    site: Path | None = None  # where its style sheets and scripts are
    is_biography: bool = False  # the template prints it as one


class Section(NamedTuple):
    """Entries of one `kind`, as `vocabulary.kind_of` names it."""

    kind: str
    entries: list[Record]


class Bibliography(NamedTuple):
    path: str
    keys: frozenset[str] | None = None  # those that are printed; None for all
    cites_others: bool = False  # so that only works which name the owner count
    assets: str | None = None  # the address of its PDF files


@dataclass
class Contents:
    """In each list, earlier ones win."""

    address: str | None = None
    titles: list[Record] = field(default_factory=list)  # their `title` may be the owner's name
    people: list[Record] = field(default_factory=list)  # each describes the owner
    bylines: dict[str, str | None] = field(default_factory=dict)  # names by key of slug; None is the owner
    bibliographies: list[Bibliography] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    rendercv: list[Record] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    menus: list[Record] = field(default_factory=list)  # and other settings that may link to a CV
    serves: Callable[[str], bool] = bool  # whether the built site has this file


def text_at(text: str, source: Source) -> Text:
    if text.count("\n") > _MOST_LINES:
        raise invalid(
            f"has more than {_MOST_LINES:,} lines", Source(source.file), "split it into several pages"
        )
    first = source.line or 1
    return [(line, Source(source.file, first + offset)) for offset, line in enumerate(text.split("\n"))]


def place_of(record: Record, key: str) -> Source:
    return Source(record.source.file, getattr(record.data, "lines", {}).get(key, record.source.line))


def text_of(record: Record, key: str) -> Text:
    """A value with its line breaks. One that has any starts below its key."""
    value, place = record.data.get(key), place_of(record, key)
    if not isinstance(value, str):
        return []
    return text_at(value, Source(place.file, (place.line or 1) + ("\n" in value)))
