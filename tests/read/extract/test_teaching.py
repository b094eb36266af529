import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document

FIELDS = ("Optics", "Thermodynamics", "Algebra", "Statistics")


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md"))


def courses(text):
    return [teaching.course for teaching in read(text).profile.teaching]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        pytest.param(
            "- Calculus\n- Linear algebra\n- Plant physiology (lab)",
            ["Calculus", "Linear algebra", "Plant physiology"],
            id="bare names",
        ),
        pytest.param(
            "- HIST 210: Law, War and Peace, Fall 2021", ["Law, War and Peace"], id="commas in a name"
        ),
        pytest.param(
            "Teaching Assistant: Optics, Heat Transfer, Fluid Mechanics, and Thermodynamics",
            ["Optics", "Heat Transfer", "Fluid Mechanics", "Thermodynamics"],
            id="commas between names",
        ),
        pytest.param(
            "I was a teaching assistant for Operating Systems (Fall 2019) and Compilers (Spring 2020). "
            "I received the Dean's Teaching Award in 2020.",
            ["Operating Systems", "Compilers"],
            id="sentences",
        ),
        pytest.param(
            "**Soil Physics**, Instructor, 2022\n\n- Held office hours on Water Flow and graded exams.\n\n"
            "Undergraduate:\n\n**Hydrology**, Instructor, 2021",
            ["Soil Physics", "Hydrology"],
            id="descriptions and labels",
        ),
        pytest.param("- Ms. Ana Ruiz (PhD, 2021)\n- Mr. Jonas Weber (MSc, 2020)", [], id="students"),
        pytest.param("- 《机器学习》，2020\n- 2021秋 数据结构 助教", ["机器学习", "数据结构"], id="Chinese"),
    ],
)
def test_courses(entries, expected):
    assert courses(f"## Teaching\n\n{entries}") == expected


def test_a_role_and_a_school_above_a_list_belong_to_each_course():
    text = "Teaching Assistant, Lund University\n\n- CS 101: Algorithms, 2020\n- CS 240: Databases, 2021"
    found = read(f"## Teaching\n\n{text}").profile.teaching
    assert [(t.code, t.course, t.role, t.organization.name, t.start) for t in found] == [
        ("CS 101", "Algorithms", "Teaching Assistant", "Lund University", "2020"),
        ("CS 240", "Databases", "Teaching Assistant", "Lund University", "2021"),
    ]


def test_courses_of_a_job_are_read_and_its_subject_is_not():
    text = (
        "## Experience\n\n**Teaching Assistant**, Lund University, 2019 - 2021\n\n"
        "- Courses: Fluid Mechanics, Heat Transfer\n\n"
        "**Lecturer in Economics**, University of Leeds, 2015 - 2017"
    )
    assert courses(text) == ["Fluid Mechanics", "Heat Transfer"]


def test_one_heading_may_hold_teaching_service_and_students():
    profile = read(
        "## Teaching and Service\n\n- Instructor, Number Theory, 2022\n- Reviewer for Journal of Algebra\n"
        "- Ana Ruiz (PhD student, co-supervised)"
    ).profile
    assert [teaching.course for teaching in profile.teaching] == ["Number Theory"]
    assert [service.venue.name for service in profile.service] == ["Journal of Algebra"]
    assert [student.name for student in profile.students] == ["Ana Ruiz"]


def test_a_school_heads_the_list_below_it_and_each_year_is_kept():
    text = (
        "**Lund University**\n\n- Algorithms (2020, 2021), 32h\n\n**Yale University**\n\n- Databases (2022)"
    )
    found = read(f"## Teaching\n\n{text}").profile.teaching
    assert [(t.course, t.code, t.organization.name, t.start) for t in found] == [
        ("Algorithms", None, "Lund University", "2020"),
        ("Algorithms", None, "Lund University", "2021"),
        ("Databases", None, "Yale University", "2022"),
    ]


def test_a_code_makes_a_course_sure():
    found = read("## Teaching\n\n- CS 101: Algorithms, 2020\n- CS 240: Databases, 2021").profile.teaching
    assert [teaching.confidence > 0.8 for teaching in found] == [True, True]


def test_courses_that_one_would_like_to_teach_are_not_taught():
    assert courses("## Teaching Interests\n\n- Game Theory\n- Labor Economics") == []


def test_a_slash_does_not_end_a_name():
    assert courses("## Teaching\n\n- CS 410: Data Mining/Text Retrieval, 2020") == [
        "Data Mining/Text Retrieval"
    ]


def test_a_school_is_not_lent_to_the_next_job():
    text = "Teaching Assistant, Lund University\n\n- Optics, 2019\n\nInstructor, Linear Algebra, 2021"
    found = read(f"## Teaching\n\n{text}").profile.teaching
    assert [(t.course, t.organization and t.organization.name) for t in found] == [
        ("Optics", "Lund University"),
        ("Linear Algebra", None),
    ]


def test_a_long_list_of_courses_under_a_job_is_read_to_its_end():
    names = [f"{level} {field}" for level in ("Applied", "Advanced", "Modern") for field in FIELDS]
    items = "\n".join(f"- PHY{201 + index} - {name}" for index, name in enumerate(names))
    assert courses(f"## Experience\n\nTeaching Assistant, Lund University, 2019-2022\n\n{items}") == names


def test_coded_courses_need_no_heading():
    items = "\n".join(f"- Applied {name} (PH{201 + index})" for index, name in enumerate(FIELDS))
    assert courses(items) == [f"Applied {name}" for name in FIELDS]
