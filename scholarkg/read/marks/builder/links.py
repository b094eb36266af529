"""A work's identifiers and addresses, from the links beside it."""

import re

from scholarkg.language import identifiers, wordlists
from scholarkg.profile.model import Work

_LONGEST_LABEL = 25
_FILE = re.compile(r"pdf|download|/files?/|/document$", re.IGNORECASE)


def add_links(work: Work, title_url: str | None, links: list[tuple[str, str]]) -> None:
    """`links` are labels with their addresses, and printed text with none."""
    # A link named "data" or "code" can carry the DOI of something else.
    own = [(label, url) for label, url in links if not (url and _leads_elsewhere(label))]
    places = [title_url or "", *(url or label for label, url in own)]
    work.doi, work.arxiv, work.isbn = (
        next(filter(None, map(find, places)), None)
        for find in (identifiers.find_doi, identifiers.find_arxiv, identifiers.find_isbn)
    )
    if work.doi:  # a line's end cuts a printed one short, but not its link
        linked = filter(None, map(identifiers.find_doi, (title_url or "", *(url for _, url in own))))
        work.doi = min((doi for doi in linked if doi.startswith(work.doi)), key=len, default=work.doi)
    work.url, work.pdf = (_labelled(role, own) for role in ("url", "pdf"))
    work.code, work.slides = (_labelled(role, links) for role in ("code", "slides"))
    if work.pdf and not _FILE.search(work.pdf):  # a publisher's page that offers one
        work.url, work.pdf = work.url or work.pdf, None
    if title_url and title_url.lower().endswith(".pdf"):
        work.pdf = work.pdf or title_url
    elif title_url:
        work.url = title_url


def _labelled(role: str, links: list[tuple[str, str]]) -> str | None:
    return next((url for label, url in links if url and _is_labelled(label, role)), None)


def _leads_elsewhere(label: str) -> bool:
    return _is_labelled(label, "other") and not _is_labelled(label, "itself")


def _is_labelled(label: str, role: str) -> bool:
    return len(label) < _LONGEST_LABEL and wordlists.says("link-labels", label, role)
