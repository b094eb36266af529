"""pySHACL, the reference validator. It is handed graphs, since it would fetch text that looks like a URL."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pyoxigraph
import pyshacl
from rdflib import RDF, SH, BNode, Graph, URIRef

from scholarkg.base.diagnostics import failure
from scholarkg.graph.validation.report import Finding, severity_of
from scholarkg.rdf.bridge import rdflib_graph


def check(data: str, shapes: str) -> list[Finding]:
    """Both are Turtle."""
    with _without_logging():
        data_graph, shapes_graph = _parse(data), _parse(shapes)
        try:
            _, report, _ = pyshacl.validate(data_graph, shacl_graph=shapes_graph, inplace=True)
            if isinstance(report, Exception):
                raise report
        except MemoryError:
            raise
        except Exception as error:  # ill-formed shapes surface as any kind of error
            hint = "check the shapes against https://www.w3.org/TR/shacl/"
            raise failure(f"the shapes could not be applied: {error}", hint=hint) from None
    root = report.value(predicate=RDF.type, object=SH.ValidationReport)
    return [_finding(report, result) for result in report.objects(root, SH.result)]


def _parse(turtle: str) -> Graph:
    return rdflib_graph(pyoxigraph.parse(turtle, pyoxigraph.RdfFormat.TURTLE))


@contextmanager
def _without_logging() -> Iterator[None]:
    """rdflib logs a traceback for each ill-typed literal, and pySHACL one for each error that it raises."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(before)


def _finding(report: Graph, result: Any) -> Finding:
    value = report.value(result, SH.value)
    messages: list[Any] = list(report.objects(result, SH.resultMessage))
    messages.sort(key=lambda message: (not (message.language or "en").startswith("en"), str(message)))
    return Finding(
        severity=severity_of(str(report.value(result, SH.resultSeverity))),
        message=str(messages[0]) if messages else "This breaks a constraint.",
        focus=_text(report.value(result, SH.focusNode)),
        path=_iri(report.value(result, SH.resultPath)),
        value=_text(value),
        value_term=None if value is None else value.n3(),
        component=_iri(report.value(result, SH.sourceConstraintComponent)),
        shape=_iri(report.value(result, SH.sourceShape)),
    )


def _text(term: object) -> str | None:
    if term is None:
        return None
    return f"_:{term}" if isinstance(term, BNode) else str(term)


def _iri(term: object) -> str | None:
    return str(term) if isinstance(term, URIRef) else None
