"""A group from the command line to the graph."""

from pathlib import Path

import pytest
import rdflib
from click.testing import CliRunner

from benchmarks.people import write_group
from scholarkg.cli import cli

EXAMPLES = Path(__file__).parents[2] / "examples"
SCHEMA = rdflib.Namespace("http://schema.org/")


def export(*arguments):
    return CliRunner().invoke(cli, ["export", *map(str, arguments)], catch_exceptions=False)


def graph_of(*arguments):
    result = export(*arguments)
    assert result.exit_code == 0, result.stderr
    return rdflib.Graph().parse(data=result.stdout, format="turtle")


def named(graph, name):
    text = rdflib.Literal(name)
    return set(graph.subjects(SCHEMA.name | SCHEMA.alternateName, text))


@pytest.fixture
def lab(tmp_path):
    return write_group(tmp_path / "lab", 9, "yaml", papers=6)


def test_the_three_real_profiles_make_one_graph():
    graph = graph_of(*(EXAMPLES / f"{name}.yaml" for name in ("lingfan-yu", "fan-zhang", "chengzhi-lu")))
    assert len(set(graph.objects(None, SCHEMA.mainEntity))) == 3
    assert len(named(graph, "EuroSys 2025")) > 0 and len(named(graph, "EuroSys")) == 1
    assert len(named(graph, "Amazon Annapurna Labs") & named(graph, "AWS Annapurna Labs")) == 1
    assert len(named(graph, "Nanjing University") | named(graph, "Nanyang Technological University")) == 2


def test_the_order_of_the_inputs_changes_nothing(lab):
    forwards = export(*lab).stdout
    assert forwards and forwards == export(*reversed(lab)).stdout == export(lab[0].parent).stdout


def test_adding_a_stranger_moves_no_iri(lab):
    assert set(graph_of(*lab)) < set(graph_of(*lab, EXAMPLES / "fan-zhang.yaml"))


def test_adding_a_colleague_moves_no_work_or_owner(lab):
    before, after = graph_of(*lab[:7]), graph_of(*lab[:8])
    for kept in ((None, SCHEMA.mainEntity, None), (None, rdflib.FOAF.made, None)):
        assert set(before.triples(kept)) < set(after.triples(kept))


def test_keep_going_exports_the_rest(lab):
    lab[3].write_text("version: 1\nname: [")
    stopped, going = export(lab[0].parent), export(lab[0].parent, "--keep-going")
    assert (stopped.exit_code, going.exit_code, stopped.stdout) == (1, 1, "")
    assert lab[3].name in going.stderr and going.stdout.count("schema:mainEntity") == 8


def test_a_near_miss_in_the_report_can_be_forced(tmp_path):
    for owner in ("Ada Roth", "Ivo Berg"):
        (tmp_path / f"{owner}.yaml").write_text(f"version: 1\nname: {owner}\nadvisors: [Jonas Lind]")
    report, rules = tmp_path / "merges.tsv", tmp_path / "identities.yaml"
    assert len(named(graph_of(tmp_path, "--merge-report", report), "Jonas Lind")) == 2
    _, kind, first, second, _ = report.read_text().splitlines()[1].split("\t")
    rules.write_text(f"version: 1\nsame:\n- {kind}: ['{first}', '{second}']")
    assert len(named(graph_of(tmp_path, "--identities", rules), "Jonas Lind")) == 1


def test_a_group_in_the_settings_has_its_members(lab, monkeypatch):
    monkeypatch.chdir(lab[0].parents[1])
    Path("scholarkg.toml").write_text('version = 1\ninputs = ["lab"]\n[group]\nname = "Tide Lab"')
    graph = graph_of()
    (group,) = named(graph, "Tide Lab")
    assert set(graph.objects(group, SCHEMA.member)) == set(graph.objects(None, SCHEMA.mainEntity))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cut-off.ttl", "<https://example.org/a> <https://example.org/b> "),
        ("nameless.ttl", "<https://example.org/a> a <http://schema.org/Person> ."),
        ("no-doi.yaml", "name: Jonas Weber\nworks: [Tidal Caches]\n"),
    ],
)
def test_keep_going_skips_an_input_whose_fault_shows_only_in_the_graph(tmp_path, name, text):
    good, bad = tmp_path / "good.yaml", tmp_path / name
    good.write_text("name: Mira Okafor\n")
    bad.write_text(text)
    shapes = tmp_path / "shapes.ttl"
    shapes.write_text(
        (EXAMPLES / "every-paper-has-a-doi.ttl").read_text().replace("sh:Warning", "sh:Violation")
    )
    assert export(good, bad, "--shapes", shapes).stdout == ""
    result = export(good, bad, "--shapes", shapes, "--keep-going")
    assert result.exit_code == 1
    assert name in result.stderr
    assert result.stdout == export(good).stdout


def test_a_member_whose_page_has_no_name_is_named_as_the_hint_says(tmp_path):
    (tmp_path / "ada.yaml").write_text("name: Ada Roth\nawards: [Tide Prize]")
    (tmp_path / "cv.md").write_text("## Education\n\n- Ph.D. in Physics, University of Oslo, 2019\n")
    refusal = export(tmp_path).stderr
    assert "`sources: [cv.md]`" in refusal and "--owner" not in refusal
    (tmp_path / "ivo.yaml").write_text("name: Ivo Berg\nsources: [cv.md]")
    result = export(tmp_path)
    assert result.exit_code == 0 and "Read 2 people: 1 degree" in result.stderr
