"""Venues that the tagger missed, and ranks and statuses that it took for venues."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.venues import is_acronym
from scholarkg.read.extract.structure.asides import is_link_text
from scholarkg.read.extract.tagging.lexicon import KINDS, Word, cues_in, describe
from scholarkg.read.extract.tagging.tokens import split_words
from scholarkg.read.extract.works.remarks import end_without_remarks
from scholarkg.read.extract.works.rows import GUESSED, Row

_PHRASE = lazy(r"[^.;|·\t\d()\[\]“”\"]{3,90}")
_PATENT = lazy(
    r"\b(?:U\.S\.|US|[A-Z][a-z]+(?:an|ese|al|ish)) [Pp]atent(?: [Aa]pplication| App\.)?(?!s| Office)"
)
_WORKSHOP_AT = lazy(r"\b[A-Z][\w &-]{0,60}[Ww]orkshop (?:at|@) ?$")
_ENTRY_NUMBER = lazy(r"[A-Z]\d{1,3}")  # as "J3" numbers the third journal paper
_STATUS_LINK = lazy(r"(?:,| at| to| in| by) (?:the )?")
_LONGEST = 500  # characters
_NO_VENUE = frozenset({"status", "award", "thesis", "self", "verb", "job", "detail", "school", "degree"})


def mend_venues(row: Row) -> None:
    _venue_after_byline(row)
    _add_workshop(row)
    _book_for_editors(row)
    for field in row.all("venue"):
        status = wordlists.finder("statuses", "In press", "Under review").search(field.text)
        end = end_without_remarks(row.line.text, field.start, field.end)
        if _is_no_venue(field.text) or (field.start < 2 and _ENTRY_NUMBER.fullmatch(field.text)):
            row.drop(field)
        elif field.start < end < field.end and not status and field.line.text[end] == ".":
            row.put("venue", field.start, end, field.confidence)
        elif status:
            row.drop(field)
            if status.start():
                row.put("venue", field.start, field.start + status.start(), field.confidence)
            else:
                row.put("venue", field.start + status.end(), field.end, field.confidence)
    if not row.all("venue", "publisher") and len(row.line.text) < _LONGEST:
        if patent := _PATENT.search(row.line.text, row.all("title")[-1].end if row.first("title") else 0):
            row.carve("venue", *patent.span())
        else:
            _find_venue(row)


def take_venue(row: Row) -> None:
    """The line stands where the list names its venues, so a name that opens it is one."""
    phrase = _PHRASE.match(row.line.text, *next(row.gaps()))
    if phrase and not row.first("venue") and _is_name(phrase[0]):
        row.put("venue", *phrase.span(), GUESSED)


def _venue_after_byline(row: Row) -> None:
    """In "Title, Names. Second title", the second is the venue."""
    if [field.label for field in row.fields[:3]] == ["title", "authors", "title"] and not row.first("venue"):
        second = row.fields[2]
        row.drop(second)
        if _is_name(name := second.text.partition(",")[0]):
            row.put("venue", second.start, second.start + len(name), GUESSED)


def _book_for_editors(row: Row) -> None:
    """What follows "In" and holds no name is the book."""
    editors = row.first("editors")
    if editors and not row.first("venue") and ":" in editors.text and editors.before(3) == "In ":
        row.relabel(editors, "venue")


def _add_workshop(row: Row) -> None:
    """A paper in "Tides Workshop at ICML" is not in ICML."""
    venue = row.first("venue")
    floor = max((field.end for field in row.within(0, venue.start)), default=0) if venue else 0
    if venue and (workshop := _WORKSHOP_AT.search(row.line.text, floor, venue.start)):
        row.put("venue", workshop.start(), venue.end, venue.confidence)


def _is_no_venue(text: str) -> bool:
    is_link = is_link_text(text) and text.lower() not in ("arxiv", "ssrn")
    lists = ("months",), ("statuses", "Working paper"), ("citation-words", "remark")
    is_stock = any(wordlists.finder(*name).fullmatch(text) for name in lists)
    return bool(is_link or is_stock or wordlists.finder("citation-words", "no-venue").match(text))


def _find_venue(row: Row) -> None:
    text = row.line.text
    for gap in list(row.gaps()):
        for phrase in _PHRASE.finditer(text, *gap):
            start, end = row.trimmed(*phrase.span())
            if sent_to := _sent_to(text, start, end):
                start = sent_to
            if _is_name(text[start:end]) and (sent_to or _stands_as_venue(row, start, end)):
                row.put("venue", start, end, GUESSED)
                return


def _sent_to(text: str, start: int, end: int) -> int | None:
    """Where the venue begins in "Under review at Tides"."""
    status = wordlists.finder("statuses", "In press", "Under review").search(text, start, end)
    link = _STATUS_LINK.match(text, status.end(), end) if status else None
    if link and _reads_as_venue(text[link.end() : end], is_dated=True):
        return link.end()
    return None


def _stands_as_venue(row: Row, start: int, end: int) -> bool:
    """Before a volume, as the sentence after a title, or in a venue's words beside a date or alone."""
    name, after = row.line.text[start:end], row.line.text[end : end + 3]
    beside = {field.label for field in row.within(start - 4, end + 4)}
    if after.startswith("-"):
        return False
    if re.match(r"[.,]?\s\d", after) and (row.first("title") or "details" in beside):
        return True
    if "title" in beside and name.count(" ") > (after.strip() != ".") and after.lstrip().startswith("."):
        return True
    if row.first("title") and " " in name and "journal" in cues_in(name):
        return True
    if not start and name.count(" ") > 2 and after.startswith(" (") and row.first("date"):
        return True
    is_alone = not start and not row.fields
    return ("date" in beside or is_alone) and _reads_as_venue(name, is_dated="date" in beside)


def _is_name(text: str) -> bool:
    """Capitalised words, none of them a status or a remark."""
    stock = ("statuses",), ("work-types",), ("citation-words", "remark")
    if not text[:1].isupper() or cues_in(text) & _NO_VENUE or _is_no_venue(text) or ":" in text:
        return False
    is_stock = any(wordlists.finder(*name).search(text) for name in stock)
    return not is_stock and bool(_content(text)) and all(word.shape != "a" for word in _content(text))


def _reads_as_venue(text: str, is_dated: bool) -> bool:
    if cues_in(text) & {"journal", "event"} or (is_dated and is_acronym(text)):
        return True
    totals = {kind: sum(word.scores[at] for word in _content(text)) for at, kind in enumerate(KINDS)}
    share = totals["venue"] / max(1, *totals.values())
    if is_dated:
        return share > 0.85
    return share == 1 and " " in text and totals["venue"] > 1.1 * totals["title"]


def _content(text: str) -> list[Word]:
    return [word for word in map(describe, split_words(text)) if "function" not in word.cue]
