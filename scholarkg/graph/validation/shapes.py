"""The shipped shapes, and the user's own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from scholarkg.base.decoding import decode_verbatim
from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError, Source, failure
from scholarkg.base.files import read_bytes
from scholarkg.rdf.graph import Graph, Link, Node
from scholarkg.rdf.merging import add_triples
from scholarkg.rdf.terms import SH, expand

_PACKAGE = Path(__file__).parents[2]
_RDFS = "http://www.w3.org/2000/01/rdf-schema#"


def shapes_folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    installed = _PACKAGE / "shapes"
    return installed if installed.is_dir() else _PACKAGE.parent / "shapes"


@cache
def shipped_shapes() -> str:
    """As Turtle."""
    return (shapes_folder() / "scholarkg.shapes.ttl").read_text(encoding="utf-8")


def read_shapes(paths: Sequence[Path]) -> Graph:
    shapes = Graph("urn:scholarkg:shapes:")
    for path in paths:
        from scholarkg.rdf.reading import read_rdf

        try:
            add_triples(shapes, read_rdf(decode_verbatim(read_bytes(path), str(path)), str(path)), str(path))
        except InvalidDataError as error:  # the data was never judged
            raise ScholarKGError(error.diagnostics) from None
    if paths and not any(_targets(shapes)):
        hint = "give a shape a target, such as sh:targetClass schema:Person"
        raise failure("holds no shape with a target, so it would check nothing", Source(str(paths[0])), hint)
    for node in shapes.nodes.values():
        for query in (*node.values(SH + "select"), *node.values(SH + "ask")):
            _refuse_remote(str(getattr(query, "value", query)), node.source)
    return shapes


def targets_any(shapes: Graph, graph: Graph, by_class_only: bool = False) -> bool:
    """Whether validating would look at any node of the graph."""
    nodes = graph.nodes.values()
    classes = {expand(term) for node in nodes for term in node.types}
    classes |= {_iri(parent) for node in nodes for parent in node.values(_RDFS + "subClassOf")}
    present = {"targetClass": classes}
    if not by_class_only:
        properties = {expand(term) for node in nodes for term, _, _ in node.facts()}
        present |= {
            "targetSubjectsOf": properties,
            "targetObjectsOf": properties,
            "targetNode": {*graph.nodes},
        }
    return any(target in present.get(kind, ()) for kind, target in _targets(shapes))


def _targets(shapes: Graph) -> Iterator[tuple[str, str]]:
    for node in shapes.nodes.values():
        if _RDFS + "Class" in node.types and SH + "NodeShape" in node.types:
            yield "targetClass", node.iri
        for term, value, _ in node.facts():
            if term.startswith(SH + "target"):
                yield term.removeprefix(SH), _iri(value)


def _iri(value: object) -> str:
    return value.iri if isinstance(value, Node | Link) else ""


def _refuse_remote(query: str, source: Source | None) -> None:
    """pySHACL hands these queries to rdflib, so it is rdflib's parser that is asked."""
    from rdflib.plugins.sparql.parser import parseQuery

    try:
        waiting: list[Any] = list(parseQuery(query))
    except Exception as error:  # pyparsing's, or a recursion error
        raise failure(f"holds a query that is not valid SPARQL: {error}", source, "correct it") from None
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            if getattr(part, "name", None) in ("ServiceGraphPattern", "DatasetClause"):
                hint = "shapes are checked offline, so remove that clause"
                raise failure("holds a query with SERVICE or FROM", source, hint)
            waiting += part.values()
        elif not isinstance(part, str) and hasattr(part, "__iter__"):
            waiting.extend(part)  # `+=` would call pyparsing's own addition
