"""The example homepage, through the commands."""

import shutil

import pytest


@pytest.fixture
def homepage(repository, folder):
    return shutil.copy(repository / "examples/homepage.html", folder / "homepage.html").name


def test_a_bare_export_works_in_the_checkout(run, repository, monkeypatch):
    monkeypatch.chdir(repository)
    assert '"name": "Mira Okafor"' in run("export", "--format", "jsonld").stdout


@pytest.mark.parametrize("options", [[], ["--include-contact"]])
def test_extract_round_trips(run, homepage, options):
    run("extract", homepage, "-o", "profile.yaml", *options)
    graph = run("export", homepage, *options).stdout
    assert ("mira@example.org" in graph) == bool(options)
    assert run("export", "profile.yaml", *options).stdout == graph


def test_a_correction_applies_to_a_page(run, write, homepage):
    write("fix.yaml", "corrections: [{remove: works, where: Measuring Cold Data in Object Stores}]")
    assert "Cold Data" in run("export", homepage).stdout
    assert "Cold Data" not in run("export", homepage, "--corrections", "fix.yaml").stdout


def test_a_site_in_the_current_folder_is_found(run, homepage, folder):
    (folder / homepage).rename("index.html")
    result = run("export")
    assert "Tidal Caches" in result.stdout
    assert "one person's site" in result.stderr


def test_another_source_can_reveal_the_owner(run, write):
    write("page.txt", "Education\n\n- Ph.D. in Physics, Example University, 2019 - 2024\n")
    assert "--owner" in run("export", "page.txt", status=1).stderr
    merged = run("extract", "page.txt", write("p.yaml"), "--one-person").stdout
    assert "name: Mira Okafor" in merged
    assert "Example University" in merged


def test_a_page_that_holds_its_own_graph_reads_the_same(run, homepage):
    graph = run("export", homepage).stdout
    run("embed", "--into", homepage)
    assert run("export", homepage).stdout == graph
    run("embed", "--into", homepage, "--check")
    run("validate", homepage)


@pytest.mark.parametrize("options", [[], ["--owner", "Mira Okafor"]])
def test_a_recipe_is_refused(run, write, options):
    recipe = write("recipe.txt", "Pancakes\n\nIngredients\n- 2 eggs\n- flour\n\nMix and fry.\n")
    assert run("export", recipe, *options, status=1).stderr.startswith("recipe.txt: error")


def test_a_folder_whose_page_holds_only_an_export_reads_as_the_page_does(run, write):
    blocks = run("export", "--format", "html", write("p.yaml")).stdout
    page = write("site/index.html", f"<html><head>{blocks}</head><body></body></html>")
    assert "Tidal Caches" in run("extract", "site").stdout
    assert run("export", "site").stdout == run("export", page).stdout
