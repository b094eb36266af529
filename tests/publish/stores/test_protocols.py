import hashlib
import re
import socket
from base64 import b64encode

import pytest
from pyoxigraph import RdfFormat, parse

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.publish.stores import graph_store
from scholarkg.publish.stores.credentials import PASSWORD, TOKEN, USER
from scholarkg.publish.stores.endpoint import query_endpoint
from scholarkg.publish.stores.graph_store import RemoteGraph

GRAPH = "https://example.org/graphs/a?b&c#d"
EVERYTHING = "CONSTRUCT WHERE { ?s ?p ?o }"

only_virtuoso = pytest.mark.parametrize("store", ["virtuoso"], indirect=True)


def triples(*texts):
    return "".join(f'<urn:x:s> <urn:x:p> "{text}" .\n' for text in texts).encode()


def held(store, graph=GRAPH):
    return {row["o"].value for row in query_endpoint(store.endpoint, "SELECT ?o { ?s ?p ?o }", graph)}


def failure_of(action, *arguments):
    with pytest.raises(ScholarKGError) as caught:
        action(*arguments)
    assert caught.value.exit_code == 2
    return str(caught.value)


def test_a_push_replaces_its_graph_and_no_other(store):
    RemoteGraph(store.graphs, "urn:x:other").replace(triples("other"))
    RemoteGraph(store.graphs, GRAPH).replace(triples("old", "kept"))
    RemoteGraph(store.graphs, GRAPH).replace(triples("kept", 'Müller 王伟 \\" } %20'))
    assert held(store) == {"kept", 'Müller 王伟 " } %20'}
    assert held(store, "urn:x:other") == {"other"}


def test_every_form_of_query(store):
    data = triples("one", "twö")
    RemoteGraph(store.graphs, GRAPH).replace(data)
    assert query_endpoint(store.endpoint, 'ASK { ?s ?p "one" }', GRAPH)
    assert not query_endpoint(store.endpoint, 'ASK { ?s ?p "three" }', GRAPH)
    expected = {quad.triple for quad in parse(data, RdfFormat.N_TRIPLES)}
    assert set(query_endpoint(store.endpoint, EVERYTHING, GRAPH)) == expected
    assert "status 400" in failure_of(query_endpoint, store.endpoint, "SELECT nonsense")


def test_a_graph_of_over_ten_megabytes(store):
    RemoteGraph(store.graphs, "urn:x:large").replace(triples(*(f"{n} {'x' * 900}" for n in range(12_000))))
    (row,) = query_endpoint(store.endpoint, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }", "urn:x:large")
    assert row["n"].value == "12000"


def test_replacing_the_default_graph_leaves_the_others(oxigraph):
    RemoteGraph(oxigraph.graphs, GRAPH).replace(triples("named"))
    RemoteGraph(oxigraph.graphs, default=True).replace(triples("default"))
    assert (held(oxigraph, None), held(oxigraph)) == ({"default"}, {"named"})


def test_the_address_may_name_the_graph(oxigraph):
    RemoteGraph(f"{oxigraph.graphs}?graph=urn:x:own").replace(triples("own"))
    assert held(oxigraph, "urn:x:own") == {"own"}
    assert "more than one graph" in failure_of(RemoteGraph, f"{oxigraph.graphs}?graph=urn:x:own", GRAPH)


def test_a_failed_push_says_what_is_there(store, monkeypatch):
    RemoteGraph(store.graphs, GRAPH).replace(triples("a", "b", "c"))
    monkeypatch.setitem(graph_store._SENDING, "Content-Type", "application/rdf+xml")
    graph = RemoteGraph(store.graphs, GRAPH)
    message = failure_of(graph.replace, triples("new"))
    count = len(held(store))
    assert (
        f"now holds {count} triples, 0 of" in message if count else re.search("empty|has no graph", message)
    )


def test_the_query_address_is_no_place_to_push(store):
    assert "Graph Store address" in failure_of(RemoteGraph(store.endpoint, GRAPH).replace, triples("new"))


@only_virtuoso
def test_a_wrong_password_changes_nothing(store, monkeypatch):
    RemoteGraph(store.graphs, GRAPH).replace(triples("old"))
    monkeypatch.setenv(PASSWORD, "not-this-one")
    message = failure_of(RemoteGraph(store.graphs, GRAPH).replace, triples("new"))
    assert USER in message and "is as it was" in message and "not-this-one" not in message
    assert held(store) == {"old"}


