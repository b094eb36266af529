"""JSON-LD nested under the page, as search engines read it.

Each node is written out once, at the shallowest place that points at it, and is an `@id` elsewhere.
"""

import json
from collections import deque
from collections.abc import Iterable
from typing import Any

from pyoxigraph import Literal

from scholarkg.rdf.context import coerced_terms
from scholarkg.rdf.graph import Graph, Link, Node, Value, identify
from scholarkg.rdf.terms import BYLINES, PREFIXES, is_schema, reading_order

Json = dict[str, Any]

# Deeper nodes go under `@included`, so that a long chain of advisors stays readable.
_MAX_DEPTH = 6
_ADDRESSES = ("url", "sameAs", "image", "codeRepository", "contentUrl")
_DATES = ("startDate", "endDate", "datePublished", "birthDate", "foundingDate", "dissolutionDate")
# How works, grants and projects point at an owner.
_REVERSED = ("author", "editor", "fundedItem", "member")

_OTHER_PREFIXES = {prefix: PREFIXES[prefix] for prefix in ("foaf", "skg")}
# The official context has changed its mind about these, so they are pinned.
_PINS: Json = {
    **{term: {"@id": f"schema:{term}", "@type": "@id"} for term in _ADDRESSES},
    **{term: {"@id": f"schema:{term}"} for term in _DATES},
}


def whole_document(graph: Graph) -> Json:
    return {"@context": ["https://schema.org", _OTHER_PREFIXES | _PINS], **_Nesting(graph, False).document()}


def schema_document(graph: Graph) -> Json:
    """The triples that use schema.org alone."""
    return {"@context": ["https://schema.org", _PINS], **_Nesting(graph, True).document()}


def other_document(graph: Graph) -> Json | None:
    """The triples that `schema_document` leaves out, if there are any."""
    described = []
    for node in graph.in_order():
        entry = _opening(node, [term for term in node.types if not is_schema(term)])
        for term, values in _properties(node).items():
            if not is_schema(term):
                entry[term] = _one_or_many([_leaf(graph, term, value) for value in values])
        if len(entry) > 1:
            described.append(entry)
    return {"@context": _OTHER_PREFIXES, "@graph": described} if described else None


def jsonld_text(document: Json) -> str:
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


class _Nesting:
    def __init__(self, graph: Graph, schema_only: bool) -> None:
        self._graph = graph
        self._schema_only = schema_only
        self._nodes = graph.in_order()
        self._pages = [node for node in self._nodes if "ProfilePage" in node.types]
        self._placed: set[Node] = set()
        self._waiting: deque[tuple[Node, Json, int]] = deque()
        self._owners = {
            owner for page in self._pages for owner in page.values("mainEntity") if isinstance(owner, Node)
        }
        self._pointing: dict[Node, dict[Node, str]] = {}
        self._pointed_at: set[Node] = set()
        for node in self._nodes:
            for term, value, _ in node.facts():
                if isinstance(value, Node) and is_schema(term):
                    self._pointed_at.add(value)
                    if term in _REVERSED and value in self._owners:
                        sources = self._pointing.setdefault(value, {})
                        sources[node] = min(term, sources.get(node, term))

    def document(self) -> Json:
        roots = self._grow(self._pages)
        for node in sorted(self._nodes, key=lambda node: node in self._pointed_at):
            if node not in self._placed:
                roots += [root for root in self._grow([node]) if len(root) > 1]
        if len(self._pages) != 1:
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
        entry = _opening(node, filter(is_schema, node.types) if self._schema_only else node.types)
        self._placed.add(node)
        self._waiting.append((node, entry, depth))
        return entry

    def _fill(self, node: Node, entry: Json, depth: int) -> None:
        properties = _properties(node)
        for term, values in properties.items():
            if is_schema(term):
                entry[term] = _one_or_many([self._value(term, value, depth) for value in values])
        reverse: dict[str, list[Json]] = {}
        for source, term in self._pointing.get(node, {}).items():
            if source not in self._placed:
                reverse.setdefault(term, []).append(self._place(source, depth + 1))
        for term, values in properties.items():
            if not is_schema(term) and not self._schema_only:
                entry[term] = _one_or_many([self._value(term, value, depth) for value in values])
        if reverse:
            entry["@reverse"] = dict(sorted(reverse.items()))

    def _value(self, term: str, value: Value, depth: int) -> Any:
        is_new = isinstance(value, Node) and value not in self._placed
        if isinstance(value, Node) and is_new and depth < _MAX_DEPTH and term not in _ADDRESSES:
            return self._place(value, depth + 1)
        return _leaf(self._graph, term, value)


def _opening(node: Node, types: Iterable[str]) -> Json:
    listed = list(types)
    return {"@id": node.iri, "@type": _one_or_many(listed)} if listed else {"@id": node.iri}


def _properties(node: Node) -> dict[str, list[Value]]:
    distinct: dict[str, dict[tuple[str, str], Value]] = {}
    for term, value, _ in node.facts():
        distinct.setdefault(term, {})[identify(value)] = value
    return {
        term: [distinct[term][key] for key in (distinct[term] if term in BYLINES else sorted(distinct[term]))]
        for term in sorted(distinct, key=reading_order)
    }


def _leaf(graph: Graph, term: str, value: Value) -> Any:
    if isinstance(value, Node | Link):
        return value.iri if term in _ADDRESSES else {"@id": value.iri}
    if isinstance(value, Literal):
        tag = {"@language": value.language} if value.language else {"@type": value.datatype.value}
        return {"@value": value.value, **tag}
    # The official context would turn text into an IRI or a date under some terms that are not pinned.
    is_coerced = term in _ADDRESSES or (graph.has_foreign_triples and term in coerced_terms())
    return {"@value": value} if is_coerced else value


def _one_or_many(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values
