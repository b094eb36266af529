"""Running a query on a store, through the SPARQL 1.1 Protocol."""

import re

import pyoxigraph
from pyoxigraph import QueryBoolean, QueryResultsFormat, QuerySolutions, RdfFormat, Triple

from scholarkg.base.diagnostics import failure
from scholarkg.base.net import Reply
from scholarkg.publish.stores.connection import Connection, parameter
from scholarkg.publish.stores.graph_store import checked_iri

Answer = QuerySolutions | QueryBoolean | list[Triple]

_FORM = "application/x-www-form-urlencoded"
_ROWS = "application/sparql-results+json, application/sparql-results+xml;q=0.9"
_TRIPLES = "text/turtle, application/n-triples;q=0.9"
_GIVES_TRIPLES = re.compile(
    r"(?:\s|#.*+|BASE|PREFIX\s*+[^\s:]*+:|<[^<>]*+>)*+(?:CONSTRUCT|DESCRIBE)\b", re.IGNORECASE
)
_HINT = "check the query, and that --endpoint is the store's SPARQL query address"


def query_endpoint(url: str, query: str, graph: str | None = None) -> Answer:
    """`graph` is the graph to query, in place of the store's default graph."""
    store = Connection(url)
    form = parameter("query", query)
    if graph is not None:
        form += "&" + parameter("default-graph-uri", checked_iri(graph))
    # Offered both kinds, Virtuoso tries to write triples as rows.
    accept = _TRIPLES if _GIVES_TRIPLES.match(query) else _ROWS
    reply = store.send("POST", "", {"Content-Type": _FORM, "Accept": accept}, form.encode())
    if not reply.ok:
        raise store.refusal(reply, _HINT)
    _check_complete(store, reply)
    if fault := _fault(reply):
        raise failure(f"the answer is not a SPARQL result: {store.quote(fault)}", store.source, _HINT)
    return _parse(reply)


def _check_complete(store: Connection, reply: Reply) -> None:
    """Virtuoso answers 200 with a part of the rows, and says so only in a header."""
    if limit := reply.headers.get("X-SPARQL-MaxRows"):
        hint = "add LIMIT and OFFSET to the query, or raise ResultSetMaxRows in virtuoso.ini"
        raise failure(f"the store cut the answer off at {store.quote(limit)} rows", store.source, hint)
    if reply.headers.get("X-SQL-State") == "S1TAT":
        hint = "narrow the query, or raise the store's time limit"
        raise failure("the store ran out of time, and its answer is incomplete", store.source, hint)


def _parse(reply: Reply) -> Answer:
    kind = reply.media_type or "text/plain"
    if results := QueryResultsFormat.from_media_type(kind):
        return pyoxigraph.parse_query_results(reply.data, results)
    if syntax := RdfFormat.from_media_type(kind):
        return [quad.triple for quad in pyoxigraph.parse(reply.data, syntax)]
    raise SyntaxError(f"it is {kind}")


def _fault(reply: Reply) -> str | None:
    """Rows are parsed as they are read, and a fault among them must show before any is printed."""
    try:
        answer = _parse(reply)
        for _ in answer if isinstance(answer, QuerySolutions) else ():
            pass
    except SyntaxError as error:
        return str(error)
    return None
