"""Contact details in RDF from elsewhere are as private as those in a profile."""

from collections.abc import Iterator

from pyoxigraph import Literal

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.contact_details.mail import is_in_link
from scholarkg.profile.privacy import prose_without_contact
from scholarkg.rdf.graph import Graph, Link, Node, Value

_VCARD = "http://www.w3.org/2006/vcard/ns#"
_CONTACT = frozenset(
    {"email", "telephone", "faxNumber", "address", "contactPoint", "birthDate", "homeLocation"}
    | {_VCARD + name for name in ("hasEmail", "email", "hasTelephone", "tel", "hasAddress", "adr", "bday")}
    | {"foaf:mbox", "foaf:phone", "foaf:birthday"}
)
_PROSE = frozenset(
    {"description", "disambiguatingDescription", "headline", "abstract", "text", "articleBody"}
    | {"http://www.w3.org/2000/01/rdf-schema#comment", "http://purl.org/dc/terms/description"}
    | {"http://purl.org/vocab/bio/0.1/olb", "http://vivoweb.org/ontology/core#overview", _VCARD + "note"}
)
_PERSON = frozenset({"Person", "foaf:Person", _VCARD + "Individual"})
_DETAILS = frozenset(
    {"PostalAddress", "ContactPoint"}
    | {_VCARD + name for name in ("Address", "Email", "Home", "Work", "Voice", "Cell", "Fax", "Telephone")}
)


def leave_out_contact(graph: Graph) -> list[Diagnostic]:
    """Changes the graph, and returns a note for each file that lost something."""
    sources = {source for node in graph.nodes.values() for source in _scrub_prose(node)}
    details: set[Node] = set()
    # A node without a type may well be a person.
    waiting = [node for node in graph.nodes.values() if not node.types or _PERSON.intersection(node.types)]
    for node in waiting:
        for term, value, source in node.facts():
            if _is_contact(term, value):
                sources.add(source)
                if isinstance(value, Node) and _is_only_a_detail(value) and value not in details:
                    details.add(value)
                    waiting.append(value)
        node.discard(_is_contact)
    if details:
        for node in details:
            del graph.nodes[node.iri]
        for node in graph.nodes.values():
            node.discard(lambda _, value: isinstance(value, Node) and value in details)
    hint = "--include-contact keeps them"
    return [Diagnostic("note", "contact details were left out", at, hint) for at in sorted(sources, key=str)]


def _is_contact(term: str, value: Value) -> bool:
    if term in _CONTACT or (isinstance(value, Node) and _DETAILS.intersection(value.types)):
        return True
    return isinstance(value, Link) and is_in_link(value.iri)


def _is_only_a_detail(node: Node) -> bool:
    """As opposed to a place with an IRI of its own, which others may refer to."""
    return not node.types or node.iri.startswith("_:") or bool(_DETAILS.intersection(node.types))


def _scrub_prose(node: Node) -> Iterator[Source | None]:
    revealing: set[Value] = set()
    for term, value, source in [fact for fact in node.facts() if fact[0] in _PROSE]:
        text = value.value if isinstance(value, Literal) else value
        if isinstance(text, str) and (kept := prose_without_contact(text)) != text:
            revealing.add(value)
            language = value.language if isinstance(value, Literal) else None
            node.add(term, Literal(kept, language=language) if kept and language else kept, source)
            yield source
    if revealing:
        node.discard(lambda term, value: term in _PROSE and value in revealing)
