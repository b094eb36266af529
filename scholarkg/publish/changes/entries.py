"""A graph as the entries that a reader would name: people, works, jobs and so on, each with its fields."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias
from urllib.parse import unquote

from pyoxigraph import Literal

from scholarkg.base.tables import read_table
from scholarkg.graph.view.citations import authors_of
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import (
    as_text,
    in_words,
    is_group,
    is_role,
    kind_of,
    linked,
    local_name,
    text,
    texts,
)
from scholarkg.rdf.graph import Graph, Link, Node, Value
from scholarkg.rdf.terms import SAME_AS

_WORDS = read_table("publish/changes/fields.toml")
_NAMES: dict[str, str] = _WORDS["names"]
_UNTOLD = frozenset(_WORDS["untold"])
_REPEATING: dict[str, list[str]] = _WORDS["repeating"]
BY_TITLE = frozenset(_WORDS["by_title"])
BOOKKEEPING = frozenset(_WORDS["bookkeeping"])

# Each belongs to one person's life, so it is looked for only among that person's.
PERSONAL = frozenset(
    {"position", "education", "membership", "award", "teaching", "service", "grant", "talk", "news"}
)
PLACES = ("course", "venue", "organisation")  # the fields that say where a role was held
_AGENTS = ("person", "organisation")
_PARTS = frozenset(
    {"PublicationVolume", "PublicationIssue", "PropertyValue", "MonetaryAmount", "MediaObject", "Place"}
    | {"EducationalOccupationalCredential", "PresentationDigitalDocument", "DefinedTermSet", "Course"}
    | {"ProfilePage"}
)
_NAMING = tuple(term for term, name in _NAMES.items() if name == "name")
# What an agent states again, beside the role or the stronger link that says it all.
_RESTATING = frozenset(
    {"worksFor", "alumniOf", "affiliation", "memberOf", "award", "jobTitle", "hasCredential"}
    | {"knows", "foaf:knows", "foaf:topic_interest"}
)
_MEMBERSHIP = {"member": "member of", "foaf:member": "member of", "alumni": "former member of"}
# A part of these points at them: a page, a course, a venue's edition, and the dates of a grant.
_LED_TO_BY = {
    **dict.fromkeys(_AGENTS, "mainEntity"),
    **dict.fromkeys(("teaching", "service"), "contributor"),
    "grant": "funding",
}
# The mapping makes up the names of these parts from other facts.
_NAMELESS = frozenset({"PublicationVolume", "SoftwareSourceCode", "PresentationDigitalDocument"})
_DEEPEST_PART = 4


class Entry:
    """`holders` are the people, or else the lab, under whom it is told."""

    __slots__ = ("fields", "held", "holders", "kind", "name", "node", "referrers")

    def __init__(self, node: Node, kind: str) -> None:
        self.node, self.kind, self.name = node, kind, ""
        self.fields: dict[str, list[Said]] = {}
        self.holders: list[Entry] = []
        self.held: list[Entry] = []
        self.referrers: list[Entry] = []

    def __str__(self) -> str:
        return self.name

    def add(self, field: str, value: Said) -> None:
        values = self.fields.setdefault(field, [])
        if value not in values:
            values.append(value)
            if isinstance(value, Entry):
                value.referrers.append(self)


Said: TypeAlias = Entry | str


def entries_of(graph: Graph) -> list[Entry]:
    return _Reader(graph).read()


class _Reader:
    """A node is an entry or a part. A part's facts become fields of each entry that leads to it."""

    def __init__(self, graph: Graph) -> None:
        self._index = Index(graph)
        self._members = {*self._index.members, *self._index.alumni}
        kinds = ((node, self._kind(node)) for node in graph.in_order())
        self._entries = {node: Entry(node, kind) for node, kind in kinds if kind}
        self._folded: set[Node] = set()

    def read(self) -> list[Entry]:
        for node, entry in self._entries.items():
            holders = self._index.by_name(self._holders(node, entry.kind))
            entry.holders = [self._entries[holder] for holder in holders if holder in self._entries]
            for holder in entry.holders:
                holder.held.append(entry)
        for entry in self._entries.values():
            self._fill(entry)
        for node in self._index.graph.in_order():  # so that no change is missed in a graph from elsewhere
            if node not in self._entries and node not in self._folded:
                self._entries[node] = Entry(node, "thing")
                self._fill(self._entries[node])
        for entry in self._entries.values():
            entry.name = _name(entry)
        return list(self._entries.values())

    def _kind(self, node: Node) -> str | None:
        index, kind = self._index, kind_of(node)
        if kind == "work" and not index.is_listed(node):
            return "venue" if index.pointing(node, "isPartOf") else None
        if kind == "event":
            return "talk" if index.pointing(node, "performerIn") else None
        if kind:
            return kind
        if is_role(node):
            return self._role_kind(node)
        if "BlogPosting" in node.types:
            return "news"
        return "thing" if _PARTS.isdisjoint(node.types) and texts(node, *_NAMING) else None

    def _role_kind(self, role: Node) -> str | None:
        if "EmployeeRole" in role.types:
            return "position"
        for term, source in self._index.incoming(role):
            if term == "contributor":
                return "teaching" if "Course" in source.types else "service"
            if term == "award":
                return "award"
            if term in ("alumniOf", "affiliation", "skg:study", "memberOf"):
                places = linked(role, term)
                if any(map(is_group, places)) and not linked(role, "skg:degree"):
                    return "membership"
                return "service" if term == "memberOf" else "education"
        return None

    def _holders(self, node: Node, kind: str) -> list[Node]:
        index = self._index
        if kind == "person":
            has_story = linked(node, "skg:advisor") or any(map(is_role, _neighbours(node)))
            return [node] if node in self._members or has_story else []
        if kind == "work":
            byline = [agent for agent in linked(node, "author", "editor") if agent in self._members]
            makers = index.pointing(node, "foaf:made")
            people = [agent for agent in (*makers, *byline) if kind_of(agent) == "person"]
            return people or makers or linked(node, "sourceOrganization")
        if kind == "news":
            return [who for page in index.pointing(node, "hasPart") for who in linked(page, "mainEntity")]
        if kind in ("organisation", "venue", "topic"):
            return [node] if is_group(node) else []
        around = [source for _, source in index.incoming(node)]
        around += linked(node, "fundedItem", "member", "contributor")
        if kind == "thing":
            around += [far for part in around if part not in self._entries for far in _neighbours(part)]
        people = [agent for agent in around if kind_of(agent) == "person"]
        return people or [agent for agent in around if is_group(agent)]

    def _fill(self, entry: Entry) -> None:
        node, index = entry.node, self._index
        if entry.kind == "work":
            self._add_byline(entry)
        if entry.kind in ("work", "venue", "thing"):
            for name in node.types:
                entry.add("type", in_words(name).lower())
        if entry.kind in ("position", "education", "membership"):
            is_past = index.pointing(node, "alumniOf") or any(
                index.pointing(degree, "hasCredential") for degree in linked(node, "skg:degree")
            )
            entry.add("status", "past" if is_past else "current")
        self._fold(entry, node, "", (node,))
        for term, source in index.incoming(node):
            if entry.kind in _AGENTS and term in _MEMBERSHIP and kind_of(source) == "organisation":
                if not any(source in _neighbours(role) for role in filter(is_role, _neighbours(node))):
                    entry.add(_MEMBERSHIP[term], self._entries[source])
            elif _LED_TO_BY.get(entry.kind) == term and source not in self._entries:
                self._fold(entry, source, f"^{term}", (node, source))
            elif entry.kind == "service" and term == "contributor":
                entry.add("venue", self._entries[source])
        if node in index.page_of:
            entry.add("own profile", "yes")
        for field in _REPEATING.keys() & entry.fields.keys():
            own = [str(value) for other in _REPEATING[field] for value in entry.fields.get(other, ())]
            if all(any(one.startswith(str(value)) for one in own) for value in entry.fields[field]):
                del entry.fields[field]

    def _add_byline(self, entry: Entry) -> None:
        work = entry.node
        slots = list(filter(is_role, linked(work, "creator")))
        # Without positions, the order is only that of the file or the store.
        for author in authors_of(work) if slots else self._index.by_name(authors_of(work)):
            entry.add("authors", self._entries.get(author) or local_name(author.iri))
        for slot in slots:
            self._folded.add(slot)
            for mark in texts(slot, "roleName"):
                for author in linked(slot, "creator"):
                    entry.add(mark, self._entries.get(author) or local_name(author.iri))
        for maker in self._index.pointing(work, "foaf:made"):
            entry.add("listed by", self._entries.get(maker) or local_name(maker.iri))

    def _fold(self, entry: Entry, node: Node, link: str, path: tuple[Node, ...]) -> None:
        self._folded.add(node)
        for term, value in self._told(entry, node, link):
            field = _field(link, term, entry.kind)
            if not isinstance(value, Node) or "ProfilePage" in value.types:
                entry.add(field, _plain(term, value))
            elif other := self._entries.get(value):
                if other is not entry and other.kind not in PERSONAL and not _holds(entry, other):
                    entry.add(field, other)
            elif "PropertyValue" in value.types:
                self._folded.add(value)
                entry.add(text(value, "propertyID") or field, text(value, "value"))
            elif value not in path and len(path) <= _DEEPEST_PART and not self._is_anothers(entry, value):
                self._fold(entry, value, term, (*path, value))

    def _told(self, entry: Entry, node: Node, link: str) -> Iterator[tuple[str, Value]]:
        restated = self._restated(node) if entry.kind in _AGENTS and not link else set()
        identifiers = [text(one, "value").lower() for one in linked(node, "identifier")]
        is_named = not link or _NAMELESS.isdisjoint(node.types)
        for term, value, _ in node.facts():
            said = as_text(value)
            if not (
                term in _UNTOLD
                or f"{link}/{term}" in _UNTOLD
                or (term == "name" and not is_named)
                or (term in _RESTATING and said in restated)
                or (term in _MEMBERSHIP and entry.kind == "organisation" and isinstance(value, Node))
                or (term == "creator" and isinstance(value, Node) and is_role(value))
                or (term == "contributor" and is_role(node))
                or (term == "description" and said == text(node, "abstract"))
                or (term == "sameAs" and unquote(said).lower().endswith(tuple(filter(None, identifiers))))
                or (term == SAME_AS and isinstance(value, Link) and _base(said) == _base(node.iri))
            ):
                yield term, value

    def _restated(self, agent: Node) -> set[str]:
        roles = filter(is_role, _neighbours(agent))
        said = [value for role in roles for _, value, _ in role.facts()]
        said += [*linked(agent, "skg:advisor", "knowsAbout"), *self._index.pointing(agent, "skg:advisor")]
        return set(map(as_text, said))

    def _is_anothers(self, entry: Entry, part: Node) -> bool:
        """A part that ties a person to something of theirs is told with that."""
        others = filter(None, map(self._entries.get, _neighbours(part)))
        return entry.kind == "person" and any(_holds(entry, other) for other in others)


