"""Works gathered by year and by venue."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from scholarkg.graph.view.citations import DEEPEST_VENUE, Citation
from scholarkg.graph.view.nodes import kind_of
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog

_MOST_YEARS = 60


def by_year(
    catalog: Catalog, works: Iterable[Node], most: int | None = None
) -> list[tuple[int | None, list[Citation]]]:
    """Newest first, and the undated last."""
    citations = sorted(map(catalog.cite, catalog.by_name(works)), key=lambda cited: -(cited.year or 0))
    return [(year, list(same)) for year, same in groupby(citations[:most], lambda cited: cited.year)]


def yearly_counts(catalog: Catalog, works: Iterable[Node]) -> list[tuple[int, int]]:
    """Every year from the first to the last, also those with no work."""
    counts = Counter(filter(None, (catalog.cite(work).year for work in set(works))))
    if not counts:
        return []
    last = max(counts)
    first = min(year for year in counts if year > last - _MOST_YEARS)
    return [(year, counts[year]) for year in range(first, last + 1)]


def works_in(catalog: Catalog, venue: Node) -> list[Node]:
    level, parts = [venue], list[Node]()
    for _ in range(DEEPEST_VENUE):
        level = list(dict.fromkeys(part for whole in level for part in catalog.pointing(whole, "isPartOf")))
        parts += level
    return [part for part in parts if kind_of(part) == "work"]
