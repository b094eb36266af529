"""Classes and properties are held as JSON-LD spells them: `name`, `foaf:name`, or a whole IRI."""

import re
from functools import lru_cache

SCHEMA = "http://schema.org/"
PREFIXES = {
    "foaf": "http://xmlns.com/foaf/0.1/",
    "schema": SCHEMA,
    "skg": "https://w3id.org/scholarkg/ns#",
}
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
XSD = "http://www.w3.org/2001/XMLSchema#"
SH = "http://www.w3.org/ns/shacl#"
PROV = "http://www.w3.org/ns/prov#"
SAME_AS = "http://www.w3.org/2002/07/owl#sameAs"

# RDF has no order, but most readers keep that of the text, and show it as the byline.
BYLINES = frozenset({"author", "creator", "editor"})

# The official context reserves `id`, `type` and its own prefixes, none of which is a schema.org term.
_LOCAL_NAME = re.compile(r"(?!(?:id|type|foaf|skg|schema)$)[A-Za-z][A-Za-z0-9_]*")


def is_schema(term: str) -> bool:
    return ":" not in term


@lru_cache(maxsize=4096)
def expand(term: str) -> str:
    if is_schema(term):
        return SCHEMA + term
    prefix, _, local = term.partition(":")
    return PREFIXES[prefix] + local if prefix in PREFIXES else term


@lru_cache(maxsize=4096)
def compact(iri: str) -> str:
    for prefix, namespace in PREFIXES.items():
        if iri.startswith(namespace) and _LOCAL_NAME.fullmatch(iri, len(namespace)):
            local = iri[len(namespace) :]
            return local if namespace == SCHEMA else f"{prefix}:{local}"
    return iri


@lru_cache(maxsize=4096)
def reading_order(term: str) -> tuple[bool, bool, str]:
    """The name or the owner first, then the rest of schema.org, then other vocabularies."""
    return term not in ("name", "mainEntity"), not is_schema(term), term
