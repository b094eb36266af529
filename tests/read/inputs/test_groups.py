import io
import multiprocessing
import os
import sys
import time

import pytest

from scholarkg.base import progress
from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError, Source, failure, invalid
from scholarkg.read.inputs import batch
from scholarkg.read.inputs.batch import read_all
from scholarkg.read.inputs.folders import expand_folder
from scholarkg.read.sites import is_site

forks = pytest.mark.skipif(sys.platform != "linux", reason="only a forked worker can see this module")


def read(name):
    if name == "fatal":
        os._exit(1)
    if name.startswith(("bad", "missing")):
        raise (invalid if name.startswith("bad") else failure)("no good", Source(name))
    return name, os.getpid()


def touch_slowly(path):
    time.sleep(0.01)
    path.touch()


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(batch, "WORTH_SHARING", -1)
    monkeypatch.setattr(batch, "cores", lambda: 2)
    monkeypatch.setattr("threading.active_count", lambda: 1)


@forks
def test_workers_keep_the_order_and_the_failures(workers):
    names = [f"page{number}" for number in range(30)]
    done = read_all([*names[:20], "bad", *names[20:]], read, keep_going=True)
    assert [name for name, _ in done.results] == names
    assert {pid for _, pid in done.results} > {os.getpid()}
    assert list(map(str, done.failures)) == ["bad: error: no good"]


@forks
def test_a_worker_that_dies_is_an_error(workers):
    with pytest.raises(ScholarKGError, match="died"):
        read_all(["a", "b", "c", "fatal"], read)


@forks
def test_an_interruption_leaves_the_rest_unread(workers, tmp_path):
    paths = [tmp_path / str(number) for number in range(400)]
    outcomes = batch._in_workers(paths, touch_slowly)
    next(outcomes)
    with pytest.raises(KeyboardInterrupt):
        outcomes.throw(KeyboardInterrupt)
    assert not paths[-1].exists() and not multiprocessing.active_children()


def test_spawned_workers_too(workers, monkeypatch):
    monkeypatch.setattr(batch, "_can_fork", lambda: False)
    assert list(batch._in_workers(["a", "b", "c"], str.upper)) == ["A", "B", "C"]


def test_every_failure_is_named_at_once():
    with pytest.raises(InvalidDataError, match=r"(?s)bad1.*bad2.*--keep-going"):
        read_all(["bad1", "good", "bad2"], read)
    with pytest.raises(ScholarKGError) as caught:
        read_all(["bad", "missing"], read, keep_going=True)
    assert caught.value.exit_code == 2


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal(monkeypatch, terminal):
    stream = io.StringIO()
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", stream)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    read_all(["a", "b"], read)
    assert (
        all(step in stream.getvalue() for step in ("Reading", "1/2", "2/2"))
        if terminal
        else not stream.getvalue()
    )


def expand(folder, names, mode=None):
    for name in names.split():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    paths, note = expand_folder(folder, is_site, {".html", ".md", ".pdf"}, mode)
    return " ".join(path.relative_to(folder).as_posix() for path in paths), str(note)


def test_a_folder_with_an_index_is_a_site_unless_told_otherwise(tmp_path):
    paths, note = expand(tmp_path, "index.html ada.html")
    assert paths == "." and "one person's site" in note and "--group" in note
    assert expand(tmp_path, "", "group")[0] == "ada.html"


def test_any_other_folder_is_a_group(tmp_path):
    names = "a.html a_files/frame.html b/index.html b/cv.pdf staff/c.PDF README.md photo.png .git/x.md"
    names += " scholarkg.notes.md"
    paths, note = expand(tmp_path, names)
    assert paths == "a.html b staff/c.PDF"
    assert "a group of 3 inputs; skipped README.md, a_files, photo.png" in note
    assert "about one person" in expand(tmp_path, "", "one-person")[1]


def test_links_do_not_lead_out_of_the_folder(tmp_path):
    lab = tmp_path / "lab"
    expand(tmp_path, "outside.html lab/a.html")
    (lab / "b.html").symlink_to(tmp_path / "outside.html")
    (lab / "up").symlink_to(tmp_path)
    paths, note = expand(lab, "")
    assert paths == "a.html" and "skipped b.html, up" in note


def test_an_empty_folder(tmp_path):
    with pytest.raises(InvalidDataError, match="holds no page"):
        expand(tmp_path, "")
