"""The list of what is to check can be emptied, and each correction can be taken back."""

from pathlib import Path

import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.profile.model import Award
from scholarkg.read.inputs.model import Inputs
from scholarkg.refine.corrections.apply import apply_corrections
from scholarkg.refine.corrections.ledger import Ledger
from scholarkg.refine.corrections.settling import settle
from scholarkg.refine.corrections.stored import read_corrections
from scholarkg.run import pipeline
from scholarkg.web.review.checklist import Checklist
from scholarkg.web.review.forms import boxes, started_from

CORRECTIONS = "scholarkg.corrections.yaml"
JOBS = """\
name: Mira Okafor
positions:
  - {organization: Uppsala University, title: Postdok, start: 2019}
  - {organization: Uppsala University, title: Lecturer, start: 2024}
"""
# As the review wrote it before there was `one`.
LOOSE = """\
version: 1
corrections:
  - change: positions
    where:
      organization: Uppsala University
    set:
      %s
    owner: Mira Okafor
"""
BIB = "@article{a, title={Ebbing Stores}, doi={10.5555/a}}\n"
BIB += "@article{b, title={Slow Disks}, doi={soon}, year=2015}"
FAULTY = """\
name: Mira Okafor
works:
  - title: Tidal Caches
    date: 2023
    doi: 10.5555/a
    authors: [{name: Jonas Weber, orcid: 0000-0002-1825-0098}]
"""


@pytest.mark.parametrize("change", ["title: Postdoc", "end: 2021"])
def test_a_loose_rule_is_narrowed(desk, write, run, change):
    write(CORRECTIONS, LOOSE % change)
    review = desk(write("p.yaml", JOBS))
    [item] = review.person.to_check
    [choice] = [key for key, (name, _) in item.choices.items() if "2019" in name]
    first, second = review.do("narrow", item, choice=choice).positions
    assert (first.title, first.end) in (("Postdoc", None), ("Postdok", "2021"))
    assert (second.title, second.end, review.person.to_check) == ("Lecturer", None, [])
    run("export", "p.yaml", "--strict")


def test_a_loose_rule_is_kept_for_all(desk, write):
    write(CORRECTIONS, LOOSE % "location: Uppsala")
    review = desk(write("p.yaml", JOBS))
    jobs = review.do("keep", review.person.to_check[0]).positions
    assert [job.location for job in jobs] == ["Uppsala"] * 2 and not review.person.to_check


def test_an_addition_that_fits_two_namesakes_is_given_to_one(desk, write):
    write(CORRECTIONS, "corrections:\n- {add: interests, fact: tides, owner: Wei Wang}")
    review = desk(write("a.yaml", "name: Wei Wang"), write("b.yaml", "name: Wei Wang"))
    [item] = review.person.to_check
    review.do("narrow", item, choice=next(key for key, (name, _) in item.choices.items() if "b.yaml" in name))
    assert [len(person.profile.interests) for person in review.group.people] == [0, 1]


def test_a_stale_correction_is_named_dropped_and_put_back(desk, write):
    text = "corrections:\n- {remove: works, where: Not Mine}  # a namesake's\n"
    write(CORRECTIONS, text)
    write("scholarkg.toml", "strict = true")
    review = desk(write("p.yaml", JOBS))
    review.do("drop", review.find("Removed “Not Mine” in works", "to_check"))
    assert (review.person.to_check, review.written) == ([], [])
    review.do("restore")
    assert review.file.read_text() == text
    review.do("drop", review.person.to_check[0])
    write(CORRECTIONS, "# by hand")
    with pytest.raises(ScholarKGError, match="cannot be put back"):
        review.do("restore")


def test_any_correction_is_undone_after_a_restart(desk, write):
    review = desk(write("p.yaml", JOBS))
    review.do("change", "Postdok", title="Postdoc")
    review.do("change", "Postdoc", end="2021")
    review.do("change", "Mira", name="Mira Lind")
    review = desk("p.yaml")
    assert review.person.latest.title == "Changed the profile: name to “Mira Lind”"
    review.do("undo", review.person.latest)
    job = review.do("undo", review.find("title to “Postdoc”", "history")).positions[0]
    assert (job.title, job.end, review.person.to_check) == ("Postdok", "2021", [])


def test_undo_stays_with_its_member_and_names_the_others(desk, write, profile_text):
    write("lab/mira.yaml")
    write(
        "lab/jonas.yaml",
        profile_text.replace("name: Mira Okafor", "name: Jonas Weber").replace("mira.", "j."),
    )
    review = desk("lab").open("mira")
    review.do("change", "Tidal", date="2022")
    assert review.person.latest.details[-1][:2] == ("also affects", "Jonas Weber")
    assert review.open("jonas").person.latest is None
    review.do("change", "Tidal", date="2021")
    assert [len(person.to_check) for person in review.group.people] == [1, 1]
    assert "2022" in review.open("mira").person.latest.title


