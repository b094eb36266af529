"""A graph with what points at each node, and with whose graph it is."""

from collections.abc import Iterable
from functools import cache

from scholarkg.graph.view.citations import authors_of, cite
from scholarkg.graph.view.nodes import Kind, is_group, is_role, kind_of, linked, name_of
from scholarkg.language.text import fold
from scholarkg.rdf.graph import Graph, Node

_CITING = frozenset({"creator", "datePublished", "identifier", "publisher", "skg:entryType"})


class Index:
    """`owners` have a page in the graph. `members` are they and the named group's, but for its `alumni`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.name = cache(name_of)
        self.cite = cache(cite)
        self.authors = cache(authors_of)
        self._incoming: dict[Node, list[tuple[str, Node]]] = {}
        self._by_kind: dict[Kind | None, list[Node]] = {}
        self.page_of: dict[Node, Node] = {}
        for node in graph.in_order():
            self._index(node)
        self.owners = self.by_name(self.page_of)
        groups = self.groups = self.by_name(filter(is_group, self.of_kind("organisation")))
        outermost = [
            one for one in groups if not any(map(is_group, linked(one, "memberOf", "parentOrganization")))
        ]
        self.group = outermost[0] if len(outermost) == 1 else None
        self.sole_owner = self.owners[0] if len(self.owners) == 1 and not self.group else None
        self.subject = self.group or self.sole_owner
        current, former = _people(groups, "member"), _people(groups, "alumni")
        self.alumni = self.by_name(former - current)
        self.members = self.by_name(current | (self.page_of.keys() - former))

    def of_kind(self, kind: Kind) -> list[Node]:
        return self._by_kind.get(kind, [])

    def incoming(self, node: Node) -> list[tuple[str, Node]]:
        return self._incoming.get(node, [])

    def pointing(self, node: Node, *terms: str) -> list[Node]:
        return list(dict.fromkeys(source for term, source in self.incoming(node) if term in terms))

    def works_of(self, agent: Node) -> list[Node]:
        """A work with authors is theirs, and not its editor's."""
        edited = (work for work in self.pointing(agent, "editor") if not linked(work, "author"))
        made = [*linked(agent, "foaf:made"), *self.pointing(agent, "author", "sourceOrganization"), *edited]
        return [work for work in dict.fromkeys(made) if self.is_listed(work) and kind_of(work) == "work"]

    def works(self) -> list[Node]:
        return [work for work in self.of_kind("work") if self.is_listed(work)]

    def publications(self, person: Node | None = None) -> list[Node]:
        """The works that a bibliography lists: all, or those that one person wrote, or edited as a whole."""
        return list(filter(_is_cited, self.works() if person is None else self.works_of(person)))

    def is_listed(self, work: Node) -> bool:
        """Not a paper's code, a thesis named only beside a degree, or the book that holds a chapter."""
        terms = {term for term, _ in self.incoming(work)}
        return (
            "foaf:made" in terms
            or bool(work.values("sourceOrganization"))
            or not terms & {"subjectOf", "isPartOf"}
        )

    def by_name(self, nodes: Iterable[Node]) -> list[Node]:
        return sorted(dict.fromkeys(nodes), key=lambda node: (fold(self.name(node)), node.iri))

    def _index(self, node: Node) -> None:
        self._by_kind.setdefault(kind_of(node), []).append(node)
        for term, value, _ in node.facts():
            if isinstance(value, Node):
                self._incoming.setdefault(value, []).append((term, node))
                if term == "mainEntity" and "ProfilePage" in node.types and kind_of(value) == "person":
                    self.page_of[value] = node


def _is_cited(work: Node) -> bool:
    """Not a program that a CV only names, or a book that someone only reviewed for."""
    if "SoftwareSourceCode" in work.types or any(map(is_role, linked(work, "contributor"))):
        return any(term in _CITING for term, _, _ in work.facts())
    return True


def _people(groups: list[Node], term: str) -> set[Node]:
    """Named outright, or through a role that repeats the term."""
    named = [node for group in groups for node in linked(group, term)]
    named += [node for role in filter(is_role, named) for node in linked(role, term)]
    return {node for node in named if kind_of(node) == "person"}
