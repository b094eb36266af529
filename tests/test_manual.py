"""The manual's commands and code run, and its links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from scholarkg.cli import cli

ROOT = Path(__file__).parent.parent
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
# Their commands need a server, and are run by test_manual.py beside the tests of those parts.
WITH_SERVERS = ("docs/enrich.md", "docs/serving.md", "docs/stores.md")


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if page not in WITH_SERVERS])
def test_commands(run, manual, readers_files, page):
    commands = manual.commands(page)
    assert len(commands) >= "".join(manual.blocks(page, "sh")).count("scholarkg ")
    for words in commands:
        run(*words)


def test_the_ci_recipe_puts_corrected_facts_into_a_built_site(run, write, manual):
    write("_config.yml", "first_name: Mira\nlast_name: Okafor\nscholar: {bibliography: papers.bib}")
    write("_pages/about.md", "---\npermalink: /\n---\nI am a Research Scientist at Microsoft Research.")
    write("scholarkg.corrections.yaml", "version: 1\ncorrections: [{add: interests, fact: tide tables}]")
    page = write("_site/index.html", "<html><head></head><body>Hello</body></html>")
    run(*manual.commands("docs/embedding.md")[-1])
    assert "tide tables" in Path(page).read_text()


def test_the_python_examples(manual, readers_files, capsys):
    for code in manual.blocks("docs/api.md", "python"):
        exec(code, {})
    printed = capsys.readouterr().out
    assert "Tidal Caches for Bursty Workloads\n" in printed
    assert "Give every paper a DOI." in printed


def test_the_example_files(run, write, manual, readers_files):
    profile = write("p.yaml", manual.blocks("docs/profile.md", "yaml")[0])
    run("export", profile, "--strict")
    shapes = write("own.ttl", manual.blocks("docs/shapes.md", "turtle")[0])
    assert "Add your ORCID iD." in run("validate", profile, "--shapes", shapes, status=1).stdout
    links = write("links.yaml", manual.blocks("docs/enrich.md", "yaml")[0])
    assert "10.5555/tide" in run("export", profile, "--enrichment", links).stdout
    run("export", "lab", "--identities", write("ids.yaml", manual.blocks("docs/groups.md", "yaml")[1]))
    write("fix.yaml", manual.blocks("docs/corrections.md", "yaml")[0])
    assert "Boston" in run("export", "--corrections", "fix.yaml", "--strict").stdout
    write("people/mira.yaml")
    write("scholarkg.toml", manual.blocks("docs/commands.md", "toml")[0])
    assert "Storage Lab" in run("export").stdout


def test_the_readme_shows_what_comes_out(run, manual, readers_files):
    written = {line.strip(" ,;.") for line in run("export").stdout.splitlines()}
    shown = {line.strip(" ,;.") for line in manual.blocks("README.md", "turtle")[0].splitlines()}
    assert not shown - written


def test_the_readme_lists_every_page():
    assert not [page for page in PAGES[1:] if f"]({page}) |" not in text_of("README.md")]


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], name


def test_every_command_and_option_is_in_the_manual():
    context, everything = click.Context(cli), "".join(map(text_of, PAGES))
    for name in cli.list_commands(context):
        assert f"`{name}`" in text_of("docs/commands.md")
        for option in cli.get_command(context, name).params:
            if isinstance(option, click.Option):
                assert any(re.search(rf"[` ]{flag}[` ]", everything) for flag in option.opts), option.opts
