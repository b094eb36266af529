"""What the reader of pages is given of a site's data, and when it is not needed."""

import subprocess
import sys

import pytest

from scholarkg.profile.model import Organization, Profile, Study
from scholarkg.profile.reading import INFERRED, Reading
from scholarkg.read.extract import reader

SITE = {"_config.yml": "name: Odile Quist\ncollections: {publications: {output: true}}", "index.md": ""}


@pytest.fixture
def given(monkeypatch):
    documents = []

    def record(document, owner, lab):
        documents.append(document)
        return Reading(Profile(owner))

    monkeypatch.setattr(reader, "read_document", record)
    return documents


def test_loose_entries_are_one_document(read, given):
    items = "item:\n- 1. Prize, Karst Days\n- '**Medal** of [Aqua](https://aqua.test)'"
    read({"hugo.toml": 'title = "Odile Quist"', "content/home/a.md": f"---\nwidget: awards\n{items}\n---\n"})
    ((heading, first, second),) = [document.lines for document in given]
    assert (heading.heading, first.text, second.text) == (2, "1. Prize, Karst Days", "Medal of Aqua")
    assert [(line.bullet, line.source.line) for line in (first, second)] == [(True, 4), (True, 5)]
    assert {span.style for span in second.spans} == {"bold", "link"}


def test_citations_are_one_document(read, given):
    papers = {f"_publications/{n}.md": f"---\ntitle: Salt {n}\ncitation: Cited {n}\n---\n" for n in "AB"}
    read(SITE | papers)
    assert [[line.text for line in one.lines] for one in given] == [["Publications", "Cited A", "Cited B"]]


def test_fields_outrank_what_the_news_mention(read, monkeypatch):
    told = Study(Organization("Lund University"), "Ph.D.", "doctorate", end="2019")
    monkeypatch.setattr(
        reader, "read_document", lambda _, owner, lab: Reading(Profile(owner, education=[told]))
    )
    study = "{degree: PhD, institution: Lund University, year: 2019}"
    page = f"---\ntitle: Odile Quist\nnews: [{{text: I defended.}}]\neducation: [{study}]\n---\n"
    profile = read({"hugo.toml": "", "content/authors/admin/_index.md": page}).profile
    assert (len(profile.news), [study.degree for study in profile.education]) == (1, ["PhD"])


def test_a_rare_name_in_the_title_counts_where_a_page_bears_it_out(read, monkeypatch):
    monkeypatch.setattr(reader, "read_document", lambda _, owner, lab: Reading(Profile(owner or "Xqz Vrbik")))
    assert read({"_config.yml": "title: Xqz Vrbik-Ames", "index.md": "Hi."}).profile.name == "Xqz Vrbik-Ames"
    assert read({"_config.yml": "title: Salty Thoughts"}).profile.name == "Xqz Vrbik"


@pytest.mark.parametrize(
    ("title", "text", "owner"),
    [
        ("Odile Quist, personal site", "Wells.", "Odile Quist"),
        ("Odile Quist, personal site", "Born Ames.", "Rolf Ames"),
        ("About", "Odile Quist advises me.", "Rolf Ames"),
    ],
)
def test_a_name_left_in_the_settings_yields_to_the_front_page(read, monkeypatch, title, text, owner):
    monkeypatch.setattr(
        reader, "read_document", lambda _, owner, lab: Reading(Profile(owner or "Odile Quist"))
    )
    files = {"_config.yml": "name: Rolf Ames", "index.md": f"---\ntitle: {title}\n---\n{text}"}
    assert read(files).profile.name == owner


@pytest.mark.parametrize("front", [SITE, {"index.html": "<title>Odile Quist</title>"}])
def test_a_page_named_for_a_language_is_a_translation(read, given, front):
    suffix = ".md" if "index.md" in front else ".html"
    pages = {f"{name}{suffix}": f"---\ntitle: CV\n---\n{name}" for name in ("cv", "cv_zh", "talks-fr")}
    links = "".join(f'<a href="{name}">CV</a>' for name in pages)
    read({name: text + links * (name == "index.html") for name, text in front.items()} | pages, "Odile Quist")
    assert {line.text for one in given for line in one.lines} - {"CV CV CV"} == {"cv", "talks-fr"}


@pytest.mark.parametrize(("page", "names"), [("cv", ["奥迪尔"]), ("talks", [])])
def test_other_names_come_from_the_front_page_or_the_cv(read, monkeypatch, page, names):
    monkeypatch.setattr(
        reader, "read_document", lambda _, owner, lab: Reading(Profile(owner, other_names=["奥迪尔"]))
    )
    assert read(SITE | {f"{page}.md": f"---\ntitle: {page}\n---\nText."}).profile.other_names == names


def test_an_empty_line_parts_a_tagline(read, given):
    read(
        {
            "_config.yml": "author: {name: Odile Quist, bio: Reader<br>Lund <br> <br>PhD}",
            "index.md": "",
        }
    )
    assert [line.text for line in given[0].lines] == ["Odile Quist", "Reader Lund", "PhD"]


def test_the_bylines_of_a_bibliography_name_the_owner(read):
    entry = "@article{{{0}, title={{Salt {0}}}, author={{Quist, Odile and {0}, Teo}}, year=2021}}\n"
    page = "---\nbibliography: a.bib\nnocite: '@*'\n---\n"
    files = {"_quarto.yml": "", "index.qmd": page, "a.bib": entry.format("Ames") + entry.format("Brandt")}
    profile = read(files).profile
    assert (profile.name, profile.confidence) == ("Odile Quist", INFERRED)


@pytest.mark.parametrize("name", ["", "_data/cv.yml", "a.bib"])
def test_fields_alone_load_no_model(make, name):
    study = "{institution: 'Dept. of Geology, Lund University', degree: PhD in Geology}"
    cv = f"cv:\n  name: Odile Quist\n  sections:\n    education: [{study}]"
    root = make({**SITE, "_data/cv.yml": cv, "a.bib": "@book{a, title={Salt}, author={Quist, Odile}}"})
    script = (
        "import sys; from scholarkg.read.inputs.job import Job; import scholarkg.read.inputs.people as p;"
        "assert p.read_people(Job(inputs=(sys.argv[1],))).readings;"
        "assert not {'numpy', 'onnxruntime', 'scholarkg.read.extract.reader'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, root / name], check=True)
