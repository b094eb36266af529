"""Teaching, service and supervision, which pages mix under one heading or list under others."""

import re
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from scholarkg.language.periods import find_periods
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.service import read_service
from scholarkg.read.extract.duties.student_names import opens_with_student
from scholarkg.read.extract.duties.students import read_students
from scholarkg.read.extract.duties.teaching import courses_in, read_teaching
from scholarkg.read.extract.duties.words import COURSE_CODE, is_label, is_only, says
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.structure.sections import INTRO, UNKNOWN, Section
from scholarkg.read.extract.structure.sentences import is_prose, split_sentences
from scholarkg.read.extract.tagging.lexicon import cues_in

_READERS = {"teaching": read_teaching, "service": read_service, "students": read_students}
DUTIES = frozenset(_READERS)
_SIGNS = {"teaching": ("teaching",), "service": ("reviewing", "service"), "students": ("supervision",)}
_REACH = 70  # characters in which an entry names its role
_LINES_OF_A_JOB = 8
_FEWEST_CODED = 3  # lines such as "Optics (PH201)" that make a list of courses
_SURE = 0.8


def read_duties(section: Section, findings: Findings) -> None:
    """Reads a section whose heading names one or more of `DUTIES`."""
    kinds = [kind for kind in section.kinds if kind in DUTIES]
    if says(section.heading, "supervision") and len(kinds) == 1:
        kinds = ["students"]
    parts: dict[str, list[Line]] = defaultdict(list)
    current = kinds[0]
    for line in section.lines:
        for piece in _pieces(line, findings):
            kind = _kind(piece, kinds) or current
            parts[kind].append(piece)
            if kind in kinds or _heads_list(piece):
                current = kind
            elif piece.heading:
                current = kinds[0]
    for kind, lines in parts.items():
        _READERS[kind](replace(section, kinds=(kind,), lines=lines), findings)


def read_stray_duties(section: Section, findings: Findings) -> None:
    """Under any other heading, reads the lines that plainly state a duty."""
    lines = [line for line in section.lines if not is_prose(line, findings)]
    if "positions" in section.kinds:
        for job in _teaching_jobs(lines):
            _read_plain_courses(job, job[:3], findings)
        return
    signs = ("teaching", "reviewing", *["service"] * ("service" in section.kinds))
    unread = [line for line in lines if not findings.has_used(line) or _opens_with_role(line, signs)]
    if served := [line for line in unread if _states(line, "service")]:
        read_service(Section(("service",), lines=served), findings)
    coded = {id(line) for line in unread if _has_code_after_name(line)}
    is_listed = len(coded) >= _FEWEST_CODED and section.kinds[0] in (INTRO, UNKNOWN)
    if taught := [line for line in unread if _states(line, "teaching") or (is_listed and id(line) in coded)]:
        _read_plain_courses(taught, taught, findings)


def _pieces(line: Line, findings: Findings) -> list[Line]:
    """The line, or its sentences if it is running text or tells of several kinds of duty."""
    sentences = split_sentences(line)
    kinds = {_named_kind(sentence.text) for sentence in sentences} - {None, "students"}
    return sentences if len(kinds) > 1 or is_prose(line, findings) else [line]


def _kind(line: Line, expected: list[str]) -> str | None:
    named = _named_kind(line.text)
    if named in (None, "students") and opens_with_student(line):
        return "students"
    if named == "teaching" and "teaching" not in expected:
        return named if _states(line, named) and not says(line.text, "office") else None
    if named == "students" and "students" not in expected and not _heads_list(line):
        return None  # the description of a course or an office
    if not named and _opens_with_code(line):
        return "teaching"
    return named or ("service" if "service" in expected and says(line.text[:_REACH], "office") else None)


def _named_kind(text: str) -> str | None:
    """The kind whose sign comes first."""
    found = {kind: sign for kind, labels in _SIGNS.items() if (sign := says(text[:_REACH], *labels))}
    return min(found, key=lambda kind: found[kind].start(), default=None)


def _heads_list(line: Line) -> bool:
    is_short = len(line.text.split()) < 5 and not find_periods(line.text)
    return line.text.endswith(":") or (
        is_short and not line.bullet and (line.heading > 0 or ":" not in line.text)
    )


def _states(line: Line, kind: str) -> bool:
    """Whether the line opens with a role of this kind, or with a course's code."""
    sign = says(line.text[:_REACH], *_SIGNS[kind])
    if not sign:
        return kind == "teaching" and _opens_with_code(line)
    before = re.findall(r"[^\W\d]{2,}", line.text[: sign.start()])
    return len(before) < 3 and _named_kind(line.text) == kind and not is_label(line.text)


def _opens_with_role(line: Line, signs: tuple[str, ...]) -> bool:
    role = re.split(r"[,:]| for ", line.text[:_REACH])[0]
    return len(role.split()) < 4 and is_only(role.rpartition(" ")[2], *signs) and "award" not in cues_in(role)


def _opens_with_code(line: Line) -> bool:
    code = COURSE_CODE.search(line.text[:_REACH])
    if not code or not is_label(line.text[: code.start()]):
        return False
    return code[0][:2].isupper() and line.text[code.end() :].lstrip(" :-–\t")[:2].istitle()


def _has_code_after_name(line: Line) -> bool:
    code = COURSE_CODE.search(line.text[: 2 * _REACH])
    return bool(code and line.text[: code.start()].endswith(" (") and line.text[code.end() :].startswith(")"))


def _teaching_jobs(lines: list[Line]) -> Iterator[list[Line]]:
    """Each line that names a teaching role, with those up to the next job."""
    job: list[Line] = []
    for line in lines:
        is_title = "job" in cues_in(line.text[:_REACH]) and not (line.bullet and job and not job[0].bullet)
        if job and (is_title or (len(job) > _LINES_OF_A_JOB and not line.bullet)):
            yield job
            job = []
        if job or says(line.text[:_REACH], "teaching"):
            job.append(line)
    yield from [job] * bool(job)


def _read_plain_courses(lines: list[Line], heads: list[Line], findings: Findings) -> None:
    """Only a code, a lead such as "Courses:" or an assistant's role tells a course from a job's subject."""
    head_ids = set(map(id, heads))
    for teaching, course, _ in courses_in(lines, findings):
        lead = " ".join(course.before(200).split()[:6])
        is_led = says(lead, "course-lead") and (says(lead, "teaching") or ":" in lead or "course" in lead)
        is_item = course.line.bullet and not course.start and teaching.start
        is_assisted = (id(course.line) in head_ids or is_item) and says(teaching.role or "", "assisting")
        is_coded = teaching.code and (
            COURSE_CODE.search(teaching.code) or course.line.text.startswith(teaching.code)
        )
        if is_coded or (is_led and not course.text.islower()) or (is_assisted and course.confidence > _SURE):
            findings.add(findings.profile.teaching, teaching, [course.line])
