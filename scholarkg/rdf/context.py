"""The official schema.org context, from a copy that ships with the package."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.rdf.terms import SCHEMA

_OFFICIAL_ADDRESS = re.compile(r"https?://(?:www\.)?schema\.org(?:/|/docs/jsonldcontext\.json(?:ld)?)?")
_COPY = Path(__file__).parent / "data" / "schemaorg-30.0-context.jsonld"


@cache
def official_context() -> dict[str, Any]:
    """Without the thousands of entries that only repeat what its `@vocab` says."""
    return {
        term: meaning
        for term, meaning in json.loads(_COPY.read_bytes())["@context"].items()
        if meaning not in ({"@id": f"schema:{term}"}, {"@id": SCHEMA + term})
    }


@cache
def schema_terms() -> frozenset[str]:
    return frozenset(json.loads(_COPY.read_bytes())["@context"])


@cache
def coerced_terms() -> frozenset[str]:
    """The properties whose text it reads as an IRI or a date."""
    definitions = official_context().items()
    return frozenset(
        term for term, meaning in definitions if isinstance(meaning, dict) and "@type" in meaning
    )


def resolve_contexts(document: Any, source: Source) -> None:
    """Put the official context in place of its address, and refuse any other address."""
    holders = []
    used = {"@vocab", "schema", "rdf"}
    waiting = [(document, 1)]
    while waiting:
        value, depth = waiting.pop()
        if isinstance(value, str):
            used.add(value.partition(":")[0])
        elif isinstance(value, dict | list):
            if depth > limits.MAX_DATA_DEPTH:
                message = f"is nested more than {limits.MAX_DATA_DEPTH} levels deep"
                raise invalid(message, source, "check that this is the file you meant")
            if isinstance(value, dict) and "@context" in value:
                holders.append(value)
            inner = [*value, *value.values()] if isinstance(value, dict) else value
            waiting += [(item, depth + 1) for item in inner]
    # A document may name the context on every node, so each copy holds only the terms in use.
    official = {term: meaning for term, meaning in official_context().items() if term in used}
    for holder in holders:
        contexts = holder["@context"] if isinstance(holder["@context"], list) else [holder["@context"]]
        for context in contexts:
            if isinstance(context, str) and not _OFFICIAL_ADDRESS.fullmatch(context):
                raise invalid(
                    f"needs the JSON-LD context {context[:200]}, and no context is ever fetched",
                    source,
                    "paste that context into the document, or convert the file to Turtle",
                )
        holder["@context"] = [official if isinstance(context, str) else context for context in contexts]
