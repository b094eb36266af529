"""Near misses are accepted from the merge report."""

import csv
from pathlib import Path

import pytest

from scholarkg.identity.rules import read_rules

RULES = Path("scholarkg.identities.yaml")
NAMES = ("Ada Berg", "Ivo Lund", "Uma Falk")


@pytest.fixture
def report(run, write):
    """Three of the staff each have a co-author of one name."""
    for name in NAMES:
        work = f"{{title: Tides after {name}, date: 2020, venue: OSDI, authors: [{name}, Jonas Lind]}}"
        write(f"{name[:3]}.yaml", f"name: {name}\nworks: [{work}]")
    write("staff.csv", "Name,Sources\n" + "".join(f"{name},{name[:3]}.yaml\n" for name in NAMES))

    def report(*options):
        result = run("export", "staff.csv", "--merge-report", "merges.tsv", "--strict", *options)
        rows = [line.split("\t") for line in Path("merges.tsv").read_text().splitlines()]
        return result.stdout.count('schema:name "Jonas Lind"'), rows

    return report


def test_a_row_is_accepted_by_its_number_and_outlasts_a_new_order(run, write, report):
    count, rows = report()
    assert count == 3 and rows[1][0] == "kept apart" and rows[1][2] == "Jonas Lind @ staff.csv (Ada Berg)"
    assert "1 added to scholarkg.identities.yaml" in run("accept", "merges.tsv", 2).stderr
    assert "has these already" in run("accept", "merges.tsv", 2).stderr
    header, *staff = Path("staff.csv").read_text().splitlines()
    write("staff.csv", "\n".join([header, *reversed(staff)]))
    count, after = report()
    assert count == 2 and ["merged", *rows[1][1:4], "the identities file says so"] in after


@pytest.mark.parametrize(
    "old",
    [
        "",
        "same: []\n",
        "same:  # mine\n\n- person: [Ada Berg]\n",
        "same:\ndifferent:\n    - person: [Ada Berg, Uma Falk]\n",
    ],
)
def test_marked_rows_are_added_to_what_the_user_wrote(run, write, report, old):
    _, rows = report()
    rows[1][0], rows[2][0] = "Same", "different"
    with Path("marked.csv").open("w", encoding="utf-8-sig", newline="") as saved:
        csv.writer(saved, delimiter=";").writerows(rows)
    write("scholarkg.toml", 'identities = "mine.yaml"')
    write("mine.yaml", f"# Checked in May\nversion: 1\n{old}")
    run("accept", "marked.csv")
    kept = Path("mine.yaml").read_text()
    assert all(line in kept for line in ["# Checked in May", *old.replace(" []", "").splitlines()])
    rules = {rule.mentions: rule.same for rule in read_rules(kept, "mine.yaml")}
    assert [rules[tuple(row[2:4])] for row in rows[1:3]] == [True, False] and report()[0] == 2


def test_namesakes_in_one_list_are_told_apart_by_their_lines(run, write, report):
    write("staff.csv", "Name,Title\nAda Berg,Dean\nAda Berg,Professor")
    assert report()[1][1][2:4] == [f"Ada Berg @ staff.csv (Ada Berg):{line}" for line in (2, 3)]
    run("accept", "merges.tsv", 2)
    assert run("export", "staff.csv").stdout.count('schema:name "Ada Berg"') == 1


def test_nothing_is_written_after_a_mistake(run, write, report):
    report()
    text = Path("merges.tsv").read_text()
    assert "no row is marked" in run("accept", "merges.tsv", status=1).stderr
    assert "no decision in row 99" in run("accept", "merges.tsv", 2, 99, status=2).stderr
    assert "is not a merge report" in run("accept", "staff.csv", 2, status=1).stderr
    write("typo.tsv", text.replace("kept apart", "smae", 1))
    assert 'typo.tsv:2: error: "smae" is no decision' in run("accept", "typo.tsv", status=1).stderr
    assert not RULES.exists()
    run("accept", "merges.tsv", 2)
    before = RULES.read_text()
    write("no.tsv", text.replace("kept apart", "different", 1))
    assert "says the opposite" in run("accept", "no.tsv", status=1).stderr and RULES.read_text() == before


def test_rows_that_contradict_each_other_are_refused(run, write):
    def marked(*verdicts):
        pairs = [("a", "b"), ("b", "c"), ("c", "a")]
        rows = (f"{v}\tperson\tJo @ {x}\tJo @ {y}\t\n" for v, (x, y) in zip(verdicts, pairs, strict=True))
        return write("m.tsv", "decision\tkind\tfirst\tsecond\treason\n" + "".join(rows))

    stderr = run("accept", marked("same", "same", "different"), status=1).stderr
    assert "m.tsv:4: error: keeps Jo @ c and Jo @ a apart, but what stands at m.tsv:3, m.tsv:2 says" in stderr
    assert "is marked `different`" in run("accept", marked("merged", "same", "different"), 4, status=1).stderr
    assert not RULES.exists()
    run("accept", "m.tsv")
    stderr = run("accept", marked("same", "merged", "merged"), status=1).stderr
    assert f"{RULES}:5: error: keeps" in stderr and "m.tsv:2" in stderr
