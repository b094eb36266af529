from pathlib import Path

import pytest
import yaml

from scholarkg.graph.view.nodes import texts
from scholarkg.read.inputs.job import Job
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
PAPER = "title: Tidal Cashes, authors: [Ivo Berg, Nora Lind], venue: OSDI, date: 2023"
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


@pytest.mark.parametrize(
    ("to", "status", "said"),
    [("talks", 0, "1 talk"), ("talk", 1, "cannot move a fact to `talk`"), ("alumni", 1, "has no `alumni`")],
)
def test_a_move(run, write, to, status, said):
    fixes = f"corrections: [{{move: works, where: Not Mine, to: {to}, fact: Ebb}}]"
    result = corrected(run, write, fixes, status=status)
    assert said in result.stderr and "Not Mine" not in result.stdout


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


def test_corrections_do_not_fail_the_check_of_a_published_page(run, write):
    write("scholarkg.corrections.yaml", "version: 1\ncorrections: [{add: interests, fact: tides}]")
    run("embed", write("profile.yaml"), "--into", write("index.html", "<head></head><body>Hello</body>"))
    assert "changes nothing here" in run("validate", "index.html", "--strict").stderr


JOBS = """\
name: Mira Okafor
positions:
  - {organization: Uppsala University, title: Postdok, start: 2019}
  - {organization: Uppsala University, title: Lecturer, start: 2024}
"""


def test_a_correction_for_one_fact_that_matches_several_applies_to_none(run, write):
    fix = "corrections: [{change: positions, where: Uppsala University, set: {title: Postdoc}, one: %s}]"
    result = corrected(run, write, fix % "true", JOBS)
    assert "Postdoc" not in result.stdout and "matches 2, so it applies to none" in result.stderr
    result = corrected(run, write, fix % "null", JOBS)
    assert result.stdout.count("Postdoc") == 2 and "applies to 2" in result.stderr
    result = corrected(run, write, fix % "false", JOBS)
    assert result.stdout.count("Postdoc") == 2 and "applies to" not in result.stderr


def test_a_correction_for_one_fact_never_stops_the_export(run, write):
    fix = "corrections: [{change: positions, where: {title: Lecturer}, set: {end: 2020}, one: true}]"
    result = corrected(run, write, fix, JOBS)
    assert "2020" not in result.stdout and "warning: after this correction" in result.stderr


@pytest.mark.parametrize(
    ("name", "applies"),
    [
        ("Mira N. Okafor", True),
        ("Mira Ngozi Okafor", True),
        ("N. Mira Okafor", True),
        ("Mira Lind\nother_names: [Mira Okafor]", True),
        ("Moses Okafor", False),
        ("M. Okafor", False),
    ],
)
def test_the_owner_is_found_under_a_fuller_name(run, write, name, applies):
    fix = "corrections: [{add: interests, fact: tides, owner: Mira Okafor}]"
    assert ("tides" in corrected(run, write, fix, f"name: {name}").stdout) == applies


@pytest.mark.parametrize(
    "other", ["{remove: awards, where: Medal, owner: Wei Wang}", "{add: hobbies, fact: go, owner: Ivo Berg}"]
)
def test_a_near_namesake_who_is_read_alone_gets_nothing_of_anothers(run, write, other):
    fixes = f"corrections: [{{add: interests, fact: tides, owner: Wei Wang}}, {other}]"
    result = corrected(run, write, fixes, "name: Wei Q. Wang\nawards: [Prize]")
    assert "tides" not in result.stdout and 'no input belongs to "Wei Wang"' in result.stderr


@pytest.fixture
def pair(write):
    """The works of Ivo and Nora, and the warnings, after some corrections."""

    def pair(*fixes, ivo=PAPER, nora=PAPER):
        write("ivo.yaml", f"name: Ivo Berg\nworks: [{{{ivo}}}]")
        write("nora.yaml", f"name: Nora Lind\nworks: [{{{nora}}}]")
        write("fix.yaml", "corrections:\n" + "".join(f"  - {{{fix}}}\n" for fix in fixes))
        build = pipeline.build(Job(inputs=("ivo.yaml", "nora.yaml"), corrections=Path("fix.yaml")))
        works = {id(one): one.fact for one in build.identities.works.values()}
        return list(works.values()), build

    return pair


def change(owner, values, title="Tidal Cashes"):
    return f"change: works, where: {title}, owner: {owner}, set: {{{values}}}"


@pytest.mark.parametrize("owner", ["Ivo Berg", "Nora Lind"])
def test_a_changed_field_outranks_every_other_copy(pair, owner):
    [work], build = pair(
        change(owner, "title: Ebbing Stores, date: 2019, venue: null"),
        nora=PAPER.replace("2023", "2023-07") + ", pages: 1-9",
    )
    assert (work.title, work.date, work.venue, work.pages) == ("Ebbing Stores", "2019", None, "1-9")
    assert not build.diagnostics


def test_a_change_reaches_a_copy_that_it_has_only_now_joined(pair):
    nora = PAPER.replace("Tidal Cashes", "Ebbing Stores").replace("2023", "2023-07")
    [work], _ = pair(change("Ivo Berg", "title: Ebbing Stores, date: 2024"), nora=nora)
    assert work.date == "2024"


def test_two_corrections_that_conflict_are_reported(pair):
    [work], build = pair(change("Ivo Berg", "date: 2021"), change("Nora Lind", "date: 2022"))
    [said] = build.diagnostics
    assert (work.date, said.severity, said.source.line) == ("2022", "warning", 2)
    assert "line 3" in said.message
    assert not pair(change("Ivo Berg", "date: 2021"), change("Nora Lind", "date: 2021"))[1].diagnostics


