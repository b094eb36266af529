import json
import socket
import subprocess
import sys
from urllib.parse import urlencode

import pyoxigraph
import pytest
import rdflib
from pyld import jsonld
from rdflib.compare import isomorphic

from scholarkg.rdf.context import official_context
from scholarkg.read.inputs.job import Job
from scholarkg.web.app import create_app
from scholarkg.web.sparql.pool import Pool
from scholarkg.web.workspace import Workspace

ME = "https://mira.example.org/#me"
TITLES = "SELECT ?title { ?who foaf:made/schema:name ?title }"


def address_of(server, iri):
    response = server.request("/node?" + urlencode({"iri": iri}))
    assert response.status == 303
    return "/" + response.headers["Location"]


def triples(turtle):
    return set(pyoxigraph.parse(turtle, pyoxigraph.RdfFormat.TURTLE))


def test_every_node_has_an_address(lab):
    whole = triples(lab.request("/graph.ttl").text)
    subjects = {triple.subject for triple in whole}
    assert len(subjects) > 40
    for subject in subjects:
        address = address_of(lab, subject.value)
        described = triples(lab.request(address, Accept="text/turtle").text)
        assert {triple for triple in whole if triple.subject == subject} <= described <= whole
        assert "<h1" in lab.request(address).text


@pytest.mark.parametrize("iri", [ME, "urn:scholarkg:work-tidal-caches"])
def test_json_ld_and_turtle_agree(lab, iri):
    address = address_of(lab, iri)
    response = lab.request(address, Accept="text/html;q=0.1, application/ld+json")
    assert response.text == lab.request(address + ".jsonld").text

    def offline(url, _options):
        return {"contextUrl": None, "documentUrl": url, "document": {"@context": official_context()}}

    quads = jsonld.to_rdf(
        json.loads(response.text), {"format": "application/n-quads", "documentLoader": offline}
    )
    turtle = rdflib.Graph().parse(data=lab.request(address + ".ttl").text)
    assert isomorphic(rdflib.Graph().parse(data=quads, format="nt"), turtle)


def test_a_member_is_described_without_the_others_lives(lab):
    turtle = lab.request(address_of(lab, ME) + ".ttl").text
    for own in ("Tidal Caches", "PC Member", "Operating Systems", "Cold Storage", "Jonas Weber"):
        assert own in turtle
    for others in ("Slow Disks", "Professor", "Chair"):
        assert others not in turtle


def test_what_is_not_there(lab):
    assert lab.request("/node/nobody").status == 404
    assert lab.request("/node/work-tidal-caches.pdf").status == 404
    assert lab.request("/node/work-tidal-caches", Accept="image/png").status == 406
    page = lab.request("/node?iri=javascript:alert(1)", Accept="text/html")
    assert (page.status, "javascript:alert" in page.text, 'href="javascript' in page.text) == (
        404,
        True,
        False,
    )


def test_contact_details_stay_out(lab):
    for path in ("/", address_of(lab, ME), "/graph.ttl", "/graph.jsonld", "/search-index.js"):
        assert "mira@" not in lab.request(path).text


def test_a_changed_input_is_picked_up(serve, mira, eventually):
    server = serve(mira)
    assert "Tidal Caches" in server.column(TITLES)
    good = mira.read_text("utf-8").replace("Tidal Caches", "Lunar Caches")
    mira.write_text("version: 1\nnmae: Mira", "utf-8")
    assert eventually(lambda: "unknown key `nmae`" in server.request("/review").text)
    assert "Tidal Caches" in server.column(TITLES)
    mira.write_text(good, "utf-8")
    assert eventually(lambda: "Lunar Caches" in server.column(TITLES))
    assert "nmae" not in server.request("/review").text


def test_a_new_member_is_picked_up(mira, monkeypatch):
    monkeypatch.chdir(mira.parent)
    workspace = Workspace(Job(inputs=(".",)), True, list)
    first = workspace.snapshot
    mira.with_name("serve.log").write_text("Read Mira Okafor")
    workspace.refresh()
    assert workspace.snapshot is first
    mira.with_name("ilse.yaml").write_text("version: 1\nname: Ilse Brandt\n")
    workspace.refresh()
    assert len(workspace.snapshot.catalog.owners) == 2


def test_rdf_from_standard_input(serve, tmp_path):
    graph = tmp_path / "graph"
    graph.write_text(
        """@prefix schema: <http://schema.org/> .
        <javascript:alert(1)> a schema:Person ; schema:name "Ilse"@de ; schema:url <javascript:alert(2)> ;
            schema:worksFor [ a schema:Organization ; schema:name "Mill"; schema:url "javascript:alert(3)" ] .
        """
    )
    with graph.open() as stdin:
        server = serve("-", "--no-validate", stdin=stdin)
    person = server.request(address_of(server, "javascript:alert(1)")).text
    employer = server.request("/" + person.partition('">Mill')[0].rpartition('"../')[2]).text
    assert "<h1>Ilse</h1>" in person
    assert "javascript:alert(3)" in employer
    assert 'href="javascript' not in person + employer
    assert [server.request(path).status for path in ("/", "/review", "/search-index.js")] == [200] * 3


def test_there_is_no_review_beyond_loopback(mira, monkeypatch):
    monkeypatch.chdir(mira.parent)
    workspace = Workspace(Job(inputs=(mira.name,)), False, list)

    def routes(is_loopback):
        return [route.path for route in create_app(workspace, Pool(30), "host", is_loopback, []).app.routes]

    public = ["/", "/search", "/search-index.js", "/query", "/hints", "/sparql", "/node"]
    assert routes(False) == [*public, "/node/{name}", "/graph.ttl", "/graph.jsonld", "/assets"]
    assert routes(True) == [*routes(False), "/review"]
    assert 'href="review"' not in workspace.snapshot.pages.home


def test_a_port_in_use(mira):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, "-m", "scholarkg", "serve", mira, "--port", str(taken.getsockname()[1])]
        done = subprocess.run(command, capture_output=True, text=True, cwd=mira.parent)
    assert (done.returncode, "choose another --port" in done.stderr) == (2, True)


def test_scripts_are_scripts_whatever_the_system_calls_them(serve, mira, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import mimetypes; mimetypes.add_type('text/plain', '.js')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert serve(mira).request("/assets/search.js").headers["Content-Type"].startswith("text/javascript")
