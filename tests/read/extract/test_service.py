import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.read.documents.formats import read_page
from scholarkg.read.documents.model import Line
from scholarkg.read.extract import read_document
from scholarkg.read.extract.duties.service import read_service
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.structure.sections import Section


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md"))


def served(entries, heading="Service"):
    found = read(f"## {heading}\n\n{entries}").profile.service
    return [((service.venue or service.organization).name, service.role, service.start) for service in found]


@pytest.mark.parametrize(
    "names",
    [
        ["Applied Economics", "Demography", "Econometrica", "Journal of Money, Credit and Banking"],
        ["Oikos", "Ecology", "Methods in Ecology and Evolution", "Plant and Soil", "Heredity"],
        ["ICML", "IEEE/ACM Transactions on Audio, Speech, and Language Processing", "Neurocomputing"],
    ],
)
@pytest.mark.parametrize("separator", [", ", "; ", " · "])
def test_a_list_is_cut_between_names_and_not_within_them(names, separator):
    assert [name for name, _, _ in served(f"Referee: {separator.join(names)}")] == names


@pytest.mark.parametrize("written", ["ICML'{23,24}", "ICML 23/24", "ICML ('23, '24)", "ICML-23, ICML-2024"])
def test_short_years(written):
    assert served(f"Reviewer: {written}") == [("ICML", "Reviewer", "2023"), ("ICML", "Reviewer", "2024")]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        pytest.param(
            "Reviewer: ICML 2021, KDD 2022; Area Chair: ACL 2024",
            [("ICML", "Reviewer", "2021"), ("KDD", "Reviewer", "2022"), ("ACL", "Area Chair", "2024")],
            id="two roles on a line",
        ),
        pytest.param(
            "### Journal reviewing\n\n- Water\n- Journal of Hydrology (x2)",
            [("Water", "Reviewer", None), ("Journal of Hydrology", "Reviewer", None)],
            id="role in a heading",
        ),
        pytest.param(
            "I have reviewed for Nature Methods and the Journal of Ecology.",
            [("Nature Methods", "Reviewer", None), ("Journal of Ecology", "Reviewer", None)],
            id="sentence",
        ),
        pytest.param(
            "- Organizer, Workshop on Tidal Learning at NeurIPS",
            [("Workshop on Tidal Learning", "Organizer", None)],
            id="workshop at a conference",
        ),
        pytest.param(
            "- Organizer, Nordic Soil Conference, Lund University, Lund, Sweden, 2021\n"
            "  - Coordinated travel for students from Iceland",
            [("Nordic Soil Conference", "Organizer", "2021")],
            id="host, place and description",
        ),
    ],
)
def test_roles(entries, expected):
    assert served(entries) == expected


def test_a_long_and_a_short_name_are_one_venue():
    (service,) = read("## Service\n\nReviewer: IEEE Transactions on Image Processing (TIP)").profile.service
    assert (service.venue.name, service.venue.other_names) == (
        "IEEE Transactions on Image Processing",
        ["TIP"],
    )


def test_a_committee_is_part_of_its_university():
    (service,) = read("## Service\n\n- Member, Library Committee, Lund University, 2020").profile.service
    assert (service.organization.name, service.organization.parent.name) == (
        "Library Committee",
        "Lund University",
    )


def test_membership_is_reported_and_not_called_service():
    reading = read("## Service\n\n- Member, American Physical Society")
    assert not reading.profile.service
    assert "American Physical Society" in reading.unread[0].text


def test_a_stated_role_is_read_under_any_heading():
    assert served("- Reviewer, ICRA 2024\n- Ran a marathon in 2023", "Misc") == [("ICRA", "Reviewer", "2024")]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("I review for Urban Studies and Housing Policy Debate.", ["Urban Studies", "Housing Policy Debate"]),
        ("- Reviewer for PeerJ journal", ["PeerJ"]),
        ("- Session Chair, Machine Learning Track, INFORMS Annual Meeting 2022", ["INFORMS Annual Meeting"]),
        ("- Co-organizer (with Anna Berg and Tom Hill), Midwest Trade Workshop", ["Midwest Trade Workshop"]),
        (
            "- Co-Chair, International Conference on Tides (ICT) Workshop on Mud Flats",
            ["International Conference on Tides (ICT) Workshop on Mud Flats"],
        ),
    ],
)
def test_where_a_name_ends(entries, expected):
    assert [name for name, _, _ in served(entries)] == expected


def test_the_conference_in_brackets_is_not_a_name_of_its_workshop():
    (service,) = read("## Service\n\n- Organizer, Workshop on Tidal Learning (NeurIPS 2022)").profile.service
    assert (service.venue.name, service.venue.other_names) == ("Workshop on Tidal Learning", [])


def test_names_broken_by_a_narrow_column_are_whole():
    texts = ["Journal of Applied", "Ecology; Oikos; Marine", "Biology"]
    lines = [Line(text, Source("cv.pdf", row, row=row)) for row, text in enumerate(texts, 1)]
    findings = Findings("Mira Okafor")
    read_service(Section(("service",), heading="Reviewer", lines=lines), findings)
    names = [service.venue.name for service in findings.profile.service]
    assert names == ["Journal of Applied Ecology", "Oikos", "Marine Biology"]
    assert all(map(findings.has_used, lines))
