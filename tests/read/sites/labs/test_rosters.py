"""Whom a page's text lists, in which role, and whether they have left."""

import pytest

from scholarkg.profile.model import Member, Profile
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.labs.headings import Headed
from scholarkg.read.sites.labs.html import Html
from scholarkg.read.sites.labs.rosters import people_on
from scholarkg.read.sites.labs.team import Stay, Team

ROWS = "<p>Mira Okafor, Professor<p>Jonas Weber, PhD student"
TWO = [("Mira Okafor", "Professor"), ("Jonas Weber", "PhD student")]
GONE = [("Mira Okafor", None), ("Jonas Weber", None)]


@pytest.fixture
def headed(make):
    def of(body):
        site = Html(Folder(make({"index.html": "<a href='team.html'>Team</a>", "team.html": body})))
        return Headed(site.topics[1], site.passage(site.topics[1].page), site.site.samples)

    return of


@pytest.fixture
def team(headed):
    """Members and alumni. In place of the reader of pages, `members` and `alumni` give names and fields."""

    def of(body, **marks):
        page, found = headed(body), Team()

        def marked(name, fields):
            line = next(line for line in page.document.lines if name in line.text)
            return Member(name, source=line.source, **fields)

        lists = {kind: [marked(*one) for one in people.items()] for kind, people in marks.items()}
        for shown in people_on(page, Profile(**lists)):
            found.add(Stay(shown.member, list(shown.labels)))
        return found.members(), found.alumni()

    return of


def roles(lists):
    return tuple([(one.name, one.role) for one in stays] for stays in lists)


@pytest.mark.parametrize(
    ("body", "members", "alumni"),
    [
        (ROWS, TWO, []),
        ("<h3>Mira Okafor</h3>Professor<h3>Jonas Weber</h3>PhD student<h3>Happy Hour</h3>Fridays", TWO, []),
        (
            "<h2>Postdocs</h2><h3>Cat Ruiz</h3><h3>Wei Deng</h3><h3>Oyvo Brekt</h3>",
            [("Cat Ruiz", "Postdoc"), ("Wei Deng", "Postdoc"), ("Oyvo Brekt", "Postdoc")],
            [],
        ),
        (f"<h2>Alumni</h2>{ROWS}", [], GONE),
        (f"<p>Former members{ROWS}", [], GONE),
        (f"<h2>Alumni</h2><h3>Current students</h3>{ROWS}", TWO, []),
        (f"<div><button>Current</button><p>Alumni</div><div>{ROWS}</div>", TWO, []),
        (f"<h2>Collaborators</h2>{ROWS}", [], []),
        (f"{ROWS}<p>Ivo Berg, Postdoc, 2015-2018", TWO, [("Ivo Berg", None)]),
        (f"{ROWS}<p>Rex Barker, Chief Morale Officer", TWO, []),
        ("<p>Mira Okafor, Professor", [], []),
        ("<h3>Mira Okafor</h3>Professor<h3>Ivo Berg</h3>Alumni", TWO[:1], [("Ivo Berg", None)]),
        (
            "<h3>Mira Okafor</h3><a href=x>Scholar</a><h3>Jonas Weber</h3><a href=y>Scholar</a>",
            GONE,
            [],
        ),
        (
            "<h2>Alumni</h2><p><b>Postdocs</b><br>Ana Ruiz; Ivo Berg (a guest) and Oyvo Brekt.",
            [],
            [("Ana Ruiz", "Postdoc"), ("Ivo Berg", "Postdoc"), ("Oyvo Brekt", "Postdoc")],
        ),
        (f"{ROWS}<h2>Alumni</h2>{ROWS}", TWO, GONE),
        (f"{ROWS}<p>Ivo Berg, Postdoc [tides]", [*TWO, ("Ivo Berg", "Postdoc")], []),
        (
            "<table><tr><td>2021<td>Mira Okafor, Professor<tr><td>2022<td>Jonas Weber, PhD student</table>",
            TWO,
            [],
        ),
        (
            "<h3>Jonas Weber</h3><p>PhD student at the University of Tern, where he counts tides and waves."
            "<h3>Mira Okafor</h3><p>Her students count the tides and waves along the whole northern coast.",
            [TWO[1], GONE[0]],
            [],
        ),
        ("<p>PI: Ana Ruiz; Co-PIs: Ivo Berg and Zoe Varga", [], []),
    ],
)
def test_the_layout_alone_lists_people(team, body, members, alumni):
    assert roles(team(body)) == (members, alumni)