@only_virtuoso
def test_an_answer_that_was_cut_off_is_an_error(store):
    RemoteGraph(store.graphs, "urn:x:many").replace(triples(*range(10_050)))
    assert "cut the answer off" in failure_of(held, store, "urn:x:many")


def test_basic_is_sent_only_when_asked_for(mock, monkeypatch):
    monkeypatch.setenv(USER, "ada")
    monkeypatch.setenv(PASSWORD, "sésame")
    right = "Basic " + b64encode("ada:sésame".encode()).decode()
    refusal = (401, {"WWW-Authenticate": 'Basic realm="x"'}, b"")
    mock.answer = lambda request: (204, {}, b"") if request.headers["Authorization"] == right else refusal
    RemoteGraph(mock.url, GRAPH).replace(triples("a"))
    assert mock.requests[0].headers["Authorization"] is None
    assert [r.body for r in mock.requests if r.body.strip()] == [triples("a")]


def test_digest_with_sha_256(mock, monkeypatch):
    monkeypatch.setenv(USER, "ada")
    monkeypatch.setenv(PASSWORD, "secret")

    def sha(*parts):
        return hashlib.sha256(":".join(parts).encode()).hexdigest()

    def answer(request):
        sent = dict(re.findall(r'(\w+)="?([^",]*)', request.headers.get("Authorization", "")))
        proof = ("n1", sent.get("nc", ""), sent.get("cnonce", ""), "auth", sha(request.command, request.path))
        if sent.get("response") == sha(sha("ada", "r", "secret"), *proof):
            return 204, {}, b""
        return 401, {"WWW-Authenticate": 'Digest realm="r", nonce="n1", qop="auth", algorithm=SHA-256'}, b""

    mock.answer = answer
    RemoteGraph(mock.url, GRAPH).replace(triples("a"))
    assert [request.command for request in mock.requests] == ["POST", "POST", "PUT"]


def test_a_token_is_sent_and_never_shown(mock, monkeypatch):
    monkeypatch.setenv(TOKEN, "t0ken")
    mock.answer = lambda request: (500, {}, f"bad header {request.headers['Authorization']}".encode())
    message = failure_of(RemoteGraph(f"{mock.url}?key=k3y", GRAPH).replace, triples("a"))
    assert mock.requests[0].headers["Authorization"] == "Bearer t0ken"
    assert "Bearer ***" in message and "t0ken" not in message and "k3y" not in message
    assert "could not be read back" in message


def test_a_redirect_is_reported_and_not_followed(mock):
    mock.answer = lambda request: (307, {"Location": f"{mock.url}/new"}, b"")
    assert f"redirect to {mock.url}/new" in failure_of(
        RemoteGraph(mock.url, default=True).replace, triples("a")
    )
    assert len(mock.requests) == 1


@pytest.mark.parametrize(
    ("after", "told"),
    [
        (triples("a"), "holds 1 triples, 1 of the 2 sent"),
        (triples("a", "b"), "exactly the 2"),
        (b"", "empty"),
    ],
)
def test_a_store_that_hangs_up_is_asked_what_it_kept(mock, after, told):
    mock.answer = lambda request: (200, {}, after) if request.command == "GET" else None
    message = failure_of(RemoteGraph(mock.url, default=True).replace, triples("a", "b"))
    assert "broke off" in message and told in message


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("text/html", b"<p>Log in"),
        ("application/sparql-results+json", b'{"head":{"vars":[]},"results":{"bindings":['),
    ],
)
def test_an_answer_that_is_no_result(mock, kind, body):
    mock.answer = lambda request: (200, {"Content-Type": kind}, body)
    assert "not a SPARQL result" in failure_of(query_endpoint, mock.url, EVERYTHING)


def test_a_store_that_is_down():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        graph = RemoteGraph(f"http://127.0.0.1:{deaf.getsockname()[1]}/store", default=True)
        message = failure_of(graph.replace, triples("a"))
    assert "cannot be reached" in message and "is as it was" in message


def test_bad_addresses_and_credentials_are_refused_before_any_request(mock, monkeypatch):
    assert "not an http" in failure_of(RemoteGraph, "store")
    assert "not an IRI" in failure_of(RemoteGraph, mock.url, "my graph")
    assert "hunter2" not in failure_of(RemoteGraph, mock.url.replace("//", "//ada:hunter2@"))
    monkeypatch.setenv(TOKEN, "two\nlines")
    assert "two" not in failure_of(RemoteGraph, mock.url)
    assert not mock.requests


@only_virtuoso
def test_virtuoso_needs_a_graph_name(store):
    assert "--graph" in failure_of(RemoteGraph(store.graphs, default=True).replace, triples("a"))
