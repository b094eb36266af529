"""The works of an ORCID record."""

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.language.bylines import Byline, split_items
from scholarkg.language.citations import plain_names
from scholarkg.language.identifiers import find_arxiv, find_orcid
from scholarkg.profile.combining import Combiner
from scholarkg.profile.kinds import kind_of
from scholarkg.profile.model import Work
from scholarkg.read.importers import fields
from scholarkg.read.importers.people import people_of, sign
from scholarkg.read.importers.records import Record
from scholarkg.read.importers.settling import settle


def date_of(item: Record, key: str) -> str | None:
    date = item.record(key)
    return fields.date_from(date.text("year"), date.text("month"), date.text("day"))


def read_versions(versions: list[Record]) -> Work | None:
    """One work for the versions that ORCID groups: the first, with what only the others know."""
    works = [work for work in map(_work, versions) if work]
    for other in works[1:]:
        works[0] = Combiner(works[0], other).combine(works[0], other)
    return works[0] if works else None


def _identifier(item: Record, kind: str, *relationships: str) -> str | None:
    """A "part-of" or "version-of" DOI is that of another work."""
    for identifier in item.record("external-ids").items("external-id"):
        relationship = (identifier.text("external-id-relationship") or "self").lower().replace("_", "-")
        if (identifier.text("external-id-type") or "").lower() == kind and relationship in relationships:
            return identifier.text("external-id-value")
    return None


def _work(item: Record) -> Work | None:
    title = fields.without_markup(item.record("title").text("title"))
    if not title:
        return None
    kind = kind_of("orcid", item.text("type"))
    subtitle, journal = item.record("title").text("subtitle"), item.text("journal-title")
    issn = _identifier(item, "issn", "self", "part-of")
    work = Work(
        title=f"{title}: {subtitle}" if subtitle and subtitle != journal else title,
        type=kind.work,
        status=kind.status,
        editors=people_of(*_contributors(item, editors=True)),
        date=date_of(item, "publication-date"),
        venue=None if kind.work in ("book", "thesis") else fields.venue(journal, kind.venue, issn=issn),
        arxiv=find_arxiv(_identifier(item, "arxiv", "self", "version-of") or "", bare=True),
        isbn=_identifier(item, "isbn", "self"),
        url=item.text("url"),
        abstract=fields.without_markup(item.text("short-description")),
        source=item.source,
    )
    bylines, orcids = _contributors(item, editors=False)
    sign(work, bylines, orcids=orcids)
    fields.add_doi(work, _identifier(item, "doi", "self"), [])
    cited = _citation(item)
    return settle(Combiner(work, cited).combine(work, cited) if cited else work)


def _contributors(item: Record, *, editors: bool) -> tuple[list[Byline], list[str | None]]:
    """ORCID repeats a contributor for each of their roles."""
    people = []
    for one in item.record("contributors").items("contributor"):
        role = (one.record("contributor-attributes").text("contributor-role") or "").lower()
        if (name := one.text("credit-name")) and (role == "editor") == editors:
            orcid = find_orcid(one.record("contributor-orcid").text("path", "uri") or "", bare=True)
            people.append((plain_names(name), orcid))
    people = list(dict.fromkeys(people))
    return split_items([name for name, _ in people]), [orcid for _, orcid in people]


def _citation(item: Record) -> Work | None:
    """The volume, the pages and often the authors stand only in an attached BibTeX entry."""
    citation = item.record("citation")
    if (citation.text("citation-type") or "").lower() != "bibtex":
        return None
    from scholarkg.read.importers import bibtex

    try:
        return bibtex.read(citation.text("citation-value") or "", item.source.file).profile.works[0]
    except ScholarKGError:
        return None
