import re
import subprocess

import pytest

from scholarkg.read.marks.model import KINDS, MORE
from training.corpus.pages import FOLDER, Page, all_pages, get
from training.corpus.positions import read_positions, write_positions

LINES = ["2019 –", "Lecturer, Tern University", "2019", "“Tidal Caches for Bursty Workloads”, in C++"]
MARKS = """job 1 current | date: 2019 – | title@2: Lecturer | org: Tern University
work? 3 | date: 2019 | title@4: “Tidal … Workloads”
skill 4 | name: C++"""


def marked(sheet, entries):
    return [
        (e.kind, e.choices, e.unsure, [" ".join(sheet.text[m.start : m.end].split()) for m in e.marks])
        for e in entries
    ]


@pytest.mark.parametrize(
    "lines",
    [
        LINES,
        [" ".join(LINES)],
        ["Home, since 2019, and other navigation", *LINES],
        [*LINES[2:], "A footer", *LINES[:2]],
        ["2019 –", "Lecturer, Tern", "University", "2019", "“Tidal Caches for", "Bursty Workloads”, in C++"],
    ],
)
def test_marks_survive_another_reading_of_the_page(marking, lines):
    before, after = marking.sheet(*LINES), marking.sheet(*lines)
    entries, _ = marking.entries(before, MARKS)
    found, lost = read_positions(after, write_positions(before, entries))
    assert (marked(after, found), lost) == (marked(before, entries), 0)


def test_an_entry_that_lost_a_mark_is_no_longer_sure(marking):
    before, after = marking.sheet(*LINES), marking.sheet("2019 –", "Lecturer")
    found, lost = read_positions(after, write_positions(before, marking.entries(before, MARKS)[0][:1]))
    assert ([entry.unsure for entry in found], lost) == ([True], 1)


def test_the_corpus_holds_positions_and_no_text():
    pages = all_pages()
    assert {path.stem for path in (FOLDER / "marks").iterdir()} == {page.id for page in pages}
    assert len({page.id for page in pages}) == len(pages)
    for path in (*FOLDER.glob("marks/*.txt"), *FOLDER.glob("second/*.txt")):
        for line in path.read_text("utf-8").splitlines():
            opening, *fields = line.split(" | ")
            name, *choices = opening.replace("?", "").split()
            kind = KINDS[name]
            assert set(choices) <= {choice for among in kind.choices for choice in among}
            names = [re.fullmatch(r"(\S+) \d+ \d+ [0-9a-f]{6}(?: \d+ \d+)?", field)[1] for field in fields]
            assert names and set(names) <= {MORE, *kind.heads, *kind.fields}


@pytest.mark.parametrize("way", ["clones", "fetch"])
def test_a_page_is_got_at_its_commit_with_its_latex_parts(tmp_path, monkeypatch, way):
    clone = tmp_path / "ada+site" / "repo"
    (clone / "cv").mkdir(parents=True)

    def commit(text):
        for name in ("cv/cv.tex", "cv/jobs.tex", "notes.tex"):
            (clone / name).write_text(text)
        for command in (
            "init",
            "add .",
            "-c user.name=A -c user.email=a@t.example commit -m x",
            "rev-parse HEAD",
        ):
            said = subprocess.check_output(["git", *command.split()], cwd=clone, text=True)
        return said.strip()

    page = Page("ada/site", commit("then"), "cv/cv.tex", "en", "math", "cv")
    commit("now")
    settings = tmp_path / "gitconfig"
    settings.write_text(f'[url "{clone.as_uri()}"]\ninsteadOf = https://github.com/ada/site\n')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(settings))
    monkeypatch.setenv("SCHOLARKG_CORPUS", str(tmp_path / "pages"))
    gone = page._replace(commit="0" * 40, path="gone.html")
    for one in (page, gone):
        get([one], tmp_path if way == "clones" else None)
    assert {path.name: path.read_text() for path in tmp_path.glob("pages/**/*.*")} == {
        "cv.tex": "then",
        "jobs.tex": "then",
    }
