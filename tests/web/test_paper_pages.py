"""What indexers find on a paper's page, by independent extractors."""

import extruct
import lxml.html
import pytest

from scholarkg.profile.model import Author, Profile, Work
from scholarkg.web.static.site import site_files


def tags_in(html):
    found = lxml.html.fromstring(html).xpath("/html/head/meta[starts-with(@name, 'citation_')]")
    return [(tag.get("name").removeprefix("citation_"), tag.get("content")) for tag in found]


@pytest.fixture(scope="module")
def page_of(kit):
    files = site_files(kit.graph(), "")
    return lambda name: files[f"node/{name}.html"]().decode()


def test_a_conference_paper(page_of):
    assert tags_in(page_of("work-tidal-caches")) == [
        ("title", "Tidal Caches"),
        ("author", "Mira Okafor"),
        ("author", "Jonas Weber"),
        ("publication_date", "2023"),
        ("conference_title", "StoreConf"),
        ("firstpage", "12"),
        ("lastpage", "34"),
        ("doi", "10.5555/tidal.2023"),
        ("pdf_url", "https://mira.example.org/tidal.pdf"),
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "slack-water-in-flash-arrays",
            {"journal_title": "Journal of Full Disks", "volume": "7", "issue": "2"},
        ),
        ("eviction-by-moonlight", {"inbook_title": "Handbook of Tides", "publisher": "Pier Press"}),
        ("sand-in-the-gears", {"dissertation_institution": "Open College"}),
        ("notes-on-silt", {"technical_report_number": "TR-42"}),
    ],
)
def test_each_kind_has_its_tags(page_of, name, expected):
    assert expected.items() <= dict(tags_in(page_of(f"work-{name}"))).items()


@pytest.mark.parametrize("name", ["work-harbour-traces", "venue-handbook-of-tides", "org-quayside", "me"])
def test_what_is_no_paper_has_none(page_of, name):
    assert tags_in(page_of(name)) == []


def test_the_paper_is_the_subject_of_its_json_ld(kit, page_of):
    paper, rest = extruct.extract(page_of("work-slack-water-in-flash-arrays"), syntaxes=["json-ld"])[
        "json-ld"
    ]
    assert (paper["@type"], paper["name"]) == ("ScholarlyArticle", "Slack Water in Flash Arrays")
    assert [author["name"] for author in paper["author"]] == ["Mira Okafor", "Ana de la Vega"]
    assert paper["isPartOf"]["isPartOf"]["isPartOf"]["issn"] == "1234-5679"
    assert kit.pyld_triples(paper) | kit.pyld_triples(rest) < kit.triples(kit.graph())


def test_text_stays_text_and_a_whole_date_is_given(kit):
    title = 'Ebb "&" <b>Flow</b> 王'
    graph = kit.graph(
        Profile(works=[Work(title=title, authors=[Author(name="Ada Byrne")], date="2010-05-12")])
    )
    [page] = [write() for name, write in site_files(graph, "").items() if name.startswith("node/work-")]
    assert tags_in(page.decode()) == [
        ("title", title),
        ("author", "Ada Byrne"),
        ("publication_date", "2010/5/12"),
    ]


def test_the_server_gives_them_too(lab):
    assert ("doi", "10.5555/tidal.2023") in tags_in(lab.request("/node/work-tidal-caches.html").text)
