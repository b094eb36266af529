import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import pyoxigraph
import pytest
import rdflib
import SPARQLWrapper
from rdflib.plugins.stores.sparqlstore import SPARQLStore

from scholarkg.base import limits
from scholarkg.web.negotiation import choose
from scholarkg.web.sparql.messages import GRAPH_TYPES, RESULT_TYPES

SCHEMA = rdflib.Namespace("http://schema.org/")
OWNERS = "SELECT ?name { ?page schema:mainEntity/schema:name ?name } ORDER BY ?name"
NAMES = ["Jonas Weber", "Mira Okafor"]
CONSTRUCT = "CONSTRUCT { ?who schema:name ?name } { ?page schema:mainEntity ?who . ?who schema:name ?name }"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p }"
FORM = "application/x-www-form-urlencoded"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and its memory limits")


def workers_of(server):
    def parent(stat):
        try:
            return int(stat.read_text().rpartition(")")[2].split()[1])
        except OSError:
            return None

    return [stat.parent for stat in Path("/proc").glob("[0-9]*/stat") if parent(stat) == server.process.pid]


@pytest.mark.parametrize("format", [SPARQLWrapper.JSON, SPARQLWrapper.CSV, SPARQLWrapper.XML])
@pytest.mark.parametrize(
    ("method", "encoding"), [("GET", "urlencoded"), ("POST", "urlencoded"), ("POST", "postdirectly")]
)
def test_sparqlwrapper(lab, method, encoding, format):
    client = SPARQLWrapper.SPARQLWrapper(f"{lab.url}/sparql", returnFormat=format)
    client.setMethod(method)
    client.setRequestMethod(encoding)
    client.setQuery('SELECT ?name { ?who schema:alternateName "米拉" ; schema:name ?name }')
    result = client.queryAndConvert()
    if format == SPARQLWrapper.JSON:
        assert result["results"]["bindings"] == [{"name": {"type": "literal", "value": "Mira Okafor"}}]
    elif format == SPARQLWrapper.CSV:
        assert result == b"name\r\nMira Okafor\r\n"
    else:
        assert [node.firstChild.data for node in result.getElementsByTagName("literal")] == ["Mira Okafor"]


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_rdflib_store(lab, method):
    graph = rdflib.Graph(SPARQLStore(f"{lab.url}/sparql", method=method), bind_namespaces="none")
    assert [str(row.name) for row in graph.query(OWNERS)] == NAMES
    assert str(graph.value(rdflib.URIRef("https://mira.example.org/#me"), SCHEMA.name)) == "Mira Okafor"
    assert len(graph) == len(rdflib.Graph().parse(data=lab.request("/graph.ttl").text))


@pytest.mark.parametrize("media_type", [name for name in RESULT_TYPES if name != "text/csv"])
def test_result_formats(lab, media_type):
    response = lab.query(OWNERS, Accept=media_type)
    assert response.headers.get_content_type() == media_type
    rows = pyoxigraph.parse_query_results(response.text, RESULT_TYPES[media_type])
    assert [row["name"].value for row in rows] == NAMES
    assert "Accept" in response.headers["Vary"]


@pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
@pytest.mark.parametrize("media_type", GRAPH_TYPES)
def test_graph_formats(lab, media_type):
    response = lab.query(CONSTRUCT, Accept=media_type)
    assert response.headers.get_content_type() == media_type
    syntax = {"application/json": "json-ld", "application/xml": "xml"}.get(media_type, media_type)
    parsed = rdflib.Dataset().parse(data=response.text, format=syntax)
    assert sorted(map(str, parsed.objects(None, SCHEMA.name))) == NAMES


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        (None, "a/x"),
        ("b/z, */*", "b/z"),
        ("a/x;q=0.2, A/Y; q=0.5", "a/y"),
        ("a/*, a/x;q=0", "a/y"),
        ("b/z;q=what", "b/z"),
        ("*/*;q=0", None),
        ("c/c", None),
    ],
)
def test_negotiation(accept, chosen):
    assert choose(accept, ["a/x", "a/y", "b/z"]) == chosen


def test_ask(lab):
    assert json.loads(lab.query("ASK { ?work schema:name 'Slow Disks' }").text)["boolean"] is True
    assert lab.query("ASK { ?work schema:name 'Fast Disks' }", Accept="text/csv").text == "false\n"


def test_csv_starts_no_formula(lab):
    query = "SELECT ?name { ?work schema:name ?name FILTER CONTAINS(?name, 'SUM') }"
    assert lab.query(query, Accept="text/csv").text == "name\r\n'=SUM(A1)\r\n"


