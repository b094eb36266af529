"""`push` and `query --endpoint`, and the presets on both stores."""

import json

import pytest
from click.testing import CliRunner

from benchmarks.people import write_group
from scholarkg.cli import cli
from scholarkg.publish.query import presets

GRAPH = "https://example.org/lab"
# Has every kind of fact that a preset asks about, and names that stores might sort differently.
HEAD = """
version: 1
name: Émile Østby
homepage: https://example.org/emile/
positions: [{organization: Acme, title: Professor, start: 2010-09, end: present}]
education: [{organization: Zenith University, degree: Ph.D., end: 2008, advisors: [Uma Falk]}]
students:
  - {name: Ivo Berg, degree: Ph.D., end: 2020, next_position: {organization: Acme, title: Engineer}}
  - {name: 王伟, degree: M.Sc., end: 2021}
works:
  - {title: 'eBPF "Tides"', authors: [Émile Østby, 王伟, de Vries Jan], venue: OSDI, date: 2020-11}
  - {title: Zebra Crossings, authors: [Ivo Berg, Émile Østby]}
talks: [{title: Tides, event: SREcon, date: 2024-10, location: Dublin}]
grants: [{name: Cold Storage, funder: Acme, start: 2021}]
interests: [databases]
"""


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def rows(*arguments):
    result = run("query", "--format", "json", *arguments)
    assert result.exit_code == 0, result.stderr
    found = json.loads(result.stdout)["results"]["bindings"]
    return [{name: term["value"] for name, term in row.items()} for row in found]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    write_group(folder, 6, "yaml", papers=5)
    (folder / "emile.yaml").write_text(HEAD, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def expected(lab):
    return {name: rows(lab, "--preset", name) for name in presets.names()}


def test_every_preset_gives_the_same_answers_on_a_store(store, lab, expected):
    pushed = run("push", lab, "--to", store.graphs, "--graph", GRAPH)
    assert pushed.exit_code == 0 and not pushed.stdout
    remote = ("--endpoint", store.endpoint, "--graph", GRAPH)
    (count,) = rows(*remote, "-q", "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert f"with {int(count['n']):,} triples" in pushed.stderr
    for name, answer in expected.items():
        assert answer, f"the test data has nothing for {name}"
        assert rows(*remote, "--preset", name) == answer, name


def test_invalid_data_is_not_pushed(mock, tmp_path):
    profile = tmp_path / "profile.yaml"
    profile.write_text("version: 1\nname: Ada Roth\npositions: [{title: Engineer}]")
    assert run("push", profile, "--to", mock.url).exit_code == 1
    assert not mock.requests
