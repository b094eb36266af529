"""Query results in the W3C formats, or as a table."""

import csv
import io
import re
import threading
import unicodedata
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import pyoxigraph
from pyoxigraph import Literal, NamedNode, QueryBoolean, QueryResultsFormat, QuerySolutions, RdfFormat, Triple

from scholarkg.base.diagnostics import failure
from scholarkg.base.escaping import starts_formula
from scholarkg.publish.query.execution import Results
from scholarkg.rdf.terms import PREFIXES

T = TypeVar("T")

_W3C = {"tsv": QueryResultsFormat.TSV, "json": QueryResultsFormat.JSON, "xml": QueryResultsFormat.XML}
_GRAPH = {
    "table": RdfFormat.TURTLE,
    "turtle": RdfFormat.TURTLE,
    "json": RdfFormat.JSON_LD,
    "xml": RdfFormat.RDF_XML,
}
_NUMBER = re.compile(r"[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?")
_WIDEST_PADDING = 70
STACK_BYTES = 255 << 20  # CPython on Windows refuses 256 MiB and more


def on_deep_stack(run: Callable[[], T]) -> T:
    """For running and writing a query: pyoxigraph recurses, and would crash on many brackets."""
    usual = threading.stack_size(STACK_BYTES)
    try:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(run).result()
    finally:
        threading.stack_size(usual)


def is_empty(results: Results, written: bytes, format: str) -> bool:
    """Results can be read only once, so what was written of them is looked at."""
    if isinstance(results, QueryBoolean):
        return False
    if not isinstance(results, QuerySolutions):
        return next(pyoxigraph.parse(written, _GRAPH[format], lenient=True), None) is None
    if format in _W3C:
        rows = pyoxigraph.parse_query_results(written, _W3C[format])
        return isinstance(rows, QuerySolutions) and next(rows, None) is None
    return written.count(b"\n") == (1 if format == "csv" else 2)


def format_results(results: Results, format: str) -> bytes:
    if not isinstance(results, QuerySolutions | QueryBoolean):
        return _graph(results, format)
    if format == "turtle":
        raise failure(
            "only CONSTRUCT and DESCRIBE give Turtle", hint="use --format table, csv, tsv, json or xml"
        )
    if format in _W3C:
        return _ending_in_newline(results.serialize(format=_W3C[format]))
    if isinstance(results, QueryBoolean):
        return b"true\n" if results else b"false\n"
    header = [variable.value for variable in results.variables]
    rows = [[_text(solution[column]) for column in range(len(header))] for solution in results]
    return (_csv if format == "csv" else text_table)([header, *rows]).encode()


def _graph(triples: Iterable[Triple], format: str) -> bytes:
    if format not in _GRAPH:
        raise failure(f"a graph cannot be written as {format}", hint="use --format turtle, json or xml")
    ordered = sorted(set(triples), key=str)
    return _ending_in_newline(pyoxigraph.serialize(ordered, format=_GRAPH[format], prefixes=PREFIXES))


def _ending_in_newline(data: bytes | None) -> bytes:
    return data + b"\n" if data and not data.endswith(b"\n") else data or b""


def _text(term: object) -> str:
    if isinstance(term, NamedNode | Literal):
        return term.value
    return "" if term is None else str(term)


def _csv(rows: list[list[str]]) -> str:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    text = io.StringIO()
    csv.writer(text).writerows(
        ["'" + cell if starts_formula(cell) and not _NUMBER.fullmatch(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()


def text_table(rows: list[list[str]]) -> str:
    cells = [[_on_one_line(cell) for cell in row] for row in rows]
    widths = [min(_WIDEST_PADDING, max(map(_width, column))) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "".join(
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        + "\n"
        for row in cells
    )


def _on_one_line(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in " ".join(text.split()))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else not unicodedata.combining(c) for c in text)
