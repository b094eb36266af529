"""The RDF syntaxes that pyoxigraph writes."""

from collections.abc import Iterator

import pyoxigraph
from pyoxigraph import Quad, RdfFormat

from scholarkg.rdf.graph import Graph
from scholarkg.rdf.terms import PREFIXES
from scholarkg.rdf.turtle import turtle_chunks


def quads(graph: Graph) -> Iterator[Quad]:
    chunks = turtle_chunks(graph)
    prefixes = next(chunks)
    for chunk in chunks:
        yield from pyoxigraph.parse(prefixes + chunk, RdfFormat.TURTLE)


def lines(chunks: Iterator[str]) -> Iterator[bytes]:
    """Turtle or TriG as N-Quads, which is N-Triples when there is no named graph."""
    prefixes = next(chunks)
    for chunk in chunks:
        parsed = pyoxigraph.parse(prefixes + chunk, RdfFormat.TRIG)
        yield pyoxigraph.serialize(parsed, format=RdfFormat.N_QUADS) or b""


def rdfxml(graph: Graph) -> bytes:
    return (pyoxigraph.serialize(quads(graph), format=RdfFormat.RDF_XML, prefixes=PREFIXES) or b"") + b"\n"
