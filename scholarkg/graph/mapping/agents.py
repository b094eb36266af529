"""People and organisations: each is described once, however often it is mentioned."""

from typing import Any

from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.graph.mapping.context import Context
from scholarkg.graph.mapping.iris import address, slug
from scholarkg.identity.model import Identity
from scholarkg.language import wordlists
from scholarkg.language.organizations import size_of_unit
from scholarkg.profile.model import Organization, Person
from scholarkg.rdf.graph import Node

PERSON = ("Person", "foaf:Person")
ORGANIZATION = ("Organization", "foaf:Organization")
_FOAF_TWINS = {term: f"foaf:{term}" for term in ("name", "givenName", "familyName")}


def person(context: Context, mention: Person, at: Source | None) -> Node:
    identity = context.identities.person(mention)
    node = context.described.get(identity)
    if node is None:
        fact = identity.fact
        kind, types = ("org", ORGANIZATION) if fact.corporate else ("person", PERSON)
        since, scope = context.first_named[identity]
        scope = context.shared if fact.corporate else scope
        node, _ = scope.node(kind, (fact.name,), (kind, identity.key), types, fact.source or at)
        scope.alias(node, kind, spellings(identity), since)
        context.described[identity] = node
        describe_person(context, node, fact)
        node.add("url", address(fact.url))
        if not fact.corporate:
            add_with_foaf(node, "familyName", fact.family_name)
    return node


def describe_person(context: Context, node: Node, fact: Person) -> None:
    add_with_foaf(node, "name", fact.name)
    add_other_names(node, fact.name, fact.other_names)
    if fact.orcid:
        node.add("sameAs", address(f"https://orcid.org/{fact.orcid}"))
        context.identify(node, "ORCID", fact.orcid)


def organization(context: Context, mention: Organization | None, at: Source | None) -> Node | None:
    return body(context, context.identities.organization(mention), at) if mention else None


def body(
    context: Context, identity: Identity[Organization], at: Source | None, is_group: bool = False
) -> Node:
    """A group's IRI does not change when its parent becomes known."""
    node = context.described.get(identity)
    if node is None:
        fact = identity.fact
        labels = (fact.name,) if is_group else _labels(fact)
        node, _ = context.shared.node("org", labels, identity.key, ORGANIZATION, fact.source or at)
        context.described[identity] = node
        context.shared.alias(
            node, "org", (_labels(replace(fact, name=name)) for (name,) in spellings(identity))
        )
        add_with_foaf(node, "name", fact.name)
        add_other_names(node, fact.name, fact.other_names)
        node.add("location", fact.location)
        node.add("url", address(fact.url))
        if fact.ror:
            node.add("sameAs", address(f"https://ror.org/{fact.ror.rpartition('/')[2]}"))
        node.add("parentOrganization", organization(context, fact.parent, node.source))
    return node


def organization_name(context: Context, mention: Organization | None) -> str | None:
    return context.identities.organization(mention).fact.name if mention else None


def organization_key(context: Context, mention: Organization | None) -> str | None:
    return context.identities.organization(mention).key if mention else None


def add_seat(node: Node, place: str | None, at: Source | None) -> None:
    """From the place of a job or study. "Remote" says nothing of where the organisation is."""
    if place and not wordlists.says("places", place, "nowhere"):
        node.add("location", place, at)


def mark_as_university(context: Context, unit: Organization) -> None:
    """The institution at the top of the unit at which someone took a degree."""
    identity, seen = context.identities.organization(unit), set()
    while identity.fact.parent and identity not in seen:
        seen.add(identity)
        identity = context.identities.organization(identity.fact.parent)
    node = context.described[identity]
    if "foaf:Group" not in node.types and size_of_unit(identity.fact.name) != 0:  # a lab's may be unknown
        node.types = ("CollegeOrUniversity", *node.types[1:])


def add_with_foaf(node: Node, term: str, text: str | None) -> None:
    """A property that FOAF spells as schema.org does."""
    node.add(term, text)
    node.add(_FOAF_TWINS[term], text)


def add_other_names(node: Node, name: str, others: list[str]) -> None:
    for other in others:
        if other != name:
            node.add("alternateName", other)


def spellings(identity: Identity[Any]) -> set[tuple[str]]:
    return {(getattr(mention, "name", ""),) for mention in identity.mentions}


def _labels(fact: Organization) -> tuple[str, ...]:
    """Every university has a "Department of Physics", so a unit is named after its parent too."""
    if fact.parent is None or slug(fact.parent.name) in slug(fact.name):
        return (fact.name,)
    return fact.parent.name, fact.name
