"""Script blocks for a web page: plain schema.org for search engines, then the rest of the graph."""

import json
import re

from scholarkg.publish.rdf_formats import indexers
from scholarkg.publish.rdf_formats.jsonld import Json, other_document, schema_document
from scholarkg.rdf.graph import Graph, Node
from scholarkg.rdf.page_scripts import MARKER

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
# Markup, and the openings of Liquid, Go, Jinja and Pandoc templates.
_SIGNIFICANT = str.maketrans({sign: f"\\u{ord(sign):04x}" for sign in "<>&{}$"})


def script_blocks(
    graph: Graph, schema_only: bool = False, compact: bool = False, subject: Node | None = None
) -> str:
    """In ASCII, so that they mean the same in a page of any encoding."""
    if compact:
        graph, schema_only = indexers.compact(graph), True
    split = indexers.Split(graph)
    documents = {
        "schema": schema_document(graph, split, subject),
        "foaf": None if schema_only else other_document(graph, split),
    }
    return "".join(
        f'<script type="application/ld+json" {MARKER}="{part}">\n{_inert_json(document)}\n</script>\n'
        for part, document in documents.items()
        if document
    )


def _inert_json(document: Json) -> str:
    """Indented, so that its own braces never stand side by side."""
    return _STRING.sub(lambda string: string[0].translate(_SIGNIFICANT), json.dumps(document, indent=1))
