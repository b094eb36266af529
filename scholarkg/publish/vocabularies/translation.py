"""Runs a vocabulary's queries, and writes what they make."""

import re
from collections.abc import Iterator
from typing import Any

import pyoxigraph
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, QueryTriples, RdfFormat, Store, Triple

from scholarkg.base.diagnostics import failure, invalid
from scholarkg.publish.query.execution import QUERY_PREFIXES
from scholarkg.publish.rdf_formats.syntaxes import quads
from scholarkg.publish.vocabularies import FOLDER, names
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.terms import RDF, XSD

_TMP = "urn:scholarkg:tmp:"
_RESULT = NamedNode(_TMP + "result")
_PREFIX = re.compile(r"^PREFIX (\w+): +<(.*)>", re.MULTILINE)
_SYNTAXES = {
    "turtle": RdfFormat.TURTLE,
    "jsonld": RdfFormat.JSON_LD,
    "ntriples": RdfFormat.N_TRIPLES,
    "nquads": RdfFormat.N_QUADS,
    "trig": RdfFormat.TRIG,
    "rdfxml": RdfFormat.RDF_XML,
}


def write(graph: Graph, vocabulary: str, format: str) -> bytes:
    """The same byte for byte on every run."""
    if vocabulary not in names():
        raise failure(f"there is no vocabulary called {vocabulary}", hint=f"use one of: {', '.join(names())}")
    if format not in _SYNTAXES:
        raise failure(f"{format} cannot hold {vocabulary}", hint=f"use one of: {', '.join(_SYNTAXES)}")
    queries = [path.read_text("utf-8") for path in sorted((FOLDER / vocabulary).glob("*.rq"))]
    triples = sorted(_translated(graph, queries), key=_order)
    if not triples:
        hint = "give a page, a profile, a bibliography, or a graph in schema.org's terms"
        raise invalid(f"nothing in the input has a counterpart in {vocabulary}", hint=hint)
    prefixes = {prefix: QUERY_PREFIXES[prefix] for prefix in ("foaf", "rdfs", "xsd")}
    prefixes |= sorted({pair for query in queries for pair in _PREFIX.findall(query) if pair[1] != _TMP})
    text = pyoxigraph.serialize(triples, format=_SYNTAXES[format], prefixes=prefixes) or b""
    return text.rstrip(b"\n") + b"\n"


def _translated(graph: Graph, queries: list[str]) -> Iterator[Triple]:
    def named(term: Any) -> Any:
        """The queries make new IRIs from old ones, which a blank node lacks."""
        return NamedNode(f"{graph.namespace}node-{term.value}") if isinstance(term, BlankNode) else term

    store = Store()
    store.extend(Quad(named(quad.subject), quad.predicate, named(quad.object)) for quad in quads(graph))
    for query in queries:
        made = store.query(query, prefixes=QUERY_PREFIXES)
        assert isinstance(made, QueryTriples)
        store.extend([Quad(one.subject, one.predicate, one.object, _RESULT) for one in made])
    for quad in store.quads_for_pattern(None, None, None, _RESULT):
        subject, predicate, value = quad.triple
        if isinstance(value, Literal) and value.datatype.value.startswith(_TMP):
            value = Literal(value.value, datatype=NamedNode(value.datatype.value.replace(_TMP, XSD)))
        if not predicate.value.startswith(_TMP):
            yield Triple(subject, predicate, value)


def _order(triple: Triple) -> tuple[str, bool, str, str]:
    predicate = triple.predicate.value
    return str(triple.subject), predicate != RDF + "type", predicate, str(triple.object)
