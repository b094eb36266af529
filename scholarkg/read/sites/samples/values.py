"""Takes sample entries and values out of parsed data."""

import re
from collections.abc import Iterator
from copy import copy

from scholarkg.base.structured import Map, Seq, Value
from scholarkg.language.names import compatible
from scholarkg.language.periods import YEAR
from scholarkg.language.text import key
from scholarkg.read.sites.samples import digests
from scholarkg.read.sites.samples.fingerprints import (
    Samples,
    has_sample_date,
    is_sample_person,
    is_sample_title,
    sample_members,
)

_TITLES = ("title", "name", "label", "course", "display", "value")
_BODIES = frozenset({"institution", "company", "companyname", "org", "organization", "awarder", "position"})
# What an entry is known by. Its other fields are often left as they were when a sample is overwritten.
_IDENTITY = _BODIES | {*_TITLES, "degree", "area", "studytype", "role", "instructor", "items", "keywords"}
_WHEN_AND_WHERE = ("date", "year", "start", "end", "externallink")
_PROSE = frozenset({"text", "bio"})  # read as a page is, and judged then
# Fields of the owner whose samples are in ordinary words.
_PRESENT_JOB = ("role", "organization", "organizations", "affiliations")
_LISTS = ("interests", "skills", "languages", "hobbies")
_DATE = re.compile(YEAR)
_TELLING = 6  # values; so many are not the same by chance


def without_samples(value: Value, file: str, samples: Samples, is_entry: bool = False) -> Value:
    """None for a sample entry, and for the CV of a sample person."""
    pruner = _Pruner(samples)
    pruned = None if is_entry and pruner.is_sample(value) else pruner.prune(value)
    if (written := _owner_fields(value)) and (own := _owner_fields(pruned)):
        pruner.drop_unchanged_fields(written, own)
    samples.count(file, pruner.entries + pruner.values)
    if pruner.entries >= max(2, 3 * pruner.kept):
        names = filter(is_sample_person, _names(value, 3))
        if any(not (samples.owner and compatible(name, samples.owner)) for name in names):
            return None
    return pruned


def sample_digests(value: Value) -> Iterator[str]:
    """Those by which `without_samples` will know a template's own file."""
    if fields := _owner_fields(value):
        for name in (*_PRESENT_JOB, *_LISTS):
            yield from (one for one, _ in _field_parts(name, fields.get(name)))
    for inner in _inner_values(value):
        if isinstance(inner, Map):
            yield from _entry_digests(inner)
        elif isinstance(inner, str):
            yield from (one for line in inner.split("\n") if " " in line for one in digests.of_text(line))


def _owner_fields(value: Value) -> Map | None:
    """Before Academic had author pages, they were among its settings."""
    if not isinstance(value, Map):
        return None
    return params if isinstance(params := value.get("params"), Map) and "role" in params else value


def _inner_values(value: Value) -> Iterator[Value]:
    yield value
    for inner in value.values() if isinstance(value, Map) else value if isinstance(value, Seq) else ():
        yield from _inner_values(inner)


def _identity(entry: Map) -> tuple[list[str], list[str]]:
    """What it is, and when and where."""
    fields = [(key(name), text) for name, value in entry.items() for text in _texts(value)]
    return (
        [text for name, text in fields if name in _IDENTITY],
        [text for name, text in fields if any(word in name for word in _WHEN_AND_WHERE)],
    )


def _entry_digests(entry: Map) -> list[str]:
    """Without its dates, or by a title alone, it would condemn real jobs, degrees and courses."""
    what, when = ([text for text in texts if text] for texts in _identity(entry))
    if not what or not any(_DATE.match(text) for text in when):
        return []
    return [digests.digest(" ".join(sorted(what + when))) if len(what) > 1 else digests.of_value(entry)]


def _field_parts(name: str, value: Value) -> Iterator[tuple[str, list[Value]]]:
    """The whole of one of the owner's fields, and each part of a list that could be left from a sample."""
    if any(digests.leaves(value)):
        yield digests.digest(name + digests.of_value(value)), [value]
    if name in _LISTS:
        for items in (inner for inner in _inner_values(value) if isinstance(inner, Seq)):
            yield from ((one, items[run.start : run.stop]) for run, one in digests.of_runs(items))


