import csv
import io
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

import scholarkg
from scholarkg.publish.choosing import Candidate, choose
from scholarkg.publish.query import presets
from scholarkg.publish.reports import styles
from scholarkg.publish.reports.model import plain

FIXTURES = Path(__file__).parents[1] / "fixtures"
MIRA = """
version: 1
name: Mira Okafor
positions:
  - {organization: {name: Physics, parent: Selby College}, title: Professor, start: 2018, end: present}
  - {organization: Acme, title: Intern, start: 2012, advisors: [Hal Host]}
education:
  - {organization: Tarn University, degree: Ph.D., end: 2016, advisors: [Ruth de la Vega]}
  - {organization: Tarn University, degree: M.Sc., end: 2011, advisors: [Max Meister]}
  - {organization: Open College, degree: MBA, start: 2024, end: present}
students:
  - {name: Ivo Berg, degree: Ph.D., end: 2020, next_position: {organization: Quayside}}
  - {name: Noor Haddad, degree: Ph.D., organization: Selby College, start: 2023}
  - {name: Bo Lind, degree: M.Sc., end: 2021}
  - Pia Unklar
works:
  - {title: Tidal Caches, authors: [Mira Okafor, Jean-Luc Østby, 王伟], date: 2024-03, doi: 10.5555/tide_1,
     venue: {name: Marine Letters, type: journal}, volume: "4", pages: 11-19}
  - {title: "Do Logs Ebb?", authors: [Ada Roth, Mira Okafor], more_authors: true, date: 2021, venue: Tides}
  - {title: Old Silt, authors: [Mira Okafor, Ada Stein], date: 2021-05}
  - {title: Slack Water, authors: [Mira Okafor, Uma Falk], status: Under review}
  - {title: Coming Floods, authors: [Mira Okafor, Zoe Next], date: 2099, status: In press}
software: [tidefs]
service:
  - {venue: Marine Letters, role: Editor, start: 2015, end: present}
  - {venue: OSDI, role: Reviewer, start: 2015}
"""
JEAN = """
version: 1
name: Jean-Luc Østby
positions: [{organization: Harbour Institute, end: present}]
works:
  - {title: Tidal Caches, authors: [M. Okafor, J.-L. Østby, 王伟], date: 2024, doi: 10.5555/tide_1}
  - {title: Salt, authors: [Jean-Luc Østby], date: 2019}
"""
HOSTILE = "=1+1 <script>x</script> *a* [b](c) | &amp; {{ x }} \ufdd0_c_"


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    (folder / "mira.yaml").write_text(MIRA, encoding="utf-8")
    (folder / "jean.yaml").write_text(JEAN, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def group(people):
    return scholarkg.load(people, as_of="2025-06-15")


def table(report):
    return list(csv.reader(io.StringIO(report.text)))[1:]


def said(report):
    return "\n".join(map(str, report.diagnostics))


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (
            "apa",
            "**Okafor, M.**, **Østby, J.-L.**, & 王伟. (2024). Tidal Caches. *Marine Letters*, *4*, 11–19.",
        ),
        (
            "ieee",
            "\\[1\\] **M. Okafor**, **J.-L. Østby**, and 王伟, “Tidal Caches,” *Marine Letters*, vol. 4",
        ),
        (
            "nature",
            "1\\. **Okafor, M.**, **Østby, J.-L.** & 王伟. Tidal Caches. *Marine Letters* **4**, 11–19",
        ),
        (
            "vancouver",
            "1\\. **Okafor M**, **Østby JL**, 王伟. Tidal Caches. Marine Letters. 2024 Mar;4:11–9.",
        ),
        ("chicago-author-date", "**Okafor, Mira**, **Jean-Luc Østby**, and 王伟. 2024. “Tidal Caches.”"),
    ],
)
def test_a_shared_paper_stands_once_with_members_in_bold_and_its_doi(group, style, expected):
    text = group.publications("markdown", style=style, since=2024, until=2024).text
    assert f"## 2024\n\n- {expected}" in text
    assert text.count("Tidal Caches") == text.count("](https://doi.org/10.5555/tide_1)") == 1


