"""Which jobs and studies are still going on, though they have an end."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import PRESENT, has_passed, is_future
from scholarkg.language.text import fold
from scholarkg.profile.comparing import related
from scholarkg.profile.model import Fact, Member, Position, Profile, Student, Study
from scholarkg.profile.reading import Reading, Unread

Role = Position | Study

_COMPARED = 100  # roles; keeps the work linear
_PARTS = lazy(r"[,;()\[\]（）|]| [-–—] ")


def is_under_way(role: Role) -> bool:
    return role.end == PRESENT or role.expected


def may_go_on(role: Role | Student) -> bool:
    """Its end is a date, but neither the source nor the clock says that it is over."""
    if not role.end or role.end == PRESENT:
        return False
    if is_future(role.end) or getattr(role, "expected", False):
        return True
    if role.tense == "past" or role.start == role.end:  # "Summer 2027" is not all of that year
        return False
    return not has_passed(role.end) or role.tense == "present" or _is_unfinished(role)


def may_be_current(fact: Fact) -> bool:
    return getattr(fact, "end", None) == PRESENT or (isinstance(fact, Role) and may_go_on(fact))


def roster_of(lab: Profile) -> list[tuple[Member, bool]]:
    """Each stay, and whether it is over. A list of members may lag behind its own dates."""

    def has_left(member: Member) -> bool:
        if member.end and (member.end == PRESENT or is_future(member.end)):
            return False
        return bool(member.next_position or (member.end and has_passed(member.end)))

    return [*((one, has_left(one)) for one in lab.members), *((one, True) for one in lab.alumni)]


def next_positions(profile: Profile) -> list[Position]:
    people: list[Student | Member] = [*profile.students, *profile.members, *profile.alumni]
    return [person.next_position for person in people if person.next_position]


def names_candidate(text: str) -> bool:
    """A Candidate of Sciences holds a degree."""
    return wordlists.says("time", text, "candidate") and not wordlists.says("time", text, "candidate-degree")


def says_unfinished(text: str) -> bool:
    """ "Ph.D. (expected)" does, and "Thesis: Expected Utility" does not."""
    remarks = wordlists.folded("time", "expected", "unfinished")
    is_remarked = any(fold(part.strip(" .")) in remarks for part in _PARTS.split(text))
    return is_remarked or wordlists.says("time", text, "expectation")


def is_over_early(role: Role) -> bool:
    """The source says that it is over, and its end alone would not."""
    return role.tense == "past" and not role.expected and may_go_on(replace(role, tense=None))


def judge_progress(reading: Reading, written: Container[str]) -> None:
    """Marks what goes on. A job in a `written` file could have said so, and is taken at its word."""
    profile = reading.profile

    def is_read(fact: Role | Student) -> bool:
        return not (fact.source and fact.source.file in written)

    def has_begun(role: Role) -> bool:
        if role.start and role.source and is_read(role) and is_future(role.start):
            names = (name_of_role(role), role.organization.name if role.organization else None, role.start)
            text = ", ".join(filter(None, names))
            reading.unread.append(Unread(text, role.source, "left out: it is yet to begin"))
            return False
        return True

    profile.positions = list(filter(has_begun, profile.positions))
    profile.education = list(filter(has_begun, profile.education))
    _expect(filter(is_read, profile.positions), profile)
    for student in filter(is_read, profile.students):
        if may_go_on(student) and not student.next_position:
            student.end = PRESENT
    expect_open_ends(profile)


def expect_open_ends(profile: Profile) -> None:
    """Whatever the source, no degree is held and no job is over before its time."""
    _expect(profile.education, profile)
    for role in profile.education + profile.positions + next_positions(profile):
        if role.end and is_future(role.end):
            role.expected = True


def _expect(roles: Iterable[Role], profile: Profile) -> None:
    others = (profile.education + profile.positions)[:_COMPARED]
    for role in roles:
        if may_go_on(role) and not any(_follows(other, role) for other in others):
            role.expected = True


def _is_unfinished(role: Role | Student) -> bool:
    return isinstance(role, Study) and (
        names_candidate(role.degree or "") or says_unfinished(f"{role.degree or ''}, {role.field or ''}")
    )


def name_of_role(role: Role) -> str | None:
    return role.title if isinstance(role, Position) else role.degree


def _follows(later: Role, role: Role) -> bool:
    """`later` began when `role` ended and outlasts it, so the person has moved on."""
    if not (later.start and role.end) or later is role or is_future(later.start):
        return False
    shared = min(len(later.start), len(role.end))
    if later.start[:shared] != role.end[:shared]:
        return later.start > role.end
    if later.end and later.end != PRESENT and later.end[:4] <= role.end[:4]:
        return False
    if isinstance(later, Study):
        return True
    # Students take summer jobs, and posts at their own school.
    is_own_school = isinstance(role, Study) and related(role.organization, later.organization)
    return not is_own_school and not wordlists.says("biography", later.title or "", "temporary")
