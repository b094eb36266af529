"""A work from the fields of a page or a data entry, and the works of a site's bibliographies."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from urllib.parse import urljoin

from scholarkg.base.diagnostics import Place, ScholarKGError, Source
from scholarkg.language.citations import split_status
from scholarkg.language.identifiers import find_arxiv
from scholarkg.language.latex import typeset_formulas
from scholarkg.language.names import compatible, split_name
from scholarkg.language.periods import YEAR
from scholarkg.language.text import key
from scholarkg.language.venues import read_venue
from scholarkg.profile.comparing import names_all_authors
from scholarkg.profile.kinds import Kind, kind_of
from scholarkg.profile.model import Profile, Venue, Work
from scholarkg.profile.reading import Reading, Unread
from scholarkg.read.documents.outline import Outline
from scholarkg.read.extract import read_document
from scholarkg.read.importers import bibtex, fields
from scholarkg.read.importers.records import Record
from scholarkg.read.importers.settling import settle
from scholarkg.read.sites.bylines import add_byline
from scholarkg.read.sites.contents import Bibliography, Contents, place_of
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.keys import renamed, shown
from scholarkg.read.sites.samples.fingerprints import is_sample_person
from scholarkg.read.sites.vocabulary import table

_YEAR = re.compile(rf"(?<![\d.:/–-]){YEAR}(?![\d–-]|\.\d)")
_DETAILS = re.compile(r"(?i:,? \(?(?:vol(?:ume)?|pp|pages)\b)|,? \d{1,3} ?[(,:]|, \(?\d| \d{1,3}$")
_AWARD = re.compile(r" ?[(,] ?([^(),]{0,60}\b(?:Award|Prize|Honou?rable Mention)\b[^(),]{0,30})\)?")
_REMARK = re.compile(
    r" ?[(,] ?(?:oral|spotlight|poster|highlight|accepted|to appear|CCF)[^(),]{0,30}\)?", re.I
)
_PUBLISHED = re.compile(r"(?i)^published (?:at|in|by) (?:the )?")
_FROM_CITATION = ("venue", "volume", "issue", "pages", "doi", "arxiv", "publisher", "editors", "isbn", "date")


class WorkReader:
    def __init__(self, site: Folder, contents: Contents, owner: str) -> None:
        self._site, self._contents, self._owner = site, contents, owner

    def cited_in(self, entries: list[Record]) -> dict[Record, Work]:
        """What each entry's `citation` says. They are read together, as a list of publications."""
        fields = ((entry, renamed(entry, "works")) for entry in entries)
        citing = [(entry, one) for entry, one in fields if one.text("title") and shown(one.text("citation"))]
        if not citing:
            return {}
        outline = Outline()
        outline.heading("Publications", citing[0][0].source)
        for _, written in citing:
            outline.item(shown(written.text("citation")), source=place_of(written, "citation"))
        works = read_document(outline.document(), self._owner).profile.works
        rows = ({one.source.row for own in (work.places or {}).values() for one in own} for work in works)
        # A work that took a field from another line is not this entry's alone.
        placed = ((own.pop(), work) for own, work in zip(rows, works, strict=True) if len(own) == 1)
        return {citing[row - 1][0]: work for row, work in placed if row}

    def read(self, entry: Record, citation: Work | None) -> Work | None:
        written = renamed(entry, "works")
        if not (title := shown(written.text("title"))):
            return None
        title = typeset_formulas(title)
        kind = _kind(written.text("type"))
        work = Work(title, kind.work, status=written.text("status") or kind.status, source=entry.source)
        work.abstract = shown(written.text("abstract"))
        fields.add_date(work, written.text("date"), [])
        work.awards = [name for text in written.texts("award") if (name := shown(text)) and name != "true"]
        add_byline(work, entry, written, self._owner, self._contents.bylines)
        self._add_addresses(work, written, entry)
        _add_venue(work, written, kind)
        for cited in filter(None, (self._cited_beside(work), citation)):
            _complete(work, cited)
        return settle(work)

    def _add_addresses(self, work: Work, written: Record, entry: Record) -> None:
        links = {
            key(link.text("type", "name") or ""): link.text("url", "id") for link in entry.items("links")
        }
        ids = entry.record("hugoblox").record("ids")
        for name in ("url", "pdf", "code", "slides"):
            setattr(work, name, self._address(written.text(name) or links.get(name)))
        arxiv = written.text("arxiv") or ids.text("arxiv") or links.get("arxiv")
        work.arxiv = find_arxiv(arxiv or "", bare=True) or find_arxiv(work.pdf or "")
        fields.add_doi(work, written.text("doi") or ids.text("doi") or links.get("doi"), [])

    def _address(self, text: str | None) -> str | None:
        base = self._contents.address
        if text and base and text.startswith("/") and not text.startswith("//"):
            return urljoin(base, text.replace(" ", "%20"))
        return text if text and text.startswith(("http://", "https://")) else None

    def _cited_beside(self, work: Work) -> Work | None:
        """A bundle's cite.bib, unless it was copied along from another paper."""
        file = PurePath(work.source.file if work.source else "").with_name("cite.bib")
        path = file.relative_to(self._site.root).as_posix()
        text = self._site.text(path) if self._site.has(path) else None
        try:
            works = bibtex.read(text, str(file)).profile.works if text else []
        except ScholarKGError:
            return None
        return next((cited for cited in works if _is_same_title(cited, work)), None)


