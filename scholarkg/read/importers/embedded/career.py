"""A person's jobs and studies among the things."""

from scholarkg.language.degrees import level_of
from scholarkg.language.periods import PRESENT
from scholarkg.profile.model import Position, Student, Study
from scholarkg.read.importers.embedded import agents
from scholarkg.read.importers.embedded.things import Thing


def _roles(person: Thing, term: str) -> list[tuple[Thing, Thing]]:
    """Each role with its organisation. One that is named without a role gets an empty role."""
    values = person.all(term)
    roles = [(role, role.first(term)) for role in values if role.is_a(*agents.ROLES)]
    covered = {body for _, body in roles}
    bare = [body for body in values if not body.is_a(*agents.ROLES) and body not in covered]
    return roles + [(Thing(body.source), body) for body in bare]


def positions(person: Thing) -> list[Position]:
    current, titles = _roles(person, "worksFor"), person.texts("jobTitle")
    if not current and titles:
        current = [(role, body) for role, body in _roles(person, "affiliation") if not role]
    jobs = [_position(role, body, PRESENT) for role, body in current]
    for job, (role, body) in zip(jobs, current, strict=True):
        # Other tools list past jobs here too. Only a current one also has the direct link.
        job.expected = job.end != PRESENT and bool(role) and body in person.all("worksFor")
    if len(jobs) == len(titles) == 1:  # with more, nothing says which title belongs where
        jobs[0].title = jobs[0].title or titles[0]
    jobs += [
        _position(role, body, None) for role, body in _roles(person, "alumniOf") if role.is_a("EmployeeRole")
    ]
    return [job for job in jobs if job.organization]


def _position(role: Thing, body: Thing, open_end: str | None) -> Position:
    return Position(
        organization=agents.organization(body),
        title=role.text("roleName"),
        start=agents.date(role, "startDate"),
        end=agents.date(role, "endDate") or open_end,
        tense=None if open_end else "past",
        highlights=(role.first("description").value or "").splitlines(),
        advisors=agents.people(role.all("skg:advisor")),
        source=role.source,
    )


def education(person: Thing) -> list[Study]:
    past = [pair for pair in _roles(person, "alumniOf") if not pair[0].is_a("EmployeeRole")]
    past = [pair for pair in past if not is_stay(pair[0])]
    ongoing = [(role, body) for role, body in _roles(person, "affiliation") if _is_study(role)]
    schoolless = [(role, Thing(role.source)) for role in person.all("skg:study")]
    credentials = dict.fromkeys(person.all("hasCredential"))
    studies = [_study(role, role.first("skg:degree"), body, True) for role, body in past]
    for role, body in ongoing + schoolless:
        studies.append(_study(role, role.first("skg:degree"), body, role.first("skg:degree") in credentials))
    placed = {role.first("skg:degree") for role, _ in past + ongoing + schoolless}
    for degree in credentials:
        if degree not in placed and level_of(f"{degree.name} {degree.text('educationalLevel')}"):
            studies.append(_study(Thing(degree.source), degree, degree.first("recognizedBy"), True))
    return [study for study in studies if study.organization or study.degree or study.level]


def is_stay(role: Thing) -> bool:
    """Membership of a lab, as against a study there."""
    bodies = role.all("memberOf", "alumniOf") if role.is_a("OrganizationRole") else []
    is_lab = any(body.is_a("foaf:Group") or body.holders("mainEntity") for body in bodies)
    return is_lab and not role.all("skg:degree")


def _is_study(role: Thing) -> bool:
    return role.is_a("OrganizationRole") and not role.text("roleName")


def _study(role: Thing, degree: Thing, body: Thing, finished: bool) -> Study:
    field, end = degree.first("about").name, agents.date(role, "endDate")
    name = degree.name and degree.name.removesuffix(f" in {field}")
    return Study(
        organization=agents.organization(body),
        degree=name,
        level=level_of(degree.text("educationalLevel") or name or ""),
        field=field,
        start=agents.date(role, "startDate"),
        end=end or (None if finished else PRESENT),
        expected=bool(end) and not finished,
        tense="past" if finished else None,
        thesis=role.first("subjectOf").name,
        advisors=agents.people(role.all("skg:advisor")),
        source=role.source,
    )


def students(owner: Thing) -> list[Student]:
    found = []
    for thing in owner.holders("skg:advisor"):
        if thing.is_a("Person") and thing.name:
            study = next(iter(education(thing)), Study())
            student = Student(
                name=thing.name, orcid=agents.orcid(thing), url=thing.text("url"), source=thing.source
            )
            student.degree, student.level, student.organization = (
                study.degree,
                study.level,
                study.organization,
            )
            student.start, student.end, student.tense = study.start, study.end, study.tense
            student.next_position = next(iter(positions(thing)), None)
            found.append(student)
    return found
