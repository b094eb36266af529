"""Where a course's name starts and ends, when punctuation shows it better than the tagger does."""

from itertools import groupby, pairwise

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.read.extract.duties.course_checks import LIKELY
from scholarkg.read.extract.duties.words import is_label, is_only, is_role, says
from scholarkg.read.extract.tagging.lexicon import describe
from scholarkg.read.extract.tagging.tagger import Field

_JOINT = lazy(r",? (?:and |& )?|: ")
_TAIL = lazy(r" (?:\((?P<level>[^(]+)|[-–—] (?P<remark>[a-z].*)|[^ ]+)$")
_AFTER_TITLE = lazy(r',?[”"],? (?:in )?')
_LEAD = lazy(r"(?:^|[:;,] |\t)([A-Z][\w+-]* )$")
_SLASHED = lazy(r"/[A-Z][a-z]+(?: [A-Z][a-z]+){0,4}\b")
_ITEM = lazy(r"(?:and |& )?([^\s,;][^,;]*)")
_LAST_ITEMS = lazy(r"(?:, (?:and )?[A-Z][\w &-]{3,50})+(?=\.?$)|, and(?: [A-Z][\w-]+)+")


def recut_courses(fields: list[Field]) -> list[Field]:
    """`fields` are those of one entry."""
    fields = _widened(_without_lecture_title([_trimmed(field) for field in fields]))
    rows = groupby(_joined(fields), lambda field: field.row)
    return [field for _, row in rows for field in _with_all_items(list(row))]


def label_end(text: str) -> int:
    """Where the list starts in "Graduate courses: ...", or 0."""
    label, colon, _ = text[:40].partition(": ")
    return len(label) + 2 if colon and says(label, "course-label") and is_label(label) else 0


def follows(a: Field, b: Field) -> bool:
    is_pair = a is not b and a.label == b.label == "course" and a.row == b.row
    return is_pair and bool(_JOINT.fullmatch(a.line.text, a.end, b.start))


def _trimmed(course: Field) -> Field:
    """Without a label before the name, or a level or role after it."""
    if course.label != "course":
        return course
    text = course.line.text[course.start : course.end]
    tail = _TAIL.search(text[-40:])
    is_extra = tail and (
        tail["remark"] or (tail["level"] and is_label(tail["level"])) or is_only(tail[0][1:], "teaching")
    )
    start, end = course.start + _prefix_end(text), course.end - (len(tail[0]) if tail and is_extra else 0)
    if start >= end or end - start == len(text):
        return course
    return replace(course, start=start, end=end, confidence=max(course.confidence, LIKELY))


def _prefix_end(text: str) -> int:
    prefix = says(text, "course-prefix")
    return prefix.end() + 1 if prefix and not prefix.start() else label_end(text)


def _without_lecture_title(fields: list[Field]) -> list[Field]:
    """In “Title”, Course the quoted words name one lecture."""
    courses = [field for field in fields if field.label == "course"]
    if len(courses) != 2 or courses[0].row != courses[1].row:
        return fields
    title, course = courses
    is_lecture = _AFTER_TITLE.fullmatch(title.line.text, title.end, course.start)
    return [field for field in fields if not (is_lecture and field is title)]


def _widened(fields: list[Field]) -> list[Field]:
    """A name takes in an untagged English word before it, and untagged words after a bare slash."""
    for course, after in zip(fields, [*fields[1:], None], strict=False):
        free_to = after.start if after and after.row == course.row else len(course.line.text)
        if course.label == "course" and (rest := _SLASHED.match(course.line.text, course.end, free_to)):
            course.end = rest.end()
    for before, course in zip([None, *fields], fields, strict=False):
        lead = _LEAD.search(course.before(40)) if course.label == "course" else None
        free_from = before.end if before and before.row == course.row else 0
        if lead and course.start - len(lead[1]) >= free_from and _is_wording(lead[1].strip()):
            course.start, course.confidence = course.start - len(lead[1]), max(course.confidence, LIKELY)
    return fields


def _is_wording(word: str) -> bool:
    is_marked = is_label(word) or is_role(word) or says(word, "doing", "course-lead", "course-prefix")
    return not is_marked and (describe(word).common or "+" in word)


def _joined(fields: list[Field]) -> list[Field]:
    """Parts of a name such as "Law, War and Peace" are one course if they share one code or one emphasis."""
    has_one_code = sum(field.label == "code" for field in fields) == 1
    joined: list[Field] = []
    for field in fields:
        last = joined[-1] if joined else field
        shares_code = has_one_code and not field.text.isupper()
        if _runs_into(last, field) or (
            follows(last, field) and (shares_code or _share_emphasis(last, field))
        ):
            joined[-1] = replace(last, end=field.end, confidence=max(last.confidence, field.confidence))
        else:
            joined.append(field)
    return joined


def _runs_into(course: Field, field: Field) -> bool:
    """No name ends at a bare slash, or starts with "on"."""
    if course is field or course.label != "course" or course.row != field.row:
        return False
    between = course.line.text[course.end : field.start]
    goes_on = field.label == "org" and field.text.startswith(("on ", "of ", "for "))
    return (between == "/" and field.label == "course") or (between == " " and goes_on)


def _share_emphasis(a: Field, b: Field) -> bool:
    return any(span.start <= a.start and b.end <= span.end for span in a.line.spans if span.style != "italic")


def _with_all_items(row: list[Field]) -> list[Field]:
    """Where a line lists nothing but courses, with commas, each item is one."""
    courses = [field for field in row if field.label == "course"]
    if not any(a.line.text[a.end : b.start] == ", " for a, b in pairwise(courses)):
        return row
    first, text = courses[0], courses[0].line.text
    if (
        any(field.label != "course" for field in row if field.start > first.start)
        or "(" in text[first.start :]
    ):
        return row
    rest = _LAST_ITEMS.match(text, courses[-1].end)
    items = _ITEM.finditer(text, first.start, rest.end() if rest else courses[-1].end)
    best = max(courses, key=lambda course: course.confidence)
    return row[: -len(courses)] + [replace(best, start=item.start(1), end=item.end(1)) for item in items]
