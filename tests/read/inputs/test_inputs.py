import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import yaml

BIBTEX = """@inproceedings{tidal, title={Tidal Caches}, author={Okafor, Mira and Weber, Jonas},
  booktitle={OSDI}, year=2023, pages={1--12}}
@article{ebb, title={Ebb and Flow}, author={Okafor, Mira}, journal={Storage}, year=2024}
"""
RESUME = {"basics": {"name": "Mira Okafor"}, "work": [{"name": "Example Research", "startDate": "2024-09"}]}
SAMPLES = {
    "papers.bib": BIBTEX,
    "papers.ris": "TY  - JOUR\nTI  - Tidal Caches\nAU  - Okafor, Mira\nPY  - 2023\nER  - \n",
    "papers.json": json.dumps([{"id": "a", "type": "book", "title": "Tidal Caches"}]),
    "resume.json": json.dumps(RESUME),
    "render.yaml": "cv:\n  name: Mira Okafor\n  sections:\n    jobs: [{company: X, position: Intern}]",
    "profile.json": json.dumps({"version": 1, "name": "Mira Okafor", "works": ["Tidal Caches"]}),
    "profile.yaml": "---\n# mine\nname: Mira Okafor\nworks:\n- Tidal Caches\n",
    "page.txt": "Mira Okafor\n\nEducation\n\n- Ph.D. in Physics, Example University, 2019 - 2024\n",
    "page.md": "---\nname: x\n---\n# Mira Okafor\n\n## Education\n\n- Ph.D., Example University, 2024\n",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_is_told_by_content_and_round_trips_through_extract(run, write, name):
    graph = run("export", write(name, SAMPLES[name])).stdout
    assert "Okafor" in graph or "Tidal Caches" in graph
    assert run("export", "-", stdin=SAMPLES[name]).stdout == graph
    assert run("export", write(name.upper(), SAMPLES[name])).stdout == graph
    run("extract", name, "-o", "out.yaml")
    assert run("export", "out.yaml").stdout == graph


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_profile_reads_the_same_however_it_was_saved(run, write, folder, encoding):
    text = "name: Zoë Müller\nawards:\n  - Prix d’été\n"
    (folder / "saved é.yaml").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert run("export", "saved é.yaml").stdout == run("export", write("clean.yaml", text)).stdout


def test_a_bibliography_needs_no_owner_and_may_be_given_one(run, write):
    write("papers.bib", BIBTEX)
    assert "ProfilePage" not in run("export", "papers.bib").stdout
    assert "foaf:made" in run("export", "papers.bib", "--owner", "Mira Okafor").stdout


def test_sources_of_one_person_are_merged(run, write, profile_text):
    write("me/papers.bib", BIBTEX)
    write("me/with.yaml", profile_text + "sources: [papers.bib]")
    merged = run("extract", "me/with.yaml").stdout
    assert [work.get("pages") for work in yaml.safe_load(merged)["works"]] == ["1-12", None]
    assert run("extract", write("p.yaml"), "me/papers.bib", "--one-person").stdout == merged
    write("scholarkg.toml", 'sources = ["p.yaml", "me/papers.bib"]')
    assert run("extract").stdout == merged


@pytest.mark.parametrize(
    "source", ["../papers.bib", "link.bib", "{folder}/papers.bib", "http://127.0.0.1:9/a.bib"]
)
def test_a_profile_reaches_nothing_outside_its_folder(run, write, folder, source):
    write("papers.bib", BIBTEX)
    write("me/p.yaml", f"name: A B\nsources:\n  - {source.format(folder=folder)}")
    (folder / "me/link.bib").symlink_to(folder / "papers.bib")
    stderr = run("export", "me/p.yaml", status=1).stderr
    assert "p.yaml:3: error" in stderr
    assert "not under this file's own folder" in stderr


def test_sources_cannot_loop_or_come_from_stdin(run, write):
    text = "name: A B\nsources: p.yaml"
    assert "of its own" in run("export", write("p.yaml", text), status=1).stderr
    assert "in a folder" in run("export", "-", stdin=text, status=1).stderr


def test_an_address_is_read_like_a_file(run, write, folder):
    write("p.yaml")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        fetched = run("export", f"http://127.0.0.1:{server.server_port}/p.yaml").stdout
    assert fetched == run("export", "p.yaml").stdout


def test_a_folder_is_a_group(run, write, profile_text):
    write("lab/mira.yaml", profile_text + "sources: [more.yaml]")
    write("lab/more.yaml", "name: Mira Okafor\nhobbies: [go]")
    write(
        "lab/jonas.yaml",
        "name: Jonas Weber\nworks: [{title: Tidal Caches, authors: [M. Okafor, Jonas Weber]}]",
    )
    write("scholarkg.toml", 'inputs = ["lab"]\n[group]\nname = "Storage Lab"')
    result = run("export", "--merge-report", "merges.txt")
    assert result.stdout.count("schema:ProfilePage") == 2
    assert "Storage Lab" in result.stdout
    assert "Read 2 people" in result.stderr
    with open("merges.txt", encoding="utf-8") as report:  # noqa: PTH123
        assert "Tidal Caches" in report.read()


def test_a_file_named_twice_is_read_once(run, write):
    assert (
        run("export", write("lab/p.yaml"), "./lab/p.yaml", "lab").stdout == run("export", "lab/p.yaml").stdout
    )


def test_keep_going_exports_the_rest_and_fails(run, write):
    inputs = write("good.yaml"), write("bad.yaml", "nmae: X"), "missing.yaml"
    assert not run("export", *inputs, status=2).stdout
    result = run("export", *inputs, "--keep-going", status=1)
    assert result.stdout == run("export", "good.yaml").stdout
    assert "bad.yaml:1" in result.stderr
    assert "missing.yaml" in result.stderr


def test_a_stated_name_is_not_silently_kept_over_the_option(run, write):
    assert '"Jonas Weber" is not used' in run("export", write("p.yaml"), "--owner", "Jonas Weber").stderr


def test_one_owner_cannot_be_named_for_several_people(run, write):
    assert "--one-person" in run("export", write("a.yaml"), write("b.yaml"), "--owner", "X", status=2).stderr


def test_a_faulty_field_in_another_tools_file_costs_only_that_field(run, write):
    resume = RESUME | {"work": [{"name": "Example Research", "startDate": "2024", "endDate": "2020"}]}
    result = run("export", write("resume.json", json.dumps(resume)))
    assert "Example Research" in result.stdout
    assert "resume.json:1: warning" in result.stderr
    assert not run("export", "resume.json", "--strict", status=1).stdout
