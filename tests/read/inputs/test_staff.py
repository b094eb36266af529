"""A department from its staff list."""

import csv
import io
import random
import zipfile

import pytest
from msgspec.structs import replace
from openpyxl import Workbook
from openpyxl.styles import Font
from rdflib import Graph, Namespace

import scholarkg
from scholarkg.base import pace
from scholarkg.profile.model import Author, Profile, Work
from scholarkg.profile.reading import Reading
from scholarkg.read.extract import reader
from scholarkg.read.importers import staff
from scholarkg.read.inputs import person

S = Namespace("http://schema.org/")
ORCID = "0000-0002-1825-0097"
UNIT = "Department of Physics"
ROWS = [
    ["Name", "Title", "Unit", "ORCID iD", "Homepage", "Sources"],
    ["Ada Berg", "Professor", UNIT, ORCID, "https://ada.example.org/", "ada.bib"],
    ["Jörg de Wit", "Lecturer", UNIT, "", "", ""],
]
GERMAN = [
    ["Titel", "NAME", "Vorname", "Funktion", "Abteilung", "orcid", "Webseite", "Quellen"],
    ["Prof. Dr.", "Berg", "Ada", "Professor", UNIT, ORCID.replace("-", ""), "ada.example.org/", "ada.bib"],
    ["Herr", "de Wit", "Jörg", "Lecturer", UNIT, "n/a", "-", ""],
]
PAGE = "<html><body><h2>Experience</h2><ul><li>2015 - 2019: Lecturer, Oulu University</li></ul></body></html>"


def bib(title, *authors):
    return (
        f"@article{{{title.split()[0]}, title={{{title}}}, author={{{' and '.join(authors)}}}, year=2020}}\n"
    )


def text(rows, delimiter=","):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows(rows)
    return out.getvalue()


def workbook(rows, edit=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.fixture
def export(run, write, folder):
    write("ada.bib", bib("Tidal Caches", "Ada Berg", "Jonas Lind"))

    def export(content, *options, name="staff.csv", status=0):
        content = text(content) if isinstance(content, list) else content
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("export", name, *options, status=status)

    return export


def people(result):
    """Each person's titles, employers and works."""
    graph = Graph().parse(data=result.stdout)
    made = Namespace("http://xmlns.com/foaf/0.1/").made
    return {
        str(graph.value(one, S.name)): sorted(
            str(value)
            for path in (S.jobTitle, S.worksFor / S.name, made / S.name)
            for value in graph.objects(one, path)
        )
        for one in graph.objects(None, S.mainEntity)
    }


def test_a_row_is_a_person_with_the_facts_of_its_sources(export):
    result = export(ROWS)
    assert people(result) == {
        "Ada Berg": [UNIT, "Professor", "Tidal Caches"],
        "Jörg de Wit": [UNIT, "Lecturer"],
    }
    assert result.stdout.count(f'schema:name "{UNIT}"') == 1
    assert f"<https://orcid.org/{ORCID}>" in result.stdout and "<https://ada.example.org/>" in result.stdout
    assert people(export(ROWS[:2])).keys() == {"Ada Berg"}
    assert scholarkg.load("staff.csv").export() == export(ROWS[:2]).stdout


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("staff.csv", text(ROWS, ";").encode("cp1252")),
        ("staff.csv", ("sep=;\n" + text(GERMAN, ";")).encode("utf-8-sig")),
        ("staff.txt", text(ROWS, "\t").encode("utf-16")),
        ("staff.csv", text([["Staff list; spring, 2026"], [], ROWS[0], [""] * 6, *ROWS[1:], ["Total", "2"]])),
        (
            "staff.csv",
            text([ROWS[0], ["Professors"], ROWS[1], ROWS[0], ["Teaching staff"], ROWS[2], ROWS[2]]),
        ),
        ("staff.csv", text([["", *row, "", ""] for row in ROWS])),
        ("staff.csv", "\n".join(", ".join(row) for row in ROWS)),
        ("staff.csv", text(ROWS).replace("Ada Berg", '"BERG, Ada"').replace("Jörg", "Dr. Jörg")),
        (
            "staff.csv",
            text(
                [
                    ["Nombre", "Apellidos", "Cargo", *GERMAN[0][4:]],
                    *([r[2], r[1], *r[3:]] for r in GERMAN[1:]),
                ]
            ),
        ),
        (
            "staff.csv",
            text([[*row, given] for row, given in zip(ROWS, ("First name", "Ada", "Jörg"), strict=True)]),
        ),
        ("staff.xlsx", workbook([["Staff"], [], *GERMAN])),
        ("staff", workbook(ROWS, lambda sheet: sheet.merge_cells("C2:C3"))),
    ],
    ids=range(12),
)
def test_a_list_as_people_save_it_gives_the_same_graph(export, name, content):
    assert export(content, name=name).stdout == export(ROWS).stdout


