"""Profiles to schema.org and FOAF, as docs/mapping.md describes."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from scholarkg.graph.mapping import activities, agents, career, owners, works
from scholarkg.graph.mapping.context import Context, Subject
from scholarkg.graph.mapping.iris import DEFAULT_BASE, document_of, namespace_of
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
    homepages = {identity: document_of(own[0].homepage) for identity, own in by_owner.items()}
    is_group = len(by_owner) > 1 or options.group is not None
    stated = document_of(options.group.url) if options.group else None
    if not is_group:
        stated = next(iter(homepages.values()), None)
    namespace = namespace_of(options.base or stated or DEFAULT_BASE)
    context = Context(identities, namespace)

    # Owners come first, so that a colleague's mention of one finds them under their own IRI.
    claims = Counter(homepages.values())
    subjects = {}
    for identity, homepage in homepages.items():
        profile, own_namespace = by_owner[identity][0], None
        is_theirs = homepage is not None and claims[homepage] == 1
        if is_theirs and not is_group:
            own_namespace = namespace
        elif is_theirs and not options.base and f"{homepage}#" != namespace:
            own_namespace = f"{homepage}#"
        subject, _ = subjects[identity] = owners.introduce(context, identity, profile, own_namespace)
        if is_theirs:  # FOAF takes two people with one homepage to be the same
            subject.node.add("foaf:homepage", owners.homepage_of(profile))
    for identity, (subject, page) in subjects.items():
        for profile in by_owner[identity]:
            _add_profile(context, subject, page, profile)
            if profile.contact and options.include_contact:
                owners.add_contact(subject.node, profile.contact)
    unowned = [work for profile in profiles if profile.name is None for work in profile.works]
    for work in sorted(unowned, key=lambda work: identities.work(work).key):
        works.work(context, work, None)
    if group := agents.organization(context, options.group, None):
        _add_members(group, [subject.node for subject, _ in subjects.values()])
    return Graph(namespace, context.minter.finish())


def _by_owner(profiles: Sequence[Profile], identities: Identities) -> dict[Identity[Person], list[Profile]]:
    """In an order of their own, since the first to mention a topic chooses its spelling."""

    def order(profile: Profile) -> tuple[str, bool, str]:
        identity = identities.person(profile)
        return identity.key, profile is not identity.owner, str(profile.source)

    by_owner: dict[Identity[Person], list[Profile]] = {}
    for profile in sorted((profile for profile in profiles if profile.name is not None), key=order):
        by_owner.setdefault(identities.person(profile), []).append(profile)
    return by_owner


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
