"""The dates that an entry's marks spell."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.language import wordlists
from scholarkg.language.periods import PRESENT, Period, find_periods, full_year
from scholarkg.read.marks.builder.fields import Fields, Value
from scholarkg.read.marks.model import Mark
from scholarkg.read.marks.sheet import Sheet

_MONTH_AND_YEAR = re.compile(r"(?<![\d./])(0?[1-9]|1[0-2])[/.](\d\d)(?![\d./])")
# "21/03/05" may begin or end with its year, and "2/22/05" cannot begin with it.
_DAY_AND_YEAR = re.compile(r"(?<![\d./])(\d/\d\d?/|\d\d/(?:1[3-9]|[23]\d)/)(\d\d)(?![\d/])")
_SHORT_YEAR = re.compile(r"(?<![\w./'’‘])(\d\d)(?!\d|[./]\d\d?[./]\d|st|nd|rd|th| ?[年月日])")
_SHORT_TERM = re.compile(r"\b(?i:fa|sp|su|wi|au|[fsw]|[sw]s)['’]?(\d\d)\b")
# Japanese and Taiwanese years count from the start of an era. "S21" alone may be a spring.
_ERAS = {"昭和": 1925, "S": 1925, "平成": 1988, "H": 1988, "令和": 2018, "R": 2018, "民國": 1911}
_YEAR_OF_ERA = re.compile(r"(昭和|平成|令和|民國|\b[HRS](?=\d\d?(?:\.\d|年))) ?(\d{1,3}|元)(?!\d)")
_BESIDE = 80  # characters


class Term(NamedTuple):
    """A single date is a `start` with `is_point`: what it means depends on the kind of fact."""

    start: str | None = None
    end: str | None = None
    is_point: bool = False
    expected: bool = False


def terms(fields: Fields) -> list[Term]:
    """One for each occasion, or an empty one."""
    starts, ends = (_periods(fields, fields.all(name)) for name in ("start", "end"))
    dated = [
        Term(one.first, one.last, not one.last, one.expected) for one in _periods(fields, fields.all("date"))
    ]
    if starts or ends:
        whole = dated[0] if dated else Term()
        start = starts[0].first if starts else whole.start
        if ends:
            return [Term(start, ends[-1].last or ends[-1].first, expected=ends[-1].expected)]
        return [Term(start, starts[0].last or whole.end or whole.start)]
    return list(dict.fromkeys(dated)) or [Term()]


def lasting(fields: Fields) -> list[tuple[str | None, str | None]]:
    """Starts and ends. What is still going on, and has no stated end, lasts to the present."""
    ongoing = PRESENT if "current" in fields.entry.choices else None
    found = terms(fields)
    latest = max(found, key=lambda term: term.start or "")
    return [(term.start, term.end or (ongoing if term is latest else None)) for term in found]


def whole_period(sheet: Sheet, mark: Mark) -> Mark:
    """With the month, the end or the "since" that stands beside it."""
    low, high = sheet.whole(sheet.rows(mark.start, mark.end))
    low, high = max(low, mark.start - _BESIDE), min(high, mark.end + _BESIDE)
    for period in find_periods(sheet.text[low:high]):
        if low + period.start < mark.end and mark.start < low + period.end:
            mark = replace(
                mark, start=min(mark.start, low + period.start), end=max(mark.end, low + period.end)
            )
    return mark


def _periods(fields: Fields, values: list[Value]) -> list[Period]:
    found = [(value, _periods_in(value.printed)) for value in values]
    dated = [period for _, periods in found for period in periods]
    for value in (value for value, periods in found if not periods):
        # The day stands in the entry, and the year above it.
        whole = find_periods(f"{_dayward(value.text)} {dated[0].first}") if len(dated) == 1 else []
        if len(whole) == 1 and whole[0].start == 0:
            dated = whole
        else:
            fields.leave_out(value, "this date cannot be read")
    return dated


def _periods_in(printed: str) -> list[Period]:
    text = _YEAR_OF_ERA.sub(
        lambda year: str(_ERAS[year[1]] + int(year[2].replace("元", "1"))), " ".join(printed.split())
    )
    if found := find_periods(text):
        return found
    if wordlists.finder("time", "present").fullmatch(text.strip(" -–—.()")):
        return [Period(0, len(text), None, PRESENT)]
    if wordlists.finder("months").search(text):  # "May 21" may as well be a day
        return []
    # That it was marked as a date shows that two digits are a year.
    text = _SHORT_TERM.sub(lambda short: full_year(short[1]), text)
    text = _DAY_AND_YEAR.sub(lambda short: short[1] + full_year(short[2]), text)
    text = _MONTH_AND_YEAR.sub(lambda short: f"{short[1]}/{full_year(short[2])}", text)
    return find_periods(text) or find_periods(_SHORT_YEAR.sub(lambda short: full_year(short[1]), text))


def _dayward(text: str) -> str:
    return text.strip(" .,[]()")
