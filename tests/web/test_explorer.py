"""The static site's pages, opened from disk in each browser."""

import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scholarkg.cli import cli
from tests.fixtures.browser import in_each_browser

pytestmark = in_each_browser


@pytest.fixture(scope="session")
def campus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campus")
    arguments = ["site", str(Path(__file__).with_name("campus")), "-o", str(folder)]
    result = CliRunner().invoke(cli, arguments)
    assert result.exit_code == 0, result.stderr
    return folder


@pytest.fixture
def visit(page, campus):
    def visit(name):
        page.goto(f"{(campus / 'search.html').as_uri()}?{urlencode({'q': name})}")
        page.locator("#results a").first.click()
        expect(page.locator("h1")).to_have_text(name)

    return visit


def test_search(page, campus):
    page.goto((campus / "search.html").as_uri())
    for questions, names in {
        ("gudrun", "Thorsdottir", "GUÐRÚN"): ["Guðrún Þórsdóttir"],
        ("obrien", "obri", "O’Brien", "o brien"): ["Siobhán O'Brien"],
        ("Xiaoming", "xiao ming"): ["Xiao-Ming Liu"],
        ("Mueller", "muller", "Mu\u0308ller"): ["Inés Müller"],
        ("Schröder", "yufei"): ["Yu Fei Schroeder"],
        ("planetary",): ["Planetary Storage"],
        ("storagecon",): ["StorageCon 2024"],
        ("10.5555/tidal.2023", "https://doi.org/10.5555/TIDAL.2023", "doi: 10.5555/tid"): ["Tidal Caches"],
        ("2023", "[(*2023"): [],
    }.items():
        for question in questions:
            page.get_by_role("searchbox").fill(question)
            assert page.locator("#results a").all_inner_texts() == names, question
    page.get_by_role("searchbox").fill("Li")
    assert page.locator("#results a").all_inner_texts()[:4] == ["Zhen Li", "Ada Li", "Ada Liang", "Bo Lin"]


@pytest.mark.parametrize("attribute", ["hidden", "width=1"])
def test_the_picture_waits_until_it_has_room(page, campus, attribute):
    frame = campus / "frame.html"
    frame.write_text(f'<!doctype html><iframe src="index.html" {attribute} height="900"></iframe>')
    page.goto(frame.as_uri())
    dots = page.frame_locator("iframe").locator(".network circle")
    expect(page.frame_locator("iframe").locator(".network")).to_be_attached()
    assert dots.count() == 0
    page.locator("iframe").evaluate("frame => Object.assign(frame, { hidden: false, width: 800 })")
    expect(dots).to_have_count(28)


def test_the_picture_in_a_closed_details_element(page, campus):
    figure = re.compile('<figure class="network".*?</figure>', re.DOTALL)
    folded = figure.sub(
        r"<details><summary>Picture</summary>\g<0></details>", (campus / "index.html").read_text("utf-8")
    )
    (campus / "folded.html").write_text(folded, "utf-8")
    page.goto((campus / "folded.html").as_uri())
    page.get_by_text("Picture", exact=True).click()
    expect(page.locator(".network circle")).to_have_count(28)
    places = page.locator(".network circle").evaluate_all(
        "dots => dots.map(dot => dot.getBoundingClientRect().x)"
    )
    assert max(places) - min(places) > 200


def chips(page, title):
    return page.locator(".dated", has=page.get_by_role("heading", name=title)).locator("li")


def test_an_organisation_shows_the_people_of_its_units(page, visit):
    visit("Tidewater University")
    expect(chips(page, "Works here")).to_have_text(["Inés Müller"])
    expect(chips(page, "Units")).to_have_text(["School of Informatics", "Tide Lab"])


def test_a_student_with_a_long_byline(page, visit):
    visit("Zhen Li")
    expect(page.locator(".post")).to_have_text("Doctoral student in Computer Science, Tidewater University")
    expect(page.locator("#career .title")).to_have_text("Ph.D. in Computer Science in progress")
    expect(page.locator(".byline").first).to_contain_text("Al Oak, …, Zhen Li and 2 more")


def test_editors(page, visit):
    visit("Inés Müller")
    expect(page.locator(".byline").last).to_have_text("Edited by Inés Müller, Edda Voss")
    page.locator(".byline", has_text="Schroeder · volume edited by Edda Voss").get_by_text(
        "Emil Roth"
    ).click()
    page.locator("#edited").get_by_role("link", name="Handbook of Storage").click()
    expect(page.locator(".post")).to_have_text("Edited by Edda Voss, Emil Roth")
    visit("Oda Brekke")
    expect(page.locator("#edited")).to_contain_text("Tidal Caches")
    expect(page.locator("#works, #coauthors")).to_have_count(0)


def test_a_paper_a_grant_and_an_event(page, visit):
    visit("Tidal Caches")
    expect(page.locator(".published span")).to_have_text(["vol. 47", "no. 3", "pp. 1–35", "2023", "DOI"])
    visit("Planetary Storage")
    expect(page.locator(".published span")).to_have_text(["2021 – 2024", "90000 EUR"])
    expect(page.locator(".chips li")).to_have_text(["Harbour Trust", "Inés Müller"])
    visit("StorageCon 2024")
    chips(page, "Talks").get_by_role("link").click()
    expect(chips(page, "Speakers")).to_have_text(["Inés Müller"])


def test_namesakes_say_why_they_are_apart(page, visit):
    visit("Jonas Lind")
    expect(page.locator("#namesakes li")).to_have_text(
        "Jonas Lind (1 work): a name that fits, and no other evidence."
    )


def test_a_cut_list_says_so(page, campus):
    page.goto((campus / "index.html").as_uri())
    page.get_by_text("The 10 closest pairs").click()
    expect(page.locator("#network .bars li")).to_have_count(10)


def test_a_members_name_in_another_script(page, visit):
    visit("Zhen Li")
    expect(page.locator("#works")).to_contain_text("磁盘综述")
