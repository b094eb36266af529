"""The fields that no benchmark scores."""

import pytest

import scholarkg
from scholarkg.read.documents.details import homepage, portrait
from scholarkg.read.documents.formats import read_page
from scholarkg.read.marks.builder.owner import owner_of
from scholarkg.read.marks.sheet import Sheet


def page(address, body=""):
    return read_page(f'<link rel="canonical" href="{address}"><h1>Mira Okafor</h1>{body}'.encode(), "a.html")


def work(marking, line, marks):
    (found,) = marking.profile(
        [f"Tidal Caches. {line}"], f"work 1 {marks}".replace("|", "| title: Tidal Caches |", 1)
    ).works
    return found


@pytest.mark.parametrize(
    ("printed", "numbers"),
    [
        ("LIPIcs 77, pages 9:1–9:21", ("77", None, "9:1-9:21")),
        ("44, 2, 6 :1-6 :30", ("44", "2", "6:1-6:30")),
        ("88.2, Paper No. 14", ("88", "2", "14")),
        ("88, Article No. 14, 31", ("88", None, "14")),
        ("XIV(2): 3-9", ("XIV", "2", "3-9")),
        ("Part II, page 7", (None, None, "7")),
        ("104417", (None, None, "104417")),
        ("tid042", (None, None, "tid042")),
        ("9 (504417)", ("9", None, "504417")),
        ("vol. 9, p. 044 017", ("9", None, "044017")),
        ("vol12, no3", ("12", "3", None)),
        ("T2, 6(11)", ("6", "11", None)),
        ("第12卷第3期, 45-67页", ("12", "3", "45-67")),
        ("第14号", (None, "14", None)),
        ("S. 12f.", (None, None, "12")),
    ],
)
def test_volume_issue_and_pages(marking, printed, numbers):
    found = work(marking, printed, f"| numbers: {printed}")
    assert (found.volume, found.issue, found.pages) == numbers


@pytest.mark.parametrize(
    ("line", "marked"),
    [
        ("Tageblatt v. 4.6.2011", "v. 4.6"),
        ("Tides [12.5]", "12.5"),
        ("Tides 2011, online", "2011"),
        ("10.5555/tide.7", "10.5555"),
        ("CoRR abs/2101.01234", "abs/2101.01234"),
    ],
)
def test_a_date_a_score_or_a_doi_gives_no_volume(marking, line, marked):
    found = work(marking, line, f"| numbers: {marked}")
    assert (found.volume, found.issue, found.pages) == (None, None, None)


@pytest.mark.parametrize("choice", ["report", "working"])
def test_the_number_in_a_series_is_no_range_of_pages(marking, choice):
    found = work(marking, "Quay Papers 2021-34", f"{choice} | venue: Quay Papers | numbers: 2021-34")
    assert (found.volume, found.issue, found.pages) == (None, "2021-34", None)


@pytest.mark.parametrize(
    ("line", "choice", "status", "has_venue"),
    [
        ("Submitted to Marine Letters", "submitted", "Under review at Marine Letters", False),
        ("In preparation for Marine Letters", "submitted", "In preparation for Marine Letters", False),
        ("Marine Letters, revise and resubmit", "working", "Under review at Marine Letters", False),
        ("Marine Letters, to appear", "submitted", "In press", True),
        ("Marine Letters. Accepted 3 May 2020", "journal", None, True),
    ],
)
def test_a_work_is_not_part_of_a_venue_that_has_not_taken_it(marking, line, choice, status, has_venue):
    found = work(marking, line, f"{choice} | venue: Marine Letters")
    assert (found.status, bool(found.venue)) == (status, has_venue)


def test_a_preprint_under_review_keeps_its_server(marking):
    assert work(marking, "bioRxiv, under review", "submitted | venue: bioRxiv").venue.name == "bioRxiv"


def test_a_title_tells_no_status(marking):
    (found,) = marking.profile(["Accepted Tides"], "work 1 preprint | title: Accepted Tides").works
    assert found.status == "Preprint"


def test_no_patent_on_a_page_that_speaks_of_none(marking):
    found = work(marking, "S. 12–19", "patent | numbers: S. 12–19")
    assert (found.type, found.issue, found.pages) == ("article", None, "12-19")


@pytest.mark.parametrize(
    ("links", "field", "value"),
    [
        ("[doi:10.5555/tide](https://doi.org/10.5555/tide-7)", "doi", "10.5555/tide-7"),
        ("[link](https://t.example/10.5555/tide.short)", "doi", "10.5555/tide"),
        ("[Published version](https://doi.org/10.5555/tide)", "doi", "10.5555/tide"),
        ("[PDF](https://t.example/abs/7)", "pdf", None),
        ("[PDF](https://t.example/abs/7)", "url", "https://t.example/abs/7"),
        ("[PDF](https://t.example/pdf?id=7)", "pdf", "https://t.example/pdf?id=7"),
        ("[PDF](https://t.example/file/7) [link](https://t.example/7)", "pdf", "https://t.example/file/7"),
        ("[poster link](https://t.example/7)", "url", None),
    ],
)
def test_a_works_links(marking, links, field, value):
    (found,) = marking.profile(["Tidal Caches", "", links], "work 1 | title: Tidal Caches | links@2").works
    assert getattr(found, field) == value


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("MIRA ODE", "Mira Ode"),
        ("MIRA DEL MAR", "Mira Del Mar"),
        ("JT OKAFOR", "JT Okafor"),
        ("МИРА ЛИ", "Мира Ли"),
    ],
)
def test_a_short_word_of_a_name_in_capitals_is_no_initials(marking, printed, name):
    assert marking.profile([printed], f"owner 1 | name: {printed}", owner=None).name == name


