import json
from pathlib import Path

import pytest
from pyoxigraph import Literal, Triple

import scholarkg
from scholarkg.profile.model import Author, Member, Organization, Position, Profile, Teaching, Work
from scholarkg.publish.changes import compare
from scholarkg.publish.changes.writing import write
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.merging import add_triples
from scholarkg.rdf.reading import read_rdf


def graph_of(triples):
    graph = Graph("urn:scholarkg:")
    add_triples(graph, list(triples), "saved.ttl")
    return graph


def told(old, new):
    return [(one.action, one.kind, one.name, *one.people) for one in compare(old, new)]


def paper(title, *authors, **fields):
    return Work(title=title, authors=[Author(name=name) for name in authors], **fields)


@pytest.mark.parametrize("format", ["turtle", "jsonld", "rdfxml", "html"])
def test_neither_the_format_nor_the_iris_count(kit, format):
    saved = kit.text(kit.graph(base="https://elsewhere.example/", include_contact=True), format)
    assert compare(graph_of(read_rdf(saved, "saved", format)), kit.graph(include_contact=True)) == []


@pytest.mark.parametrize(
    ("before", "after", "expected", "fields"),
    [
        ("title: Tidal Caches\n", "title: Tidal Cashes\n", ("work", "Tidal Cashes"), ["title"]),
        ("Notes on Silt", "Notes on Salt", ("work", "Notes on Salt"), ["title"]),
        (
            "Slack Water in Flash Arrays",
            "Slack Water in Disk Farms",
            ("work", "Slack Water in Disk Farms"),
            ["title"],
        ),
        ("10.5555/tidal.2023", "10.5555/other", ("work", "Tidal Caches"), ["DOI"]),
        ("[Jonas Weber, Mira Okafor,", "[Mira Okafor, Jonas Weber,", ("work", "Ebb and Flow"), ["authors"]),
        ('issue: "2"', 'issue: "3"', ("work", "Slack Water in Flash Arrays"), ["issue"]),
        ("Research Scientist", "Fellow", ("position", "Fellow, Harbour Research"), ["title"]),
        (
            "CS 240",
            "CS 241",
            ("teaching", "Teaching Assistant, Operating Systems, Lakeside University"),
            ["course code"],
        ),
        ("end: 2026, amount", "end: 2027, amount", ("grant", "Cold Storage"), ["end"]),
        ("Dublin, Ireland", "Cork, Ireland", ("talk", "Tidal Caches"), ["place"]),
        ("Quayside Fellowship", "Quayside Scholarship", ("award", "Quayside Scholarship"), ["award"]),
        ("board games", "rowing", ("person", "Mira Okafor"), ["other interests"]),
        ("Jonas Weber", "Jonas Webber", ("person", "Jonas Webber"), ["name"]),
        ("Lakeside University", "Lakesides University", ("organisation", "Lakesides University"), ["name"]),
        ("Mira Okafor", "Mira Brandt", ("person", "Mira Brandt"), ["name"]),
    ],
)
def test_a_correction_is_one_change(kit, tmp_path, before, after, expected, fields):
    edited = tmp_path / "edited.yaml"
    edited.write_text(kit.everything.read_text("utf-8").replace(before, after), "utf-8")
    old, new = (scholarkg.load(path, validate=False) for path in (kit.everything, edited))
    [change] = json.loads(old.diff(new, "json"))["changes"]
    assert (change["action"], change["kind"], change["name"]) == ("changed", *expected)
    assert [field["field"] for field in change["fields"]] == fields


def test_no_text_changes_unseen(kit):
    """But for two constants."""
    triples = sorted(kit.triples(kit.graph(include_contact=True)), key=str)
    old, unseen = graph_of(triples), set()
    tried = set()
    for index, (subject, predicate, value) in enumerate(triples):
        kind = subject.value.partition("#")[2].partition("-")[0], predicate.value.split("/")[-1]
        if isinstance(value, Literal) and kind[1] != "position" and kind not in tried:
            tried.add(kind)
            changed = Triple(subject, predicate, Literal(value.value + "9"))
            if not compare(old, graph_of([*triples[:index], changed, *triples[index + 1 :]])):
                unseen.add(kind)
    assert len(tried) > 50
    assert unseen == {("degree", "credentialCategory"), ("work", "encodingFormat")}


