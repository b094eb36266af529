"""Turtle, one paragraph for each node.

The validators, the query store and the other RDF formats all start from this text. It is written here since
pyoxigraph's serializer needs a Python object for each term, and so takes nearly twice as long.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from json.encoder import encode_basestring  # JSON's escapes are all valid in Turtle

from scholarkg.rdf.graph import Graph, Link, Node, Value
from scholarkg.rdf.terms import BYLINES, PREFIXES, expand, is_schema, reading_order

_PLAIN_NAME = re.compile(r"[a-z][a-z0-9-]*")
_NODES_IN_A_CHUNK = 2000


class Turtle:
    def __init__(self, namespace: str) -> None:
        self._namespace = namespace
        self._names: dict[str, str] = {}

    def prefixes(self, **more: str) -> str:
        declared = {"": self._namespace, **PREFIXES, **more}
        return "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in sorted(declared.items()))

    def name(self, iri: str) -> str:
        name = self._names.get(iri)
        if name is None:
            start = len(self._namespace)
            if iri.startswith(self._namespace) and _PLAIN_NAME.fullmatch(iri, start):
                name = ":" + iri[start:]
            else:
                name = iri if iri.startswith("_:") else f"<{iri}>"
            self._names[iri] = name
        return name

    def value(self, value: Value) -> str:
        if isinstance(value, str):
            return encode_basestring(value)
        if isinstance(value, (Node, Link)):
            return self.name(value.iri)
        return str(value).lower() if isinstance(value, bool) else str(value)

    def paragraph(self, iri: str, types: Iterable[str], facts: Iterable[tuple[str, Value, object]]) -> str:
        values: dict[str, dict[str, None]] = {}
        for term, value, _ in facts:
            if term in values:
                values[term][self.value(value)] = None
            else:
                values[term] = {self.value(value): None}
        lines = [f"a {', '.join(map(_term, types))}"] if types else []
        for term in sorted(values, key=reading_order):
            ordered = values[term] if term in BYLINES else sorted(values[term])
            lines.append(_term(term) + " " + ",\n        ".join(ordered))
        return f"\n{self.name(iri)} " + " ;\n    ".join(lines) + " .\n" if lines else ""


def turtle_chunks(graph: Graph) -> Iterator[str]:
    """The prefixes, then runs of whole paragraphs."""
    yield Turtle(graph.namespace).prefixes()
    nodes = iter(graph.in_order())
    while run := list(islice(nodes, _NODES_IN_A_CHUNK)):
        turtle = Turtle(graph.namespace)
        yield "".join([turtle.paragraph(node.iri, node.types, node.facts()) for node in run])


def turtle_text(graph: Graph) -> str:
    return "".join(turtle_chunks(graph))


@lru_cache(maxsize=4096)
def _term(term: str) -> str:
    if is_schema(term):
        return f"schema:{term}"
    return f"<{term}>" if expand(term) == term else term
