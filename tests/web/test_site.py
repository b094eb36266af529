import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
import rdflib
from click.testing import CliRunner
from playwright.sync_api import expect

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.cli import cli
from scholarkg.web.static import listings
from scholarkg.web.static.folder import MANIFEST, write_folder
from tests.fixtures.browser import in_each_browser

URL = "https://lab.example.org/~mira/graph/"


def write_site(*arguments):
    return CliRunner().invoke(cli, ["site", *map(str, arguments)])


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def files(**texts):
    return {name: text.encode for name, text in texts.items()}


@pytest.fixture(scope="module")
def site(lab_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some path" / "graph"
    assert write_site(lab_folder, "-o", folder, "--url", URL.rstrip("/")).exit_code == 0
    return folder


def test_every_link_is_relative_and_leads_to_a_file(site):
    links = [
        (page, link)
        for page in site.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#?]+)', page.read_text("utf-8"))
        if not link.startswith("https://") and page.name != "404.html"
    ]
    assert len(links) > 200
    assert [link for page, link in links if link[0] == "/" or not (page.parent / link).is_file()] == []


def test_sitemap_and_void(site):
    listed = {entry[0].text for entry in ElementTree.parse(site / "sitemap.xml").getroot()}
    shown = [page for page in site.rglob("*.html") if b'http-equiv="refresh"' not in page.read_bytes()]
    pages = {URL + page.relative_to(site).as_posix() for page in shown}
    assert listed == pages - {URL + "search.html", URL + "404.html"}
    void, graph = (rdflib.Graph().parse(site / name) for name in ("void.ttl", "graph.ttl"))
    dataset = rdflib.URIRef(URL + "void.ttl#graph")
    assert void.value(dataset, rdflib.VOID.triples).toPython() == len(graph)
    assert set(map(str, void.objects(dataset, rdflib.VOID.dataDump))) == {
        URL + "graph.ttl",
        URL + "graph.jsonld",
    }
    assert "@context" in json.loads((site / "graph.jsonld").read_bytes())


def test_a_long_sitemap_is_split(monkeypatch):
    monkeypatch.setattr(listings, "SITEMAP_SIZE", 2)
    maps = listings.sitemaps(["a", "b", "c"], URL)
    listed = {
        name: [e[0].text.removeprefix(URL) for e in ElementTree.fromstring(xml)] for name, xml in maps.items()
    }
    assert listed == {
        "sitemap.xml": ["sitemap-1.xml", "sitemap-2.xml"],
        "sitemap-1.xml": ["a", "b"],
        "sitemap-2.xml": ["c"],
    }


def test_the_same_input_gives_the_same_bytes(site, lab_folder, tmp_path):
    write_site(lab_folder / "mira.yaml", lab_folder / "jonas.yaml", "-o", tmp_path, "--url", URL)
    assert contents(tmp_path) == contents(site)


def test_a_bad_url(mira):
    result = write_site(mira, "-o", mira.parent / "out", "--url", "lab.example.org")
    assert (result.exit_code, (mira.parent / "out").exists()) == (2, False)


def test_only_its_own_unedited_files_are_deleted(tmp_path):
    write_folder(tmp_path, files(kept="1", old="2", edited="3"))
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "edited").write_text("mine now")
    write_folder(tmp_path, files(kept="4"))
    left = {str(path): data for path, data in contents(tmp_path).items() if path.name != MANIFEST}
    assert left == {"kept": b"4", "CNAME": b"mine", "edited": b"mine now"}


def test_a_homepage_is_not_overwritten(mira):
    (mira.parent / "index.html").write_text("mine")
    before = contents(mira.parent)
    result = write_site(mira, "-o", mira.parent)
    assert (result.exit_code, "index.html: error: is in the way" in result.stderr) == (2, True)
    assert contents(mira.parent) == before


def test_the_users_own_page_for_unknown_addresses_stays(mira):
    (mira.parent / "404.html").write_text("mine")
    assert write_site(mira, "-o", mira.parent, "--url", URL).exit_code == 0
    assert (mira.parent / "404.html").read_text() == "mine"


