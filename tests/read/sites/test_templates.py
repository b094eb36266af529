"""Each template's own places for facts, on small invented sites."""

from pathlib import Path

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.sites import is_site

BIB = "@article{a, title={Salt in Old Wells}, author={Quist, Odile and Brandt, Teo}, year=2021}\n"
PAPERS = '## Papers\n\n- Odile Quist, Teo Brandt. "{}." Journal of Hydrology, 2021.\n'
COLLECTIONS = "collections: {publications: {output: true}, talks: {output: true}, teaching: {output: true}}\n"
AL_FOLIO = {
    "_config.yml": "first_name: Odile\nlast_name: Quist\nurl: https://quist.test\nscholar:\n  style: apa\n",
    "_bibliography/papers.bib": f"---\n---\n{BIB}",
    "_pages/about.md": "---\nlayout: about\npermalink: /\n---\n",
    "_pages/cv.md": "---\nlayout: cv\ntitle: cv\n---\n",
    "_data/socials.yml": "github_username: oquist\nscholar_userid: AbCdEfGhIjKL&hl=en\nrss_icon: true\n",
    "_data/cv.yml": """
        - title: Education
          type: time_table
          contents:
            - title: PhD in Geology
              institution: Lund University, Lund, Sweden
              year: 2015 - 2019
              description:
                - Supervised by Prof. Teo Brandt.
        - title: Honors and Awards
          contents:
            - title: Karst Medal
              year: 2020
    """,
}


def titles(reading):
    return [work.title for work in reading.profile.works]


def place(fact):
    return Path(fact.source.file).name, fact.source.line


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["INDEX.HTM"], True),
        (["_quarto.yml"], True),
        (["_config.yml", "index.md"], True),
        (["hugo.toml", "content/_index.md"], True),
        (["config/_default/hugo.yaml", "content/_index.md"], True),
        (["config.yaml", "ada.html", "ben.md"], False),
        (["_config.yml", "ada.md"], False),
    ],
)
def test_a_site_is_told_from_a_group(make, names, expected):
    assert is_site(make(dict.fromkeys(names, ""))) is expected


def test_al_folio(read):
    profile = read(AL_FOLIO).profile
    (study,) = profile.education
    assert (profile.name, profile.homepage) == ("Odile Quist", "https://quist.test/")
    assert [link.url for link in profile.links] == [
        "https://github.com/oquist",
        "https://scholar.google.com/citations?user=AbCdEfGhIjKL",
    ]
    assert (study.organization.name, study.location) == ("Lund University", "Lund, Sweden")
    assert (study.level, study.field, study.start, study.end) == ("doctorate", "Geology", "2015", "2019")
    assert [advisor.name for advisor in study.advisors] == ["Teo Brandt"]
    assert [award.name for award in profile.awards] == ["Karst Medal"]
    assert (place(study), place(profile.works[0])) == (("cv.yml", 4), ("papers.bib", 3))


@pytest.mark.parametrize(
    ("written", "name", "location"),
    [
        ("Aqua, Mountain View, CA", "Aqua", "Mountain View, CA"),
        ("University of California, Davis, CA, USA", "University of California, Davis", "CA, USA"),
        ("Aqua, Inc.", "Aqua, Inc.", None),
    ],
)
def test_a_place_is_set_apart_from_an_employer(read, written, name, location):
    (job,) = read({**AL_FOLIO, "_data/experience.yml": f"- company: {written}"}).profile.positions
    assert (job.organization.name, job.location) == (name, location)


def test_al_folio_reads_only_the_cv_that_is_shown(read):
    resume = """{"work": [ // Ruby allows this
        {"name": "Aqua Labs", "position": "Engineer", "startDate": "2020-03-01"}]}"""
    profile = read({**AL_FOLIO, "assets/json/resume.json": resume}).profile
    assert [(job.title, job.start, job.end) for job in profile.positions] == [
        ("Engineer", "2020-03", "present")
    ]
    assert not profile.education
    profile = read({"_pages/cv.md": "---\nlayout: cv\ntitle: cv\ncv_format: rendercv\n---\n"}).profile
    assert (len(profile.positions), len(profile.education)) == (0, 1)
    profile = read({"_pages/cv.md": "---\nlayout: cv\npublished: false\n---\n"}).profile
    assert (profile.positions, profile.education) == ([], [])


