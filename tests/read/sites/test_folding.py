"""One fact that two parts of a site tell in other words."""

import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.profile.model import Award, News, Organization, Position, Profile, Study
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.sites import supplement
from scholarkg.read.sites.folding import merge_site

LUND, LAB = "Lund University", "Brine Lab"


def merged(section, **parts):
    """Each fact stands in a file of its own."""
    groups = (parts.get(name, []) for name in ("structured", "pages", "taglines"))
    return merge_site("Odile Quist", *([Reading(Profile(**{section: [one]})) for one in g] for g in groups))


def phd(school, start=None, end=None, field=None, degree="PhD"):
    return Study(Organization(school), degree, "doctorate", field, start, end)


@pytest.mark.parametrize(
    "parts",
    [
        {"structured": [phd(LUND, "2015", "2019")], "pages": [phd("University Lund", end="2019")]},
        {"structured": [phd(LUND, end="2019", field="Geology")], "taglines": [phd(LAB, end="present")]},
        {"pages": [phd(LUND, "2021", "present"), phd(LAB, end="present")]},
        {"pages": [phd(LUND, end="present")], "taglines": [phd(LAB, end="present")]},
    ],
)
def test_a_degree_is_told_once(parts):
    assert [one.organization.name for one in merged("education", **parts).profile.education] == [LUND]


@pytest.mark.parametrize(
    ("listed", "told"),
    [
        (phd(LUND, end="2019", degree="MD"), phd(LAB, end="present")),
        (phd(LUND, end="2019", field="Geology"), phd(LAB, end="present", field="Law")),
        (phd(LUND, "2015", "2019"), phd("Selby College", end="2019")),
    ],
)
def test_a_second_degree_stays(listed, told):
    assert len(merged("education", structured=[listed], pages=[told]).profile.education) == 2


@pytest.mark.parametrize(("title", "warnings"), [("lecturer", 0), ("Curator", 1)])
def test_a_known_job_need_not_repeat_its_employer(title, warnings):
    listed = Position(Organization(LUND), "Lecturer", "2021", "present")
    told = Position(None, title, end="present", source=Source("_config.yml", 3))
    reading = merged("positions", structured=[listed], taglines=[told])
    assert (len(reading.profile.positions), len(reading.diagnostics)) == (1, warnings)


@pytest.mark.parametrize(("year", "line", "count"), [("2020", 3, 1), ("2022", 3, 2), ("2020", 9, 2)])
def test_the_news_do_not_add_a_listed_award(year, line, count):
    told = Award("honoured with the Karst Medal", start=f"{year}-05", source=Source("news.md", line))
    news = Profile(news=[News("Honoured!", source=Source("news.md", 3))], awards=[told])
    listed = Profile(awards=[Award("Karst Medal", start="2020", source=Source("cv.md", 1))])
    awards = merge_site("Odile Quist", [], [Reading(news), Reading(listed)], []).profile.awards
    assert (len(awards), awards[-1].name) == (count, "Karst Medal")


@pytest.mark.parametrize(("start", "count"), [("2015", 2), ("2014", 4)])
def test_a_bilingual_list_is_told_once(start, count):
    studies = [phd("盐湖大学", "2019", "2023"), phd(LUND, "2019", "2023")]
    studies += [Study(Organization("河口大学"), start=start), Study(Organization("Selby"), start="2015")]
    education = merge_site("Odile Quist", [], [Reading(Profile(education=studies))], []).profile.education
    assert (len(education), education[-1].organization.name) == (count, "Selby")


@pytest.mark.parametrize(("employer", "count"), [("University of Lund", 1), ("Selby College", 2)])
def test_the_news_do_not_add_a_listed_job(employer, count):
    place = Source("news.md", 3)
    told = Position(Organization(employer), "Postdoc position", "2024", "2024", source=place)
    listed = Position(Organization(LUND), "Brine Postdoc", "2024", "present", source=Source("cv.md", 1))
    pages = [Profile(positions=[listed]), Profile(news=[News("Hired!", source=place)], positions=[told])]
    assert len(merge_site("Odile Quist", [], list(map(Reading, pages)), []).profile.positions) == count


def test_what_only_seems_to_be_told_twice_is_reported():
    place = Source("index.md", 3)
    schools = [("盐湖大学", "2019"), (LUND, "2019"), ("河口大学", "2015"), ("Selby", "2015")]
    jobs = [Position(Organization(name), start=year, source=Source("cv.md", 2)) for name, year in schools]
    listed = Profile(positions=jobs, awards=[Award("Karst Medal", start="2020", source=Source("cv.md", 1))])
    told = Award("honoured with the Karst Medal", start="2020-05", source=place)
    news = Profile(news=[News("Honoured!", source=place)], awards=[told])
    unread = merge_site("Odile Quist", [], [Reading(listed), Reading(news)], []).unread
    assert [one.text for one in unread] == ["盐湖大学", "河口大学", told.name]


def test_a_promotion_in_the_news_is_another_job():
    place = Source("news.md", 3)
    told = Position(Organization(LUND), "Associate Professor", "2024", source=place)
    listed = Position(Organization(LUND), "Assistant Professor", source=Source("index.md", 1))
    page = Profile(news=[News("Promoted!", source=place)], positions=[listed, told])
    assert len(merge_site("Odile Quist", [], [Reading(page)], []).profile.positions) == 2


def test_a_tagline_means_the_degree_that_is_under_way():
    listed = [phd("Selby College", "2019", "2021"), phd(LUND, "2021", "present")]
    assert (
        len(merged("education", structured=listed, taglines=[phd(LAB, end="present")]).profile.education) == 2
    )


def test_one_word_does_not_stand_for_an_award_in_the_news():
    place = Source("news.md", 3)
    awards = [Award("Medal", source=Source("cv.md", 1)), Award("Karst Medal", start="2020", source=place)]
    page = Profile(news=[News("Honoured!", source=place)], awards=awards)
    assert len(merge_site("Odile Quist", [], [Reading(page)], []).profile.awards) == 2


def test_the_news_and_the_cv_do_not_both_yield(monkeypatch):
    place = Source("news.md", 3)
    told = Award("Karst Talk Medal", start="2020-05", source=place)
    listed = Award("Karst Best Talk Medal", start="2020", source=Source("cv.pdf", 1))
    monkeypatch.setattr(supplement, "read_facts", lambda *_: Reading(Profile(awards=[listed])))
    site = Reading(Profile("Odile Quist", news=[News("Honoured!", source=place)], awards=[told]))
    awards = supplement.with_cv(site, Document("cv.pdf", "pdf", []), None).profile.awards
    assert [one.name for one in awards] == [told.name]
