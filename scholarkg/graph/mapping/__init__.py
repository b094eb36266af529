"""Profiles to schema.org and FOAF, as docs/mapping.md describes."""

from collections.abc import Callable, Sequence
from itertools import permutations

from msgspec import Struct

from scholarkg.graph.mapping import activities, career, labs, owners, venues, works
from scholarkg.graph.mapping.bases import UNDATED, Bases
from scholarkg.graph.mapping.context import Context, Scope, Subject
from scholarkg.identity.mentions import associates_in, members_in
from scholarkg.identity.model import F, Identities, Identity
from scholarkg.profile.model import Organization, Person, Profile
from scholarkg.rdf.graph import Graph, Node

__all__ = ["Graph", "MappingOptions", "build_graph"]


class MappingOptions(Struct, frozen=True):
    base: str | None = None
    include_contact: bool = False
    group: Organization | None = None  # must be known to the identities


def build_graph(profiles: Sequence[Profile], identities: Identities, options: MappingOptions) -> Graph:
    by_owner = _by_identity([profile for profile in profiles if profile.person_name], identities.person)
    by_lab = _by_identity([profile for profile in profiles if profile.lab], identities.organization)
    bibliographies = [profile for profile in profiles if profile.name is None]
    bases = Bases(_leads(by_owner), _leads(by_lab), bibliographies, options.base, options.group)
    context = Context(identities, bases.shared)
    _place_people(context, bases, by_owner, [profile for profile in profiles if not profile.person_name])

    # Owners come first, so that a colleague's mention of one finds them under their own IRI.
    people = [
        (*owners.introduce(context, identity, own[0], bases.of_owner_alone(own[0])), own)
        for identity, own in by_owner.items()
    ]
    groups = [(*labs.introduce(context, own[0], bases.page_of_lab(own[0])), own) for own in by_lab.values()]
    described = [(subject.node, profile) for subject, _, own in people + groups for profile in own]
    owners.add_identifying(described, options.include_contact)
    for subject, page, own in people + groups:
        for profile in own:
            _add_profile(context, subject, page, profile)
            if profile.contact and options.include_contact:
                owners.add_contact(subject.node, profile.contact)
    for lab, _, own in groups:
        labs.add_people(context, lab.node, own)
    named = labs.group(context, options.group) if options.group else None
    if named:
        labs.add_owners(named, [node for node, _ in described])
    lists = [(lab.node, profile) for lab, _, own in groups for profile in own]
    home = groups[0][0].node if len(groups) == 1 else named
    _add_shared_works(context, profiles, [*lists, *((home, profile) for profile in bibliographies)])
    venues.complete_events(context)
    graph = Graph(bases.shared, context.minter.finish())
    for first, second, reason in identities.namesakes:
        # Someone named only in a lesser copy of a work has no node.
        for one, other in permutations(filter(None, map(context.described.get, (first, second))), 2):
            graph.kept_apart.setdefault(one, {})[other] = reason
    return graph


def _by_identity(
    profiles: Sequence[Profile], identity_of: Callable[[Profile], Identity[F]]
) -> dict[Identity[F], list[Profile]]:
    """In an order of their own, since the first to mention a topic chooses its spelling."""

    def order(profile: Profile) -> tuple[str, bool, str]:
        identity = identity_of(profile)
        return identity.key, profile is not identity.owner, str(profile.source)

    found: dict[Identity[F], list[Profile]] = {}
    for profile in sorted(profiles, key=order):
        found.setdefault(identity_of(profile), []).append(profile)
    return found


def _leads(by_identity: dict[Identity[F], list[Profile]]) -> list[Profile]:
    return [own[0] for own in by_identity.values()]


def _place_people(
    context: Context, bases: Bases, by_owner: dict[Identity[Person], list[Profile]], others: list[Profile]
) -> None:
    """Each stands with whoever named them earliest, so that a new paper does not move them."""
    homes = {owner: Scope(context.minter, bases.of_people_in(own[0])) for owner, own in by_owner.items()}
    pages = [(homes[owner], profile) for owner, own in by_owner.items() for profile in own]
    pages += [(Scope(context.minter, bases.of_people_in(profile)), profile) for profile in others]
    first = context.first_named
    for scope, profile in sorted(pages, key=lambda page: page[0].namespace):
        bylines = [(work.date or UNDATED, [*work.authors, *work.editors]) for work in profile.works]
        close = [*members_in(profile), *(person for person, _ in associates_in(profile))]
        for since, people in [("0", close), *bylines]:
            for identity in map(context.identities.person, people):
                if identity not in first or since < first[identity][0]:
                    first[identity] = since, scope
    first.update({owner: ("", scope) for owner, scope in homes.items()})


def _add_shared_works(
    context: Context, profiles: Sequence[Profile], lists: list[tuple[Node | None, Profile]]
) -> None:
    """Those of labs and bibliographies, each list with the group whose it is."""
    mentions: list[Person | Profile] = [profile for profile in profiles if profile.person_name]
    mentions += [member for profile in profiles for member in members_in(profile)]
    insiders = {context.described[context.identities.person(mention)] for mention in mentions}
    listed = [(group, work) for group, profile in lists for work in profile.works]
    for group, work in sorted(listed, key=lambda pair: context.identities.work(pair[1]).key):
        labs.add_work(group, works.work(context, work, None), insiders)


def _add_profile(context: Context, owner: Subject, page: Node, profile: Profile) -> None:
    owners.describe(context, owner.node, profile)
    titles = works.Titles()
    for work in profile.works:
        titles.add(work.title, works.work(context, work, None if profile.lab else owner.node))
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
