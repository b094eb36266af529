"""What a page tells search engines, by Google's documents for ProfilePage, Article, Event and Dataset."""

from scholarkg.base.diagnostics import failure
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import is_role, linked, text
from scholarkg.rdf.graph import Graph, Node, Value
from scholarkg.rdf.terms import is_schema

_DATASET_DESCRIPTION = range(50, 5001)  # characters
_NAMING = frozenset({"name", "url", "sameAs"})
_COMPACT = _NAMING | {
    *("alternateName", "givenName", "familyName", "description", "image", "jobTitle", "knowsAbout"),
    *("worksFor", "affiliation", "alumniOf", "memberOf", "parentOrganization"),
}


class Split:
    """Which triples a search engine can use: those of schema.org that it would not report as errors."""

    def __init__(self, graph: Graph) -> None:
        self._flagged = {node for node in graph.nodes.values() if _is_incomplete(node)}
        for node in graph.nodes.values():
            if "Dataset" in node.types:  # its creator must be a person or an organisation
                self._flagged.update(filter(is_role, linked(node, "creator")))

    def has_type(self, node: Node, term: str) -> bool:
        return is_schema(term) and node not in self._flagged

    def has_fact(self, node: Node, term: str, value: Value) -> bool:
        if not self.has_type(node, term):
            return False
        if not isinstance(value, Node):
            return True
        is_misplaced = term == "isPartOf" and "Dataset" in node.types and "Dataset" not in value.types
        return not is_misplaced and value not in self._flagged


def _is_incomplete(node: Node) -> bool:
    """An article has no required property."""
    if "ProfilePage" in node.types:
        return not node.values("mainEntity")
    if "Dataset" in node.types:
        return not node.values("name") or len(text(node, "description")) not in _DATASET_DESCRIPTION
    if any(is_schema(name) and name.endswith("Event") for name in node.types):
        # A town's name will not do for a place, nor a year for a date.
        has_address = any(place.values("address") for place in linked(node, "location"))
        return not (has_address and node.values("name") and len(text(node, "startDate")) >= len("YYYY-MM-DD"))
    return False


def compact(graph: Graph) -> Graph:
    """Who the page's subject is and where they belong. It does not grow with works, talks or members."""
    index = Index(graph)
    subjects = [index.group] if index.group else index.owners
    pages = [page for subject in subjects for page in index.pointing(subject, "mainEntity")]
    if not subjects:
        hint = "give a homepage, CV or profile, or leave out --compact"
        raise failure("the compact form describes a person or a lab, and the input has neither", hint=hint)
    copies: dict[str, Node] = {}

    def copy_of(node: Node) -> Node:
        if node.iri not in copies:
            copy = copies[node.iri] = Node(node.iri, node.types)
            wanted = _COMPACT if node in described else _NAMING | {"mainEntity", "parentOrganization"}
            for term, value, _ in node.facts():
                if term in wanted and not (isinstance(value, Node) and is_role(value)):
                    waiting.append((copy, term, value))
        return copies[node.iri]

    described, waiting = set(subjects), list[tuple[Node, str, Value]]()
    for root in (*pages, *subjects):
        copy_of(root)
    for copy, term, value in waiting:  # grows while it is read
        copy.add(term, copy_of(value) if isinstance(value, Node) else value)
    part = Graph(graph.namespace, copies)
    part.has_foreign_triples = graph.has_foreign_triples
    return part
