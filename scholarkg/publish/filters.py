"""`--person`, `--since` and `--until`: whom a name means, and which works fall in a period."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, failure
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import text, texts
from scholarkg.language.names import compatible, name_key
from scholarkg.language.text import fold, words
from scholarkg.rdf.graph import Node

_DATE = re.compile(r"\d{4}(?:-\d\d){0,2}", re.ASCII)
_MOST_LISTED = 20
_MISSPELLING = 80  # the least likeness, of 100, at which someone outside the group is suggested


class Filters(Struct, frozen=True):
    """A date is a year, a month or a day. Both ends belong to the period."""

    person: str | None = None
    since: str | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        for given in (self.since, self.until):
            if given is not None and date_in(given) != given:
                raise failure(f'"{given}" is not a date', hint="write it as 2024, 2024-06 or 2024-06-30")
        if self.since and self.until and self.since[: len(self.until)] > self.until:
            raise failure(f"--since {self.since} is after --until {self.until}", hint="swap them")

    def __bool__(self) -> bool:
        return self.person is not None or self.has_period

    @property
    def has_period(self) -> bool:
        return bool(self.since or self.until)

    @property
    def period(self) -> str:
        return " ".join(f"{end} {day}" for end, day in (("since", self.since), ("until", self.until)) if day)

    def covers(self, when: str | None) -> bool:
        """A year or month is in the period if any of its days is. What has no date is in none."""
        if not when:
            return not self.has_period
        since, until = self.since or "", self.until or ""
        return when >= since[: len(when)] and when[: len(until)] <= until


class Candidate(NamedTuple):
    iri: str
    names: Sequence[str]  # the usual one first
    is_member: bool


def date_in(stated: str) -> str | None:
    """The year, month or day that the text starts with. A graph from elsewhere may add a time."""
    found = _DATE.match(stated)
    try:
        return found[0] if found and date.fromisoformat(f"{found[0]}-01-01"[:10]) else None
    except ValueError:
        return None


def date_of(work: Node) -> str | None:
    return date_in(text(work, "datePublished"))


def choose(wanted: str, people: Sequence[Candidate]) -> Candidate:
    """By IRI, else by a whole name, else by initials or a part of a name."""
    key, parts = name_key(wanted), set(words(wanted))
    found = (
        [one for one in people if one.iri == wanted]
        or [one for one in people if key in map(name_key, one.names)]
        or [
            one
            for one in people
            if parts and any(compatible(wanted, name) or parts <= set(words(name)) for name in one.names)
        ]
    )
    if len(found) == 1:
        return found[0]
    if found:
        found.sort(key=lambda one: (not one.is_member, one.names[0], one.iri))
        choices = listed([f"{one.names[0]} ({one.iri})" for one in found])
        raise failure(f'"{wanted}" fits {len(found)} people', hint=f"give the name or IRI of one:{choices}")
    nearest = _nearest(wanted, people)
    hint = f"choose one of:{listed(nearest)}" if nearest else "the graph names no people"
    raise failure(f'"{wanted}" fits nobody in the graph', hint=hint)


def chosen_person(index: Index, filters: Filters) -> Node | None:
    if filters.person is None:
        return None
    members = {*index.members, *index.alumni}
    people = [
        Candidate(node.iri, [index.name(node), *texts(node, "alternateName")], node in members)
        for node in index.of_kind("person")
    ]
    return index.graph.nodes[choose(filters.person, people).iri]


def chosen_works(index: Index, person: Node | None, filters: Filters) -> tuple[list[Node], list[Diagnostic]]:
    """With a note on what the period could not judge, or on why there are none."""
    works = index.publications(person)
    chosen = [work for work in works if filters.covers(date_of(work))]
    whose = f" by {index.name(person)}" if person else ""
    notes = []
    if not works:
        hint = "add the page or bibliography that lists them as a further INPUT"
        notes.append(Diagnostic("note", f"the input has no works{whose}", hint=hint))
    elif not chosen:
        dates = sorted(filter(None, map(date_of, works)))
        hint = f"their dates run from {dates[0]} to {dates[-1]}" if dates else "none has a date"
        notes.append(Diagnostic("note", f"there are no works{whose} {filters.period}", hint=hint))
    if filters.has_period and (undated := [index.name(work) for work in works if not date_of(work)]):
        notes.append(Diagnostic("note", f"works with no date were left out:{listed(sorted(undated))}"))
    return chosen, notes


def _nearest(wanted: str, people: Sequence[Candidate]) -> list[str]:
    from rapidfuzz.fuzz import ratio

    has_members = any(one.is_member for one in people)
    scored = [(ratio(fold(wanted), fold(one.names[0])), one) for one in people]
    near = [
        (-likeness, one.names[0])
        for likeness, one in scored
        if one.is_member or likeness >= _MISSPELLING or not has_members
    ]
    return list(dict.fromkeys(name for _, name in sorted(near)))


def listed(lines: list[str]) -> str:
    """The first few, for a message."""
    rest = len(lines) - _MOST_LISTED
    return "".join(f"\n    {line}" for line in [*lines[:_MOST_LISTED], *[f"and {rest} more"] * (rest > 0)])
