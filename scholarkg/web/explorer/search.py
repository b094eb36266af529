"""The index that the search page loads. It is a script, so that it also loads from a folder on disk."""

import json

from scholarkg.graph.view.careers import current_posts
from scholarkg.graph.view.nodes import KINDS, Kind, kind_of, linked, texts
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.works import works_in


def search_index(catalog: Catalog) -> str:
    """Rows of kind, name, slug, a line that tells namesakes apart, and other names."""
    rows = [
        (kind, catalog.name(node), catalog.slug(node), _note(catalog, node), texts(node, "alternateName"))
        for kind in KINDS
        for node in _listed(catalog, kind)
    ]
    return f"window.searchIndex = {json.dumps(rows, separators=(',', ':'))};\n"


def _listed(catalog: Catalog, kind: Kind) -> list[Node]:
    nodes = catalog.by_name(catalog.of_kind(kind))
    if kind == "work":
        return [work for work in nodes if catalog.is_listed(work) or catalog.pointing(work, "isPartOf")]
    members = set(catalog.members)
    return sorted(nodes, key=lambda node: node not in members)


def _note(catalog: Catalog, node: Node) -> str:
    parts: list[Node | str | int | None] = []
    match kind_of(node):
        case "person":
            posts = current_posts(node)
            parts = [*(posts[0].places[-1:] if posts else []), _works(catalog.works_of(node))]
        case "work":
            parts = [catalog.cite(node).venue, catalog.cite(node).year]
        case "venue":
            parts = [_works(works_in(catalog, node))]
        case "organisation":
            parts = [*linked(node, "parentOrganization")]
    return " · ".join(catalog.name(part) if isinstance(part, Node) else str(part) for part in parts if part)


def _works(works: list[Node]) -> str:
    return f"{len(works):,} work{'s' * (len(works) > 1)}" if works else ""
