"""Profiles to schema.org and FOAF, as docs/mapping.md describes."""

from collections.abc import Sequence

from msgspec import Struct

from scholarkg.graph.mapping import activities, agents, career, owners, venues, works
from scholarkg.graph.mapping.bases import UNDATED, Bases
from scholarkg.graph.mapping.context import Context, Scope, Subject
from scholarkg.identity.mentions import associates_in
from scholarkg.identity.model import Identities, Identity
from scholarkg.profile.model import Organization, Person, Profile
from scholarkg.rdf.graph import Graph, Node

__all__ = ["Graph", "MappingOptions", "build_graph"]


class MappingOptions(Struct, frozen=True):
    base: str | None = None
    include_contact: bool = False
    group: Organization | None = None  # must be known to the identities


def build_graph(profiles: Sequence[Profile], identities: Identities, options: MappingOptions) -> Graph:
    by_owner = _by_owner(profiles, identities)
    leads = {identity: own[0] for identity, own in by_owner.items()}
    bibliographies = [profile for profile in profiles if profile.name is None]
    bases = Bases(list(leads.values()), bibliographies, options.base, options.group)
    context = Context(identities, bases.shared)
    _place_people(context, bases, by_owner, bibliographies)

    # Owners come first, so that a colleague's mention of one finds them under their own IRI.
    subjects = {
        identity: owners.introduce(context, identity, profile, bases.of_owner_alone(profile))
        for identity, profile in leads.items()
    }
    described = [(subjects[owner][0].node, profile) for owner, own in by_owner.items() for profile in own]
    owners.add_identifying(described, options.include_contact)
    for identity, (subject, page) in subjects.items():
        for profile in by_owner[identity]:
            _add_profile(context, subject, page, profile)
            if profile.contact and options.include_contact:
                owners.add_contact(subject.node, profile.contact)
    unowned = [work for profile in bibliographies for work in profile.works]
    for work in sorted(unowned, key=lambda work: identities.work(work).key):
        works.work(context, work, None)
    if group := agents.organization(context, options.group, None):
        _add_members(group, [subject.node for subject, _ in subjects.values()])
    venues.complete_events(context)
    return Graph(bases.shared, context.minter.finish())


def _by_owner(profiles: Sequence[Profile], identities: Identities) -> dict[Identity[Person], list[Profile]]:
    """In an order of their own, since the first to mention a topic chooses its spelling."""

    def order(profile: Profile) -> tuple[str, bool, str]:
        identity = identities.person(profile)
        return identity.key, profile is not identity.owner, str(profile.source)

    by_owner: dict[Identity[Person], list[Profile]] = {}
    for profile in sorted((profile for profile in profiles if profile.name is not None), key=order):
        by_owner.setdefault(identities.person(profile), []).append(profile)
    return by_owner


def _place_people(
    context: Context,
    bases: Bases,
    by_owner: dict[Identity[Person], list[Profile]],
    bibliographies: list[Profile],
) -> None:
    """Each stands with whoever named them earliest, so that a new paper does not move them."""
    homes = {owner: Scope(context.minter, bases.of_people_in(own[0])) for owner, own in by_owner.items()}
    pages = [(homes[owner], profile) for owner, own in by_owner.items() for profile in own]
    pages += [(Scope(context.minter, bases.of_people_in(profile)), profile) for profile in bibliographies]
    first = context.first_named
    for scope, profile in sorted(pages, key=lambda page: page[0].namespace):
        bylines = [(work.date or UNDATED, [*work.authors, *work.editors]) for work in profile.works]
        for since, people in [("0", [person for person, _ in associates_in(profile)]), *bylines]:
            for identity in map(context.identities.person, people):
                if identity not in first or since < first[identity][0]:
                    first[identity] = since, scope
    first.update({owner: ("", scope) for owner, scope in homes.items()})


def _add_profile(context: Context, owner: Subject, page: Node, profile: Profile) -> None:
    owners.describe(context, owner.node, profile)
    titles = works.Titles()
    for work in profile.works:
        titles.add(work.title, works.work(context, work, owner.node))
    for position in profile.positions:
        career.add_position(context, owner, position)
    for study in profile.education:
        career.add_study(context, owner, study, titles)
    for advisor in profile.advisors:
        career.add_advisor(context, owner, advisor, owner.node)
    for student in profile.students:
        career.add_student(context, owner, student)
    for software in profile.software:
        activities.add_software(context, owner, software)
    for project in profile.projects:
        activities.add_project(context, owner, project)
    for grant in profile.grants:
        activities.add_grant(context, owner, grant)
    for award in profile.awards:
        activities.add_award(context, owner, award)
    for talk in profile.talks:
        activities.add_talk(context, owner, talk, titles)
    for teaching in profile.teaching:
        activities.add_teaching(context, owner, teaching)
    for service in profile.service:
        activities.add_service(context, owner, service)
    activities.add_news(owner, page, profile.news, titles)


def _add_members(group: Node, members: list[Node]) -> None:
    group.types = (*group.types, "foaf:Group")
    for member in members:
        group.add("member", member, member.source)
        group.add("foaf:member", member, member.source)
        member.add("memberOf", group)
