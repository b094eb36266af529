"""Folding repeated facts, within one profile and across several that describe one person."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.language.names import compatible
from scholarkg.profile.combining import Combiner
from scholarkg.profile.model import Fact, Profile, Work
from scholarkg.profile.reading import Reading
from scholarkg.profile.repeat_rules import RULES, Rule
from scholarkg.profile.twins import DOUBTFUL, find_twins

# Entries compared for each key. It keeps the work linear when very many share one.
_WINDOW = 40
_EMPTY = Profile()
_FACT_LISTS = [
    field
    for field in Profile.__struct_fields__
    if isinstance(getattr(_EMPTY, field), list) and field != "other_names"
]


class _Entry(NamedTuple):
    rank: int  # precedence: lower wins
    origin: tuple[int, str | None]
    fact: Any


class _Cluster(Struct):
    entries: list[_Entry]
    summary: Any  # all that is known so far

    def admits(self, entry: _Entry, rule: Rule) -> bool:
        neighbour = next((other for other in self.entries[:_WINDOW] if other.origin == entry.origin), None)
        if neighbour and not rule.same(neighbour.fact, entry.fact, False):
            return False
        return rule.same(self.summary, entry.fact, neighbour is None or len(self.entries) > 1)


def fold_repeats(reading: Reading) -> Reading:
    """The reading with each thing that it states more than once stated once."""
    return merge_readings([reading])


def is_repeat(fact: Fact, known: Sequence[Fact], apart: bool = False) -> bool:
    """Whether folding would take the fact for one of the first of the `known`."""
    rule = RULES[type(fact)]
    keys = set(rule.keys(fact))
    return any(keys.intersection(rule.keys(one)) and rule.same(one, fact, apart) for one in known[:_WINDOW])


def merge_readings(readings: Sequence[Reading]) -> Reading:
    """One reading of them all. Earlier ones win, and each value that lost is a warning."""
    diagnostics = [diagnostic for reading in readings for diagnostic in reading.diagnostics]
    lists = {}
    for field in _FACT_LISTS:
        facts = [(i, fact) for i, reading in enumerate(readings) for fact in getattr(reading.profile, field)]
        entries = [
            _Entry(rank, (i, fact.source.file if fact.source else None), fact)
            for rank, (i, fact) in enumerate(facts)
        ]
        groups = _groups(entries)
        lists[field] = [_combined([entry.fact for entry in group], diagnostics) for group in groups]
        if field == "works":
            diagnostics += [note for group in groups for note in _repeated_citations(group)]
            _mark_twins(lists[field], groups)
    bare: dict[str, Any] = {field: [] for field in _FACT_LISTS}
    owner = _combined([replace(reading.profile, **bare) for reading in readings] or [_EMPTY], diagnostics)
    profile = _without_placed_advisors(replace(owner, **lists))
    unread = [line for reading in readings for line in reading.unread]
    return Reading(profile, list(dict.fromkeys(diagnostics)), unread)


def _groups(entries: list[_Entry]) -> list[list[_Entry]]:
    """Dated entries go first, so that a vague mention can see all the things that it may mean."""
    clusters: list[_Cluster] = []
    index: dict[str, list[int]] = defaultdict(list)
    for entry in sorted(entries, key=_is_undated):
        rule = RULES[type(entry.fact)]
        keys = dict.fromkeys(rule.keys(entry.fact))
        nearby = sorted({number for key in keys for number in index[key][-_WINDOW:]})
        fitting = _closest(entry.fact, [n for n in nearby if clusters[n].admits(entry, rule)], clusters)
        if len(fitting) == 1:
            number, cluster = fitting[0], clusters[fitting[0]]
            cluster.entries.append(entry)
            cluster.summary = _combined([cluster.summary, entry.fact], [])
        elif any(_adds_nothing(entry.fact, clusters[n].summary) for n in fitting):
            continue
        else:
            number = len(clusters)
            clusters.append(_Cluster([entry], entry.fact))
        for key in keys:
            if number not in index[key][-_WINDOW:]:
                index[key].append(number)
    groups = [sorted(cluster.entries, key=lambda entry: entry.rank) for cluster in clusters]
    return sorted(groups, key=lambda group: group[0].rank)


def _repeated_citations(group: list[_Entry]) -> Iterator[Diagnostic]:
    """Two sources are expected to overlap, but one bibliography is not."""
    first = group[0]
    for entry in group[1:]:
        if entry.origin == first.origin and entry.fact.citation_key:
            message = f'"{entry.fact.citation_key}" was merged with "{first.fact.citation_key}"'
            yield Diagnostic("note", message, entry.fact.source)


def _mark_twins(works: list[Work], groups: list[list[_Entry]]) -> None:
    """A source that lists both has said that they are two."""
    origins = [{entry.origin for entry in group} for group in groups]
    for pair in find_twins(works) if len(set().union(*origins)) > 1 else ():
        if origins[pair[0]].isdisjoint(origins[pair[1]]):
            for number in pair:
                works[number] = replace(works[number], confidence=min(works[number].confidence, DOUBTFUL))


def _is_undated(entry: _Entry) -> bool:
    return not (getattr(entry.fact, "start", None) or getattr(entry.fact, "date", None))


def _closest(fact: Fact, numbers: list[int], clusters: list[_Cluster]) -> list[int]:
    if len(numbers) < 2:
        return numbers
    scores = {number: len(_stated(fact) & _stated(clusters[number].summary)) for number in numbers}
    return [number for number in numbers if scores[number] == max(scores.values())]


def _stated(fact: Fact) -> set[tuple[str, str]]:
    values = ((field, getattr(fact, field)) for field in fact.__struct_fields__)
    named = ((field, getattr(value, "name", value)) for field, value in values)
    return {(field, value.casefold()) for field, value in named if isinstance(value, str)}


def _adds_nothing(fact: Fact, known: Fact) -> bool:
    return all(getattr(known, field) or not getattr(fact, field) for field in fact.__struct_fields__)


def _combined(facts: list[Any], diagnostics: list[Diagnostic]) -> Any:
    result = facts[0]
    for fact in facts[1:]:
        combiner = Combiner(result, fact)
        result = combiner.combine(result, fact)
        diagnostics.extend(combiner.conflicts)
    return result


def _without_placed_advisors(profile: Profile) -> Profile:
    """`Profile.advisors` is for those whose job or degree is not known."""
    roles = [role.advisors for role in profile.positions] + [role.advisors for role in profile.education]
    placed = [person.name for advisors in roles for person in advisors][:_WINDOW]
    unplaced = [one for one in profile.advisors if not any(compatible(one.name, name) for name in placed)]
    return replace(profile, advisors=unplaced)
