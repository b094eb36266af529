"""What a group's front page shows."""

from collections import Counter

from msgspec.structs import replace

from scholarkg.graph.view.careers import Entry, career, current_posts, newest_first, stays
from scholarkg.graph.view.nodes import addresses, linked, text
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.network import network, ranked
from scholarkg.web.explorer.person import activities
from scholarkg.web.explorer.works import by_year, yearly_counts

_TOP = 10


def overview(catalog: Catalog) -> dict[str, object]:
    works = catalog.works()
    venues = Counter(filter(None, (catalog.cite(work).venue for work in works)))
    topics = Counter(topic for member in catalog.members for topic in linked(member, "knowsAbout"))
    picture = network(catalog, catalog.members, works)
    return {
        "about": _about(catalog, catalog.group) if catalog.group else None,
        "totals": [
            ("person", "members", len(catalog.members)),
            ("person", "alumni", len(catalog.alumni)),
            ("work", "works", len(works)),
            ("person", "people named", len(catalog.of_kind("person"))),
            ("organisation", "organisations", len(catalog.of_kind("organisation"))),
            ("venue", "venues", len(catalog.of_kind("venue"))),
        ],
        "members": [(member, _post(catalog, member)) for member in catalog.members],
        "alumni": [(person, _way_on(catalog, person)) for person in catalog.alumni],
        "network": picture,
        "top": _TOP,
        "counts": yearly_counts(catalog, works),
        "venues": ranked(catalog, venues),
        "topics": ranked(catalog, topics),
        "years": by_year(catalog, works, _TOP),
    }


def _about(catalog: Catalog, group: Node) -> dict[str, object]:
    return {
        "parents": linked(group, "parentOrganization"),
        "bio": text(group, "description"),
        "addresses": addresses(group, "url", "sameAs"),
        "groups": {
            title: nodes
            for title, nodes in (
                ("Labs", [lab for lab in linked(group, "member") if lab in catalog.groups]),
                ("Interests", linked(group, "knowsAbout")),
            )
            if nodes
        },
        "activities": activities(catalog, group),
    }


def _post(catalog: Catalog, member: Node) -> list[Entry]:
    """Their role in the lab, else their job."""
    roles = [stay for stay in newest_first(stays(member)) if stay.is_current and stay.title]
    return [_here(catalog, stay) for stay in roles[:1]] or current_posts(member)[:1]


def _way_on(catalog: Catalog, person: Node) -> list[Entry]:
    """Their last role in the lab, and where they went."""
    inside = newest_first(stays(person))
    left = inside[0].end if inside else ""
    others = [entry for entry in newest_first(career(person)) if entry not in inside]
    later = [
        entry
        for entry in others
        if entry.is_current or person not in catalog.page_of or (left and entry.start >= left)
    ]
    return [*(_here(catalog, stay) for stay in inside[:1]), *later[:1]]


def _here(catalog: Catalog, stay: Entry) -> Entry:
    """On a lab's own page, the lab goes without saying."""
    return replace(stay, places=[] if catalog.group in stay.places[:1] else stay.places[:1])
