import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def profile(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md")).profile


def names(text):
    return [award.name for award in profile(text).awards]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("2021: Received the Hartley Scholarship ($5,000)", ["Hartley Scholarship"]),
        (
            "Second Prize, National Robotics Competition, 2019",
            ["Second Prize, National Robotics Competition"],
        ),
        ("Fellow, Royal Society of Chemistry, 2020", ["Fellow, Royal Society of Chemistry"]),
        ("Hartley Scholarship (2015), Birkeland Prize (2020)", ["Hartley Scholarship", "Birkeland Prize"]),
        ("2019 Dissertationspreis, Universität Bonn", ["Dissertationspreis"]),
        ("Birkeland Prize, 2020\n  - Awarded annually to the best graduate students.", ["Birkeland Prize"]),
        ("Nominated for the Birkeland Prize, 2020", ["Nominated for the Birkeland Prize"]),
        ("Award name - Organisation - Year", []),
    ],
)
def test_the_name_of_an_honour(entry, expected):
    assert names(f"## Awards\n\n- {entry}") == expected


def test_a_date_on_a_line_of_its_own_stays_with_the_entry_below():
    text = "## Awards\n\nMay 2022\n\nBirkeland Prize\n\nJune 2020\n\nHartley Scholarship"
    found = [(award.name, award.start) for award in profile(text).awards]
    assert found == [("Birkeland Prize", "2022-05"), ("Hartley Scholarship", "2020-06")]


def test_giver_and_date():
    [award] = profile("## Awards\n\n- Best Thesis Award, University of Bergen, 2020").awards
    assert (award.name, award.awarded_by.name, award.start) == (
        "Best Thesis Award",
        "University of Bergen",
        "2020",
    )


def test_a_funded_project_is_a_grant_and_no_award():
    found = profile(
        "## Awards and Grants\n\n- Birkeland Prize, 2020\n"
        "- “Understanding Carbon Storage in Northern Wetlands”, "
        "National Science Foundation, $250,000, 2021–2024"
    )
    [grant] = found.grants
    assert [award.name for award in found.awards] == ["Birkeland Prize"]
    assert (grant.name, grant.funder.name, grant.amount, grant.end) == (
        "Understanding Carbon Storage in Northern Wetlands",
        "National Science Foundation",
        "$250,000",
        "2024",
    )


def test_a_scholarship_under_a_degree():
    text = "## Education\n\n- MSc in Physics, University of Oslo, 2020\n  - Hartley Scholarship"
    assert names(text) == ["Hartley Scholarship"]


def test_an_honour_in_the_news_has_the_date_of_its_item():
    [award] = profile("## News\n\n- May 2024: I received the Birkeland Prize!").awards
    assert (award.name, award.start) == ("Birkeland Prize", "2024-05")


def test_news_that_restates_a_listed_honour_adds_none():
    text = (
        "## News\n\n- May 2024: I received the Hartley Scholarship!\n\n"
        "## Awards\n\n- Hartley Graduate Scholarship, 2024"
    )
    assert names(text) == ["Hartley Graduate Scholarship"]


@pytest.mark.parametrize(
    ("heading", "item", "expected"),
    [
        ("Awards", "Graduate Teaching Award研究生教学奖", ["Graduate Teaching Award"]),
        (
            "Awards",
            "2019 Excellent Doctoral Dissertation of Kiel University",
            ["Excellent Doctoral Dissertation"],
        ),
        ("Awards", "Associate Editor, Journal of Tides (2021)", []),
        ("News", "2024: Ada Brandt was awarded the Hartley Dissertation Prize.", []),
        ("News", "2024: Mira was awarded the Hartley Dissertation Prize.", ["Hartley Dissertation Prize"]),
    ],
)
def test_a_name_holds_only_the_owners_honour(heading, item, expected):
    assert names(f"## {heading}\n\n- {item}\n") == expected
