"""What a page's layout alone says of its people."""

import pytest

from scholarkg.profile.model import Member
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.labs.headings import Headed
from scholarkg.read.sites.labs.html import Html
from scholarkg.read.sites.labs.rosters import listed_by_layout

ROWS = "<p>Mira Okafor, Professor<p>Jonas Weber, PhD student"
TWO = [("Mira Okafor", "Professor"), ("Jonas Weber", "PhD student")]


@pytest.fixture
def headed(make):
    def of(body):
        site = Html(Folder(make({"index.html": "<a href='team.html'>Team</a>", "team.html": body})))
        return Headed(site.topics[1], site.passage(site.topics[1].page), site.site.samples)

    return of


@pytest.mark.parametrize(
    ("body", "people"),
    [
        (ROWS, TWO),
        ("<h3>Mira Okafor</h3>Professor<h3>Jonas Weber</h3>PhD student<h3>Happy Hour</h3>On Fridays", TWO),
        (
            "<h2>Postdocs</h2><h3>Ana Ruiz</h3><h3>Oyvo Brekt</h3>",
            [("Ana Ruiz", "Postdoc"), ("Oyvo Brekt", "Postdoc")],
        ),
        (f"<h2>Alumni</h2>{ROWS}", [(name, None) for name, _ in TWO]),
        (f"<p>Former members{ROWS}", []),
        (f"<h2>Collaborators</h2>{ROWS}", []),
        (f"{ROWS}<p>Ivo Berg, Postdoc, 2015-2018", TWO),
        ("<p>Mira Okafor, Professor", []),
    ],
)
def test_lines_that_are_set_alike_list_people(headed, body, people):
    assert [(one.name, one.role) for one in listed_by_layout(headed(body), [])] == people


def test_a_name_in_two_scripts_is_one_person(headed):
    page = headed("<h3>長谷川 花子</h3><p>Hanako Hasegawa<h4>Papers</h4><h3>山田 太郎</h3><p>Taro Yamada")
    marked = Member("長谷川 花子", source=page.document.lines[0].source)
    found = [marked, *listed_by_layout(page, [marked])]
    assert [(one.name, *one.other_names) for one in found] == [
        ("Hanako Hasegawa", "長谷川 花子"),
        ("Taro Yamada", "山田 太郎"),
    ]


def test_a_name_ends_a_list_of_works_that_is_set_as_large(headed):
    assert "Papers" not in headed("<h3>Papers</h3><p>Tides<h3>Jonas Weber</h3><p>Postdoc").over(3)