def test_other_columns_are_named_and_never_shown(export, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    extra = (["Salary", "E-mail", ""], ["81234", "ada@example.org", "1971-03-04"], ["", "", ""])
    rows = [row + more for row, more in zip(ROWS, extra, strict=True)]
    rows[2][1] = "Lecturer (ada@example.org)"
    export(rows)
    result = export(rows[:2], "--include-contact", "--format", "trig", "--provenance")
    assert 'staff.csv:1: note: left out the columns "Salary", "E-mail", number 9' in result.stderr
    cached = b"".join(path.read_bytes() for path in (tmp_path / "cache").rglob("*") if path.is_file())
    assert b"Ada Berg" in cached
    assert not [value for value in extra[1] if value in result.output or value.encode() in cached]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Ada Berg,81234\n", "staff.csv: error: has no header with a column of names"),
        (
            "Name,Homepage,Website\nAda Berg,a.org,b.org",
            '"Homepage" and "Website" could both be the homepage',
        ),
        ("Surname,Title\nBerg,Lecturer", 'a column "Surname", but none with given names'),
        (
            "Name,Salary,Title\nIvo Lund,1,\nAda Berg,81,234,\nUma Falk,2,",
            "staff.csv:3: error: row 3 has 4 cells",
        ),
        ('Name,Title\n"Ada Berg,Lecturer\nIvo Lund,', "staff.csv:2: error: a quoted cell does not end"),
        ("Name,Title\n", "lists nobody"),
        ("Name,Title\nAda Berg,Dean\n\nName,Pay\nIvo Lund,EUR 81234", "row 4 starts a second table"),
        ("Ada Berg,Researcher,81234\nIvo Lund,Lecturer,1", "has no header"),
        ("Name,Sources\nAda Berg,../x.bib", 'row 2, Ada Berg: the source "../x.bib" is not under'),
        ("Name,Sources\nAda Berg,staff.csv", "row 2, Ada Berg: staff.csv: is a staff list"),
        ("Name,Sources\nAda Berg,p.md\nIvo Lund,./p.md", 'rows 2, 3 name the same source, "p.md"'),
        (
            workbook(ROWS, lambda sheet: sheet.parent.copy_worksheet(sheet)),
            'several sheets list people: "Sheet", ',
        ),
        (workbook(ROWS, lambda sheet: sheet.cell(1_000_000, 9, "x")), "is larger than the limit"),
    ],
    ids=range(13),
)
def test_what_is_unclear_is_refused_with_its_cause(export, write, content, message):
    write("p.md", "# Ada Berg")
    stderr = export(content, status=1).stderr
    assert message in stderr and "234" not in stderr


def test_a_damaged_or_swelling_workbook_is_refused(export):
    whole = workbook(ROWS, lambda sheet: sheet.merge_cells("C2:C3"))
    assert "cut off or damaged" in export(whole[:-40], name="staff.xlsx", status=2).stderr
    with zipfile.ZipFile(io.BytesIO(whole)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"C2:C3", b"C2:XFD1048576"))
    assert "larger than the limit" in export(out.getvalue(), name="staff.xlsx", status=1).stderr


