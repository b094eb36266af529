"""Triples grouped by subject, each with its source. Lean, since a large group has ten million."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct
from pyoxigraph import Literal

from scholarkg.base.diagnostics import Source

# Control codes, and what XML or UTF-8 cannot hold.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Link(Struct, frozen=True, gc=False):
    """An IRI that the graph points at and does not describe."""

    iri: str


class Node:
    """A subject. Only a node read from elsewhere may be blank, and its `iri` then starts with `_:`."""

    __slots__ = ("_facts", "iri", "source", "types")

    def __init__(self, iri: str, types: tuple[str, ...] = (), source: Source | None = None) -> None:
        self.iri = iri
        self.types = types
        self.source = source
        self._facts: list[Any] = []  # property, value, source, property, ...: a third of the size of tuples

    def add(self, term: str, value: Value | None, source: Source | None = None) -> None:
        """State a value, unless it is None or empty. Stating it twice does no harm."""
        if value is None:
            return
        if isinstance(value, str):
            if not value.isprintable():
                value = _UNWRITABLE.sub(" ", value).strip()
            if not value:
                return
        self._facts += (term, value, source or self.source)

    def add_first(self, term: str, value: Value | None, source: Source | None = None) -> None:
        """As `add`, for a property that takes one value on a node that several facts describe."""
        if value is not None and term not in self._facts[::3]:
            self.add(term, value, source)

    def facts(self) -> Iterator[Fact]:
        """In no set order, and perhaps with repeats."""
        flat = iter(self._facts)
        return zip(flat, flat, flat, strict=True)

    def values(self, term: str) -> list[Value]:
        return [value for stated, value, _ in self.facts() if stated == term]

    def discard(self, unwanted: Callable[[str, Value], bool]) -> None:
        self._facts = [part for fact in self.facts() if not unwanted(fact[0], fact[1]) for part in fact]


# Only graphs read from elsewhere hold a `Literal`: text with a language, or another datatype.
Value: TypeAlias = Node | Link | str | int | bool | Literal
Fact: TypeAlias = tuple[str, Value, Source | None]


class Graph:
    def __init__(self, namespace: str, nodes: dict[str, Node] | None = None) -> None:
        self.namespace = namespace  # what most of the IRIs start with
        self.nodes = nodes or {}
        self.has_foreign_triples = False
        self.kept_apart: dict[Node, dict[Node, str]] = {}  # namesakes, and why; this is in no triple

    def __len__(self) -> int:
        return sum(
            len(node.types) + len({(term, identify(value)) for term, value, _ in node.facts()})
            for node in self.nodes.values()
        )

    def in_order(self) -> list[Node]:
        """Pages, then their owners, then the rest; each by IRI."""
        nodes = [self.nodes[iri] for iri in sorted(self.nodes)]
        pages = [node for node in nodes if "ProfilePage" in node.types]
        owners = {owner for page in pages for owner in page.values("mainEntity") if isinstance(owner, Node)}
        return list(dict.fromkeys([*pages, *sorted(owners, key=lambda owner: owner.iri), *nodes]))


def identify(value: Value) -> tuple[str, str]:
    """Equal for equal RDF terms, and sortable."""
    if isinstance(value, Node | Link):
        return "iri", value.iri
    return type(value).__name__, str(value)
