"""What every imported work goes through: values that stand in the wrong field move to their own."""

import re

from scholarkg.language import wordlists
from scholarkg.language.citations import (
    is_only_sent,
    is_placeholder,
    page_range,
    plain_text,
    plain_title,
    split_status,
    status_of,
    volume_and_issue,
)
from scholarkg.language.identifiers import find_arxiv, find_doi, find_isbn
from scholarkg.language.venues import is_acronym, names_proceedings, read_venue, venue_type, without_rank
from scholarkg.profile.comparing import is_unpublished
from scholarkg.profile.model import Venue, Work
from scholarkg.profile.values import DOI_ADDRESS

_ARXIV_VENUE = re.compile(r"(?:e-?print )?arxiv\b|corr\b(?!\.? \w)", re.IGNORECASE)
_DAY = re.compile(r"(?:on )?(?:\d\d? \w+ |\w+ \d\d?, |\d{4}-\d\d)")
_SHORT_NAME = re.compile(r"(.*\w \w.*) \(([^()]+)\)")
_CITED_NUMBERS = re.compile(r"(.*[^\d\s,]),? (\d{1,4} ?\(\d[\d/–-]*\))(?:[,:] ?(\w+(?:[-–]\w+)?))?\.?")
_LABELLED_NUMBERS = re.compile(r"(.*[^\d\s,])[,.] [Vv]ol(?:ume|\.) ?(\d+)(?:, .*)?")
_SSRN = re.compile(r"(?:Available at )?SSRN:? \d+", re.IGNORECASE)
_MONTH_AS_PAGES = re.compile(r"20\d\d-[01]\d")  # Google Scholar cuts these from a preprint's DOI
_PUBLISHER_CONTACT = re.compile(r" \([^()]*E-mail:[^()]*\)$")  # as Embase adds it
_LONGEST_VENUE = 500
_PREPRINT, _WORKING_PAPER, _IN_PRESS = "Preprint", "Working paper", "In press"


def settle(work: Work, note: str | None = None) -> Work:
    """`note` is what the entry remarks in free text."""
    work.title = plain_title(work.title) or work.title
    work.status = work.status and _own_status(work.status)
    _move_identifiers(work, note or "")
    on_arxiv = _drop_arxiv(work)
    if work.venue:
        _take_numbers(work, work.venue)
    _settle_numbers(work)
    if work.venue:
        _settle_venue(work, work.venue)
    if note and not work.status:
        _read_note(work, note)
    if is_only_sent(work.status) and not (work.volume and work.pages):
        work.venue = work.proceedings = None  # it was only sent there
    is_bare = work.arxiv and not work.venue and work.type in ("article", "other")
    if on_arxiv or is_bare or is_unpublished(work):
        work.status = work.status or _PREPRINT
        work.type = "article" if work.type == "other" else work.type
    if work.publisher and is_placeholder(work.publisher.name):
        work.publisher = None
    elif work.publisher:
        work.publisher.name = _PUBLISHER_CONTACT.sub("", work.publisher.name)
    for part in (*work.authors, *work.editors, work.venue, work.publisher):
        if part:
            part.source = work.source
    return work


def _own_status(written: str) -> str:
    """One that says more than our name for it, as "Major revision at Nature" does, stays as it is."""
    status, rest = split_status(written)
    return status if status and not rest else written


def _move_identifiers(work: Work, note: str) -> None:
    if work.url and DOI_ADDRESS.match(work.url) and (doi := find_doi(work.url, bare=True)):
        work.doi = work.doi or doi
        work.url = None if work.doi.lower() == doi.lower() else work.url
    elif work.doi and DOI_ADDRESS.match(work.url or ""):  # its shortDOI, as Manubot writes it
        work.url = None
    # A longer note may cite another work.
    own = note if len(note.split()) < 4 else ""
    work.doi = work.doi or find_doi(own)
    places = (work.venue and work.venue.name, work.volume, work.issue, work.pages, work.doi, work.url, own)
    work.arxiv = work.arxiv or next(filter(None, (find_arxiv(text) for text in places if text)), None)


def _drop_arxiv(work: Work) -> bool:
    """Whether arXiv was named as the venue, or else as the publisher."""
    is_venue = bool(work.venue and _ARXIV_VENUE.match(work.venue.name))
    if is_venue:
        work.arxiv = work.arxiv or find_arxiv(work.volume or work.pages or "", bare=True)
        work.venue = work.volume = work.issue = work.pages = None
    if work.publisher and _ARXIV_VENUE.match(work.publisher.name):
        work.publisher = None
        return not work.venue
    return is_venue


