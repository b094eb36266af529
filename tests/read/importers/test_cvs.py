from pathlib import Path

import yaml

from scholarkg.base.structured import load_json, load_yaml
from scholarkg.profile.dump import field_data
from scholarkg.read.importers import jsonresume, rendercv

SAMPLES = Path(__file__).parent / "samples"
RENDERCV = (SAMPLES / "rendercv.yaml").read_text("utf-8")


def test_json_resume():
    reading = jsonresume.read_data(
        load_json((SAMPLES / "resume.json").read_text("utf-8"), "resume.json"), "resume.json"
    )
    assert field_data(reading.profile) == yaml.safe_load("""
        name: Mira Okafor
        contact: mira@example.org
        links: ["https://github.com/mokafor-example"]
        positions:
          - {organization: Acme, title: Engineer, start: 2021-03, end: present, highlights: [Built caches.]}
        education:
          - {organization: Universität Selby, degree: Ph.D, level: doctorate, field: Physics, end: "2020"}
        works:
          - title: Tidal Caches
            date: "2023-07-04"
            venue: {name: Storage Letters, type: journal}
            doi: 10.5555/tide
        talks: [{title: Ebb, event: Selby Seminar, date: "2022"}]
        skills: [{name: Rust, group: Languages}, {name: C, group: Languages}]
        hobbies: [Chess]
    """)
    assert [d.message for d in reading.diagnostics] == ["the job has no company, and was left out"]
    assert [unread.text for unread in reading.unread] == ["First Aid"]


def test_highlights_that_have_no_place_are_reported():
    reviewer = {"organization": "Journals", "position": "Reviewer", "highlights": ["Tide Letters", "Ebb"]}
    project = {"name": "Tides", "highlights": ["Won a prize"]}
    reading = jsonresume.read_data({"volunteer": [reviewer], "projects": [project]}, "a.json")
    assert [unread.text for unread in reading.unread] == ["Tide Letters", "Ebb", "Won a prize"]


def test_a_degrees_highlights_are_reported_but_for_its_thesis():
    degree = {"institution": "Selby University", "highlights": ["Thesis: Ebb", "Rowed for the college"]}
    reading = jsonresume.read_data({"education": [degree]}, "a.json")
    assert [unread.text for unread in reading.unread] == ["Rowed for the college"]


def test_the_one_year_of_a_degree_is_its_end():
    data = {"education": [{"institution": "Selby University", "studyType": "PhD", "year": 2020}]}
    [study] = jsonresume.read_data(data, "a.json").profile.education
    assert (study.start, study.end) == (None, "2020")


def test_an_ambiguous_date_keeps_its_year_and_says_so():
    reading = jsonresume.read_data({"awards": [{"title": "Tide Prize", "date": "04/07/2023"}]}, "a.json")
    assert reading.profile.awards[0].start == "2023"
    assert "day or its month first" in reading.diagnostics[0].message


def test_rendercv():
    profile = rendercv.read_data(load_yaml(RENDERCV, "cv.yaml"), "cv.yaml").profile
    [study], [job, internship], [work] = profile.education, profile.positions, profile.works
    assert (profile.orcid, study.end, study.thesis) == ("0000-0002-1825-0097", "2020-10", "On Tides")
    assert [advisor.name for advisor in study.advisors] == ["Jonas Weber", "Ana Soto"]
    assert (job.organization.name, job.organization.url) == ("Acme", "https://acme.example.org/")
    assert (job.end, job.source.line, internship.start, internship.end) == (
        "present",
        17,
        "2019-06",
        "2019-09",
    )
    assert (work.authors[0].name, work.venue.name, work.awards) == (
        "Mira Okafor",
        "SOSS",
        ["Best Paper Award"],
    )
    assert [skill.name for skill in profile.skills] == ["Rust", "Cloud (AWS, GCP)"]
    assert [(award.name, award.start) for award in profile.awards] == [("Tide Prize", "2022")]


def test_data_from_another_yaml_loader_reads_the_same():
    parsed = rendercv.read_data(yaml.safe_load(RENDERCV), "cv.yaml").profile
    assert field_data(parsed) == field_data(
        rendercv.read_data(load_yaml(RENDERCV, "cv.yaml"), "cv.yaml").profile
    )
