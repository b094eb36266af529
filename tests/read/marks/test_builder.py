import pytest
from msgspec.structs import replace

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.profile.dump import field_data
from scholarkg.profile.fields import sections
from scholarkg.read.marks.builder import SECTIONS, build
from scholarkg.read.marks.builder.numbers import numbers_in
from scholarkg.refine.marking.request import INSTRUCTIONS


def facts(marking, lines, marks):
    data = field_data(marking.profile(lines, marks))
    del data["name"]
    return data


def test_every_list_of_a_profile_has_its_kind():
    assert {*SECTIONS.values(), "members", "alumni"} == set(sections())


def test_the_example_that_a_model_is_shown(marking):
    page, marks = INSTRUCTIONS.split("For example, the page\n\n")[1].split("\n\nis marked\n\n")
    profile = marking.profile([line.partition(" ")[2] for line in page.splitlines()], marks, owner=None)
    data = field_data(profile)
    assert (profile.name, profile.bio[:15]) == ("Ada Quill", "I am a lecturer")
    school = {"name": "School of Geography", "parent": {"name": "Tern University", "other_names": ["TU"]}}
    assert data["positions"] == [{"organization": school, "title": "lecturer", "end": "present"}]
    assert data["education"] == [
        {"organization": "ETH Zurich", "degree": "PhD", "level": "doctorate", "field": "Geology"}
        | {"end": "2019", "advisors": ["Ivo Brandt"]}
    ]
    assert data["works"] == [
        {"title": "Silt budgets of three northern deltas under a warming climate", "date": "2023"}
        | {
            "authors": ["A. Quill", "I. Brandt", "N. Osei"],
            "venue": {"name": "Delta Research", "type": "journal"},
        }
        | {"volume": "12", "issue": "3", "pages": "45-67"},
        {"title": "Mud in motion", "authors": ["Ada Quill", "Nora Osei"], "status": "Under review"},
    ]
    assert [(talk.event, talk.date) for talk in profile.talks] == [
        ("EGU", "2022"),
        ("Coastal Seminar", "2021"),
    ]
    assert (data["links"], data["interests"]) == (
        ["https://github.com/aquill"],
        ["river deltas", "coastal erosion"],
    )


@pytest.mark.parametrize(
    ("printed", "marks", "job", "degree"),
    [
        ("2019", "| date: 2019", ("2019", "2019", False), (None, "2019", False)),
        ("2019", "current | date: 2019", ("2019", "present", False), ("2019", "present", False)),
        ("2019 –", "| date: 2019 –", ("2019", "present", False), ("2019", "present", False)),
        ("joined in 2019", "| start: 2019", ("2019", None, False), ("2019", None, False)),
        ("2019 to 2041", "current | date: 2019 to 2041", ("2019", "2041", True), ("2019", "2041", True)),
        (
            "2019, left May 2021",
            "| start: 2019 | end: May 2021",
            ("2019", "2021-05", False),
            ("2019", "2021-05", False),
        ),
        (
            "09/19 – 05/21",
            "| date: 09/19 – 05/21",
            ("2019-09", "2021-05", False),
            ("2019-09", "2021-05", False),
        ),
        ("2019 and now", "| start: 2019 | end: now", ("2019", "present", False), ("2019", "present", False)),
    ],
)
def test_the_dates_of_jobs_and_degrees(marking, printed, marks, job, degree):
    profile = marking.profile(
        [f"Tern, {printed}"], f"job 1 {marks} | org: Tern\ndegree 1 {marks} | org: Tern"
    )
    roles = (*profile.positions, *profile.education)
    assert [(role.start, role.end, role.expected) for role in roles] == [job, degree]


