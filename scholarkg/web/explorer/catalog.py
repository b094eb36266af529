"""A graph with what pages need besides its index: each node's address."""

import re
from functools import cached_property
from hashlib import sha256

from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import kind_of
from scholarkg.language.text import fold
from scholarkg.rdf.graph import Graph, Link, Node
from scholarkg.rdf.terms import SAME_AS

LARGEST_TEAM = 100  # a longer byline does not show who works with whom

_FIRST_AUTHORS = 15
_SLUG_LENGTH = 100
_PLAIN = re.compile(rf"[a-z0-9][a-z0-9-]{{0,{_SLUG_LENGTH}}}")
_ASCII_WORD = re.compile(r"[a-z0-9]+")


class Catalog(Index):
    def __init__(self, graph: Graph) -> None:
        self._by_slug: dict[str, Node] = {}
        self._slugs: dict[Node, str] = {}
        self.aliases: dict[str, Node] = {}
        super().__init__(graph)
        self.title = self.name(self.subject) if self.subject else "Research graph"

    def slug(self, node: Node) -> str:
        return self._slugs[node]

    def find(self, slug: str) -> Node | None:
        return self._by_slug.get(slug)

    @cached_property
    def former_slugs(self) -> dict[str, Node]:
        """Those of the other IRIs under which a node is known."""
        slugs = {_slug(iri, self.graph.namespace): node for iri, node in self.aliases.items()}
        return {slug: node for slug, node in slugs.items() if slug not in self._by_slug}

    def team(self, work: Node) -> list[Node]:
        """The people in the byline, and the owners who list the work. Nobody for a consortium's paper."""
        authors = self.cite(work).authors
        if len(authors) > LARGEST_TEAM:
            return []
        people = dict.fromkeys([*authors, *self.pointing(work, "foaf:made")])
        return [person for person in people if kind_of(person) == "person"]

    def short_byline(self, work: Node, own: Node | None) -> list[Node | None]:
        """The first authors, and later ones whose work it is. None stands for those between."""
        kept = {own, *self.pointing(work, "foaf:made")}
        shown: list[Node | None] = []
        authors = self.cite(work).authors
        for place, author in enumerate(authors):
            if place < _FIRST_AUTHORS or author in kept:
                shown += [author] if not shown or shown[-1] is authors[place - 1] else [None, author]
        return shown

    def _index(self, node: Node) -> None:
        super()._index(node)
        slug = self._slugs[node] = _slug(node.iri, self.graph.namespace)
        self._by_slug[slug] = node
        self.aliases.update({link.iri: node for link in node.values(SAME_AS) if isinstance(link, Link)})


def _slug(iri: str, namespace: str) -> str:
    """Made from the IRI alone, so an address lasts as long as the IRI. Safe as a file name anywhere."""
    local = iri.removeprefix(namespace)
    if _PLAIN.fullmatch(local):
        return local
    readable = "-".join(_ASCII_WORD.findall(fold(local.split("://")[-1])))[:_SLUG_LENGTH]
    return f"{readable or 'node'}_{sha256(iri.encode()).hexdigest()[:12]}"
