"""CSL-JSON, and Crossref's records, which differ from it only in small ways."""

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Author, Person, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.records import Record, as_text, members


def read_data(data: object, file: str) -> Reading:
    works: list[Work] = []
    diagnostics: list[Diagnostic] = []
    items = Record(data, file).items("items") or members(data, file)
    for item in items:
        work = read_item(item)
        if not work:
            diagnostics.append(fields.skipped("the entry has no title", item.source, 'add a "title"'))
            continue
        works.append(work)
        fields.checked_doi(item.text("DOI"), item.source, diagnostics)
        fields.checked_date(_written_date(item, "issued"), item.source, diagnostics)
    return fields.bibliography(works, diagnostics, file, "CSL-JSON", any_whole=any(items))


def read_item(item: Record) -> Work | None:
    title = fields.without_markup(item.text("title"))
    if not title:
        return None
    kind = kind_of("csl", item.text("type"))
    authors, custom = _people(item, "author"), item.record("custom")
    container = fields.without_markup(item.text("container-title", "event-title"))
    short = item.text("container-title-short", "journalAbbreviation", "short-container-title")
    work = Work(
        title=": ".join(filter(None, (title, fields.without_markup(item.text("subtitle"))))),
        type=kind.work,
        authors=[author for author in authors if author.name != "others"],
        more_authors=any(author.name == "others" for author in authors),
        editors=[
            Person(name=e.name, family_name=e.family_name, corporate=e.corporate, orcid=e.orcid)
            for e in _people(item, "editor")
        ],
        date=date_of(item, "issued"),
        venue=None if kind.work == "book" else fields.venue(container, kind.venue, short, item.text("ISSN")),
        location=item.text("event-place") if kind.venue == "conference" else None,
        status=item.text("status") or kind.status,
        volume=item.text("volume"),
        issue=item.text("issue") or (item.text("number") if kind.work in ("report", "patent") else None),
        pages=fields.pages_of(item.text("page", "article-number")),
        publisher=fields.organization(fields.without_markup(item.text("publisher")), item.source),
        doi=fields.doi_of(item.text("DOI")),
        arxiv=fields.arxiv_of(custom.text("arxiv"), bare=True) or fields.arxiv_of(item.text("number")),
        isbn=item.text("ISBN"),
        url=item.text("URL"),
        pdf=custom.text("pdf"),
        code=custom.text("code"),
        slides=custom.text("slides"),
        awards=custom.texts("awards"),
        abstract=fields.without_markup(item.text("abstract")),
        citation_key=item.text("citation-key"),
        source=item.source,
    )
    return fields.settle(work)


def date_of(item: Record, key: str) -> str | None:
    return fields.date_of(_written_date(item, key))


def _written_date(item: Record, key: str) -> str | None:
    date = item.record(key)
    parts = next((part.value for part in date.items("date-parts")), None)
    numbers = filter(None, map(as_text, parts[:3] if isinstance(parts, list) else [parts]))
    return (
        "-".join(number.removesuffix(".0") for number in numbers)
        or date.text("raw", "literal")
        or item.text(key)
    )


def _people(item: Record, role: str) -> list[Author]:
    return [person for person in map(_person, item.items(role)) if person.name]


def _person(name: Record) -> Author:
    if not name:
        return fields.inverted_author(as_text(name.value) or "")
    if whole := name.text("literal", "name"):
        return Author(name=whole, corporate=True)
    family = (name.text(part) for part in ("dropping-particle", "non-dropping-particle", "family"))
    person = fields.author(name.text("given"), " ".join(filter(None, family)), name.text("suffix"))
    person.orcid = fields.orcid_of(name.text("ORCID"))
    return person