def test_a_line_that_is_set_like_a_marked_one_lists_a_member(team):
    body = "<ul><li>Ana Ruiz<ul><li>Ivo Berg</ul><li>Oyvo Brekt<li>Zoe Varga</ul>"
    assert team(body) == ([], [])
    members, _ = team(body, members={"Ana Ruiz": {}})
    assert [one.name for one in members] == ["Ana Ruiz", "Oyvo Brekt", "Zoe Varga"]


def test_headings_that_are_all_names_need_no_known_one(team):
    names = ["Oyvo Brekt", "Tzeva Olmk", "Ruvko Dzell", "Ynna Prelt"]
    assert [one.name for one in team("".join(f"<h3>{name}</h3>" for name in names))[0]] == names


@pytest.mark.parametrize(("words", "has_left"), [("Engineer at Quay", False), ("now Engineer at Quay", True)])
def test_a_second_job_is_not_the_next_one(team, words, has_left):
    _, alumni = team(f"<p>Ivo Berg, MSc student, {words}", alumni={"Ivo Berg": {"role": "MSc student"}})
    assert bool(alumni) == has_left


def test_a_biography_gives_the_role_and_not_the_end_of_the_stay(team):
    told = "I am Ivo, a second-year PhD student in the lab. I studied the tides at Tern from 2015 to 2018."
    (one,), _ = team(f"<h3>Ivo Berg</h3><p>{told}", members={"Ivo Berg": {"start": "2015", "end": "2018"}})
    assert (one.role, one.start, one.end) == ("PhD student", None, None)


def test_a_name_in_two_scripts_is_one_person(team):
    body = "<h3>長谷川 花子</h3><p>Hanako Hasegawa<h4>Papers</h4><h3>山田 太郎</h3><p>Taro Yamada"
    members, _ = team(body, members={"長谷川 花子": {}})
    assert [(one.name, *one.other_names) for one in members] == [
        ("Hanako Hasegawa", "長谷川 花子"),
        ("Taro Yamada", "山田 太郎"),
    ]


def test_a_name_ends_a_list_of_works_that_is_set_as_large(headed):
    assert "Papers" not in headed("<h3>Papers</h3><p>Tides<h3>Jonas Weber</h3><p>Postdoc").over(3)


def test_the_next_person_in_a_row_is_no_other_name(team):
    (one,), _ = team("<p>Ivo Berg Ana Ruiz", members={"Ivo Berg": {"other_names": ["Ana Ruiz", "I. Berg"]}})
    assert one.other_names == ["I. Berg"]


def test_a_list_of_everyones_addresses_brings_nobody_back(team):
    assert roles(team(f"<h2>Alumni</h2>{ROWS}<h2>Directory</h2>{ROWS}")) == ([], GONE)


def test_a_sentence_may_announce_those_who_are_marked_as_former(team):
    body = "<p>Ana Ruiz<p>These students have graduated and gone on to do many other fine things:<p>Ivo Berg"
    assert roles(team(body, alumni={"Ana Ruiz": {}, "Ivo Berg": {}})) == (
        [("Ana Ruiz", None)],
        [("Ivo Berg", None)],
    )


def test_the_name_under_the_heads_heading_needs_no_others(team):
    assert roles(team("<h2>Group leader</h2><p>Dr. Oyvo Brekt<br>Tern Hall")) == (
        [("Oyvo Brekt", "Group leader")],
        [],
    )
