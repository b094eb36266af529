import json

import pytest

PROFILE = "name: Ada Quill\nworks: [{title: Tidal Clock, type: patent, issue: '11,204,375', date: 2023}]\n"


def test_a_number_identifies_the_patent_and_is_no_issue(write, run):
    turtle = run("export", write("ada.yaml", PROFILE), "--strict").stdout
    assert 'schema:propertyID "patent"' in turtle
    assert "PublicationIssue" not in turtle


@pytest.mark.parametrize(("form", "name"), [("turtle", "saved.ttl"), ("html", "saved.html")])
def test_it_is_read_back(write, run, form, name):
    saved = write(name, run("export", write("ada.yaml", PROFILE), "--format", form).stdout)
    assert json.loads(run("export", saved, "--format", "csljson").stdout)[0]["number"] == "11,204,375"


def test_vivo_has_it(write, run):
    turtle = run("export", write("ada.yaml", PROFILE), "--vocabulary", "vivo").stdout
    assert 'vivo:patentNumber "11,204,375"' in turtle