def test_a_promotion_and_unrelated_entries(kit):
    def job(title, place, start, end):
        return Position(title=title, organization=Organization(name=place), start=start, end=end)

    old = Profile(
        name="Ada Byrne",
        positions=[
            job("Lecturer", "Tidewater", "2020", "present"),
            job("Intern", "Quayside", "2015", "2016"),
        ],
        works=[
            paper("Slack Water", "Ada Byrne", date="2020"),
            paper("Tides, Part I", date="2019", doi="10.5555/1"),
        ],
    )
    new = Profile(
        name="Ada Byrne",
        positions=[
            job("Professor", "Tidewater", "2024", "present"),
            job("Lecturer", "Tidewater", "2020", "2024"),
            job("Intern", "Harbour", "2017", "2018"),
        ],
        works=[
            paper("Full Disks", "Ada Byrne", date="2020"),
            paper("Tides, Part II", date="2019", doi="10.5555/2"),
        ],
    )
    assert write(compare(kit.graph(old), kit.graph(new)), "text").splitlines() == [
        "Ada Byrne",
        '  added position "Intern, Harbour" (2017–2018)',
        '  added position "Professor, Tidewater" (2024)',
        '  added work "Full Disks" (2020)',
        '  added work "Tides, Part II" (2019)',
        '  removed position "Intern, Quayside" (2015–2016)',
        '  removed work "Slack Water" (2020)',
        '  removed work "Tides, Part I" (2019)',
        '  changed position "Lecturer, Tidewater"',
        '    end: added "2024"',
        '    status: "current" became "past"',
    ]


def test_a_shared_paper_is_one_change_of_each_member(kit):
    def group(title, *names):
        return kit.graph(
            *(Profile(name=name, works=[paper(title, "Ada Byrne", "Ivo Berg")]) for name in names)
        )

    both = ("Ada Byrne", "Ivo Berg")
    assert told(group("Slack Watter", *both), group("Slack Water", *both)) == [
        ("changed", "work", "Slack Water", *both)
    ]
    assert told(group("Slack Water", "Ada Byrne"), group("Slack Water", *both)) == [
        ("changed", "person", "Ivo Berg", "Ivo Berg"),
        ("added", "work", "Slack Water", "Ivo Berg"),
    ]


def test_namesakes_stay_apart(kit):
    def group(*titles):
        homes = (f"https://{letter}.example/" for letter in "ab")
        people = zip(homes, titles, strict=True)
        return kit.graph(
            *(Profile(name="Wei Wang", homepage=home, works=[paper(title)]) for home, title in people)
        )

    assert told(group("Slack Water", "Full Disk"), group("Slack Water", "Full Disks")) == [
        ("changed", "work", "Full Disks", "Wei Wang <https://b.example/#me>")
    ]


def test_a_lab(kit):
    def student(name, **fields):
        return Member(name=name, role="PhD student", **fields)

    lab = {"name": "Storage Lab", "lab": True}
    old = Profile(**lab, members=[student("Ada Byrne", start="2019"), student("Wei Wang")])
    new = Profile(
        **lab,
        members=[student("Wei Yang")],
        alumni=[student("Ada Byrne", start="2019", end="2024")],
        works=[paper("Slack Water", "Ada Byrne"), paper("Full Disks", "Jonas Weber")],
    )
    stay = "PhD student, Storage Lab"
    assert told(kit.graph(old), kit.graph(new)) == [
        ("added", "person", "Wei Yang", "Wei Yang"),
        ("removed", "person", "Wei Wang", "Wei Wang"),
        ("added", "membership", stay, "Wei Yang"),
        ("added", "work", "Full Disks", "Storage Lab"),
        ("added", "work", "Slack Water", "Ada Byrne"),
        ("removed", "membership", stay, "Wei Wang"),
        ("changed", "membership", stay, "Ada Byrne"),
    ]


def test_a_graph_from_elsewhere(kit):
    text = """:a a foaf:Person ; foaf:name "Ada" ; foaf:age 40 ; <urn:x:owns> [ <urn:x:colour> "red" ] .
        :loop <urn:x:next> :loop ; <urn:x:size> 1 ."""
    assert compare(kit.foreign(text), kit.foreign(text)) == []
    changes = compare(kit.foreign(text), kit.foreign(text.replace("red", "blue").replace(" 1 ", " 2 ")))
    assert [(one.name, one.fields[0].field, *one.fields[0].new) for one in changes] == [
        ("Ada", "colour", "blue"),
        ("loop", "size", "2"),
    ]


