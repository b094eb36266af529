"""One work as a list of publications shows it."""

from msgspec import Struct

from scholarkg.graph.view.nodes import addresses, kind_of, linked, text, texts
from scholarkg.rdf.graph import Node

DEEPEST_VENUE = 3  # issue, volume, series

_KNOWN_SITES = {"://doi.org/": "DOI", "://arxiv.org/": "arXiv"}


class Citation(Struct):
    work: Node
    authors: list[Node]
    more_authors: bool
    venue: Node | None
    publisher: Node | None
    year: int | None
    status: str
    awards: list[str]
    links: list[tuple[str, str]]  # label, address


def cite(work: Node) -> Citation:
    year = text(work, "datePublished")[:4]
    return Citation(
        work,
        authors_of(work),
        bool(text(work, "skg:moreAuthors")),
        _venue(work),
        next(iter(linked(work, "publisher")), None),
        int(year) if len(year) == 4 and year.isdecimal() else None,
        text(work, "creativeWorkStatus"),
        texts(work, "award"),
        _links(work),
    )


def authors_of(work: Node) -> list[Node]:
    slots = [(text(slot, "position"), linked(slot, "creator")) for slot in linked(work, "creator")]
    slots.sort(key=lambda slot: (len(slot[0]), slot[0]))
    in_order = (person for _, people in slots for person in people)
    return list(dict.fromkeys([*in_order, *linked(work, "author")]))


def _venue(work: Node) -> Node | None:
    """The series, journal or book at the top of what the work is part of."""
    holder = work
    for _ in range(DEEPEST_VENUE):
        holder = next(iter(linked(holder, "isPartOf")), holder)
    return holder if holder is not work and kind_of(holder) else None


def _links(work: Node) -> list[tuple[str, str]]:
    links = [(_site_name(address), address) for address in addresses(work, "sameAs", "url")]
    links += [("Code", address) for address in addresses(work, "codeRepository")]
    for attachment in linked(work, "encoding", "subjectOf"):
        for label, term in (("PDF", "contentUrl"), ("Code", "codeRepository"), ("Slides", "url")):
            links += [(label, address) for address in addresses(attachment, term)]
    return links


def _site_name(address: str) -> str:
    return next((name for mark, name in _KNOWN_SITES.items() if mark in address), "Page")