def test_a_title_that_was_only_confirmed_is_no_conflict(pair):
    [work], build = pair(
        change("Nora Lind", "title: Tidal Caches"), change("Ivo Berg", "title: Tidal Cashes")
    )
    assert work.title == "Tidal Caches" and not build.diagnostics


def test_a_removal_affects_only_its_owners_list(pair):
    _, build = pair("remove: works, where: Tidal Cashes, owner: Ivo Berg")
    assert [len(profile.works) for profile in build.profiles] == [0, 1]


def test_a_removal_takes_no_change_from_the_other_copies(pair):
    [work], _ = pair(change("Ivo Berg", "date: 2019"), "remove: works, where: Tidal Cashes, owner: Ivo Berg")
    assert work.date == "2019"


def test_other_copies_keep_their_marks_and_further_authors(pair):
    [work], _ = pair(
        change("Ivo Berg", "authors: [Ivo Berg, Nora Lind]"),
        ivo=PAPER.replace("Nora Lind", "Nora Lindt") + ", more_authors: true, doi: 10.5555/a",
        nora=PAPER.replace("Nora Lind", "{name: Nora Lind, role: equal contribution}, Uma Falk")
        + ", doi: 10.5555/a",
    )
    assert [(author.name, author.role) for author in work.authors] == [
        ("Ivo Berg", None),
        ("Nora Lind", "equal contribution"),
        ("Uma Falk", None),
    ]


def test_mending_one_author_costs_other_copies_no_given_name(pair):
    _, build = pair(
        change("Ivo Berg", "authors: [I. Berg, G. Olsen, T. Ferreira, U. Fälk]"),
        ivo=PAPER.replace("Ivo Berg, Nora Lind", "I. Berg, G. Olsen, T. Fereira, U. Falk"),
        nora=PAPER.replace("Nora Lind", "Garth Olsen, Tomas Ferreira, U. Falk"),
    )
    names = {name for node in build.graph.nodes.values() for name in texts(node, "name")}
    assert {"Garth Olsen", "Tomas Ferreira", "U. Fälk"} <= names


@pytest.mark.parametrize(("venue", "issn"), [("Tide Letters", "0028-0836"), ("Disk Letters", None)])
def test_a_copy_keeps_what_it_knows_of_the_same_venue(pair, venue, issn):
    _, build = pair(
        change("Ivo Berg", f"venue: {venue}"),
        ivo=PAPER.replace("OSDI", "Tide Leters"),
        nora=PAPER.replace("OSDI", "{name: Tide Letters, issn: 0028-0836}"),
    )
    assert [(one.works[0].venue.name, one.works[0].venue.issn) for one in build.profiles][1] == (venue, issn)


@pytest.mark.parametrize(("award", "interests"), [("Medal", ["tides"]), ("Prize", [])])
def test_in_a_group_a_like_name_is_not_enough_without_a_source(write, award, interests):
    write("wei.yaml", f"name: Wei Q. Wang\nawards: [{award}]")
    write("ivo.yaml", "name: Ivo Berg")
    fixes = "{add: interests, fact: tides, owner: Wei Wang}, {remove: awards, where: Medal, owner: Wei Wang}"
    write("fix.yaml", f"corrections: [{fixes}]")
    build = pipeline.build(Job(inputs=("wei.yaml", "ivo.yaml"), corrections=Path("fix.yaml")))
    assert [one.name for profile in build.profiles for one in profile.interests] == interests


def test_mending_a_borrowed_doi_leaves_its_real_work_alone(pair):
    works, _ = pair(
        change("Ivo Berg", "doi: 10.5555/b"),
        ivo=PAPER + ", doi: 10.5555/a",
        nora="title: Slow Disks, doi: 10.5555/a",
    )
    assert {work.title: work.doi for work in works} == {
        "Tidal Cashes": "10.5555/b",
        "Slow Disks": "10.5555/a",
    }


@pytest.mark.parametrize(
    ("fix", "status"),
    [
        ("change: works, set: {title: Ebbing Stores}", 0),
        ("change: works, set: {title: Tidal Caches}", 0),
        ("remove: works", 0),
        ("change: works, set: {date: 2020}", 1),
    ],
)
def test_correcting_the_field_settles_a_conflict_of_sources(run, write, fix, status):
    work = "title: Tidal Caches, date: 2023, doi: 10.5555/a"
    write("a.yaml", f"name: Mira Okafor\nworks: [{{title: Slow Disks, date: 2015}}, {{{work}}}]")
    write("b.bib", "@article{a, title={Ebbing Stores}, doi={10.5555/a}}")
    write("fix.yaml", f"corrections: [{{where: Tidal Caches, {fix}}}]")
    run("export", "a.yaml", "b.bib", "--one-person", "--strict", "--corrections", "fix.yaml", status=status)


def test_a_source_is_named_from_the_corrections_folder(run, write, folder, monkeypatch):
    for name in ("one", "two"):
        write(f"lab/{name}.yaml", f"name: Wei Wang\nbio: {name}")
    fix = "corrections: [{add: interests, fact: tides, owner: Wei Wang, source: ../lab/two.yaml}]"
    path = folder / write("fixes/fix.yaml", fix)
    monkeypatch.chdir("lab")
    readings = pipeline.read(
        Job(inputs=("one.yaml", str(folder / "lab/two.yaml")), corrections=path)
    ).readings
    assert [len(reading.profile.interests) for reading in readings] == [0, 1]
    alone = run("extract", "one.yaml", "--corrections", path)
    assert "tides" not in alone.stdout and "no Wei Wang is read from" in alone.stderr
