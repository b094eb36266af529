"""Where in a profile people, venues and organisations are named."""

from collections.abc import Iterator

from scholarkg.profile.model import Member, Organization, Person, Position, Profile, Study, Venue
from scholarkg.profile.progress import next_positions


def organizations_in(profile: Profile) -> Iterator[Organization]:
    """Without their parents."""
    found = [role.organization for role in roles_of(profile)]
    found += [student.organization for student in profile.students]
    found += [job.organization for job in next_positions(profile)]
    found += [work.publisher for work in profile.works]
    found += [grant.funder for grant in profile.grants]
    found += [award.awarded_by for award in profile.awards]
    found += [course.organization for course in profile.teaching]
    found += [office.organization for office in profile.service]
    return filter(None, found)


def venues_in(profile: Profile) -> Iterator[Venue]:
    yield from filter(None, (work.venue for work in profile.works))
    yield from filter(None, (office.venue for office in profile.service))


def roles_of(profile: Profile) -> list[Position | Study]:
    return [*profile.positions, *profile.education]


def members_in(profile: Profile) -> list[Member]:
    return [*profile.members, *profile.alumni]


def associates_in(profile: Profile) -> Iterator[tuple[Person, list[Organization]]]:
    """Advisors and students, each with the organisations at which the page places them."""
    for advisor in profile.advisors:
        yield advisor, []
    for student in profile.students:
        job = student.next_position
        yield student, [place for place in (student.organization, job and job.organization) if place]
    for role in [*roles_of(profile), *next_positions(profile)]:
        for advisor in role.advisors:
            yield advisor, [role.organization] if role.organization else []
