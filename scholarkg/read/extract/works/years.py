"""Which of the numbers in a citation is its date."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.tagger import Field

_YEAR = lazy(r"(?<![\d.:–-])(?:19[2-9]|20[0-3])\d(?![\d–-]|\.\d{3})")
_ISSUED = lazy(r"((?:19|20)\d\d)[\w ]{0,8}; ?\d")  # "2019 Mar;12(3):45"
_IN_CODE = lazy(r"[A-Z]{2}\d|\.\d{4}")  # after the digits of "e2021WR0123"
_AFTER_VOLUME = lazy(r"(?:\d\)?[,:]|pp?\.|[Nn]o\.|\d ?[-–]) ?$")


def date_of(entry: Entry) -> str | None:
    """The likeliest date's year, as precisely as any of the entry's dates gives it."""
    fields = [field for field in entry.all("date") if not _IN_CODE.match(field.after(5))]
    fields = [field for field in fields if not _is_beside_the_point(field)] or fields
    title = entry.first("title")
    if title and any(field.row == title.row for field in fields):
        fields = [field for field in fields if field.row >= title.row]
    issued = next(
        filter(None, (_ISSUED.match(f.line.text, f.start) for f in entry.all("details", "date"))), None
    )
    if issued:
        return issued[1]
    fields = _without_reviewed([field for field in fields if not may_be_page(field)] or fields, entry)
    dates = [field.period.first or field.period.last or "" for field in fields if field.period]
    if not dates:
        named = (_YEAR.search(field.text) for field in entry.all("venue", "details"))
        dates = [year[0] for year in named if year][:1]
    if not dates and entry.year and entry.year.period:
        return entry.year.period.first
    return max((date for date in dates if date[:4] == dates[0][:4]), key=len, default=None)


def _is_beside_the_point(field: Field) -> bool:
    """As the day is when a page was read or a patent filed."""
    lead = field.before(16).rstrip(" :(")
    return any(
        found.end() == len(lead) for found in wordlists.finder("citation-words", "aside-date").finditer(lead)
    )


def may_be_page(field: Field) -> bool:
    return field.text[:4].isdigit() and bool(_AFTER_VOLUME.search(field.before(5))) and field.after(2) == " ("


def _without_reviewed(dates: list[Field], entry: Entry) -> list[Field]:
    """A review gives the date of the book between its own title and its journal."""
    title, venue = entry.first("title"), entry.first("venue")
    if not (title and venue and title.row == venue.row):
        return dates
    between = [date for date in dates if date.row == title.row and title.end <= date.start < venue.start]
    later = [date for date in dates if date.row == venue.row and date.start >= venue.end]
    is_review = between and later and between[0] is dates[0] and venue.start - title.end > 30
    return later if is_review else dates