def test_the_list_is_by_year_and_claims_no_more_than_is_known(group):
    lines = group.publications().text.splitlines()
    assert [line for line in lines if line.isdigit() or line == "No date"] == [
        "2099",
        "2024",
        "2021",
        "2019",
        "No date",
    ]
    assert "Roth, A., Okafor, M., et al. (2021). Do Logs Ebb? Tides." in lines
    assert "Preprint" not in group.publications(style="nature").text
    assert "under review" in lines[-1].lower() and "tidefs" not in "".join(lines)


def test_a_member_stays_whole_after_another_was_cut_from_a_long_byline(write):
    crowd = [f"Ann {letter}ay" for letter in "BCDFGHJKLMNPQRSTVWXZ"]
    work = {"title": "Crowded", "date": "2000", "authors": [*crowd, "Mira Okafor", "Jean-Luc Østby"]}
    lab = {"version": 1, "name": "Tide Lab", "lab": True, "members": work["authors"][-2:], "works": [work]}
    assert (
        "… **Østby, J.-L.** (2000)"
        in scholarkg.load(write("lab.json", json.dumps(lab))).publications("markdown").text
    )


def test_a_style_is_a_file_or_a_journals_name(group, tmp_path):
    own = tmp_path / "own.csl"
    own.write_text((styles._INSTALLED / "nature.csl").read_text("utf-8"), encoding="utf-8-sig")
    assert group.publications(style=own) == group.publications(style="Nature Physics")
    assert group.publications(style="vancouver") == group.publications(style="nlm-citation-sequence")


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("<style>\n<info>", "own.csl:2: error: is not well-formed"),
        ("<html/>", "is not a CSL style"),
        ('<style xmlns="http://purl.org/net/xbiblio/csl"><citation/></style>', "no bibliography"),
    ],
)
def test_a_bad_style_is_named(group, write, content, complaint):
    with pytest.raises(scholarkg.ScholarKGError, match=complaint):
        group.publications(style=write("own.csl", content))


def test_an_unknown_style_suggests_others(group):
    with pytest.raises(scholarkg.ScholarKGError, match="chicago-author-date"):
        group.publications(style="chicago")


def test_text_stays_text(write):
    work = {"title": HOSTILE, "date": "2024", "authors": ["Zoë Roth", {"name": "=Evil Eve"}]}
    loaded = scholarkg.load(write("p.json", json.dumps({"version": 1, "name": "Zoë Roth", "works": [work]})))
    shown = HOSTILE.replace("\ufdd0", "")
    markdown = MarkdownIt("commonmark").render(loaded.publications("markdown").text)
    for html in (loaded.publications("html").text, markdown):
        page = LexborHTMLParser(html)
        assert shown in page.css_first("li").text() and not page.css("script, a")
        assert page.css_first("li b, li strong").text() == "Roth, Z."
    report = loaded.publications("csv")
    assert report.data.startswith(b"\xef\xbb\xbfYear,") and table(report)[0][2].startswith("'=1+1")
    row = openpyxl.load_workbook(io.BytesIO(loaded.publications("xlsx").data), rich_text=True).active[2]
    assert row[2].value.startswith("=1+1") and row[6].value == "Zoë Roth"
    assert {(cell.data_type, cell.number_format) for cell in row if cell.value} == {("s", "@")}
    assert row[7].value[0].font.b and row[7].value[0].text == "Roth, Z."


