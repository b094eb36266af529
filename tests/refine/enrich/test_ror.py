import json
import zipfile
from pathlib import Path

import pytest
import yaml

from scholarkg.refine.enrich.ror import records
from scholarkg.refine.enrich.ror.matching import Registry


def record(number, name, city="Selby", country="GB", alias=None, acronym=None, parent=None, status="active"):
    names = [(name, ["ror_display", "label"]), (alias, ["alias"]), (acronym, ["acronym"])]
    return {
        "id": ror(number),
        "names": [{"value": value, "types": types, "lang": None} for value, types in names if value],
        "locations": [{"geonames_id": 1, "geonames_details": {"name": city, "country_code": country}}],
        "relationships": [{"type": "parent", "id": ror(parent), "label": "Parent"}] if parent else [],
        "status": status,
    }


def ror(number):
    return f"https://ror.org/0abcdef{number:02}"


RECORDS = [
    record(1, "University of North Selby", alias="Universität Nordselby", acronym="UNS"),
    record(2, "Tidewater College"),
    record(3, "Tidewater College", "Ebbton", "US"),
    record(4, "Marram Institute", parent=1),
    record(5, "Acme (Canada)", "Dunes", "CA"),
    record(6, "Gone University", status="withdrawn"),
]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Univ. of North Selby", 1),
        ("Universitaet Nordselby", 1),
        ("Department of Physics, University of North Selby (UNS), Selby, UK", 1),
        ("Marram Institute, University of North Selby", 1),
        ("UNS, Selby", 1),
        ("Tidewater College, Ebbton", 3),
        ("Tidewater College, United Kingdom", 2),
        ("Acme, Dunes, Canada", 5),
        ("UNS", None),
        ("Acme", None),
        ("Tidewater College", None),
        ("University of North Selby, France", None),
        ("Free University of North Selby", None),
        ("University of North Selby Hospital", None),
        ("University of North Selby; Acme, Dunes", None),
        ("Gone University", None),
    ],
)
def test_matching(text, number):
    match = Registry(filter(None, map(records.read_record, RECORDS))).match(text)
    assert (match and match.entry.id) == (number and ror(number))


def employers(run, *organizations, options=()):
    jobs = [{"organization": organization, "title": "Fellow"} for organization in organizations]
    Path("me.yaml").write_text(yaml.safe_dump({"name": "Mira Okafor", "positions": jobs}), "utf-8")
    assert run("enrich", "me.yaml", *options).exit_code == 0
    return [job["organization"] for job in yaml.safe_load(run("extract", "me.yaml").stdout)["positions"]]


def test_offline_from_a_dump(server, run, monkeypatch):
    monkeypatch.setattr(records, "_CHUNK", 2000)
    with zipfile.ZipFile("dump.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("v1.50-ror-data.json", '[{"name": "Schema 1"}]')
        archive.writestr("v1.50-ror-data_schema_v2.json", json.dumps(RECORDS, indent=4))
    own, other, unit = employers(
        run,
        {"name": "Marram Institute", "parent": "University of North Selby"},
        {"name": "Marram Institute", "parent": {"name": "Tidewater College", "location": "Ebbton"}},
        "School of Physics, University of North Selby",
        options=("--ror-dump", "dump.zip"),
    )
    assert (own["ror"], own["parent"]["ror"]) == (ror(4), ror(1))
    assert (other.get("ror"), other["parent"]["ror"]) == (None, ror(3))
    assert (unit.get("ror"), unit["parent"]["ror"]) == (None, ror(1))
    assert not server.requests


@pytest.mark.parametrize(
    "content", ["", "id,name\n", json.dumps(RECORDS)[:-40], '[{"name": "Old"}]', "[" * 2000], ids=range(5)
)
def test_a_bad_dump_is_refused(run, content):
    Path("me.yaml").write_text("name: Mira Okafor", "utf-8")
    Path("dump.json").write_text(content, "utf-8")
    result = run("enrich", "me.yaml", "--ror-dump", "dump.json")
    assert result.exit_code == 1 and "dump.json: error: is not a complete ROR data dump" in result.stderr


def test_the_api_must_choose_and_the_name_must_agree(server, run, monkeypatch):
    monkeypatch.setenv("SCHOLARKG_ROR_CLIENT_ID", "invented")

    def reply(chosen):
        return {
            "number_of_results": 1,
            "items": [{"chosen": chosen, "score": 1.0, "organization": RECORDS[0]}],
        }

    server.routes["/ror/organizations"] = [reply(True)]
    right, wrong = employers(run, "University of North Selby", "University of South Selby")
    assert (right["ror"], wrong) == (ror(1), "University of South Selby")
    assert server.requests[0].headers["Client-Id"] == "invented"
    server.routes["/ror/organizations"] = [reply(False), {"number_of_results": 0, "items": []}]
    assert employers(run, "Universität Nordselby", "Nowhere") == ["Universität Nordselby", "Nowhere"]


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("University of North Selby", True),
        ("Department of Physics, University of North Selby, UK", True),
        ("Tidewater College, Ebbton", True),
        ("Acme, Canada", True),
        ("Acme, Dunes", True),
        ("Universität Nordselby", False),
        ("UNS, Selby", False),
        ("University of North Selby, Ebbton", False),
        ("Marram Institute, University of North Selby", False),
        ("Metropolitan State University of North Selby", False),
        ("Institute for Ebbology", False),
        ("Brine University, UK", False),
    ],
)
def test_what_is_sure(text, sure):
    more = [record(7, "Institute for Ebbology"), record(8, "Brine University (Ebbton)", "Ebbton")]
    match = Registry(filter(None, map(records.read_record, RECORDS + more))).match(text)
    assert bool(match and match.sure) is sure


def test_an_unsure_match_waits_to_be_accepted(run):
    Path("dump.json").write_text(json.dumps(RECORDS), "utf-8")
    file, options = Path("scholarkg.enrichment.yaml"), ("--ror-dump", "dump.json")
    for _ in range(2):
        assert employers(run, "Universität Nordselby", options=options) == ["Universität Nordselby"]
    [match] = yaml.safe_load(file.read_text("utf-8"))["matches"]
    assert (match["found"]["ror"], match["ignore"]) == (ror(1), True)
    lines = file.read_text("utf-8").splitlines(keepends=True)
    file.write_text("".join(line for line in lines if "not sure" not in line), "utf-8")
    assert employers(run, "Universität Nordselby", options=options)[0]["ror"] == ror(1)


def test_the_end_of_a_longer_name_is_not_matched():
    peers = [record(n, f"Place{n} University of Technology") for n in range(10, 50)]
    registry = Registry(map(records.read_record, [record(7, "University of Technology"), *peers]))
    assert registry.match("Physics Department, University of Technology").entry.id == ror(7)
    assert registry.match("Physics Department of Marram University of Technology") is None
