"""RDF from elsewhere. Only the bytes given are read: no context, entity or import is ever followed."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

import pyoxigraph
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, Triple

from scholarkg.base import limits
from scholarkg.base.diagnostics import InvalidDataError, Source, invalid
from scholarkg.rdf.context import resolve_contexts
from scholarkg.rdf.formats import rdf_format
from scholarkg.rdf.terms import SCHEMA
from scholarkg.rdf.xml_guard import check_xml

_SECURE_SCHEMA = "https://schema.org/"
# The official context marks dates with these; this project's dates are plain text.
_PLAIN_TYPES = {SCHEMA + name for name in ("Date", "DateTime", "Text")}
_POSITION = re.compile(r"^Parser error (?:at|between) line \d+[^:]*: ")
_XML_DECLARATION = re.compile(r"^\s*<\?xml[^>]*>")


def read_rdf(text: str, file: str, syntax: str | None = None) -> list[Triple]:
    """The triples of every graph in the file, with schema.org under `http://`."""
    syntax = syntax or rdf_format(file) or "turtle"
    if syntax == "html":
        return embedded_triples(text, file)
    if syntax == "jsonld":
        return _normalized(_parse_jsonld(text, Source(file, 1), _base(file)), file)
    if syntax == "rdfxml":
        text = _XML_DECLARATION.sub("", text)  # the encoding that it names is undone by now
        text = re.sub(r"\r\n?", "\n", text)  # as XML requires, and pyoxigraph omits
        check_xml(text, file)
    parser = {"rdfxml": RdfFormat.RDF_XML, "nquads": RdfFormat.N_QUADS}.get(syntax, RdfFormat.TRIG)
    try:
        return _normalized(pyoxigraph.parse(text, parser, base_iri=_base(file)), file)
    except (SyntaxError, ValueError, MemoryError) as error:
        raise _unreadable(error, Source(file, getattr(error, "lineno", None)), "RDF") from None


def embedded_triples(html: str, file: str) -> list[Triple]:
    """The triples of all the JSON-LD blocks of a page."""
    from scholarkg.rdf.page_scripts import jsonld_scripts

    quads = []
    line, counted = 1, 0
    for script in jsonld_scripts(html):
        line += html.count("\n", counted, script.text_start)
        counted = script.text_start
        if script.text.strip():
            quads += _parse_jsonld(script.text, Source(file, line), _base(file))
    return _normalized(quads, file)


def _base(file: str) -> str:
    """For relative IRIs. Without the folder, so that the graph is the same wherever the file lies."""
    return "file:///" + quote(PurePath(file).name, errors="replace")


def _parse_jsonld(text: str, start: Source, base: str) -> list[Quad]:
    try:
        document: Any = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise _unreadable(
            error.msg, Source(start.file, (start.line or 1) + error.lineno - 1), "JSON"
        ) from None
    except (RecursionError, ValueError):
        raise _unreadable(f"it nests more than {limits.MAX_DATA_DEPTH} levels", start, "JSON") from None
    resolve_contexts(document, start)
    try:
        # Leniently, or a malformed address would vanish before the shapes could report it.
        parser = pyoxigraph.parse(
            json.dumps(document), RdfFormat.JSON_LD, base_iri=base, lenient=True, rename_blank_nodes=True
        )
        return list(_well_formed(parser))
    except (SyntaxError, ValueError, MemoryError) as error:
        raise _unreadable(error, start, "JSON-LD") from None


def _well_formed(quads: Iterable[Quad]) -> Iterator[Quad]:
    for quad in quads:
        subject, predicate, value = quad.triple
        if _is_malformed(predicate):  # a key that is no term, which JSON-LD ignores
            continue
        if isinstance(subject, NamedNode):
            NamedNode(subject.value)
        if isinstance(value, Literal):
            NamedNode(value.datatype.value)
            Literal("", language=value.language)
        yield Quad(subject, predicate, Literal(value.value)) if _is_malformed(value) else quad


def _is_malformed(term: object) -> bool:
    try:
        return isinstance(term, NamedNode) and not NamedNode(term.value)
    except ValueError:
        return True


def _normalized(quads: Iterable[Quad], file: str) -> list[Triple]:
    # Parsers label blank nodes at random; numbering them keeps the output the same on every run.
    blanks: dict[BlankNode, BlankNode] = {}

    def normal(term: Any) -> Any:
        if isinstance(term, NamedNode):
            iri = term.value
            is_term = iri.startswith(_SECURE_SCHEMA) and iri != _SECURE_SCHEMA
            return NamedNode(SCHEMA + iri.removeprefix(_SECURE_SCHEMA)) if is_term else term
        if isinstance(term, BlankNode):
            return blanks.setdefault(term, BlankNode(f"b{len(blanks)}"))
        if isinstance(term, Triple):
            raise invalid("holds an RDF 1.2 triple term", Source(file), "write it as RDF 1.1")
        if term.direction:
            return Literal(term.value, language=term.language)
        return Literal(term.value) if normal(term.datatype).value in _PLAIN_TYPES else term

    return [Triple(normal(quad.subject), normal(quad.predicate), normal(quad.object)) for quad in quads]


def _unreadable(error: Exception | str, source: Source, syntax: str) -> InvalidDataError:
    reason = _POSITION.sub("", error.msg if isinstance(error, SyntaxError) else str(error))
    hint = "correct it there, and check that the file is complete and its extension matches its format"
    return invalid(f"is not valid {syntax}: {reason[:300]}", source, hint)