def _kind(name: str | None) -> Kind:
    csl = next((csl for csl, names in table("work-types").items() if key(name or "?") in names.split()), name)
    kind = kind_of("csl", "posted-content" if csl == "preprint" else csl)
    return kind if kind.work != "other" else Kind("article")


def _add_venue(work: Work, written: Record, kind: Kind) -> None:
    """The year that is printed with the venue outranks the date, which may only order the list."""
    parts = written.record("venue")  # the newest Hugo Blox gives them apart
    work.volume, work.issue = parts.text("volume"), parts.text("issue")
    work.pages = parts.text("pages")
    names = [written.text("venue") or parts.text("name"), written.text("short") or parts.text("short_name")]
    texts = [_PUBLISHED.sub("", text[:400]) for name in names if (text := shown(name))]
    work.arxiv = work.arxiv or find_arxiv(" ".join(texts))
    status, rest = split_status(texts[0]) if texts else (None, "")
    work.status = work.status or status
    if status:
        texts = [rest, *texts[1:]] if status == "In press" else []
    years = [year for text in texts for year in _YEAR.findall(text)]
    if years and not (work.date or "").startswith(tuple(years)):
        work.date = years[0]
    work.awards += [award.strip() for text in texts for award in _AWARD.findall(text)][:1]
    bare = [_DETAILS.split(_REMARK.sub("", _AWARD.sub("", text)))[0] for text in texts]
    venues = [Venue(one.name, one.other_names, one.type) for one in map(read_venue, bare) if one]
    if venues and kind.work in ("book", "thesis"):
        work.publisher = fields.organization(venues[0].name, place_of(written, "venue"))
    elif venues:
        work.venue, *short = venues
        work.venue.type = work.venue.type or kind.venue
        known = (work.venue.name, *work.venue.other_names)
        work.venue.other_names += [venue.name for venue in short if venue.name not in known]


def _is_same_title(cited: Work, work: Work) -> bool:
    """One of them may be cut short."""
    short, long = sorted((key(cited.title), key(work.title)), key=len)
    return short == long or (len(short) > 20 and long.startswith(short))


def _complete(work: Work, cited: Work) -> None:
    names = [] if work.authors else ["authors", "more_authors"]
    if _is_same_title(cited, work):
        lacking = (name for name in _FROM_CITATION if getattr(cited, name) and not getattr(work, name))
        names += [name for name in lacking if not (name == "venue" and work.status)]
    for name in names:
        setattr(work, name, getattr(cited, name))
    if cited.source:
        work.places = {**(work.places or {}), **dict.fromkeys(names, (Place(cited.source, 0, 0),))}


def read_bibliographies(site: Folder, contents: Contents) -> Iterator[tuple[Bibliography, Reading]]:
    for bibliography in dict.fromkeys(contents.bibliographies):
        text, file = site.text(bibliography.path), site.file(bibliography.path)
        try:
            if text and "@" in text:
                yield bibliography, bibtex.read(text, file, bibliography.assets)
        except ScholarKGError as error:
            site.skip(error)


def own_works(site: Folder, bibliography: Bibliography, reading: Reading, *owners: str) -> Reading:
    """Those that the site prints as its owner's. What was said about any other entry goes with it."""
    kept: list[Work] = []
    for work in reading.profile.works:
        people, is_own = _signers(work), _is_by(work, owners)
        if site.samples.entry(f"{work.title} {work.date}") or (not is_own and any(map(is_sample, people))):
            site.samples.count(site.file(bibliography.path))
        elif bibliography.cites_others and not is_own:
            continue
        elif bibliography.keys is None or work.citation_key in bibliography.keys:
            kept.append(work)
        else:
            site.unshown.append(work.source or Source(site.file(bibliography.path)))
    dropped = {work.source for work in reading.profile.works} - {work.source for work in kept}
    notes = [note for note in reading.diagnostics if note.source not in dropped]
    return Reading(Profile(works=kept, source=Source(site.file(bibliography.path))), notes)


def without_works_of_others(reading: Reading, names: Sequence[str]) -> Reading:
    """A list mostly by others is of students' theses or of reading, unless one name runs through it.

    That name may be the owner's former one, as a few bylines without the owner may be misspelt.
    """
    works = reading.profile.works
    others = [work for work in works if names_all_authors(work) and not _is_by(work, names)]
    families = Counter(name for one in others for name in {key(split_name(by)[1]) for by in _signers(one)})
    if 2 * len(others) <= max(len(works), 2) or 2 * max(families.values()) > len(others):
        return reading
    reading.profile.works = [work for work in works if not names_all_authors(work) or _is_by(work, names)]
    reason = "left out: most of this bibliography is by others, and so is this"
    reading.unread += [Unread(work.title, work.source, reason) for work in others if work.source]
    return reading


def _signers(work: Work) -> list[str]:
    return [person.name for person in (*work.authors, *work.editors)]


def _is_by(work: Work, names: Sequence[str]) -> bool:
    return any(compatible(signer, name) for signer in _signers(work) for name in names)


def is_sample(name: str) -> bool:
    return is_sample_person(name) or key(name) == "aeinstein"
