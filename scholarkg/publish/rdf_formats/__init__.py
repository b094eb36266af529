"""A graph as text, the same byte for byte on every run."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING

from scholarkg.base.diagnostics import failure
from scholarkg.rdf.formats import EXTENSIONS

if TYPE_CHECKING:
    import rdflib

    from scholarkg.rdf.graph import Graph

FORMATS = ("turtle", "jsonld", "ntriples", "nquads", "trig", "rdfxml", "html")

_EXTENSIONS = {**EXTENSIONS, ".json": "jsonld", ".xml": "rdfxml", ".html": "html", ".htm": "html"}


def format_of(filename: str) -> str | None:
    return _EXTENSIONS.get(PurePath(filename).suffix.lower())


def write(graph: Graph, format: str, provenance: bool = False) -> Iterator[bytes]:
    """Chunks of UTF-8."""
    if format not in FORMATS:
        raise failure(f'there is no format "{format}"', hint=f"choose one of {', '.join(FORMATS)}")
    if provenance and format not in ("trig", "nquads"):
        raise failure(f"{format} cannot hold provenance", hint="use --format trig or --format nquads")
    return _chunks(graph, format, provenance)


def to_rdflib(graph: Graph) -> rdflib.Graph:
    from scholarkg.publish.rdf_formats.syntaxes import quads
    from scholarkg.rdf.bridge import rdflib_graph

    converted = rdflib_graph(quads(graph))
    converted.bind("", graph.namespace)
    return converted


def _chunks(graph: Graph, format: str, provenance: bool) -> Iterator[bytes]:
    from scholarkg.rdf.turtle import turtle_chunks

    if format == "turtle":  # the default, which need not wait for the imports below
        yield from map(str.encode, turtle_chunks(graph))
        return
    from scholarkg.publish.rdf_formats import html, jsonld, syntaxes
    from scholarkg.publish.rdf_formats.provenance import provenance_chunks

    if format == "jsonld":
        yield jsonld.jsonld_text(jsonld.whole_document(graph)).encode()
    elif format == "html":
        yield html.script_blocks(graph).encode()
    elif format == "rdfxml":
        yield syntaxes.rdfxml(graph)
    else:
        text = provenance_chunks(graph) if provenance else turtle_chunks(graph)
        yield from syntaxes.lines(text) if format in ("ntriples", "nquads") else map(str.encode, text)
