"""Things from JSON-LD blocks, and from microdata and RDFa Lite attributes."""

from collections.abc import Iterable, Iterator
from typing import Any

from pyoxigraph import Literal, NamedNode, Triple
from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.diagnostics import Source
from scholarkg.read.importers.embedded.things import Thing, short

_SCOPES = "[itemscope], [typeof]"
_VALUE_ATTRIBUTES = ("content", "datetime", "resource")
_ADDRESS_ATTRIBUTES = ("href", "src")
_NAMES = frozenset({"name", "headline", "foaf:name"})
_NESTED_PROPERTIES = 4  # deeper ones are skipped, since each would read the same text again


def from_triples(triples: Iterable[tuple[Triple, Source]]) -> list[Thing]:
    things: dict[Any, Thing] = {}

    def thing(node: Any, block: Source) -> Thing:
        address = node.value if isinstance(node, NamedNode) else None
        key = address or (node, id(block))  # a blank node's label holds within its block
        if key not in things:
            things[key] = Thing(block, address)
        return things[key]

    for triple, block in triples:
        subject, term, value = thing(triple.subject, block), short(triple.predicate.value), triple.object
        if isinstance(value, Literal):
            subject.add_text(term, value.value)
        elif term == "rdf:type" and isinstance(value, NamedNode):
            subject.types.add(short(value.value))
        else:
            subject.add(term, thing(value, block))
    return list(things.values())


def from_attributes(page: LexborHTMLParser, source: Source) -> Iterator[Thing]:
    if not page.root or not page.css_first(_SCOPES):
        return
    pending: list[tuple[LexborNode, Thing | None, str, int]] = [(page.root, None, "", 0)]
    while pending:
        element, holder, vocabulary, depth = pending.pop()
        attributes = {name: value or "" for name, value in element.attributes.items()}
        vocabulary = attributes.get("vocab", vocabulary)
        terms = [short(term) for term in attributes.get("itemprop", "").split()]
        terms += _expanded(f"{attributes.get('property', '')} {attributes.get('rel', '')}", vocabulary)
        if "itemscope" in attributes or "typeof" in attributes:
            thing = Thing(source, attributes.get("itemid") or attributes.get("resource"))
            thing.types = {*map(short, attributes.get("itemtype", "").split())}
            thing.types.update(_expanded(attributes.get("typeof", ""), vocabulary))
            for term in terms if holder is not None else ():
                holder.add(term, thing)  # type: ignore[union-attr]
            yield (holder := thing)
        elif terms and holder is not None and depth < _NESTED_PROPERTIES:
            depth += 1
            for term in terms:
                names = _VALUE_ATTRIBUTES + (() if term in _NAMES else _ADDRESS_ATTRIBUTES)
                holder.add_text(
                    term, next((attributes[n] for n in names if n in attributes), None) or element.text()
                )
        pending += [(child, holder, vocabulary, depth) for child in reversed(list(element.iter()))]


def _expanded(terms: str, vocabulary: str) -> list[str]:
    """RDFa predefines the prefixes `schema:` and `foaf:`."""
    return [
        short(term if ":" in term else vocabulary + term)
        for term in terms.split()
        if ":" in term or vocabulary
    ]