def test_nothing_outside_the_folder_is_touched(tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside"
    folder.mkdir()
    outside.mkdir()
    (outside / "file").write_text("mine")
    (folder / "node").symlink_to(outside)
    claimed = dict.fromkeys(
        ("../outside/file", str(outside / "file"), "node/file"), sha256(b"mine").hexdigest()
    )
    (folder / MANIFEST).write_text(json.dumps({"version": 1, "files": claimed}))
    write_folder(folder, {})
    with pytest.raises(ScholarKGError, match="in the way"):
        write_folder(folder, {"node/new": bytes})
    assert list(contents(outside).values()) == [b"mine"]


def test_an_interrupted_run_can_be_repeated(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path, {**files(first="1"), "second": interrupt})
    write_folder(tmp_path, files(first="2"))
    assert (tmp_path / "first").read_text() == "2"


KILLED = """
import os, pathlib, sys
from scholarkg.web.static.folder import write_folder

def replace(draft, target, real=pathlib.Path.replace):
    if target.name == sys.argv[2]:
        os._exit(9)
    real(draft, target)

pathlib.Path.replace = replace
write_folder(pathlib.Path(sys.argv[1]), {name: b"killed".strip for name in ("a", "node/b", "node/c")})
"""


@pytest.mark.parametrize("last", ["a", "c", MANIFEST])
def test_a_killed_run_leaves_nothing_in_the_way_or_behind(tmp_path, last):
    write_folder(tmp_path, files(a="first"))
    (tmp_path / "CNAME").write_text("mine")
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path, last], check=False).returncode == 9
    write_folder(tmp_path, files(a="third"))
    assert sorted(map(str, contents(tmp_path))) == [MANIFEST, "CNAME", "a"]
    assert (tmp_path / "a").read_text() == "third"


def test_runs_at_once_take_turns(tmp_path):
    sites = [{f"{n}-{n % 2 and run}": str(run).encode for n in range(30)} for run in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(write_folder, tmp_path), sites))
    left = [data for path, data in contents(tmp_path).items() if path.name != MANIFEST]
    assert (len(left), len(set(left))) == (30, 1)
    write_folder(tmp_path, {})
    assert list(map(str, contents(tmp_path))) == [MANIFEST]


@pytest.fixture(params=["host", "disk"])
def address(request, site):
    if request.param == "disk":
        yield (site / "index.html").as_uri()
        return
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    ) as host:
        threading.Thread(target=host.serve_forever, args=[0.02]).start()
        yield f"http://127.0.0.1:{host.server_port}/some path/graph/"
        host.shutdown()


@in_each_browser
def test_in_a_browser(address, page):
    page.goto(address)
    expect(page.locator("nav a")).to_have_text(["Search"])
    page.locator(".network a", has_text="Mira Okafor").locator("circle").click()
    expect(page.locator("h1")).to_have_text("Mira Okafor")
    page.get_by_role("link", name="Search", exact=True).click()
    page.get_by_role("searchbox").fill("slow")
    page.get_by_role("link", name="Slow Disks").click()
    expect(page.locator(".post")).to_have_text("Jonas Weber, Ilse Brandt")


def test_an_unknown_address_leads_to_the_search(site, lab, page):
    def host(route):
        path = site / urlsplit(route.request.url).path.removeprefix("/~mira/graph/")
        route.fulfill(path=path if path.is_file() else site / "404.html")

    page.route("**/*", host)
    page.goto(lab.url + "/~mira/graph/node/old/page.html")
    expect(page.locator(".bar")).to_have_css("display", "flex")
    page.get_by_role("searchbox").fill("slow")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Slow Disks")).to_be_visible()


def test_a_consortium_is_listed_but_is_no_network(tmp_path):
    crowd = [f"Ada {first}{second}son" for first in "BCDFGHJKLMN" for second in "aeiouyrlhw"]
    works = [
        {"title": "A Very Large Detector", "authors": ["Mira Okafor", *crowd]},
        {"title": "Tidal Caches", "authors": ["Mira Okafor", "Jonas Weber"]},
    ]
    (tmp_path / "mira.json").write_text(json.dumps({"version": 1, "name": "Mira Okafor", "works": works}))
    write_site(tmp_path / "mira.json", "-o", tmp_path / "out")
    page = (tmp_path / "out" / "index.html").read_text("utf-8")
    for text in ("Co-authors <small>1<", "and 96 more", "1 work of a large consortium is not counted"):
        assert text in page
