"""Takes sample entries and values out of parsed data."""

from collections.abc import Iterator

from scholarkg.base.structured import Map, Seq, Value
from scholarkg.language.names import compatible
from scholarkg.language.text import key
from scholarkg.read.sites.samples.fingerprints import (
    Samples,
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


def without_samples(value: Value, file: str, samples: Samples, is_entry: bool = False) -> Value:
    """None for a sample entry, and for the CV of a sample person."""
    pruner = _Pruner(samples)
    pruned = None if is_entry and pruner.is_sample(value) else pruner.prune(value)
    samples.count(file, pruner.entries + pruner.values)
    if pruner.entries >= max(2, 3 * pruner.kept):
        names = filter(is_sample_person, _names(value, 3))
        if any(not (samples.owner and compatible(name, samples.owner)) for name in names):
            return None
    return pruned


class _Pruner:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self.entries = self.values = 0  # dropped
        self.kept = 0  # jobs, degrees and awards

    def is_sample(self, entry: Value) -> bool:
        if not isinstance(entry, Map):
            return False
        fields = {key(name): value for name, value in entry.items()}
        known_by = (v for k, v in fields.items() if k in _IDENTITY or any(w in k for w in _WHEN_AND_WHERE))
        identity = " | ".join(text for value in known_by for text in _texts(value))
        if is_sample_title(_title(entry)) or self._samples.entry(identity):
            self.entries += 1
            return True
        self.kept += not _BODIES.isdisjoint(fields)
        return False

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
