import json
from pathlib import Path

import jsonschema
import pybtex.database
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.structured import load_yaml
from scholarkg.profile.dump import field_data
from scholarkg.profile.load import load_profile
from scholarkg.profile.model import Author, Profile, Work
from scholarkg.publish.tool_formats import bibtex, jsonresume
from scholarkg.read.importers import bibtex as bibtex_reader
from scholarkg.read.importers import csljson as csljson_reader
from scholarkg.read.importers import jsonresume as jsonresume_reader

HERE = Path(__file__).parent
BIBLIOGRAPHY = bibtex_reader.read(
    (HERE.parents[1] / "read/importers/samples/refs.bib").read_text("utf-8"), "a.bib"
).profile
OWNER = """
name: Mira Okafor
bio: I build caches.
homepage: https://mira.example.org/
orcid: 0000-0002-1825-0097
links: [https://github.com/mokafor-example]
positions:
  - {organization: {name: Tide Lab, parent: Selby College}, title: Lecturer, end: present}
  - {organization: Acme, title: Intern, start: 2019, highlights: [Built caches.], advisors: [Jonas Weber]}
  - {organization: Acme, title: Engineer, start: 2021-03, end: present}
education: [{organization: Selby College, degree: PhD, field: Physics, end: 2020, thesis: On Tides}]
works: [{title: Tides, authors: [Mira Okafor], more_authors: true, venue: {name: SOSS, type: conference}}]
software: [{name: tidal, repository: https://example.org/tidal}]
projects: [{name: Cold Storage, start: 2020, end: 2022}]
grants: [{name: Ebb, funder: Acme, start: 2020, end: 2021}]
awards: [{name: Tide Prize, awarded_by: Acme, start: 2022}]
talks: [{title: Flow, event: Selby Seminar, date: 2022-05}]
teaching: [{course: Storage, role: Lecturer, organization: Selby College, start: 2022, end: 2023}]
service: [{venue: SOSS, role: Reviewer, start: 2024, end: 2024}]
interests: [storage]
skills: {Languages: [Rust, C]}
hobbies: [chess]
"""


def by_key(profile):
    return {work["citation_key"]: work for work in field_data(profile)["works"]}


def validate(text, schema):
    jsonschema.validate(json.loads(text), json.loads((HERE / "schemas" / schema).read_text("utf-8")))


def test_bibtex_keeps_everything(kit):
    text = kit.bibliography("bibtex", BIBLIOGRAPHY)
    assert by_key(bibtex_reader.read(text, "b.bib").profile) == by_key(BIBLIOGRAPHY)
    entries = pybtex.database.parse_string(text, "bibtex").entries
    assert sorted(entry.type for entry in entries.values()) == [
        "article",
        "incollection",
        "inproceedings",
        "mastersthesis",
    ]
    assert entries["okafor2020"].fields["booktitle"].startswith("Proceedings of the 7th")
    article = entries["okafor2023"]
    assert [article.fields[name] for name in ("volume", "number", "pages", "doi")] == [
        "4",
        "2",
        "11--19",
        "10.5555/tide_1",
    ]
    assert article.persons["author"][1].lineage_names == ["Jr."]
    assert entries["okafor2021"].persons["editor"][1].last_names == ["Ruiz", "Soto"]


def test_csl_is_valid_and_keeps_all_but_the_bibtex_type(kit):
    text = kit.bibliography("csljson", BIBLIOGRAPHY)
    validate(text, "csl-data.json")
    expected = by_key(BIBLIOGRAPHY)
    for work in expected.values():
        del work["entry_type"]
    assert by_key(csljson_reader.read_data(json.loads(text), "b.json").profile) == expected


def test_json_resume_is_valid_and_reads_back():
    owner = load_profile(load_yaml(OWNER, "a.yaml"), "a.yaml").profile
    text = jsonresume.write([owner])
    validate(text, "jsonresume.json")
    assert field_data(jsonresume_reader.read_data(json.loads(text), "b.json").profile) == field_data(owner)
    with pytest.raises(InvalidDataError, match="one person"):
        jsonresume.write([owner, owner])


def test_a_group_lists_a_shared_work_once_and_keys_stay_unique(kit):
    def paper(title):
        return Work(title=title, authors=[Author(name="Mira Okafor")], date="2023")

    group = [
        Profile(works=[paper("Tidal Caches")]),
        Profile(works=[paper("Tidal Caches"), paper("Tidal Logs")]),
    ]
    assert [item["id"] for item in json.loads(kit.bibliography("csljson", *group))] == [
        "okafor2023tidal",
        "okafor2023tidal-2",
    ]


TEXT = st.lists(st.sampled_from([*"aZé潮{}\\$%&#_~^@\"'`-,=<> ", " and ", "\\input"]), max_size=12).map(
    lambda pieces: " ".join(("x" + "".join(pieces)).split())
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(title=TEXT, signer=TEXT)
def test_any_text_stays_text_in_bibtex(title, signer):
    text = bibtex.write({"a": Work(title=title, authors=[Author(name=signer, corporate=True)])})
    assert len(pybtex.database.parse_string(text, "bibtex").entries) == 1
    [work] = bibtex_reader.read(text, "a.bib").profile.works
    assert (work.title, [author.name for author in work.authors]) == (title, [signer])
