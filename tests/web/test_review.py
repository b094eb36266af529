import json
import re

import pytest
import yaml

from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.profile.fields import sections
from scholarkg.profile.reading import Unread
from scholarkg.read.inputs.job import Job
from scholarkg.web.review.editing import Edit, Editor
from scholarkg.web.review.forms import boxes, changes
from scholarkg.web.review.sheet import Sheet, facts_in
from scholarkg.web.review.sources import SourceFile
from scholarkg.web.workspace import Workspace


@pytest.fixture
def workspace(mira, monkeypatch):
    monkeypatch.chdir(mira.parent)
    return Workspace(Job(inputs=(mira.name,)), True, list)


def edit(editor, workspace, action, section="", index=0, **values):
    editor.apply(Edit(action, workspace.snapshot.version, 0, section, index, values))
    return workspace.snapshot.build.profiles[0]


def test_an_untouched_form_changes_nothing(workspace):
    profile = workspace.snapshot.build.profiles[0]
    facts = [fact for section in ("profile", *sections()) for fact in facts_in(profile, section)]
    assert len(facts) > 10
    for fact in facts:
        assert changes(type(fact), fact, {box.path: box.value for box in boxes(type(fact), fact)}) == {}


def test_a_fix_keeps_what_it_does_not_touch(workspace):
    editor = Editor(workspace)
    work = edit(editor, workspace, "change", "works", authors="Mira Okafor\nIlse Brandt", doi="").works[0]
    assert [(a.name, a.role) for a in work.authors] == [
        ("Mira Okafor", "equal contribution"),
        ("Ilse Brandt", None),
    ]
    assert (work.doi, work.venue.name) == (None, "OSDI")
    job = edit(editor, workspace, "change", "positions", **{"organization.name": "Disk Lab"}).positions[0]
    assert (job.organization.name, job.organization.parent.name) == ("Disk Lab", "Tidewater University")
    job = edit(editor, workspace, "change", "positions", **{"organization.parent.name": ""}).positions[0]
    assert job.organization.parent is None


def test_undo_goes_back_step_by_step(workspace):
    editor, file = Editor(workspace), workspace.snapshot.corrections
    assert edit(editor, workspace, "change", "profile", name="Mira N. Okafor").name == "Mira N. Okafor"
    first = file.read_bytes()
    assert edit(editor, workspace, "remove", "awards").awards == []
    assert len(edit(editor, workspace, "undo").awards) == 1
    assert file.read_bytes() == first
    assert edit(editor, workspace, "undo").name == "Mira Okafor"
    assert not file.exists()


def test_undo_spares_an_edit_by_hand(workspace):
    editor, file = Editor(workspace), workspace.snapshot.corrections
    edit(editor, workspace, "remove", "awards")
    file.write_text(file.read_text() + "# mine\n")
    workspace.refresh()
    with pytest.raises(ScholarKGError, match="nothing to undo"):
        edit(editor, workspace, "undo")
    assert "# mine" in file.read_text()


@pytest.mark.parametrize(
    ("action", "section", "index", "values"),
    [
        ("change", "works", 0, {"date": "soon"}),
        ("change", "works", 0, {"title": ""}),
        ("change", "positions", 1, {"end": "1999"}),
        ("change", "works", 99, {}),
        ("remove", "works", -1, {}),
        ("remove", "profile", 0, {}),
        ("remove", "name", 0, {}),
        ("add", "works", 0, {}),
        ("add", "profile", 0, {}),
    ],
)
def test_a_bad_edit_writes_nothing(workspace, action, section, index, values):
    with pytest.raises(ScholarKGError):
        edit(Editor(workspace), workspace, action, section, index, **values)
    assert not workspace.snapshot.corrections.exists()


def test_an_edit_from_an_old_page_is_refused(workspace, mira):
    stale = Edit("remove", workspace.snapshot.version, 0, "works", 0)
    mira.write_text(mira.read_text("utf-8").replace("works:\n", "works:\n  - Newer Work\n"), "utf-8")
    with pytest.raises(ScholarKGError, match="have changed"):
        Editor(workspace).apply(stale)
    assert not workspace.snapshot.corrections.exists()


def test_a_named_corrections_file_need_not_exist_yet(mira, monkeypatch):
    monkeypatch.chdir(mira.parent)
    workspace = Workspace(Job(inputs=(mira.name,), corrections=mira.with_name("fixes.yaml")), True, list)
    assert edit(Editor(workspace), workspace, "remove", "grants").grants == []
    assert yaml.safe_load(mira.with_name("fixes.yaml").read_text())["corrections"][0]["remove"] == "grants"


def test_doubts_and_unread_lines_mark_their_rows(workspace):
    build = workspace.snapshot.build
    reading = build.inputs.readings[0]
    reading.profile.awards[0].confidence = 0.5
    reading.unread.append(Unread("version: 1", Source("mira.yaml", 1)))
    sheet = Sheet(build, reading)
    marked = {sheet.files[0].rows[row].text.strip(): kind for (_, row), kind in sheet.marks.items()}
    assert marked["- {name: Harbour Fellowship, start: 2021}"] == "doubt"
    assert marked["version: 1"] == "unread"
    assert marked["doi: 10.5555/tidal.2023"] == "fact"


def test_a_page_on_one_line_is_narrowed_by_words(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("<html><h1>Mira</h1><p>Tidal Caches, 2023</p><p>Slow Disks, 2015</p></html>")
    file = SourceFile(str(page), may_fetch=False)
    assert [file.rows[row].text for row in file.rows_of(Source(str(page), 1), "Slow disks")] == [
        "Slow Disks, 2015"
    ]


def test_only_the_review_page_may_write(serve, mira):
    server = serve(mira)
    token, version = re.search(
        r'data-token="(.+?)" data-version="(.+?)"', server.request("/review").text
    ).groups()
    body = json.dumps({"action": "remove", "section": "awards", "version": version})
    own = {"Origin": server.url, "X_Review_Token": token}
    for headers in (
        {"Origin": server.url},
        {"X_Review_Token": token},
        own | {"X_Review_Token": "guess"},
        own | {"Origin": "http://127.0.0.1:1"},
        own | {"Origin": "null"},
        own | {"Origin": "http://other.example", "Host": "other.example"},
        own | {"X_Forwarded_For": "192.0.2.1"},
    ):
        assert server.request("/review", body, **headers).status == 403
    assert server.request("/review", "{", **own).status == 400
    assert not (server.folder / "scholarkg.corrections.yaml").exists()
    assert server.request("/review", body, **own).status == 204
    assert "Harbour Fellowship" not in server.request("/graph.ttl").text
    assert "frame-ancestors 'none'" in server.request("/review").headers["Content-Security-Policy"]
