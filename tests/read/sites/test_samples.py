"""A template's content goes, and the owner's stays, however the two are mixed."""

import pytest

from scholarkg.base.diagnostics import InvalidDataError

CONFIG = {
    "_config.yml": "author: {name: Odile Quist, github: academicpages}\n"
    "collections: {publications: {output: true}}"
}
SAMPLE_DEGREES = """
    education:
      courses:
        - {course: PhD in Artificial Intelligence, institution: Stanford University, year: 2012}
        - course: MEng in Artificial Intelligence
          institution: Massachusetts Institute of Technology
          year: 2009
"""


def hugo(name, rest=""):
    author = f"\n    ---\n    title: {name}\n{rest}\n    ---\n"
    return {"hugo.yaml": "", "content/authors/admin/_index.md": author}


def test_a_sample_entry_goes_with_its_dates_and_bullets(read):
    cv = """
        Work experience
        ======
        * 2021 - 2022: Research Engineer
          * Lund University
          * Supervisor: Professor Git
        * Fall 2015: Research Assistant
          * GitHub University
          * Supervisor: Teo Brandt

        Skills
        ======
        * Python
          * Sub-skill 2.1
        * Skill 3
    """
    reading = read({**CONFIG, "index.md": "", "cv.md": cv})
    profile = reading.profile
    assert [(job.organization.name, job.start, job.advisors) for job in profile.positions] == [
        ("Lund University", "2021", [])
    ]
    assert ([skill.name for skill in profile.skills], profile.links, profile.advisors) == (["Python"], [], [])
    assert reading.unread == []
    assert "sample content in _config.yml, cv.md" in reading.diagnostics[0].message


def test_an_overwritten_sample_keeps_what_was_changed(read):
    paper = (
        "---\ntitle: {}\nvenue: Journal 1\ncitation: 'Your Name, You. (2009). Paper Title Number 1.'\n---\n"
    )
    (work,) = read(
        {
            **CONFIG,
            "index.md": "",
            "_publications/paper-title-number-1.md": paper.format("Salt in Old Wells"),
            "_publications/mine.md": paper.format("Paper Title Number 7"),
        }
    ).profile.works
    assert (work.title, work.venue, work.authors) == ("Salt in Old Wells", None, [])


def test_sentences_beside_filler_stay(read):
    text = (
        "I am a lecturer at Lund University. Lorem ipsum dolor sit amet. Nam aliquet. Vivamus ornare aliquet."
    )
    reading = read({**CONFIG, "index.md": text})
    assert [job.title for job in reading.profile.positions] == ["lecturer"]
    assert "Lorem" not in repr(reading) and "aliquet" not in repr(reading)


def test_a_sample_card_goes_whole_unless_it_is_the_owners(read):
    card = """
        # Publications
        <div class='paper-box'><div class="badge">CVPR 2016</div>
        <div class='paper-box-text' markdown="1">

        [Deep Residual Learning for Image Recognition](https://papers.test/a.pdf)

        **Kaiming He**, Xiangyu Zhang, Shaoqing Ren, Jian Sun
        </div></div>
    """
    reading = read({**CONFIG, "index.md": card})
    assert (reading.profile.works, reading.unread) == ([], [])
    assert len(read({}, "Kaiming He").profile.works) == 1


def test_a_sample_split_over_lines(read):
    page = """
        ## Education

        University of California, San Diego | San Diego, CA
        PhD in Mathematics | Sept 2011 - June 2015

        Lund University | Lund, Sweden
        MSc in Geology | Sept 2016 - June 2018
    """
    (study,) = read({"_quarto.yml": "", "index.qmd": page}, "Odile Quist").profile.education
    assert study.organization.name == "Lund University"


def test_a_sample_persons_cv_goes_whole(read):
    with pytest.raises(InvalidDataError, match="--owner"):
        read(hugo("Nelson Bighetti", SAMPLE_DEGREES + "    interests: [Robots]"))
    assert read({}, "Odile Quist").profile.interests == []


def test_a_real_person_may_bear_a_samples_name(read):
    own = "        - {course: PhD in Artificial Intelligence, institution: Stanford University, year: 2021}\n"
    profile = read(hugo("Alex Johnson", SAMPLE_DEGREES + own)).profile
    assert (profile.name, [study.end for study in profile.education]) == ("Alex Johnson", ["2021"])


def test_bibliographies_lose_the_samples_and_keep_namesakes(read):
    entries = "@article{a, title={On Light}, author={Einstein, A.}, year=1905}\n"
    entries += "@article{b, title={Salt in Old Wells}, author={Robert Ford and Odile Quist}, year=2021}"
    works = read(
        {**CONFIG, "index.md": "{% bibliography %}", "_bibliography/papers.bib": entries}
    ).profile.works
    assert [work.title for work in works] == ["Salt in Old Wells"]


@pytest.mark.parametrize(
    ("listed", "kept"),
    [
        ("Artificial Intelligence, Computational Linguistics, Information Retrieval, Caves", 1),
        ("Information Retrieval, Artificial Intelligence", 2),
    ],
)
def test_ordinary_words_are_samples_only_together(read, listed, kept):
    assert len(read(hugo("Odile Quist", f"    interests: [{listed}]")).profile.interests) == kept


BLOX_2026 = """
    is_owner: true
    name: {display: Odile Quist}
    role: %s
    affiliations: [{name: Meta AI, url: "https://ai.meta.com/"}]
    education:
      - {degree: PhD Computer Science, institution: Stanford University, start: %s, end: 2019-06-30}
"""


@pytest.mark.parametrize(
    ("role", "start", "count"),
    [("Senior AI Research Scientist", "2015-09-01", 0), ("Engineer", "2014-09-01", 1)],
)
def test_a_samples_job_and_degree_go_unless_they_were_changed(read, role, start, count):
    files = {"hugo.yaml": "", "content/_index.md": "", "data/authors/me.yaml": BLOX_2026 % (role, start)}
    profile = read(files).profile
    assert (len(profile.positions), len(profile.education)) == (count, count)


def test_a_built_sites_sample_paper_is_known_without_its_year(read):
    paper = "<div><a href='p/'>Mobile visual clothing search</a><div>GA Cushen, MS Nixon</div></div>"
    reading = read({"index.html": f"<h1>Odile Quist</h1><h2>Publications</h2>{paper}"})
    assert not reading.profile.works and "sample content" in str(reading.diagnostics)


@pytest.mark.parametrize(
    ("address", "is_own"),
    [
        ("https://quist.test/", True),
        ("https://quist.test/plain-theme/", True),
        ("https://demoiselle.test/", True),
        ("https://plain-theme.brandt.test/", False),
        ("https://academicpages.github.io/", False),
        ("http://localhost:4000/", False),
        ("http://127.0.0.1:4000/", False),
    ],
)
def test_a_templates_address_is_not_the_owners(read, address, is_own):
    page = (
        f'<link rel="canonical" href="{address}"><h1>Odile Quist</h1><p>I am a lecturer at Lund University.'
    )
    for files in ({"index.html": page}, {"_config.yml": f"url: {address}\nauthor: {{name: Odile Quist}}"}):
        assert read(files).profile.homepage == (address if is_own else None)


@pytest.mark.parametrize(("permalink", "date"), [("paper-title-number-1", None), ("salt", "2009-10")])
def test_an_overwritten_sample_does_not_keep_its_date(read, permalink, date):
    paper = f"---\ntitle: Salt in Old Wells\ndate: 2009-10-01\npermalink: /{permalink}\n---\n"
    (work,) = read(CONFIG | {"index.md": "", "_publications/a.md": paper}).profile.works
    assert work.date == date
