"""A lab's site or page is told from a person's, and the user has the last word."""

from pathlib import Path

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.people import read_people
from scholarkg.read.sites.labs import samples
from scholarkg.read.sites.samples.digests import digest
from scholarkg.run.settings import configure

WE, ME = "We study tides in our lab.", "I am Mira Okafor, and I study tides."
LIST = "## Members\n\n- Jonas Weber, PhD student\n- Ana Ruiz, Postdoc\n\n## Alumni\n\n- Ivo Berg, PhD 2020\n"


def site(title, front, author="", role="Professor", team=True):
    people = {
        "_data/a.yml": f"- {{name: Mira Okafor, role: {role}}}\n- {{name: Jonas Weber, role: PhD student}}",
        "people.md": "---\n---\n{% for one in site.data.a %}\n- {{ one.name }}, {{ one.role }}\n{% endfor %}",
    }
    config = f"title: {title}\nauthor: {{name: {author}}}"
    return {"_config.yml": config, "index.md": f"---\n---\n{front}"} | (people if team else {})


def read_one(*inputs, **options):
    return read_people(configure(Job(inputs=tuple(map(str, inputs)), **options))).readings[0].profile


@pytest.mark.parametrize(
    ("files", "name", "is_unclear"),
    [
        (site("Mira Okafor", ME), "Mira Okafor", False),
        (site("Mira Okafor | Tide Lab", ME), "Mira Okafor", False),
        (site("Mira Okafor", WE), "Mira Okafor", True),
        (site("Home", f"# Mira Okafor\n\n{WE}"), "Mira Okafor", True),
        (site("Home", ME, "Mira Okafor", "PI"), "Mira Okafor", False),
        (site("Tides and Storms", ME, "Mira Okafor", "PI"), "Mira Okafor", False),
        (site("Mira's Lab", ME, "Mira Okafor", team=False), "Mira Okafor", True),
        (site("Okafor Lab", WE, "Mira Okafor"), "Okafor Lab", False),
        (site("Welcome to the TideLab", WE, team=False), "TideLab", False),
        (site("Okafor Lab", ME), "Okafor Lab", True),
        (site("Tides, Storms and Waves", WE), "Tides, Storms and Waves", False),
        (site("Tides and Storms", ME, role="PI"), "Tides and Storms", True),
        (site("Tides and Storms", ME), "Mira Okafor", False),
        (site("TIDE", WE) | {"_data/a.yml": ""}, "TIDE", True),
        (site("Tide Lab Members", WE), "Tide Lab", False),
        (site("Mira Okafor | Tide Lab", WE), "Tide Lab", False),
        (site("Zorvex Tidalis", "A research group at Tern.", "Zorvex Tidalis"), "Zorvex Tidalis", False),
        (site("Zorvex Tidalis", "", "Zorvex Tidalis"), "Zorvex Tidalis", True),
        (site("Ebb and flow", "", role="Postdoc"), "Ebb and flow", True),
        (site("Tide Lab, decoding the sea", WE), "Tide Lab", False),
        (site("Tide Lab Charting Coastal Seas", WE), "Tide Lab", False),
        (site("Laboratório de Marés", ""), "Laboratório de Marés", False),
    ],
)
def test_the_title_decides_and_else_the_voice(read, files, name, is_unclear):
    reading = read(files)
    assert (reading.profile.name, reading.profile.lab) == (name, name != "Mira Okafor")
    assert any("unclear" in said.message for said in reading.diagnostics) == is_unclear


def test_options_and_settings_overrule_the_site(make, monkeypatch):
    root = make(site("Okafor Lab", WE, "Mira Okafor"))
    monkeypatch.chdir(root)
    assert read_one(".").lab
    for options in ({"lab": False}, {"owner": "Mira Okafor"}, {"mode": "one-person"}):
        assert read_one(".", **options).person_name == "Mira Okafor"
    Path("scholarkg.toml").write_text("lab = false")
    assert not read_one(".").lab
    assert read_one(".", lab=True, owner="Tide Lab").name == "Tide Lab"


def test_a_lab_that_nothing_names_is_refused(read):
    with pytest.raises(InvalidDataError, match="names the lab"):
        read(site("Mira Okafor", ""), lab=True)


