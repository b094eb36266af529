"""Corrections to the courses that the teaching tagger finds, from what the rest of a list shows."""

from collections import Counter
from itertools import groupby, pairwise

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.course_bounds import follows, label_end, recut_courses
from scholarkg.read.extract.duties.course_checks import LIKELY, SURE, is_course, is_plausible
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.lists.records import rows_of
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_TITLE = lazy(r"[\s,:–—-]{0,4}([A-ZÀ-Ý][^,;:.()\[\t·|]{3,80}?)\s*(?=$|[,;:.(\[\t·|]| [-–—] )")
_TOLD = lazy(
    r"\b(?:(?:TA|[Tt]utor|[Ii]nstructor|[Aa]ssistant) for|taught the (?:\w+ )?(?:course|module))"
    r" (?=(?:[A-Z][\w-]+ (?:(?:of|for|and) )?){1,6}[A-Z][\w-]+(?:[.,;]|$| \())"
)
_FEWEST_VOTERS, _MAJORITY = 2, 0.6
_PARTED, _LISTED = ("; ", "、", "《", "“", '"'), (", ", " and ", " & ")
_NOT_IN_TITLES = frozenset({"org", "unit", "school", "self", "verb"})
_LONGEST = 9  # words in a name that the tagger missed

Look = tuple[int, bool, int, bool]


def corrected(entries: list[Entry]) -> list[Entry]:
    for entry in entries:
        fields = recut_courses(list(filter(is_plausible, entry.fields)))
        entry.fields = [field for field in fields if field.label != "course" or is_course(field)]
    _settle_second_names(entries)
    courses = [field for entry in entries for field in entry.all("course")]
    looks = Counter(_look(course.line) for course in courses if not course.start)
    for course in courses:
        is_told = label_end(course.line.text) or _TOLD.search(course.line.text, 0, 200)
        if is_told or (not course.start and looks[_look(course.line)] > _FEWEST_VOTERS):
            course.confidence = max(course.confidence, LIKELY)
    return [part for entry in entries for part in _with_missed_courses(entry, looks)]


def _settle_second_names(entries: list[Entry]) -> None:
    """Where a line has one code, or most lines one course, a second name is part of the first or a remark."""
    counts = Counter(field.row for entry in entries for field in entry.all("course"))
    singles = sum(count == 1 for count in counts.values())
    are_single = singles >= max(_FEWEST_VOTERS, _MAJORITY * len(counts))
    for entry in entries:
        codes = Counter(field.row for field in entry.all("code"))
        seconds = set()
        for a, b in pairwise(entry.all("course")):
            is_alone = (codes[b.row], counts[b.row]) == (1, 2) or (are_single and not codes[b.row])
            if a.row == b.row and is_alone and not _is_listed(b):
                seconds.add(id(b))
                a.end = b.end if follows(a, b) and b.before(2) != ", " else a.end
        entry.fields = [field for field in entry.fields if id(field) not in seconds]


def _is_listed(course: Field) -> bool:
    before = course.before(6)
    return before.endswith(_PARTED) or (course.confidence > SURE and before.endswith(_LISTED))


def _with_missed_courses(entry: Entry, looks: Counter[Look]) -> list[Entry]:
    """The entry with the course that it lacked, and a new one for each untagged item after its course."""
    rows = rows_of(entry)
    tagged = {row: list(own) for row, own in groupby(entry.fields, lambda field: field.row)}
    is_named = bool(entry.first("course"))
    is_coded = not is_named and bool(entry.first("code"))
    entries = [entry]
    for line, start in _likely_starts(entry, looks):
        row = rows[id(line)]
        course = _title_at(line, row, start) if is_coded or start or line.bullet or row in tagged else None
        if not course or any(f.start < course.end and course.start < f.end for f in tagged.get(row, ())):
            continue
        if not is_named:
            entry.fields = sorted([*entry.fields, course], key=lambda field: (field.row, field.start))
        elif row not in tagged and (line.bullet or start):
            entries.append(Entry([line], [course], entry.year))
        tagged[row], is_named = [course], True
    return entries


def _likely_starts(entry: Entry, looks: Counter[Look]) -> list[tuple[Line, int]]:
    """After a code, a role, a label or "TA for"; near a lone code; and on lines that look like courses."""
    is_named = bool(entry.first("course"))
    code = None if is_named else entry.first("code")
    lead = None if is_named else code or entry.first("role")
    starts = [(lead.line, lead.end)] if lead else []
    for line in entry.lines:
        if looks[_look(line)] > 1 or (code and (line.heading or code.text == code.line.text)):
            starts.append((line, 0))
        if not is_named and (told := _TOLD.search(line.text, 0, 200)):
            starts.append((line, told.end()))
    return starts + [(line, start) for line in entry.lines if (start := label_end(line.text))]


def _title_at(line: Line, row: int, start: int) -> Field | None:
    title = _TITLE.match(line.text, start)
    if not title or len(title[1].split()) > _LONGEST or line.text.endswith(":"):
        return None
    if looks_like_name(title[1]) or title[1].isupper() or cues_in(title[1]) & _NOT_IN_TITLES:
        return None
    field = Field("course", line, row, *title.span(1), LIKELY)
    return field if is_course(field) else None


def _look(line: Line) -> Look:
    return line.heading, line.bullet, line.indent, any(s.style == "bold" and not s.start for s in line.spans)
