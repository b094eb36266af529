"""Every fact shows the words that it was read from."""

import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.web.review.evidence import Evidence
from scholarkg.web.review.sources import SourceFile

PAGE = """<html><head><title>Mira Okafor</title></head><body><h1>Mira Okafor</h1>
<a href="https://github.com/mokafor"><i class="fab fa-github"></i></a>
<h2>Education</h2><ul><li>Ph.D. in Physics, University of Oslo, June 2015 - May 2019</li></ul>
<h2>Publications</h2><ul>
<li>Mira Okafor, Jonas Weber. Slow Disks in Cold Rooms. FAST, 2015.</li>
<li>Jonas Weber, Mira Okafor. Tidal Caches for Bursty Workloads. OSDI, 2023.</li></ul></body></html>"""
HUGO = {
    "config/_default/hugo.yaml": "baseURL: https://mira.example.org/",
    "content/authors/admin/_index.md": "---\ntitle: Mira Okafor\nsuperuser: true\n"
    "social:\n  - icon: github\n    link: https://github.com/mokafor\n---\n",
    "content/publication/tidal/index.md": "---\ntitle: Tidal Caches\nauthors:\n  - admin\n  - Jonas Weber\n"
    "date: 2023-07-01\npublication: OSDI\nabstract: |\n  Ebb &amp; flow.\n---\n",
    "content/publication/tidal/cite.bib": "@article{a,\n title={Tidal Caches},\n pages={12--34}}",
}
ACADEMICPAGES = {
    "_config.yml": "name: Mira Okafor\nauthor:\n  name: Mira Okafor\n  github: mokafor\n"
    "collections:\n  publications:\n    output: true\n",
    "index.md": "---\ntitle: About\n---\nI build storage systems.\n",
    "_publications/tidal.md": "---\ntitle: 'Tidal Caches'\ndate: 2023-07-01\nvenue: OSDI\n---\nIt ebbs.\n",
}


def test_a_number_is_not_found_inside_another(desk, write):
    entry = "@article{a,\n title={Ebb},\n urldate={2020-12-19},\n number={12},\n year=2019}"
    review = desk(write("refs.bib", entry))
    words = Evidence(review.workspace.snapshot.build, review.person).of(review.find("Ebb")).words
    assert [one.row for one in words if one.field == "issue"] == [3]


@pytest.mark.parametrize("page", [PAGE, PAGE.replace("\n", "")], ids=["laid out", "minified"])
def test_a_page(desk, write, page):
    review = desk(write("page.html", page))
    assert review.words(review.find("Physics")) == {
        "organization": "University of Oslo",
        "degree": "Ph.D.",
        "field": "Physics",
        "start": "June 2015",
        "end": "May 2019",
    }
    assert review.words(review.find("Tidal"))["authors"] == "Jonas Weber | Mira Okafor"
    assert review.words(review.find("github")) == {"url": "https://github.com/mokafor"}
    assert review.words(review.person.facts[0])["name"] == "Mira Okafor"


@pytest.mark.parametrize("files", [HUGO, ACADEMICPAGES], ids=["Hugo Blox", "academicpages"])
def test_front_matter_and_settings(desk, write, files):
    for name, text in files.items():
        write(f"site/{name}", text)
    review = desk("site")
    words = review.words(review.find("Tidal"))
    assert (words["title"], words["venue"], words["date"]) == ("Tidal Caches", "OSDI", "2023-07")
    assert review.words(review.find("github"))["url"].endswith("mokafor")


def test_fields_from_a_block_of_text_and_from_the_citation_beside_a_paper(desk, write):
    for name, text in HUGO.items():
        write(f"site/{name}", text)
    review = desk("site")
    words = review.words(review.find("Tidal"))
    assert (words["pages"], words["abstract"]) == ("12--34", "Ebb &amp; flow")


def test_the_marks_of_a_page_that_starts_after_front_matter(desk, write):
    for name, text in ACADEMICPAGES.items():
        write(f"site/{name}", text)
    study = "Ph.D. in Physics, University of Oslo, June 2015 - May 2019"
    write("site/index.md", f"---\ntitle: About\nlayout: page\n---\n# Mira Okafor\n## Education\n- {study}\n")
    review = desk("site")
    assert review.words(review.find("Physics"))["end"] == "May 2019"


def test_bibtex_and_yaml(desk, write, mira):
    entry = "@article{a,\n title={Slow {D}isks in\n Cold Rooms},\n"
    entry += ' author={M{\\"u}ller, Ilse},\n volume=2, year=2020}'
    review = desk(mira.name, write("refs.bib", entry), mode="one-person")
    words = review.words(review.find("Slow Disks"))
    assert words["title"] == "Slow {D}isks in | Cold Rooms"
    assert (words["authors"], words["volume"], words["date"]) == ('M{\\"u}ller, Ilse', "2", "2020")
    assert review.words(review.find("Ph.D."))["advisors"] == "Jonas Weber"


def test_a_staff_list_shows_one_row_and_only_known_columns(desk, write):
    rows = "Name,Title,Salary\nAda Roth,Reader,77777\nBo Lind,Dean,88888"
    review = desk(write("staff.csv", rows))
    [file] = Evidence(review.workspace.snapshot.build, review.person).files
    assert [row.text for row in file.rows] == ["Name · Title", "Ada Roth · Reader"]


def test_the_least_sure_come_first(desk, mira):
    review = desk(mira.name)
    for work, confidence in zip(review.profile.works, (0.8, 0.95, 0.7), strict=True):
        work.confidence = confidence
    assert [item.confidence for item in review.person.to_check if item.kind == "doubt"] == [0.7, 0.8]
    assert [item.confidence for item in review.person.sections["works"]] == [0.7, 0.8, 0.95]


def test_a_page_on_one_line_is_narrowed_by_words(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("<html><h1>Mira</h1><p>Tidal Caches, 2023</p><p>Slow Disks, 2015</p></html>")
    file = SourceFile(str(page))
    [row] = file.rows_of(Source(str(page), 1), "Slow disks")
    assert file.rows[row].text == "Slow Disks, 2015"
