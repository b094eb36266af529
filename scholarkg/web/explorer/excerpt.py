"""The part of the graph that is about one node."""

from collections.abc import Iterable

from scholarkg.graph.view.nodes import is_group, is_role, kind_of, linked
from scholarkg.rdf.graph import Graph, Node
from scholarkg.web.explorer.catalog import Catalog

_IDENTIFYING = ("name", "foaf:name", "sameAs")
# From a shared course, venue or group, these lead on to other people's lives.
_TO_PARTICIPANTS = ("contributor", "member", "foaf:member", "alumni")


def excerpt(catalog: Catalog, node: Node) -> Graph:
    """An owner's whole profile; else the node with its roles, and the names of its neighbours."""
    if node is catalog.sole_owner:
        return catalog.graph
    if node in catalog.page_of:
        from_people = [(term, other) for term, other in catalog.incoming(node) if kind_of(other) == "person"]
        return _copy(catalog.graph, _profile(catalog, node), from_people, keep_participants=False)
    parts = (value for _, value, _ in node.facts() if isinstance(value, Node) and not kind_of(value))
    return _copy(catalog.graph, [node, *parts], catalog.incoming(node), keep_participants=True)


def record(catalog: Catalog, work: Node) -> Graph:
    """A work as it is cited: with its byline and identifiers, and all that it is part of."""
    found, seen = [work], {work}
    for node in found:  # grows while it is read
        parts = (part for part in linked(node, "creator", "identifier", "encoding") if not kind_of(part))
        new = [part for part in (*parts, *linked(node, "isPartOf", "recordedAt")) if part not in seen]
        found += new
        seen.update(new)
    return _copy(catalog.graph, found, (), keep_participants=False)


def _profile(catalog: Catalog, owner: Node) -> list[Node]:
    pointing = [node for term, node in catalog.incoming(owner) if term not in ("skg:advisor", "creator")]
    roles = filter(is_role, catalog.pointing(owner, "contributor"))
    served = [target for role in roles for target in catalog.pointing(role, "contributor")]
    found = [owner, *(node for node in [*pointing, *served] if kind_of(node) != "person")]
    seen = set(found)
    for node in found:  # grows while it is read
        onward = {term for term, _, _ in node.facts()}.difference(_TO_PARTICIPANTS)
        for value in linked(node, *(("parentOrganization",) if is_group(node) else onward)):
            if value not in seen and kind_of(value) != "person":
                seen.add(value)
                found.append(value)
    return found


def _copy(
    graph: Graph, described: list[Node], incoming: Iterable[tuple[str, Node]], keep_participants: bool
) -> Graph:
    """`incoming` is what points at the first of `described`."""
    copies = {node: Node(node.iri, node.types) for node in described}
    whole = dict(copies)

    def copy_of(node: Node) -> Node:
        if node not in copies:
            named = copies[node] = Node(node.iri, node.types)
            for term, value, _ in node.facts():
                if term in _IDENTIFYING and not isinstance(value, Node):
                    named.add(term, value)
        return copies[node]

    for node, copy in whole.items():
        for term, value, _ in node.facts():
            if not isinstance(value, Node):
                copy.add(term, value)
            elif keep_participants or term not in _TO_PARTICIPANTS or value in whole:
                copy.add(term, copy_of(value))
    for term, source in incoming:
        copy_of(source).add(term, whole[described[0]])
    part = Graph(graph.namespace, {copy.iri: copy for copy in copies.values()})
    part.has_foreign_triples = graph.has_foreign_triples
    return part