@pytest.mark.parametrize(
    ("address", "home"),
    [
        ("https://t.example/~mira/teaching.html", "https://t.example/~mira/"),
        ("https://t.example/pages/talks/", "https://t.example/"),
        ("https://t.example/cv/", "https://t.example/cv/"),
        ("https://t.example/people/grant/", "https://t.example/people/grant/"),
    ],
)
def test_a_part_of_a_site_is_not_the_homepage(address, home):
    assert homepage(page(address)) == home


def test_an_address_that_seems_a_templates_is_reported():
    address = "https://demo.t.example/~mira/"
    profile, unread = owner_of(Sheet(page(address)), [], "Mira Okafor")
    assert (profile.homepage, [one.text for one in unread]) == (None, [address])


def test_a_printed_homepage_needs_a_link_or_a_scheme(marking):
    marks = "owner 1 | homepage: mira.example"
    assert marking.profile(["[mira.example](http://mira.example/)"], marks).homepage == "http://mira.example/"
    reading = marking.reading(["mira.example"], marks)
    assert (reading.profile.homepage, [one.text for one in reading.unread]) == (None, ["mira.example"])


@pytest.mark.parametrize(
    "other", ['src="https://counter.me/a"', 'src="in.png" alt="My LinkedIn profile"', 'src="group-photo.jpg"']
)
def test_a_counter_a_button_or_a_group_is_no_portrait(other):
    document = page("https://t.example/", f'<img {other}><img src="me.jpg">')
    assert portrait(document, lambda hint: False) == "https://t.example/me.jpg"


def test_a_colleagues_page_is_not_the_owners(marking):
    own, other = (f"https://researchgate.net/profile/{name}" for name in ("Mira-Okafor-2", "Ivo_Brandt"))
    lines = [own, other, "0000-0002-1825-0097", "0000-0001-5109-3700"]
    marks = "\n".join(f"link {row} | url: {line}" for row, line in enumerate(lines, 1))
    reading = marking.reading([f"- {line}" for line in lines], marks)
    assert ([link.url for link in reading.profile.links], reading.profile.orcid) == ([own], None)
    assert sum(one.reason.startswith("left out") for one in reading.unread) == 3


def employer(marking, line, marks):
    return (
        marking.profile([f"Lecturer, {line}"], f"job 1 | title: Lecturer | {marks}").positions[0].organization
    )


@pytest.mark.parametrize(
    ("units", "nested"),
    [
        (["School of Earth", "Mud Lab"], ["Mud Lab", "School of Earth"]),
        (["Mud Lab", "School of Earth"], ["Mud Lab", "School of Earth"]),
        (["Department of Art", "Department of Law"], ["Department of Art"]),
    ],
)
def test_units_nest_by_their_size(marking, units, nested):
    marks = " | ".join([*(f"unit: {unit}" for unit in units), "org: Tern University"])
    found = employer(marking, ", ".join([*units, "Tern University"]), marks)
    for name in nested:
        assert found.name == name
        found = found.parent
    assert (found.name, found.parent) == ("Tern University", None)


def test_another_name_of_a_job_is_not_its_employers(marking):
    marks = "job 1 | org: Tern University | title: Lecturer | alias: Dozentin"
    (job,) = marking.profile(["Tern University: Lecturer (Dozentin)"], marks).positions
    assert job.organization.other_names == []


@pytest.mark.parametrize(
    ("path", "is_its"),
    [
        ("", True),
        ("en/index.html", True),
        ("units/tern-institute/", True),
        ("ti", True),
        ("people/mira-okafor", False),
        ("news/tern-gives-prizes-to-twelve-students", False),
    ],
)
def test_an_organisations_address(marking, path, is_its):
    url = f"https://t.example/{path}"
    assert employer(marking, f"[Tern Institute]({url})", "org: Tern Institute").url == (
        url if is_its else None
    )


def test_a_degree_that_was_received_is_not_expected(marking):
    marks = "degree 1 current | degree: PhD | org: Tern University | date: 2015 - 2020"
    (study,) = marking.profile(["I received my PhD at Tern University (2015 - 2020)."], marks).education
    assert not study.expected


def test_a_euro_sign_from_a_pdf(marking):
    (grant,) = marking.profile(["Tide Fund, e12,000"], "grant 1 | name: Tide Fund | amount: e12,000").grants
    assert grant.amount == "€12,000"


def test_a_lab_is_no_university_and_remote_is_no_seat(tmp_path):
    file = tmp_path / "profile.yaml"
    file.write_text(
        "name: Mira Okafor\n"
        "positions: [{organization: Quayside, title: Intern, location: Remote}]\n"
        "education: [{organization: Mud Laboratory, degree: PhD, location: Bergen}]\n"
    )
    text = scholarkg.load(file).graph.serialize(format="turtle")
    assert "Bergen" in text
    assert "Remote" not in text
    assert "CollegeOrUniversity" not in text
