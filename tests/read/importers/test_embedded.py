import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from scholarkg.base.diagnostics import invalid
from scholarkg.cli import cli
from scholarkg.profile.model import Organization, Position, Profile
from scholarkg.profile.reading import Reading
from scholarkg.read.importers.embedded import add_embedded

PERSON = {
    "@context": "https://schema.org",
    "@type": "Person",
    "name": "Mira Okafor",
    "jobTitle": "Engineer",
    "worksFor": {"@type": "Organization", "name": "Acme"},
    "sameAs": ["https://orcid.org/0000-0002-1825-0097"],
}
MICRODATA = """<div itemscope itemtype="https://schema.org/Person"><a itemprop="name" href="/">Mira Okafor</a>
<meta itemprop="jobTitle" content="Engineer">
<a itemprop="sameAs" href="https://orcid.org/0000-0002-1825-0097">iD</a>
<p itemprop="worksFor" itemscope itemtype="https://schema.org/Organization">
<b itemprop="name">Acme</b></p></div>"""
RDFA = """<div vocab="http://schema.org/" typeof="foaf:Person"><h1 property="foaf:name">Mira Okafor</h1>
<i property="jobTitle">Engineer</i> <i property="worksFor">Acme</i>
<a property="sameAs" href="https://orcid.org/0000-0002-1825-0097">iD</a></div>"""


def script(data, attribute=""):
    return f'<script type="application/ld+json" {attribute}>{json.dumps(data)}</script>'


def text_says_a_job(owner):
    return Reading(
        Profile(
            name="Mira Okafor", positions=[Position(organization=Organization(name="Acme"), start="2021")]
        )
    )


def text_says_nothing(owner):
    raise invalid("is no profile")


@pytest.mark.parametrize("html", [script(PERSON), MICRODATA, RDFA], ids=["JSON-LD", "microdata", "RDFa"])
def test_embedded_data_adds_to_the_text(html):
    profile = add_embedded(text_says_a_job, html, "a.html").profile
    assert [(job.title, job.start, job.end) for job in profile.positions] == [("Engineer", "2021", "present")]
    assert profile.orcid == "0000-0002-1825-0097"
    assert add_embedded(text_says_nothing, html, "a.html").profile.positions[0].title == "Engineer"


@pytest.mark.parametrize(
    "html",
    [script(PERSON, 'data-scholarkg="schema"'), script({**PERSON, "name": "Jonas Weber"})],
    ids=["own", "other"],
)
def test_stale_blocks_and_other_people_add_nothing(html):
    assert add_embedded(text_says_a_job, html, "a.html") == text_says_a_job(None)


def test_authors_keep_their_order_and_posts_are_no_works():
    names = ["Zoë Müller", "Mira Okafor", "Ana Soto", "Jonas Weber"]
    paper = {
        "@type": "ScholarlyArticle",
        "name": "Tides",
        "author": [{"@type": "Person", "name": n} for n in names],
    }
    post = {"@type": "BlogPosting", "headline": "Hello", "author": {"@type": "Person", "name": "Mira Okafor"}}
    html = script({"@context": "https://schema.org", "@graph": [paper, post]})
    [work] = add_embedded(text_says_a_job, html, "a.html").profile.works
    assert [author.name for author in work.authors] == names


def test_a_broken_block_costs_only_itself():
    reading = add_embedded(
        text_says_a_job, '\n<script type="application/ld+json">{</script>' + script(PERSON), "a.html"
    )
    assert reading.profile.orcid and [(d.severity, d.source.line) for d in reading.diagnostics] == [
        ("warning", 2)
    ]


def test_our_own_blocks_read_back_to_the_same_graph(tmp_path):
    def export(*arguments):
        result = CliRunner().invoke(cli, ["export", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    source, page = Path(__file__).parent / "samples/profile.yaml", tmp_path / "page.html"
    page.write_text(f"<html><head>{export(source, '--format', 'html')}</head><body></body></html>", "utf-8")
    assert export(page) == export(source)


def test_what_leaves_the_page_leaves_its_next_export(tmp_path):
    page = tmp_path / "index.html"
    body = "<h1>Mira Okafor</h1><h2>Awards</h2><ul><li>Tide Prize, 2022</li><li>Ebb Medal, 2020</li></ul>"
    page.write_text(f"<html><head></head><body>{body}</body></html>", "utf-8")
    assert CliRunner().invoke(cli, ["embed", str(page), "--into", str(page)]).exit_code == 0
    edited = page.read_text("utf-8").replace("<li>Ebb Medal, 2020</li>", "")
    page.write_text(edited, "utf-8")
    graph = CliRunner().invoke(cli, ["export", str(page)]).stdout
    assert "Ebb Medal" in edited and "Tide Prize" in graph and "Ebb Medal" not in graph
