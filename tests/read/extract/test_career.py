import pytest

from scholarkg.profile.comparing import lineage
from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}\n".encode(), "cv.md"))


def whole(role):
    organization = role.organization
    while organization.parent:
        organization = organization.parent
    return organization.name


def jobs(text):
    return [(job.title, whole(job), job.start, job.end) for job in read(text).profile.positions]


def studies(text):
    return [(study.level, study.field, whole(study), study.end) for study in read(text).profile.education]


def advisors(text):
    profile = read(text).profile
    return [
        one.name for holder in (profile, *profile.positions, *profile.education) for one in holder.advisors
    ]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        pytest.param(
            "### Leiden University\n\nAssociate Professor, 2021 - present\n\nAssistant Professor, 2016 - 2021"
            "\n\n### Lund University\n\nLecturer, 2012 - 2016",
            [
                ("Associate Professor", "Leiden University", "2021", "present"),
                ("Assistant Professor", "Leiden University", "2016", "2021"),
                ("Lecturer", "Lund University", "2012", "2016"),
            ],
            id="roles under their employer",
        ),
        pytest.param(
            "### Brightloom 2023 - 2024\n\nData Scientist\n\n### Quillforge 2021 - 2023\n\nData Analyst",
            [
                ("Data Scientist", "Brightloom", "2023", "2024"),
                ("Data Analyst", "Quillforge", "2021", "2023"),
            ],
            id="unknown firms",
        ),
        pytest.param(
            "- 2019-2022: Senior Lecturer, Lund University\n- 2015-2019: Lecturer, same institution",
            [
                ("Senior Lecturer", "Lund University", "2019", "2022"),
                ("Lecturer", "Lund University", "2015", "2019"),
            ],
            id="ditto",
        ),
        pytest.param(
            "- Research Intern, Siemens, 2018 - 2019\n  - Received the Intern Prize from Lund University\n"
            "- 2020 - 2021: Parental leave",
            [("Research Intern", "Siemens", "2018", "2019")],
            id="descriptions and leave are no jobs",
        ),
        pytest.param(
            "- 2021.06-2021.12 星海科技 算法实习生",
            [("算法实习生", "星海科技", "2021-06", "2021-12")],
            id="Chinese firm",
        ),
        pytest.param(
            "- 2016.09 - 2020.06，南京大学，副教授",
            [("副教授", "南京大学", "2016-09", "2020-06")],
            id="Chinese",
        ),
    ],
)
def test_listed_jobs(entries, expected):
    assert jobs(f"## Experience\n\n{entries}") == expected


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (
            "B.A. and M.A. in History, Lund University, 2012",
            [
                ("bachelor", "History", "Lund University", "2012"),
                ("master", "History", "Lund University", "2012"),
            ],
        ),
        (
            "B.S. Chemistry, Magna Cum Laude, Rice University, 2011",
            [("bachelor", "Chemistry", "Rice University", "2011")],
        ),
        (
            "PhD, Department of Geology, Rice University, 2019",
            [("doctorate", "Geology", "Rice University", "2019")],
        ),
    ],
)
def test_listed_degrees(entry, expected):
    assert studies(f"## Education\n\n- {entry}") == expected


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Supervisors: Jonas Weber, Rose Winter", ["Jonas Weber", "Rose Winter"]),
        ("Supervised by Dr Jonas Weber; examined by Dr Lena Hartwig", ["Jonas Weber"]),
        ("Committee: Jonas Weber (chair), Lena Hartwig, Ada Levin", ["Jonas Weber"]),
    ],
)
def test_only_advisors_are_advisors(note, expected):
    assert advisors(f"## Education\n\n- PhD in Physics, Lund University, 2019\n  - {note}") == expected


def test_links_under_the_name_are_no_jobs():
    text = "Associate Professor  \nLund University  \nGoogle Scholar | GitHub | mira@example.org"
    assert jobs(text) == [("Associate Professor", "Lund University", None, "present")]


def test_a_job_told_three_times_is_one():
    text = (
        "Assistant Professor, Lund University\n\nI am an assistant professor at Lund University.\n\n"
        "## Experience\n\n- Assistant Professor, Lund University, 2021 - present"
    )
    assert jobs(text) == [("Assistant Professor", "Lund University", "2021", "present")]


@pytest.mark.parametrize(
    "text",
    [
        "I will join Lund University as an Assistant Professor next autumn.",
        "I am an incoming Assistant Professor at Lund University.",
        "Incoming Assistant Professor, Lund University",
        "## Experience\n\n- 2099 - present: Assistant Professor, Lund University",
    ],
)
def test_a_job_yet_to_begin_is_reported(text):
    reading = read(text)
    assert not reading.profile.positions
    assert any("yet to begin" in unread.reason for unread in reading.unread)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("In 2019 I was a Research Intern at Siemens.", [("Research Intern", "Siemens", "2019", "2019")]),
        (
            "I am a Lecturer at Lund University, where I direct the Tidal Lab.",
            [("Lecturer", "Lund University", None, "present")],
        ),
        (
            "I have spent time at Google, Siemens, and Adobe as a research intern.",
            [("research intern", firm, None, None) for firm in ("Google", "Siemens", "Adobe")],
        ),
        ("I live with my husband, a lecturer at Lund University.", []),
        (
            "## News\n\n- May 2021: I joined Siemens as a Research Scientist.",
            [("Research Scientist", "Siemens", "2021-05", None)],
        ),
    ],
)
def test_jobs_in_sentences(sentence, expected):
    assert jobs(sentence) == expected