def test_only_the_first_input_is_made_a_lab(make):
    own = {f"own/{path}": text for path, text in site("Mira Okafor", ME).items()}
    root = make(own | {f"lab/{path}": text for path, text in site("Tides", "").items()})
    found = read_people(Job(inputs=(str(root / "lab"), str(root / "own")), lab=True))
    assert [one.profile.lab for one in found.readings] == [True, False]


def test_a_people_page_alone_needs_the_labs_name(make):
    root = make({"named.md": f"# Tide Lab\n\n{LIST}", "bare.md": f"# People\n\n{LIST}"})
    lab = read_one(root / "named.md")
    assert (lab.name, len(lab.members), lab.alumni[0].name) == ("Tide Lab", 2, "Ivo Berg")
    with pytest.raises(InvalidDataError, match="--lab"):
        read_one(root / "bare.md")
    assert len(read_one(root / "bare.md", lab=True, owner="Tide Lab").members) == 2


def test_a_site_without_a_title_is_named_by_its_front_page(read):
    reading = read(site("Home", f"# Tide Lab\n\n{WE}"))
    assert (reading.profile.name, reading.profile.lab) == ("Tide Lab", True)
    assert "taken to be" in str(reading.diagnostics)


def test_a_nameless_team_is_not_read_as_one_of_its_members(read):
    with pytest.raises(InvalidDataError, match="names the lab"):
        read(site("Home", f"# Lab Life\n\n{WE}"))


def test_the_front_pages_title_outranks_a_templates(read, monkeypatch):
    monkeypatch.setattr(samples, "of_labs", lambda: {digest("Stock Lab")})
    front = {"index.md": f"---\ntitle: Tide Lab - Home\n---\n{WE}"}
    assert read(site("The Stock Lab", "") | front).profile.name == "Tide Lab"
    assert read(site("Okafor Lab", "") | front).profile.name == "Okafor Lab"


def test_hugos_title_may_be_behind_a_stub(read):
    files = {"config.toml": "baseURL = '/'", "config/_default/config.toml": "title = 'Tide Lab'"}
    assert read(files | {"content/_index.md": f"---\n---\n{WE}"}).profile.name == "Tide Lab"


def test_a_persons_mkdocs_site(read):
    papers = (
        "# Publications\n\n- M. Okafor and Z. Varga. Tidal Caches for Bursty Loads. Storage Letters, 2021.\n"
    )
    files = {"mkdocs.yml": "site_name: Mira Okafor", "docs/index.md": ME, "docs/publications.md": papers}
    profile = read(files).profile
    assert (profile.person_name, len(profile.works)) == ("Mira Okafor", 1)


@pytest.mark.parametrize(("role", "signer"), [("Postdoc", None), ("Professor", "O. Brekt")])
def test_a_rare_name_for_a_title_stays_a_persons(read, role, signer):
    cited = f"---\n---\n- {signer} and J. Weber. Tidal Caches for Bursty Loads. Storage Letters, 2021.\n"
    files = site("Oyvo Brekt", WE, "Oyvo Brekt", role) | ({"publications.md": cited} if signer else {})
    assert read(files).profile.person_name == "Oyvo Brekt"


def test_a_headings_small_print_is_no_part_of_the_name(read):
    assert read({"index.html": f"<h1>Tide Lab <small>The sea</small></h1>{WE}"}).profile.name == "Tide Lab"


def test_a_finished_front_page_names_a_site_whose_settings_do_not(read):
    files = {"_config.yml": "theme: minima", "index.html": f"<title>Tide Lab</title><p>{WE}"}
    reading = read(files)
    assert (reading.profile.name, reading.profile.lab) == ("Tide Lab", True)
    assert "taken to be" not in str(reading.diagnostics)


def test_the_front_pages_title_spells_out_an_acronym(read):
    front = {"index.md": "---\ntitle: Tides and Storms Lab\n---\nTSL studies tides."}
    assert read(site("TSL", "") | front).profile.name == "Tides and Storms Lab"
    assert read(site("Mira Okafor", ME) | front).profile.person_name == "Mira Okafor"
