"""The explorer and the review in Chromium. The `page` fixture fails on console errors."""

import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

EXAMPLES = Path(__file__).parents[2] / "examples"
MARKUP = '</script><img src=x onerror="document.title=1"> {{ 7*7 }}'
MIRA = "/node?iri=https://mira.example.org/%23me"
# The owner is never named, so is inferred, and in doubt.
PAGE = """Education

Ph.D. in Physics, University of Oslo, 2015 - 2019

Publications

- Ilse Brandt, Jonas Weber. Slow Disks in Cold Rooms. FAST, 2015.
- Tomás Ferreira, Ilse Brandt. Tidal Caches for Bursty Workloads. OSDI, 2023.
- Priya Raman, Ilse Brandt. Admission Control for Tiered Storage. EuroSys, 2024.

Awards

- ?? 17 // 4
"""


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
def test_on_a_phone(page, lab, scheme):
    page.set_viewport_size({"width": 340, "height": 640})
    page.emulate_media(color_scheme=scheme)
    for path in ("/", MIRA, "/node/work-tidal-caches", "/search", "/query", "/review", "/review?person=1"):
        page.goto(lab.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, path
    red = int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].partition(",")[0])
    assert (red < 128) == (scheme == "dark")


def test_review(serve, page, tmp_path):
    source, corrections = tmp_path / "page.txt", tmp_path / "scholarkg.corrections.yaml"
    source.write_text(PAGE, "utf-8")
    server = serve(source.name)
    page.goto(server.url + "/review")
    expect(page.locator("#checklist > .unread")).to_contain_text("?? 17 // 4")
    expect(page.locator("#source .unread")).to_have_text("?? 17 // 4")

    doubt = page.locator("#checklist > .doubt", has_text="profile")
    doubt.click()
    page.get_by_role("button", name="It is right").click()
    expect(doubt).to_have_count(0)

    page.locator("#works-0 .pick").click()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#source .selected")).to_contain_text("Tidal Caches")
    page.get_by_role("button", name="Fix").click()
    page.expected.append("status of 422")
    page.get_by_label("Date").fill("soon")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("dialog .notice")).to_contain_text("soon")
    page.get_by_label("Date").fill("2022")
    page.keyboard.press("Enter")
    expect(page.locator("#works-1.selected")).to_contain_text("date 2022")

    page.locator("#source").get_by_text("Slow Disks").click()
    page.get_by_role("button", name="Remove").click()
    expect(page.locator("#works-2")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#works-2")).to_have_count(1)

    page.locator("#checklist > .unread").click()
    page.get_by_role("button", name="Add as a fact").click()
    page.get_by_label("Kind").select_option("awards")
    page.locator("dialog [name=name]").fill("Harbour Medal")
    page.keyboard.press("Enter")
    expect(page.locator("#awards-0")).to_contain_text("Harbour Medal")
    written = yaml.safe_load(corrections.read_text("utf-8"))["corrections"]
    assert [next(iter(entry.items())) for entry in written] == [
        ("change", "profile"),
        ("change", "works"),
        ("add", "awards"),
    ]

    source.write_text(PAGE.replace("Physics", "Geology"), "utf-8")
    expect(page.locator("#education-0")).to_contain_text("Geology")


def test_review_shows_shacl_results(serve, page, mira):
    shapes = shutil.copy(EXAMPLES / "every-paper-has-a-doi.ttl", mira.parent)
    page.goto(serve(mira, "--shapes", shapes).url + "/review")
    page.locator("#checklist > .error", has_text="SHACL").filter(has_text="=SUM(A1)").click()
    expect(page.locator("#source .selected").first).to_contain_text("title: =SUM(A1)")
