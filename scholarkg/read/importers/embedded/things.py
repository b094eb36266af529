"""A page's embedded statements, whatever their syntax, as things with properties."""

from __future__ import annotations

from collections.abc import Iterable

from scholarkg.base.diagnostics import Source
from scholarkg.read.importers.records import tidy

_PREFIXES = {
    "http://schema.org/": "",
    "https://schema.org/": "",
    "schema:": "",
    "http://xmlns.com/foaf/0.1/": "foaf:",
    "https://w3id.org/scholarkg/ns#": "skg:",
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#": "rdf:",
}


def short(iri: str) -> str:
    """ "name" for schema.org's term, and "foaf:name" for FOAF's."""
    return next(
        (prefix + iri[len(base) :] for base, prefix in _PREFIXES.items() if iri.startswith(base)), iri
    )


class Thing:
    """A node, or a text: schema.org lets a bare name stand for almost anything."""

    def __init__(self, source: Source, value: str | None = None) -> None:
        self.source = source
        self.value = value  # the text, or the node's address
        self.is_text = False
        self.types: set[str] = set()
        self._values: dict[str, dict[Thing, None]] = {}
        self._holders: dict[str, dict[Thing, None]] = {}

    def __bool__(self) -> bool:
        return bool(self.value or self.types or self._values)

    def add(self, term: str, value: Thing) -> None:
        self._values.setdefault(term, {})[value] = None
        value._holders.setdefault(term, {})[self] = None

    def add_text(self, term: str, text: str) -> None:
        value = Thing(self.source, text)
        value.is_text = True
        self.add(term, value)

    def is_a(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    def all(self, *terms: str) -> list[Thing]:
        return list(
            dict.fromkeys(
                member for term in terms for v in self._values.get(term, ()) for member in v._members()
            )
        )

    def first(self, *terms: str) -> Thing:
        """An empty thing where there is none."""
        found = (
            member for term in terms for value in self._values.get(term, ()) for member in value._members()
        )
        return next(found, None) or Thing(self.source)

    def holders(self, *terms: str) -> list[Thing]:
        """The things that have this one as a value."""
        return list(dict.fromkeys(holder for term in terms for holder in self._holders.get(term, ())))

    @property
    def is_held(self) -> bool:
        """Whether it is there as a co-author, an acquaintance or the like, and not for its own sake."""
        return not self._values.keys() & {"jobTitle", "worksFor", "affiliation"} and bool(self._holders)

    def texts(self, *terms: str) -> list[str]:
        return _tidied(value.value for value in self.all(*terms))

    def text(self, *terms: str) -> str | None:
        return next(iter(_tidied([self.first(*terms).value])), None)

    @property
    def name(self) -> str | None:
        if self.is_text:
            return tidy(self.value or "") or None
        parts = (self.text("givenName", "foaf:givenName"), self.text("familyName", "foaf:familyName"))
        return self.text("name", "foaf:name", "headline") or " ".join(filter(None, parts)) or None

    def _members(self) -> Iterable[Thing]:
        """Itself, or the members of the RDF list that it starts."""
        if "rdf:first" not in self._values:
            return [self]
        cells: dict[Thing, None] = {}
        cell: Thing | None = self
        while cell and cell not in cells:
            cells[cell] = None
            cell = next(iter(cell._values.get("rdf:rest", ())), None)
        return [member for cell in cells for member in cell._values.get("rdf:first", ())]


def _tidied(texts: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, (tidy(text) for text in texts if text))))
