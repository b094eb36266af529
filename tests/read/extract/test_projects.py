import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md"))


@pytest.mark.parametrize(
    "entries",
    [
        "### Tide Atlas\n\nMaps the tides.\n\n[Read more](https://example.org)\n\n### Peat Watch",
        "**Tide Atlas** (2020-2022)\n\n- **Supervisor**: Ana Ruiz\n- Built a model\n\n**Peat Watch** (2019)",
        "- 2020-2022: Tide Atlas – Lund University\n- 2019: Peat Watch – Lund University",
        "- Tide Atlas: maps the tides of small harbours\n- Peat Watch: counts the carbon in bogs",
    ],
)
def test_projects_are_named_in_one_style(entries):
    assert [p.name for p in read(f"## Projects\n\n{entries}").profile.projects] == [
        "Tide Atlas",
        "Peat Watch",
    ]


def test_a_project_has_its_years_and_description():
    text = "## Projects\n\n**Tide Atlas (2020-2022)**\n\nMaps the tides of small harbours."
    (project,) = read(text).profile.projects
    assert (project.name, project.start, project.end) == ("Tide Atlas", "2020", "2022")
    assert project.description == "Maps the tides of small harbours."


def test_software_has_its_repository():
    text = "## Software\n\n- [tidal](https://github.com/mokafor-example/tidal): a cache for slow disks"
    (software,) = read(text).profile.software
    assert (software.name, software.description) == ("tidal", "a cache for slow disks")
    assert software.repository == "https://github.com/mokafor-example/tidal"
