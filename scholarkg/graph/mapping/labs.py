"""A lab or a named group, with its members, its alumni and its works."""

from collections.abc import Container, Iterable

from scholarkg.graph.mapping import agents, career
from scholarkg.graph.mapping.context import Context, Scope, Subject, add_period, year
from scholarkg.profile.model import Member, Organization, Profile
from scholarkg.profile.progress import roster_of
from scholarkg.rdf.graph import Node

_PAGE = ("ProfilePage", "foaf:Document")


def group(context: Context, mention: Organization | Profile) -> Node:
    node = agents.body(context, context.identities.organization(mention), mention.source, is_group=True)
    node.types = tuple(dict.fromkeys((*node.types, "foaf:Group")))
    return node


def introduce(context: Context, lab: Profile, document: str | None) -> tuple[Subject, Node]:
    """The lab and its page, which is `document` if the lab has that to itself."""
    identity, node = context.identities.organization(lab), group(context, lab)
    scope = Scope(context.minter, context.shared.namespace, identity.fact.name, identity.key)
    page, _ = context.minter.node(document or scope.iri("page", ()), identity.key, _PAGE, lab.source)
    page.add("mainEntity", node)
    page.add("foaf:primaryTopic", node)
    return Subject(node, scope), page


def add_people(context: Context, node: Node, profiles: Iterable[Profile]) -> None:
    """Whoever is a member now is not among the alumni, though their earlier stay is told."""
    stays = [stay for profile in profiles for stay in roster_of(profile)]
    current = {context.identities.person(member) for member, has_left in stays if not has_left}
    for member, has_left in stays:
        subject = career.subject_of(context, member, node.source)
        _add_stay(subject, node, member, "alumniOf" if has_left else "memberOf")
        if not has_left:
            _add_member(node, subject.node)
            continue
        career.add_next_position(context, subject, member)
        if context.identities.person(member) not in current:
            node.add("alumni", subject.node, member.source)


def add_owners(node: Node, owners: Iterable[Node]) -> None:
    """A named group's members are those whose pages were given, unless it knows that they have left."""
    outside = {node, *node.values("alumni")}
    for owner in owners:
        if owner not in outside:
            _add_member(node, owner)


def _add_member(node: Node, member: Node) -> None:
    node.add("member", member, member.source)
    node.add("foaf:member", member, member.source)
    member.add("memberOf", node)


def add_work(node: Node | None, work: Node, insiders: Container[Node]) -> None:
    """A lab's list stands in for the lists of its people."""
    work.add("sourceOrganization", node)
    for person in (*work.values("author"), *work.values("editor")):
        if isinstance(person, Node) and person in insiders:
            person.add("foaf:made", work, work.source)


def _add_stay(subject: Subject, lab: Node, member: Member, link: str) -> None:
    at = member.source or lab.source
    names = str(lab.values("name")[0]), year(member.start)
    key = lab.iri, link, member.role, member.start, member.end
    role, _ = subject.scope.node("membership", names, key, ("OrganizationRole",), at)
    role.add(link, lab)
    role.add("roleName", member.role)
    add_period(role, member.start, member.end)
    subject.node.add(link, role, at)