def test_collaborators_are_those_that_nsf_asks_for(group):
    report = group.collaborators("csv", person="okafor")
    assert table(report) == [
        ["G:", "de la Vega, Ruth", "", "", "2016"],
        ["T:", "Berg, Ivo", "Quayside", "", "2020"],
        ["T:", "Haddad, Noor", "Selby College", "", ""],
        ["A:", "Østby, Jean-Luc", "Harbour Institute", "", "2024-03"],
        ["A:", "Roth, Ada", "", "", "2021"],
        ["A:", "王伟", "", "", "2024-03"],
    ]
    assert said(report).splitlines()[1:] == [
        "    Pia Unklar: a student, but for which degree is not known",
        '    Do Logs Ebb?: its authors end in "et al."',
        "    Slack Water: no date (with Uma Falk)",
    ]


def test_the_months_and_the_day_set_the_period(group, people):
    def coauthors(loaded, **options):
        return [
            row[1] for row in table(loaded.collaborators("csv", person="Mira", **options)) if row[0] == "A:"
        ]

    assert "Stein, Ada" in coauthors(group, months=49)
    assert coauthors(group, months=12, until="2022-02") == ["Roth, Ada", "Stein, Ada"]
    today = scholarkg.load(people).collaborators("csv", person="Mira")
    last_active = {row[1]: row[4] for row in table(today)}
    assert (last_active["Next, Zoe"], last_active["Falk, Uma"]) == ("2099", "")
    assert "Slack Water" not in said(today)
    with pytest.raises(scholarkg.ScholarKGError, match="number of months"):
        group.collaborators(months=0)


def test_a_groups_table_says_whose_each_row_is(group):
    book = openpyxl.load_workbook(io.BytesIO(group.collaborators("xlsx").data))
    assert (
        "A:",
        "Okafor, Mira",
        "Selby College; Open College",
        "Physics",
        "2024-03",
        "Jean-Luc Østby",
    ) in book.active.values
    assert ("Slack Water", "no date (with Uma Falk)", "Mira Okafor") in book["To check"].values


def test_a_lab():
    lab = scholarkg.load(FIXTURES / "lab.yaml", as_of="2026-01-01")
    assert "**Weber, J.**, & **Okafor, M.** (2023)" in lab.publications("markdown").text
    assert ["A:", "Okafor, Mira", "University of Tarn", "Storage Lab", "2024"] in table(
        lab.collaborators("csv", person="Wei Wang")
    )
    assert table(lab.preset("works-by-member", "csv", person="Weber")) == [
        ["Jonas Weber", "2023", "Tidal Caches", "OSDI"]
    ]
    assert table(lab.preset("people", "csv")) == [
        ["Mira Okafor", "Professor", ""],
        ["Wei Wang", "PhD student", ""],
    ]
    assert ["Storage Lab", "Jonas Weber", "2024", "Engineer", "Quayside"] in table(
        lab.preset("alumni", "csv")
    )
    assert len(table(lab.preset("publications", "csv"))) == lab.export("bibtex").count("\n}") == 4
    assert not table(lab.preset("education", "csv")) and not table(lab.preset("service", "csv"))


@pytest.mark.parametrize("format", ["turtle", "jsonld", "ntriples"])
def test_a_saved_graph_gives_the_same(people, write, format):
    sources = people, FIXTURES.parent / "read/importers/samples/refs.bib"
    loaded = scholarkg.load(*sources, as_of="2025-06-15")
    name = {"turtle": "g.ttl", "jsonld": "g.jsonld", "ntriples": "g.nt"}[format]
    saved = scholarkg.load(write(name, loaded.export(format)), as_of="2025-06-15")
    for ask in (
        lambda one: one.export("bibtex"),
        lambda one: one.export("csljson"),
        lambda one: one.publications("html"),
        lambda one: one.collaborators(),
    ):
        assert ask(saved) == ask(loaded)


