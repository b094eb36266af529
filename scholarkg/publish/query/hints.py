"""The properties and classes that a query names and the graph lacks. To SPARQL they are no error."""

import re
from collections.abc import Iterator, Set
from difflib import get_close_matches
from itertools import islice

from scholarkg.graph.view.nodes import local_name
from scholarkg.publish.query.execution import QUERY_PREFIXES
from scholarkg.rdf.context import schema_terms
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.terms import RDF, SCHEMA, XSD, expand

_MOST_HINTS = 5
_VOCABULARIES = (*(iri for iri in QUERY_PREFIXES.values() if iri != XSD), "https://schema.org/")
_TOKEN = re.compile(
    r"""(?i:PREFIX)\s++(?P<declared>[\w-]*+):\s*+<(?P<namespace>[^<>\s]*+)>
    | <(?P<iri>[^<>\s]*+)>
    | (?P<prefix>[\w-]*+):(?P<local>\w++)
    | (?P<quote>"{3}|'{3}|["'])(?:\\.|(?!(?P=quote))[\s\S])*+(?P=quote)?
    | \#.*+ | [\w-]++""",
    re.VERBOSE,
)


def terms_of(graph: Graph) -> set[str]:
    """The IRIs of its properties and classes."""
    terms = {term for node in graph.nodes.values() for term, _, _ in node.facts()}
    terms.update(name for node in graph.nodes.values() for name in node.types)
    return {f"{RDF}type", *map(expand, terms)}


def hints(query: str, terms: Set[str], found_nothing: bool) -> list[str]:
    """A true term of schema.org that the graph lacks is worth a word only if the query found nothing."""
    absent = {
        written: iri
        for written, iri in _named(query)
        if iri.startswith(_VOCABULARIES)
        and iri not in terms
        and (found_nothing or iri.removeprefix(SCHEMA) not in schema_terms())
    }
    return [
        f"Nothing in this graph uses {written}.{_remedy(iri, terms)}"
        for written, iri in islice(absent.items(), _MOST_HINTS)
    ]


def _named(query: str) -> Iterator[tuple[str, str]]:
    """Each IRI outside strings and comments, as written and in full."""
    prefixes = dict(QUERY_PREFIXES)
    for token in _TOKEN.finditer(query):
        if token["namespace"]:
            prefixes[token["declared"]] = token["namespace"]
        elif token["iri"]:
            yield token[0], token["iri"]
        elif token["prefix"] in prefixes:
            yield token[0], prefixes[token["prefix"]] + token["local"]


def _remedy(iri: str, terms: Set[str]) -> str:
    if iri.startswith("https://schema.org/"):
        return f" Here schema.org is <{SCHEMA}>, with http."
    name = local_name(iri)
    # Of two terms with one name, that of the query's own vocabulary comes last, and stays.
    ordered = sorted(terms, key=lambda term: (term.startswith(iri.removesuffix(name)), term))
    by_name = {local_name(term).lower(): term for term in ordered}
    close = get_close_matches(name.lower(), by_name, 1, 0.7)
    return f" Did you mean {_prefixed(by_name[close[0]])}?" if close else ""


def _prefixed(iri: str) -> str:
    short = (
        iri.replace(start, f"{name}:") for name, start in QUERY_PREFIXES.items() if iri.startswith(start)
    )
    return next(short, f"<{iri}>")
