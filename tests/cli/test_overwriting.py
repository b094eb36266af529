import json
import os

import pytest

PAGE = "<!doctype html><html><head></head><body><h1>My homepage</h1></body></html>"
BIBTEX = "@book{b, title={Tides}, year=2020}"
OWN_WORK = {
    "index.html": PAGE,
    "INDEX.HTM": "Hello",
    "index": PAGE.replace("<head>", '<head><script>{"@context": 1}</script>'),
    "about.md": "# Me",
    "cv.pdf": "%PDF-1.7",
    "profile.yaml": "name: Mira Okafor # edited",
    "profile.json": '{"name": "Mira Okafor", ',
    "resume.json": '{"basics": {}}',
    "papers.json": '[{"title": "Tides"}]',
    "papers.bib": BIBTEX,
    "papers.txt": BIBTEX,
    "papers.ris": "TY  - JOUR",
    "orcid.xml": "<record/>",
}
SEALED = {
    "out.yaml": ["extract"],
    "out.html": ["export"],
    "out.bib": ["export"],
    "out.json": ["export", "--format", "csljson"],
    "resume.json": ["export", "--format", "jsonresume"],
}


@pytest.mark.parametrize("name", OWN_WORK)
def test_own_work_needs_force(run, write, folder, name):
    command = ("export", write("in/p.yaml"), "--format", "turtle", "-o", write(name, OWN_WORK[name]))
    assert "--force" in run(*command, status=2).stderr
    assert (folder / name).read_text() == OWN_WORK[name]
    run(*command, "--force")
    assert "Tidal Caches" in (folder / name).read_text()


@pytest.mark.parametrize(
    "command",
    ["extract -o", "validate -o", "query --preset people --format csv -o", "export -o g.ttl --merge-report"],
)
def test_every_output_is_guarded(run, write, folder, command):
    run(*command.split(), write("mine.yaml", "name: Ivo Berg"), write("p.yaml"), status=2)
    assert (folder / "mine.yaml").read_text() == "name: Ivo Berg"
    assert not (folder / "g.ttl").exists()


@pytest.mark.parametrize("name", SEALED)
def test_our_output_is_replaced_until_it_is_edited(run, write, folder, profile_text, name):
    command, output = (*SEALED[name], "p.yaml", "-o", name), folder / name
    write("p.yaml")
    run(*command)
    assert "Tidal Caches" in run("export", name, "--owner", "Mira Okafor").stdout
    output.write_bytes(output.read_bytes().replace(b"\n", b"\r\n"))  # as Git checks it out on Windows
    write("p.yaml", profile_text.replace("Tidal", "Slack"))
    run(*command)
    edited = output.read_text().replace("Slack", "Neap")
    assert "Neap" in edited
    write(name, edited)
    run(*command, status=2)
    assert output.read_text() == edited


def test_what_loses_nothing_is_replaced(run, write, folder):
    run("init")
    run("extract", write("p.yaml"), "-o", "profile.yaml")
    run("export", "p.yaml", "-o", write("piped.bib", run("export", "p.yaml", "--format", "bibtex").stdout))
    run("export", "p.yaml", "-o", write("empty.html", ""))
    assert all("Tidal" in (folder / name).read_text() for name in ("profile.yaml", "piped.bib", "empty.html"))


@pytest.mark.parametrize(
    "command",
    [
        *(f"export -o {name}" for name in ("g.ttl", "g.json", "g.xml", "g", "g.txt --format ntriples")),
        *(f"query --preset people -o r.{suffix}" for suffix in ("json", "xml", "csv", "txt")),
        "validate --format json -o r.json",
        "export --merge-report m.tsv",
    ],
)
def test_graphs_results_and_reports_are_replaced_silently(run, write, profile_text, command):
    run(*command.split(), write("p.yaml"))
    run(*command.split(), write("p.yaml", profile_text.replace("Mira", "Ada")))


def test_force_never_replaces_an_input(run, write, folder):
    os.link(folder / write("p.yaml"), folder / "q.yaml")
    assert "is an input" in run("extract", "p.yaml", "-o", "q.yaml", "--force", status=2).stderr


def test_two_outputs_need_two_files(run, write, folder):
    result = run("export", write("p.yaml"), "-o", "x.ttl", "--merge-report", folder / "x.ttl", status=2)
    assert "two outputs" in result.stderr
    assert not (folder / "x.ttl").exists()


@pytest.mark.parametrize(
    "command", ["export -o x.csv", "export -o x.yaml", "query --preset people -o x.bib", "extract -o x.json"]
)
def test_an_extension_must_name_the_format(run, write, folder, command):
    run(*command.split(), write("p.yaml"), status=2)
    assert not list(folder.glob("x.*"))


def test_format_outranks_the_extension(run, write, folder):
    run("export", write("p.yaml"), "-o", "x.csv", "--format", "jsonld")
    assert "@context" in json.loads((folder / "x.csv").read_text())
