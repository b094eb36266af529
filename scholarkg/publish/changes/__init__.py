"""What differs between two graphs, in entries and fields. IRIs and the order of triples do not count."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from scholarkg.publish.changes.entries import BOOKKEEPING, BY_TITLE, PERSONAL, PLACES, Entry, Said, entries_of
from scholarkg.publish.changes.matching import Matching
from scholarkg.rdf.graph import Graph

_ACTIONS = ("added", "removed", "changed")
# Nobody's own: they come and go with the entries that name them.
_MENTIONED = ("person", "organisation", "venue", "topic")


class Field(Struct):
    field: str
    old: list[str]
    new: list[str]


class Change(Struct):
    """One for each entry, however many `people` share it. It has none if the entry is nobody's own."""

    action: Literal["added", "removed", "changed"]
    kind: str
    name: str
    people: list[str]
    fields: list[Field]


def compare(old: Graph, new: Graph) -> list[Change]:
    return sorted(
        _Comparison(entries_of(old), entries_of(new)).changes(),
        key=lambda one: (one.kind != "person", _ACTIONS.index(one.action), one.kind, one.name, str(one)),
    )


class _Comparison:
    def __init__(self, old: list[Entry], new: list[Entry]) -> None:
        self._old, self._new = old, new
        self._matching = Matching(old, new)
        self._new_of = {before: after for after, before in self._matching.old_of.items()}
        everyone = {self._new_of.get(holder, holder) for entry in (*old, *new) for holder in entry.holders}
        self._bearers = Counter(holder.name for holder in everyone)
        keep_books = all(any(BOOKKEEPING & entry.fields.keys() for entry in side) for side in (old, new))
        self._ignored = frozenset() if keep_books else BOOKKEEPING

    def changes(self) -> Iterator[Change]:
        for entry in self._old:
            if entry not in self._new_of and _is_told_alone(entry):
                yield self._whole("removed", entry, entry.holders)
        for entry in self._new:
            if before := self._matching.old_of.get(entry):
                yield from self._between(before, entry)
            elif _is_told_alone(entry):
                yield self._whole("added", entry, entry.holders)

    def _between(self, old: Entry, new: Entry) -> Iterator[Change]:
        before = [self._new_of.get(holder, holder) for holder in old.holders]
        fields = list(self._fields(old, new))
        gained = [holder for holder in new.holders if holder not in before]
        lost = [holder for holder in before if holder not in new.holders]
        if new.kind in _MENTIONED:
            gained = lost = []
        elif gained or lost:
            fields = [one for one in fields if one.field != "listed by"]
        if fields:
            yield Change("changed", _kind(new), _title(new), self._names([*before, *new.holders]), fields)
            return
        if gained:
            yield self._whole("added", new, gained)
        if lost:
            yield self._whole("removed", old, lost)

    def _fields(self, old: Entry, new: Entry) -> Iterator[Field]:
        for field in sorted((old.fields.keys() | new.fields.keys()) - self._ignored, key=_field_order):
            before, after = old.fields.get(field, []), new.fields.get(field, [])
            # What was renamed is told once, by itself. Here it goes by its new name.
            renamed = [self._new_of.get(one, one) if isinstance(one, Entry) else one for one in before]
            if field in BY_TITLE:
                renamed, after = (list(filter(self._keeps_its_name, side)) for side in (renamed, after))
            was, now = _words(field, renamed), _words(field, after)
            if was != now:
                yield Field(_called(field, new), was, now)

    def _keeps_its_name(self, value: Said) -> bool:
        if isinstance(value, str):
            return True
        before = self._matching.old_of.get(value)
        return before is not None and before.name == value.name

    def _whole(self, action: Literal["added", "removed"], entry: Entry, holders: list[Entry]) -> Change:
        fields = []
        for field in sorted(entry.fields, key=_field_order):
            words = _words(field, entry.fields[field])
            old, new = ([], words) if action == "added" else (words, [])
            fields.append(Field(_called(field, entry), old, new))
        return Change(action, _kind(entry), _title(entry), self._names(holders), fields)

    def _names(self, holders: list[Entry]) -> list[str]:
        people = {self._new_of.get(holder, holder) for holder in holders}
        return sorted(
            one.name + (f" <{one.node.iri}>" if self._bearers[one.name] > 1 else "") for one in people
        )


def _is_told_alone(entry: Entry) -> bool:
    return bool(entry.kind not in _MENTIONED or entry.holders or not entry.referrers)


def _words(field: str, values: list[Said]) -> list[str]:
    words = list(map(_in_full, values))
    return words if field == "authors" else sorted(words)


def _in_full(value: Said) -> str:
    return (
        ", ".join(map(str, [value, *value.fields.get("part of", ())])) if isinstance(value, Entry) else value
    )


def _title(entry: Entry) -> str:
    """A role is known by where it was held."""
    if entry.kind not in PERSONAL:
        return entry.name
    places = (one for field in PLACES for one in sorted(entry.fields.get(field, ()), key=str))
    return ", ".join(dict.fromkeys([entry.name, *map(str, places)]))


def _kind(entry: Entry) -> str:
    """What is neither schema.org nor FOAF goes by its own class."""
    return min(map(str, entry.fields.get("type", ["thing"]))) if entry.kind == "thing" else entry.kind


def _called(field: str, entry: Entry) -> str:
    return (
        {"work": "title", "talk": "title", "news": "text"}.get(entry.kind, field)
        if field == "name"
        else field
    )


def _field_order(field: str) -> tuple[bool, str]:
    return field not in ("name", "title"), field