def test_those_who_are_not_on_the_staff_are_left_out_with_a_warning(export):
    def edit(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet["A4"].font = Font(strike=True)
        sheet["C2"].hyperlink = "https://ada.example.org/"

    rows = [["Name", "Title", "Homepage"], ["Ada Berg", "Ms", "link"], ["Ivo Lund"], ["Uma Falk", "Lecturer"]]
    rows += [["N.N.", "Professor"], [None, "Postdoc"], ["Former staff"], ["Eva Holm", "Professor"]]
    result = export(workbook(rows, edit), name="staff.xlsx")
    assert people(result) == {"Ada Berg": []} and "<https://ada.example.org/>" in result.stdout
    assert [row for row in range(1, 9) if f" row {row} " in result.stderr] == [3, 4, 5, 6, 7, 8]


def test_a_title_without_a_unit_is_held_at_the_named_group(export, write):
    write("scholarkg.corrections.yaml", "version: 1\ncorrections: []")
    assert people(export("Name,Title\nAda Berg,Lecturer", "--strict")) == {"Ada Berg": ["Lecturer"]}
    write("scholarkg.toml", '[group]\nname = "Tide Institute"')
    result = export("Name,Title\nAda Berg,Lecturer")
    assert people(result) == {"Ada Berg": ["Lecturer", "Tide Institute"]} and "foaf:member" in result.stdout


def members(result):
    graph = Graph().parse(data=result.stdout)
    pairs = graph.subject_objects(S.member)
    return sorted((str(graph.value(group, S.name)), str(graph.value(one, S.name))) for group, one in pairs)


def test_the_unit_that_all_share_is_the_department(export, write, run):
    rows = [["Name", "Lab", "Department"], ["Ada Berg", "Tide Lab", UNIT], ["Ivo Lund", "", UNIT]]
    result = export(rows, "--strict")
    assert members(result) == [(UNIT, "Ada Berg"), (UNIT, "Ivo Lund")]
    assert result.stdout.count(f'schema:name "{UNIT}"') == 1
    assert not members(run("export", "staff.csv", write("uma.yaml", "name: Uma Falk")))
    write("scholarkg.toml", f'[group]\nname = "{UNIT}"')
    assert export(rows).stdout == result.stdout


@pytest.mark.parametrize(
    "content",
    [
        "Name,Unit\nAda Berg,Tide Lab\nIvo Lund,Salt Lab",
        "Name,University\nAda Berg,Lund University",
        "Name,Unit\nAda Berg,Tide Lab (tide@example.org)",
    ],
)
def test_else_a_note_says_how_to_name_it(export, content):
    result = export(content)
    assert not members(result) and "[group]" in result.stderr and "tide@" not in result.output


def test_rows_of_one_name_are_reported(export):
    rows = [
        ["Name", "ORCID"],
        ["Wei Wang", "-"],
        ["Ada Berg", ORCID],
        ["WANG, Wei", ""],
        ["Berg, Ada", ORCID],
    ]
    stderr = export(rows).stderr
    assert 'rows 2, 4 all name "Wei Wang"' in stderr and "Ada Berg" not in stderr


def test_units_of_one_name_stay_apart_in_different_institutions(export):
    rows = [["Name", "Lab", "Department", "University"]]
    rows += [[name, "Tide Lab", UNIT, "Lund University"] for name in ("Ada Berg", "Ivo Lund")]
    stdout = export([*rows, ["Uma Falk", "", UNIT, "Oulu University"]]).stdout
    assert [stdout.count(f'schema:name "{name}"') for name in ("Tide Lab", UNIT)] == [1, 2]


def test_a_unit_is_one_although_only_some_sources_tell_where_it_is(export, write):
    job = f"{{title: Professor, end: present, organization: {{name: {UNIT}, parent: Lund University}}}}"
    write("ada.yaml", f"name: Ada Berg\npositions: [{job}]")
    stdout = export(text(ROWS).replace("ada.bib", "ada.yaml")).stdout
    assert stdout.count(f'schema:name "{UNIT}"') == 1 and stdout.count("a schema:EmployeeRole") == 2


def test_the_row_settles_whose_files_and_sites_are(export, write, run):
    write("d/site/index.html", PAGE)
    write("d/cvs/Lund, Ivo.bib", bib("Quiet Queues", "I. Lund"))
    write("d/b.bib", bib("Sparse Logs", "I. Lund"))
    for sources in ("site; cvs\\Lund, Ivo.bib\nb.bib", "site/, b.bib | cvs/Lund, Ivo.bib"):
        result = export([["Name", "Sources"], ["Ivo Lund", sources]], name="d/staff.csv")
        assert people(result) == {"Ivo Lund": ["Quiet Queues", "Sparse Logs"]} and "Oulu" in result.stdout
    assert run("export", "d/staff.csv", "d/site").stdout == result.stdout
    assert "Oulu" in run("export", write("d/ivo.yaml", "name: Ivo Lund\nsources: [site]")).stdout


def test_columns_of_a_personnel_system(export):
    rows = [["Name", "Position", "Title", "Unit", "Status"], ["Ada Berg", "40012", "Dean", "4711", "Active"]]
    result = export([*rows, ["Ivo Lund", "40013", "Lecturer", "4711", "Left"]])
    assert (
        people(result) == {"Ada Berg": ["Dean"]}
        and 'row 3: "Status" says that they have left' in result.stderr
    )


def test_an_orcid_that_two_people_have_is_nobodys(export):
    result = export(f"Name,ORCID\nAda Berg,{ORCID}\nIvo Lund,https://orcid.org/{ORCID}")
    assert ORCID not in result.stdout and "rows 2 and 3 give two people one ORCID iD" in result.stderr


@pytest.mark.parametrize(
    ("title", "held"), [("Associate Professor", []), ("Assistant Professor", ["Advisor", "Quayside"])]
)
def test_an_outdated_source_gives_no_current_job(export, write, title, held):
    jobs = ((UNIT, "Assistant Professor"), ("Quayside", "Advisor"))
    listed = ", ".join(f"{{organization: {at}, title: {job}, start: 2019, end: present}}" for at, job in jobs)
    write("ada.yaml", f"name: Ada Berg\npositions: [{listed}]")
    result = export(f"Name,Title,Unit,Sources\nAda Berg,{title},{UNIT},ada.yaml")
    assert people(result) == {"Ada Berg": sorted([title, UNIT, *held])}


@pytest.mark.parametrize(
    ("source", "files"),
    [
        ("cv.html", {"cv.html": PAGE.replace("<body>", "<body><h1>Mira Okafor</h1>")}),
        ("site", {"site/_config.yml": "name: Mira Okafor", "site/index.html": PAGE}),
        ("p.yaml", {"p.yaml": "name: Mira Okafor\nsources: [cv.html]", "cv.html": PAGE}),
    ],
)
def test_a_source_that_plainly_names_another_is_left_out(export, write, source, files):
    for name, content in files.items():
        write(name, content)
    result = export(f"Name,Title,Sources\nAda Berg,Dean,{source};ada.bib")
    assert people(result) == {"Ada Berg": ["Dean", "Tidal Caches"]} and "Oulu" not in result.stdout
    assert f'staff.csv:2: warning: row 2, Ada Berg: {source}: names its owner "Mira Okafor"' in result.stderr
    for name in ("Ada Berg (aka Mira Okafor)", "Mira Berg (née Okafor)", "Mira Okafor"):
        result = export(f"Name,Sources\n{name},{source}", "--strict")
        assert list(people(result)) == [name.partition(" (")[0]] and "Oulu" in result.stdout
        assert "owner" not in result.stderr


@pytest.mark.parametrize(
    ("listed", "stated", "is_theirs"),
    [
        ("Ada Berg-Lund", "Ada Berg", True),
        ("Mira Okafor", "Mira Okaffor", True),
        ("Kasi Lindqvist", "Kasimir Lindqvist", True),
        ("王伟", "Wei Wang", True),
        ("Ada Berg", "Ivo Berg", False),
        ("Ada Berg", "Ada Lund", False),
        ("I. Berg", "Ada Berg", False),
        ("B. Berg", "Ada Berg", False),
        ("Lin Wang", "Ling Wang", False),
    ],
)
def test_a_name_that_nearly_fits_is_theirs_with_a_note(export, write, listed, stated, is_theirs):
    write("p.yaml", f"name: {stated}\norcid: {ORCID}\nawards: [Tide Medal]")
    result = export(f"Name,Sources\n{listed},p.yaml")
    assert list(people(result)) == [listed] and ("Tide Medal" in result.stdout) == is_theirs
    assert f"{'note' if is_theirs else 'warning'}: row 2, {listed}: p.yaml: names its" in result.stderr
    assert "Tide Medal" in export(f"Name,ORCID,Sources\n{listed},{ORCID},p.yaml", "--strict").stdout


@pytest.mark.parametrize(("authors", "is_theirs"), [([], False), (["Mira Okafor", "I. Lund"], True)])
def test_a_doubtful_owner_gives_way_only_to_a_byline(export, write, monkeypatch, authors, is_theirs):
    def read(document, owner, lab):
        profile = Profile(owner or "Mira Okafor", works=[Work("Salt", authors=list(map(Author, authors)))])
        return Reading(replace(profile, confidence=1.0 if owner else 0.75))

    monkeypatch.setattr(reader, "read_document", read)
    result = export(f"Name,Sources\nIvo Lund,{write('p.md', f'Salt, by {authors}')}")
    assert people(result) == {"Ivo Lund": ["Salt"] * is_theirs}
    assert ('p.md: seems to be about "Mira Okafor"' in result.stderr) != is_theirs


def test_a_bibliography_that_is_mostly_anothers_gives_only_what_they_signed(export, write):
    result = export("Name,Sources\nIvo Lund,ada.bib")
    assert people(result) == {"Ivo Lund": []} and "Tidal" not in result.stdout
    assert "warning: row 2, Ivo Lund: ada.bib: has no byline that names" in result.stderr
    own = bib("Sparse Logs", "Ada Berg", "I. Lund") + bib("Quiet Queues", "Ada Berg")
    write("ada.bib", own + bib("Salt Wells", "Ada Berg"))
    result = export("Name,Sources\nIvo Lund,ada.bib")
    assert people(result) == {"Ivo Lund": ["Sparse Logs"]} and "in 1 of its 3 works" in result.stderr
    write("big.bib", bib("Salt Wells", "Ada Berg", "others"))
    assert people(export("Name,Sources\nIvo Lund,big.bib", "--strict")) == {"Ivo Lund": ["Salt Wells"]}


@pytest.mark.parametrize(
    ("heading", "current", "absent"),
    [
        ("End date", "", "2024-03-31"),
        ("End date", "2026-06-15", "2026-06-14 00:00:00"),
        ("ContractEndDate", "permanent", "31-Mar-24"),
        ("Date of leaving (dd/mm/yyyy)", "01/07/2026", "31/03/2026"),
        ("Termination Date", "7/1/26", "3/31/26"),
        ("Vertragsende", "31.12.9999", "01.06.2026"),
        ("Date de fin de contrat", "0000-00-00", "mai 2026"),
        ("end_year", "2026", "2025"),
        ("To", "present", "2023-24"),
        ("End", "46500", "45000"),
        ("End", "20260701", "20260601"),
        ("离职日期", "", "2025年3月"),
        ("Left", "no", "2026"),
        ("Alumni?", "FALSE", "x"),
        ("Active", "", "No"),
        ("is_current", "1", "0"),
        ("Employment status", "On leave", "Former employee"),
        ("Assignment status", "Active", "Ended"),
        ("Last Day Worked", "", "2026-05-29"),
        ("Period", "2019–", "2015–2019"),
        ("Start date", "2026", "2026-09-01"),
    ],
)
def test_who_has_left_or_is_yet_to_start_is_not_on_the_staff(export, heading, current, absent):
    rows = [["Name", "Title", heading], ["Ada Berg", "Dean", current], ["Ivo Lund", "Lecturer", absent]]
    result = export(rows, "--as-of", "2026-06-15", "--strict")
    assert people(result) == {"Ada Berg": ["Dean"]} and "Date" not in result.stdout
    assert f'staff.csv:3: note: left out row 3: "{heading}" says that they ' in result.stderr


def test_an_end_that_cannot_be_told_is_not_guessed(export):
    rows = [["Name", "End date", "Visa end date"], ["Ada Berg", "01/07/2027", "2020"]]
    rows += [["Ivo Lund", "01/07/2026"], ["Uma Falk", "Q3"]]
    result = export(rows, "--as-of", "2026-06-15")
    assert list(people(result)) == ["Ada Berg"] and "2026" not in result.stderr
    assert 'warning: left out rows 3, 4: "End date" holds no date, or one' in result.stderr
    assert "have left" in export(rows, "--as-of", "2028-01-01", status=1).stderr


def test_a_joint_appointment_is_at_each_unit(export):
    result = export("Name,Department,University\nAda Berg,Physics; Geology,Oulu\nIvo Lund,Geology,Oulu")
    assert people(result) == {"Ada Berg": ["Geology", "Physics"], "Ivo Lund": ["Geology"]}
    assert members(result) == [("Geology", "Ada Berg"), ("Geology", "Ivo Lund")]


@pytest.mark.parametrize(
    "content",
    [
        "Name,Surname,Full name\nAda,Berg,Ada Berg",
        "Name,First,Last\nAda Berg,Ada,Ada Berg",
        "Given name,Surname,First,Last\nAda,Berg,2001,\nIvo,Lund,1992,1999",
    ],
)
def test_columns_that_only_look_like_more_names(content):
    assert [one.profile.name for one in staff.read(content.encode(), "s.csv")[0]] == ["Ada Berg"]


def test_a_shared_bibliography_goes_by_its_bylines(export, write):
    write("all.bib", bib("Tidal Caches", "Ada Berg") + bib("Sparse Logs", "Ivo Lund"))
    result = export("Name,Sources\nAda Berg,all.bib\nIvo Lund,all.bib")
    assert people(result) == {"Ada Berg": ["Tidal Caches"], "Ivo Lund": ["Sparse Logs"]}


def test_a_bad_file_is_named_with_its_row(export, write):
    write("ivo.pdf", "%PDF-1.4 cut off")
    rows = [*ROWS, ["Ivo Lund", "Postdoc", UNIT, "", "", "ivo.pdf"], ["Uma Falk", "", "", "", "", "uma.md"]]
    stderr = export(rows, status=2).stderr
    assert "staff.csv:4: error: row 4, Ivo Lund: ivo.pdf: " in stderr and "row 5, Uma Falk: " in stderr
    assert "give --keep-going" in stderr
    result = export(rows, "--keep-going", status=1)
    assert people(result)["Ivo Lund"] == [UNIT, "Postdoc"] and "row 4, Ivo Lund: ivo.pdf" in result.stderr


def test_a_bad_file_does_not_take_the_rows_others_with_it(export, write):
    names = [write(name, "%PDF-1.4 cut off") for name in ("a.pdf", "b.pdf")]
    result = export("Name,Sources\nAda Berg,a.pdf;ada.bib;b.pdf", "--keep-going", status=1)
    assert people(result) == {"Ada Berg": ["Tidal Caches"]}
    assert all(f"row 2, Ada Berg: {name}: " in result.stderr for name in names)


def test_a_list_is_not_one_profile(export, run):
    export(ROWS)
    assert "the staff list has 2" in run("extract", "staff.csv", status=2).stderr


def test_only_changed_sources_are_read_again(export, write, monkeypatch):
    rows = [*ROWS, ["Ivo Lund", "", "", "", "", write("ivo.bib", bib("Quiet Queues", "Ivo Lund"))]]
    export(rows)
    names, read = [], person._read_person
    monkeypatch.setattr(
        person, "_read_person", lambda job, inputs: names.append(inputs[0].name) or read(job, inputs)
    )
    write("ivo.bib", bib("Sparse Logs", "Ivo Lund"))
    result = export(text([rows[0], ["Uma Falk"], *rows[1:]]).replace("Professor", "Dean"))
    assert names == ["staff.csv", "ivo.bib"]
    assert people(result)["Ada Berg"][0] == "Dean" and people(result)["Ivo Lund"] == ["Sparse Logs"]


@pytest.fixture
def waits(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(pace, "sleep", (asked := []).append)
    monkeypatch.setattr(pace, "monotonic", lambda: sum(asked))
    return asked


def test_addresses_are_fetched_only_on_request_slowly_and_once(export, start_server, waits):
    server = start_server()
    server.routes["/a,1.bib"] = [(503, {"Retry-After": 7}, b""), bib("Tidal Caches", "Ada Berg").encode()]
    server.routes["/i.bib"] = [bib("Sparse Logs", "Ivo Lund").encode()]
    rows = [["Name", "Homepage", "Sources"], ["Ada Berg", f"{server.url}/", f"{server.url}/a,1.bib"]]
    rows.append(["Ivo Lund", "", f"{server.url}/i.bib"])
    assert "were not read, in rows 2, 3\n  hint: give --fetch" in export(rows).stderr and not server.requests
    first = export(rows, "--fetch")
    assert people(first) == {"Ada Berg": ["Tidal Caches"], "Ivo Lund": ["Sparse Logs"]} and waits == [7, 1]
    assert export(rows, "--fetch").stdout == first.stdout and len(server.requests) == 3
    assert people(export(rows))["Ivo Lund"] == []
    server.routes["/i.bib"] = [(404, {}, b"")]
    assert f"row 3, Ivo Lund: {server.url}/i.bib: " in export(rows, "--fetch", "--refresh", status=2).stderr


def test_a_server_that_keeps_failing_is_left_alone(export, start_server, waits):
    server = start_server()
    server.routes = {f"/{number}": [(500, {}, b"")] for number in range(5)}
    rows = [["Name", "Sources"], *(["Ada Berg", server.url + path] for path in server.routes)]
    assert export(rows, "--fetch", status=2).stderr.count("keeps failing") == 2
    assert {request.path for request in server.requests} == {"/0", "/1", "/2"}


def test_a_damaged_list_gives_a_graph_or_a_clear_error(export, folder):
    rng, signs = (
        random.Random(1),
        [*',;"\n\t\0()[]/\\|@<=.中😀', "https://", " and ", "www.", "../", "Dr. ", "0"],
    )
    outcomes = set()
    for _ in range(150):
        content = list(text(rng.choice([ROWS, GERMAN])))
        for _ in range(rng.randint(1, 4)):
            content[(at := rng.randrange(len(content))) : at + rng.choice([0, 1, 9])] = rng.choice(signs)
        (folder / "staff.csv").write_text("".join(content), "utf-8")
        try:
            outcomes.add(bool(scholarkg.load("staff.csv").export()))
        except scholarkg.ScholarKGError as error:
            assert any(said.source and said.hint for said in error.diagnostics), str(error)
            outcomes.add(False)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (["García Márquez, Gabriel", "Ph.D."], [("Gabriel García Márquez", [])]),
        (["ada berg <ada@example.org>", "Prof. Dr. h.c."], [("Ada Berg", [])]),
        (["Ada Berg, Professor", "Assoc. Prof."], [("Ada Berg", ["Assoc. Prof."])]),
        (["Van Dyke, Dean", "Dean"], [("Dean Van Dyke", ["Dean"])]),
        (["Ada Berg\nRoom 12", ""], [("Ada Berg", [])]),
        (["<b>Ada</b> Berg", "Head of R&amp;D"], [("Ada Berg", ["Head of R&D"])]),
        (["John Fellows", ""], [("John Fellows", [])]),
        (["Ada Berg (retired)", "Professor"], []),
        (["Ada Berg", "Professor (retired)"], []),
        (["Ada Berg", "Alumni Officer"], [("Ada Berg", ["Alumni Officer"])]),
        (["ADA BERG", "81234"], [("Ada Berg", [])]),
        (["BERG, ADA", ""], [("Ada Berg", [])]),
        (["Prepared by", "Ada Berg"], []),
        (["Ada Berg and Ivo Lund", "Tutors"], []),
    ],
)
def test_names_and_titles(row, expected):
    listed, _ = staff.read(
        text([["Name (last, first)", "Title"], ["Uma Falk", "Dean"], row]).encode(), "s.csv"
    )
    assert [
        (one.profile.name, [job.title for job in one.profile.positions]) for one in listed[1:]
    ] == expected


@pytest.mark.parametrize(
    "content", ["Staff\nName\nAda Berg", "Staff\nName,Pay\nAda Berg,1", "Name,Kind,Site\nAda Berg,Staff,Lab"]
)
def test_neither_a_title_nor_a_person_is_taken_for_the_header(content):
    assert [one.profile.name for one in staff.read(content.encode(), "s.csv")[0]] == ["Ada Berg"]
