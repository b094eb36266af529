"""Doubt, the cache of marks, and the limits of the built-in reader."""

import json
import os
import shutil
import stat
import subprocess
import sys

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.limits import MAX_PAGE_WORDS
from scholarkg.profile.reading import SURE
from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import cache, reader
from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.marking import WEIGHTS, page

PAGE = (
    "# Mira Okafor\n\n## Experience\n\n- 2019 - 2023: Lecturer, Lund University\n\n"
    "## Awards\n\n- Young Scientist Award, European Geosciences Union, 2021\n"
)


def read(text, file="page.md", weights=WEIGHTS):
    return reader.read_document(read_page(text.encode(), file), None, weights)


@pytest.fixture
def readings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "scholarkg/marks"


def weighing(folder, odds, detail=9):
    """The shipped network, with the same odds for every entry."""
    shutil.copytree(WEIGHTS, folder, copy_function=os.symlink, ignore=shutil.ignore_patterns("*.json"))
    (folder / "calibration.json").write_text(json.dumps({"any": odds, "detail": detail}))
    return folder


def test_one_probability_states_marks_or_leaves_out_a_fact(tmp_path):
    stated, marked, left = (read(PAGE, weights=weighing(tmp_path / str(n), n)) for n in (3, 1, -2))
    assert [award.confidence for award in stated.profile.awards] == [0.95] and not stated.unread
    assert [award.confidence < SURE for award in marked.profile.awards] == [True]
    assert not left.profile.awards and not left.profile.positions
    assert [(line.text, line.source.line) for line in left.unread] == [
        ("Lecturer", 5),
        ("Young Scientist Award", 9),
    ]


def test_a_doubtful_date_marks_its_fact_and_does_not_cost_it(tmp_path):
    (job,) = read(PAGE, weights=weighing(tmp_path / "weights", 3, detail=-1)).profile.positions
    assert job.start and job.confidence == 0.27


def test_an_advisor_outlasts_a_doubtful_degree(tmp_path):
    page = "# Mira Okafor\n\nI got my PhD from Utrecht University, advised by Jonas Weber.\n"
    profile = read(page, weights=weighing(tmp_path / "weights", -2, detail=3)).profile
    assert not profile.education
    assert [(one.name, one.confidence < SURE) for one in profile.advisors] == [("Jonas Weber", True)]


def test_a_line_that_may_state_more_is_reported(marking):
    sheet = marking.sheet("# Mira Okafor", "Prizes", "Ladle Prize, Spoon Medal", "Fork Award", "## Whisk Cup")
    entries, _ = marking.entries(sheet, "owner 1 | name: Mira Okafor\naward 3 | name: Ladle Prize")
    unread = reader.reading_of(sheet, Judged(entries, leads=[2, 4]), None).unread
    assert [(line.text, line.reason) for line in unread] == [
        ("Ladle Prize, Spoon Medal", "may state more than was read"),
        ("Fork Award", "not understood"),
        ("Whisk Cup", "not understood"),
    ]


def test_a_second_reading_is_the_same_and_needs_no_model(readings, monkeypatch):
    first = read(PAGE)
    monkeypatch.setattr(cache, "judged", None)
    assert first.profile.awards and read(PAGE) == first
    moved = read("\n\n" + PAGE, "other.md").profile.awards[0].source
    assert (moved.file, moved.line) == ("other.md", 11)


def test_the_cache_is_private_and_holds_no_word_of_the_page(readings):
    read(PAGE)
    (file,) = readings.iterdir()
    assert stat.S_IMODE(readings.stat().st_mode) == 0o700
    assert not [word for word in ("Okafor", "Lund", "page.md") if word in str(file.read_bytes())]


def test_other_words_looks_or_weights_are_read_anew(readings, tmp_path):
    for text in (PAGE, PAGE.replace("Lund", "Oulu"), PAGE.replace("Lecturer", "**Lecturer**")):
        read(text)
    read(PAGE, weights=weighing(tmp_path / "other", 2))
    assert len(list(readings.iterdir())) == 4


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b'{"entries": 1}'])
def test_a_damaged_or_unwritable_cache_changes_nothing(readings, damage):
    first = read(PAGE)
    next(readings.iterdir()).write_bytes(damage)
    assert read(PAGE) == first
    shutil.rmtree(readings)
    readings.write_text("a file in the folder's place")
    assert read(PAGE) == first


def test_a_page_past_the_limit_is_refused_before_the_model_runs(monkeypatch):
    monkeypatch.setattr(reader, "judged_once", None)
    with pytest.raises(InvalidDataError, match="too long to be read"):
        read(("潮" * 100 + "\n\n") * (MAX_PAGE_WORDS // 100), "page.txt")


def test_a_long_page_is_read_in_parts(readings, monkeypatch):
    monkeypatch.setattr(page, "_PART", 200)
    entry = "- Mira Okafor, Li Xu. Tides of {} in shallow estuaries. Marine Letters, {}.\n"
    seas = ("Bothnia", "Biscay", "Bengal", "Fundy", "Aden", "Oman")
    years = [
        f"\n## Publications\n\n{''.join(entry.format(f'{sea} {n}', n) for sea in seas)}"
        for n in range(2016, 2020)
    ]
    works = read("# Mira Okafor\n" + "".join(years)).profile.works
    assert [work.date for work in works] == [str(year) for year in range(2016, 2020) for _ in seas]


def loaded_by(script, **environment):
    script += "; import sys; print('numpy' in sys.modules, 'onnxruntime' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | environment, capture_output=True, check=True
    )
    return done.stdout.split()


def test_the_model_is_loaded_only_for_a_new_page(readings, tmp_path, repository):
    (tmp_path / "page.md").write_text(PAGE)
    inputs = ("examples/fan-zhang.yaml", "tests/read/importers/samples/refs.bib", *[tmp_path / "page.md"] * 2)
    loads = [loaded_by(f"import scholarkg; scholarkg.load({str(repository / one)!r})") for one in inputs]
    assert loads == [[b"False"] * 2, [b"False"] * 2, [b"True"] * 2, [b"False"] * 2]


def test_the_runtime_keeps_no_device_id_and_no_reports_to_send(readings, tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    (tmp_path / "page.md").write_text(PAGE)
    loaded_by(f"import scholarkg; scholarkg.load({str(tmp_path / 'page.md')!r})", HOME=str(tmp_path))
    assert {path.name for path in tmp_path.iterdir()} == {"page.md", "scholarkg"}