def test_each_warning_has_its_box_and_goes_with_its_fix(desk, write, run):
    inputs = write("p.yaml", FAULTY), write("refs.bib", BIB)
    review = desk(*inputs, mode="one-person")
    for words, box, value in (
        ("the title is", "title", "Ebbing Stores"),
        ("the DOI", "doi", "10.5555/b"),
        ("check digit", "authors", [{"was": "0", "name": "Jonas Weber", "orcid": "0000-0002-1825-0097"}]),
    ):
        item = review.find(words, "to_check")
        assert [one.path for one in boxes(type(item.fact), item.fact, item.asks_for) if one.is_asked] == [box]
        review.do("change", item, **{box: value})
    assert not review.person.to_check
    run("export", *inputs, "--one-person", "--strict")


def test_an_ignored_warning_stays_away_when_its_lines_move(desk, write, run, folder):
    inputs = write("p.yaml", FAULTY), write("refs.bib", BIB)
    review = desk(*inputs, mode="one-person")
    for item in review.person.to_check:
        review.do("ignore", item)
    write("p.yaml", "\n\n" + FAULTY)
    run("export", *(folder / name for name in inputs), "--one-person", "--strict")
    write("refs.bib", BIB.replace("soon", "later"))
    assert [item.kind for item in review.person.to_check] == ["warning"]


def test_a_violation_cannot_be_ignored_but_asks_for_its_field(desk, write, repository):
    review = desk(write("p.yaml"), shapes=(repository / "examples/every-paper-has-a-doi.ttl",))
    [item] = review.person.to_check
    assert (item.actions, "doi" in item.asks_for) == (["change", "remove"], True)
    write(CORRECTIONS, f"corrections:\n- ignore: '{item.title}'\n")
    assert len(review.person.to_check) == 1
    review.do("change", item, doi="10.5555/a")
    assert not review.person.to_check


def test_a_paper_without_a_year_asks_for_its_date(desk, write):
    [item] = desk(write("p.yaml", "name: Mira Okafor\nworks: [Volume and Pages]")).person.to_check
    assert item.asks_for == ("date", "status")


def test_entries_that_were_left_out_are_offered_whole_and_settled_one_by_one(marking):
    places = ("Tern University", "Harbour Systems")
    marks = [f"job? {line} | title: Postdoc | org: {place}" for line, place in enumerate(places, 1)]
    reading = marking.reading([f"Postdoc, {place}" for place in places], "\n".join(marks))
    items = Checklist("page.md", reading, Ledger([reading.profile], Path())).to_check
    assert [(item.section, item.guess.organization.name) for item in items] == [
        ("positions", p) for p in places
    ]
    ignoring = read_corrections(f"corrections:\n- ignore: {items[0].text}", "fix.yaml")
    settle([reading], apply_corrections([reading.profile], ignoring, Path()))
    assert [line.source for line in reading.unread] == items[1].sources


def test_an_entry_that_was_left_out_is_confirmed_as_it_was_read(desk, write, marking, monkeypatch):
    line, marks = "Postdoc, Tern University", "job? 1 | title: Postdoc | org: Tern University"
    monkeypatch.setattr(pipeline, "read_people", lambda _: Inputs([marking.reading([line], marks)]))
    review = desk(write("page.md", line))
    [job] = review.do("confirm", review.find("Postdoc", "to_check")).positions
    assert (job.organization.name, job.title) == ("Tern University", "Postdoc")
    assert not [item for item in review.person.to_check if item.guess]


def test_a_like_warning_about_another_fact_outlasts_a_removal(desk, write):
    works = "".join(f"\n- {{title: {one}, date: 2020, doi: 10.5555/{one}}}" for one in ("Ebb", "Salt"))
    write("p.yaml", f"name: Mira Okafor\nworks:{works}")
    entry = "@article{Ebb, title={Ebb}, doi={10.5555/Ebb}, year=2015}\n"
    write("refs.bib", entry + entry.replace("Ebb", "Salt"))
    review = desk("p.yaml", "refs.bib", mode="one-person")
    [both] = review.person.to_check
    review.do("remove", both)
    assert [item.fact.title for item in review.person.to_check] == ["Salt"]


def test_a_warning_finds_its_own_among_the_facts_of_one_line(desk, write):
    jobs = "[{organization: Tern University, title: Dean}, {organization: MIT}]"
    review = desk(write("p.yaml", f"{{name: Mira Okafor, positions: {jobs}}}"))
    [item] = review.person.to_check
    assert (item.fact, item.title[:26]) == (review.profile.positions[1], '"MIT": This job has no tit')


def test_the_next_member_is_one_with_something_to_check(desk, write):
    for name in ("Ada", "Bo"):
        write(f"lab/{name}.yaml", f"name: {name} Roth")
    write("lab/mira.yaml", FAULTY)
    review = desk("lab")
    assert review.group.after(review.person).profile.name == "Mira Okafor"
    Path("lab/mira.yaml").unlink()
    assert review.group.after(review.person).profile.name == "Bo Roth"


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("Harbour Medal (June 2021)", {"name": "Harbour Medal", "start": "2021-06"}),
        ("2019 – 2021\tHarbour Medal", {"name": "Harbour Medal", "start": "2019", "end": "2021"}),
        ("Medal of the 2020 Games", {"name": "Medal of the 2020 Games", "start": "2020"}),
    ],
)
def test_the_form_starts_from_the_line(line, values):
    assert {box.path: box.value for box in started_from(line, Award) if box.value} == values
