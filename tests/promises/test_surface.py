"""What was released stays: later versions may add to these, and may not take away."""

import inspect
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import scholarkg
from scholarkg.cli import cli
from scholarkg.publish.stores import credentials

PROFILE = str(Path(__file__).parent / "version-1/group/ada.yaml")
READING = (
    "--owner --base --include-contact --corrections --enrichment --one-person --group --identities "
    "--keep-going --shapes --engine --strict --no-validate --marks"
)
FLAGS = {
    "init": "",
    "export": f"{READING} --format -o --output --provenance --merge-report",
    "extract": f"{READING} -o --output",
    "validate": f"{READING} --format -o --output",
    "query": f"{READING} -q --query --file --preset --list-presets --show-preset --format -o --output "
    "--endpoint --graph",
    "embed": f"{READING} --into --check --schema-only",
    "mark": f"{READING} --request --answer",
    "enrich": f"{READING} --only --ror-dump --mailto --refresh",
    "push": f"{READING} --to --graph",
    "serve": f"{READING} --host --port --timeout",
    "site": f"{READING} -o --output --url",
}
CHOICES = {
    ("export", "--format"): "turtle jsonld ntriples nquads trig rdfxml html bibtex csljson jsonresume",
    ("export", "--engine"): "auto shacl pyshacl",
    ("validate", "--format"): "text json turtle",
    ("query", "--format"): "table csv tsv json xml turtle",
    ("enrich", "--only"): "crossref orcid ror",
}
PRESETS = {
    "advisor-tree": "advisor,student",
    "alumni": "advisor,student,left,title,organization",
    "awards": "person,date,award,work",
    "coauthors": "name,count",
    "collaborations": "person,colleague,count",
    "education": "person,start,end,degree,organization",
    "first-author": "person,date,title",
    "grants": "person,grant,funder,amount",
    "missing-doi": "date,title",
    "output-by-venue": "year,venue,count",
    "output-by-year": "year,count",
    "people": "person,title,orcid",
    "positions": "person,start,end,title,organization",
    "publications": "date,title,venue",
    "service": "person,start,end,role,body",
    "talks": "person,date,title,event,place",
    "teaching": "person,start,end,course,role",
    "topics": "topic,person",
    "venues": "venue,count",
}
MEMBERS = {
    "KnowledgeGraph": "graph diagnostics export extract embed preset publications collaborators",
    "Report": "data text diagnostics",
    "Diagnostic": "severity message source hint",
    "Source": "file line end_line page",
    "ScholarKGError": "",
    "InvalidDataError": "",
    "load": "",
}
PARAMETERS = {
    scholarkg.load: "inputs owner base one_person include_contact corrections enrichment identities shapes "
    "strict validate marks",
    scholarkg.KnowledgeGraph.export: "format provenance",
    scholarkg.KnowledgeGraph.embed: "page schema_only",
}


def options(command):
    found = cli.get_command(click.Context(cli), command).params
    return {flag: option for option in found for flag in option.opts}


def output(*arguments):
    result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def test_commands_keep_their_flags():
    for command, flags in FLAGS.items():
        assert set(flags.split()) <= options(command).keys(), command
    for (command, flag), choices in CHOICES.items():
        assert set(choices.split()) <= set(options(command)[flag].type.choices)
    assert re.search(r"\d+\.\d+", output("--version"))


def test_environment_variables_keep_their_names():
    """tests/enrich sets those of the services by their names."""
    assert options("enrich")["--mailto"].envvar == "SCHOLARKG_MAILTO"
    for name in ("USER", "PASSWORD", "TOKEN"):
        assert getattr(credentials, name) == f"SCHOLARKG_STORE_{name}"


@pytest.mark.parametrize("name", PRESETS)
def test_presets_keep_their_columns(name):
    assert output("query", PROFILE, "--preset", name, "--format", "csv").startswith(PRESETS[name])


def test_the_api_keeps_its_names():
    assert set(scholarkg.__all__) == MEMBERS.keys()
    for name, members in MEMBERS.items():
        assert set(members.split()) <= set(dir(getattr(scholarkg, name))), name
    for function, names in PARAMETERS.items():
        assert set(names.split()) <= inspect.signature(function).parameters.keys()
    assert issubclass(scholarkg.InvalidDataError, scholarkg.ScholarKGError)


def test_the_static_site_keeps_its_files(tmp_path):
    output("site", PROFILE, "-o", str(tmp_path))
    names = "index.html search.html node/work-slack-water.html graph.ttl graph.jsonld void.ttl sitemap.xml"
    assert not [name for name in names.split() if not (tmp_path / name).is_file()]
