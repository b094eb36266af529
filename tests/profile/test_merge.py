import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.profile import repeat_rules
from scholarkg.profile.merge import fold_repeats, merge_readings
from scholarkg.profile.model import (
    Author,
    Award,
    Link,
    Organization,
    Person,
    Position,
    Profile,
    Study,
    Talk,
    Venue,
    Work,
)
from scholarkg.profile.reading import Reading

TITLE = "Tidal Caches for Full Disks"


def org(name, parent=None, **more):
    return Organization(name=name, parent=org(parent) if parent else None, **more)


def job(place, title=None, start=None, end=None, **more):
    place = org(place) if isinstance(place, str) else place
    return Position(organization=place, title=title, start=start, end=end, **more)


def paper(title=TITLE, by=("Mira Okafor",), venue=None, **more):
    authors = [Author(name=name) for name in by]
    return Work(title=title, authors=authors, venue=Venue(name=venue) if venue else None, **more)


def together(field, *facts):
    return getattr(fold_repeats(Reading(Profile(**{field: list(facts)}))).profile, field)


def apart(field, *facts):
    merged = merge_readings([Reading(Profile(**{field: [fact]})) for fact in facts])
    return getattr(merged.profile, field), merged.diagnostics


@pytest.mark.parametrize(
    "other",
    [
        org("UNS"),
        org("Univ. of North Selby"),
        org("UN Selby"),
        org("The University of North Selby"),
        org("Nordselby Universitet", other_names=["University of North Selby"]),
        org("University of North Selby, Selby, UK"),
        org("Tide Lab", "University of North Selby"),
    ],
)
def test_prose_and_list_tell_of_one_job(other):
    listed = job("University of North Selby", "Postdoctoral Researcher", "2021-03", "present")
    [merged] = together("positions", job(other, "Postdoc", end="present"), listed)
    assert (merged.title, merged.start, merged.end) == ("Postdoctoral Researcher", "2021-03", "present")


def test_the_unit_is_kept_and_its_parent_gains_the_full_name():
    [merged] = together("positions", job(org("Tide Lab", "UNS")), job("University of North Selby"))
    assert merged.organization.name == "Tide Lab"
    assert merged.organization.parent == org("University of North Selby", other_names=["UNS"])


@pytest.mark.parametrize(
    "pair",
    [
        (job("Acme", "Intern", "2020-06", "2020-09"), job("Acme", "Intern", "2021-06", "2021-09")),
        (job("Acme", "Engineer", "2018", "2020"), job("Acme", "Engineer", "2020", "2022")),
        (job("Acme", "Intern", "2020"), job("Acme", "Intern", "2021")),
        (job("Acme", "Professor", end="present"), job("Acme", "Assistant Professor", "2010", "2016")),
        (job("Acme", "Research Intern"), job("Acme", "Research Scientist", "2020", "present")),
        (job("University of Selby", "Lecturer"), job("Selby University", "Lecturer")),
        (job(org("Physics", "Selby College"), "Fellow"), job(org("Physics", "Acme"), "Fellow")),
    ],
)
def test_two_jobs_stay_two(pair):
    assert together("positions", *pair) == list(pair)
    assert apart("positions", *pair) == (list(pair), [])


def test_a_vague_mention_joins_neither_of_two_stints():
    stints = [job("Acme", "Intern", "2020", "2020"), job("Acme", "Intern", "2021", "2021")]
    assert together("positions", job("Acme", "Intern"), *stints) == stints
    hosted = job("Acme", "Intern", advisors=[Person(name="Jonas Weber")])
    assert together("positions", hosted, *stints) == [hosted, *stints]


def test_the_earlier_source_wins_and_the_conflict_names_both():
    page = job("Acme", "Engineer", "2019", "2023", source=Source("page.txt", 4))
    record = job("Acme", "Engineer", "2019-02", "present", source=Source("orcid.xml", 90))
    [merged], [conflict] = apart("positions", page, record)
    assert (merged.start, merged.end) == ("2019-02", "2023")
    assert str(conflict).startswith(
        'orcid.xml:90: warning: the end is "present" here and "2023" in page.txt:4'
    )


def test_degrees():
    phd = Study(organization=org("UNS"), level="doctorate", end="present", field="CS")
    full = Study(
        organization=org("University of North Selby"),
        level="doctorate",
        field="Computer Science",
        end="2031",
        expected=True,
    )
    masters = [Study(organization=org("UNS"), level="master", field=f) for f in ("Physics", "History")]
    merged, *rest = together("education", phd, full, *masters)
    assert (merged.field, merged.end, merged.expected, rest) == ("Computer Science", "2031", True, masters)