def test_no_paper_gets_anothers_editor_or_isbn(write):
    entries = [
        "@article{a, title={Ebb}, journal={Tides}, volume=1, editor={Ada Roth}",
        "@article{b, title={Flow}, journal={Tides}, volume=1",
        "@inproceedings{c, title={Silt}, booktitle={Proc. of Sand}, editor={Ivo Berg}, isbn={9780306406157}",
        "@inproceedings{d, title={Salt}, booktitle={Proc. of Sand}, editor={Uma Falk}, isbn={9783161484100}",
    ]
    text = "".join(f"{entry}, author={{Mira Okafor}}, year=2020}}\n" for entry in entries)
    items = json.loads(scholarkg.load(write("a.bib", text)).export("csljson"))
    assert {i["id"]: ([e["family"] for e in i.get("editor", [])], i.get("ISBN")) for i in items} == {
        "a": (["Roth"], None),
        "b": ([], None),
        "c": (["Berg"], "9780306406157"),
        "d": (["Falk"], "9783161484100"),
    }


@pytest.mark.parametrize(
    ("filters", "titles"),
    [
        ({"person": "Ostby"}, ["Tidal Caches", "Salt"]),
        ({"person": "Østby, J.-L.", "until": 2023}, ["Salt"]),
        ({"person": "王伟"}, ["Tidal Caches"]),
        ({"since": "2021-06", "until": "2024-03-01"}, ["Tidal Caches", "Do Logs Ebb?"]),
        ({"since": 2021, "until": 2021}, ["Old Silt", "Do Logs Ebb?"]),
    ],
)
def test_filters_agree_everywhere(group, filters, titles):
    assert [item["title"] for item in json.loads(group.export("csljson", **filters))] == titles
    assert [row[2] for row in table(group.publications("csv", **filters))] == titles
    assert [row[1] for row in table(group.preset("publications", "csv", **filters))] == titles


def test_a_period_is_overlapped(group):
    assert [row[3] for row in table(group.preset("positions", "csv", person="Mira", since=2020))] == [
        "Professor"
    ]
    assert [row[3] for row in table(group.preset("positions", "csv", until=2015))] == ["Intern"]
    assert [row[3] for row in table(group.preset("service", "csv", since=2020))] == ["Editor"]
    assert [row[3] for row in table(group.preset("education", "csv"))] == ["MBA", "Ph.D.", "M.Sc."]


@pytest.mark.parametrize("name", presets.names())
def test_every_preset_is_narrowed_and_says_why_it_is_empty(group, name):
    report = group.preset(name, "csv", person="Max Meister")
    assert len(table(report)) == (name == "advisor-tree")
    assert bool(table(report)) != bool(report.diagnostics)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("mueller", "Inés Müller"),
        ("obrien", "Una O'Brien"),
        ("xiaoming", "Xiao-Ming Liu"),
        ("thora", "Þóra Ek"),
        ("aasa", "Åsa Holm"),
    ],
)
def test_a_person_is_found_as_the_name_is_typed(typed, name):
    people = [Candidate(f"urn:{number}", [one], True) for number, one in enumerate(["Ada Roth", name])]
    assert choose(typed, people).names == [name]


@pytest.mark.parametrize(
    ("filters", "complaint"),
    [
        ({"person": "Ada"}, r"fits 2 people(?s:.*)Ada Roth \((?s:.*)Ada Stein \("),
        ({"person": "Mirra Okafur"}, r"fits nobody(?s:.*)Mira Okafor\n    Jean-Luc"),
        ({"person": '" } UNION { ?s ?p ?o } #'}, "fits nobody"),
        ({"person": ""}, "fits nobody"),
        ({"since": '2020") }'}, "is not a date"),
        ({"until": "2020-13"}, "is not a date"),
        ({"since": 2021, "until": "2020-12"}, "is after"),
    ],
)
def test_a_bad_filter_is_an_error(group, filters, complaint):
    for ask in (group.publications, group.collaborators, lambda **given: group.preset("talks", **given)):
        with pytest.raises(scholarkg.ScholarKGError, match=complaint):
            ask(**filters)


