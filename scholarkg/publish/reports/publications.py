"""A list of publications by year, with the members in bold."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any
from urllib.parse import quote

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.graph.view.index import Index
from scholarkg.graph.view.nodes import is_web_address
from scholarkg.graph.view.works import editors_of
from scholarkg.language.text import key
from scholarkg.profile.model import Work
from scholarkg.publish.choosing import chosen_person, chosen_works
from scholarkg.publish.filters import Filters
from scholarkg.publish.reports.model import Cell, Document, Line, Listing, Run, Table, plain
from scholarkg.publish.tool_formats.common import dated_work, newest_first, short_title, without_empty
from scholarkg.publish.tool_formats.csljson import item_of
from scholarkg.rdf.graph import Node

Formatter = Callable[[list[dict[str, Any]]], list[Line]]

_HEADER = ["Year", "Authors", "Title", "Venue", "DOI", "Status", "Members", "Citation"]
_RESOLVER = "https://doi.org/"
_NOT_PRINTED = ("citation-key", "custom", "abstract")


def publications(index: Index, filters: Filters, formatter: Formatter) -> tuple[Document, list[Diagnostic]]:
    person = chosen_person(index, filters)
    nodes, notes = chosen_works(index, person, filters)
    members = {*index.members, *index.alumni} or ({person} if person else set())
    works = {node: dated_work(node) for node in newest_first(index, nodes)}
    lines = formatter([_item(index, node, work, members) for node, work in works.items()])
    cited = [
        (node, work, _completed(line, work)) for (node, work), line in zip(works.items(), lines, strict=True)
    ]
    years: list[Table | Listing] = [
        Listing(year or "No date", [line for _, _, line in same])
        for year, same in groupby(cited, lambda one: _year(one[1]))
    ]
    rows = [[*_details(index, node, work, members), line] for node, work, line in cited]
    subject = person or index.subject
    title = " ".join(
        filter(None, ("Publications", f"of {index.name(subject)}" if subject else "", filters.period))
    )
    return Document(title, years, [Table("Publications", _HEADER, rows)]), notes


def _year(work: Work) -> str:
    return (work.date or "")[:4]


def _item(index: Index, node: Node, work: Work, members: set[Node]) -> dict[str, Any]:
    item = {field: value for field, value in item_of("", work).items() if field not in _NOT_PRINTED}
    for role, people in (
        ("author", index.authors(node)),
        ("editor", editors_of(node) if work.editors else []),
    ):
        for name, person in zip(item[role], people, strict=False):
            name["bold"] = person in members
    if item["type"] == "article" and (work.venue or not work.arxiv):  # styles would call it a preprint
        item["type"] = "article-journal" if work.venue else "document"
    if work.type not in ("article", "chapter"):  # a book's length would read as the page that is cited
        del item["page"]
    item["URL"] = _address(work)
    return dict(without_empty(item))


def _address(work: Work) -> str | None:
    return work.url or (f"https://arxiv.org/abs/{work.arxiv}" if work.arxiv else None)


def _completed(line: Line, work: Work) -> Line:
    """With the venue, the status and the DOI, which some styles leave out, and with a link."""
    if work.venue:
        titles = [work.proceedings or work.venue.name, *filter(None, [short_title(work)])]
        if not any(key(title) in key(plain(line)) for title in titles):
            line = (*line, Run(" "), Run(titles[0], ("i",)), Run("."))
    if work.status and key(work.status) not in key(plain(line)):
        line = (*line, Run(f" ({work.status})"))
    if work.doi:
        link = _RESOLVER + quote(work.doi, safe="/:;()", errors="replace")
        if work.doi.lower() not in plain(line).lower():
            line = (*line, Run(f" {_RESOLVER}{work.doi}"))
        whole = _RESOLVER + work.doi
        return tuple(_linked(line, whole if whole in plain(line) else work.doi, link))
    address = _address(work)
    return tuple(_linked(line, address, address)) if address and is_web_address(address) else line


def _linked(line: Line, shown: str, link: str) -> Iterator[Run]:
    for run in line:
        before, found, after = run.text.partition(shown)
        parts = Run(before, run.tags), Run(found, link=link), Run(after, run.tags)
        yield from (part for part in parts if part.text)


def _details(index: Index, node: Node, work: Work, members: set[Node]) -> list[Cell]:
    authors = [author.name for author in work.authors] + ["et al."] * work.more_authors
    own = dict.fromkeys([*index.authors(node), *index.pointing(node, "foaf:made")])
    outlet = work.venue or work.publisher
    return [
        _year(work),
        "; ".join(authors),
        work.title,
        outlet.name if outlet else "",
        work.doi or "",
        work.status or "",
        "; ".join(index.name(person) for person in own if person in members),
    ]
