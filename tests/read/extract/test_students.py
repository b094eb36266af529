import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md"))


def students(entries, heading="Students"):
    return [(s.name, s.level, s.start, s.end) for s in read(f"## {heading}\n\n{entries}").profile.students]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("- Ana Ruiz, Ph.D. 2021", [("Ana Ruiz", "doctorate", None, "2021")]),
        ("- 2018-2022: Ms. Ana Ruiz (PhD, with Jonas Weber)", [("Ana Ruiz", "doctorate", "2018", "2022")]),
        ("PhD students\n\n- Ana Ruiz (current)", [("Ana Ruiz", "doctorate", None, "present")]),
        (
            "Former students: Ana Ruiz (PhD 2020), Jonas Weber (MSc 2019)",
            [("Ana Ruiz", "doctorate", None, "2020"), ("Jonas Weber", "master", None, "2019")],
        ),
        ("- Ana Ruiz, Post-doctoral Fellow, 2020-2022", [("Ana Ruiz", None, "2020", "2022")]),
        ("- Ana Ruiz, M.Sc. 2019, now a PhD student at MIT", [("Ana Ruiz", "master", None, "2019")]),
    ],
)
def test_levels_and_years(entries, expected):
    assert students(entries) == expected


def test_next_position():
    (student,) = read("## Alumni\n\n- Ana Ruiz, PhD 2021, now Research Scientist at Google").profile.students
    job = student.next_position
    assert (job.title, job.organization.name) == ("Research Scientist", "Google")


def test_years_of_mentoring_are_not_years_of_study():
    assert students("- Ana Ruiz, PhD student, 2019-2020", "Mentoring") == [
        ("Ana Ruiz", "doctorate", None, None)
    ]


@pytest.mark.parametrize(
    "entries",
    [
        "- Ana Ruiz, committee member, 2023",
        "**Thesis committees**\n\n- Ana Ruiz, PhD 2023",
        "- Ana Ruiz, Lab Technician, 2021",
        "- Thesis Title: Tidal Caches",
    ],
)
def test_others_are_reported_and_not_called_students(entries):
    reading = read(f"## Students\n\n{entries}\n\n## Interests\n\nRobotics, optimization")
    assert not reading.profile.students
    assert reading.unread