@pytest.mark.parametrize(
    ("printed", "start", "end"),
    [
        ("2016年4月〜2019年3月", "2016-04", "2019-03"),
        ("平成14年4月〜令和元年7月", "2002-04", "2019-07"),
        ("H14.4 - R3.3", "2002-04", "2021-03"),
        ("民國108年", "2019", "2019"),
        ("2/22/05", "2005-02-22", "2005-02-22"),
        ("10/12/05", None, None),
        ("14年", None, None),
        ("AY14", None, None),
    ],
)
def test_a_short_year_is_read_only_where_it_is_certain(marking, printed, start, end):
    (job,) = marking.profile([f"Tern, {printed}"], f"job 1 | org: Tern | date: {printed}").positions
    assert (job.start, job.end) == (start, end)


def test_a_verb_that_names_a_job_gives_its_title(marking):
    profile = marking.profile(["I interned at Tern."], "job 1 | title: interned | org: Tern")
    assert profile.positions[0].title == "Intern"


def test_a_byline_of_family_names_alone(marking):
    marks = "work 1 | authors: Osei, Quill, Oliver | title: Mud | venue: Proceedings of AMS"
    (work,) = marking.profile(["Osei, Quill, Oliver. Mud. Proceedings of AMS"], marks).works
    assert [one.name for one in work.authors] == ["Osei", "Quill", "Oliver"]
    assert work.venue.name == "Proceedings of AMS"


def test_a_year_above_and_a_day_in_the_entry(marking):
    marks = "talk 1 | date: 2023 | date@2: March 5 | event: Delta Seminar"
    assert marking.profile(["2023", "March 5: Delta Seminar"], marks).talks[0].date == "2023-03-05"


def test_each_term_of_a_course_is_a_fact(marking):
    marks = "course 1 | code: GEO 101 | name: Rivers | role: TA | date: Fall 2021, Spring 2023"
    courses = marking.profile(["GEO 101 Rivers (TA), Fall 2021, Spring 2023"], marks).teaching
    assert [(one.course, one.code, one.role, one.start) for one in courses] == [
        ("Rivers", "GEO 101", "TA", "2021"),
        ("Rivers", "GEO 101", "TA", "2023"),
    ]


def test_students_grants_projects_software_and_news(marking):
    lines = [
        "Ivo Brandt (PhD, 2021), now Lecturer at Tern",
        "Delta Futures, Tide Council, €40,000, 2020–2023",
        "[Mudflat](https://mud.example/): a survey, since 2022",
        "[silt](https://github.com/aquill/silt): a solver",
        "May 2024: We have moved.",
        "Ethics Committee, Tern University (chair)",
    ]
    marks = """
        student 1 former | name: Ivo Brandt | degree: PhD | date: 2021 | next_title: Lecturer | next_org: Tern
        grant 2 | name: Delta Futures | org: Tide Council | amount: €40,000 | date: 2020–2023
        project 3 | name: Mudflat | text: a survey | date: since 2022
        software 4 | name: silt | text: a solver
        news 5 | date: May 2024 | text: We have …
        service 6 | body: Ethics Committee | org: Tern University | role: chair"""
    job = {"organization": "Tern", "title": "Lecturer", "end": "present"}
    assert facts(marking, lines, marks) == {
        "students": [
            {"name": "Ivo Brandt", "degree": "PhD", "level": "doctorate", "end": "2021", "next_position": job}
        ],
        "grants": [
            {
                "name": "Delta Futures",
                "funder": "Tide Council",
                "start": "2020",
                "end": "2023",
                "amount": "€40,000",
            }
        ],
        "projects": [
            {
                "name": "Mudflat",
                "description": "a survey",
                "start": "2022",
                "end": "present",
                "url": "https://mud.example/",
            }
        ],
        "software": [
            {"name": "silt", "description": "a solver", "repository": "https://github.com/aquill/silt"}
        ],
        "news": [{"text": "We have moved.", "date": "2024-05"}],
        "service": [
            {"organization": {"name": "Ethics Committee", "parent": "Tern University"}, "role": "chair"}
        ],
    }


