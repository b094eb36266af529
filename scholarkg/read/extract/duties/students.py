"""Lists of the people whom the owner supervises."""

import re
from itertools import zip_longest

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import Level, level_of
from scholarkg.language.periods import PRESENT, find_periods, is_future
from scholarkg.profile.model import Position, Student
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.roles import position_of
from scholarkg.read.extract.duties.student_names import Place, names_in
from scholarkg.read.extract.duties.words import says
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut, link_at
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.tagging.lexicon import cues_in, describe

_NEXT = lazy(rf"\b{wordlists.any_of('duties', 'next-position')}\b:?|→|->", re.IGNORECASE)
_OTHERS = lazy(r"\b(?:with|avec|mit|supervisor:|co-guide:|PI:) [^();]*", re.IGNORECASE)
_QUOTED = lazy(r"[“\"][^“”\"]*[”\"]")
_DETAIL_LINES = 3
_SURE, _UNCLEAR = 0.85, 0.3


def read_students(section: Section, findings: Findings) -> None:
    subheading = section.heading
    lines = section.lines
    named = [[at for at in names_in(line) if not findings.is_owner(line.text[slice(*at)])] for line in lines]
    names = [line.text[slice(*at)] for line, places in zip(lines, named, strict=True) for at in places]
    lists_people = 2 * sum(map(_is_known_name, names)) > len(names)
    for row, (line, places) in enumerate(zip(lines, named, strict=True)):
        if not places and _is_subheading(line):
            subheading = line.text
        details = _details(lines, named, row) if len(places) == 1 else []
        for place, following in zip_longest(places, places[1:]):
            about = [cut(line, place[1], following and following[0]), *details]
            lead = line.text[: places[0][0]]
            student = _student(line, place, about, lead, findings)
            _apply_headings(student, f"{lead} {about[0].text}", section, subheading)
            if not (lists_people or student.level or student.end or _is_known_name(student.name)):
                student.confidence = _UNCLEAR
            findings.add(findings.profile.students, student, [line, *details])


def _apply_headings(student: Student, about: str, section: Section, subheading: str) -> None:
    headings = f"{section.heading} {subheading}"
    has_left = student.level or student.next_position or says(f"{headings} {about}", "former")
    student.tense = "past" if says(f"{headings} {about}", "former") else None
    if not student.start and student.end != PRESENT and not has_left:
        student.end = None  # a year alone may be the first or the last
    if _is_mentored(section.heading) and not says(about, "supervising"):
        student.start = student.end = None  # those of the mentoring, not of the studies
    if not student.level and not says(about, "postdoc"):
        student.level = _level(subheading) or _level(section.parent)
    if _is_unclear(headings, about, student):
        student.confidence = _UNCLEAR


def _is_subheading(line: Line) -> bool:
    is_short = len(line.text.split()) < 6 and not line.bullet and not line.indent > 1
    names_group = level_of(line.text) or says(line.text, "not-supervised", "student-group")
    return bool(line.heading or (is_short and names_group and not line.text.lower().endswith(" student")))


def _details(lines: list[Line], named: list[list[Place]], row: int) -> list[Line]:
    """The lines that go on about the student on this one."""
    details = []
    for later in range(row + 1, min(len(lines), row + 1 + _DETAIL_LINES)):
        line = lines[later]
        is_sibling = line.gap or (line.bullet and line.indent <= lines[row].indent)
        if named[later] or is_sibling or _is_subheading(line):
            break
        details.append(line)
    return details


def _student(line: Line, place: Place, about: list[Line], lead: str, findings: Findings) -> Student:
    student = Student(line.text[slice(*place)], url=link_at(line, *place), source=line.source)
    student.confidence = _SURE
    following = next(((part, found) for part in about if (found := _NEXT.search(part.text))), None)
    own = about[0].text[: following[1].start()] if following and following[0] is about[0] else about[0].text
    own = _OTHERS.sub("", _QUOTED.sub("", f"{lead} ; {own}"))
    student.level = _level(own)
    _set_years(student, own)
    if following and not _wraps(following[0], about):
        student.next_position = _next_position(cut(following[0], following[1].end()), findings)
    return student


def _is_mentored(heading: str) -> bool:
    return bool(says(heading, "mentoring")) and not says(heading, "supervising")


def _wraps(line: Line, about: list[Line]) -> bool:
    """Whether the line may go on in the next, as those of a PDF do."""
    return line is not about[-1] and not line.text.endswith((".", ")")) and about[-1].indent < line.indent


def _level(text: str) -> Level | None:
    """The level that the text names, if it names only one."""
    if says(text, "postdoc"):
        return None
    levels = {level_of(part) for part in re.split(r"[,;/&()]| and ", text[:300])} - {None}
    return levels.pop() if len(levels) == 1 else None


def _set_years(student: Student, text: str) -> None:
    periods = find_periods(text)
    period = next(
        (period for period in periods if period.first and period.last), periods[0] if periods else None
    )
    if period and period.last:
        student.start, student.end = period.first, period.last
    elif period:
        student.end = period.first
    is_current = says(text, "enrolled") and not (period and period.last)
    if is_current or (period and period.expected) or (student.end and is_future(student.end)):
        student.end = PRESENT


def _is_unclear(heading: str, about: str, student: Student) -> bool:
    """Examined students and a group's staff are listed in the same way as those supervised."""
    own = _NEXT.split(_OTHERS.sub("", about))[0][:80]
    if says(own, "supervising"):
        return False
    is_told = student.level or student.end or says(own, "postdoc") or "student" in cues_in(own)
    return bool(
        says(f"{heading} {own}", "not-supervised") or (says(heading, "group-heading") and not is_told)
    )


def _is_known_name(name: str) -> bool:
    ends = (describe(name.split()[index]) for index in (0, -1))
    return any((word.scores[0] > 2 and not word.common) or word.shape == "cjk" for word in ends)


def _next_position(line: Line, findings: Findings) -> Position | None:
    entry = Entry([line], findings.tag("career", [line]) if line.text else [])
    org = entry.first("org")
    if not org or org.confidence < 0.8 or entry.first("degree"):
        return None
    position = position_of(entry, is_current=False)
    position.title = position.title and re.sub(r"^an? ", "", position.title)
    return position