def test_academicpages(read):
    profile = read(
        {
            "_config.yml": COLLECTIONS
            + "author:\n  name: Dr. Odile Quist\n  bio: Lecturer\n  employer: Lund University\n",
            "_pages/about.md": "---\npermalink: /\n---\n",
            "_publications/a.md": """
                ---
                title: Salt in <i>Old</i> Wells
                date: 2020-01-01
                venue: Water Research, Volume 3, 2021
                citation: 'Quist, O., Brandt, T. (2021). &quot;Salt in Old Wells.&quot; Water Research.'
                ---
            """,
            "_publications/b.md": "---\ntitle: Withdrawn\npublished: false\n---\n",
            "_talks/a.md": "---\ntitle: Brine\nvenue: Karst Days\ndate: 2022-05-04\n---\n",
            "_teaching/a.md": "---\ntitle: 'GEO 101: Rocks (Fall 2023)'\ntype: Undergraduate course\n---\n",
        }
    ).profile
    (work,), (talk,), (course,), (job,) = profile.works, profile.talks, profile.teaching, profile.positions
    assert (work.title, work.venue.name, work.date) == ("Salt in Old Wells", "Water Research", "2021")
    assert [author.name for author in work.authors] == ["O. Quist", "T. Brandt"]
    assert (talk.title, talk.event, talk.date) == ("Brine", "Karst Days", "2022-05-04")
    assert (course.code, course.course, course.start, course.role) == ("GEO 101", "Rocks", "2023", None)
    assert (profile.name, job.title, job.organization.name) == ("Odile Quist", "Lecturer", "Lund University")


@pytest.mark.parametrize(
    ("rest", "authors"),
    [
        ("---\nT Brandt, **O Quist**. *Water Research*, 3(2), 2021.", ["T Brandt", "O Quist"]),
        ("---\n**Authors:** Teo Brandt and Odile Quist\n", ["Teo Brandt", "Odile Quist"]),
        ("excerpt: with [Teo Brandt](https://brandt.test)\n---\n", ["Odile Quist", "Teo Brandt"]),
        ("author: Odile Quist\n---\nWith rising seas, wells turn salty.", []),
        ("---\nTeo Brandt and Rolf Ames. They found it first.", []),
    ],
)
def test_a_byline_is_found_where_forks_put_it(read, rest, authors):
    paper = f"---\ntitle: On $\\Phi$ in Wells\n{rest}"
    (work,) = read(
        {"_config.yml": COLLECTIONS + "name: Odile Quist", "index.md": "", "_publications/a.md": paper}
    ).profile.works
    assert (work.title, [author.name for author in work.authors]) == ("On Φ in Wells", authors)


@pytest.mark.parametrize(
    ("bylines", "kept"),
    [
        (["Ames, Rolf", "Brandt, Teo", "Quist, Odile", "Sato, Yui and others", "Diaz, Ana"], ["2", "3"]),
        (["Varga, O. and Ames, R.", "Varga, O. and Ames, Rolf", "Quist, Odile"], ["0", "1", "2"]),
        (["Kvist, Odile", "Quist, Odile", "Quist, O."], ["0", "1", "2"]),
    ],
    ids=["supervised theses", "a former name", "a misspelling"],
)
def test_a_bibliography_of_others_is_not_the_owners(read, bylines, kept):
    bib = "\n".join(f"@misc{{{n}, title={{Well {n}}}, author={{{by}}}}}" for n, by in enumerate(bylines))
    reading = read(AL_FOLIO | {"_bibliography/papers.bib": bib})
    assert [work.citation_key for work in reading.profile.works] == kept
    assert sum("by others" in one.reason for one in reading.unread) == len(bylines) - len(kept)


def test_a_flag_in_a_bibliography_needs_no_braces(read):
    reading = read(AL_FOLIO | {"_bibliography/papers.bib": BIB.replace("year=", "selected=true, year=")})
    assert (titles(reading), reading.diagnostics) == (["Salt in Old Wells"], [])


@pytest.mark.parametrize(
    ("title", "period"), [("Rocks", ("2021-10", "2021-10")), ("Rocks (2021-2023)", ("2021", "2023"))]
)
def test_a_course_lasts_longer_than_the_day_that_orders_it(read, title, period):
    page = f"---\ntitle: {title}\ndate: 2021-10-12\n---\n"
    files = {"_config.yml": COLLECTIONS + "name: Odile Quist", "index.md": "", "_teaching/a.md": page}
    assert [(one.course, one.start, one.end) for one in read(files).profile.teaching] == [("Rocks", *period)]


def test_a_teachers_role_is_no_course(read):
    page = "---\ntitle: Teacher Assistant (2021-2023)\n---\n"
    files = {"_config.yml": COLLECTIONS + "name: Odile Quist", "index.md": "", "_teaching/a.md": page}
    assert "Teacher Assistant" not in [one.course for one in read(files).profile.teaching]


