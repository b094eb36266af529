"""The year and the venue that a work's own lines give, where the model passed over them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.language.venues import is_acronym, venue_type
from scholarkg.read.marks.model import STATUSES, Entry, Mark
from scholarkg.read.marks.sheet import Sheet, may_be_heading

# Not a page, or a part of an identifier or an address.
_YEAR = re.compile(rf"(?<![\d/:–-])(?<!p\. ){YEAR}(?![\w/–-]|[.:]\w)|(?<=[A-Za-z ])['’‘]\d\d\b")
# It opens a line or a cell, and so is no part of a sentence.
_EDITION = re.compile(rf"(?:^|(?<=\t))[(\[]?([A-Z][A-Za-z&]+)(?: · | ?)({YEAR}|['’‘]\d\d)\b", re.MULTILINE)
# Not the label of a link, which a published work has too.
_PREPRINT = re.compile(r"(?<=preprint\W)\w+rxiv\b|\b\w+rxiv(?= preprint|: ?\d)", re.IGNORECASE)
_ANY_YEAR = re.compile(rf"{YEAR}|['’‘/.]\d\d")
_YEAR_ALONE = re.compile(rf"^{YEAR}[\t\n]", re.MULTILINE)
_OF_OTHER_YEARS = ("title", "abstract", "award")
_LONGEST_CARD = 8  # lines


def year_on_own_lines(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """A work or a talk whose own lines hold just one year is of that year.

    If they hold none, it shares the year that stands over the one before it.
    """
    found = list(entries)
    heading: Mark | None = None
    last_row, last_kind = 0, ""
    for index, entry, rows in _own_lines(sheet, entries, ("work", "talk")):
        between = sheet.lines[last_row + 1 : min(min(rows), last_row + 3)]
        goes_on = entry.kind == last_kind and len(between) < 2 and not any(map(may_be_heading, between))
        last_row, last_kind = max(rows), entry.kind
        dates = [mark for mark in entry.marks if mark.field == "date"]
        if any(_ANY_YEAR.search(sheet.text, one.start, one.end) for one in dates):
            before = (one for one in dates if one.end <= entry.head.start)
            heading = next((one for one in before if _YEAR_ALONE.match(sheet.text, one.start)), None)
            continue
        years = [Mark("date", *one.span()) for one in _matches(_YEAR, sheet, entry, rows)]
        if years or not goes_on or not entry.choices.isdisjoint(STATUSES):
            heading = None
        is_one = len({sheet.text[year.end - 2 : year.end] for year in years}) == 1
        if date := years[0] if is_one else heading:
            found[index] = replace(entry, marks=(*entry.marks, date))
    return found


def venue_on_own_lines(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """A venue with its year outranks one that stands elsewhere. Failing both, a preprint server does."""
    found = list(entries)
    for index, entry, rows in _own_lines(sheet, entries, ("work",)):
        venues = {sheet.row_at(mark.start) for mark in entry.marks if mark.field == "venue"}
        editions = [one for one in _matches(_EDITION, sheet, entry, rows) if _names_venue(one[1], entry)]
        if len({(one[1], one[2][-2:]) for one in editions}) == 1 and venues.isdisjoint(rows):
            rest = (pieces for pieces in entry.pieces() if pieces[0].field not in ("venue", "alias", "date"))
            edition = Mark("venue", *editions[0].span(1)), Mark("date", *editions[0].span(2))
            found[index] = replace(entry, marks=(*(mark for pieces in rest for mark in pieces), *edition))
        elif not venues and (servers := _matches(_PREPRINT, sheet, entry, rows)):
            found[index] = replace(entry, marks=(*entry.marks, Mark("venue", *servers[0].span())))
    return found


def _names_venue(name: str, entry: Entry) -> bool:
    """An unknown acronym may as well be a publisher or a university, if the work has another home."""
    if not is_acronym(name) or wordlists.finder("months").fullmatch(name):
        return False
    is_homeless = "thesis" not in entry.choices and all(
        mark.field not in ("venue", "publisher") for mark in entry.marks
    )
    return is_homeless or bool(venue_type(name))


def _own_lines(
    sheet: Sheet, entries: list[Entry], kinds: tuple[str, ...]
) -> Iterator[tuple[int, Entry, set[int]]]:
    """Those that it has marks on or that a small box holds with it, and that no other entry of these has."""
    boxes = defaultdict[int, set[int]](set)
    for row, line in enumerate(sheet.lines):
        for box in line.boxes:
            boxes[box.id].add(row)
    listed = {index: entry for index, entry in enumerate(entries) if entry.kind in ("work", "talk")}
    heads = {index: sheet.row_at(entry.head.start) for index, entry in listed.items()}
    marked = {index: {sheet.row_at(mark.end - 1) for mark in one.marks} for index, one in listed.items()}
    # The year in a news item or a biography is seldom that of the work which it names.
    told = (mark for entry in entries for mark in entry.marks if mark.field in ("text", "bio"))
    prose = {row for mark in told for row in sheet.rows(mark.start, mark.end)}
    stated = [index for index, entry in listed.items() if not entry.unsure and heads[index] not in prose]
    headed = Counter(heads[index] for index in stated)
    claimed = Counter(row for index in stated for row in marked[index])
    for index in (index for index in stated if listed[index].kind in kinds and headed[heads[index]] == 1):
        around = (boxes[box.id] for box in sheet.lines[heads[index]].boxes)
        small = (rows for rows in around if len(rows) <= _LONGEST_CARD)
        card = next((rows for rows in small if sum(headed[row] for row in rows) == 1), set())
        alone = {row for row in marked[index] if claimed[row] == 1 and abs(row - heads[index]) < 4}
        yield index, listed[index], {heads[index], *(card if len(card) > 1 else alone)}


def _matches(pattern: re.Pattern[str], sheet: Sheet, entry: Entry, rows: set[int]) -> list[re.Match[str]]:
    others = [mark for pieces in entry.pieces() if pieces[0].field in _OF_OTHER_YEARS for mark in pieces]
    return [
        found
        for row in sorted(rows)
        for found in pattern.finditer(sheet.text, *sheet.bounds(row))
        if not any(mark.start <= found.start() < mark.end for mark in others)
    ]