def _holds(holder: Entry, other: Entry) -> bool:
    return other is not holder and holder in other.holders


def _neighbours(node: Node) -> list[Node]:
    return [value for _, value, _ in node.facts() if isinstance(value, Node)]


def _field(link: str, term: str, kind: str) -> str:
    if link and term in _NAMING:
        term = link
    return _NAMES.get(f"{link or kind}/{term}") or _NAMES.get(term) or in_words(term).lower()


def _plain(term: str, value: Value) -> str:
    """The same text, whether the value was mapped just now, saved, or kept by a store."""
    if term in ("skg:moreAuthors", "skg:ongoing"):
        return "yes" if as_text(value).lower() in ("true", "1") else "no"
    if isinstance(value, Literal) and value.language:
        return f"{value.value} ({value.language})"
    return unquote(as_text(value).removeprefix("mailto:")) if term == "foaf:mbox" else as_text(value)


def _base(iri: str) -> str:
    return iri.removesuffix(local_name(iri))


def _name(entry: Entry) -> str:
    """Of the entries that it may go by, only organisations and venues, which have names of their own."""
    for field in ("name", "title", "award", "degree", "level", "course", "organisation", "venue"):
        if values := entry.fields.get(field):
            names = (text(one.node, "name") if isinstance(one, Entry) else one for one in values)
            return min(names)
    return (
        entry.kind if entry.node.iri.startswith("_:") or entry.kind != "thing" else local_name(entry.node.iri)
    )
