"""Whom a name means, and which works fall in a period."""

from collections.abc import Sequence
from typing import NamedTuple

from scholarkg.base.diagnostics import Diagnostic, failure
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import text, texts
from scholarkg.language.names import compatible, name_key
from scholarkg.language.text import fold, typed_words, words
from scholarkg.publish.filters import Filters, date_in
from scholarkg.rdf.graph import Node

_MOST_LISTED = 20
_MISSPELLING = 80  # the least likeness, of 100, at which someone outside the group is suggested


class Candidate(NamedTuple):
    iri: str
    names: Sequence[str]  # the usual one first
    is_member: bool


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
        or [one for one in people if parts and any(_may_be_typed(name, wanted) for name in one.names)]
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


def _may_be_typed(name: str, wanted: str) -> bool:
    known = set[str]().union(*typed_words(name))
    return any(parts <= known for parts in typed_words(wanted))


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
