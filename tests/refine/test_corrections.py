from pathlib import Path

import pytest
import yaml

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.inputs.job import Job
from scholarkg.refine.corrections.append import append_addition, append_change, append_removal
from scholarkg.run import pipeline

FACTS = """\
name: Mira Okafor
works:
  - {title: Tidal Cashes, date: 2023, venue: OSDI}
  - {title: Not Mine}
awards:
  - {name: Dean's List, start: 2019}
  - {name: Dean's List, start: 2020}
  - {name: Dean's List}
"""
FIXES = """\
version: 1
corrections:
  - change: works
    where: {title: "tidal cashes.", venue: osdi}
    set: {title: Tidal Caches, venue: null}
  - remove: works
    where: Not Mine
  - remove: awards
    where: {name: Dean’s list, start: 2020}
  - add: interests
    fact: tides
  - change: profile
    set: {homepage: "https://mira.example.org/"}
"""


def corrected(run, write, fixes, facts=FACTS, status=0):
    return run("extract", write("p.yaml", facts), "--corrections", write("fix.yaml", fixes), status=status)


def test_change_remove_and_add(run, write):
    result = corrected(run, write, FIXES)
    assert yaml.safe_load(result.stdout) == {
        "version": 1,
        "name": "Mira Okafor",
        "homepage": "https://mira.example.org/",
        "works": [{"title": "Tidal Caches", "date": "2023"}],
        "awards": [{"name": "Dean's List", "start": "2019"}, "Dean's List"],
        "interests": ["tides"],
    }
    assert "warning" not in result.stderr


def test_corrections_survive_edits_and_reordering(run, write):
    edited = "name: Mira Okafor\nworks: [Not mine, New, {title: TIDAL CASHES, date: 2024, venue: OSDI}]"
    result = corrected(run, write, FIXES, edited)
    assert yaml.safe_load(result.stdout)["works"] == ["New", {"title": "Tidal Caches", "date": "2024"}]
    assert "fix.yaml:8: warning: this correction does nothing" in result.stderr
    run("export", "p.yaml", "--corrections", "fix.yaml", "--strict", status=1)


def test_an_addition_that_the_page_now_states_is_stale(run, write):
    result = corrected(run, write, "corrections: [{add: works, fact: Not Mine}]")
    assert "already states" in result.stderr
    assert result.stdout.count("Not Mine") == 1


def test_all_mistakes_are_reported_with_their_lines(run, write):
    fixes = (
        "corrections:\n  - remove: publications\n    where: X\n  - remove: works\n"
        "  - change: works\n    where: {titel: X}\n    set: {date: soon}\n  - oops\n"
    )
    stderr = corrected(run, write, fixes, status=1).stderr
    assert [line.split(":")[1] for line in stderr.splitlines() if "error" in line] == [
        "2",
        "4",
        "6",
        "7",
        "8",
    ]


def test_a_correction_cannot_make_a_fact_invalid(run, write):
    fixes = "corrections:\n  - {change: awards, where: {start: 2020}, set: {end: 2001}}"
    assert "fix.yaml:2: error: after this correction" in corrected(run, write, fixes, status=1).stderr


def test_in_a_group_an_addition_needs_its_owner(run, write):
    people = write("a.yaml", FACTS), write("b.yaml", "name: Jonas Weber")
    write("fix.yaml", "corrections: [{add: interests, fact: tides}]")
    assert "2 people" in run("export", *people, "--corrections", "fix.yaml", status=1).stderr
    write("fix.yaml", "corrections: [{add: interests, fact: tides, owner: Jonas Weber}]")
    readings = pipeline.read(Job(inputs=people, corrections=Path("fix.yaml"))).readings
    assert [len(reading.profile.interests) for reading in readings] == [0, 1]


def profile_after(path):
    inputs = pipeline.read(Job(inputs=("p.yaml",), corrections=path if path.exists() else None))
    assert not inputs.all_diagnostics()
    return inputs.readings[0].profile


@pytest.mark.parametrize(
    "start", [None, "# mine\n", "corrections: []\n", "corrections:\n- {add: hobbies, fact: go}"]
)
def test_appended_corrections_pick_out_one_fact(write, folder, start):
    write("p.yaml", FACTS)
    path = folder / "fix.yaml"
    if start:
        write("fix.yaml", start)
    profile = profile_after(path)
    append_removal(path, profile, profile.awards[2])
    append_change(path, profile, profile.works[0], {"title": "Tidal: Caches"})
    append_change(path, profile, profile, {"name": "Mira N. Okafor"})
    append_addition(path, profile_after(path), "interests", {"name": "tides"})
    profile = profile_after(path)
    assert [award.start for award in profile.awards] == ["2019", "2020"]
    assert (profile.name, profile.works[0].title) == ("Mira N. Okafor", "Tidal: Caches")
    assert profile.interests[0].name == "tides"
    assert path.read_text().startswith((start or "version: 1").removesuffix(" []\n"))


def test_an_invalid_correction_is_not_appended(write, folder):
    write("p.yaml", FACTS)
    path = folder / "fix.yaml"
    profile = profile_after(path)
    with pytest.raises(InvalidDataError, match="before the start"):
        append_change(path, profile, profile.awards[0], {"end": "1999"})
    assert not path.exists()


def test_corrections_do_not_fail_the_check_of_a_published_page(run, write):
    write("scholarkg.corrections.yaml", "version: 1\ncorrections: [{add: interests, fact: tides}]")
    run("embed", write("profile.yaml"), "--into", write("index.html", "<head></head><body>Hello</body>"))
    assert "changes nothing here" in run("validate", "index.html", "--strict").stderr
