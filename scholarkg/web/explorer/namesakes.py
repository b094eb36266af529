"""The people who could be taken for one another, and why each has a page of their own."""

from scholarkg.graph.view.nodes import texts
from scholarkg.language.names import name_key, parse_name
from scholarkg.rdf.graph import Node
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.search import note

_MOST_SHOWN = 5
_NO_EVIDENCE = "the same name, and nothing to show that they are one person"


class Namesakes:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._by_name: dict[str, list[Node]] = {}
        for person in catalog.of_kind("person"):
            for key in self._keys(person):
                self._by_name.setdefault(key, []).append(person)

    def view(self, person: Node) -> dict[str, object]:
        """A graph that was read as RDF has no reasons of its own."""
        same = (other for key in self._keys(person) for other in self._by_name[key] if other is not person)
        reasons = dict.fromkeys(same, _NO_EVIDENCE) | self._catalog.graph.kept_apart.get(person, {})
        shown = self._catalog.by_name(reasons)[:_MOST_SHOWN]
        return {
            "namesakes": [(other, note(self._catalog, other), reasons[other]) for other in shown],
            "more_namesakes": len(reasons) - len(shown),
        }

    def _keys(self, person: Node) -> set[str]:
        full = (name for name in texts(person, "alternateName") if not parse_name(name).initials_only)
        return set(map(name_key, [self._catalog.name(person), *full]))