def test_a_title_may_be_the_key_of_a_phrase(read):
    files = {
        "_config.yml": "name: Odile Quist\nlanguages: [fr, en]\ncollections: {projects: {output: true}}",
        "index.md": "",
        "_i18n/fr.yml": "titles: {wells: Vieux Puits}",
        "_projects/a.md": "---\ntitle: titles.wells\n---\n",
        "_projects/b.md": "---\ntitle: Brine.jl\n---\n",
    }
    assert [one.name for one in read(files).profile.projects] == ["Vieux Puits", "Brine.jl"]


def test_a_sample_job_is_known_by_its_dates(read):
    job = '{"name": "Lund University", "position": "Lecturer", "startDate": "%s", "endDate": "%s"}'
    jobs = ", ".join([job % ("1933-01-01", "1955-01-01"), job % ("2019-01-01", "2021-01-01")])
    profile = read(AL_FOLIO | {"assets/json/resume.json": f'{{"work": [{jobs}]}}'}).profile
    assert [one.start for one in profile.positions] == ["2019-01"]


def test_an_address_after_an_address_is_no_account(read):
    config = "name: Odile Quist\nlinkedin: https://linkedin.com/in/https://linkedin.com/in/oq\ngithub: oquist"
    links = read({"_config.yml": config, "index.md": ""}).profile.links
    assert [link.url for link in links] == ["https://github.com/oquist"]


@pytest.mark.parametrize("bio", ["PhD", "PhD, Geology"])
def test_a_degree_in_the_sidebar_is_not_under_way_at_the_employer(read, bio):
    config = f"author:\n  name: Odile Quist\n  bio: {bio}\n  employer: Lund University\n"
    profile = read({"_config.yml": config, "index.md": ""}).profile
    assert not any(study.organization or study.end for study in profile.education)


def test_a_jobs_venue_is_its_employer(read):
    job = "---\ntitle: Lecturer\nvenue: Lund University\ndate: 2019-03-01\nenddate: 2021-06-01\n---\n"
    config = "name: Odile Quist\ncollections: {jobs: {output: true}}"
    (job,) = read({"_config.yml": config, "index.md": "", "_jobs/a.md": job}).profile.positions
    assert (job.organization.name, job.start, job.end) == ("Lund University", "2019-03", "2021-06")


def test_a_students_employer_is_no_job(read):
    config = "author:\n  name: Odile Quist\n  bio: PhD Student\n  employer: Lund University\n"
    profile = read({"_config.yml": config, "index.md": "Hello."}).profile
    assert profile.positions == []
    assert [(study.level, study.end) for study in profile.education] == [("doctorate", "present")]


@pytest.mark.parametrize(
    "files",
    [
        {
            "content/authors/admin/_index.md": """
                +++
                title = "Odile Quist"
                superuser = true
                [[education.courses]]
                course = "PhD in Geology"
                institution = "Lund University"
                year = 2019
                +++
            """,
            "content/home/experience.md": """
                +++
                widget = "experience"
                [[experience]]
                title = "Engineer"
                company = "Aqua Labs"
                date_start = 2020-03-01
                date_end = ""
                +++
            """,
            "content/home/old.md": "---\nwidget: experience\nactive: false\nitems: [{org: Old}]\n---\n",
        },
        {
            "content/authors/admin/_index.md": """
                ---
                title: Odile Quist
                education: [{area: PhD Geology, institution: Lund University, date_end: 2019-06-01}]
                work: [{position: Engineer, company_name: Aqua Labs, date_start: 2020-03-01}]
                ---
            """,
        },
        {
            "data/authors/me.yaml": """
                is_owner: true
                name: {display: Odile Quist}
                role: Engineer
                affiliations: [{name: Aqua Labs Research}]
                education: [{degree: PhD Geology, institution: Lund University, end: 2019-06-01}]
                experience: [{role: Engineer, org: Aqua Labs, start: 2020-03-01}]
            """,
        },
    ],
)
def test_each_generation_of_hugo_blox(read, files):
    profile = read(
        {
            "config.toml": 'baseurl = "/"',
            "content/authors/teo/_index.md": "---\ntitle: Teo Brandt\ninterests: [Caves]\n---\n",
            "content/publication/a/index.md": "---\ntitle: Salt in Old Wells\nauthors: [admin, teo]\n---\n",
            "content/publication/a/cite.bib": BIB,
            "content/publication/b/index.md": "---\ntitle: Unfinished\ndraft: true\n---\n",
            **files,
        }
    ).profile
    (job,), (study,), (work,) = profile.positions, profile.education, profile.works
    assert (job.organization.name, job.start, job.end) == ("Aqua Labs", "2020-03", "present")
    assert (study.organization.name, study.level, study.end[:4]) == ("Lund University", "doctorate", "2019")
    assert ([author.name for author in work.authors], work.date) == (["Odile Quist", "Teo Brandt"], "2021")
    assert profile.interests == []


