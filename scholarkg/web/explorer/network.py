"""Who works with whom, cut down to what a picture can show."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import LARGEST_TEAM, Catalog

MOST_MEMBERS = 200
MOST_WITH_OUTSIDERS = 40  # co-authors are added until the picture holds this many people
_TIES_EACH = 4


class Network(Struct):
    people: list[tuple[Node, int]]  # each with their number of works; the members first
    members: int
    ties: list[tuple[int, int, int]]  # two places in `people`, and the works that they share
    pairs: list[tuple[Node, Node, int]]  # the closest first; each has a member, if there are any
    left_out: int
    uncounted: int  # works with too many authors


def network(catalog: Catalog, members: Sequence[Node], works: Sequence[Node]) -> Network:
    teams = [catalog.team(work) for work in works]
    counts = Counter(person for team in teams for person in team)
    inside = set(members)
    shown = [member for member, _ in ranked(catalog, {m: counts[m] for m in members})[:MOST_MEMBERS]]
    outsiders = [person for person, _ in ranked(catalog, counts) if person not in inside]
    people = [*shown, *outsiders[: max(0, MOST_WITH_OUTSIDERS - len(shown))]]
    place = {person: index for index, person in enumerate(people)}
    shared = Counter(
        pair for team in teams for pair in combinations(sorted(place[p] for p in team if p in place), 2)
    )
    ties = sorted(((a, b, count) for (a, b), count in shared.items()), key=lambda tie: (-tie[2], tie))
    return Network(
        [(person, counts[person]) for person in people],
        len(shown),
        _strongest(ties),
        [(people[a], people[b], count) for a, b, count in ties if a < len(shown) or not shown],
        len(inside) + len(outsiders) - len(people),
        sum(len(catalog.cite(work).authors) > LARGEST_TEAM for work in works),
    )


def ranked(catalog: Catalog, counts: dict[Node, int]) -> list[tuple[Node, int]]:
    """Most first, and equals by name."""
    return sorted(((node, counts[node]) for node in catalog.by_name(counts)), key=lambda pair: -pair[1])


def _strongest(every: list[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    """Each person's few strongest ties: all of them would be a hairball."""
    drawn = Counter[int]()
    ties = []
    for one, other, count in every:
        if min(drawn[one], drawn[other]) < _TIES_EACH:
            drawn.update((one, other))
            ties.append((one, other, count))
    return ties
