"""What RDF from elsewhere needs besides the shapes. A profile gets the same checks when it is read."""

import re
from collections.abc import Iterator

import pyoxigraph
from pyoxigraph import Literal

from scholarkg.graph.validation.report import Finding
from scholarkg.graph.validation.shapes import shipped_shapes, targets_any
from scholarkg.profile.values import ORCID, ends_before_start, has_orcid_check_digit
from scholarkg.rdf.graph import Graph, Link, Node, Value
from scholarkg.rdf.merging import add_triples
from scholarkg.rdf.terms import SCHEMA, SH

_DATE = re.compile(r"\d{4}(?:-\d\d){0,2}", re.ASCII)
_ORCID_LINK = re.compile(rf"https?://(?:www\.)?orcid\.org/({ORCID})/?", re.ASCII)
_PERIOD = ("startDate", "endDate")


def with_plain_dates(graph: Graph) -> Graph:
    """A copy whose periods are text. The engines disagree on comparing `xsd:gYear`, and one crashes."""
    nodes = dict(graph.nodes)
    for iri, node in graph.nodes.items():
        if any(term in _PERIOD and isinstance(value, Literal) for term, value, _ in node.facts()):
            nodes[iri] = Node(iri, node.types, node.source)
            for term, value, at in node.facts():
                nodes[iri].add(term, (_lexical(value) or value) if term in _PERIOD else value, at)
    return Graph(graph.namespace, nodes)


def beyond_shapes(graph: Graph) -> Iterator[Finding]:
    """What core SHACL cannot say: a check digit, and the order of dates of mixed precision."""
    for node in graph.nodes.values():
        for link in node.values("sameAs"):
            orcid = _ORCID_LINK.fullmatch(link.iri) if isinstance(link, Link | Node) else None
            if orcid and not has_orcid_check_digit(orcid[1]):
                yield Finding(
                    severity="warning",
                    message="The last digit of this ORCID iD does not match the others. Check it for a typo.",
                    focus=node.iri,
                    path=SCHEMA + "sameAs",
                    value=orcid[0],
                    value_term=f"<{orcid[0]}>",
                    component=SH + "PatternConstraintComponent",
                )
        start, end = (next(map(_lexical, node.values(term)), "") for term in _PERIOD)
        is_mixed = len(start) > len(end) and _DATE.fullmatch(start) and _DATE.fullmatch(end)
        if is_mixed and ends_before_start(start, end):
            yield Finding(
                severity="error",
                message="This ends before it starts. Correct one of the two dates.",
                focus=node.iri,
                component=SH + "LessThanOrEqualsConstraintComponent",
            )


def untargeted(graph: Graph, own_shapes: Graph) -> Iterator[Finding]:
    """SHACL would pass a graph of which it checked nothing."""
    shipped = Graph("")
    quads = pyoxigraph.parse(shipped_shapes(), pyoxigraph.RdfFormat.TURTLE)
    add_triples(shipped, [quad.triple for quad in quads], "shapes")
    if not (targets_any(shipped, graph, by_class_only=True) or targets_any(own_shapes, graph)):
        yield Finding(
            severity="error",
            message="No shape applies to anything in this graph, so nothing was checked. It needs a "
            "schema.org or FOAF person, page or work; or give shapes for it with --shapes.",
            source=next((node.source for node in graph.nodes.values()), None),
            is_shipped=False,
        )


def _lexical(value: Value) -> str:
    if isinstance(value, Literal):
        return value.value
    return value if isinstance(value, str) else ""
