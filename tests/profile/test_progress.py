"""Jobs and studies pass by the clock only when all of their end has, and the day can be fixed."""

import json
from datetime import date

import pytest

import scholarkg
from scholarkg.base import clock
from scholarkg.read.inputs import batch

PHD = "Ph.D. in Physics, University of Oslo, 2022 – 2027"
POSTDOC = "Postdoctoral Researcher, Stanford University, 2025 – 2028"


def page(education=PHD, jobs="", bio=""):
    jobs = f"## Experience\n\n- {jobs}\n" if jobs else ""
    return f"# Mira Okafor\n\n{bio}\n\n## Education\n\n- {education}\n\n{jobs}"


def holds_degree(name, day):
    return bool(scholarkg.load(name, as_of=day).graph.query("ASK { ?me schema:hasCredential ?degree }"))


def jobs(name, day, link="worksFor"):
    query = f"SELECT ?end {{ ?me schema:{link} ?job . ?job a schema:EmployeeRole ; schema:endDate ?end }}"
    return [str(row.end) for row in scholarkg.load(name, as_of=day).graph.query(query)]


def resume(**sections):
    return json.dumps({"basics": {"name": "Mira Okafor"}, **sections})


SOURCES = {
    "cv.md": page(jobs=POSTDOC),
    "resume.json": resume(
        education=[{"institution": "Oslo", "studyType": "PhD", "startDate": "2022", "endDate": "2027"}],
        work=[{"name": "Stanford", "startDate": "2025", "endDate": "2028"}],
    ),
    "render.yaml": """cv:
  name: Mira Okafor
  sections:
    education: [{institution: Oslo, area: Physics, degree: PhD, start_date: 2022, end_date: 2027}]
    experience: [{company: Stanford, position: Postdoc, start_date: 2025, end_date: 2028}]
""",
}


@pytest.mark.parametrize("name", SOURCES)
def test_a_date_has_passed_only_when_all_of_it_has(write, name):
    write(name, SOURCES[name])
    days = "2026-12-31", "2027-01-01", "2027-12-31", "2028-01-01"
    assert [holds_degree(name, day) for day in days] == [False, False, False, True]
    assert jobs(name, "2026-01-01") == jobs(name, "2028-12-31") == ["2028"]
    assert not jobs(name, "2029-01-01") and jobs(name, "2029-01-01", "alumniOf") == ["2028"]


def test_a_month_passes_at_its_end(write):
    write("cv.md", page("Ph.D. in Physics, University of Oslo, Sep 2022 – June 2027"))
    assert not holds_degree("cv.md", "2027-06-30") and holds_degree("cv.md", date(2027, 7, 1))


@pytest.mark.parametrize(
    "entry",
    [
        f"{PHD} (expected)",
        PHD.replace("Physics", "Physics (anticipated)"),
        PHD.replace("Ph.D.", "Ph.D. (in progress)"),
        "Ph.D. in Physics, University of Oslo, expected 2027",
        "Ph.D. Candidate in Physics, University of Oslo, 2022 – 2027",
    ],
)
def test_what_is_expected_never_passes_by_the_clock(write, entry):
    assert not holds_degree(write("cv.md", page(entry)), "2040-01-01")


@pytest.mark.parametrize(("degree", "held"), [("PhD Candidate", False), ("Candidate of Sciences", True)])
def test_a_candidate_in_a_structured_source(write, degree, held):
    study = {"institution": "Oslo", "studyType": degree, "startDate": "2018", "endDate": "2022"}
    assert holds_degree(write("resume.json", resume(education=[study])), "2040-01-01") == held


@pytest.mark.parametrize("entry", [PHD, PHD.replace("Ph.D.", "Ph.D. Candidate")])
@pytest.mark.parametrize(
    ("job", "held"),
    [
        ("Assistant Professor, Stanford University, 2027 – present", True),
        ("Research Intern, Microsoft Research, 2027 – present", False),
        ("Teaching Assistant, University of Oslo, 2027 – present", False),
    ],
)
def test_a_next_role_shows_that_a_study_is_over(write, entry, job, held):
    assert holds_degree(write("cv.md", page(entry, job)), "2027-10-01") == held


def test_the_past_tense_shows_that_a_study_is_over(write):
    write("cv.md", page(bio="I received my Ph.D. in Physics from the University of Oslo in 2027."))
    assert holds_degree("cv.md", "2027-10-01")


def test_a_current_job_is_one_with_the_job_that_has_an_end(write):
    write("cv.md", page(jobs=POSTDOC, bio="I am a Postdoctoral Researcher at Stanford University."))
    for day in ("2026-01-01", "2028-06-01"):
        loaded = scholarkg.load("cv.md", as_of=day)
        assert len(loaded.graph.query("SELECT ?job { ?job a schema:EmployeeRole }")) == 1
        assert jobs("cv.md", day) == ["2028"]


def test_a_role_that_has_not_begun_is_reported(run, write):
    write("resume.json", resume(work=[{"name": "Stanford", "startDate": "2031-09"}]))
    assert "Stanford" not in run("export", "resume.json", "--as-of", "2031-08-31").stdout
    assert "yet to begin" in run("extract", "resume.json", "--as-of", "2031-08-31").stdout
    assert "worksFor" in run("export", "resume.json", "--as-of", "2031-09-01").stdout