def test_a_toml_entry_knows_its_line(read):
    widget = '+++\nwidget = "awards"\n[[item]]\ntitle = "Karst Medal"\n[[item]]\ntitle = "Prize"\n+++\n'
    awards = read({"hugo.toml": 'title = "Odile Quist"', "content/home/a.md": widget}).profile.awards
    assert [place(award) for award in awards] == [("a.md", 3), ("a.md", 5)]


def test_quarto(read):
    reading = read(
        {
            "_quarto.yml": "website:\n  title: '{{< var name >}}'\n",
            "_variables.yml": "name: Odile Quist",
            "index.qmd": "---\nabout:\n  links:\n    - href: https://github.com/oquist\n---\n",
            "research.qmd": "---\nbibliography: a.bib\nnocite: '@*'\n---\n\n{{< include _more.qmd >}}\n",
            "_more.qmd": PAPERS.format("Deep Springs of the North"),
            "a.bib": BIB + "@book{b, title={Cited Only}, author={Ames, Rolf}, year=1990}",
            "talks.qmd": "---\nlisting:\n  contents: talks.yml\n---\n",
            "talks.yml": "- title: Brine\n  event: Karst Days\n",
            "posts/one/index.qmd": PAPERS.format("Read on the Blog"),
        }
    )
    profile = reading.profile
    assert (profile.name, profile.links[0].url) == ("Odile Quist", "https://github.com/oquist")
    assert titles(reading) == ["Salt in Old Wells", "Deep Springs of the North"]
    assert [place(profile.works[1]), place(profile.talks[0])] == [("_more.qmd", 3), ("talks.yml", 1)]


def test_any_jekyll_theme(read):
    reading = read(
        {
            "_config.yml": "title: Odile Quist\nexclude: [cv.md]\n",
            "_layouts/default.html": "{{ content }}",
            "index.md": "{% include_relative _includes/list.md %}\n<!-- {% include old.md %} -->\n",
            "_includes/list.md": "{% for p in site.data.publications.main %}{{ p.title }}{% endfor %}",
            "_includes/old.md": PAPERS.format("Commented Out Long Ago"),
            "_data/publications.yml": """
                main:
                  - title: Salt in Old Wells
                    authors: <b>O. Quist</b>, T. Brandt
            """,
            "_data/papers.yml": "- title: Shown Nowhere\n",
            "research.md": "---\ntitle: Research\n---\n" + PAPERS.format("Deep Springs of the North"),
            "cv.md": PAPERS.format("Excluded from the Build"),
            "people.md": PAPERS.format("Written by the Group"),
            "research-methods.md": PAPERS.format("Set for a Course"),
            "publications.md": "---\nlang: fr\n---\n" + PAPERS.format("Le sel des vieux puits"),
            "_posts/2020-01-01-cv.md": PAPERS.format("Read on the Blog"),
            "_site/cv/index.html": PAPERS.format("Built Last Year"),
        }
    )
    assert titles(reading) == ["Salt in Old Wells", "Deep Springs of the North"]
    assert [author.name for author in reading.profile.works[0].authors] == ["O. Quist", "T. Brandt"]
    assert reading.unread == []


def test_plain_pages_are_found_through_the_index(read):
    page = '<ul><li>Odile Quist, Teo Brandt. "{}." Journal of Hydrology, 2021.</li></ul>'
    reading = read(
        {
            "index.html": '<h1>Odile Quist</h1><a href="p2.html">Publications</a> <a href="teo/">Teo</a>',
            "p2.html": page.format("Salt in Old Wells"),
            "papers.html": page.format("Linked from Nowhere"),
            "teo/index.html": "<h2>Papers</h2>" + page.format("On Another Person's Page"),
        }
    )
    assert (reading.profile.name, titles(reading)) == ("Odile Quist", ["Salt in Old Wells"])


def test_a_site_without_a_name_asks_for_one(read):
    files = {"_config.yml": "title: notes", "index.md": "Welcome."}
    with pytest.raises(InvalidDataError, match="--owner"):
        read(files)
    assert read(files, "Odile Quist").profile.name == "Odile Quist"
