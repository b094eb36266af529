"""What every part of the mapping works with: where new nodes go, and whose they are."""

from collections.abc import Hashable

from msgspec import Struct

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping.iris import Minter, content_key, slug
from scholarkg.identity.model import Identities
from scholarkg.language.periods import PRESENT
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
        slugs = [slug(name) for name in (self.label, *names) if name]
        iri = self.namespace + "-".join([kind, *filter(None, slugs)])
        return self.minter.node(iri, key if self.key is None else (self.key, key), types, at)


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