def test_a_byline_without_positions_has_no_order(kit):
    def book(authors, creator):
        people = ":a a schema:Person ; schema:name 'A' . :b a schema:Person ; schema:name 'B' ."
        return kit.foreign(
            f"{people} :w a schema:Book ; schema:author {authors} ; schema:creator '{creator}' ."
        )

    [change] = compare(book(":a, :b", "Ada"), book(":b, :a", "Ivo"))
    assert [field.field for field in change.fields] == ["creator"]


def test_a_graph_saved_by_the_first_release(run):
    stored = Path(__file__).parents[1] / "promises/version-1/embedded"
    assert run("diff", stored / "graph.nt", stored / "index.html").stdout == ""


def test_what_a_later_release_adds_is_no_change(kit):
    def is_new(triple):
        is_occasions = "#event-opsdays" in triple.subject.value and triple.predicate.value.endswith(
            ("Date", "location")
        )
        is_bookkeeping = triple.predicate.value.endswith(("citationKey", "entryType", "venueTitle"))
        return is_occasions or is_bookkeeping or triple.object.value == "conference"

    triples = kit.triples(kit.graph())
    older = [triple for triple in triples if not is_new(triple)]
    assert len(older) < len(triples)
    assert compare(graph_of(older), kit.graph()) == []


def test_a_fact_that_appears_or_vanishes_is_a_change(kit):
    def both_ways(old, new):
        return [
            [field.field for change in compare(*sides) for field in change.fields]
            for sides in ((old, new), (new, old))
        ]

    def of(**facts):
        return kit.graph(Profile(name="Ada Byrne", **facts))

    terms = (of(teaching=[Teaching(course="Tides", start="2019", end=end)]) for end in (None, "present"))
    assert both_ways(*terms) == [["ongoing"]] * 2
    kinds = (of(works=[paper("Sluice", type=kind)]) for kind in ("other", "patent"))
    assert both_ways(*kinds) == [["genre"]] * 2
    talk = """:ada a schema:Person ; schema:name "Ada" ; schema:performerIn :talk .
        :talk a schema:Event ; schema:name "Tides" ; schema:superEvent :days .
        :days a schema:Event ; schema:name "OpsDays" ."""
    dated = talk + ' :days schema:startDate "2024-10-03" .'
    assert both_ways(kit.foreign(talk), kit.foreign(dated)) == [["event date"]] * 2


def test_the_command(run, write, profile_text):
    run("export", write("ada.yaml"), "-o", "old.ttl")
    same = run("diff", "old.ttl", "ada.yaml")
    assert (same.stdout, "Nothing differs." in same.stderr) == ("", True)
    assert json.loads(run("diff", "old.ttl", "ada.yaml", "--format", "json").stdout) == {"changes": []}
    shown = run("diff", "old.ttl", "-", stdin=profile_text.replace("Caches", "Cache"), status=1).stdout
    assert (
        shown == 'Mira Okafor\n  changed work "Tidal Cache"\n    title: "Tidal Caches" became "Tidal Cache"\n'
    )


@pytest.mark.parametrize(
    "sides", [["bad.ttl", "ada.yaml"], ["ada.yaml", "none.ttl"], ["-", "-"], ["ada.yaml"]]
)
def test_an_error_is_never_taken_for_a_difference(run, write, sides):
    write("ada.yaml")
    write("bad.ttl", "<a> <b> .")
    assert run("diff", *sides, status=2).stdout == ""


def test_a_role_elsewhere_is_another_role(write):
    def reviewing(*venues):
        roles = [{"role": "Reviewer", "venue": venue} for venue in venues]
        return scholarkg.load(write("p.json", json.dumps({"name": "Ada Roth", "service": roles})))

    assert reviewing("Tides", "Marine Letters").diff(reviewing("Tides", "Sand Review")).splitlines()[1:] == [
        '  added service "Reviewer, Sand Review"',
        '  removed service "Reviewer, Marine Letters"',
    ]


def test_of_a_long_text_only_the_edit_is_told(write):
    def saying(subject):
        bio = "A line. " * 30 + f"I now study {subject} in tidal flats and bays."
        return scholarkg.load(write("p.json", json.dumps({"name": "Ada Roth", "bio": bio})))

    assert saying("silt").diff(saying("salt")).splitlines()[2:] == [
        '    description: …"I now study silt in tidal flats"… became …"I now study salt in tidal flats"…'
    ]
