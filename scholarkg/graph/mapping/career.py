"""Jobs, studies, advisors and students."""

from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping import agents
from scholarkg.graph.mapping.context import Context, Subject, add_period, year
from scholarkg.graph.mapping.iris import content_key
from scholarkg.graph.mapping.works import Titles
from scholarkg.language.periods import is_future
from scholarkg.profile.model import Member, Person, Position, Student, Study
from scholarkg.profile.progress import is_under_way
from scholarkg.rdf.graph import Node


def add_position(context: Context, subject: Subject, position: Position) -> None:
    at = position.source or subject.node.source
    employer = agents.organization(context, position.organization, at)
    if position.is_listed and not (employer and (position.title or position.start)):  # too little for a role
        subject.node.add("jobTitle", position.title, at)
        subject.node.add("worksFor", employer, at)
        return
    label = agents.organization_name(context, position.organization) or position.title
    key = (
        agents.organization_key(context, position.organization),
        position.title,
        position.start,
        position.end,
    )
    role, _ = subject.scope.node("job", (label, year(position.start)), key, ("EmployeeRole",), at)
    link = "worksFor" if is_under_way(position) else "alumniOf"
    subject.node.add(link, role, at)
    role.add(link, employer)
    role.add("roleName", position.title)
    role.add("description", "\n".join(position.highlights))
    add_period(role, position.start, position.end)
    if is_under_way(position):
        subject.node.add("worksFor", employer, at)
        subject.node.add("jobTitle", position.title, at)
    if employer:
        agents.add_seat(employer, position.location, at)
    for advisor in position.advisors:
        add_advisor(context, subject, advisor, role)


def add_study(context: Context, subject: Subject, study: Study, titles: Titles) -> Node:
    at = study.source or subject.node.source
    school = agents.organization(context, study.organization, at)
    names = agents.organization_name(context, study.organization), study.level or study.degree
    school_key = agents.organization_key(context, study.organization)
    key = school_key, study.level, study.degree, study.field, study.start, study.end
    role, _ = subject.scope.node("study", names, key, ("OrganizationRole",), at)
    is_finished = not is_under_way(study)
    if school:
        link = "alumniOf" if is_finished else "affiliation"
        subject.node.add(link, school, at)
        subject.node.add(link, role, at)
        role.add(link, school)
        agents.add_seat(school, study.location, at)
        if study.level and study.organization:
            agents.mark_as_university(context, study.organization)
    else:  # a schema.org role has to repeat its organisation
        subject.node.add("skg:study", role, at)
    add_period(role, study.start, study.end)
    if study.degree or study.level or study.field:
        degree, _ = subject.scope.node("degree", names, key, ("EducationalOccupationalCredential",), at)
        _describe_degree(context, degree, study)
        role.add("skg:degree", degree)
        if is_finished and (study.degree or study.level):
            subject.node.add("hasCredential", degree, at)
            degree.add("recognizedBy", school)
    if study.thesis:
        role.add("subjectOf", titles.find(study.thesis) or _thesis(subject, study.thesis, at))
    for advisor in study.advisors:
        add_advisor(context, subject, advisor, role)
        if not school:
            add_advisor(context, subject, advisor, subject.node)
    return role


def _describe_degree(context: Context, degree: Node, study: Study) -> None:
    name = study.degree
    if name and study.field and content_key(study.field) not in content_key(name):
        name = f"{name} in {study.field}"
    degree.add("name", name)
    degree.add("credentialCategory", "degree")
    degree.add("educationalLevel", study.level)
    if study.field:
        degree.add("about", context.named("topic", study.field, "DefinedTerm", degree.source))


def _thesis(subject: Subject, title: str, at: Source | None) -> Node:
    """Named only beside the degree, so not counted among the person's publications."""
    thesis, _ = subject.scope.node("thesis", (title,), content_key(title), ("Thesis",), at)
    thesis.add_first("name", title)
    thesis.add("author", subject.node)
    return thesis


def add_advisor(context: Context, subject: Subject, mention: Person, holder: Node) -> None:
    at = mention.source or holder.source
    advisor = agents.person(context, mention, at)
    holder.add("skg:advisor", advisor, at)
    _add_acquaintance(subject.node, advisor, at)


def subject_of(context: Context, mention: Person, at: Source | None) -> Subject:
    """Someone of whose career another's page tells."""
    identity = context.identities.person(mention)
    scope = replace(context.first_named[identity][1], label=identity.fact.name, key=identity.key)
    return Subject(agents.person(context, mention, at), scope)


def add_student(context: Context, owner: Subject, student: Student) -> None:
    at = student.source or owner.node.source
    subject = subject_of(context, student, at)
    subject.node.add("skg:advisor", owner.node, at)
    _add_acquaintance(owner.node, subject.node, at)
    # A student who has a profile in the group tells their own story.
    own = context.identities.person(student).owner
    has_study = student.organization or student.degree or student.level or student.start or student.end
    if has_study and not (own and own.education):
        add_study(context, subject, _study_of(student, at), Titles()).add("skg:advisor", owner.node)
    add_next_position(context, subject, student)


def add_next_position(context: Context, subject: Subject, person: Student | Member) -> None:
    job, own = person.next_position, context.identities.person(person).owner
    at = person.source or subject.node.source
    if job and not (own and own.positions):
        if job.organization:
            add_position(context, subject, replace(job, source=job.source or at))
        elif is_under_way(job):
            subject.node.add("jobTitle", job.title, at)
        else:
            subject.node.add("description", job.title, at)


def _study_of(student: Student, at: Source | None) -> Study:
    """No degree is claimed for a student unless the page shows that they have left."""
    return Study(
        organization=student.organization,
        degree=student.degree,
        level=student.level,
        start=student.start,
        end=student.end,
        expected=is_future(student.end) if student.end else not student.next_position,
        source=at,
    )


def _add_acquaintance(person: Node, other: Node, at: Source | None) -> None:
    if other is not person:
        person.add("knows", other, at)
        person.add("foaf:knows", other, at)
