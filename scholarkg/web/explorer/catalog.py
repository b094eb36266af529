"""A graph with the indexes that pages need: each node's address, and what points at it."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from hashlib import sha256

from scholarkg.language.text import fold
from scholarkg.rdf.graph import Graph, Link, Node
from scholarkg.rdf.terms import SAME_AS
from scholarkg.web.explorer.citations import cite
from scholarkg.web.explorer.nodes import Kind, kind_of, linked, name_of

LARGEST_TEAM = 100  # a longer byline does not show who works with whom

_SLUG_LENGTH = 100
_PLAIN = re.compile(rf"[a-z0-9][a-z0-9-]{{0,{_SLUG_LENGTH}}}")
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_WORK_LINKS = ("author", "editor")


class Catalog:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.name = cache(name_of)
        self.cite = cache(cite)
        self._incoming: dict[Node, list[tuple[str, Node]]] = {}
        self._by_kind: dict[Kind | None, list[Node]] = {}
        self._by_slug: dict[str, Node] = {}
        self._slugs: dict[Node, str] = {}
        self.aliases: dict[str, Node] = {}
        self.page_of: dict[Node, Node] = {}
        for node in graph.in_order():
            self._index(node)
        self.owners = self.by_name(self.page_of)
        self.group = next((node for node in self.of_kind("organisation") if "foaf:Group" in node.types), None)
        self.sole_owner = self.owners[0] if len(self.owners) == 1 and not self.group else None
        subject = self.group or self.sole_owner
        self.title = self.name(subject) if subject else "Research graph"

    def slug(self, node: Node) -> str:
        return self._slugs[node]

    def find(self, slug: str) -> Node | None:
        return self._by_slug.get(slug)

    @cached_property
    def former_slugs(self) -> dict[str, Node]:
        """Those of the other IRIs under which a node is known."""
        slugs = {_slug(iri, self.graph.namespace): node for iri, node in self.aliases.items()}
        return {slug: node for slug, node in slugs.items() if slug not in self._by_slug}

    def of_kind(self, kind: Kind) -> list[Node]:
        return self._by_kind.get(kind, [])

    def incoming(self, node: Node) -> list[tuple[str, Node]]:
        return self._incoming.get(node, [])

    def pointing(self, node: Node, *terms: str) -> list[Node]:
        return list(dict.fromkeys(source for term, source in self.incoming(node) if term in terms))

    def works_of(self, agent: Node) -> list[Node]:
        made = [*linked(agent, "foaf:made"), *self.pointing(agent, *_WORK_LINKS)]
        return [work for work in dict.fromkeys(made) if self.is_listed(work) and kind_of(work) == "work"]

    def works(self) -> list[Node]:
        return [work for work in self.of_kind("work") if self.is_listed(work)]

    def is_listed(self, work: Node) -> bool:
        """Not a paper's code, a thesis named only beside a degree, or the book that holds a chapter."""
        terms = {term for term, _ in self.incoming(work)}
        return "foaf:made" in terms or not terms & {"subjectOf", "isPartOf"}

    def team(self, work: Node) -> list[Node]:
        """The people in the byline, and the owners who list the work. Nobody for a consortium's paper."""
        authors = self.cite(work).authors
        if len(authors) > LARGEST_TEAM:
            return []
        people = dict.fromkeys([*authors, *self.pointing(work, "foaf:made")])
        return [person for person in people if kind_of(person) == "person"]

    def by_name(self, nodes: Iterable[Node]) -> list[Node]:
        return sorted(dict.fromkeys(nodes), key=lambda node: (fold(self.name(node)), node.iri))

    def _index(self, node: Node) -> None:
        slug = self._slugs[node] = _slug(node.iri, self.graph.namespace)
        self._by_slug[slug] = node
        self._by_kind.setdefault(kind_of(node), []).append(node)
        for term, value, _ in node.facts():
            if isinstance(value, Node):
                self._incoming.setdefault(value, []).append((term, node))
                if term == "mainEntity" and "ProfilePage" in node.types and kind_of(value) == "person":
                    self.page_of[value] = node
            elif term == SAME_AS and isinstance(value, Link):
                self.aliases[value.iri] = node


def _slug(iri: str, namespace: str) -> str:
    """Made from the IRI alone, so an address lasts as long as the IRI. Safe as a file name anywhere."""
    local = iri.removeprefix(namespace)
    if _PLAIN.fullmatch(local):
        return local
    readable = "-".join(_ASCII_WORD.findall(fold(local.split("://")[-1])))[:_SLUG_LENGTH]
    return f"{readable or 'node'}_{sha256(iri.encode()).hexdigest()[:12]}"