WRITTEN = """name: Mira Okafor
positions: [{organization: Stanford, title: Postdoc, start: 2025, end: 2028, expected: true}]
education: [{organization: Oslo, degree: PhD, start: 2022, end: 2027, expected: false}]
"""


def test_a_profile_is_taken_at_its_word_unless_its_end_is_in_the_future(write):
    write("p.yaml", WRITTEN)
    assert jobs("p.yaml", "2040-01-01") == ["2028"]
    assert not holds_degree("p.yaml", "2026-12-31") and holds_degree("p.yaml", "2027-06-01")


def test_a_degree_in_a_profile_waits_for_all_of_its_end(write):
    write("p.yaml", WRITTEN.replace(", expected: false", ""))
    assert not holds_degree("p.yaml", "2027-12-31") and holds_degree("p.yaml", "2028-01-01")


def test_a_degree_in_an_orcid_record_waits_too(run, write):
    orcid, study = "0000-0002-1825-0097", {"organization": "Oslo", "degree": "PhD", "end": "2027"}
    found = {"name": "Mira Okafor", "education": [study]}
    write("p.yaml", f"name: Mira Okafor\norcid: {orcid}")
    write("scholarkg.enrichment.yaml", json.dumps({"matches": [{"orcid": orcid, "found": found}]}))
    days = "2027-01-01", "2028-01-01"
    assert ["hasCredential" in run("export", "p.yaml", "--as-of", day).stdout for day in days] == [
        False,
        True,
    ]


def test_an_extracted_profile_keeps_a_degree_that_was_received(run, write):
    write("cv.md", page(bio="I received my Ph.D. in Physics from the University of Oslo in 2027."))
    write("p.yaml", run("extract", "cv.md", "--as-of", "2027-10-01").stdout)
    assert holds_degree("p.yaml", "2027-10-01")


@pytest.mark.parametrize(("entry", "change"), [(PHD, "expected: false"), (PHD[:-4] + "present", "end: 2027")])
def test_a_correction_ends_a_study(run, write, entry, change):
    write("cv.md", page(entry))
    write("fix.yaml", f"corrections: [{{change: education, where: {{start: 2022}}, set: {{{change}}}}}]")
    assert (
        "hasCredential" in run("export", "cv.md", "--corrections", "fix.yaml", "--as-of", "2027-06-01").stdout
    )


@pytest.mark.parametrize(
    ("more", "held"),
    [
        ({"studyType": "PhD (expected)"}, False),
        ({"endDate": "Expected 2027"}, False),
        ({"highlights": ["Expected graduation: May 2027"]}, False),
        ({"highlights": ["Thesis: Expected Utility of Tides"]}, True),
    ],
)
def test_expected_in_any_field_of_a_structured_source(write, more, held):
    study = {"institution": "Oslo", "studyType": "PhD", "startDate": "2022", "endDate": "2027", **more}
    assert holds_degree(write("resume.json", resume(education=[study])), "2040-01-01") == held


def test_an_expectation_in_a_sentence(write):
    write("cv.md", "# Mira Okafor\n\nI expect to receive my Ph.D. from the University of Oslo in 2027.\n")
    assert not holds_degree("cv.md", "2040-01-01")


@pytest.mark.parametrize(("format", "name"), [("jsonresume", "resume.json"), ("html", "page.html")])
def test_other_formats_keep_what_is_expected_and_what_is_over(run, write, format, name):
    write(name, run("export", write("p.yaml", WRITTEN), "--format", format, "--as-of", "2027-06-01").stdout)
    assert jobs(name, "2040-01-01") == ["2028"] and holds_degree(name, "2027-06-01")


def test_a_corrected_end_ends_the_job(run, write):
    write("cv.md", page(jobs=POSTDOC))
    write(
        "fix.yaml", "version: 1\ncorrections: [{change: positions, where: {start: 2025}, set: {end: 2026}}]"
    )
    assert (
        "worksFor" not in run("export", "cv.md", "--corrections", "fix.yaml", "--as-of", "2026-06-01").stdout
    )


def test_a_correction_finds_a_current_job_by_present(run, write):
    write("cv.md", page(jobs=POSTDOC))
    write("fix.yaml", "corrections: [{change: positions, where: {end: present}, set: {title: Fellow}}]")
    assert "Fellow" in run("export", "cv.md", "--corrections", "fix.yaml", "--as-of", "2026-06-01").stdout


def test_source_date_epoch_fixes_the_day_and_the_option_wins(run, write, monkeypatch):
    write("cv.md", page())
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1830297599")  # the last second of 2027
    assert "hasCredential" not in run("export", "cv.md").stdout
    assert "hasCredential" in run("export", "cv.md", "--as-of", "2028-01-01").stdout
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1830297600")
    assert holds_degree("cv.md", None)


def test_a_bad_day_is_refused(run, write, monkeypatch):
    assert "YYYY-MM-DD" in run("export", write("p.yaml"), "--as-of", "2027-02-30", status=2).stderr
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    assert "SOURCE_DATE_EPOCH" in run("export", "p.yaml", status=2).stderr


def day_in_worker(_):
    return clock.today()


def test_workers_keep_the_day(monkeypatch):
    monkeypatch.setattr(batch, "_can_fork", lambda: False)
    with clock.fixed(date(2001, 2, 3)):
        assert set(batch._in_workers([1, 2], day_in_worker)) == {date(2001, 2, 3)}
    assert clock.today().year > 2001
