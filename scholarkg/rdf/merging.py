"""Adds triples from elsewhere to a graph, so that every later stage treats them like its own."""

from collections.abc import Sequence
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from scholarkg.base.diagnostics import Source
from scholarkg.rdf.graph import Graph, Link, Node, Value
from scholarkg.rdf.terms import RDF, XSD, compact


def add_triples(graph: Graph, triples: Sequence[Triple], file: str) -> None:
    source = Source(file)
    graph.has_foreign_triples = True
    blank_prefix = f"_:n{len(graph.nodes)}"  # two files' blank nodes are different things

    def node_of(term: Any) -> Node:
        iri = blank_prefix + term.value if isinstance(term, BlankNode) else term.value
        if iri not in graph.nodes:
            graph.nodes[iri] = Node(iri, (), source)
        return graph.nodes[iri]

    def value_of(term: Any) -> Value:
        if isinstance(term, Literal):
            return _literal(term)
        return node_of(term) if isinstance(term, BlankNode) or term.value in graph.nodes else Link(term.value)

    subjects = [node_of(triple.subject) for triple in triples]
    types: dict[Node, set[str]] = {}
    for node, triple in zip(subjects, triples, strict=True):
        if triple.predicate.value == RDF + "type" and isinstance(triple.object, NamedNode):
            types.setdefault(node, set(node.types)).add(compact(triple.object.value))
        else:
            node.add(compact(triple.predicate.value), value_of(triple.object), source)
    for node, stated in types.items():
        node.types = tuple(sorted(stated, key=lambda term: (":" in term, term)))


def _literal(term: Literal) -> Value:
    """`Node.add` tidies or drops some text. As a `Literal`, it stays exactly as it was read."""
    text = term.value
    is_plain = term.datatype.value == XSD + "string" and text and text.isprintable()
    return text if is_plain else term