def test_service_description(lab):
    described = rdflib.Graph().parse(f"{lab.url}/sparql")
    sd = rdflib.Namespace("http://www.w3.org/ns/sparql-service-description#")
    assert list(described.objects(None, sd.endpoint)) == [rdflib.URIRef(f"{lab.url}/sparql")]
    assert (None, sd.resultFormat, rdflib.URIRef("http://www.w3.org/ns/formats/JSON-LD")) in described
    counted = lab.column("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert list(map(str, described.objects(None, rdflib.VOID.triples))) == counted
    assert lab.request("/sparql", Accept="text/html,*/*;q=0.8").headers["Location"] == "query"


def test_syntax_error_has_its_position(lab):
    response = lab.query("SELECT *\nWHERE {\n  ?s ?p }")
    assert response.status == 400
    assert "line 3, column" in response.text


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/sparql?query=ASK{}&query=ASK{}", None, {}, 400),
        ("/sparql?query=ASK{}&default-graph-uri=urn:x:g", None, {}, 400),
        ("/sparql?query=%ff", None, {}, 400),
        ("/sparql?query=ASK{}", None, {"Accept": "text/turtle"}, 406),
        ("/sparql?query=DESCRIBE+%3Curn:x:y%3E", None, {"Accept": "text/csv"}, 406),
        ("/sparql", "", {"Content_Type": FORM}, 400),
        ("/sparql", "ASK {}", {"Content_Type": "text/plain"}, 415),
        ("/sparql", "update=CLEAR+ALL", {"Content_Type": FORM}, 400),
        ("/sparql", "CLEAR ALL", {"Content_Type": "application/sparql-update"}, 400),
        ("/sparql", "DELETE WHERE { ?s ?p ?o }", {"Content_Type": "application/sparql-query"}, 400),
        ("/sparql?query=ASK{}", None, {"method": "PUT"}, 405),
    ],
)
def test_bad_requests(lab, path, body, headers, status):
    assert lab.request(path, body, **headers).status == status
    assert lab.column(OWNERS) == NAMES


def test_size_of_a_query(lab):
    longest = "ASK {} #".ljust(limits.MAX_QUERY_CHARACTERS, "é")
    assert lab.query(longest).status == 200
    assert lab.query(longest + "é").status == 413
    assert lab.request("/sparql", "x" * (limits.MAX_REQUEST_BYTES + 1), Content_Type=FORM).status == 413


def test_nothing_outside_the_graph_is_reached(lab, tmp_path):
    secret = tmp_path / "secret.ttl"
    secret.write_text('<urn:x:s> <urn:x:p> "hidden" .')
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        for target in (f"http://127.0.0.1:{listener.getsockname()[1]}/", secret.as_uri()):
            for query in (
                f"SELECT * {{ SERVICE <{target}> {{ ?s ?p ?o }} }}",
                f"ASK {{ FILTER EXISTS {{ service silent<{target}> {{ ?s ?p ?o }} }} }}",
                f"SELECT * FROM <{target}> {{ ?s ?p ?o }}",
                f"SELECT * FROM NAMED <{target}> {{ GRAPH ?g {{ ?s ?p ?o }} }}",
                f"LOAD <{target}>",
            ):
                response = lab.query(query)
                assert (response.status, "not allowed" in response.text) == (400, True), query
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]:1", 200), ("other.example", 403), ("127.0.0.1.other.example", 403)],
)
def test_host_header(lab, host, status):
    assert lab.query(OWNERS, Host=host).status == status
    assert lab.request("/", Host=host).status == status


def test_a_slow_query_is_stopped(serve, mira):
    server = serve(mira, "--timeout", 1)
    response = server.query(ENDLESS)
    assert (response.status, response.text) == (503, "The query was stopped after 1 s. Narrow it.\n")
    assert server.column(OWNERS) == ["Mira Okafor"]


@on_linux
def test_others_are_answered_until_a_slow_client_leaves(serve, mira, eventually):
    server = serve(mira, "--timeout", 600)
    with socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(
            f"GET /sparql?{urlencode({'query': ENDLESS})} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        )
        [busy] = eventually(lambda: workers_of(server))
        assert server.column(OWNERS) == ["Mira Okafor"]
        assert busy.exists()
    assert eventually(lambda: not busy.exists())


@on_linux
def test_stopping_the_server_ends_its_queries(serve, mira, eventually):
    server = serve(mira, "--timeout", 600)
    with ThreadPoolExecutor() as thread:
        slow = thread.submit(server.query, ENDLESS)
        [busy] = eventually(lambda: workers_of(server))
        server.process.terminate()
        assert slow.result().status == 503
    server.process.wait(60)
    assert not busy.exists()


def doubled(times):
    binds = "".join(f"BIND(CONCAT(?s{n}, ?s{n}) AS ?s{n + 1}) " for n in range(times))
    return f"BIND('{'x' * 1024}' AS ?s0) {binds}"


def test_size_of_a_result(lab):
    response = lab.query(f"SELECT ?s10 {{ {doubled(10)} ?a ?b ?c }}")
    assert (response.status, "larger than 64 MB" in response.text) == (500, True)
    assert lab.column(OWNERS) == NAMES


@on_linux
def test_memory_of_a_query(lab):
    response = lab.query(f"SELECT (STRLEN(?s20) AS ?n) {{ {doubled(20)} }}")
    assert (response.status, "memory" in response.text) == (500, True)
    assert lab.column(OWNERS) == NAMES


def test_many_clients(lab):
    def ask(number):
        return lab.column(f"SELECT ({number} AS ?n) {{}}")

    with ThreadPoolExecutor(20) as clients:
        assert list(clients.map(ask, range(60))) == [[str(number)] for number in range(60)]
