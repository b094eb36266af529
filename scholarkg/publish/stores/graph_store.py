"""Replacing one graph through the SPARQL 1.1 Graph Store Protocol."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

from pyoxigraph import NamedNode, RdfFormat, Triple, parse

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source, failure
from scholarkg.base.net import UnreachableError
from scholarkg.publish.stores.connection import Connection, parameter
from scholarkg.rdf.reading import read_rdf

# N-Triples is Turtle, and Turtle is the one type that the protocol makes every store take.
_SENDING = {"Content-Type": "text/turtle"}
_ASKING = {"Accept": "application/n-triples, text/turtle;q=0.9"}
_REPOSITORY = re.compile(r"(.+//.+?)/+statements(?:;[^/]*)?/*|(.+/repositories/[^/]+)/*")
_HINT = "check that --to is the store's Graph Store address, not its query address, and that --graph is given"


class RemoteGraph:
    """The graph that exactly one of `graph`, `default` and the address names."""

    def __init__(self, url: str, graph: str | None = None, default: bool = False) -> None:
        self._store = Connection(url)
        self.address = str(self._store.source)
        _refuse_repository(self.address)
        fields = parse_qsl(urlsplit(url).query, keep_blank_values=True)
        # `None` is the default graph.
        in_address = [
            value if key == "graph" else None for key, value in fields if key in ("graph", "default")
        ]
        given = [*[graph] * (graph is not None), *[None] * default]
        if len(in_address + given) != 1:
            message = "more than one graph is named" if in_address or given else "no graph is named"
            hint = "name the one to replace: --graph IRI, ?graph=IRI in the address, or --default-graph"
            raise failure(message, self._store.source, hint)
        [graph] = in_address + given
        query = "default" if graph is None else parameter("graph", checked_iri(graph))
        self._query = "" if in_address else query
        self.name = f"the graph <{graph}>" if graph else "the default graph"

    def triples(self) -> list[Triple]:
        """A graph that the store does not have is empty."""
        reply = self._store.send("GET", self._query, _ASKING)
        if reply.status == 404:
            return []
        if not reply.ok:
            is_long = b"Hash dictionary is full" in reply.data
            raise self._store.refusal(
                reply, "raise MaxConstructTriples in virtuoso.ini" if is_long else _HINT
            )
        try:
            return read_rdf(reply.data.decode(), self.address, "turtle")
        except (ScholarKGError, UnicodeDecodeError):
            raise failure("the answer is not Turtle or N-Triples", self._store.source, _HINT) from None

    def would_lose_nodes(self, ntriples: bytes) -> bool:
        """Whether the store describes anything that `ntriples` does not, or cannot say."""
        reply = self._store.send("GET", self._query, _ASKING)
        if not reply.ok:
            return reply.status != 404
        try:
            held = {triple.subject for triple in parse(reply.data, RdfFormat.TURTLE)}
        except SyntaxError:
            return True
        return not held <= {triple.subject for triple in parse(ntriples, RdfFormat.N_TRIPLES)}

    def replace(self, ntriples: bytes) -> None:
        """A failure says what the graph holds afterwards, since not every store replaces it atomically."""
        try:
            self._log_in()
        except ScholarKGError as error:
            raise _with_note(error, self._unchanged()) from None
        try:
            reply = self._store.send("PUT", self._query, _SENDING, ntriples)
        except UnreachableError as error:
            raise _with_note(error, self._unchanged()) from None
        except ScholarKGError as error:
            raise _with_note(error, self._holdings(ntriples)) from None
        if not reply.ok:
            turned_away = reply.status in (401, 403) or reply.status < 400
            note = self._unchanged() if turned_away else self._holdings(ntriples)
            raise _with_note(self._store.refusal(reply, _HINT), note)

    def _log_in(self) -> None:
        """Add nothing, to learn how the store wants a password. It may hang up on a large request."""
        if self._store.credentials.awaits_challenge:
            reply = self._store.send("POST", self._query, _SENDING, b"\n")
            if reply.status == 401:
                raise self._store.refusal(reply, _HINT)

    def _unchanged(self) -> str:
        return f"nothing was stored: {self.name} is as it was"

    def _holdings(self, ntriples: bytes) -> str:
        unknown = (
            f"{self.name} could not be read back: it may hold the old data, the new, or a part of either"
        )
        try:
            reply = self._store.send("GET", self._query, _ASKING)
            if reply.status == 404:
                return f"the store has no {self.name.removeprefix('the ')} at this address"
            if not reply.ok:
                return unknown
            held = set(parse(reply.data, RdfFormat.TURTLE))
            sent = set(parse(ntriples, RdfFormat.N_TRIPLES))
        except (ScholarKGError, SyntaxError):
            return unknown
        if held == sent:
            return f"even so, {self.name} now holds exactly the {len(sent):,} triples that were sent"
        if not held:
            return f"{self.name} is now empty"
        return f"{self.name} now holds {len(held):,} triples, {len(held & sent):,} of the {len(sent):,} sent"


def _refuse_repository(address: str) -> None:
    """RDF4J and GraphDB ignore `graph` here. A PUT replaces all statements, or the repository's settings."""
    if found := _REPOSITORY.fullmatch(unquote(address)):
        message = "this address stands for a whole RDF4J or GraphDB repository, and ignores the graph's name"
        raise failure(message, Source(address), f"use --to {found[1] or found[2]}/rdf-graphs/service")


def checked_iri(graph: str) -> str:
    try:
        return NamedNode(graph).value
    except ValueError:
        hint = "give a full IRI, such as https://example.org/graphs/lab"
        raise failure(f"the graph name '{graph}' is not an IRI", hint=hint) from None


def _with_note(error: ScholarKGError, note: str) -> ScholarKGError:
    return ScholarKGError([*error.diagnostics, Diagnostic("note", note)])