def test_degrees_share_their_school_and_take_their_years_in_turn():
    text = (
        "I received my B.S. and M.S. degrees in Physics from Rice University in 2010 and 2012, respectively."
    )
    assert studies(text) == [
        ("bachelor", "Physics", "Rice University", "2010"),
        ("master", "Physics", "Rice University", "2012"),
    ]


def test_a_college_is_part_of_its_university():
    assert studies("## Education\n\n- BA in History, Merrow College, University of Oxford, 2012") == [
        ("bachelor", "History", "University of Oxford", "2012")
    ]


def test_a_former_school_under_the_name_is_no_employer():
    assert jobs("Research Scientist at Siemens | Previously: PhD at Oxford") == [
        ("Research Scientist", "Siemens", None, "present")
    ]


def test_a_colleague_is_no_advisor():
    text = "I am a PhD student at Rice University, advised by Jonas Weber. I also work with Lena Hartwig."
    assert advisors(text) == ["Jonas Weber"]


def test_a_job_among_research_projects():
    text = (
        "## Research\n\nResearch Assistant, Lund University, 2018 - 2020\n\n- Supervisor: Prof. Jonas Weber"
    )
    assert jobs(text) == [("Research Assistant", "Lund University", "2018", "2020")]
    assert advisors(text) == ["Jonas Weber"]


def chains(text):
    profile = read(text).profile
    return [
        [one.name for one in lineage(role.organization)] for role in (*profile.positions, *profile.education)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "I spent one summer at NVIDIA and another at Toyota Research Institute.",
            [["NVIDIA"], ["Toyota Research Institute"]],
        ),
        (
            "I held postdoctoral positions at Leiden University, Lund University and the University of Oslo.",
            [["Leiden University"], ["Lund University"], ["University of Oslo"]],
        ),
        ("I was a research intern in NVIDIA's autonomous driving group.", [["NVIDIA"]]),
        ("I was a research intern at NVIDIA's Robotics Lab.", [["Robotics Lab", "NVIDIA"]]),
        ("I am a postdoc in the group of Jonas Weber at ETH Zurich.", [["ETH Zurich"]]),
        ("PhD student, Lund University Alumni", [["Lund University"]]),
        (
            "## Experience\n\n- Postdoc, Kavli Institute, Lund University, 2015 - 2017",
            [["Kavli Institute", "Lund University"]],
        ),
    ],
)
def test_an_organisation_is_part_of_another_only_where_that_is_evident(text, expected):
    assert chains(text) == expected


def test_partners_in_a_list_are_not_parts_of_each_other():
    [chain] = chains("## Experience\n\n- Research Intern, NVIDIA / Toyota Research Institute, 2021")
    assert chain in (["NVIDIA"], ["Toyota Research Institute"])


@pytest.mark.parametrize("apostrophe", ["'", "’"])
def test_a_greeting_is_no_biography(apostrophe):
    bio = "I study how tides move sand."
    assert read(f"## Hello, I{apostrophe}m Mira Okafor\n\n{bio}").profile.bio == bio


@pytest.mark.parametrize(
    "text",
    [
        "My advisor is a professor at Lund University.",
        "I work with Jonas Weber, a professor at Lund University.",
        "## Experience\n\nLLM Planning Agents\n\nSept 2024 - Nov 2024",
        "## Education\n\n- Ph.D. in Physics, Lund University, 2020 - 2022 (withdrew)",
        "## Experience\n\n- Associate Editor, Journal of Tides, 2020 - present",
    ],
)
def test_what_is_neither_a_job_nor_a_degree(text):
    assert chains(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Before joining Lund University in 2024, I earned my Ph.D. from Leiden University.",
            [("doctorate", None, "Leiden University", None)],
        ),
        (
            "I got my bachelor's and master's degrees from Lund University in 2015 and 2018.",
            [("bachelor", None, "Lund University", "2015"), ("master", None, "Lund University", "2018")],
        ),
        (
            "I am a PhD student at Wuhan University.\n\n我是武汉大学的博士研究生。",
            [("doctorate", None, "Wuhan University", "present")],
        ),
    ],
)
def test_degrees_in_sentences(text, expected):
    assert studies(text) == expected


def test_an_advisor_outlasts_an_unreadable_role():
    text = "## Experience\n\n- Modelling tides (2021 - 2022)\n  - Advisor: Prof. Jonas Weber"
    assert advisors(text) == ["Jonas Weber"]


def test_dates_written_from_the_present_backwards():
    assert jobs("## Experience\n\n- Research Assistant, Lund University (Present - August 2021)") == [
        ("Research Assistant", "Lund University", "2021-08", "present")
    ]


def test_a_title_in_another_language_is_no_employer():
    text = "## Experience\n\nUniversity of Padua\n\n- Associate Professor (Professore Associato), 2021 - 2024"
    assert jobs(text) == [("Associate Professor", "University of Padua", "2021", "2024")]


def test_a_saint_stays_in_a_towns_name():
    (study,) = read("## Education\n\n- B.S. Physics, Eckerd College, St. Petersburg, FL").profile.education
    assert study.location == "St. Petersburg, FL"


def test_a_lab_after_its_firms_legal_name_is_part_of_the_firm():
    entry = "- Acme, Inc. Acme Vision Research  \n  2020.5 - 2020.10  \n  Research Intern"
    (job,) = read(f"## Work Experience\n\n{entry}").profile.positions
    assert [body.name for body in lineage(job.organization)] == ["Acme Vision Research", "Acme, Inc."]