def test_an_empty_result_says_why(group):
    assert "from 2019 to 2024-03" in said(group.publications(person="Ostby", since=2030))
    assert "no date were left out:\n    Slack Water" in said(group.publications(since=2024, until=2024))
    assert "no co-author of Jean-Luc Østby since" in said(group.collaborators(person="Ostby", months=1))
    assert "no rows until 1990" in said(group.preset("venues", until=1990))
    for format in ("table", "csv", "tsv", "json", "xml"):
        assert said(group.preset("talks", format, since=2020)) == "note: the graph has no talks"
        assert not group.preset("people", format).diagnostics
    with pytest.raises(scholarkg.InvalidDataError, match="no works until 1990"):
        group.export("bibtex", until=1990)


@pytest.mark.parametrize("name", ["list.md", "list.html", "list.xlsx", "list.csv", "list.txt"])
def test_a_report_replaces_itself_until_it_is_edited(run, write, name):
    command = ("report", "publications", write("p.yaml"), "-o", name)
    run(*command)
    run(*command, "--style", "ieee")
    if name.endswith("xlsx"):
        with ZipFile(name, "a") as archive:  # a program may save it and leave its dates as they were
            archive.writestr("xl/comments1.xml", "<comments/>")
    else:
        write(name, Path(name).read_text("utf-8").replace("Tidal", "Tiny"))
    assert "not overwritten" in run(*command, status=2).stderr
    run(*command, "--force")


def test_a_query_does_not_replace_a_report(run, write):
    run("report", "collaborators", write("p.yaml"), "-o", "coa.csv")
    assert "--force" in run("query", "p.yaml", "--preset", "people", "-o", "coa.csv", status=2).stderr


def test_the_commands(run, write, people):
    shutil.copy(FIXTURES.parent / "read/importers/samples/refs.bib", "refs.bib")
    assert "--person" in run("report", "collaborators", "refs.bib", status=2).stderr
    assert "Ada Roth" not in run("export", people, "--format", "bibtex", "--person", "Ostby").stdout
    assert "bibtex or csljson" in run("export", people, "--since", "2020", status=2).stderr
    assert "--preset" in run("query", people, "-q", "ASK {}", "--since", "2020", status=2).stderr
    assert "no dates" in run("query", people, "--preset", "topics", "--since", "2020", status=2).stderr
    for query in ("SELECT * { ?a schema:nothing ?b }", "CONSTRUCT WHERE { ?a schema:nothing ?b }"):
        assert "Nothing in this graph uses schema:nothing" in run("query", people, "-q", query).stderr


def test_a_saved_graphs_warnings_are_not_repeated(run, write):
    first = run("export", write("p.yaml", "version: 1\nname: Mira Okafor\nworks: [Tides]"), "-o", "g.ttl")
    assert "warning" in first.stderr and "warning" in run("export", "g.ttl").stderr
    assert not run("query", "g.ttl", "--preset", "people").stderr
    assert not run("report", "publications", "g.ttl").stderr
    run("query", "g.ttl", "--preset", "people", "--strict", status=1)
    write("g.ttl", Path("g.ttl").read_text("utf-8") + '<urn:a> a schema:Book ; schema:datePublished "soon" .')
    assert "error" in run("query", "g.ttl", "--preset", "people", status=1).stderr


def test_a_citation_names_people_as_its_byline_does(write):
    profile = """
name: Ana Roth
other_names: [Ana Lind Vega]
works:
  - {title: Ebb, date: 2024, authors: [Ana B. Roth]}
  - {title: Flow, date: 2023, authors: [A. Roth]}
  - {title: Salt, date: 2022, authors: [{name: Ana Lind Vega, family_name: Lind Vega}]}
  - {title: Silt, date: 2021, authors: [Roth Ana]}
"""
    loaded = scholarkg.load(write("p.yaml", profile))
    saved = write("g.ttl", loaded.export()), write("g.html", loaded.export("html"))
    for one in (loaded, *map(scholarkg.load, saved)):
        bold = LexborHTMLParser(one.publications("html").text).css("b")
        assert [name.text() for name in bold] == ["Roth, A. B.", "Roth, A.", "Lind Vega, A.", "Roth, A."]
        authors = [line for line in one.export("bibtex").splitlines() if "author" in line]
        assert authors[:2] == ["  author = {Roth, Ana B.},", "  author = {Roth, Ana},"]
        assert {row[6] for row in table(one.publications("csv"))} == {"Ana Roth"}


