"""The query editor, and addresses that lead nowhere."""

from pathlib import Path
from urllib.parse import urlencode

import pytest
import rdflib
from playwright.sync_api import expect

NAMES = "CONSTRUCT WHERE { ?work schema:name 'Slow Disks' }"


def address(server, **asked):
    return f"{server.url}/query#{urlencode(asked)}"


def test_an_address_pasted_into_the_tab_is_followed(page, lab):
    page.goto(lab.url + "/query")
    expect(page.locator("#answer table")).to_be_visible()
    page.goto(address(lab, query="ASK { ?s ?p ?o }"))
    expect(page.get_by_role("status")).to_have_text("Yes")
    page.goto(address(lab, preset="nonesuch"))
    expect(page.get_by_role("alert")).to_contain_text('no preset "nonesuch"')
    expect(page.locator("#answer table")).to_have_count(0)
    page.goto(address(lab, preset="publications"))
    expect(page.locator("#answer")).to_contain_text("Slow Disks")


def test_a_graph_is_downloaded_as_turtle(page, lab):
    page.goto(address(lab, query=NAMES))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Turtle").click()
    graph = rdflib.Graph().parse(data=Path(download.value.path()).read_text("utf-8"))
    assert download.value.suggested_filename == "results.ttl"
    assert list(map(str, graph.objects())) == ["Slow Disks"]


def test_a_mistyped_property_gets_a_hint(page, lab):
    page.goto(address(lab, query=NAMES.replace("name", "nmae")))
    expect(page.get_by_role("status")).to_have_text("No triples")
    expect(page.locator("#hints")).to_contain_text("schema:nmae. Did you mean schema:name?")


def test_a_stopped_server_gets_a_hint(page, serve, mira):
    server = serve(mira)
    page.goto(address(server, preset="publications"))
    expect(page.locator("#answer table")).to_be_visible()
    server.process.terminate()
    server.process.wait(60)
    page.expected.append("ERR_CONNECTION_REFUSED")
    for button in ("Download CSV", "Run"):
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("alert")).to_contain_text("start `scholarkg serve` again")


@pytest.mark.parametrize(
    "path", ["/people/of/2020/weber.html", "/node/2f0f-person-weber_0894c74bae79", "/assets/weber"]
)
def test_an_unknown_address_leads_to_the_search(page, lab, path):
    page.expected.append("status of 404")
    assert page.goto(lab.url + path).status == 404
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator("#results a")).to_have_text(["Jonas Weber"])
