"""Nothing outside the folder is read, and bad files cost little."""

import random

import pytest

from scholarkg.base import limits
from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError
from scholarkg.read.sites import read_site

CONFIG = "name: Odile Quist\ncollections: {talks: {output: true}, pages: {output: true}}"
SITE = {"_config.yml": CONFIG, "index.md": "I am a lecturer at Lund University."}
SECRET = "I am a professor at Hidden University."


def messages(reading):
    return "\n".join(map(str, reading.diagnostics))


@pytest.mark.parametrize(
    "files",
    [
        {**SITE, "cv.md": "{% include ../../secret.md %}"},
        {**SITE, "cv.md": "{% include_relative ../secret.md %}"},
        {"_quarto.yml": "", "index.qmd": "{{< include ../secret.md >}}"},
        {"index.html": '<!--#include file="../secret.md" -->'},
    ],
)
def test_an_include_stays_in_the_folder(read, tmp_path, files):
    (tmp_path / "secret.md").write_text(SECRET)
    reading = read(files, "Odile Quist")
    assert "Hidden" not in repr(reading)
    assert "leads out of the site" in messages(reading)


@pytest.mark.parametrize(("link", "target"), [("cv.md", "out/cv.md"), ("_pages", "out"), ("_talks", "out")])
def test_a_link_stays_in_the_folder(make, tmp_path, link, target):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/cv.md").write_text(f"---\ntitle: Hidden CV\n---\n{SECRET}")
    root = make(SITE)
    (root / link).symlink_to(tmp_path / target)
    reading = read_site(root)
    assert "Hidden" not in repr(reading)
    assert "leads out of the site" in messages(reading)


def test_loops_end(make):
    root = make(
        {**SITE, "cv.md": "{% include a.md %}", "_includes/a.md": "{% include a.md %}", "_pages/x": ""}
    )
    (root / "_pages/pages").symlink_to(root / "_pages")
    (root / "about.md").symlink_to("about.md")
    assert "a.md:1: warning: the include" in messages(read_site(root))


def test_includes_that_multiply_are_refused(read):
    files = {f"_includes/{n}.md": f"{{% include {n + 1}.md %}}" * 20 for n in range(8)}
    with pytest.raises(InvalidDataError, match="too much text"):
        read({**SITE, **files, "_includes/8.md": "x", "cv.md": "{% include 0.md %}"})


@pytest.mark.parametrize(("limit", "message"), [("MAX_SITE_FILES", "files"), ("MAX_SITE_BYTES", "exceed")])
def test_a_huge_site_is_refused(read, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InvalidDataError, match=message):
        read(SITE)


def test_a_broken_file_costs_only_its_own_facts(read):
    talks = {"_talks/a.md": "---\ntitle: a: b\n---\n", "_talks/b.md": "---\ntitle: Brine\n---\n"}
    reading = read({**SITE, **talks, "_talks/c.md": "+++\n\ntitle = \n+++\n"})
    assert [talk.title for talk in reading.profile.talks] == ["Brine"]
    assert "a.md:2: warning: is not valid YAML" in messages(reading)
    assert "c.md:3: warning: is not valid TOML" in messages(reading)


KEYS = """title name author authors date venue citation links url education experience work skills interests
items contents sections content block text widget role organizations social company institution degree year
summary listing about bibliography nocite permalink layout url_pdf course awards
news service cv highlights position"""
SCALARS = [
    "",
    "~",
    "x",
    "2020",
    "admin",
    "'*'",
    "'/'",
    "'http://['",
    "'PhD, A'",
    "'..'",
    "'2020-13-45'",
    "'()'",
]
FILES = {
    "_config.yml": [
        "index.md",
        "_talks/a.md",
        "_publications/a.md",
        "_teaching/a.md",
        "_news/a.md",
        "_data/cv.yml",
    ],
    "hugo.yaml": ["content/_index.md", "content/authors/admin/_index.md", "content/publication/a/index.md"],
    "_quarto.yml": ["index.qmd", "talks.qmd", "talks/a.qmd"],
}


def value(rng, depth, shape=None):
    shape = shape or rng.choice("sslm" if depth else "s")
    if shape == "l":
        return f"[{', '.join(value(rng, depth - 1) or '~' for _ in range(2))}]"
    if shape == "m":
        return f"{{{', '.join(f'{key}: {value(rng, depth - 1)}' for key in rng.sample(KEYS.split(), 12))}}}"
    return rng.choice(SCALARS)


@pytest.mark.parametrize("config", FILES)
def test_values_of_any_shape_give_a_reading_or_an_error(read, config):
    rng, outcomes = random.Random(1), []
    for _ in range(25):
        files = {name: f"---\n{value(rng, 3, 'm')}\n---\n" for name in (config, *FILES[config])}
        try:
            outcomes.append(read(files, "Odile Quist").profile.name)
        except ScholarKGError as error:
            assert error.diagnostics[0].hint
    assert set(outcomes) == {"Odile Quist"}
