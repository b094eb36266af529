"""Dates and periods in running text, as precise as they are written and no more."""

import re
from datetime import date
from functools import cache

from msgspec import Struct

from scholarkg.base.clock import compared
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold

PRESENT = "present"

YEAR = r"(?:19|20)\d\d"
_DASH = r"\s?(?:[-‐‑‒–—―−~～〜－→]{1,3}>?)\s?"
_DAYS = r"\d\d?(?:st|nd|rd|th|er)?(?:\s?[-–]\s?\d\d?(?:st|nd|rd|th)?)?"
_CONTEXT = 24  # characters in which a word such as "since" can bear on a date


class Period(Struct):
    """`text[start:end]` names one date, `first`, or with `last` a span of time."""

    start: int
    end: int
    first: str | None
    last: str | None = None
    expected: bool = False


class _Patterns:
    def __init__(self) -> None:
        month = rf"(?<![^\W\d]){wordlists.any_of('months')}(?![^\W\d])\.?"
        season = rf"(?<![^\W\d]){wordlists.any_of('time', 'season')}(?: (?:semester|term|quarter))?(?!\w)"
        self.point = lazy(
            rf"(?P<cjk>{YEAR})\s?年(?:\s?(?P<cjk_month>\d\d?)\s?月(?:\s?\d\d?\s?日)?|[春夏秋冬]季?)?"
            rf"|(?<![\d.])(?P<full>\d\d?[./-]\d\d?[./-]{YEAR})(?!\d)"
            rf"|(?<!\d)(?P<iso>{YEAR}(?:[./⁄-]|\. (?=0\d|1[0-2]))(?:1[0-2]|0?[1-9])(?:[./-][0-3]?\d)?)(?!\d)"
            rf"|(?<![\d.])(?P<reverse>(?:1[0-2]|0?[1-9])[./⁄]{YEAR}|(?:0[1-9]|1[0-2])-{YEAR})(?!\d)"
            rf"|(?:(?<!\w)(?P<day>{_DAYS})\.? (?:of |de )?)?(?P<month>{month})"
            rf"(?: ?(?P<late_day>{_DAYS})(?!\d))?[,/-]? ?(?:of |de )?(?P<year>{YEAR}|['’‘]\d\d)(?!\d)"
            rf"|{season},? (?:of )?(?P<season_year>{YEAR}|['’‘]\d\d)(?!\d)"
            rf"|(?<!\d)(?P<bare>{YEAR})(?!\d)"
            rf"(?:[ .,]\s?(?:(?P<late_month>{month})|{season})(?!\.?,? ?(?:\d\d?, )?{YEAR}))?"
            rf"|(?P<short>['’‘]\d\d)(?!\d)",
            re.IGNORECASE,
        )
        link = rf"(?:\s?{_DASH}\s?| {wordlists.any_of('time', 'to')} |\s?[至到]\s?)"
        expected = wordlists.any_of("time", "expected")
        self.link = lazy(rf"{link}(?P<expected>\(?{expected}[.:)]? ?)?", re.IGNORECASE)
        present = wordlists.any_of("time", "present")
        self.present = lazy(rf"(?:{link}{present}| onwards?|\s?至今)(?![^\W\d])", re.IGNORECASE)
        self.backwards = lazy(rf"(?:^|(?<=[\t(])){present}{_DASH}$", re.IGNORECASE)
        self.open_end = lazy(rf"{_DASH}(?:\.\.\.|…)?(?= ?(?:$|[\t),:;|\]]))")
        self.short_end = lazy(rf"(?:{_DASH}|/)(\d\d)(?![\d.]\d|\w)")
        self.early_month = lazy(rf"({month})(?: \d\d?)?{link}$", re.IGNORECASE)
        self.late_month = lazy(rf"{link}(?:({month})|(0[1-9]|1[0-2])(?!\d))", re.IGNORECASE)
        self.since = lazy(rf"(?<!\w){wordlists.any_of('time', 'since')} ?$", re.IGNORECASE)
        until = wordlists.any_of("time", "until")
        self.until = lazy(rf"(?<!\w)(?:(?P<expected>{expected})[.:]? ?|{until} )$", re.IGNORECASE)
        self.expected_after = lazy(rf",? ?(?:\({expected}\.?\)|{expected}(?!\w))", re.IGNORECASE)


_patterns = cache(_Patterns)
_ANY_YEAR = lazy(rf"{YEAR}|['’‘]\d\d")