def test_a_works_signs_links_and_identifiers(marking):
    lines = [
        "Tidal Caches. Okafor, M.†, Weber, J.†, et al. doi:10.5555/tidal",
        "[pdf](https://t.example/a.pdf) [data](https://doi.org/10.5555/data) [code](https://t.example/code)",
        "† equal contribution",
    ]
    (work,) = marking.profile(
        lines, "work 1 | title: Tidal Caches | authors: Okafor … et al. | links@2"
    ).works
    assert [(one.name, one.role) for one in work.authors] == [
        ("M. Okafor", "equal contribution"),
        ("J. Weber", "equal contribution"),
    ]
    assert (work.more_authors, work.doi) == (True, "10.5555/tidal")
    assert (work.pdf, work.code) == ("https://t.example/a.pdf", "https://t.example/code")


def test_two_works_on_one_line_do_not_share_its_doi(marking):
    marks = "work 1 | title: Tides\nwork 1 | title: Mud | links: doi:10.5555/mud"
    works = marking.profile(["Tides. Mud, doi:10.5555/mud"], marks).works
    assert [work.doi for work in works] == [None, "10.5555/mud"]


def test_each_field_keeps_its_place(marking):
    lines = ["# Jobs", "2019: Lecturer, Tern"]
    (job,) = marking.profile(lines, "job 2 | date: 2019 | title: Lecturer | org: Tern").positions
    places = {name: (place.source.line, place.start, place.end) for name, (place,) in job.places.items()}
    assert places == {"date": (3, 0, 4), "title": (3, 6, 14), "org": (3, 16, 20)}


def test_what_gives_no_fact_is_reported(marking):
    lines = [
        "# Jobs",
        "Incoming Professor, Tern",
        "Travel money",
        "Tidal Prize, last spring",
        "Reading group",
    ]
    marks = """job 2 future | title: Professor | org: Tern
        award? 3 | name: Travel money
        award 4 | name: Tidal Prize | date: last spring"""
    reading = marking.reading(lines, marks)
    assert (reading.profile.positions, [award.name for award in reading.profile.awards]) == (
        [],
        ["Tidal Prize"],
    )
    assert [line.text for line in reading.unread] == [
        "Professor",
        "Travel money",
        "last spring",
        "Reading group",
    ]


@pytest.mark.parametrize(("marks", "said"), [("", "whose it is"), ("member 1 | name: Ivo Brandt", "a lab's")])
def test_a_page_without_an_owner_is_refused(marking, marks, said):
    with pytest.raises(InvalidDataError, match=said):
        marking.profile(["Ivo Brandt"], marks, owner=None)


def test_a_doubtful_member_is_reported_with_a_guess(marking):
    sheet = marking.sheet("Ivo Brandt")
    (entry,), _ = marking.entries(sheet, "member 1 | name: Ivo Brandt")
    (line,) = build(sheet, [replace(entry, unsure=True)], "Tide Lab", lab=True).unread
    assert line.guess == '{"members": ["Ivo Brandt"]}'


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("12(3), 45–67", ("12", "3", "45-67")),
        ("12, 345", ("12", None, "345")),
        ("vol. 4, no. 2, pp. 1123-31", ("4", "2", "1123-1131")),
        ("2019;12(3):45-67", ("12", "3", "45-67")),
        ("12 (2019), no. 3, 45--67", ("12", "3", "45-67")),
        ("34:e1002", ("34", None, "e1002")),
        ("Bd. 3, S. 4-9", ("3", None, "4-9")),
        ("pp. 1-10", (None, None, "1-10")),
    ],
)
def test_volume_issue_and_pages(text, numbers):
    assert numbers_in(text) == numbers


