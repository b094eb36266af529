"""The entries of a site's data and front matter, wherever they are stored."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from scholarkg.base.structured import Map
from scholarkg.language.text import key
from scholarkg.read.importers.records import Record, members
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.vocabulary import table

_GROUP_NAMES = ("title", "name", "role", "group", "category", "section", "heading", "label")


class Listed(NamedTuple):
    entry: Record
    stored: tuple[str, ...]  # the names of its folders, file, keys and groups
    under: tuple[str, ...] = ()  # those of the page and headings that it is printed under, outermost first
    printed: frozenset[str] | None = None  # which of its values, where templates can be run
    line: int | None = None  # of the page's text, where it is named
    lines: frozenset[int] = frozenset()  # where any of it is printed


def entries_of(data: Record, path: str) -> Iterator[Listed]:
    """A page is named for its own entry, and a data file for all that it holds."""
    *folders, _ = PurePosixPath(path).parts
    own = (
        folders[: -1 if shared.is_index(path) else None]
        if shared.is_page(path)
        else [*folders, shared.stem(path)]
    )
    return _entries(data, tuple(name for name in own if name != "_posts"))


def _entries(data: Record, stored: tuple[str, ...]) -> Iterator[Listed]:
    file = data.source.file
    if isinstance(data.value, list):
        yield from (one for item in members(data.value, file) for one in _entries(item, stored))
        return
    is_entry = any(isinstance(value, str) for value in data.data.values())
    if is_entry:
        yield Listed(_flattened(data), stored)
        stored += tuple(filter(None, [data.text(*_GROUP_NAMES)]))
    for name, value in data.data.items():
        if isinstance(value, list) or (isinstance(value, dict) and not is_entry):
            yield from _entries(Record(value, file), (*stored, name))


def _flattened(entry: Record) -> Record:
    """`link: {url: ...}` is there as `url` and as `link url` too."""
    fields = Map(entry.source.line or 1)
    fields.update(entry.data)
    fields.lines = dict(getattr(entry.data, "lines", {}))
    for outer, inner in entry.data.items():
        for name, value in inner.items() if isinstance(inner, dict) else ():
            fields[f"{outer} {name}"] = value
            fields.setdefault(name, value)
    return Record(fields, entry.source.file)


def texts_of(entry: Record, kind: str) -> list[str]:
    """The values under any of that kind's keys, in their order. `info2` counts as `info`."""
    keys = [(key(name).rstrip("0123456789"), name) for name in entry.data]
    wanted = table("fields")["listing"][kind].split()
    return [text for one in wanted for plain, name in keys if plain == one for text in entry.texts(name)]
