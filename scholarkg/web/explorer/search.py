"""The index that the search page loads. It is a script, so that it also loads from a folder on disk."""

import json

from scholarkg.graph.view.careers import current_posts
from scholarkg.graph.view.nodes import KINDS, Kind, addresses, kind_of, linked, text, texts
from scholarkg.language.text import TYPED_AS_TWO, TYPED_PLAIN
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.works import works_in


def search_index(catalog: Catalog) -> str:
    """Rows of kind, name, slug, note, other names, identifiers, and 1 for a member."""
    members = {*catalog.members, *catalog.owners}
    rows = [
        (
            *(kind, catalog.name(node), catalog.slug(node), note(catalog, node)),
            *(texts(node, "alternateName"), _identifiers(node), int(node in members)),
        )
        for kind in KINDS
        for node in _listed(catalog, kind, members)
    ]
    given = {"searchLetters": (TYPED_PLAIN, TYPED_AS_TWO), "searchIndex": rows}
    return "".join(f"window.{name} = {json.dumps(given[name], separators=(',', ':'))};\n" for name in given)


def _listed(catalog: Catalog, kind: Kind, members: set[Node]) -> list[Node]:
    nodes = catalog.by_name(catalog.of_kind(kind))
    if kind == "work":
        return [work for work in nodes if catalog.is_listed(work) or catalog.pointing(work, "isPartOf")]
    return sorted(nodes, key=lambda node: node not in members)


def _identifiers(node: Node) -> list[str]:
    """DOIs, ORCID iDs and the like, also as the ends of their addresses."""
    values = [text(one, "value") for one in linked(node, "identifier")] + texts(
        node, "identifier", "issn", "isbn"
    )
    values += [address.split("/", 3)[-1] for address in addresses(node, "sameAs")]
    return list(dict.fromkeys(value.lower() for value in values if value))


def note(catalog: Catalog, node: Node) -> str:
    """A line that tells namesakes apart."""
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
        case "grant":
            parts = [*linked(node, "funder"), *linked(node, "fundedItem")]
        case "event":
            parts = [
                *catalog.pointing(node, "performerIn"),
                *linked(node, "superEvent"),
                *texts(node, "location"),
            ]
    return " · ".join(catalog.name(part) if isinstance(part, Node) else str(part) for part in parts if part)


def _works(works: list[Node]) -> str:
    return f"{len(works):,} work{'s' * (len(works) > 1)}" if works else ""
