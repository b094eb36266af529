"""A cached reading gives what a fresh one gives, whatever has changed in between."""

import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from scholarkg.base.cache import DAY, Cache
from scholarkg.read.inputs import cache, person

PAGE = (
    "# Mira Okafor\n\nE-mail: mira@example.org\n\n## Experience\n\n- 2019 - 2031: Lecturer, Lund University\n"
)
AWARD = "Young Scientist Award, European Geosciences Union, 2021"
BIB = "@article{a, title={Tidal Caches}, author={Mira Okafor}, journal={Marine Letters}, year=2020}"
HTML = f"""<html><head><link rel="stylesheet" href="look.css"></head><body><h1>Mira Okafor</h1>
<h2>Experience</h2><ul><li>2019 - 2023: Lecturer, Lund University</li></ul>
<h2>Awards</h2><ul class="prizes"><li>{AWARD}</li></ul></body></html>"""
LATEX = r"""\documentclass{article}\begin{document}{\Huge Mira Okafor}
\section{Experience}2019 -- 2023: Lecturer, Lund University
\section{Awards}\input{awards}\end{document}"""
SITE = {"site/_config.yml": "author: Mira Okafor", "site/index.md": f"---\n---\n{PAGE}"}
AWARDS = f"---\ntitle: Awards\n---\n- {AWARD}\n"
PROFILE = {"me.yaml": "name: Mira Okafor\nsources: [a.bib]", "a.bib": BIB}


@pytest.fixture
def kept(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder / "scholarkg/readings"


@pytest.fixture
def export(run, kept, monkeypatch):
    """The output with its sources, the messages, and whether anything was read."""
    calls, read = [], person._read_person
    monkeypatch.setattr(person, "_read_person", lambda *given: calls.append(1) or read(*given))

    def export(*arguments):
        calls.clear()
        result = run("export", *arguments, "--format", "trig", "--provenance")
        return result.stdout, result.stderr, bool(calls)

    return export


@pytest.mark.parametrize(
    ("files", "name", "changed", "text"),
    [
        ({"cv.md": PAGE}, "cv.md", "cv.md", PAGE.replace("Lund", "Oulu")),
        (
            {"me.html": HTML, "look.css": ".prizes {color: red}"},
            "me.html",
            "look.css",
            ".prizes{display:none}",
        ),
        ({"me.html": HTML}, "me.html", "look.css", ".prizes {display: none}"),
        ({"cv.tex": LATEX, "awards.tex": AWARD}, "cv.tex", "awards.tex", AWARD.replace("2021", "2022")),
        ({"cv.tex": LATEX}, "cv.tex", "awards.tex", AWARD),
        (SITE, "site", "site/awards.md", AWARDS),
        ({**SITE, "site/awards.md": AWARDS}, "site", "site/awards.md", None),
        (SITE, "site", "site/_config.yml", "author: Mira Okafor\nurl: https://mira.example.org"),
        (SITE, "site/index.md", "site/_config.yml", "author: Mira A. Okafor"),
        ({"site/index.md": PAGE}, "site/index.md", "site/_config.yml", "author: Mira A. Okafor"),
        (PROFILE, "me.yaml", "a.bib", BIB.replace("2020", "2021")),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 18 else "",
)
def test_a_change_to_any_file_is_seen(export, write, kept, files, name, changed, text):
    for file, content in files.items():
        write(file, content)
    first = export(name)
    assert export(name) == (*first[:2], False)
    before = os.stat(changed if changed in files else name)  # noqa: PTH116
    if text is None:
        Path(changed).unlink()
    else:
        os.utime(write(changed, text), ns=(before.st_atime_ns, before.st_mtime_ns))
    second = export(name)
    shutil.rmtree(kept)
    assert second == export(name) and second[:2] != first[:2]


@pytest.mark.parametrize("name", ["site", "site/index.md"])
def test_a_reading_lasts_until_a_date_in_it_passes(export, write, kept, name):
    for file, content in SITE.items():
        write(file, content)
    assert [export(name, "--as-of", day)[2] for day in ("2026-01-05", "2027-03-01")] == [True, False]
    later = export(name, "--as-of", "2032-01-01")
    shutil.rmtree(kept)
    assert later == export(name, "--as-of", "2032-01-01")


def test_only_options_that_change_the_reading_ask_for_a_new_one(export, write, kept):
    write("cv.md", PAGE)
    export("cv.md")
    assert b"mira@" not in next(kept.iterdir()).read_bytes()
    assert not export("cv.md", "--base", "urn:x:", "--no-validate")[2]
    assert "mira@example.org" in export("cv.md", "--include-contact")[0]
    assert "Mira A. Okafor" in export("cv.md", "--owner", "Mira A. Okafor")[0]
    assert "mira@example.org" not in export("cv.md")[0]


def test_another_installation_reads_anew(export, write, monkeypatch):
    export(write("cv.md", PAGE))
    files = list(cache._files(str(Path(cache.__file__).parents[2])))
    assert any(name.endswith(".onnx") for name, *_ in files)
    monkeypatch.setattr(cache, "_files", lambda _: files[1:])
    monkeypatch.setattr(cache, "_installation", cache._installation.__wrapped__)
    assert export("cv.md")[2]


def test_the_cache_is_private_and_may_be_damaged(export, write, kept):
    first = export(write("cv.md", PAGE))
    (file,) = kept.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (kept, file)] == [0o700, 0o600]
    whole = file.read_bytes()
    for damaged in (b"", whole[:-9], whole.replace(b"Lund", b"Oulu")):
        file.write_bytes(damaged)
        assert export("cv.md") == first
    shutil.rmtree(kept)
    kept.write_text("a file in the folder's place")
    assert export("cv.md") == first


def test_old_entries_are_removed(kept):
    kept.mkdir(parents=True)
    for name, days in (("a" * 64, 91), ("b" * 64, 89)):
        (kept / name).touch()
        os.utime(kept / name, (0, kept.stat().st_mtime - days * DAY))
    Cache("readings").put(b"key", b"value")
    assert not (kept / ("a" * 64)).exists() and (kept / ("b" * 64)).exists()


def test_a_cached_run_imports_no_reader(export, write):
    export(write("me.html", HTML))
    script = "import sys, scholarkg; scholarkg.load('me.html'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout
    assert "scholarkg.graph" in loaded and "selectolax" not in loaded and "read.extract" not in loaded
