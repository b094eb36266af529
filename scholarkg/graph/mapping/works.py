"""Publications, with their authors in order and their citation details."""

import re
from urllib.parse import quote

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping import agents, venues
from scholarkg.graph.mapping.bases import UNDATED
from scholarkg.graph.mapping.context import Context
from scholarkg.graph.mapping.iris import address
from scholarkg.language.names import is_spelling_of
from scholarkg.language.text import key as text_key
from scholarkg.language.text import words
from scholarkg.profile.model import Work
from scholarkg.rdf.graph import Node

_TYPES = {
    "article": ("ScholarlyArticle",),
    "book": ("Book",),
    "chapter": ("Chapter",),
    "thesis": ("Thesis",),
    "report": ("Report",),
    "dataset": ("Dataset",),
    "patent": ("CreativeWork",),
    "software": ("SoftwareSourceCode",),
    "other": ("CreativeWork",),
}
_PAGED = ("article", "chapter", "report")
_PAGES = re.compile(r"(\w+(?:[:.]\w+)?)(?:\s*[-–—]+\s*(\w+(?:[:.]\w+)?))?")


class Titles:
    """One person's works, for the talks, degrees and news that name them."""

    def __init__(self) -> None:
        self._by_key: dict[str, list[Node]] = {}
        self._titles: list[tuple[str, Node]] = []

    def add(self, title: str, node: Node) -> None:
        self._by_key.setdefault(text_key(title), []).append(node)
        self._titles.append((title, node))

    def find(self, title: str) -> Node | None:
        """The work with this title, unless there are several."""
        found = set(self._by_key.get(text_key(title), ()))
        return found.pop() if len(found) == 1 else None

    def named_in(self, texts: list[str]) -> list[list[Node]]:
        """For each text, the works whose whole title, of two words or more, it holds."""
        openings: dict[tuple[str, ...], dict[int, None]] = {}
        for title, _ in self._titles if texts else ():
            if len(parts := words(title)) > 1:
                openings.setdefault(tuple(parts[:2]), {})[len(parts)] = None
        return [self._named_in(words(text), openings) for text in texts]

    def _named_in(self, text: list[str], openings: dict[tuple[str, ...], dict[int, None]]) -> list[Node]:
        found = (
            self.find(" ".join(text[start : start + length]))
            for start in range(len(text))
            for length in openings.get(tuple(text[start : start + 2]), ())
        )
        return [node for node in found if node]


def work(context: Context, mention: Work, owner: Node | None) -> Node:
    identity = context.identities.work(mention)
    fact = identity.fact
    node = context.described.get(identity)
    if node is None:
        at = fact.source or mention.source
        node, _ = context.shared.node("work", (fact.title,), identity.key, _TYPES[fact.type], at)
        context.described[identity] = node
        titles = {(copy.title,) for copy in identity.mentions if isinstance(copy, Work)} - {(fact.title,)}
        context.shared.alias(node, "work", titles, fact.date or UNDATED)
        _describe(node, fact)
        _add_authors(context, node, fact, identity.key)
        _add_citation(context, node, fact, identity.key)
        _add_links(context, node, fact, identity.key)
    if owner:
        owner.add("foaf:made", node, mention.source)
        if not fact.authors and not fact.editors:
            node.add("author", owner, mention.source)
    return node


def _describe(node: Node, fact: Work) -> None:
    node.add("name", fact.title)
    node.add("datePublished", fact.date)
    node.add("creativeWorkStatus", fact.status)
    node.add("abstract", fact.abstract)
    if fact.type == "dataset":  # what a search for datasets reads
        node.add("description", fact.abstract)
    if fact.type == "patent":
        node.add("genre", "patent")
    node.add("skg:citationKey", fact.citation_key)
    # Without it, a program that is cited could not be told from one that a CV only names.
    node.add("skg:entryType", fact.entry_type or ("software" if fact.type == "software" else None))
    for award in fact.awards:
        node.add("award", award)


