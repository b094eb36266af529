"""What a group's front page shows."""

from collections import Counter

from scholarkg.graph.view.careers import current_posts
from scholarkg.graph.view.nodes import linked
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.network import Network, network, ranked
from scholarkg.web.explorer.works import by_year, yearly_counts

_TOP = 10


def overview(catalog: Catalog) -> dict[str, object]:
    works = catalog.works()
    venues = Counter(filter(None, (catalog.cite(work).venue for work in works)))
    topics = Counter(topic for owner in catalog.owners for topic in linked(owner, "knowsAbout"))
    picture = network(catalog, catalog.owners, works)
    return {
        "totals": [
            ("person", "members", len(catalog.owners)),
            ("work", "works", len(works)),
            ("person", "people named", len(catalog.of_kind("person"))),
            ("organisation", "organisations", len(catalog.of_kind("organisation"))),
            ("venue", "venues", len(catalog.of_kind("venue"))),
        ],
        "members": [(owner, current_posts(owner)[:1]) for owner in catalog.owners],
        "network": picture,
        "pairs": _closest_pairs(picture),
        "counts": yearly_counts(catalog, works),
        "venues": ranked(catalog, venues)[:_TOP],
        "topics": ranked(catalog, topics)[:_TOP],
        "years": by_year(catalog, works, _TOP),
    }


def _closest_pairs(picture: Network) -> list[tuple[Node, Node, int]]:
    people = [person for person, _ in picture.people]
    with_member = [tie for tie in picture.ties if tie[0] < picture.members or not picture.members]
    return [(people[one], people[other], count) for one, other, count in with_member[:_TOP]]
