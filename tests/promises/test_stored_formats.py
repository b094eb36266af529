"""Files that were written for version 1 of each format keep their meaning. Later releases may add triples."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from scholarkg.cli import cli

FIXTURES = Path(__file__).parent / "version-1"


@pytest.fixture
def within(tmp_path, monkeypatch):
    return lambda name: monkeypatch.chdir(shutil.copytree(FIXTURES / name, tmp_path / name))


def run(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("name", "left_out"),
    [
        ("yaml-profile", ["golf", "Cashes"]),  # with corrections and scholarkg.toml
        ("json-profile", ["turned-down", "ada@example.org"]),  # with enrichment, and files by default names
        ("group", ["person-jonas-lind--"]),  # with identities
        ("embedded", []),
    ],
)
def test_the_graph_is_kept(within, name, left_out):
    within(name)
    expected = Path("graph.nt").read_text(encoding="utf-8").splitlines()
    written = run("export", "--format", "ntriples", "--strict")
    assert expected and not set(expected) - set(written.splitlines())
    assert not [text for text in left_out if text in written]


def test_marks_are_applied(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FIXTURES.with_name("marks-1"), tmp_path / "ada"))
    expected = Path("graph.nt").read_text(encoding="utf-8").splitlines()
    written = run("export", "--format", "ntriples", "--strict")
    assert expected and not set(expected) - set(written.splitlines()) and "Tin Spoon" not in written


def test_embedded_blocks_are_replaced(within):
    within("embedded")
    run("validate", "index.html", "--strict")
    run("embed", FIXTURES / "group/ivo.yaml", "--into", "index.html")
    page = Path("index.html").read_text(encoding="utf-8")
    assert page.count("<script") == 2 and "Spring Tides" in page and "Slack Water" not in page


def test_a_static_site_is_updated(within):
    within("site")
    run("site", FIXTURES / "group/ivo.yaml", "-o", ".")
    assert "Ivo Berg" in Path("index.html").read_text(encoding="utf-8")
    assert not Path("node/work-gone.html").exists()
