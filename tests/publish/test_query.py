import json
import signal
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import rdflib
from pyoxigraph import QueryResultsFormat, Store, parse_query_results

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.profile.model import Author, Profile, Work
from scholarkg.publish.query import load_store, presets, run_query, with_prefixes
from scholarkg.publish.query.results import STACK_BYTES, format_results, on_deep_stack
from scholarkg.publish.rdf_formats import to_rdflib


@pytest.fixture(scope="module")
def graph(kit):
    paper = Work(
        title="Tidal Caches",
        doi="10.5555/tidal.2023",
        authors=[Author(name="Mira Okafor"), Author(name="Jonas Weber")],
    )
    return kit.graph(kit.profile(), Profile(name="Jonas Weber", works=[paper]))


def output(store, query, format):
    return on_deep_stack(lambda: format_results(run_query(store, query), format)).decode()


def rows(graph, preset):
    return output(load_store(graph), presets.text(preset), "csv").splitlines()


@pytest.mark.parametrize("name", presets.names())
def test_rdflib_gives_each_preset_the_same_rows(graph, name):
    ours = [[term and term.value for term in row] for row in run_query(load_store(graph), presets.text(name))]
    theirs = [
        [None if term is None else str(term) for term in row]
        for row in to_rdflib(graph).query(presets.text(name))
    ]
    assert ours
    assert ours == theirs


def test_some_presets_answers(kit, graph):
    alone = kit.graph()
    assert rows(alone, "coauthors") == [
        "name,count",
        "Jonas Weber,2",
        "Ana de la Vega,1",
        "The Harbour Consortium,1",
    ]
    assert "2022,Slack Water in Flash Arrays,Journal of Full Disks" in rows(alone, "publications")
    assert len(rows(alone, "publications")) == 1 + len(kit.profile().works)
    assert rows(alone, "venues")[1:] == ["Handbook of Tides,1", "Journal of Full Disks,1", "StoreConf,1"]
    assert rows(alone, "alumni")[1:] == ["Mira Okafor,Tomas Lind,2023,Engineer,Quayside"]
    assert rows(graph, "collaborations")[1:] == ["Mira Okafor,Jonas Weber,2"]
    assert {"Jonas Weber,Mira Okafor", "Mira Okafor,Noor Haddad"} < set(rows(graph, "advisor-tree"))


@pytest.fixture(scope="module")
def listener():
    visits = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            visits.append(self.path)
            self.send_error(500)

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/", visits
        server.shutdown()


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { sErViCe SILENT <URL> { ?s ?p ?o } }",
        "ASK{?s ?p ?o.SERVICE<URL>{}}",
        "PREFIX : <URL> ASK { SERVICE:x { ?s ?p ?o } }",
        "ASK { FILTER NOT EXISTS { #\nSERVICE #\n <URL> {} } }",
        "ASK { BIND('#' AS ?x) SERVICE <URL> {} }",
        "ASK { \\u0053ERVIC\\u0045 <URL> {} }",
        "SELECT * FROM <URL> { ?s ?p ?o }",
        "SELECT * FROM NAMED <URL> { ?s ?p ?o }",
        "LOAD <URL>",
        "PREFIX a: <urn:a> INSERT DATA { a:a a:a a:a }",
    ],
)
def test_nothing_reaches_out(listener, query):
    url, visits = listener
    with pytest.raises(ScholarKGError, match="is not allowed"):
        output(Store(), query.replace("URL", url), "json")
    assert visits == []


def test_the_words_themselves_are_allowed():
    query = "SELECT ?from { BIND('SERVICE <x> \\from' AS ?from) OPTIONAL { ?service rdf:from [] } } # FROM"
    assert "SERVICE <x>" in output(Store(), query, "table")


@pytest.mark.parametrize("variable", ["?s", "?service"])
def test_a_syntax_error_has_its_position(variable):
    with pytest.raises(ScholarKGError, match=r"query:2: error: SPARQL syntax error at line 2, column \d+"):
        run_query(Store(), f"SELECT {variable}\nWHERE {{ ?a ?b }}")


def test_an_undeclared_prefix_is_named():
    with pytest.raises(ScholarKGError, match="PREFIX dc:"):
        run_query(Store(), "ASK { ?work a schema:Book ; dc:title ?title }")


def test_the_stack_is_one_that_windows_allows():
    assert STACK_BYTES < 0x10000000  # THREAD_MAX_STACKSIZE in CPython's thread_nt.h


def test_many_brackets_do_not_crash():
    assert output(Store(), "ASK " + "{" * 20_000 + "}" * 20_000, "table") == "true\n"
    with pytest.raises(ScholarKGError, match="syntax error"):
        output(Store(), "ASK { FILTER " + "(" * 20_000, "table")


@pytest.mark.parametrize("format", ["json", "xml", "tsv"])
def test_w3c_formats_read_back(format):
    text = output(Store(), "SELECT ?a ?b { BIND('é\\n' AS ?a) }", format)
    [(first, second)] = parse_query_results(text, QueryResultsFormat.from_extension(format))
    assert (first.value, second) == ("é\n", None)


def test_csv_starts_no_formula_and_a_table_has_no_control_codes():
    query = "SELECT ?a { VALUES ?a { '=1+1' ' @x' '-2+3' -5 'a\\u001b[2J\\nb' } }"
    assert output(Store(), query, "csv").split("\r\n")[:5] == ["a", "'=1+1", "' @x", "'-2+3", "-5"]
    assert output(Store(), query, "table").splitlines()[-1] == "a\ufffd[2J b"


def test_prefixes_are_added_for_other_stores():
    text = with_prefixes("prefix schema: <urn:own:>\nASK { [] schema:a foaf:b }")
    assert text.count("schema: <") == text.count("\n") == 1
    assert not Store().query(text)


def test_the_command(kit, run):
    assert run("query", kit.everything, "-q", "ASK { [] a schema:Book }").stdout == "true\n"
    Path("q.rq").write_text(run("query", "--show-preset", "coauthors").stdout)
    run("export", kit.everything, "-o", "me.ttl")
    run("query", "me.ttl", "--file", "q.rq", "-o", "out.json")
    assert (
        json.loads(Path("out.json").read_text())["results"]["bindings"][0]["name"]["value"] == "Jonas Weber"
    )
    turtle = run("query", kit.everything, "-q", "CONSTRUCT WHERE { ?s schema:courseCode ?o }").stdout
    assert len(rdflib.Graph().parse(data=turtle)) == 1
    assert len(run("query", "--list-presets").stdout.splitlines()) == len(presets.names())
    assert "coauthors" in run("query", kit.everything, "--preset", "nope", status=2).stderr
    run("query", kit.everything, status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_a_long_query(kit, tmp_path):
    Path(tmp_path / "me.yaml").write_text(
        kit.everything.read_text(encoding="utf-8").replace("date: 2022", "")
    )
    query = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }"
    command = [sys.executable, "-m", "scholarkg", "query", "me.yaml", "-q", query]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "warning" in process.stderr.readline()  # printed just before the query starts
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) in (130, -signal.SIGINT)
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_the_manual_lists_every_preset():
    manual = (Path(__file__).parents[2] / "docs" / "queries.md").read_text(encoding="utf-8")
    assert [name for name in presets.names() if f"| `{name}`" not in manual] == []