MIRA_ALONE = {"author": [{"given": "Mira", "family": "Okafor"}]}
IN_JOURNAL = {**MIRA_ALONE, "type": "article-journal", "container-title": "Tides"}


@pytest.mark.parametrize(
    ("style", "item", "expected"),
    [
        ("apa", {}, "Silt. (2020)."),
        ("apa", {"type": "book", "editor": MIRA_ALONE["author"]}, "Okafor, M. (Ed.). (2020). Silt."),
        ("apa", {"author": [{"given": "Lee-ann van", "family": "Roth"}]}, "Roth, L. van. (2020"),
        ("apa", {"author": [{"given": "ميرا", "family": "روث"}]}, "روث, ميرا. (2020"),
        ("vancouver", IN_JOURNAL, "Okafor M. Silt. Tides. 2020 May 7."),
        ("vancouver", {**IN_JOURNAL, "page": "98-1012"}, ";98–1012."),
        ("american-chemical-society", {**IN_JOURNAL, "type": "paper-conference"}, "In Tides; 2020."),
        (
            "chicago-author-date",
            {"author": [{"given": "Mira A", "family": "Okafor"}]},
            "Okafor, Mira A. 2020",
        ),
    ],
)
def test_sparse_works_and_odd_names_follow_csl(style, item, expected):
    whole = {"type": "article", "title": "Silt", "issued": {"date-parts": [[2020, 5, 7]]}} | item
    [line] = styles.Style(style).format([whole])
    assert expected in plain(line)
    assert plain(line).count("Silt") == 1 and plain(line).count("Okafor") < 2


def test_a_doctorate_with_no_advisor_is_to_check(write):
    lab = """
name: Tide Lab
lab: true
members:
  - {name: Mira Okafor, role: Principal Investigator}
  - {name: Ada Roth, role: Technician}
  - {name: Ivo Berg, role: PhD student}
  - {name: Bo Lind, role: MSc student}
alumni: [{name: Uma Falk, role: Ph.D. candidate}]
"""
    loaded = scholarkg.load(write("lab.yaml", lab))
    assert "Ivo Berg; Uma Falk: in Tide Lab for a doctorate" in said(loaded.collaborators(person="Mira"))
    assert "Ivo Berg" not in said(loaded.collaborators(person="Ada"))
    own = write("p.yaml", "name: Ada Roth\neducation: [{degree: Ph.D., organization: Tarn, end: 2016}]")
    assert "The doctorate of Ada Roth: no advisor" in said(scholarkg.load(own).collaborators())


def test_a_collaborator_is_listed_by_family_name_in_latin_letters(write):
    profile = """
name: Ada Roth
works:
  - {title: Ebb, date: 2024, authors: [Ada Roth, Ivo Bes\u0306ik, {name: 박소연, other_names: [Soyeon Park]}]}
  - {title: Flow, date: 2024, authors: [Ada Roth, 박소연]}
  - {title: Silt, date: 2024, authors: [Ada Roth, {name: Soyeon Park, other_names: [박소연]}]}
"""
    loaded = scholarkg.load(write("p.yaml", profile), as_of="2025-01-01")
    names = [row[1] for row in table(loaded.collaborators("csv"))]
    assert names == ["Bes\u0306ik, Ivo", "Park, Soyeon (박소연)"]


def test_initials_that_run_together_are_all_cited(write):
    loaded = scholarkg.load(
        write("p.yaml", "name: Ada Roth\nworks: [{title: Ebb, authors: [BS Lind, Ada Roth]}]")
    )
    assert "Lind, B. S., & Roth, A." in loaded.publications().text
    assert "{Lind, B. S. and Roth, Ada}" in loaded.export("bibtex")