@pytest.mark.parametrize(("end", "count"), [("2022-07", 1), ("2024", 2)])
def test_prose_gives_only_the_end_of_a_listed_degree(end, count):
    listed = Study(org("UNS"), "B.Eng.", "bachelor", start="2018-09", end="2022-06")
    assert len(together("education", Study(org("UNS"), "bachelor's", "bachelor", end=end), listed)) == count


@pytest.mark.parametrize(("giver", "count"), [("Tide Section, ASTRO", 1), ("Moon Section, ASTRO", 2)])
def test_the_parts_of_an_awarders_name_come_in_any_order(giver, count):
    prizes = [Award("Best Talk", org(name), "2020") for name in ("ASTRO Tide Section", giver)]
    assert len(together("awards", *prizes)) == count


def test_a_paper_gains_the_fuller_details():
    short = paper(by=["M. Okafor"], more_authors=True, date="2023", venue="SOSS")
    full = paper(
        TITLE.lower() + ".",
        ["Mira Okafor", "Jonas Weber"],
        "Symposium on Storage Systems",
        date="2023-07",
        doi="10.5555/t",
    )
    [merged], conflicts = apart("works", short, full)
    assert [author.name for author in merged.authors] == ["Mira Okafor", "Jonas Weber"]
    assert (merged.title, merged.date, merged.doi) == (TITLE, "2023-07", "10.5555/t")
    assert not merged.more_authors and not conflicts


def test_the_published_version_supersedes_the_preprint():
    preprint = paper(status="Preprint", arxiv="2201.00001", date="2022")
    [merged], conflicts = apart("works", preprint, paper(venue="Storage Letters", date="2024"))
    assert (merged.status, merged.arxiv, merged.date, conflicts) == (None, "2201.00001", "2024", [])


@pytest.mark.parametrize(
    "pair",
    [
        (paper(TITLE + ": Part I"), paper(TITLE + ": Part II")),
        (paper(TITLE), paper(TITLE + ": Part II")),
        (paper("Supervised " + TITLE), paper("Unsupervised " + TITLE)),
        (paper(doi="10.5555/a"), paper(doi="10.5555/b")),
        (paper(), paper(by=["Jonas Weber"])),
        (paper(venue="SOSS", date="2020"), paper(venue="Tide Letters", date="2022")),
        (paper(venue="SOSS", date="2020"), paper(type="thesis", date="2020")),
        (paper("Editorial", date="2020"), paper("Editorial", date="2021")),
    ],
)
def test_two_works_stay_two(pair):
    assert together("works", *pair) == list(pair)
    assert apart("works", *pair) == (list(pair), [])


def test_works_are_not_compared_in_all_pairs(monkeypatch):
    calls = []
    rule = repeat_rules.RULES[Work]
    counting = rule._replace(same=lambda *pair: calls.append(1) or rule.same(*pair))
    monkeypatch.setitem(repeat_rules.RULES, Work, counting)
    works = [paper(f"{n} caches {n}") for n in range(500)]
    assert len(merge_readings([Reading(Profile(works=works))] * 2).profile.works) == 500
    assert len(calls) == 500


def test_other_kinds():
    prize = Award(name="Tide Prize", start="2020", awarded_by=org("Acme"))
    again = Award(name="Tide Prize", start="2022")
    assert len(together("awards", prize, Award(name="Acme Tide Prize", start="2020"), again)) == 2
    talks = [Talk(title="Tides", event=event) for event in ("Selby Seminar", "Acme Day", "selby seminar")]
    assert together("talks", *talks) == talks[:2]
    links = [Link(url="https://www.example.org/mira/"), Link(url="http://example.org/mira")]
    assert together("links", *links) == links[:1]
    scholar = "https://scholar.google.com/citations?user=AbCdEfGhIjKL"
    assert together("links", Link(url=scholar), Link(url=f"{scholar}&hl=en")) == [Link(url=scholar)]


def test_owners():
    def merged(*names):
        return merge_readings([Reading(Profile(name=name)) for name in names])

    assert merged(None, "M. Okafor", "Mira Okafor").profile.name == "Mira Okafor"
    strangers = merged("Mira Okafor", "Jonas Weber")
    assert (strangers.profile.name, strangers.profile.other_names) == ("Mira Okafor", [])
    assert "Jonas Weber" in strangers.diagnostics[0].message