def find_periods(text: str) -> list[Period]:
    """Every date and span of time in `text`, in order."""
    periods: list[Period] = []
    position = 0
    while year := _ANY_YEAR.search(text, position):
        # Trying the long pattern only near a year keeps this quick.
        point = _patterns().point.search(text, max(position, year.start() - _CONTEXT), year.end() + 32)
        if point is None or point.start() > year.start():
            position = year.end()
            continue
        period = _extend(text, point)
        _look_back(text, period, periods[-1].end if periods else 0)
        periods.append(period)
        position = period.end
    return periods


def parse_date(text: str) -> str | None:
    """The one date that `text` spells, or None."""
    if re.fullmatch(YEAR, text):  # as most are, and the full pattern is slow to compile
        return text
    point = _patterns().point.search(text.strip()[:80])
    return _value(point) if point else None


def is_future(when: str) -> bool:
    """None of that day, month or year has come."""
    return when != PRESENT and compared(when) > 0


def has_passed(when: str) -> bool:
    """All of that day, month or year has gone by."""
    return when != PRESENT and compared(when) < 0


def _extend(text: str, point: re.Match[str]) -> Period:
    patterns = _patterns()
    first = _value(point)
    period = Period(point.start(), point.end(), first)
    link = patterns.link.match(text, period.end)
    second = patterns.point.match(text, link.end()) if link else None
    if link and second and _value(second)[:4] >= first[:4]:
        period.last, period.end = _value(second), second.end()
        period.expected = bool(link["expected"])
    elif ongoing := patterns.present.match(text, period.end) or patterns.open_end.match(text, period.end):
        period.last, period.end = PRESENT, ongoing.end()
    elif len(first) == 4 and (short := patterns.short_end.match(text, period.end)):
        last = int(first[:2] + short[1]) + (100 if short[1] < first[2:] and first < "2000" else 0)
        if 0 < last - int(first) < 40:
            period.last, period.end = str(last), short.end()
    elif (
        point["iso"]
        and re.fullmatch(r"20\d\d[-/]\d\d", point[0])
        and 0 < int(first[5:]) - int(first[2:4]) < 6
    ):
        period.first, period.last = first[:4], first[:2] + first[5:]  # "2007-09" in a CV is two years
    elif len(first) == 7 and (late := patterns.late_month.match(text, period.end)):
        month = late[2] or _month(late[1])
        if month > first[5:]:
            period.last, period.end = first[:5] + month, late.end()
    if after := patterns.expected_after.match(text, period.end):
        period.expected, period.end = True, after.end()
    return period


def _look_back(text: str, period: Period, limit: int) -> None:
    if period.last or period.first is None:
        return
    patterns = _patterns()
    window = text, max(limit, period.start - _CONTEXT), period.start
    if backwards := patterns.backwards.search(*window):
        period.start, period.last = backwards.start(), PRESENT
    elif len(period.first) > 4 and (early := patterns.early_month.search(*window)):
        month, year = _month(early[1]), int(period.first[:4])
        year -= month > period.first[5:7]
        period.start, period.first, period.last = early.start(), f"{year}-{month}", period.first[:7]
    elif since := patterns.since.search(*window):
        period.start, period.last = since.start(), PRESENT
    elif until := patterns.until.search(*window):
        period.start, period.first, period.last = until.start(), None, period.first
        period.expected = bool(until["expected"])


def _value(point: re.Match[str]) -> str:
    if point["cjk"]:
        return _join(point["cjk"], point["cjk_month"])
    if point["full"]:
        left, right, year = map(int, re.findall(r"\d+", point["full"]))
        if "." in point["full"] or left > 12 or left == right:
            return _join(year, right, left)
        return _join(year, left, right) if right > 12 else str(year)  # 01/02/2024 could be either month
    if point["iso"]:
        return _join(*re.findall(r"\d+", point["iso"]))
    if point["reverse"]:
        return _join(*reversed(re.findall(r"\d+", point["reverse"])))
    if point["month"]:
        day = re.match(r"\d+", point["day"] or point["late_day"] or "")
        return _join(full_year(point["year"]), _month(point["month"]), day and day[0])
    if point["late_month"]:
        return _join(point["bare"], _month(point["late_month"]))
    return full_year(point["season_year"] or point["bare"] or point["short"])


def _join(year: int | str, month: int | str | None = None, day: int | str | None = None) -> str:
    """The date to as many parts as exist in the calendar."""
    if not month or not 1 <= int(month) <= 12:
        return str(year)
    try:
        return date(int(year), int(month), int(day or 0)).isoformat()
    except ValueError:
        return f"{year}-{int(month):02}"


def _month(name: str) -> str:
    return wordlists.labels("months")[fold(name).rstrip(".")]


def full_year(year: str) -> str:
    """From "2019", "’19" or "19"."""
    return year if len(year) == 4 else ("20" if year[-2:] < "50" else "19") + year[-2:]
