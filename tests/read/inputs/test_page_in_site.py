"""A page on its own takes its owner from the site around it. A stand-in reads the pages."""

import re
from pathlib import Path

import pytest

from scholarkg.base.diagnostics import InvalidDataError, Source, invalid
from scholarkg.profile.model import Profile, Topic
from scholarkg.profile.reading import Reading
from scholarkg.read.extract import reader
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.people import read_people

PAGE = "I study caves."
JEKYLL = {"_config.yml": "author:\n  name: Dr. Odile Quist\n", "_pages/about.md": PAGE}
HUGO = {"hugo.toml": "", "content/authors/admin/_index.md": f"---\ntitle: Odile Quist\n---\n{PAGE}"}


@pytest.fixture(autouse=True)
def _reader(monkeypatch):
    def read(document, owner, lab):
        said = re.search(r"I (am|may be) ([^.]+)", " ".join(line.text for line in document.lines))
        if not (owner or said):
            raise invalid("nothing on this page says whose it is", Source(document.file), "give --owner")
        profile = Profile(owner or said[2], interests=[Topic("caves")])
        profile.confidence = 1.0 if owner or said[1] == "am" else 0.7
        return Reading(profile)

    monkeypatch.setattr(reader, "read_document", read)


def read(*paths, **options):
    return read_people(Job(inputs=tuple(map(str, paths)), **options))


def name_of(inputs):
    return inputs.readings[0].profile.name


@pytest.mark.parametrize(
    ("files", "page", "settings"),
    [
        (JEKYLL, "_pages/about.md", "_config.yml"),
        ({"_config.yml": "title: Odile Quist's Homepage", "index.md": PAGE}, "index.md", "_config.yml"),
        ({**JEKYLL, "cv/index.md": PAGE}, "cv/index.md", "_config.yml"),
        ({**HUGO, "content/cv.md": PAGE}, "content/cv.md", "content/authors/admin/_index.md"),
        ({"_quarto.yml": "website:\n  title: Odile Quist", "cv.qmd": PAGE}, "cv.qmd", "_quarto.yml"),
        (
            {"_quarto.yml": "", "_variables.yml": "name: Odile Quist", "cv.qmd": PAGE},
            "cv.qmd",
            "_variables.yml",
        ),
        ({"_quarto.yml": "author: Odile Quist", "cv.qmd": PAGE}, "cv.qmd", "_quarto.yml"),
    ],
)
def test_the_settings_name_the_owner(make, files, page, settings):
    root = make(files)
    inputs = read(root / page)
    assert (name_of(inputs), inputs.files) == ("Odile Quist", [str(root / page), str(root / settings)])
    assert "taken from the site's settings" in inputs.all_diagnostics()[0].message


def test_an_author_page_is_its_own_settings(make):
    page = make(HUGO) / "content/authors/admin/_index.md"
    inputs = read(page)
    assert (name_of(inputs), inputs.files) == ("Odile Quist", [str(page)])


def test_the_site_may_be_above_the_current_folder(make, monkeypatch):
    monkeypatch.chdir(make(JEKYLL) / "_pages")
    assert read("about.md").files == ["about.md", str(Path("../_config.yml"))]


@pytest.mark.parametrize(
    ("page", "text", "name"),
    [
        ("_pages/about.md", "I am O Quist.", "Odile Quist"),
        ("_pages/about.md", "I am Odile.", "Odile Quist"),
        ("_pages/about.md", "I am Albert Einstein.", "Odile Quist"),
        ("_pages/about.md", "I may be Teo Brandt.", "Odile Quist"),
        ("_pages/about.md", "I am Teo Brandt.", "Teo Brandt"),
        ("people/teo.md", "I may be Teo Brandt.", "Teo Brandt"),
    ],
)
def test_only_somebody_who_is_plainly_named_outranks_them(make, page, text, name):
    assert name_of(read(make({**JEKYLL, page: text}) / page)) == name


def test_the_option_outranks_them(make):
    inputs = read(make(JEKYLL) / "_pages/about.md", owner="Teo Brandt")
    assert (name_of(inputs), len(inputs.files)) == ("Teo Brandt", 1)


@pytest.mark.parametrize(
    ("files", "page"),
    [
        (JEKYLL, "people/cv.md"),
        (JEKYLL, "students/teo.md"),
        (JEKYLL, "teo/index.md"),
        (JEKYLL, "cvs/teo.md"),
        (JEKYLL, "_pages/teo.md"),
        (JEKYLL, "pages/pages/pages/pages/pages/cv.md"),
        (HUGO, "content/authors/teo/_index.md"),
        ({**JEKYLL, "cv.md": f"---\ntitle: Rolf Ames\n---\n{PAGE}"}, "cv.md"),
        ({"_config.yml": "title: Quist Lab"}, "index.md"),
        ({"_config.yml": "first_name: Albert\nlast_name: Einstein"}, "index.md"),
        ({"_config.yml": "author:\n  name: Your Name"}, "index.md"),
        ({"_config.yml": "name: [Odile Quist"}, "index.md"),
        ({"hugo.toml": "title = "}, "content/_index.md"),
    ],
)
def test_nobody_is_guessed(make, files, page):
    with pytest.raises(InvalidDataError, match="says whose it is"):
        read(make({page: PAGE, **files}) / page)


def test_a_group_inside_a_site_is_not_its_owners(make):
    root = make({**JEKYLL, "_pages/cv.md": "I am Teo Brandt."})
    with pytest.raises(InvalidDataError, match="says whose it is"):
        read(root / "_pages")
