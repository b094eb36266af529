"""A person's jobs, studies and stays in labs."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.graph.view.nodes import is_group, is_role, linked, name_of, text
from scholarkg.language.degrees import level_of
from scholarkg.language.periods import has_passed
from scholarkg.rdf.graph import Node

_STUDENTS = {"doctorate": "Doctoral student", "master": "Master's student", "bachelor": "Undergraduate"}


class Entry(Struct):
    """One dated line of a CV."""

    title: str
    places: list[Node] = []
    start: str = ""
    end: str = ""
    is_current: bool = False
    details: list[str] = []
    advisors: list[Node] = []
    is_study: bool = False
    degree: Node | None = None
    subject: Node | None = None  # what the title names


def current_posts(person: Node) -> list[Entry]:
    """What the person is now. A degree in progress makes a student, unless a job there says so already."""
    current = [entry for entry in newest_first(career(person)) if entry.is_current]
    jobs = {(level_of(job.title), place) for job in current if not job.degree for place in job.places}
    posts = []
    for entry in current:
        if not entry.degree:
            posts.append(entry)
            continue
        level = text(entry.degree, "educationalLevel")
        if not any((level, place) in jobs for place in entry.places):
            fields = map(name_of, linked(entry.degree, "about")[:1])
            posts.append(replace(entry, title=" in ".join([_STUDENTS.get(level, "Student"), *fields])))
    return posts


def career(person: Node) -> Iterator[Entry]:
    yield from stays(person)
    for term in ("worksFor", "affiliation", "alumniOf", "skg:study"):
        roles = [role for role in linked(person, term) if is_role(role) and not is_stay(role)]
        is_current = term in ("worksFor", "affiliation")
        for role in roles:
            degrees = (text(d, "name") or text(d, "educationalLevel") for d in linked(role, "skg:degree"))
            entry = entry_of(role, text(role, "roleName") or next(degrees, ""), _places(role, term))
            entry.is_current, entry.is_study = is_current, "EmployeeRole" not in role.types
            entry.details += [f"Thesis: {name_of(thesis)}" for thesis in linked(role, "subjectOf")]
            entry.degree = next(iter(linked(role, "skg:degree")), None)
            entry.advisors = linked(role, "skg:advisor")
            yield entry
        # A graph from elsewhere may link to the organisation with no role between.
        covered = {place for role in roles for place in linked(role, term)}
        for place in linked(person, term):
            if not is_role(place) and place not in covered:
                yield Entry("", [place], is_current=is_current)


def is_stay(role: Node) -> bool:
    """Membership of a lab, as against a job or a study there."""
    is_plain = "OrganizationRole" in role.types and not linked(role, "skg:degree")
    return is_plain and any(map(is_group, linked(role, "memberOf", "alumniOf")))


def stays(person: Node) -> Iterator[Entry]:
    for term in ("memberOf", "alumniOf"):
        for role in filter(is_stay, linked(person, term)):
            entry = entry_of(role, text(role, "roleName"), _places(role, term))
            entry.is_current = term == "memberOf" and not (entry.end and has_passed(entry.end))
            yield entry


def _places(role: Node, term: str) -> list[Node]:
    """A lab or department, then what it is part of."""
    places = linked(role, term)
    for place in places:  # grows while it is read
        places += [parent for parent in linked(place, "parentOrganization") if parent not in places]
    return places


def entry_of(
    node: Node, title: str, places: list[Node], start: str = "startDate", end: str = "endDate"
) -> Entry:
    details = text(node, "description").splitlines()
    return Entry(title, places, text(node, start), text(node, end), details=details)


def newest_first(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda e: (e.is_current, e.start or e.end, e.end), reverse=True)
