"""The works among the things, with their citation details."""

from scholarkg.language.bylines import split_items
from scholarkg.language.identifiers import find_arxiv, find_doi
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Author, Software, Venue, VenueType, Work, WorkType
from scholarkg.read.importers import fields
from scholarkg.read.importers.embedded import agents
from scholarkg.read.importers.embedded.things import Thing
from scholarkg.read.importers.people import authors_of
from scholarkg.read.importers.settling import settle

_CONTAINER_DEPTH = 3  # issue, volume, series


def work_type(thing: Thing, owner: Thing) -> WorkType | None:
    """None for the pages and posts that a site generator also gives an author."""
    known = sorted({kind_of("schema", name).work for name in thing.types} - {"other"})
    if known == ["thesis"] and thing.holders("subjectOf") and not thing.holders("foaf:made"):
        return None  # only named beside a degree
    if known:
        return known[0]
    if thing.text("genre") == "patent":
        return "patent"
    return "other" if thing.is_a("CreativeWork") and owner in thing.holders("foaf:made") else None


def software(thing: Thing) -> Software:
    program = Software(name=thing.name or "", description=thing.text("description"), source=thing.source)
    program.repository, program.url = thing.text("codeRepository"), thing.text("url")
    return program


def work(thing: Thing, kind: WorkType) -> Work:
    chain = containers(thing.first("isPartOf"))
    levels = [thing, *chain]

    def stated(*terms: str) -> str | None:
        return next(filter(None, (level.text(*terms) for level in levels)), None)

    def attached(term: str, schema_type: str, address: str) -> str | None:
        return next((one.text(address) for one in thing.all(term) if one.is_a(schema_type)), None)

    identifiers = agents.identifiers(thing)
    conference = next(filter(None, (level.first("recordedAt") for level in chain)), None)
    numbers = {
        one.text("propertyID"): one.text("value")
        for level in reversed(levels)
        for one in level.all("identifier")
    }
    found = Work(
        title=thing.name or "",
        type=kind,
        more_authors=thing.text("skg:moreAuthors") == "true",
        venue=venue(chain),
        location=agents.place(thing, "locationCreated") or (agents.place(conference) if conference else None),
        status=thing.text("creativeWorkStatus"),
        volume=stated("volumeNumber"),
        issue=stated("issueNumber", "reportNumber") or numbers.get("patent"),
        pages="-".join(thing.texts("pageStart", "pageEnd")) or thing.text("pagination"),
        editors=agents.people([editor for level in levels for editor in level.all("editor")]),
        publisher=agents.organization(thing.first("publisher")),
        doi=next(filter(None, map(find_doi, identifiers)), None),
        arxiv=next(filter(None, map(find_arxiv, identifiers)), None),
        isbn=stated("isbn") or numbers.get("ISBN"),
        url=thing.text("url"),
        pdf=attached("encoding", "MediaObject", "contentUrl"),
        code=attached("subjectOf", "SoftwareSourceCode", "codeRepository"),
        slides=attached("subjectOf", "PresentationDigitalDocument", "url"),
        abstract=thing.text("abstract"),
        awards=thing.texts("award"),
        source=thing.source,
    )
    _add_authors(found, thing)
    fields.add_date(found, thing.text("datePublished"), [])
    return settle(found)


def containers(innermost: Thing) -> list[Thing]:
    chain = [innermost]
    while len(chain) < _CONTAINER_DEPTH and chain[-1].first("isPartOf"):
        chain.append(chain[-1].first("isPartOf"))
    return chain


def venue(chain: list[Thing]) -> Venue | None:
    series = next((level for level in reversed(chain) if level.name), None)
    if not series or series.is_a("WebSite", "WebPage", "Blog"):
        return None
    kind: VenueType | None = (
        "journal" if series.is_a("Periodical") else "book" if series.is_a("Book") else None
    )
    if series.text("genre") == "conference" or any(level.first("recordedAt") for level in chain):
        kind = "conference"
    names = series.texts("alternateName")
    return Venue(
        name=series.name or "", other_names=names, type=kind, issn=series.text("issn"), source=series.source
    )


def _add_authors(work: Work, thing: Thing) -> None:
    slots = [slot for slot in thing.all("creator") if (slot.text("position") or "").isdecimal()]
    slots.sort(key=lambda slot: (slot.text("position") or "").zfill(9))
    signed = [(slot.first("creator"), slot) for slot in slots]
    signed = signed or [
        (one, Thing(one.source)) for one in thing.all("author") or thing.all("creator", "foaf:maker")
    ]
    people = [(person, slot) for signer, slot in signed if (person := agents.person(signer))]
    for (person, slot), byline in zip(
        people, split_items([person.name for person, _ in people]), strict=True
    ):
        authors = [Author(person.name, corporate=True)] if person.corporate else authors_of(byline.names)
        work.authors += authors
        work.more_authors |= byline.more and not person.corporate
        if len(authors) == 1:
            [author] = authors
            author.orcid, author.url = person.orcid, person.url
            author.role = slot.text("roleName") or author.role
            author.other_names = [*person.other_names, *author.other_names]
            if printed := slot.text("skg:creditedAs"):
                author.other_names = [one for one in (author.name, *author.other_names) if one != printed]
                author.name, author.family_name = printed, slot.text("skg:creditedFamilyName")
