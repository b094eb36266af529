import re

import pytest

PAGE = "<html><head></head><h1>Mira Okafor</h1><h2>Interests</h2><ul><li>Kelp forests</li></ul></html>"


def test_init_writes_a_working_start_and_overwrites_nothing(run, write, folder):
    run("init")
    assert "Your Name" in run("export").stdout
    starter = (folder / "profile.yaml").read_text()
    write("papers.bib", "@book{b, title={Tides}, author={Your Name}, year=2020}")
    write("profile.yaml", re.sub(r"(?m)^#(?! [A-Za-z])", "", starter))
    assert "Tidal Caches" in run("export", "--strict").stdout
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert run("init").stderr.count("Kept") == 3
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_without_input_the_folder_is_searched(run, write):
    write("README.md", "# About")
    assert "scholarkg init" in run("export", status=2).stderr
    write("me.yaml")
    assert "me.yaml: note" in run("export").stderr
    write("other.yaml")
    assert "me.yaml, other.yaml" in run("export", status=2).stderr
    write("profile.yaml")
    assert "profile.yaml: note" in run("export").stderr


def test_settings_apply_to_their_own_inputs_and_yield_to_options(run, write):
    write("scholarkg.toml", 'inputs = "me.yaml"\nbase = "https://set.example.org/"')
    write("me.yaml")
    assert "set.example.org" in run("export").stdout
    assert "set.example.org" in run("export", "./me.yaml").stdout
    assert "set.example.org" not in run("export", "--base", "https://given.example.org/").stdout
    other = run("export", write("other.yaml"))
    assert "set.example.org" not in other.stdout
    assert "scholarkg.toml: note: not used" in other.stderr


def test_corrections_under_the_default_name_are_applied(run, write):
    write("profile.yaml")
    write("scholarkg.corrections.yaml", "corrections: [{add: hobbies, fact: sailing}]")
    assert "sailing" in run("export").stdout


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            '\ninptus = ["a"]',
            "scholarkg.toml:2: error: unknown setting `inptus`\n  hint: did you mean `inputs`?",
        ),
        ('strict = "yes"', "scholarkg.toml:1: error: `strict` is not right"),
        ("\n\nbase = https://x\n", "scholarkg.toml:3: error: is not valid TOML"),
        ("version = 2", "not known to this release"),
        ('inputs = "a"\nsources = "b"', "scholarkg.toml:2: error: both"),
        ('[group]\nname = "Lab"\nurl = "lab"', "scholarkg.toml:3: error: the url"),
    ],
)
def test_faulty_settings(run, write, text, complaint):
    write("scholarkg.toml", text)
    assert complaint in run("export", status=2).stderr


@pytest.mark.parametrize("sources", ['[".", "more/p.yaml"]', '["more/p.yaml"]'])
def test_the_site_of_this_folder_stands_for_all_sources(run, write, folder, sources):
    write("index.html", PAGE), write("_site/index.html", PAGE), write("more/p.yaml")
    write("scholarkg.toml", f"sources = {sources}")
    run("embed", ".", "--into", "_site")
    for written in ((folder / "_site/index.html").read_text(), run("export", folder).stdout):
        assert "Tidal Caches" in written
        assert "Kelp forests" in written


def test_only_embed_takes_one_source_for_all(run, write, folder):
    write("me.html", PAGE), write("p.yaml")
    write("scholarkg.toml", 'sources = ["p.yaml", "me.html"]')
    assert "Tidal Caches" not in run("export", "me.html").stdout
    run("embed", "me.html", "--into", "me.html")
    assert "Tidal Caches" in (folder / "me.html").read_text()
