"""The person whom a profile describes, and their page."""

from urllib.parse import quote

from msgspec.structs import replace

from scholarkg.graph.mapping import agents
from scholarkg.graph.mapping.context import Context, Scope, Subject
from scholarkg.graph.mapping.iris import address, document_of
from scholarkg.identity.model import Identity
from scholarkg.language.names import split_name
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
        scope = replace(context.shared, label=identity.fact.name, key=key)
        node, _ = context.shared.node("person", (identity.fact.name,), ("person", key), agents.PERSON, at)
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
    if contact.email and "@" in contact.email:
        node.add("foaf:mbox", Link("mailto:" + quote(contact.email, safe="@+", errors="replace")), at)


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
