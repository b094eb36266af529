"""The explorer in Chromium. The `page` fixture fails on console errors."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"
MARKUP = '</script><img src=x onerror="document.title=1"> {{ 7*7 }}'
MIRA = "/node?iri=https://mira.example.org/%23me"


def test_overview(page, lab):
    page.goto(lab.url)
    expect(page.locator("#members .title")).to_have_text(["Jonas Weber", "Mira Okafor"])
    expect(page.locator("#venues li")).to_have_text(["FAST1 work", "OSDI1 work"])
    expect(page.locator("#topics li")).to_have_text(["distributed systems2 people", "disks1 person"])
    expect(page.get_by_role("img", name="2023: 1 work")).to_be_visible()
    expect(page.locator("#network .bars li").first).to_have_text("Jonas Weber and Mira Okafor2 works")
    expect(page.locator(".network circle")).to_have_count(4)
    page.locator("#topics").get_by_role("link", name="distributed systems").click()
    expect(page.locator(".chips li")).to_have_text(["Jonas Weber", "Mira Okafor"])


def test_person(page, lab):
    page.goto(lab.url + MIRA)
    expect(page.locator(".post")).to_have_text("Lecturer, Storage Lab, Tidewater University")
    expect(page.locator("#career .when")).to_have_text(
        ["Sep 2024 – now", "Jun 2021 – Sep 2021", "2019 – 2024"]
    )
    expect(page.locator("#works h3")).to_have_text(["2023", "2021", "Undated"])
    expect(page.locator("#works .title")).to_have_text(["Tidal Caches", MARKUP, "=SUM(A1)"])
    expect(page.locator(".byline").first).to_have_text("Mira Okafor, Tomás Ferreira, Jonas Weber")
    for section, text in {"grants": "90000 EUR", "talks": "StorageCon", "teaching": "Instructor"}.items():
        expect(page.locator(f"#{section}")).to_contain_text(text)
    page.get_by_text("The JSON-LD embedded").click()
    expect(page.locator("#embedded pre")).to_contain_text('"@type": "ProfilePage"')
    assert page.locator("img").count() == 0


def test_the_picture_works_by_keyboard(page, lab):
    page.goto(lab.url + MIRA)
    page.locator(".network a").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Jonas Weber")


def test_search(page, lab):
    page.goto(lab.url + "/search")
    found = page.locator("#results a")
    for question, name in {
        "TOMAS": "Tomás Ferreira",
        "米拉": "Mira Okafor",
        "disks slo": "Slow Disks",
        "harbour": "Harbour Systems",
        "osdi": "OSDI",
        "onerror": MARKUP,
    }.items():
        page.get_by_role("searchbox").fill(question)
        expect(found).to_have_text([name])
    page.get_by_role("searchbox").fill("disks")
    expect(found).to_have_text(["disks", "Slow Disks"])
    page.get_by_text("Topics", exact=True).click()
    page.reload()
    expect(found).to_have_text(["disks"])


def test_query_editor(page, lab):
    page.goto(lab.url + "/query")
    page.locator("#preset").select_option("publications")
    expect(page.locator("#answer").get_by_role("link", name=MARKUP).first).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert "'=SUM(A1)" in Path(download.value.path()).read_text("utf-8")

    def run(query):
        page.locator(".CodeMirror").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(query)
        page.keyboard.press("ControlOrMeta+Enter")

    page.expected.append("status of 400")
    run("SELECT * {\n ?s ?p }")
    expect(page.get_by_role("alert")).to_contain_text("line 2")
    run("SELECT ?work (<javascript:alert(1)> AS ?odd) { ?work schema:name 'Slow Disks' }")
    expect(page.get_by_role("status")).to_have_text("1 row")
    assert page.locator("a[href^=javascript]").count() == 0
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Run")).to_be_focused()
    page.locator("#answer a").first.click()
    expect(page.locator("h1")).to_have_text("Slow Disks")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone(page, lab, lab_folder, scheme):
    page.set_viewport_size({"width": 340, "height": 640})
    page.emulate_media(color_scheme=scheme)
    for path in (
        "/",
        MIRA,
        "/node/work-tidal-caches",
        "/search",
        "/query",
        "/review",
        "/review?person=" + str(lab_folder / "mira.yaml"),
    ):
        page.goto(lab.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
    red = int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].partition(",")[0])
    assert (red < 128) == (scheme == "dark")
