import pytest

from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.reader import reading_of

TITLE = "work 1 | title: Tides"


def profile(marking, lines, marks):
    sheet = marking.sheet(*lines)
    return reading_of(sheet, Judged(marking.entries(sheet, marks)[0], []), "Mira Okafor").profile


@pytest.mark.parametrize(
    ("line", "marks", "year"),
    [
        ("Tides. Delta Research 12 (2021), 45-67", TITLE, "2021"),
        ("Tides. Tide Workshop (TW'21)", TITLE + " | venue: Tide Workshop", "2021"),
        ("Tides. Delta Research, March 5, 2021", TITLE + " | date: March 5", "2021-03-05"),
        ("Tides. 2020, reprinted 2021", TITLE, None),
        ("Tides. Delta Research, 1998-2004", TITLE, None),
        ("Tides. Delta Research, p. 2004", TITLE, None),
        ("Tides. doi:10.5555/2019.mud", TITLE, None),
        ("Tides of 1953", "work 1 | title: Tides of 1953", None),
        ("Tides. Mud. 2021", TITLE + "\nwork 1 | title: Mud", None),
        ("Tides is accepted, May 2021", TITLE + "\nnews 1 | text: Tides is accepted", None),
    ],
)
def test_the_only_year_on_a_works_lines_is_its_own(marking, line, marks, year):
    assert profile(marking, [line], marks).works[0].date == year


@pytest.mark.parametrize(
    ("line", "marks", "venue"),
    [
        ("TIDE 2021\tTides", TITLE, "TIDE"),
        ("Tides (bioRxiv preprint)", TITLE, "bioRxiv"),
        ("Tides [arXiv]", TITLE, None),
        ("Tides, which extends our OSDI 2021 paper", TITLE, None),
        ("MAY 2021\tTides", TITLE, None),
        ("TU 2021\tTides", "work 1 thesis | title: Tides", None),
    ],
)
def test_a_venue_that_was_passed_over(marking, line, marks, venue):
    (work,) = profile(marking, [line], marks).works
    assert (work.venue and work.venue.name) == venue


def test_a_work_does_not_keep_its_neighbours_venue(marking):
    lines = ["- Mud\\\n  SOSP 2019\n- Tides\\\n  OSDI 2021"]
    marks = (
        "work 1 | title: Mud | venue@2: SOSP | date: 2019\nwork 2 | venue: SOSP | date: 2019 | title@3: Tides"
    )
    works = profile(marking, lines, marks).works
    assert [(work.venue.name, work.date) for work in works] == [("SOSP", "2019"), ("OSDI", "2021")]


@pytest.mark.parametrize(
    ("between", "choice", "year"), [([], "", "2021"), (["## Reports"], "", None), ([], "preparing", None)]
)
def test_a_year_over_a_group_is_that_of_all_in_it(marking, between, choice, year):
    marks = f"work 1 | date: 2021 | title@2: Mud\nwork {3 + len(between)} {choice} | title: Tides"
    assert profile(marking, ["2021", "Mud", *between, "Tides"], marks).works[1].date == year
