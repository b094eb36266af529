"""Runs the shapes over a graph with the engine that suits it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.diagnostics import failure
from scholarkg.graph.validation import fast_engine
from scholarkg.graph.validation.locating import locate
from scholarkg.graph.validation.report import Finding, Report
from scholarkg.graph.validation.shapes import read_shapes, shipped_shapes
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.turtle import turtle_text

# On RDF from elsewhere, "auto" asks the reference only to confirm an error, and "thorough" always.
ENGINES = ("auto", "shacl", "pyshacl", "thorough")


def validate_graph(graph: Graph, shapes: Sequence[Path] = (), engine: str = "auto") -> Report:
    """Against the shipped shapes, and against those in `shapes` too."""
    if engine not in ENGINES:
        raise failure(f'there is no engine "{engine}"', hint=f"choose one of {', '.join(ENGINES)}")
    own_shapes = read_shapes(shapes)
    if graph.has_foreign_triples:
        from scholarkg.graph.validation import foreign

        plain, screens = foreign.with_plain_dates(graph), engine == "auto" and fast_engine.is_installed()
        findings = _check(plain, shipped_shapes(), engine == "shacl" or screens)
        if screens and not Report(findings).conforms:
            findings = _check(plain, shipped_shapes(), is_fast=False)
        findings += [*foreign.beyond_shapes(graph), *foreign.untargeted(graph, own_shapes)]
    else:
        is_fast = engine == "shacl" or (engine != "pyshacl" and fast_engine.is_installed())
        findings = _check(graph, shipped_shapes(), is_fast)
    if shapes:
        own = _check(graph, turtle_text(own_shapes), engine == "shacl")
        findings += [replace(finding, is_shipped=False) for finding in own]
    return Report(locate(graph, findings))


def _check(graph: Graph, shapes: str, is_fast: bool) -> list[Finding]:
    if is_fast:
        return fast_engine.check(turtle_text(graph), shapes)
    from scholarkg.graph.validation import reference_engine

    return reference_engine.check(turtle_text(graph), shapes)
