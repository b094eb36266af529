"""JSON-LD nested under the page, as search engines read it.

Each node is written out once, at the shallowest place that points at it, and is an `@id` elsewhere.
"""

import json
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from pyoxigraph import Literal

from scholarkg.graph.view.nodes import is_group, linked
from scholarkg.publish.rdf_formats.indexers import Split
from scholarkg.rdf.context import coerced_terms
from scholarkg.rdf.graph import Graph, Link, Node, Value, identify
from scholarkg.rdf.terms import BYLINES, PREFIXES, RDF, is_schema, reading_order

Json = dict[str, Any]

# Deeper nodes go under `@included`, so that a long chain of advisors stays readable.
_MAX_DEPTH = 6
_ADDRESSES = ("url", "sameAs", "image", "codeRepository", "contentUrl")
_DATES = ("startDate", "endDate", "datePublished", "birthDate", "foundingDate", "dissolutionDate")
# How works, grants and projects point at an owner.
_REVERSED = ("author", "editor", "fundedItem", "member", "sourceOrganization")

_OTHER_PREFIXES = {prefix: PREFIXES[prefix] for prefix in ("foaf", "skg")}
# The official context has changed its mind about these, so they are pinned.
_PINS: Json = {
    **{term: {"@id": f"schema:{term}", "@type": "@id"} for term in _ADDRESSES},
    **{term: {"@id": f"schema:{term}"} for term in _DATES},
}


def whole_document(graph: Graph) -> Json:
    return {"@context": ["https://schema.org", _OTHER_PREFIXES | _PINS], **_Nesting(graph).document()}


def schema_document(graph: Graph, split: Split, subject: Node | None = None) -> Json | None:
    """The triples for search engines, if there are any, under `subject` or else the page."""
    body = _Nesting(graph, split, subject).document()
    return None if body == {"@graph": []} else {"@context": ["https://schema.org", _PINS], **body}


def other_document(graph: Graph, split: Split) -> Json | None:
    """The triples that `schema_document` leaves out, if there are any."""
    described = []
    for node in graph.in_order():
        entry = _opening(node, [term for term in node.types if not is_schema(term)])
        # The same triple as `@type`, which is what search engines pick the items to check by.
        held_back = [term for term in node.types if is_schema(term) and not split.has_type(node, term)]
        if held_back:
            entry["rdf:type"] = _one_or_many([{"@id": f"schema:{term}"} for term in held_back])
        for term, values in _properties(node, lambda *fact: not split.has_fact(*fact)).items():
            key = f"schema:{term}" if is_schema(term) else term
            entry[key] = _one_or_many([_plain_leaf(value) for value in values])
        if len(entry) > 1:
            described.append(entry)
    return {"@context": {**PREFIXES, "rdf": RDF}, "@graph": described} if described else None


def jsonld_text(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


class _Nesting:
    def __init__(self, graph: Graph, split: Split | None = None, subject: Node | None = None) -> None:
        self._graph = graph
        self._has_type = split.has_type if split else _always
        self._has_fact = split.has_fact if split else _always
        self._nodes = graph.in_order()
        pages = [subject] if subject else [node for node in self._nodes if "ProfilePage" in node.types]
        self._pages = [page for page in pages if self._has_type(page, "Thing")]
        self._placed: set[Node] = set()
        self._waiting: deque[tuple[Node, Json, int]] = deque()
        self._owners = {
            owner for page in self._pages for owner in page.values("mainEntity") if isinstance(owner, Node)
        }
        self._pointing: dict[Node, dict[Node, str]] = {}
        self._pointed_at: set[Node] = set()
        for node in self._nodes:
            for term, value, _ in node.facts():
                if isinstance(value, Node) and is_schema(term) and self._has_fact(node, term, value):
                    self._pointed_at.add(value)
                    if term in _REVERSED and value in self._owners:
                        sources = self._pointing.setdefault(value, {})
                        sources[node] = min(term, sources.get(node, term))

    def document(self) -> Json:
        of_labs = [page for page in self._pages if any(map(is_group, linked(page, "mainEntity")))]
        pages = of_labs if len(of_labs) == 1 else self._pages  # a lab's page comes before its members'
        roots = self._grow(pages)
        for node in sorted(self._nodes, key=lambda node: node in self._pointed_at):
            if node not in self._placed:
                roots += [root for root in self._grow([node]) if len(root) > 1]
        if len(pages) != 1:
            return {"@graph": roots}
        page, *rest = roots
        return {**page, "@included": rest} if rest else page

    def _grow(self, roots: list[Node]) -> list[Json]:
        """Breadth first, without recursion."""
        entries = [self._place(root, 0) for root in roots]
        while self._waiting:
            self._fill(*self._waiting.popleft())
        return entries

    def _place(self, node: Node, depth: int) -> Json:
        entry = _opening(node, (term for term in node.types if self._has_type(node, term)))
        self._placed.add(node)
        self._waiting.append((node, entry, depth))
        return entry

    def _fill(self, node: Node, entry: Json, depth: int) -> None:
        properties = _properties(node, self._has_fact)
        for term, values in properties.items():
            if is_schema(term):
                entry[term] = _one_or_many([self._value(term, value, depth) for value in values])
        reverse: dict[str, list[Json]] = {}
        for source, term in self._pointing.get(node, {}).items():
            if source not in self._placed:
                reverse.setdefault(term, []).append(self._place(source, depth + 1))
        for term, values in properties.items():
            if not is_schema(term):
                entry[term] = _one_or_many([self._value(term, value, depth) for value in values])
        if reverse:
            entry["@reverse"] = dict(sorted(reverse.items()))

    def _value(self, term: str, value: Value, depth: int) -> Any:
        is_new = isinstance(value, Node) and value not in self._placed
        if isinstance(value, Node) and is_new and depth < _MAX_DEPTH and term not in _ADDRESSES:
            return self._place(value, depth + 1)
        return _leaf(self._graph, term, value)


def _always(*_: object) -> bool:
    return True


def _opening(node: Node, types: Iterable[str]) -> Json:
    listed = list(types)
    return {"@id": node.iri, "@type": _one_or_many(listed)} if listed else {"@id": node.iri}


def _properties(node: Node, is_wanted: Callable[[Node, str, Value], bool]) -> dict[str, list[Value]]:
    distinct: dict[str, dict[tuple[str, str], Value]] = {}
    for term, value, _ in node.facts():
        if is_wanted(node, term, value):
            distinct.setdefault(term, {})[identify(value)] = value
    return {
        term: [distinct[term][key] for key in (distinct[term] if term in BYLINES else sorted(distinct[term]))]
        for term in sorted(distinct, key=reading_order)
    }


def _leaf(graph: Graph, term: str, value: Value) -> Any:
    if isinstance(value, Node | Link) and term in _ADDRESSES:
        return value.iri
    # The official context would turn text into an IRI or a date under some terms that are not pinned.
    is_coerced = term in _ADDRESSES or (graph.has_foreign_triples and term in coerced_terms())
    return {"@value": value} if is_coerced and isinstance(value, str | int) else _plain_leaf(value)


def _plain_leaf(value: Value) -> Any:
    if isinstance(value, Node | Link):
        return {"@id": value.iri}
    if isinstance(value, Literal):
        tag = {"@language": value.language} if value.language else {"@type": value.datatype.value}
        return {"@value": value.value, **tag}
    return value


def _one_or_many(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values
