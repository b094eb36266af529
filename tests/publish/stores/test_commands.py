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
service: [{venue: OSDI, role: Editor, start: 2001, end: present}]
teaching: [{course: Tides, start: 2003}]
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


def test_filters_give_the_same_answers_on_a_store(store, lab):
    assert run("push", lab, "--to", store.graphs, "--graph", GRAPH).exit_code == 0
    for name in presets.names():
        period = ("--since", "2008-06", "--until", "2024") * (
            name not in ("advisor-tree", "people", "topics")
        )
        narrowed = ("--preset", name, "--person", "ostby", *period)
        assert rows("--endpoint", store.endpoint, "--graph", GRAPH, *narrowed) == rows(lab, *narrowed), name


def test_an_empty_answer_names_the_graphs_to_ask(oxigraph, lab):
    assert run("push", lab, "--to", oxigraph.graphs, "--graph", GRAPH).exit_code == 0
    for more, status in (((), 0), (("--graph", "urn:absent"), 0), (("--person", "ostby"), 2)):
        result = run("query", "--endpoint", oxigraph.endpoint, "--preset", "talks", *more)
        assert result.exit_code == status
        assert "holds no people" in result.stderr and "--graph" in result.stderr and GRAPH in result.stderr


def test_invalid_data_is_not_pushed(mock, tmp_path):
    profile = tmp_path / "profile.yaml"
    profile.write_text("version: 1\nname: Ada Roth\npositions: [{title: Engineer}]")
    assert run("push", profile, "--to", mock.url, "--default-graph").exit_code == 1
    assert not mock.requests


@pytest.mark.parametrize(
    ("query", "options", "complaint"),
    [
        ("", [], "no graph is named"),
        ("?key=1", [], "no graph is named"),
        ("?graph=", [], "is not an IRI"),
        ("", ["--graph", ""], "is not an IRI"),
        ("", ["--graph", GRAPH, "--default-graph"], "more than one"),
        ("?graph=urn:x:a", ["--default-graph"], "more than one"),
        ("?graph=urn:x:a&default", [], "more than one"),
    ],
)
def test_exactly_one_graph_must_be_named(mock, lab, query, options, complaint):
    result = run("push", lab, "--to", mock.url + query, *options)
    assert (result.exit_code, complaint in result.stderr, mock.requests) == (2, True, [])


@pytest.mark.parametrize(
    "ending", ["/statements", "/statements/", "/statements?context=%3Curn:x:a%3E", "//statements", "", "/"]
)
def test_the_address_of_a_whole_repository_is_refused(mock, lab, ending):
    repository = f"{mock.url}/repositories/lab"
    result = run("push", lab, "--to", repository + ending, "--graph", GRAPH)
    assert (result.exit_code, mock.requests) == (2, [])
    assert f"--to {repository}/rdf-graphs/service" in result.stderr


def test_keep_going_drops_nobody_unasked(store, tmp_path):
    graph = "https://example.org/kept"
    push = ("push", tmp_path, "--to", store.graphs, "--graph", graph, "--keep-going")

    def people():
        return [
            row["person"]
            for row in rows("--endpoint", store.endpoint, "--graph", graph, "--preset", "people")
        ]

    for name, text in {"ada": "name: Ada Roth", "ivo": "name: Ivo Berg", "new": "name: ["}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    for _ in range(2):  # into no graph, then into one that never held the faulty input
        assert "Replaced" in run(*push).stderr
    (tmp_path / "ivo.yaml").write_text("name: [")
    refused = run(*push)
    assert (refused.exit_code, "--force" in refused.stderr) == (1, True)
    assert people() == ["Ada Roth", "Ivo Berg"]
    assert run(*push, "--force").exit_code == 1
    assert people() == ["Ada Roth"]
