import json

import pytest
import rdflib
from rdflib.compare import isomorphic

import scholarkg

SCHEMA = rdflib.Namespace("http://schema.org/")
OWN_SHAPES = "examples/every-paper-has-a-doi.ttl"


def test_the_format_follows_the_extension_of_the_output(run, write, folder):
    write("p.yaml")
    for name, start in {"a.jsonld": "{", "a.BIB": "@", "a.nt": "<", "out": "@prefix"}.items():
        assert not run("export", "p.yaml", "-o", name).stdout
        assert (folder / name).read_text().startswith(start)
    run("export", "p.yaml", "-o", "a.nt", "--format", "csljson")
    assert json.loads((folder / "a.nt").read_text())[0]["title"] == "Tidal Caches"


def test_every_run_ends_with_a_summary(run, write):
    assert run("export", write("p.yaml")).stderr == (
        "Read Mira Okafor: 1 position, 1 work.\n0 facts in doubt, 0 lines not understood.\n"
    )


def test_provenance_names_the_line(run, write):
    assert "p.yaml" in run("export", write("p.yaml"), "--format", "trig", "--provenance").stdout
    assert "trig" in run("export", "p.yaml", "--provenance", status=2).stderr


@pytest.mark.parametrize(("orcid", "warned"), [("0000-0002-1825-0090", True), ("0000-0002-1694-233X", False)])
def test_a_wrong_check_digit_is_a_warning_and_the_id_is_kept(run, write, orcid, warned):
    result = run("export", write("p.yaml", f"name: Mira Okafor\norcid: {orcid}"))
    assert orcid in result.stdout
    assert ("wrong check digit" in result.stderr) == warned
    run("export", "p.yaml", "--strict", status=int(warned))


def test_own_shapes_fail_the_run_unless_validation_is_off(run, write, repository):
    arguments = "export", write("p.yaml"), "--shapes", repository / OWN_SHAPES
    result = run(*arguments, status=1)
    assert not result.stdout
    assert "p.yaml:7: error" in result.stderr
    assert run(*arguments, "--no-validate").stdout


@pytest.mark.parametrize("syntax", ["turtle", "ntriples", "jsonld", "rdfxml"])
def test_rdf_is_told_by_content_and_converted(run, write, syntax):
    text = run("export", write("p.yaml"), "--format", syntax).stdout
    converted = run("export", "-", "--format", "ntriples", stdin=text).stdout
    assert isomorphic(rdflib.Graph().parse(data=converted, format="nt"), scholarkg.load("p.yaml").graph)
    assert "cannot be turned into" in run("extract", "-", stdin=text, status=2).stderr


def test_an_rdf_file_with_a_violation_fails(run, write):
    spoiled = run("export", write("p.yaml")).stdout.replace('"2024-09"', '"last autumn"')
    assert "last autumn" in run("export", write("p.ttl", spoiled), status=1).stderr


def test_the_examples_export_without_warnings_and_answer_their_queries(run, repository):
    profiles = sorted(repository.glob("examples/*.yaml"))
    assert run("export", *profiles, "--strict").stdout.count("schema:ProfilePage") == 3
    queries = sorted(repository.glob("examples/queries/*.rq"))
    assert queries
    for query in queries:
        assert len(run("query", *profiles, "--file", query, "--format", "csv").stdout.splitlines()) > 2


def test_the_api_gives_what_the_commands_give(run, write, capsys):
    loaded = scholarkg.load(write("p.yaml"), base="https://example.org/")
    options = "p.yaml", "--base", "https://example.org/"
    assert capsys.readouterr() == ("", "")
    assert isinstance(loaded.graph, rdflib.Graph)
    assert (None, SCHEMA.name, rdflib.Literal("Tidal Caches")) in loaded.graph
    assert loaded.export("jsonld") == run("export", *options, "--format", "jsonld").stdout
    assert loaded.extract() == run("extract", *options).stdout
    assert loaded.export("html").encode() in loaded.embed(b"<html><head></head><body></body></html>")


def test_the_api_raises_with_diagnostics(write, repository):
    with pytest.raises(scholarkg.InvalidDataError) as caught:
        scholarkg.load(write("p.yaml"), shapes=repository / OWN_SHAPES)
    (error,) = [found for found in caught.value.diagnostics if found.severity == "error"]
    assert (error.source.file, error.source.line) == ("p.yaml", 7)
    assert "Give every paper a DOI." in error.message
    with pytest.raises(scholarkg.ScholarKGError, match="no such file"):
        scholarkg.load("missing.yaml")
