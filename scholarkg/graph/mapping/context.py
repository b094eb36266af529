"""What every part of the mapping works with: where new nodes go, and whose they are."""

from collections.abc import Hashable, Iterable

from msgspec import Struct

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping.iris import Minter, content_key, slug
from scholarkg.identity.model import Identities
from scholarkg.language.periods import PRESENT
from scholarkg.profile.model import Talk
from scholarkg.rdf.graph import Node


class Scope(Struct, frozen=True):
    """Where nodes are named. One person's jobs and talks have their own scope; shared things have another."""

    minter: Minter
    namespace: str
    label: str | None = None  # the person's name, unless the namespace is theirs alone
    key: str | None = None

    def node(
        self,
        kind: str,
        names: tuple[str | None, ...],
        key: Hashable,
        types: tuple[str, ...],
        at: Source | None,
    ) -> tuple[Node, bool]:
        """The node `<namespace><kind>-<label>-<names>`, and whether it is new."""
        return self.minter.node(
            self.iri(kind, names), key if self.key is None else (self.key, key), types, at
        )

    def iri(self, kind: str, names: tuple[str | None, ...]) -> str:
        slugs = [slug(name) for name in (self.label, *names) if name]
        return self.namespace + "-".join([kind, *filter(None, slugs)])

    def alias(self, node: Node, kind: str, spellings: Iterable[tuple[str, ...]], since: str = "") -> None:
        """Keeps the node reachable when a new entry changes its chosen spelling, or brings a namesake."""
        self.minter.alias(node, [node.iri, *(self.iri(kind, names) for names in spellings)], since)


class Subject(Struct, frozen=True):
    """A person whose life is being described: an owner, or a student of one."""

    node: Node
    scope: Scope


class Context:
    def __init__(self, identities: Identities, namespace: str) -> None:
        self.identities = identities
        self.minter = Minter()
        self.shared = Scope(self.minter, namespace)
        self.described: dict[object, Node] = {}  # by identity
        self.volume_details: dict[Node, object] = {}  # the editors and ISBN that each was first given
        self.first_named: dict[object, tuple[str, Scope]] = {}  # each person's date, and where they stand
        self.talks_at: dict[Node, list[Talk]] = {}  # by event

    def named(self, kind: str, name: str, schema_type: str, at: Source | None) -> Node:
        """A shared thing of which only the name is known, such as a topic."""
        node, is_new = self.shared.node(kind, (name,), content_key(name), (schema_type,), at)
        if is_new:
            node.add("name", name)
        return node

    def identify(self, node: Node, scheme: str, value: str, at: Source | None = None) -> None:
        at = at or node.source
        identifier, is_new = self.shared.node(scheme.lower(), (value,), value.lower(), ("PropertyValue",), at)
        if is_new:
            identifier.add("propertyID", scheme)
            identifier.add("value", value)
        node.add("identifier", identifier, at)


def year(date: str | None) -> str | None:
    return date[:4] if date and date != PRESENT else None


def add_period(role: Node, start: str | None, end: str | None) -> None:
    role.add("startDate", start)
    if end != PRESENT:
        role.add("endDate", end)
