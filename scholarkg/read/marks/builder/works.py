"""Papers, books, theses and the like."""

import re
from collections.abc import Iterator
from itertools import pairwise
from operator import ne
from typing import NamedTuple, cast

from scholarkg.base.diagnostics import Source
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_byline
from scholarkg.language.citations import is_only_sent, plain_text, status_of
from scholarkg.language.periods import full_year
from scholarkg.language.signatures import role_of
from scholarkg.language.venues import read_venue
from scholarkg.profile.model import Author, Venue, VenueType, Work, WorkType
from scholarkg.profile.reading import Unread
from scholarkg.read.marks.builder.dates import terms
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.builder.links import add_links
from scholarkg.read.marks.builder.numbers import numbers_in, without_other_numbers
from scholarkg.read.marks.model import STATUSES, VENUE_TYPES, WORK_TYPES
from scholarkg.read.marks.sheet import Sheet

_SIGN = r"[*∗⋆★†‡§¶#^✉♯+◊♠]+"
_LEGEND_REACH = 40  # characters
_STAGES = ("In press", "Under review", "In preparation")
_QUOTED = ("title", "authors", "with", "abstract", "award")  # whose words say nothing of a work's status


class Context(NamedTuple):
    owner: str | None
    legend: dict[str, str]  # what the signs in bylines mean
    shared_rows: set[int]  # lines with more than one work, whose links belong to none for certain
    names_patents: bool = True  # whether the word stands anywhere on the page


def legend_of(sheet: Sheet) -> dict[str, str]:
    """From notes such as "* equal contribution"."""
    legend: dict[str, str] = {}
    for note in re.finditer(rf"({_SIGN})(?=([^\n{_SIGN[1:-2]}]{{1,{_LEGEND_REACH}}}))", sheet.text):
        if role := role_of([note[2]]):
            legend.setdefault(note[1], role)
    return legend


def names_patents(sheet: Sheet) -> bool:
    text = sheet.text.lower()
    return any(stem in text for stem in wordlists.written("citation-words", "patent"))


def works(fields: Fields, context: Context) -> Iterator[Work]:
    for title in fields.all("title"):
        chosen = fields.choice(WORK_TYPES)
        if chosen == "patent" and not context.names_patents:
            chosen = None
        has_own_lines = context.shared_rows.isdisjoint(fields.rows())
        term = terms(fields)[-1]
        work = Work(
            plain_text(title.text),
            "article" if chosen in (None, *VENUE_TYPES) else cast(WorkType, chosen),
            date=term.start or term.end,
            venue=venue_of(fields),
            location=fields.text("place"),
            status=_status(fields, has_own_lines),
            editors=fields.people("editors"),
            publisher=fields.organization("publisher"),
            abstract=fields.passage("abstract"),
            awards=[award.text for award in fields.all("award")],
        )
        if chosen == "patent":
            work.issue = fields.text("numbers")
        else:
            is_serial = chosen == "report" or work.status == STATUSES["working"]
            work.volume, work.issue, work.pages = numbers_in(_numbers(fields), is_serial)
        if work.venue and _was_only_sent(work, work.venue):
            link = "at" if work.status == STATUSES["submitted"] else "for"
            work.status, work.venue = f"{work.status} {link} {work.venue.name}", None
        _add_authors(work, fields, context)
        add_links(work, title.url, list(fields.links(has_own_lines)))
        work.date = work.date or _year_of_preprint(work)
        yield work


def _status(fields: Fields, has_own_lines: bool) -> str | None:
    """Of a work that is not out yet, its own words tell best how far it has come."""
    chosen = STATUSES.get(fields.choice(tuple(STATUSES)) or "")
    if not (chosen and has_own_lines):
        return chosen
    text = "\n".join(fields.sheet.lines[row].text for row in fields.rows())
    for quoted in fields.all(*_QUOTED):
        for line in quoted.printed.splitlines():
            text = text.replace(line, " ", 1)
    return said if (said := status_of(text)) in _STAGES else chosen


def _was_only_sent(work: Work, venue: Venue) -> bool:
    is_server = wordlists.says("venues", venue.name, "preprint-servers")
    return is_only_sent(work.status) and not (is_server or (work.volume and work.pages))


def _numbers(fields: Fields) -> str:
    marks = (mark for pieces in fields.entry.pieces() if pieces[0].field == "numbers" for mark in pieces)
    parts = (part for mark in marks for part in fields.sheet.parts(mark.start, mark.end))
    return " ".join(without_other_numbers(line.text, start, end) for line, start, end in parts)


def _year_of_preprint(work: Work) -> str | None:
    """An arXiv id begins with its year. A work that has another venue may have appeared later."""
    is_preprint = work.venue.name.lower().startswith("arxiv") if work.venue else work.status == "Preprint"
    return full_year(work.arxiv.rpartition("/")[2][:2]) if work.arxiv and is_preprint else None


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
    return Venue(
        name, aliases, kind, source=value.source, confidence=value.probability, places={"name": value.places}
    )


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
