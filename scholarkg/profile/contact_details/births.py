"""Dates of birth: a word about birth, and a date that belongs to it."""

import re
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import YEAR
from scholarkg.profile.contact_details.words import (
    Stretch,
    any_of,
    finder,
    phrases,
    rest_of_sentence,
    sentence_before,
)

_MONTH = rf"\b{wordlists.any_of('months')}\b\.?"
_NTH = r"\b\d\d?(?:st|nd|rd|th|er|º|\.)?"
_HAN = "[〇零一二三四五六七八九十]"
_DAY = (
    rf"(?:{_NTH}[ -](?:\w\w )?{_MONTH}|{_MONTH} (?:the )?{_NTH}(?!\d))"
    rf"(?:,?[ -](?:del? )?(?:{YEAR}|['’]\d\d))?"
    rf"|\b\d\d?[./-] ?\d\d?[./-] ?(?:{YEAR}|\d\d)\b|{YEAR}[./-]\d\d?[./-]\d\d?"
    rf"|(?:(?:{YEAR}|{_HAN}{{4}}) ?年 ?)?(?:\d\d?|{_HAN}{{1,2}}) ?月 ?(?:\d\d?|{_HAN}{{1,3}}) ?[日号]"
)
_DATE = lazy(
    rf"(?P<day>{_DAY})|(?:{_MONTH},? (?:\w\w )?|\b\d\d?[./])?(?<!\d){YEAR}(?:[./]\d\d?|[01]\d[0-3]\d)?(?!\d)"
    rf"(?: ?年(?: ?\d\d? ?月)?)?|{_HAN}{{4}}年|['’]\d\d\b|\b\d\d年",
    re.I,
)
_LINK = lazy(rf"[ :：\t(]{{0,3}}(?:{any_of('born-link')}\b|[\d一-鿿]|{_MONTH})|[:：\t]", re.I)
_WORD_BEFORE = lazy(r"([\w.]+)[ -]$")
_SHORT = lazy(rf"(?<![^\s(]){any_of('born-short')} ?|(?<![^\s(])[*∗] ?(?=\d\d?\. ?\w)|(?<=\()[*∗] ?")
_SPELLED_DAY = lazy(rf" {any_of('born-day')} (?:[^\W\d][\w-]* ){{0,3}}?{_MONTH}", re.I)
_IN_A_TIMELINE = lazy(rf"\W{{1,4}}{any_of('born')}(?: {any_of('born-link')}\b|\W*$)", re.I)
_IN_A_ROW = lazy(rf"{any_of('before-birth')}[，,、] ?")
_PLACE = r"[A-ZÀ-Þ][a-zà-ÿ]+(?:[ ,-]{1,2}(?:[a-z]{2,3} )?[A-ZÀ-Þ][a-zà-ÿ]+){0,3}"
_LIFE_DATES = lazy(
    rf"(?:(?:[A-ZÀ-Þ][\w.'’-]{{0,25}} (?:[a-z]{{2,3}} ){{0,2}}){{2,5}}|[一-鿿]{{2,4}} ?)[(（]"
    rf"(?P<dates>(?:{_PLACE}, )?(?i:{_DAY}|{YEAR}(?:[.年]\d\d?月?|年)?)"
    rf"(?:,? (?:\w\w )?{_PLACE})?[ –—-]{{0,4}})"
    rf"[)）][ ,，]{{0,2}}{any_of('after-life-dates')}(?![a-z])"
)
_AGE = r"(?<!\d)[1-9]\d(?!\d)"
_BIRTHDAY = lazy(
    rf"(?<![a-z])(?:{any_of('turning')} ?{_AGE}(?= ?(?:{any_of('age-unit', 'born-link')}(?![a-z])|[,.!)]|$))"
    rf"|{any_of('qualifier')} {_AGE}\S{{0,3}} {any_of('anniversary')})|{_AGE} ?{any_of('turned')}",
    re.I,
)
_REACH = 90


def find(text: str) -> Iterator[Stretch]:
    for cue in finder("born").finditer(text):
        if _LINK.match(text, cue.end()) and not _is_about_others(text, cue):
            end = rest_of_sentence(text, cue.end() + 1, _REACH)
            date = _DATE.search(text, cue.end(), end)
            if date and _belongs(text[cue.end() : date.start()], date):
                yield cue.start(), date.end()
            elif day := _SPELLED_DAY.match(text, cue.end()):
                yield cue.start(), day.end()
    for cue in finder("born-late").finditer(text):
        if dates := list(_DATE.finditer(text, sentence_before(text, cue.start(), _REACH), cue.start())):
            yield dates[-1].start(), cue.end()
    for cue in finder("born-next").finditer(text):
        dates = list(_DATE.finditer(text, max(0, cue.start() - 20), cue.start()))
        if dates and cue.start() - dates[-1].end() <= 1 and not text[cue.end() : cue.end() + 1].isalpha():
            yield dates[-1].start(), cue.end()
    for cue in _SHORT.finditer(text):
        if date := _DATE.match(text, cue.end()):
            yield cue.start(), date.end()
    yield from _known_by_their_place(text)
    yield from _known_by_an_age(text)


def in_a_column(row: str, header: str, offset: int) -> Iterator[Stretch]:
    """The cell under a table's heading "Date of birth"."""
    if "\t" in row and row.count("\t") == header.count("\t") and not any(map(str.isdigit, header)):
        for heading, cell in zip(header.split("\t"), row.split("\t"), strict=True):
            if any(start < len(heading) < end for start, end in find(f"{heading}: {cell}")):
                yield offset, offset + len(cell)
            offset += len(cell) + 1


def _known_by_an_age(text: str) -> Iterator[Stretch]:
    """The day on which someone turned 30 tells when they were born."""
    if finder("turning", "turned", "anniversary").search(text):
        for cue in _BIRTHDAY.finditer(text):
            start, end = sentence_before(text, cue.start(), _REACH), rest_of_sentence(text, cue.end(), _REACH)
            if date := _DATE.search(text, start, end):
                yield min(cue.start(), date.start()), max(cue.end(), date.end())


def _known_by_their_place(text: str) -> Iterator[Stretch]:
    """As reference works, timelines and rows of personal data give them."""
    if ("(" in text or "（" in text) and (opening := _LIFE_DATES.match(text)):
        yield opening.span("dates")
    if (date := _DATE.match(text)) and (cue := _IN_A_TIMELINE.match(text, date.end())):
        yield 0, cue.end()
    for cue in _IN_A_ROW.finditer(text):
        date = _DATE.match(text, cue.end())
        if date and text[date.end() : date.end() + 1] in "，,、。":
            yield date.span()


def _belongs(between: str, date: re.Match[str]) -> bool:
    """In "born in Lagos and graduated in 2015", the year is that of something else."""
    return bool(date["day"]) or not finder("new-clause").search(finder("upbringing").sub("", between))


def _is_about_others(text: str, cue: re.Match[str]) -> bool:
    """A title's "children born in 1990", or a name, as in "Max Born"."""
    before = _WORD_BEFORE.search(text, max(0, cue.start() - 20), cue.start())
    if not before:
        return False
    is_name = cue[0].istitle() and re.fullmatch(r"[A-Z]\.|[A-Z][a-z]+", before[1]) and " " not in cue[0]
    date = _DATE.search(text, cue.end(), cue.end() + 30)
    is_announced = text[cue.end()] in ":：" or (date and date["day"])  # by a line joined to the one above
    return before[1].lower() in phrases("not-born-after") or bool(is_name and not is_announced)
