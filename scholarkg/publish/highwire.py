"""A paper's `citation_*` tags, by Google Scholar's inclusion guidelines."""

import re

from scholarkg.graph.view.nodes import is_web_address, text
from scholarkg.graph.view.works import work_of
from scholarkg.language.venues import venue_type
from scholarkg.profile.model import Work
from scholarkg.rdf.graph import Node

_NOT_PAPERS = ("dataset", "patent", "software")
_PUBLISHER_TAGS = {"thesis": "dissertation_institution", "report": "technical_report_institution"}
_VENUE_TAGS = {"journal": "journal_title", "conference": "conference_title", "book": "inbook_title"}
_DATE = re.compile(r"(\d{4})(?:-(\d\d)-(\d\d))?")


def citation_tags(node: Node) -> list[tuple[str, str]]:
    """The name and content of each `<meta>`."""
    work = work_of(node)
    if work.type in _NOT_PAPERS:
        return []
    tags = [
        ("title", work.title),
        *(("author", author.name) for author in work.authors),
        ("publication_date", _date(work.date or "")),
        *_venue(work),
        (_PUBLISHER_TAGS.get(work.type, "publisher"), work.publisher.name if work.publisher else None),
        ("isbn", work.isbn),
        ("volume", work.volume),
        ("technical_report_number" if work.type == "report" else "issue", work.issue),
        ("firstpage", text(node, "pageStart")),
        ("lastpage", text(node, "pageEnd")),
        ("doi", work.doi),
        ("arxiv_id", work.arxiv),
        ("pdf_url", work.pdf if is_web_address(work.pdf or "") else None),
    ]
    return [(f"citation_{name}", content) for name, content in tags if content]


def _venue(work: Work) -> list[tuple[str, str | None]]:
    if not (venue := work.venue):
        return []
    kind = venue.type or venue_type(venue.name, *venue.other_names)
    # Each tag says what kind of venue it is, so one of unknown kind gets none.
    return [*([(_VENUE_TAGS[kind], venue.name)] if kind else []), ("issn", venue.issn)]


def _date(date: str) -> str | None:
    """`2010/5/12`, or else the year alone."""
    match = _DATE.match(date)
    return "/".join(str(int(part)) for part in match.groups() if part) if match else None