def _take_numbers(work: Work, venue: Venue) -> None:
    """From "Marine Letters 12 (3), 45-67", as Google Scholar shows it. It may also repeat them there."""
    labelled = _LABELLED_NUMBERS.fullmatch(venue.name[:_LONGEST_VENUE])
    if labelled and venue.type == "journal" and labelled[2] == work.volume:
        venue.name = labelled[1]
    elif not work.volume and (cited := _CITED_NUMBERS.fullmatch(venue.name[:_LONGEST_VENUE])):
        venue.name, work.volume, work.pages = cited[1], cited[2], work.pages or cited[3]


def _settle_numbers(work: Work) -> None:
    for name in ("volume", "issue", "pages"):
        if value := getattr(work, name):
            status = status_of(value) if not any(map(str.isdigit, value)) else None
            work.status = work.status or status
            setattr(work, name, None if status or is_placeholder(value) or find_arxiv(value) else value)
    work.volume, work.issue = volume_and_issue(work.volume, work.issue)
    work.pages = page_range(work.pages or "")
    if work.isbn and len(re.sub(r"[^\dX]", "", work.isbn)) not in (10, 13):  # several, or an ISSN
        work.isbn = find_isbn(work.isbn.replace(" 97", ", 97"), bare=True)


def _settle_venue(work: Work, venue: Venue) -> None:
    status, name = split_status(plain_text(venue.name)[:_LONGEST_VENUE])
    work.status = work.status or status
    if is_only_sent(status) or is_placeholder(name) or not any(map(str.isalpha, name)):
        work.venue = None
        return
    venue.name = name if status in (None, _IN_PRESS) else plain_text(venue.name)
    venue.name = without_rank(venue.name) or venue.name
    _settle_type(work, venue)
    if venue.type == "conference":
        _name_series(work, venue)
    elif (named := _SHORT_NAME.fullmatch(venue.name)) and is_acronym(named[2]):
        venue.name, venue.other_names = named[1], list(dict.fromkeys([*venue.other_names, named[2]]))


def _settle_type(work: Work, venue: Venue) -> None:
    """Exporters call whatever they do not know a journal. An issue or an ISSN bears them out."""
    named = read_venue(venue.name)  # "NeurIPS 2021 (Oral)"
    known = venue_type(venue.name) or (named.type if named and named.type == "conference" else None)
    if names_proceedings(venue.name):
        venue.type, work.type = "conference", "article" if work.type == "chapter" else work.type
    elif venue.type in (None, "journal") and (status := _archive_status(work, venue.name)):
        venue.type, work.status = None, work.status or status
        venue.name = "SSRN" if _SSRN.fullmatch(venue.name) else venue.name
        work.pages = None if _MONTH_AS_PAGES.fullmatch(work.pages or "") else work.pages
    elif venue.type is None or (
        venue.type == "journal" and known == "conference" and not (work.issue or venue.issn)
    ):
        venue.type = known or venue_type(*venue.other_names)


def _archive_status(work: Work, name: str) -> str | None:
    """What it says of a work to be in a series of working papers, or on a preprint server."""
    if wordlists.says("statuses", name, _WORKING_PAPER) and not (work.volume and work.pages):
        return _WORKING_PAPER
    return _PREPRINT if wordlists.says("venues", name, "preprint-servers") and not work.volume else None


def _name_series(work: Work, cited: Venue) -> None:
    """ "Proceedings of the 7th Tide Workshop" is one edition of the venue "Tide Workshop"."""
    series = read_venue(cited.name)
    if series and series.name != cited.name:
        work.proceedings, cited.name = cited.name, series.name
        names = dict.fromkeys(cited.other_names + series.other_names)
        cited.other_names = [name for name in names if name != series.name]


def _read_note(work: Work, note: str) -> None:
    """A note may be out of date, or tell of a published work's preprint or of when it was accepted."""
    status, rest = split_status(note)
    is_out = work.volume and work.pages
    if not status or is_out or work.type == "thesis" or _DAY.match(rest):
        return
    if not work.venue or status == _IN_PRESS or is_only_sent(status):
        work.status = status
    named = read_venue(rest[:_LONGEST_VENUE]) if status == _IN_PRESS and not work.venue else None
    if named and named.type and not re.search(r"[;:]|\d", named.name):
        work.venue = Venue(named.name, named.other_names, named.type)