def test_a_retelling_adds_to_its_fact_and_is_never_a_second_one(marking):
    lines = [
        "I teach at Tern as a Lecturer, with Ivo Brandt. Dozentin, Seeschwalben-Universität, bei Nora Osei",
        "Lecturer, Tern, 2021",
    ]
    marks = """job 1 again | org: Tern | title: Lecturer | advisor: Ivo Brandt
job 1 again | title: Dozentin | org: Seeschwalben-Universität | advisor: Nora Osei
job 2 | title: Lecturer | org: Tern | date: 2021"""
    assert facts(marking, lines, marks) == {
        "positions": [
            {"organization": "Tern", "title": "Lecturer", "start": "2021", "end": "2021"}
            | {"advisors": ["Ivo Brandt"]}
        ],
        "advisors": ["Nora Osei"],
    }
    assert facts(marking, lines, marks.splitlines()[1])["positions"][0]["title"] == "Dozentin"


@pytest.mark.parametrize("quoted", ["aquill", "in/aquill"])
def test_a_link_whose_label_is_the_end_of_its_address(marking, quoted):
    lines = ["[aquill](https://www.linkedin.com/in/aquill/fr)"]
    (link,) = marking.profile(lines, f"link 2 | url: {quoted}").links
    assert link.url == "https://www.linkedin.com/in/aquill"


def test_an_orcid_id_without_its_address(marking):
    profile = marking.profile(["iD 0000-0002-1825-0097"], "link 1 | url: 0000-0002-1825-0097")
    assert profile.orcid == "0000-0002-1825-0097"


def test_a_link_copied_from_the_next_entry_does_not_merge_two_works(marking):
    link = "[paper](https://arxiv.org/abs/2401.01234)"
    lines = [
        f"Mira Okafor, Li Xu. Tides in estuaries. {link}",
        f"Jonas Weber, Mira Okafor. Counting kelp. {link}",
    ]
    marks = (
        "work 1 | authors: Mira Okafor, Li Xu | title: Tides in estuaries\n"
        "work 2 | authors: Jonas Weber, Mira Okafor | title: Counting kelp"
    )
    reading = marking.reading(lines, marks)
    assert [work.arxiv for work in reading.profile.works] == [None, None]
    assert [line.text for line in reading.unread] == ["2401.01234"] * 2
    assert marking.profile(lines, marks.partition("\n")[0]).works[0].arxiv == "2401.01234"


def test_a_verb_names_its_role(marking):
    marks = "service 1 | role: reviewed | venue: Marine Letters"
    assert marking.profile(["I have reviewed for Marine Letters."], marks).service[0].role == "Reviewer"


def test_a_known_conference_is_one_whatever_was_chosen(marking):
    marks = "work 1 journal | title: Tidal caches | venue: OSDI"
    assert marking.profile(["Tidal caches. OSDI."], marks).works[0].venue.type == "conference"


@pytest.mark.parametrize(
    ("line", "marks", "names"),
    [
        ("Mira Okafor (née Lind)", "name: Mira Okafor", ["Mira Okafor", "Mira Lind"]),
        ("Mira Okafor (she/her)", "name: Mira Okafor", ["Mira Okafor"]),
        ("Mira Okafor (born 3 May 1980)", "name: Mira Okafor", ["Mira Okafor"]),
        ("Mira Okafor (born in Lagos)", "name: Mira Okafor", ["Mira Okafor"]),
        ("Lin Hua (简历)", "name: Lin Hua", ["Lin Hua"]),
        ("Lin Hua (林华)", "name: Lin Hua", ["Lin Hua", "林华"]),
        ("mira okafor", "name: mira okafor", ["Mira Okafor"]),
        ("林华 Lin Hua", "name: 林华 | alias: Lin Hua", ["Lin Hua", "林华"]),
    ],
)
def test_the_owners_names(marking, line, marks, names):
    profile = marking.profile([line], f"owner 1 | {marks}", owner=None)
    assert [profile.name, *profile.other_names] == names


def test_a_term_in_short_gives_its_year(marking):
    profile = marking.profile(["Geology (Fa23, SP21)"], "course 1 | name: Geology | date: Fa23, SP21")
    assert [course.start for course in profile.teaching] == ["2023", "2021"]


