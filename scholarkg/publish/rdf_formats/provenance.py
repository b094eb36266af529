"""TriG with a named graph for each place in the input, described with PROV-O in the default graph."""

from collections.abc import Iterator
from hashlib import sha256

from scholarkg.base.diagnostics import Source
from scholarkg.rdf.graph import Fact, Graph, Link, Node
from scholarkg.rdf.terms import PROV
from scholarkg.rdf.turtle import Turtle


def provenance_chunks(graph: Graph) -> Iterator[str]:
    turtle = Turtle(graph.namespace)
    yield turtle.prefixes(prov=PROV)
    by_source = _by_source(graph)
    for source in sorted(by_source, key=_position):
        text = "".join(
            turtle.paragraph(node.iri, node.types if _printed(node.source) == source else (), facts)
            for node, facts in by_source[source].items()
        )
        if source is None:
            yield text
        else:
            yield _description(turtle, graph.namespace, source)
            yield f"\n{turtle.name(_graph_iri(graph.namespace, source))} {{{text}}}\n"
    for file in sorted({source.file for source in by_source if source}):
        name = turtle.name(_file_iri(graph.namespace, file))
        yield f"\n{name} a prov:Entity ;\n    skg:file {turtle.value(_printable(file))} .\n"


def _by_source(graph: Graph) -> dict[Source | None, dict[Node, list[Fact]]]:
    by_source: dict[Source | None, dict[Node, list[Fact]]] = {}
    for node in graph.in_order():
        by_source.setdefault(_printed(node.source), {})[node] = []
        for fact in node.facts():
            by_source.setdefault(_printed(fact[2]), {}).setdefault(node, []).append(fact)
    return by_source


def _printed(source: Source | None) -> Source | None:
    return source and Source(source.file, source.line, source.end_line, source.page)


def _description(turtle: Turtle, namespace: str, source: Source) -> str:
    lines = ["a prov:Entity", f"prov:wasDerivedFrom {turtle.value(Link(_file_iri(namespace, source.file)))}"]
    lines += [f"skg:{term} {number}" for term, number in _numbers(source).items()]
    return f"\n{turtle.name(_graph_iri(namespace, source))} " + " ;\n    ".join(lines) + " .\n"


def _numbers(source: Source) -> dict[str, int]:
    numbers = {"line": source.line, "endLine": source.end_line, "page": source.page}
    return {term: number for term, number in numbers.items() if number is not None}


def _position(source: Source | None) -> tuple[str, list[int]]:
    return (source.file, [source.line or 0, source.end_line or 0, source.page or 0]) if source else ("", [])


def _file_iri(namespace: str, file: str) -> str:
    return f"{namespace}source-{sha256(_printable(file).encode()).hexdigest()[:12]}"


def _graph_iri(namespace: str, source: Source) -> str:
    place = "".join(f"-{term.lower()}-{number}" for term, number in _numbers(source).items())
    return _file_iri(namespace, source.file) + (place or "-whole")


def _printable(file: str) -> str:
    """A file's name need not be valid Unicode."""
    return file.encode(errors="backslashreplace").decode()
