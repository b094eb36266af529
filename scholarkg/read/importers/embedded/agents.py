"""People, organisations and dates among the things."""

from scholarkg.language.identifiers import find_orcid
from scholarkg.profile.model import Organization, Person
from scholarkg.read.importers import fields
from scholarkg.read.importers.embedded.things import Thing

ROLES = ("Role", "EmployeeRole", "OrganizationRole")
_MOST_PARENTS = 5


def identifiers(thing: Thing) -> list[str]:
    stated = [one.text("value") or one.value for one in thing.all("identifier")]
    return [text for text in (*stated, *thing.texts("sameAs"), thing.value) if text]


def orcid(thing: Thing) -> str | None:
    """An ISNI looks the same, so the iD must be called one."""
    labelled = [
        one.text("value")
        for one in thing.all("identifier")
        if (one.text("propertyID") or "").lower() == "orcid"
    ]
    addresses = [text for text in identifiers(thing) if "orcid.org/" in text]
    return find_orcid(" ".join(filter(None, (*labelled, *addresses))), bare=True)


def date(thing: Thing, *terms: str) -> str | None:
    return fields.date_of(thing.text(*terms))


def place(thing: Thing, term: str = "location") -> str | None:
    return thing.first(term).name


def person(thing: Thing) -> Person | None:
    if not thing.name:
        return None
    corporate = thing.is_a("Organization", "foaf:Organization")
    found = Person(name=thing.name, other_names=thing.texts("alternateName"), corporate=corporate)
    found.orcid, found.url, found.source = orcid(thing), thing.text("url"), thing.source
    return found


def people(things: list[Thing]) -> list[Person]:
    return [found for found in map(person, things) if found]


def organization(thing: Thing, depth: int = 0) -> Organization | None:
    if not thing.name or depth > _MOST_PARENTS:
        return None
    return Organization(
        name=thing.name,
        other_names=thing.texts("alternateName"),
        parent=organization(thing.first("parentOrganization"), depth + 1),
        location=place(thing),
        url=thing.text("url"),
        ror=next(filter(None, map(fields.ror_of, identifiers(thing))), None),
        source=thing.source,
    )
