"""The review in Chromium, mostly from the keyboard. The `page` fixture fails on console errors."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.fixtures.browser import in_each_browser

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
MARKUP = '</script><img src=x onerror="document.title=1"> {{ 7*7 }}'
PAPER = "works: [{title: Tidal Cashes, authors: [Wei Wang, Nora Lind], venue: OSDI, date: 2023}]\n"
JOB = "positions:\n  - {organization: Uppsala University, title: Postdok, start: 2019}\n"


@pytest.fixture
def press(page):
    """Presses keys, each once the last has taken effect."""

    def press(*keys):
        for key in keys:
            page.wait_for_load_state()  # a new page shows before its script listens
            page.keyboard.press(key)
            expect(page.locator("[aria-busy]")).to_have_count(0)

    return press


def pick(page, where, words):
    page.locator(f"#{where} .card", has_text=words).first.locator(".pick").click()


def box(page, path):
    return page.locator(f'[data-box="{path}"]')


def test_a_page_is_made_right(serve, page, press, write):
    page.goto(serve(write("page.txt", PAGE)).url + "/review")
    expect(page.locator("#source .unread")).to_have_text("?? 17 // 4")
    pick(page, "checklist", "profile")
    press("y")
    expect(page.locator("#checklist .card", has_text="plainly name")).to_have_count(0)

    pick(page, "checklist", "?? 17")
    press("a")
    expect(page.locator("[data-part=what]")).to_have_value("?? 17 // 4")
    page.keyboard.type("Harbour Medal")
    page.get_by_label("Kind").select_option("awards")
    expect(box(page, "name")).to_have_value("Harbour Medal")
    write("page.txt", PAGE.replace("Physics", "Geology"))
    expect(page.locator("#source")).to_contain_text("Geology")
    press("Enter")
    expect(page.locator("#awards")).to_contain_text("Harbour Medal")
    expect(page.locator("#checklist .unread")).to_have_count(0)

    press("u")
    expect(page.get_by_text("Taken back: Added “Harbour Medal” in awards")).to_be_visible()
    pick(page, "checklist", "?? 17")
    press("i")
    expect(page.locator("#latest")).to_have_text("Ignored “?? 17 // 4”")
    press(*"y" * page.locator("#checklist .card").count())
    page.reload()
    expect(page.get_by_text("Nothing to check")).to_be_visible()


def test_words_are_shown_and_taken_from_the_source(serve, page, press, write):
    page.goto(serve(write("page.txt", PAGE)).url + "/review")
    page.locator("#source").get_by_text("Tidal Caches").click()
    expect(page.locator("mark[data-field=title]")).to_have_text("Tidal Caches for Bursty Workloads")
    expect(page.locator("mark[data-field=authors]")).to_have_text(["Tomás Ferreira", "Ilse Brandt"])
    press("3")
    expect(box(page, "date")).to_be_focused()
    page.keyboard.type("soon")
    page.expected.append("status of 422")
    press("Enter")
    expect(page.locator("#form .notice")).to_contain_text("soon")
    press("Alt+w", "Control+End", "ArrowLeft", *["Shift+ArrowLeft"] * 4, "Enter")
    expect(box(page, "date")).to_have_value("2023")
    box(page, "venue.name").focus()
    page.locator("#source").get_by_text("Awards").dblclick(position={"x": 15, "y": 8})
    expect(box(page, "venue.name")).to_have_value("Awards")
    press("Enter")
    expect(page.locator("#works .selected")).to_contain_text("venue Awards")


@in_each_browser
def test_authors_are_rows(serve, page, press, mira):
    page.goto(serve(mira.name).url + "/review")
    pick(page, "works", "Tidal Caches")
    press("2")
    expect(page.get_by_label("Authors: Name").first).to_be_focused()
    press("End", "Backspace", "Alt+ArrowDown", "ArrowDown", "ArrowDown")
    page.keyboard.type("Uma Falk, Ada Roth")
    press("Enter")
    authors = "Tomás Ferreira, Mira Okafo (equal contribution), Jonas Weber, Uma Falk, Ada Roth"
    expect(page.locator("#works .selected")).to_contain_text(authors)
    pick(page, "works", "onerror")
    press("f")
    expect(box(page, "title")).to_have_value(MARKUP)
    press("Escape", "r")
    expect(page.locator("#latest")).to_contain_text("<img src=x")


def test_many_items_go_without_waiting(serve, page, press, write):
    works = "".join(f"- {title}\n" for title in ("Ebb", "Flow", "Salt", "Tide", "Wrack"))
    page.goto(serve(write("p.yaml", f"name: Mira Okafor\nworks:\n{works}")).url + "/review")
    expect(page.locator("#checklist .card")).to_have_count(5)
    page.keyboard.type("rr")
    press("Shift+I")
    expect(page.get_by_text("Nothing to check")).to_be_visible()
    expect(page.locator("#works .title")).to_have_count(3)
    expect(page.locator("#history .card")).to_have_count(3)


def test_the_profile_stays_selected_when_it_is_fixed(serve, page, press, write):
    page.goto(serve(write("p.yaml", f"name: Myra Okafor\n{JOB}")).url + "/review")
    page.keyboard.type("1Mira Okafor\n")
    expect(page.locator(".card.selected .title")).to_have_text("Mira Okafor")
    press("ArrowDown")
    expect(page.locator(".card.selected")).to_contain_text("Postdok")


@in_each_browser
def test_typing_need_not_wait_for_the_form(serve, page, press, write):
    page.goto(serve(write("p.yaml", f"name: Mira Okafor\n{JOB}")).url + "/review")
    pick(page, "positions", "Postdok")
    page.evaluate("""() => {
      const [real, gate] = [fetch, Promise.withResolvers()];
      window.release = gate.resolve;
      window.fetch = (...all) => gate.promise.then(() => real(...all));
    }""")
    page.keyboard.type("2Senior Fellow\n")
    page.evaluate("release()")
    expect(page.locator("#latest")).to_contain_text("title to “Senior Fellow”")


def test_a_line_beside_a_fact_can_fill_its_box(serve, page, press, write):
    page.goto(serve(write("page.txt", PAGE.replace("- ??", "- Harbour Medal, 2021\n- ??"))).url + "/review")
    pick(page, "awards", "Harbour")
    press("1")
    expect(box(page, "name")).to_be_focused()
    press("Alt+w", "Control+End", "Shift+Home", "Enter")
    expect(box(page, "name")).to_have_value("?? 17 // 4")


def test_a_group(serve, page, press, write, folder):
    write("lab/b.yaml", f"name: Wei Wang\n{PAPER}")
    write("lab/c.yaml", "name: Wei Wang\nawards: [Medal]")
    write("lab/nora.yaml", f"name: Nora Lind\n{PAPER}")
    server = serve("lab")
    page.goto(server.url + "/review")
    page.get_by_role("row").filter(has_text="b.yaml").get_by_role("link").click()
    pick(page, "works", "Tidal")
    press("f")
    expect(box(page, "title")).to_be_focused()
    page.keyboard.type("Ebbing Stores")
    write("lab/a.yaml", "name: Ada Roth")
    press("Enter")
    expect(page.locator("#latest")).to_contain_text("“Ebbing Stores”; also affects Nora Lind")
    assert "Tidal Cashes" not in server.request("/graph.ttl").text

    press("n")
    expect(page.locator("#awards")).to_contain_text("Medal")
    expect(page.locator("#latest")).to_have_count(0)
    press("Shift+A")
    expect(box(page, "title")).to_be_focused()
    page.keyboard.type("Slow Disks")
    press("Enter")
    expect(page.locator("#works .card")).to_have_count(1)
    (folder / "lab/c.yaml").unlink()
    expect(page.get_by_text("no longer among the inputs")).to_be_visible()


def test_old_corrections_are_narrowed_and_dropped(serve, page, press, write, run):
    write("p.yaml", f"name: Mira N. Okafor\n{JOB}{JOB[11:].replace('2019', '2024')}")
    fixes = "- {change: positions, where: Uppsala University, set: {end: 2021}, owner: Mira Okafor}\n"
    write("scholarkg.corrections.yaml", f"corrections:\n{fixes}- {{remove: works, where: Not Mine}}\n")
    page.goto(serve("p.yaml").url + "/review")
    expect(page.locator(".selected .choice")).to_have_count(2)
    press("1")
    expect(page.locator(".card.selected")).to_contain_text("Removed “Not Mine” in works")
    press("d")
    expect(page.get_by_text("Nothing to check")).to_be_visible()
    run("export", "p.yaml", "--strict")
    pick(page, "history", "end to “2021”")
    press("d")
    expect(page.locator("#positions")).not_to_contain_text("2021")


def test_a_conflict_and_a_violation_lead_to_their_boxes(serve, page, press, write, repository, folder):
    shapes = shutil.copy(repository / "examples/every-paper-has-a-doi.ttl", folder)
    write("p.yaml", "name: Mira Okafor\nworks:\n- {title: Ebb, date: 2020}\n- {title: Tide, doi: 10.5555/a}")
    write("refs.bib", "@article{a, title={Slow Disks}, doi={10.5555/a}, year=2015}")
    page.goto(serve("p.yaml", "refs.bib", "--one-person", "--shapes", shapes).url + "/review")
    expect(page.locator("#source .selected")).to_contain_text("title: Ebb")
    for path, text in (("doi", "10.5555/b"), ("title", "Slow Disks")):
        press("f")
        expect(box(page, path)).to_be_focused()
        page.keyboard.type(text)
        press("Enter")
    expect(page.get_by_text("Nothing to check")).to_be_visible()


def test_typing_outlives_a_second_tab_and_the_server(serve, page, press, write):
    server = serve(write("p.yaml", f"name: Mira Okafor\n{JOB}"))
    other = page.context.browser.new_page()
    for tab, title in ((page, "Postdoc"), (other, "Fellow")):
        tab.goto(server.url + "/review")
        pick(tab, "positions", "Postdok")
        tab.keyboard.press("2")
        expect(box(tab, "title")).to_be_focused()
        tab.keyboard.type(title)
    other.keyboard.press("Enter")
    expect(other.locator("#positions")).to_contain_text("Fellow")
    other.context.close()
    page.expected += ["status of 409", "status of 403", "net::ERR_"]
    press("Enter")
    expect(page.locator("#form .notice")).to_contain_text('has become "Fellow"')

    server.process.terminate()
    expect(page.locator("#offline")).to_be_visible()
    server.process.wait(60)
    # A tab in the background does not ask, so it has yet to learn the new server's token.
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    serve("p.yaml", "--port", server.port)
    press("Enter")
    expect(page.locator("#positions")).to_contain_text("Postdoc")
    expect(page.locator("#offline")).to_be_hidden()
