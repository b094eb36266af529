"""Which entry of the new graph is which of the old. An IRI settles little, since it follows the content."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache
from itertools import product

from rapidfuzz.fuzz import partial_ratio, ratio

from scholarkg.graph.view.nodes import local_name, texts
from scholarkg.language.names import compatible
from scholarkg.language.text import key
from scholarkg.publish.changes.entries import BOOKKEEPING, BY_TITLE, PERSONAL, PLACES, Entry, Said
from scholarkg.rdf.terms import SAME_AS

_IDENTIFIERS = ("DOI", "ORCID")
_NO_EVIDENCE = BOOKKEEPING | BY_TITLE | {"name", "type", "status", "ongoing", "listed by", "own profile"}
# Out of 100: names that are one but for a slip, and names that are one if all else agrees.
_ALIKE, _RELATED = 85, 60
_ALIKE_PEOPLE = 90  # eight-character names that differ in one letter have 88
_MOST_PAIRS = 100_000  # what so many entries share says nothing about any two of them


class Matching:
    """`old_of` leads from a new entry to the old one."""

    def __init__(self, old: list[Entry], new: list[Entry]) -> None:
        self.old_of: dict[Entry, Entry] = {}
        self._taken: set[Entry] = set()
        self._traits = cache(_traits)
        for is_personal in (False, True):  # a job is found among its holder's, so people come first
            self._sides = [
                [one for one in side if (one.kind in PERSONAL) == is_personal] for side in (old, new)
            ]
            self._pair(_identifiers)
            self._pair(self._named, self._may_be_same if is_personal else None)
            self._pair(_iris)
            for _ in range(2):  # a renamed work may show who was renamed, and the other way round
                self._pair(self._surroundings, self._is_corrected)

    def as_old(self, value: Said) -> Said:
        return self.old_of.get(value, value) if isinstance(value, Entry) else value

    def _pair(
        self, keys: Callable[[Entry], Iterable[Hashable]], fits: Callable[[Entry, Entry], bool] | None = None
    ) -> None:
        """Of the entries that share a key, the most alike first."""
        buckets: dict[Hashable, tuple[list[Entry], list[Entry]]] = {}
        for side, entries in enumerate(self._sides):
            for entry in filter(self._is_free, entries):
                for one in keys(entry):
                    buckets.setdefault((entry.kind, one), ([], []))[side].append(entry)
        pairs = []
        for olds, news in buckets.values():
            if fits and len(olds) * len(news) > _MOST_PAIRS:
                continue
            fitting = [pair for pair in product(olds, news) if not fits or fits(*pair)]
            pairs += [(self._likeness(*pair) if len(fitting) > 1 or fits else 0, *pair) for pair in fitting]
        for _, old, new in sorted(pairs, key=lambda pair: (-pair[0], pair[1].node.iri, pair[2].node.iri)):
            if self._is_free(old) and self._is_free(new):
                self.old_of[new] = old
                self._taken.add(old)

    def _is_free(self, entry: Entry) -> bool:
        return entry not in self._taken and entry not in self.old_of

    def _named(self, entry: Entry) -> list[Hashable]:
        """Every university has a "Department of Physics", so a unit goes by its parent too."""
        parents = frozenset(key(str(parent)) for parent in entry.fields.get("part of", ()))
        holders = frozenset(map(self.as_old, entry.holders)) if entry.kind in PERSONAL else None
        return [(key(entry.name), parents, holders)]

    def _surroundings(self, entry: Entry) -> Iterable[Hashable]:
        if entry.kind in PERSONAL:
            return map(self.as_old, entry.holders)
        linked = (value for values in entry.fields.values() for value in values if isinstance(value, Entry))
        around: set[Hashable] = {
            _outline(other) if other.kind in PERSONAL else self.as_old(other)  # those are not paired yet
            for other in (*linked, *entry.referrers, *entry.holders)
            if other is not entry
        }
        return around | {None} if not around or entry in entry.holders else around

    def _likeness(self, old: Entry, new: Entry) -> float:
        before, after = self._traits(old), self._traits(new)
        return len(before & after) / len(before | after) + ratio(old.name, new.name) / 100

    def _agreement(self, old: Entry, new: Entry) -> list[bool]:
        """For each field that both have, beside the name: whether it is the same."""
        shared = (old.fields.keys() & new.fields.keys()) - _NO_EVIDENCE
        return [
            set(old.fields[field]) == set(map(self.as_old, new.fields[field]))
            for field in shared
            if old.fields[field] != [old.name]
        ]

    def _may_be_same(self, old: Entry, new: Entry) -> bool:
        """Two internships are two entries, if they share nothing but their title."""
        agreement = self._agreement(old, new)
        return any(agreement) or (len(agreement) < 2 and not _is_elsewhere(old, new))

    def _is_corrected(self, old: Entry, new: Entry) -> bool:
        if any(old.fields.get(field) and new.fields.get(field) for field in _IDENTIFIERS):
            return False  # they would be paired by now, were it the same
        likeness = ratio(old.name.casefold(), new.name.casefold())
        if old.kind == "person":
            return _is_renamed(old, new, likeness)
        if likeness < _RELATED and old.kind not in PERSONAL:
            return False
        agreement = self._agreement(old, new)
        if likeness >= _ALIKE:
            return 2 * sum(agreement) >= len(agreement)
        return len(agreement) > 1 and all(agreement)


def _is_elsewhere(old: Entry, new: Entry) -> bool:
    before, after = (
        " ".join(sorted(str(place) for field in PLACES for place in one.fields.get(field, ())))
        for one in (old, new)
    )
    return bool(before and after) and partial_ratio(before, after) < _ALIKE


def _outline(entry: Entry) -> Hashable:
    return entry.kind, entry.name, *entry.fields.get("start", ())


def _is_renamed(old: Entry, new: Entry, likeness: float) -> bool:
    """Under a like name, half of a life will do. Under another, it takes all of one."""
    before, after = ({_outline(one) for one in person.held if one is not person} for person in (old, new))
    if likeness >= _ALIKE_PEOPLE or compatible(old.name, new.name):
        return 2 * len(before & after) >= min(len(before), len(after))
    return before == after and len(before) > 2


def _identifiers(entry: Entry) -> list[Hashable]:
    return [(field, str(value).lower()) for field in _IDENTIFIERS for value in entry.fields.get(field, ())]


def _iris(entry: Entry) -> list[Hashable]:
    return [iri for iri in (entry.node.iri, *texts(entry.node, SAME_AS)) if not iri.startswith("_:")]


def _traits(entry: Entry) -> set[tuple[str, str]]:
    """What tells namesakes apart."""
    own = {(field, str(value)) for field, values in entry.fields.items() for value in values}
    return own | {("", other.name) for other in entry.referrers} | {("@", local_name(entry.node.iri))}
