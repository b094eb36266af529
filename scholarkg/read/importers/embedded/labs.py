"""A lab among the things, as scholarkg states one."""

from msgspec.structs import replace

from scholarkg.profile.checks import foreign_fields
from scholarkg.profile.model import Member, Profile
from scholarkg.read.importers.embedded import agents, career, works
from scholarkg.read.importers.embedded.owners import profile_of
from scholarkg.read.importers.embedded.things import Thing


def labs_among(things: list[Thing]) -> list[Thing]:
    return [one for one in things if one.is_a("Organization") and one.holders("mainEntity") and one.name]


def profile_of_lab(lab: Thing) -> Profile:
    profile = replace(profile_of(lab), name=lab.name, lab=True)
    for field in foreign_fields(profile):
        setattr(profile, field, getattr(Profile(), field))
    profile.parent = agents.organization(lab.first("parentOrganization"))
    people = [person for person in lab.all("member", "alumni") if person.is_a("Person") and person.name]
    for person in people:
        is_current = person in lab.all("member")
        profile.members += _stays(person, lab, "memberOf", is_current)
        profile.alumni += _stays(person, lab, "alumniOf", not is_current)
        if not is_current and len(jobs := career.positions(person)) == 1:
            profile.alumni[-1].next_position = jobs[0]
    listed = (thing for thing in lab.holders("sourceOrganization") if thing.name)
    profile.works += [works.work(thing, works.work_type(thing, lab) or "other") for thing in listed]
    return profile


def _stays(person: Thing, lab: Thing, term: str, is_listed: bool) -> list[Member]:
    """The compact form lists members without their roles."""
    roles = [role for role in person.all(term) if career.is_stay(role) and lab in role.all(term)]
    return [
        Member(
            name=person.name or "",
            other_names=person.texts("alternateName"),
            orcid=agents.orcid(person),
            url=person.text("url"),
            role=role.text("roleName"),
            start=agents.date(role, "startDate"),
            end=agents.date(role, "endDate"),
            source=person.source,
        )
        for role in roles or [Thing(person.source)] * is_listed
    ]
