"""Lists of courses taught."""

from collections.abc import Iterator
from itertools import pairwise
from math import prod

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.profile.model import Teaching
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.course_fields import corrected
from scholarkg.read.extract.duties.words import is_job, says
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.columns import fill_column
from scholarkg.read.extract.lists.entries import Entry, ListKind
from scholarkg.read.extract.lists.records import Standing, dates_of, periods_of, split_at_heads, split_records
from scholarkg.read.extract.naming.organizations import organization_of
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.tagger import Field

_LIST = ListKind(
    "teaching",
    ("course", "code"),
    ("date", "role", "code"),
    {"course": 2.5, "code": 2.0, "role": 1.5, "date": 0.8, "org": 0.6},
    skips_asides=False,
)
# The share of the tagger's doubt that is left where a course has a code, a role or a date.
_WITH_CODE, _WITH_ROLE, _WITH_DATE = 0.35, 0.85, 0.85
_ALONE, _DOUBTFUL = 0.6, 0.3  # a name with nothing beside it needs the first
_WHOLE_CODE = lazy(r"[A-Z][A-Za-z]+[ -]?\d\d")
_BESIDE = lazy(r"\W{1,4}|\s*\([^()]{1,30}")


def read_teaching(section: Section, findings: Findings) -> None:
    heading = section.heading.strip(" :")
    for teaching, _, lines in courses_in(section.lines, findings):
        if not teaching.role and is_job(heading):
            teaching.role = heading
        if says(heading, "not-taught"):
            teaching.confidence = _DOUBTFUL
        findings.add(findings.profile.teaching, teaching, lines)


def courses_in(lines: list[Line], findings: Findings) -> Iterator[tuple[Teaching, Field, list[Line]]]:
    """Each course in these lines, with the field that names it and the lines that tell of it."""
    entries = findings.entries(_LIST, lines)
    standing = Standing("role", "org")
    entries = corrected(split_at_heads(entries, *_LIST.anchors))
    fill_column(entries, "course")
    for entry in entries:
        standing.fill(entry, *_LIST.anchors)
        codes = _codes(entry)
        for course, record in split_records(entry, "course") or _bare_codes(entry):
            teaching = teaching_of(course, record)
            teaching.code = codes.get(id(course))
            teaching.confidence = _confidence(teaching)
            told = {field.row: field.line for field in [course, *record.fields]}
            for start, end in periods_of(record, course):
                yield replace(teaching, start=start, end=end), course, [told[row] for row in sorted(told)]


def teaching_of(course: Field, record: Entry) -> Teaching:
    orgs = record.all("org")
    school = organization_of([org for org in orgs if org.row == course.row][:2] or orgs[:2])
    role = record.text("role")
    return Teaching(
        course.text, None, role, school, *dates_of(record), source=record.source, confidence=course.confidence
    )


def _confidence(teaching: Teaching) -> float:
    """The tagger judges a name's words. What stands beside the name is evidence too."""
    signs = ((teaching.code, _WITH_CODE), (teaching.role, _WITH_ROLE), (teaching.start, _WITH_DATE))
    shares = [share for sign, share in signs if sign]
    if not shares and (teaching.confidence < _ALONE or _names_people(teaching.course)):
        return min(teaching.confidence, _DOUBTFUL)
    return 1 - (1 - teaching.confidence) * prod(shares)


def _names_people(text: str) -> bool:
    return " " in text and all(map(looks_like_name, text.split(" and ")))


def _bare_codes(entry: Entry) -> list[tuple[Field, Entry]]:
    """A course may be known by its code alone."""
    records = split_records(entry, "code") if entry.first("role", "date") else []
    return [(code, record) for code, record in records if _WHOLE_CODE.match(code.text)]


def _codes(entry: Entry) -> dict[int, str]:
    """The code of each course, under the course's `id`."""
    named = entry.all("course", "code")
    courses, codes = entry.all("course"), entry.all("code")
    if len(courses) == len(codes) == 1:
        return {id(courses[0]): codes[0].text}
    found = {}
    for a, b in pairwise(named):
        is_pair = a.label == named[0].label != b.label and a.row == b.row
        if is_pair and _BESIDE.fullmatch(a.line.text, a.end, b.start):
            course, code = (a, b) if a.label == "course" else (b, a)
            found[id(course)] = code.text
    return found
