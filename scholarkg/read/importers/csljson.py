"""CSL-JSON, and Crossref's records, which differ from it only in small ways."""

import re

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.bylines import Byline, says_more, split_items
from scholarkg.language.citations import plain_names, plain_text
from scholarkg.language.identifiers import find_arxiv, find_orcid
from scholarkg.language.signatures import join_name
from scholarkg.language.text import fold
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Venue, VenueType, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import fields
from scholarkg.read.importers.people import people_of, read_unsplit, sign
from scholarkg.read.importers.records import Record, as_text, members
from scholarkg.read.importers.settling import settle

_HEADING = lazy(r"<(?:jats:)?title\b[^<>]*>(.{0,200}?)</(?:jats:)?title>")


def read_data(data: object, file: str) -> Reading:
    works: list[Work] = []
    diagnostics: list[Diagnostic] = []
    items = Record(data, file).items("items") or members(data, file)
    for item in items:
        if work := read_item(item, diagnostics):
            works.append(work)
        else:
            diagnostics.append(fields.skipped("the entry has no title", item.source, 'add a "title"'))
    return fields.bibliography(works, diagnostics, file, "CSL-JSON", any_whole=any(items))


def read_item(item: Record, diagnostics: list[Diagnostic] | None = None) -> Work | None:
    title = fields.without_markup(item.text("title"))
    if not title:
        return None
    kind = kind_of("csl", item.text("type"))
    custom, diagnostics = item.record("custom"), [] if diagnostics is None else diagnostics
    work = Work(
        title=": ".join(filter(None, (title, fields.without_markup(item.text("subtitle"))))),
        type=kind.work,
        editors=people_of(_bylines(item, "editor"), _orcids(item, "editor")),
        venue=None if kind.work == "book" else _venue(item, kind.venue),
        location=item.text("event-place") if kind.venue == "conference" else None,
        status=item.text("status") or kind.status,
        volume=item.text("volume"),
        issue=item.text("issue") or (item.text("number") if kind.work in ("report", "patent") else None),
        pages=item.text("page", "article-number"),
        publisher=fields.organization(fields.without_markup(item.text("publisher")), item.source),
        arxiv=find_arxiv(custom.text("arxiv") or "", bare=True) or find_arxiv(item.text("number") or ""),
        isbn=item.text("ISBN"),
        url=item.text("URL"),
        pdf=custom.text("pdf"),
        code=custom.text("code"),
        slides=custom.text("slides"),
        awards=custom.texts("awards"),
        abstract=fields.without_markup(_without_heading(item.text("abstract") or "")),
        citation_key=item.text("citation-key"),
        source=item.source,
    )
    sign(work, _bylines(item, "author"), item.text("note") or "", _orcids(item, "author"))
    fields.add_date(work, _written_date(item, "issued"), diagnostics)
    fields.add_doi(work, item.text("DOI"), diagnostics)
    return settle(work, item.text("note"))


def _venue(item: Record, kind: VenueType | None) -> Venue | None:
    titles = [plain_text(title) for title in item.texts("container-title", "event-title")]
    if len(titles) > 1 and kind in ("book", "conference"):
        # Crossref gives a series and then its book, or at times the reverse. The ISSN is the series'.
        books = [title for title in titles if not wordlists.says("venues", title, "book-series")]
        return fields.venue(fields.without_markup((books or titles)[-1]), kind)
    short = item.text("container-title-short", "journalAbbreviation", "short-container-title")
    name = fields.without_markup(titles[0]) if titles else None
    return fields.venue(name, kind, fields.without_markup(short), item.text("ISSN"))


def _without_heading(abstract: str) -> str:
    """JATS gives an abstract a title, and each of its sections one, which is kept as a label."""

    def label(heading: re.Match[str]) -> str:
        text = plain_text(heading[1]).rstrip(":. ")
        return (
            f" {text}: " if text and fold(text) not in wordlists.folded("citation-words", "abstract") else " "
        )

    return _HEADING.sub(label, abstract)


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


def _orcids(item: Record, role: str) -> list[str | None]:
    return [find_orcid(name.text("ORCID") or "", bare=True) for name in item.items(role)]


def _bylines(item: Record, role: str) -> list[Byline]:
    names = item.items(role)
    texts = [plain_names(as_text(name.value) or "") for name in names]
    return [
        byline if text else _byline(name)
        for name, text, byline in zip(names, texts, split_items(texts), strict=True)
    ]


def _byline(name: Record) -> Byline:
    def part(*keys: str) -> str:
        return plain_names(name.text(*keys) or "")

    if whole := part("literal", "name"):
        return read_unsplit(whole)
    pieces = (part(key) for key in ("dropping-particle", "non-dropping-particle", "family"))
    family = " ".join(filter(None, pieces)).replace("- ", "-")
    if says_more(whole := f"{family}, {part('given')}"):
        return split_items([whole])[0]
    if family and part("given"):
        return Byline([join_name(part("given"), family, part("suffix"))])
    return split_items([family or part("given")])[0]
