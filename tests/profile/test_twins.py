"""One title in two issues is two works; nearly one title in two sources is one work, or a doubt."""

import json

import pytest

MODES = pytest.mark.parametrize("mode", ["--one-person", "--group"])
TITLE = "Tidal caches for bursty workloads"


def work(title, **more):
    authors = ["Mira Okafor", "Jonas Weber"]
    return {"title": title, "authors": authors, "venue": "Marine Letters", "date": "2020", **more}


@pytest.fixture
def export(run, write):
    """The number of works, and what was said."""

    def export(mode, first, second, *options):
        write("a.json", json.dumps({"version": 1, "name": "Mira Okafor", "works": first}))
        name = "Mira Okafor" if mode == "--one-person" else "Jonas Weber"
        write("b.json", json.dumps({"version": 1, "name": name, "works": second}))
        result = run("export", "a.json", "b.json", mode, *options)
        return result.stdout.count("a schema:ScholarlyArticle"), result.stderr

    return export


DIFFERENT_ISSUES = [
    ("Editorial", {"issue": "1", "pages": "1-2"}, {"issue": "4", "pages": "1-2"}),
    ("Editorial", {"pages": "1"}, {"pages": "1-2", "volume": "4", "date": "2021"}),
    ("Editorial", {"date": "2020-01"}, {"date": "2020-06"}),
    ("Editorial", {"issue": "1"}, {"status": "Submitted", "date": None}),
    ("Guest Editor's Introduction to the Special Issue", {"issue": "1"}, {"issue": "11"}),
    ("Message from the General Chairs", {"venue": "OSDI"}, {"venue": "ICML"}),
    ("News from the Tide Society", {"issue": "1"}, {"issue": "2"}),
    ("Editorial: looking ahead", {"issue": "1", "pages": "1-2"}, {"issue": "2", "pages": "1-2"}),
    ("Notes from the tide pools", {"issue": "1", "pages": "5-6"}, {"issue": "2", "pages": "88-89"}),
    (TITLE, {"venue": "Tide Days", "date": "2020-03"}, {"venue": "Ocean Forum", "date": "2020-10"}),
    (TITLE, {"venue": "Tide Days", "location": "Oslo"}, {"venue": "Ocean Forum", "location": "Cork"}),
    (TITLE, {"venue": "Tide Days", "pages": "5-9"}, {"pages": "211-240"}),
]


@MODES
@pytest.mark.parametrize(("title", "first", "second"), DIFFERENT_ISSUES)
def test_one_title_in_two_issues_is_two_works(export, mode, title, first, second):
    one, other = work(title, **first), work(title, **second)
    assert export(mode, [one], [other])[0] == 2
    assert export(mode, [one, other], [other, one])[0] == 2


def entry(kind, key, fields):
    return f"@{kind}{{{key}, title={{{TITLE}}}, author={{Okafor, Mira}}, {fields}}}\n"


JOURNAL = "article", "journal={Marine Letters}, year=2020"


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        (("unpublished", "year=2020, month=mar"), ("unpublished", "year=2020, month=oct"), 2),
        (("misc", "year=2020, publisher={Tide Days}"), ("misc", "year=2020, publisher={Ocean Forum}"), 2),
        (("proceedings", "year=2019, publisher={Talk at Tide Days}"), JOURNAL, 2),
        (("inproceedings", "booktitle={Tide Days}, year=2020"), JOURNAL, 2),
        (("article", "journal={Marine Letters}, year=2020, month=may"), JOURNAL, 1),
        (("article", "journal={arXiv preprint arXiv:1901.00001}, year=2019"), JOURNAL, 1),
    ],
)
@pytest.mark.parametrize("files", [["both.bib"], ["a.bib", "b.bib", "--one-person"]])
def test_a_bibliography_loses_only_repeats(run, write, first, second, count, files):
    one, other = entry(first[0], "one", first[1]), entry(second[0], "other", second[1])
    for name, text in {"a.bib": one, "b.bib": other, "both.bib": one + other}.items():
        write(name, text)
    assert run("export", *files, "--format", "bibtex").stdout.count("\n  title = ") == count


def test_one_source_tells_two_occasions_by_their_months(export):
    spring, autumn = work(TITLE, date="2020-03"), work(TITLE, date="2020-10")
    assert export("--one-person", [spring, autumn], [])[0] == 2
    assert export("--one-person", [spring], [autumn])[0] == 1


@MODES
def test_one_differing_number_is_a_slip(export, mode):
    assert export(mode, [work(TITLE, issue="1", pages="5-9")], [work(TITLE, issue="2", pages="5-9")])[0] == 1


@MODES
@pytest.mark.parametrize(
    "other",
    [
        "Tidal caches for bursty loads",
        "Tidal caches for very bursty workloads",
        "Lunar caches for bursty workloads",
    ],
)
def test_titles_that_differ_in_a_word(export, mode, other):
    count, said = export(mode, [work(TITLE)], [work(other)])
    assert count == 2 and "may be the same work" in said and other in said
    assert export(mode, [work(TITLE, pages="5-9")], [work(other, pages="5-9")])[0] == 1


@MODES
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([work(f"{TITLE} I")], [work(f"{TITLE} II")]),
        ([work(TITLE, pages="5-9")], [work("Tidal caches for steady workloads", pages="10-19")]),
        (
            [work(TITLE), work("Tidal caches for steady workloads")],
            [work("Tidal caches for steady workloads")],
        ),
    ],
)
def test_companion_papers_raise_no_doubt(export, mode, first, second):
    assert export(mode, first, second, "--strict")[0] == 2


def test_the_user_can_settle_the_doubt(export, write):
    other = "Tidal caches for steady workloads"
    sources = [work(TITLE)], [work(other)]
    change = f"{{change: works, where: {{title: {other}}}, set: {{date: 2020}}}}"
    write("fix.yaml", f"version: 1\ncorrections: [{change}]")
    assert export("--one-person", *sources, "--strict", "--corrections", "fix.yaml")[0] == 2
    for rule, count in (("same", 1), ("different", 2)):
        write("ids.yaml", f"version: 1\n{rule}: [{{work: [{TITLE}, {other}]}}]")
        assert export("--group", *sources, "--strict", "--identities", "ids.yaml")[0] == count
