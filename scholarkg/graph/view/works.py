"""A work's every citation detail: the inverse of `graph.mapping.works`."""

from urllib.parse import unquote

from scholarkg.graph.view.citations import DEEPEST_VENUE, authors_of
from scholarkg.graph.view.nodes import kind_of, linked, name_of, text, texts
from scholarkg.language.names import split_name
from scholarkg.profile import kinds
from scholarkg.profile.model import Author, Organization, Person, Venue, VenueType, Work, WorkType
from scholarkg.rdf.graph import Node

_NUMBERED = frozenset({"PublicationIssue", "PublicationVolume"})


def work_of(node: Node) -> Work:
    chain = _holders(node)
    whole = next((holder for holder in chain if _NUMBERED.isdisjoint(holder.types)), None)
    book = _volume_or_self(node)
    conferences = [event for holder in chain for event in linked(holder, "recordedAt")]
    about = linked(node, "subjectOf")
    return Work(
        title=name_of(node),
        type=_type(node),
        authors=_byline(node),
        more_authors=has_more_authors(node),
        date=text(node, "datePublished") or None,
        venue=_venue(whole) if whole else None,
        location=_first(linked(node, "locationCreated"), "name") or _first(conferences, "location"),
        status=_first([node], "creativeWorkStatus"),
        volume=_first(chain, "volumeNumber"),
        issue=_first(chain, "issueNumber") or _first([node], "reportNumber") or identifier(node, "patent"),
        pages=_pages(node),
        editors=list[Person](map(author_of, editors_of(node))),
        publisher=next((Organization(name=name_of(body)) for body in linked(node, "publisher")), None),
        doi=identifier(node, "DOI") or _known_as(node, "://doi.org/"),
        arxiv=_known_as(node, "://arxiv.org/abs/"),
        isbn=_first([book], "isbn") or identifier(book, "ISBN"),
        url=_first([node], "url"),
        pdf=_first(linked(node, "encoding"), "contentUrl"),
        code=_first([node, *about], "codeRepository"),
        slides=_first([one for one in about if "PresentationDigitalDocument" in one.types], "url"),
        abstract=_first([node], "abstract"),
        awards=sorted(texts(node, "award")),
        entry_type=_first([node], "skg:entryType"),
        citation_key=_first([node], "skg:citationKey"),
        proceedings=_first([node], "skg:venueTitle"),
    )


def author_of(node: Node) -> Author:
    return Author(
        name=name_of(node),
        orcid=identifier(node, "ORCID"),
        family_name=text(node, "familyName") or None,
        corporate=kind_of(node) == "organisation",
    )


def _byline(work: Node) -> list[Author]:
    """Each under the name that the work prints."""
    authors = {person: author_of(person) for person in authors_of(work)}
    for slot in linked(work, "creator"):
        if printed := text(slot, "skg:creditedAs"):
            for author in map(authors.__getitem__, linked(slot, "creator")):
                usual = author.family_name or split_name(author.name)[1]
                is_kept = printed.startswith(f"{usual} ") or printed.endswith(f" {usual}")
                author.name = printed
                author.family_name = text(slot, "skg:creditedFamilyName") or (usual if is_kept else None)
    return list(authors.values())


def has_more_authors(work: Node) -> bool:
    return text(work, "skg:moreAuthors") in ("true", "1")


def editors_of(work: Node) -> list[Node]:
    """An organisation that edits is a `contributor`."""
    return [agent for agent in linked(_volume_or_self(work), "editor", "contributor") if kind_of(agent)]


def identifier(node: Node, scheme: str) -> str | None:
    return _first([one for one in linked(node, "identifier") if text(one, "propertyID") == scheme], "value")


def _first(nodes: list[Node], term: str) -> str | None:
    for node in nodes:
        if found := text(node, term):
            return found
    return None


def _holders(work: Node) -> list[Node]:
    """What the work is part of, from the inside out."""
    chain = [work]
    for _ in range(DEEPEST_VENUE):
        chain += linked(chain[-1], "isPartOf")[:1]
    return chain[1:]


def _volume_or_self(work: Node) -> Node:
    """Whichever of the two has the editors and the ISBN."""
    holders = linked(work, "isPartOf")
    has_own = linked(work, "editor", "contributor") or text(work, "isbn") or identifier(work, "ISBN")
    return holders[0] if holders and not has_own and _type(work) in ("article", "chapter") else work


def _type(node: Node) -> WorkType:
    if text(node, "genre") == "patent":
        return "patent"
    named = (kinds.kind_of("schema", name).work for name in node.types)
    return next((kind for kind in named if kind != "other"), "other")


def _venue(node: Node) -> Venue:
    kind: VenueType | None = "conference" if text(node, "genre") == "conference" else None
    return Venue(
        name=name_of(node),
        other_names=sorted(texts(node, "alternateName"), key=lambda name: (len(name), name)),
        type="journal" if "Periodical" in node.types else "book" if "Book" in node.types else kind,
        issn=text(node, "issn") or identifier(node, "ISSN"),
    )


def _pages(node: Node) -> str | None:
    extent = text(node, "materialExtent")
    if extent.startswith("pages "):
        return extent.removeprefix("pages ")
    return "-".join(filter(None, (text(node, "pageStart"), text(node, "pageEnd")))) or _first(
        [node], "pagination"
    )


def _known_as(node: Node, site: str) -> str | None:
    return next((unquote(link.partition(site)[2]) for link in texts(node, "sameAs") if site in link), None)
