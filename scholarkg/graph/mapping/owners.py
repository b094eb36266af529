"""The person whom a profile describes, and their page."""

from collections import defaultdict
from collections.abc import Sequence
from urllib.parse import quote, unquote

from msgspec.structs import replace

from scholarkg.graph.mapping import agents
from scholarkg.graph.mapping.context import Context, Scope, Subject
from scholarkg.graph.mapping.iris import address, document_of
from scholarkg.identity.model import Identity
from scholarkg.language import wordlists
from scholarkg.language.names import split_name
from scholarkg.language.text import has_cjk, key, words
from scholarkg.profile.model import Contact, Person, Profile
from scholarkg.rdf.graph import Link, Node

_PAGE = ("ProfilePage", "foaf:PersonalProfileDocument")


def introduce(
    context: Context, identity: Identity[Person], profile: Profile, namespace: str | None
) -> tuple[Subject, Node]:
    """The owner and their page. `namespace` is given when it is theirs alone, so that they can be `#me`."""
    at, key = profile.source, identity.key
    if namespace:
        scope = Scope(context.minter, namespace)
        node, _ = scope.node("me", (), key, agents.PERSON, at)
        page_iri = namespace[:-1] if namespace.endswith("#") else namespace + "page"
        page, _ = context.minter.node(page_iri, key, _PAGE, at)
    else:
        _, home = context.first_named[identity]
        scope = replace(home, label=identity.fact.name, key=key)
        node, _ = home.node("person", (identity.fact.name,), ("person", key), agents.PERSON, at)
        home.alias(node, "person", ())
        page, _ = scope.node("page", (), None, _PAGE, at)
    context.described[identity] = node
    page.add("mainEntity", node)
    page.add("foaf:primaryTopic", node)
    agents.describe_person(context, node, identity.fact)
    given, family = profile.given_name, profile.family_name
    if not (given or family):
        given, family = split_name(identity.fact.name)
    agents.add_with_foaf(node, "givenName", given)
    agents.add_with_foaf(node, "familyName", family)
    return Subject(node, scope), page


def describe(context: Context, node: Node, profile: Profile) -> None:
    node.add("description", profile.bio, profile.source)
    node.add("url", homepage_of(profile), profile.source)
    photo = address(profile.photo)
    node.add("image", photo, profile.source)
    if isinstance(photo, Link):
        node.add("foaf:depiction", photo, profile.source)
    for link in profile.links:
        node.add("sameAs", address(link.url), link.source)
    _add_topics(context, node, profile)


def homepage_of(profile: Profile) -> Link | str | None:
    document = document_of(profile.homepage)
    return Link(document) if document and "#" not in (profile.homepage or "") else address(profile.homepage)


def add_contact(node: Node, contact: Contact) -> None:
    at = contact.source
    node.add("email", contact.email, at)
    node.add("telephone", contact.phone, at)
    node.add("address", contact.address, at)
    node.add_first("birthDate", contact.birth_date, at)


def add_identifying(nodes: Sequence[tuple[Node, Profile]], include_contact: bool) -> None:
    """FOAF takes two people with one homepage or mailbox to be the same, so a shared one is not stated."""
    found = [(node, "foaf:homepage", _own_homepage(profile), profile.source) for node, profile in nodes]
    for node, profile in nodes if include_contact else ():
        if profile.contact:
            found.append((node, "foaf:mbox", _own_mailbox(profile), profile.contact.source))
    holders: dict[str, set[Node]] = defaultdict(set)
    for node, _, link, _ in found:
        holders[link.iri.casefold() if link else ""].add(node)
    for node, term, link, at in found:
        if link and len(holders[link.iri.casefold()]) == 1:
            node.add(term, link, at)


def _own_homepage(profile: Profile) -> Link | None:
    """People whom this graph does not know may share a part of a page, such as `#team`."""
    link = homepage_of(profile)
    if not isinstance(link, Link):
        return None
    return link if not key(link.iri.partition("#")[2]) or _bears_name(link.iri, profile) else None


def _own_mailbox(profile: Profile) -> Link | None:
    email = profile.contact.email if profile.contact else None
    if not email or "@" not in email:
        return None
    is_office = key(email.partition("@")[0]) in wordlists.folded("comparing", "shared-mailbox")
    if is_office and not _bears_name(email, profile):
        return None
    return Link("mailto:" + quote(email, safe="@+", errors="replace"))


def _bears_name(text: str, profile: Profile) -> bool:
    letters = key(unquote(text))
    return any(word in letters for word in words(profile.name or "") if len(word) > 2 or has_cjk(word))


def _add_topics(context: Context, node: Node, profile: Profile) -> None:
    for interest in profile.interests:
        topic = context.named("topic", interest.name, "DefinedTerm", interest.source)
        node.add("knowsAbout", topic, interest.source)
        node.add("foaf:topic_interest", topic, interest.source)
    for skill in profile.skills:
        topic = context.named("topic", skill.name, "DefinedTerm", skill.source)
        node.add("skills", topic, skill.source)
        if skill.group:
            group = context.named("skills", skill.group, "DefinedTermSet", skill.source)
            topic.add("inDefinedTermSet", group, skill.source)
    for hobby in profile.hobbies:
        topic = context.named("topic", hobby.name, "DefinedTerm", hobby.source)
        node.add("foaf:topic_interest", topic, hobby.source)
