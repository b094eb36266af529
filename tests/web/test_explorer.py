"""The static site's pages, opened from disk in each browser."""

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


@pytest.mark.parametrize("width", [0, 1])
def test_the_picture_waits_until_it_has_room(page, campus, width):
    frame = campus / "frame.html"
    frame.write_text(f'<!doctype html><iframe src="index.html" width="{width}" height="900"></iframe>')
    page.goto(frame.as_uri())
    dots = page.frame_locator("iframe").locator(".network circle")
    expect(page.frame_locator("iframe").locator(".network")).to_be_attached()
    assert dots.count() == 0
    page.locator("iframe").evaluate("frame => frame.width = 800")
    expect(dots).to_have_count(28)