class _Pruner:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self.entries = self.values = 0  # dropped
        self.kept = 0  # jobs, degrees and awards

    def is_sample(self, entry: Value) -> bool:
        if not isinstance(entry, Map):
            return False
        identity = " | ".join(text for texts in _identity(entry) for text in texts)
        is_copied = not self._samples.digests.isdisjoint(_entry_digests(entry))
        if is_copied or is_sample_title(_title(entry)) or self._samples.entry(identity):
            self.entries += 1
            return True
        self.kept += not _BODIES.isdisjoint(map(key, entry))
        return False

    def drop_unchanged_fields(self, written: Map, pruned: Map) -> None:
        """Anyone may have a sample's employer or interests, so one such field alone proves little."""
        unchanged = {
            name: [
                part for one, part in _field_parts(name, written.get(name)) if one in self._samples.digests
            ]
            for name in (*_PRESENT_JOB, *_LISTS)
        }
        is_untouched = self.entries or sum(map(bool, unchanged.values())) > 1
        for name, parts in unchanged.items():
            telling = (p for p in parts if sum(1 for item in p for _ in digests.leaves(item)) >= _TELLING)
            if gone := [item for part in (parts if is_untouched else telling) for item in part]:
                self.values += 1
                pruned[name] = self.prune(_without(written[name], gone))

    def prune(self, value: Value) -> Value:
        if isinstance(value, Map):
            return self._map(value)
        if isinstance(value, Seq):
            return self._list(value)
        return value and self._text(value)

    def _map(self, mapping: Map) -> Map:
        pruned = Map(mapping.line)
        pruned.lines = mapping.lines
        for name, value in mapping.items():
            pruned[name] = value if name in _PROSE and isinstance(value, str) else self.prune(value)
        if isinstance(date := mapping.get("date"), str):
            traces = (text for name in ("permalink", "location") for text in _texts(mapping.get(name)))
            if has_sample_date(date, " ".join(traces)):
                pruned["date"] = None
                self.values += 1
        return pruned

    def _list(self, items: Seq) -> Seq:
        pruned, members = Seq(items.line), sample_members([_title(item) for item in items])
        for item, line in zip(items, items.lines, strict=True):
            if _title(item) in members:
                self.values += 1
            elif not self.is_sample(item) and (kept := self.prune(item)) and not _is_emptied(item, kept):
                pruned.append(kept)
                pruned.lines.append(line)
        return pruned

    def _text(self, text: str) -> str | None:
        lines = text.split("\n")
        members = sample_members(lines) if len(lines) > 2 else set()
        kept = ["" if line in members or self._samples.taints(line) else line for line in lines]
        if kept == lines:
            return text
        self.values += 1
        return "\n".join(kept) if any(kept) else None


def _without(value: Value, gone: list[Value]) -> Value:
    if any(value is one for one in gone):
        return None
    if isinstance(value, Map):
        value = copy(value)
        value.update({name: _without(inner, gone) for name, inner in value.items()})
    elif isinstance(value, Seq):
        value = copy(value)
        value[:] = [_without(item, gone) for item in value]
    return value


def _is_emptied(item: Value, kept: Value) -> bool:
    """A group, such as of skills, all of whose items were samples."""
    if not isinstance(item, Map) or not isinstance(kept, Map):
        return False
    return any(item.get(name) and not kept[name] for name in ("items", "keywords", "contents"))


def _title(item: Value) -> str:
    values = (item.get(name) for name in _TITLES) if isinstance(item, Map) else [item]
    return next((value for value in values if value and isinstance(value, str)), "")


def _texts(value: Value) -> list[str]:
    return [item for item in (value if isinstance(value, Seq) else [value]) if isinstance(item, str)]


def _names(value: Value, depth: int) -> Iterator[str]:
    if isinstance(value, Map):
        yield from (text for name in _TITLES if isinstance(text := value.get(name), str))
    if depth and isinstance(value, Map | Seq):
        for inner in value.values() if isinstance(value, Map) else value:
            yield from _names(inner, depth - 1)
