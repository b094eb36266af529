"""What a push would change."""

from pyoxigraph import NamedNode, Triple

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.publish.changes import Change, compare
from scholarkg.publish.stores.graph_store import RemoteGraph
from scholarkg.rdf.contact import leave_out_contact
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.merging import add_triples
from scholarkg.rdf.reading import read_rdf


def rehearse(
    target: RemoteGraph, ntriples: bytes, include_contact: bool
) -> tuple[list[Change], list[Diagnostic]]:
    """The changes, and a note on each that they cannot show."""
    held, sent = target.triples(), read_rdf(ntriples.decode(), target.address, "ntriples")
    old, new = _graph(held, target.address), _graph(sent, target.address)
    notes = []
    if not include_contact and leave_out_contact(old):
        message = "the store holds contact details, which are not shown and which a push would remove"
        notes.append(Diagnostic("note", message, hint="--include-contact keeps them"))
    changes = compare(old, new)
    if not (changes or notes) and (lost := _iris(held) - _iris(sent)):
        message = f"the facts are the same, but a push would change IRIs, such as <{min(lost)}>"
        notes.append(Diagnostic("note", message, hint="--base sets what they start with"))
    return changes, notes


def _graph(triples: list[Triple], name: str) -> Graph:
    graph = Graph("urn:scholarkg:")
    add_triples(graph, triples, name)
    return graph


def _iris(triples: list[Triple]) -> set[str]:
    return {triple.subject.value for triple in triples if isinstance(triple.subject, NamedNode)}
