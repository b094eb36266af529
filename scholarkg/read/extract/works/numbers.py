"""The volume, issue and pages that follow a venue, in the many styles that print them."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import identifiers
from scholarkg.language.citations import page_range
from scholarkg.language.venues import is_acronym
from scholarkg.profile.model import Work
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.works.years import may_be_page

_REACH = 160  # characters after the venue
_YEAR = r"(?:19|20)\d\d"
_RANGE = r"([A-Z]?\d+) ?[-–—]{1,2} ?([A-Z]?\d+)\b"
_NOT_NUMBERS = lazy(
    rf"{identifiers.URL}|{identifiers.DOI}|{identifiers.ARXIV}"
    r"|\b(?:PMID|PMCID|IS[BS]N|IF)\b.*|\d+ (?:pages|pp\.?$)"
)
_NAMED_VOLUME = lazy(r"\b(?:vol(?:ume)?|v|bd|band)\b\.? ?(\d{1,5})\b(?!:? ?(?:Long|Short))", re.IGNORECASE)
_NAMED_ISSUE = lazy(
    r"\b(?:no|nr|n|núm|issue|number|heft)\b[.°º]* ?(\d{1,3})\b|\bn[°º] ?(\d{1,3})\b", re.IGNORECASE
)
_NAMED_PAGES = lazy(rf"(?:\b(?:pp?|pages?|págs?|S)\b\.? ?){_RANGE}")
_ARTICLE = lazy(r"\b(?:[Aa]rticle|Art\.|Paper)(?: [Nn]o\.?| number)? (e?\d+)\b")
# With "Y" for a date, as in "Y;12(3):45-67", "12 (Y), 45" and "12.3 (Y): e1002".
_BARE = lazy(
    r"[\s.,:;)]*(?:\(?Y\)?[\s,;:]*)?(?P<volume>\d{1,4})(?![\d%-]|–|[a-z])"
    r"(?: ?\( ?(?P<issue>\d{1,3}(?:[-–/]\d{1,3})?) ?\)|[./](?P<part>\d\d?)\b)?"
    r"(?:(?: ?\(Y\))?(?:, no\. \d+)?(?: ?\(Y\))?[ ,:]+"
    r"(?P<first>[A-Za-z]{0,4}\d\w*)(?: ?[-–—]{1,2} ?(?P<last>[A-Z]?\d+))?)?"
)
_BARE_PAGES = lazy(rf"(?:Y\)?|^)[.,:] ?{_RANGE}(?!\))")
_ISSUED = lazy(rf"^[\s.,]*{_YEAR}(?: [A-Z][a-z]{{2}}(?: \d\d?)?)?(?=; ?\d|, \d{{1,3}}\b)")


def add_numbers(work: Work, entry: Entry) -> None:
    text = _after_venue(entry)
    bare = _BARE.match(text)
    # A lone number after "ICML" is likelier a year than a volume.
    if bare and work.venue and not (bare.lastgroup == "volume" and is_acronym(work.venue.name)):
        _add_bare(work, bare)
    if volume := _NAMED_VOLUME.search(text):
        work.volume = volume[1]
    if work.volume and (issue := _NAMED_ISSUE.search(_ARTICLE.sub("", text))):
        work.issue = work.issue or issue[1] or issue[2]
    if article := _ARTICLE.search(text):
        work.pages = article[1]
    if pages := _NAMED_PAGES.search(text) or (None if work.pages else _BARE_PAGES.search(text)):
        work.pages = f"{pages[1]}-{pages[2]}"
    work.pages = page_range(work.pages or "")


def _add_bare(work: Work, found: re.Match[str]) -> None:
    is_lone_page = found.lastgroup == "volume" and len(found["volume"]) > 2 and len(found.string) < 7
    if is_lone_page or re.fullmatch(_YEAR, found["volume"]):
        return
    work.volume, work.issue = found["volume"], found["issue"] or found["part"]
    first, last = found["first"], found["last"]
    if (
        first
        and not last
        and not work.issue
        and re.match(r", (?:Article|pp?\b|\d)", found.string[found.end() :])
    ):
        work.issue = first
    elif first:
        work.pages = f"{first}-{last}" if last and not first.startswith("e") else first


def _after_venue(entry: Entry) -> str:
    """The rest of the venue's line, with "Y" for each date that cannot be a page."""
    details = entry.first("details")
    venues = [
        field
        for field in entry.all("venue")
        if not details or (field.row, field.end) <= (details.row, details.start)
    ]
    anchor = venues[-1] if details and venues else entry.first("venue") or details
    if details and anchor and anchor.row != details.row:
        anchor = details
    if anchor is None:
        return ""
    start = anchor.start if anchor is details else anchor.end
    others = [f.start for f in entry.all("title", "authors") if f.row == anchor.row and f.start >= start]
    text = anchor.line.text[start : min([start + _REACH, *others])]
    for date in reversed([f for f in entry.all("date") if f.row == anchor.row and f.start >= start]):
        is_page = re.fullmatch(r"\d+ ?[-–] ?\d+", date.text) or may_be_page(date)
        if (
            not is_page
            and date.end - start <= len(text)
            and not (date.before(1).isalpha() and date.after(1).isalpha())
        ):
            text = f"{text[: date.start - start]}Y{text[date.end - start :]}"
    return _NOT_NUMBERS.sub("", re.sub(rf"\({_YEAR}\)", "(Y)", _ISSUED.sub("Y", text)))
