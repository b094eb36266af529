"""Jobs, degrees, advisors and students."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import asdict

from scholarkg.language import wordlists
from scholarkg.language.degrees import Level, level_of
from scholarkg.language.periods import PRESENT, is_future
from scholarkg.profile.model import Person, Position, Student, Study
from scholarkg.profile.progress import names_candidate, says_unfinished
from scholarkg.read.marks.builder.dates import terms
from scholarkg.read.marks.builder.fields import Fields

_SENTENCE_END = re.compile(r"(?<=\w{3})\. |[;。；]| and ")
_BESIDE = 50  # characters
_LEVELS: tuple[Level, ...] = ("doctorate", "master", "bachelor")


def jobs(fields: Fields) -> Iterator[Position]:
    found, title = terms(fields), fields.role("title")
    latest = max(found, key=lambda term: term.start or "")
    goes_on = "current" in fields.entry.choices
    for term in found:
        is_current = goes_on and term is latest
        end = None if term.is_point else term.end
        expected = end not in (None, PRESENT) and (is_current or term.expected)
        yield Position(
            fields.organization(),
            title,
            term.start,
            PRESENT if is_current and not expected else term.start if term.is_point else end,
            expected,
            fields.text("place"),
            (fields.passage("detail") or "").splitlines(),
            fields.people("advisor"),
        )


def degrees(fields: Fields) -> Iterator[Study]:
    start, end, expected = _years_of_study(fields)
    yield Study(
        fields.organization(),
        fields.text("degree"),
        _level(fields),
        fields.text("field"),
        start,
        end,
        expected,
        fields.text("place"),
        fields.text("thesis"),
        fields.people("advisor"),
        tense=_tense(fields),
    )


def advisors(fields: Fields) -> list[Person]:
    return fields.people("name")


def students(fields: Fields) -> Iterator[Student]:
    start, end, expected = _years_of_study(fields)
    for person in fields.people("name"):
        yield Student(
            **asdict(person),
            degree=fields.text("degree"),
            level=_level(fields),
            organization=fields.organization(),
            start=start,
            end=PRESENT if expected else end,
            next_position=next_position(fields),
        )


def next_position(fields: Fields) -> Position | None:
    """Where a student or a member went. It goes on only if the words before it say so."""
    title, employer = fields.text("next_title"), fields.organization("next_org")
    last = max((one.start for one in fields.entry.marks if one.field.startswith("next_")), default=0)
    is_now = wordlists.says("labs", fields.sheet.text[fields.entry.head.end : last], "now")
    return Position(employer, title, end=PRESENT if is_now else None) if title or employer else None


def _tense(fields: Fields) -> Literal["past", "present"] | None:
    """The words beside a degree tell whether it is held, so that the clock does not grant one."""
    text, head = fields.sheet.text, fields.entry.head
    low, high = fields.sheet.bounds(fields.sheet.row_at(head.start))
    before = _SENTENCE_END.split(text[max(low, head.start - _BESIDE) : head.start])[-1]
    after = _SENTENCE_END.split(text[head.end : min(high, head.end + _BESIDE)])[0]
    if says_unfinished(before) or says_unfinished(after.partition(",")[0]) or names_candidate(after[:15]):
        return "present"
    return "past" if wordlists.says("time", before, "finished") else None


def _level(fields: Fields) -> Level | None:
    chosen = (level for level in _LEVELS if level in fields.entry.choices)
    return next(chosen, None) or level_of(fields.text("degree") or "")


def _years_of_study(fields: Fields) -> tuple[str | None, str | None, bool]:
    """A single date is when a finished degree ended, and when one in progress began."""
    first, *rest = terms(fields)
    is_current = "current" in fields.entry.choices
    if rest:
        last = rest[-1]
        start, end = first.start, last.end or last.start
    elif first.is_point and (first.expected or not is_current or is_future(first.start or "")):
        start, end = None, first.start
    else:
        start, end = first.start, first.end
    goes_on = is_current and _tense(fields) != "past"
    expected = end not in (None, PRESENT) and (goes_on or any(term.expected for term in (first, *rest)))
    return start, end or (PRESENT if is_current else None), expected
