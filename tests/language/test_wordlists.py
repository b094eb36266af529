import shutil

import pytest

from scholarkg.language import wordlists

FILES = sorted(wordlists.FOLDER.glob("*/*.txt"))
# Here the first label that fits wins, so no other language may bring a label of its own.
ORDERED = ("cues", "degrees", "headings", "months", "page-kinds", "statuses")


def rows(path):
    lines = path.read_text("utf-8").splitlines()
    return [line.partition(": ") for line in lines if line and not line.startswith("#")]


def test_a_new_folder_adds_a_language(tmp_path, monkeypatch):
    shutil.copytree(wordlists.FOLDER / "en", tmp_path / "en")
    (tmp_path / "cs").mkdir()
    (tmp_path / "cs" / "months.txt").write_text("12: prosinec\n01: leden, jan\n", "utf-8")
    monkeypatch.setattr(wordlists, "FOLDER", tmp_path)
    months = wordlists.groups.__wrapped__("months")
    assert list(months) == [f"{number:02}" for number in range(1, 13)]
    assert months["01"] == ("january", "jan", "leden")


def test_an_unknown_list_is_an_error():
    with pytest.raises(LookupError, match="monts"):
        wordlists.groups("monts")


def test_every_line_is_a_label_and_phrases():
    faulty = [
        (path, label)
        for path in FILES
        for label, _, phrases in rows(path)
        if not all(phrase and phrase == phrase.strip() for phrase in phrases.split(", "))
    ]
    assert FILES
    assert faulty == []


@pytest.mark.parametrize("name", ORDERED)
def test_english_sets_the_order_of_labels(name):
    english = dict.fromkeys(label for label, _, _ in rows(wordlists.FOLDER / "en" / f"{name}.txt"))
    assert list(wordlists.groups(name)) == list(english)