def test_an_owner_who_is_given_in_one_script_keeps_the_other(marking):
    profile = marking.profile(["Lin Hua (林华)"], "owner 1 | name: Lin Hua | alias: 林华", owner="林华")
    assert (profile.name, profile.other_names) == ("林华", ["Lin Hua"])


def test_a_patents_number_stays_whole(marking):
    lines, marks = (
        ["Tidal Clock. US Patent 11,204,375."],
        "work 1 patent | title: Tidal Clock | numbers: 11,204,375",
    )
    assert facts(marking, lines, marks)["works"] == [
        {"title": "Tidal Clock", "type": "patent", "issue": "11,204,375"}
    ]


@pytest.mark.parametrize(("venue", "year"), [("arXiv", "2024"), ("Delta Research", None)])
def test_a_preprints_id_gives_its_year(marking, venue, year):
    line = f"Tides. {venue}, https://arxiv.org/abs/2412.01234"
    assert marking.profile([line], f"work 1 | title: Tides | venue: {venue}").works[0].date == year


@pytest.mark.parametrize(("verb", "expected"), [("Education:", True), ("I completed my", False)])
def test_a_mention_as_a_student_keeps_the_degrees_end(marking, verb, expected):
    marks = (
        "degree 1 current | degree: PhD | org: Tern\ndegree 2 | degree: PhD | org: Tern | date: 2013 - 2018"
    )
    reading = marking.reading(["PhD student, Tern", f"{verb} PhD, Tern, 2013 - 2018"], marks)
    (study,) = reading.profile.education
    assert (study.start, study.end, study.expected, reading.diagnostics) == ("2013", "2018", expected, [])


def test_a_degree_told_with_its_end_alone_is_the_listed_one(marking):
    marks = """degree 1 | degree: Bachelor's degree | org: Tern | date: 2022
        degree 2 | degree: B.S. | org: Tern | date: 09/2018 - 06/2022"""
    (study,) = marking.profile(
        ["Bachelor's degree, Tern, 2022", "B.S., Tern, 09/2018 - 06/2022"], marks
    ).education
    assert (study.start, study.end) == ("2018-09", "2022-06")


def test_a_doubtful_venue_or_advisor_is_marked_alone(marking):
    sheet = marking.sheet("Tides. Delta Research", "PhD, Tern, with Ivo Brandt")
    marks = "work 1 | title: Tides | venue: Delta Research\ndegree 2 | degree: PhD | advisor: Ivo Brandt"
    entries = [
        replace(one, marks=(one.marks[0], replace(one.marks[1], probability=0.7)))
        for one in marking.entries(sheet, marks)[0]
    ]
    profile = build(sheet, entries, "Mira Okafor").profile
    (work,), (study,) = profile.works, profile.education
    assert [one.confidence for one in (work, work.venue, study, *study.advisors)] == [1, 0.7, 1, 0.7]


def test_every_line_of_a_doubtful_entry_is_reported(marking):
    reading = marking.reading(["Tides", "Delta Research"], "work? 1 | title: Tides | venue@2: Delta Research")
    assert [line.text for line in reading.unread] == ["Tides", "Delta Research"]


def test_a_stray_bracket_is_no_part_of_a_name(marking):
    (talk,) = marking.profile(
        ["Delta Seminar (Oslo)"], "talk 1 | event: Delta Seminar ( | place: Oslo)"
    ).talks
    assert (talk.event, talk.location) == ("Delta Seminar", "Oslo")


@pytest.mark.parametrize(("word", "end"), [("now", "present"), ("then", None)])
def test_a_students_next_job_goes_on_if_the_page_says_so(marking, word, end):
    marks = "student 1 | name: Ivo Brandt | degree: PhD | date: 2020 | next_org: Quayside"
    (student,) = marking.profile([f"Ivo Brandt, PhD 2020, {word} at Quayside"], marks).students
    assert student.next_position.end == end
