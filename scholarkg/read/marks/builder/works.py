"""Papers, books, theses and the like."""

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import ne
from typing import NamedTuple, cast

from scholarkg.base.diagnostics import Source
from scholarkg.language import identifiers, wordlists
from scholarkg.language.bylines import split_byline
from scholarkg.language.citations import plain_text
from scholarkg.language.signatures import role_of
from scholarkg.language.venues import read_venue
from scholarkg.profile.model import Author, Venue, VenueType, Work, WorkType
from scholarkg.profile.reading import Unread
from scholarkg.read.marks.builder.dates import terms
from scholarkg.read.marks.builder.fields import Fields, Value
from scholarkg.read.marks.builder.numbers import numbers_in
from scholarkg.read.marks.model import STATUSES, VENUE_TYPES, WORK_TYPES
from scholarkg.read.marks.sheet import Sheet

_SIGN = r"[*∗⋆★†‡§¶#^✉♯+◊♠]+"
_LEGEND_REACH = 40  # characters
_LONGEST_LABEL = 25


class Context(NamedTuple):
    owner: str | None
    legend: dict[str, str]  # what the signs in bylines mean
    shared_rows: set[int]  # lines with more than one work, whose links belong to none for certain


def legend_of(sheet: Sheet) -> dict[str, str]:
    """From notes such as "* equal contribution"."""
    legend: dict[str, str] = {}
    for note in re.finditer(rf"({_SIGN})(?=([^\n{_SIGN[1:-2]}]{{1,{_LEGEND_REACH}}}))", sheet.text):
        if role := role_of([note[2]]):
            legend.setdefault(note[1], role)
    return legend


def works(fields: Fields, context: Context) -> Iterator[Work]:
    for title in fields.all("title"):
        chosen = fields.choice(WORK_TYPES)
        term = terms(fields)[-1]
        work = Work(
            plain_text(title.text),
            "article" if chosen in (None, *VENUE_TYPES) else cast(WorkType, chosen),
            date=term.start or term.end,
            venue=venue_of(fields),
            location=fields.text("place"),
            status=STATUSES.get(fields.choice(tuple(STATUSES)) or ""),
            editors=fields.people("editors"),
            publisher=fields.organization("publisher"),
            abstract=fields.passage("abstract"),
            awards=[award.text for award in fields.all("award")],
        )
        if chosen == "patent":
            work.issue = fields.text("numbers")
        else:
            printed = ", ".join(one.printed for one in fields.all("numbers"))
            work.volume, work.issue, work.pages = numbers_in(printed)
        _add_authors(work, fields, context)
        _add_links(work, title, list(fields.links(own_lines=context.shared_rows.isdisjoint(fields.rows()))))
        yield work


def drop_copied_links(works: list[Work]) -> Iterator[Unread]:
    """An entry made from a copy of its neighbour may keep that one's link, which would merge the two."""
    apart = [pair for pair in pairwise(works) if all(map(ne, *map(_title_and_lead, pair)))]
    for name in ("doi", "arxiv"):
        copied = {getattr(a, name) for a, b in apart if getattr(a, name) == getattr(b, name)} - {None}
        for work in (work for work in works if getattr(work, name) in copied):
            yield Unread(
                getattr(work, name), work.source or Source(""), "left out: another work has this link too"
            )
            setattr(work, name, None)


def _title_and_lead(work: Work) -> tuple[str, list[str]]:
    return work.title, [author.name for author in work.authors[:1]]


def venue_of(fields: Fields) -> Venue | None:
    if not (value := fields.one("venue")) or not (named := read_venue(value.text)):
        return None
    others = [
        other
        for alias in filter(None, map(read_venue, value.aliases))
        for other in (alias.name, *alias.other_names)
    ]
    chosen = "book" if "chapter" in fields.entry.choices else fields.choice(VENUE_TYPES)
    name, *aliases = dict.fromkeys([named.name, *named.other_names, *others])
    kind = cast(VenueType | None, chosen if chosen == "book" else named.type or chosen)
    return Venue(name, aliases, kind, source=value.source, places={"name": value.places})


def _add_authors(work: Work, fields: Fields, context: Context) -> None:
    """The owner is not printed in a byline that begins "with"."""
    if fields.all("with") and not fields.all("authors") and context.owner:
        work.authors.append(Author(context.owner))
    for value in fields.all("authors", "with"):
        byline = split_byline(" ".join(value.printed.split()))
        work.more_authors |= byline.more
        for one in byline.names:
            signs = "".join(one.marks)
            roles = (context.legend.get(signs), *map(context.legend.get, one.marks), role_of(one.marks))
            author = Author(one.name, list(one.other_names), family_name=one.family, corporate=one.corporate)
            author.role = next(filter(None, roles), None)
            author.source, author.places = value.source, {"name": value.places}
            work.authors.append(author)


def _add_links(work: Work, title: Value, links: list[tuple[str, str]]) -> None:
    """A link named "data" or "code" can carry the DOI of something else."""
    own = [url or label for label, url in links if not (url and _is_labelled(label, "other"))]
    places = [title.url or "", *own]
    work.doi, work.arxiv, work.isbn = (
        next(filter(None, map(find, places)), None)
        for find in (identifiers.find_doi, identifiers.find_arxiv, identifiers.find_isbn)
    )
    work.url, work.pdf, work.code, work.slides = (
        next((url for label, url in links if url and _is_labelled(label, role)), None)
        for role in ("url", "pdf", "code", "slides")
    )
    if title.url and title.url.lower().endswith(".pdf"):
        work.pdf = work.pdf or title.url
    elif title.url:
        work.url = title.url


def _is_labelled(label: str, role: str) -> bool:
    return len(label) < _LONGEST_LABEL and wordlists.says("link-labels", label, role)