def _add_authors(context: Context, node: Node, fact: Work, key: str) -> None:
    at, stem = node.source, node.iri
    for position, mention in enumerate(fact.authors, 1):
        author = agents.person(context, mention, at)
        slot, _ = context.minter.node(f"{stem}-author-{position}", (key, position), ("Role", "ListItem"), at)
        slot.add("position", position)
        slot.add("creator", author)
        slot.add("roleName", mention.role)
        if not is_spelling_of(mention.name, context.identities.person(mention).fact.name):
            slot.add("skg:creditedAs", mention.name)
            slot.add("skg:creditedFamilyName", mention.family_name)
        node.add("author", author)
        node.add("creator", slot)
    if fact.more_authors:
        node.add("skg:moreAuthors", True)


def _add_citation(context: Context, node: Node, fact: Work, key: str) -> None:
    at = node.source
    container = venues.container(context, fact, key, at)
    node.add("isPartOf", container)
    if fact.venue and (title := fact.proceedings or fact.venue.name):
        node.add("skg:venueTitle", title if title != context.identities.venue(fact.venue).fact.name else None)
    node.add("publisher", agents.organization(context, fact.publisher, at))
    if fact.issue and fact.type == "patent":
        context.identify(node, "patent", fact.issue, at)
    elif fact.issue and not container:
        node.add("reportNumber", fact.issue)
    if not venues.add_conference(context, fact, at) and fact.location:
        node.add("locationCreated", context.named("place", fact.location, "Place", at))
    if fact.pages:
        _add_pages(node, fact.pages, fact.type in _PAGED)
    # The editors and the ISBN in a paper's citation are those of the volume that holds it.
    is_inside = container and _is_one_volume(container) and _shares_details(context, container, fact)
    _add_book_details(context, container if container and is_inside else node, fact, at)


def _is_one_volume(container: Node) -> bool:
    return container.types[0] not in ("Periodical", "CreativeWorkSeries")


def _shares_details(context: Context, volume: Node, fact: Work) -> bool:
    """A journal's papers each have their own editor, and proceedings may come in several books."""
    venue = context.identities.venue(fact.venue).fact if fact.venue else None
    if fact.type not in ("article", "chapter") or (venue and venue.type == "journal"):
        return False
    details = [context.identities.person(editor) for editor in fact.editors], fact.isbn
    return any(details) and context.volume_details.setdefault(volume, details) == details


def _add_book_details(context: Context, node: Node, fact: Work, at: Source | None) -> None:
    for mention in fact.editors:
        editor = agents.person(context, mention, at)
        node.add("editor" if "Person" in editor.types else "contributor", editor, at)
    if fact.isbn and "Book" in node.types:
        node.add("isbn", fact.isbn, at)
    elif fact.isbn:
        context.identify(node, "ISBN", fact.isbn, at)


def _add_pages(node: Node, pages: str, is_paged: bool) -> None:
    if not is_paged:
        node.add("materialExtent", f"pages {pages}")
    elif match := _PAGES.fullmatch(pages):
        node.add("pageStart", match[1])
        node.add("pageEnd", match[2])
    else:
        node.add("pagination", pages)


def _add_links(context: Context, node: Node, fact: Work, key: str) -> None:
    node.add("url", address(fact.url))
    if fact.doi:
        node.add("sameAs", address("https://doi.org/" + quote(fact.doi, safe="/:;()", errors="replace")))
        context.identify(node, "DOI", fact.doi)
    if fact.arxiv:
        node.add("sameAs", address(f"https://arxiv.org/abs/{fact.arxiv}"))

    def attach(term: str, kind: str, schema_type: str) -> Node:
        attachment, _ = context.minter.node(f"{node.iri}-{kind}", (key, kind), (schema_type,), node.source)
        node.add(term, attachment)
        return attachment

    if fact.pdf:
        pdf = attach("encoding", "pdf", "MediaObject")
        pdf.add("contentUrl", address(fact.pdf))
        pdf.add("encodingFormat", "application/pdf")
    if fact.code:
        code = attach("subjectOf", "code", "SoftwareSourceCode")
        code.add("name", f"Code for {fact.title}")
        code.add("codeRepository", address(fact.code))
    if fact.slides:
        slides = attach("subjectOf", "slides", "PresentationDigitalDocument")
        slides.add("name", f"Slides for {fact.title}")
        slides.add("url", address(fact.slides))
