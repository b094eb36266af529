"""What a person's page shows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from scholarkg.graph.view.careers import Entry, career, current_posts, entry_of, is_stay, newest_first
from scholarkg.graph.view.nodes import addresses, is_role, kind_of, linked, text, texts
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.network import network, ranked
from scholarkg.web.explorer.works import by_year, yearly_counts


def person_view(catalog: Catalog, person: Node) -> dict[str, object]:
    works = catalog.works_of(person)
    coauthors = Counter(other for work in works for other in catalog.team(work) if other is not person)
    interests = linked(person, "knowsAbout")
    topics = {
        "Interests": interests,
        "Skills": linked(person, "skills"),
        "Outside work": [topic for topic in linked(person, "foaf:topic_interest") if topic not in interests],
    }
    circles = {"Advisors": linked(person, "skg:advisor"), "Students": _students(catalog, person)}
    return {
        "other_names": texts(person, "alternateName"),
        "posts": current_posts(person),
        "bio": text(person, "description"),
        "addresses": addresses(person, "url", "sameAs"),
        "contact": texts(person, "email", "telephone", "address"),
        "groups": {title: nodes for title, nodes in (topics | circles).items() if nodes},
        "career": newest_first(career(person)),
        "work_count": len(works),
        "years": by_year(catalog, works),
        "counts": yearly_counts(catalog, works),
        "coauthors": ranked(catalog, coauthors),
        "network": network(catalog, [person], works),
        "activities": activities(catalog, person),
    }


def _students(catalog: Catalog, person: Node) -> list[Node]:
    advised = catalog.pointing(person, "skg:advisor")
    studies = [role for role in advised if "OrganizationRole" in role.types]
    holders = (p for role in studies for p in catalog.pointing(role, "alumniOf", "affiliation", "skg:study"))
    return catalog.by_name(node for node in [*advised, *holders] if kind_of(node) == "person")


def activities(catalog: Catalog, person: Node) -> dict[str, list[Entry]]:
    """Those of a lab too."""
    contributions = [
        (role, target)
        for role in catalog.pointing(person, "contributor")
        for target in catalog.pointing(role, "contributor")
    ]
    sections: dict[str, Iterable[Entry]] = {
        "Awards": (
            entry_of(role, text(role, "award"), linked(role, "skg:awardedBy"))
            for role in linked(person, "award")
        ),
        "Grants": (as_entry(catalog, grant) for grant in catalog.pointing(person, "fundedItem")),
        "Projects": (
            as_entry(catalog, project)
            for project in catalog.pointing(person, "member")
            if "ResearchProject" in project.types
        ),
        "Talks": (as_entry(catalog, talk) for talk in linked(person, "performerIn")),
        "Teaching": (
            _teaching(catalog, role, course) for role, course in contributions if "Course" in course.types
        ),
        "Edited": _edited(catalog, person),
        "Service": [
            *(_service(role, venue) for role, venue in contributions if "Course" not in venue.types),
            *(
                entry_of(role, text(role, "roleName"), linked(role, "memberOf"))
                for role in filter(is_role, linked(person, "memberOf"))
                if not is_stay(role)
            ),
        ],
        "News": (
            entry_of(item, catalog.name(item), [], "datePublished")
            for page in catalog.pointing(person, "mainEntity")
            for item in linked(page, "hasPart")
        ),
    }
    listed = {title: newest_first(entries) for title, entries in sections.items()}
    return {title: entries for title, entries in listed.items() if entries}


def as_entry(catalog: Catalog, node: Node) -> Entry:
    """A grant, project or event."""
    match kind_of(node):
        case "grant":
            entry = _grant(catalog, node)
        case "project":
            entry = entry_of(node, catalog.name(node), [], "foundingDate", "dissolutionDate")
        case _:
            entry = _talk(catalog, node)
    entry.subject = node
    return entry


def _edited(catalog: Catalog, editor: Node) -> Iterator[Entry]:
    """Others' works, and the books and volumes that are in the graph only for a work that they hold."""
    own = set(catalog.works_of(editor))
    for volume in catalog.pointing(editor, "editor"):
        if volume not in own:
            for work in catalog.pointing(volume, "isPartOf")[:1] or [volume]:
                cited = catalog.cite(work)
                title = text(volume, "name") or catalog.name(cited.venue or work)
                details = [f"Holds “{catalog.name(held)}”" for held in catalog.pointing(volume, "isPartOf")]
                subject = cited.venue if cited.venue and work is not volume else work
                yield Entry(title, start=str(cited.year or ""), details=details, subject=subject)


def _grant(catalog: Catalog, grant: Node) -> Entry:
    period = next(filter(is_role, catalog.pointing(grant, "funding")), grant)
    entry = entry_of(period, catalog.name(grant), linked(grant, "funder"))
    entry.details += map(catalog.name, linked(grant, "amount"))
    return entry


def _talk(catalog: Catalog, talk: Node) -> Entry:
    title = catalog.name(talk)
    events = [event for event in linked(talk, "superEvent") if not catalog.name(event).startswith(title)]
    entry = entry_of(talk, title, events)
    entry.details += texts(talk, "location")
    return entry


def _teaching(catalog: Catalog, role: Node, course: Node) -> Entry:
    entry = entry_of(role, catalog.name(course), linked(course, "provider"))
    entry.details += texts(role, "roleName")
    return entry


def _service(role: Node, venue: Node) -> Entry:
    return entry_of(role, text(role, "roleName"), linked(venue, "isPartOf") or [venue])
