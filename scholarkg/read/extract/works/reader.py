"""Lists of publications."""

import re
from itertools import pairwise

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language.bylines import says_more
from scholarkg.language.citations import plain_text
from scholarkg.language.name_parts import MARKS
from scholarkg.profile.model import Author, Organization, Venue, Work
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.naming.people import read_authors
from scholarkg.read.extract.naming.venues import venue_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.works.bylines import is_joint, is_signed, names_in
from scholarkg.read.extract.works.details import add_details, add_links, untagged_text
from scholarkg.read.extract.works.doubts import weigh
from scholarkg.read.extract.works.listing import find_citations, tagged_rows
from scholarkg.read.extract.works.rows import GUESSED
from scholarkg.read.extract.works.standing import section_of, status_of, type_of
from scholarkg.read.extract.works.years import date_of

_ARCHIVE = lazy(r"(?:\w*r[xχ]iv|ssrn|corr|hal)\b", re.IGNORECASE)
_SAME_AUTHORS = lazy(r"[—–_-]{3}")
_YEAR_HEADING = lazy(r"\W*((?:19|20)\d\d)\W*")


def read_works(section: Section, findings: Findings, only_own: bool = False) -> None:
    """With `only_own`, the heading promises no works, so an entry must show that it is the owner's."""
    entries = find_citations(section.lines, findings)
    read = [
        (work, entry)
        for entry in entries
        if (work := _work(entry, section_of(entry, entries[0], section), findings))
    ]
    _carry_years(read)
    _drop_copied_links([work for work, _ in read])
    for work, entry in weigh(read, section, findings, only_own):
        findings.add(findings.profile.works, work, entry.lines)


def read_citation(text: str, source: Source, owner: str | None = None) -> Work | None:
    """The work that one citation describes."""
    findings, lines = Findings(owner), [Line(" ".join(text.split()), source)]
    fields = [field for row in tagged_rows(lines, findings) for field in row.fields]
    return _work(Entry(lines, fields), Section(("works",)), findings)


def _work(entry: Entry, section: Section, findings: Findings) -> Work | None:
    title = _title(entry)
    if title is None:
        return None
    work = Work(plain_text(_unquoted(title.text)), source=entry.source, confidence=title.confidence)
    _add_authors(work, entry, findings)
    remarks = untagged_text(entry)
    work.type = type_of(remarks, section)
    work.venue, is_archived = _venue(entry)
    if publisher := entry.first("publisher"):
        work.publisher = Organization(publisher.text, source=publisher.line.source)
    if editors := entry.first("editors"):
        work.editors = list(read_authors(_with_marks(editors), entry.source))
    work.location = entry.text("place") if not work.publisher else None
    year = _YEAR_HEADING.fullmatch(section.heading)
    work.date = date_of(entry) or (year[1] if year else None)
    add_details(work, entry, remarks)
    work.status = work.status or status_of(work, remarks, section, is_archived)
    add_links(work, entry, title)
    return work


def _venue(entry: Entry) -> tuple[Venue | None, bool]:
    """The venue, and whether it is a preprint server, which counts only where no other is named."""
    sure = {field.row for field in entry.all("venue") if field.confidence > GUESSED}
    named = [field for field in entry.all("venue") if field.row in sure or not sure]
    published = [field for field in named if not _ARCHIVE.match(field.text)]
    return venue_of(published or named), bool(named and not published)


def _title(entry: Entry) -> Field | None:
    titles = [field for field in entry.all("title") if sum(map(str.isalpha, field.text)) > 3]
    return max(
        titles,
        key=lambda f: f.confidence + 0.3 * (f is titles[0]) + min(f.end - f.start, 40) / 80,
        default=None,
    )


def _unquoted(title: str) -> str:
    """Without an opening quotation mark that only an apostrophe seemed to close."""
    return title[1:] if title.startswith("‘") and not re.search(r"’(?!\w)", title) else title


def _add_authors(work: Work, entry: Entry, findings: Findings) -> None:
    bylines = _bylines(entry, findings)
    for byline in bylines:
        names = read_authors(_with_marks(byline), byline.line.source, findings.marks)
        work.more_authors |= says_more(byline.text + byline.after(8))
        known = {author.name for author in work.authors}
        work.authors += [author for author in names if author.name not in known]
    is_implied = (bylines and is_joint(bylines[0])) or _SAME_AUTHORS.match(entry.lines[0].text)
    owner = findings.profile.name
    if owner and is_implied and not any(findings.is_owner(author.name) for author in work.authors):
        work.authors.insert(0, Author(owner, source=entry.source))


def _with_marks(names: Field) -> str:
    """With the footnote marks of the last name, and the full stop that may be its initial's."""
    marks = re.match(rf"[{re.escape(MARKS)}]*\.?", names.after(4))
    return names_in(names) + (marks[0] if marks else "")


def _bylines(entry: Entry, findings: Findings) -> list[Field]:
    """The list of names with the owner in it, or else the first, in the pieces that line ends cut it into."""
    runs: list[list[Field]] = []
    for field in entry.all("authors"):
        if runs and _goes_on(runs[-1][-1], field):
            runs[-1].append(field)
        else:
            runs.append([field])
    signed = (run for run in runs if any(is_signed(field, findings.is_owner) for field in run))
    return next(signed, runs[0] if runs else [])


def _goes_on(last: Field, field: Field) -> bool:
    if field.row == last.row:
        between = last.line.text[last.end : field.start]
        return len(re.sub(r"\([^()\d]*\)|[\W\d]|and|with|et al", "", between)) < 3 and len(between) < 40
    return field.row == last.row + 1 and field.start < 6 and len(last.after(30)) < 8


def _carry_years(read: list[tuple[Work, Entry]]) -> None:
    """A year in the margin is printed once, beside the first of its works."""
    openings = [_margin_year(entry) for _, entry in read]
    if any(work.date and not opening for (work, _), opening in zip(read, openings, strict=True)):
        return
    year = None
    for (work, _), opening in zip(read, openings, strict=True):
        year = opening or year
        work.date = work.date or (None if work.status else year)


def _margin_year(entry: Entry) -> str | None:
    dates = (field for field in entry.all("date") if not field.start and field.after(1) == "\t")
    return next((field.text for field in dates if field.text.isdigit()), None)


def _drop_copied_links(works: list[Work]) -> None:
    """An entry made from a copy of its neighbour may keep that one's link, which would merge the two."""
    for first, second in pairwise(works):
        are_two = first.title != second.title and _lead(first) != _lead(second)
        if are_two and first.arxiv and first.arxiv == second.arxiv:
            first.arxiv = second.arxiv = None
        if are_two and first.doi and first.doi == second.doi:
            first.doi = second.doi = None


def _lead(work: Work) -> str | None:
    return work.authors[0].name if work.authors else None
