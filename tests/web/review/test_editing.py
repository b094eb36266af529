"""What the review writes changes one fact, and only ever that one."""

import json
import re
from pathlib import Path

import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.web.review.forms import boxes, changes

LAB = Path(__file__).parents[2] / "fixtures/lab.yaml"
JOBS = """\
name: Mira Okafor
positions:
  - {organization: Uppsala University, title: Postdok, start: 2019}
  - {organization: Google}
"""
LATER_JOBS = """\
  - {organization: Uppsala University, title: Lecturer, start: 2024}
  - {organization: Google, title: Scientist, start: 2025}
"""


def rows(*names):
    return [{"was": str(place), "name": name} for place, name in enumerate(names)]


def test_later_jobs_at_the_same_places_are_left_alone(desk, write, run):
    review = desk(write("p.yaml", JOBS))
    review.do("change", "Postdok", title="Postdoc", end="2021")
    review.do("remove", "Google")
    write("p.yaml", JOBS.replace("Mira O", "Mira N. O") + LATER_JOBS)
    assert [job.title for job in review.profile.positions] == ["Postdoc", "Lecturer", "Scientist"]
    run("export", "p.yaml", "--strict")


def test_facts_that_differ_in_little_are_told_apart(desk, write):
    awards = "[{name: Medal, start: 2019}, {name: Medal, start: 2019, awarded_by: ACM}, Medal, Medal]"
    review = desk(write("p.yaml", f"name: Mira Okafor\nawards: {awards}"))
    left = review.do("remove", review.person.sections["awards"][0]).awards
    assert [bool(award.awarded_by) for award in left] == [True, False, False]
    with pytest.raises(ScholarKGError, match="could not tell them apart"):
        review.do("remove", review.person.sections["awards"][2])


def test_other_changes_outlive_a_title_that_is_mended_in_the_input(desk, write):
    review = desk(write("p.yaml", "name: Mira Okafor\nworks: [Tidal Cashes]"))
    review.do("change", "Cashes", title="Tidal Caches")
    review.do("change", "Caches", date="June 2021")
    write("p.yaml", "name: Mira Okafor\nworks: [Tidal Caches]")
    assert review.profile.works[0].date == "2021-06"


def test_a_change_does_not_pass_to_a_fact_that_had_its_new_name_all_along(desk, write):
    first, second = (f"\n- {{name: Medal, start: {one}}}" for one in ("2019", "2021, awarded_by: FAST"))
    review = desk(write("p.yaml", f"name: Mira Okafor\nawards:{first}{second}"))
    review.do("change", "2019", start="2021", awarded_by__name="SOSP")
    write("p.yaml", f"name: Mira Okafor\nawards:{second}")
    assert [award.awarded_by.name for award in review.profile.awards] == ["FAST"]
    assert [item.actions for item in review.person.to_check] == [["drop"]]


def test_a_fact_that_was_removed_and_added_again_can_be_fixed(desk, write):
    review = desk(write("p.yaml", "name: Mira Okafor\ninterests: [tides]"))
    review.do("remove", "tides")
    review.do("add", section="interests", name="tides")
    assert [one.name for one in review.do("change", "tides", name="waves").interests] == ["waves"]


def test_corrections_outlive_a_name_that_is_mended_in_the_input(desk, write):
    review = desk(write("p.yaml", "name: Myra Okafr\nawards: [Medal]"))
    review.do("change", "Myra", name="Mira Okafor")
    review.do("remove", "Medal")
    write("p.yaml", "name: Mira Okafor\nawards: [Medal]")
    assert (review.profile.awards, review.person.to_check) == ([], [])


def test_namesakes_in_a_folder(desk, write):
    write("lab/one.yaml", "name: Wei Wang\nawards: [Medal]")
    write("lab/ada.yaml", "name: Ada Roth")
    review = desk("lab").open("one")
    review.do("remove", "Medal")
    write("lab/another.yaml", "name: Wei Wang\nawards: [Medal]")
    assert review.do("add", section="interests", name="tides").awards == []
    other = review.open("another").profile
    assert (len(other.awards), other.interests, review.person.history) == (1, [], [])
    Path("lab/one.yaml").unlink()
    assert (len(review.profile.awards), review.profile.interests) == (1, [])
    assert [item.actions for item in review.group.common.to_check] == [["drop"]] * 2


def test_namesakes_who_are_read_one_at_a_time(desk, write):
    review = desk(write("one.yaml", "name: Wei Wang\nawards: [Medal]"))
    review.do("remove", "Medal")
    review.do("add", section="interests", name="tides")
    other = desk(write("two.yaml", "name: Wei Wang\nawards: [Medal]")).profile
    assert (len(other.awards), other.interests) == (1, [])


def test_corrections_follow_a_renamed_page_but_pass_to_no_namesake(desk, write):
    review = desk(write("one.yaml", "name: Wei Wang\nawards: [Medal]"))
    review.do("remove", "Medal")
    review.do("add", section="interests", name="tides")
    Path("one.yaml").rename("wei.yaml")
    assert [one.name for one in desk("wei.yaml").profile.interests] == ["tides"]
    assert desk(write("two.yaml", "name: Wei Wang\nawards: [Prize]")).profile.interests == []


def test_corrections_that_name_no_fact_follow_a_renamed_page(desk, write):
    desk(write("one.yaml", "name: Wei Wang")).do("add", section="interests", name="tides")
    Path("one.yaml").rename("wei.yaml")
    assert len(desk("wei.yaml").do("add", section="interests", name="waves").interests) == 2
    desk(write("two.yaml", "name: Wei Wang")).do("add", section="interests", name="verse")
    Path("two.yaml").rename("poet.yaml")
    assert desk("poet.yaml").profile.interests == []


@pytest.mark.parametrize("inputs", ["new/wei.yaml", "new"])
def test_corrections_follow_a_newer_copy_of_the_page(desk, write, inputs):
    page = "name: Wei Wang\nawards: [Medal, Prize, Cup, Wreath]"
    review = desk(write("old.yaml", page))
    for award in ("Medal", "Prize", "Cup"):
        review.do("remove", award)
    write("new/wei.yaml", page)
    write("new/ada.yaml", "name: Ada Roth")
    assert [one.name for one in desk(inputs).open("wei").profile.awards] == ["Wreath"]


def test_the_source_of_a_site_is_its_folder(desk, write):
    write("site/_config.yml", "title: Mira Okafor\nauthor: {name: Mira Okafor}")
    write(
        "site/index.md", "---\nlayout: home\n---\n# Mira Okafor\n\nI am a lecturer at Tidewater University."
    )
    review = desk("site")
    review.do("add", section="interests", name="tides")
    assert [one["source"] for one in review.written] == ["site"]
    assert [one.name for one in review.profile.interests] == ["tides"]


def test_namesakes_in_a_staff_list(desk, write):
    header, people = "Name,Title,Unit\n", ["Wei Wang,Lecturer,Physics\n", "Wei Wang,Postdoc,History\n"]
    review = desk(write("staff.csv", header + "".join(people)))
    review.key = next(one.key for one in review.group.people if one.profile.positions[0].title == "Postdoc")
    review.do("change", "Postdoc", title="Fellow")
    review.do("add", section="interests", name="tides")
    write("staff.csv", header + "Ada Roth,Reader,Law\n" + "".join(reversed(people)))
    assert review.profile.positions[0].title == "Fellow"
    assert (
        sum(len(one.profile.interests) for one in review.group.people) == len(review.profile.interests) == 1
    )


def test_corrections_do_not_pass_to_a_near_namesake_in_the_list(desk, write):
    review = desk(write("staff.csv", "Name,Title\nWei Q. Wang,Dean\nWei Wang,Postdoc")).open("Wei Wang")
    review.do("add", section="interests", name="tides")
    write("staff.csv", "Name,Title\nWei Q. Wang,Dean")
    assert review.open("Wei Q. Wang").profile.interests == []


def test_a_bibliography_in_a_group_is_corrected_alone(desk, write):
    write("lab/refs.bib", "@article{a, title={Tidal Caches}, author={Okafor, Mira and Weber, Jonas}}")
    write("lab/mira.yaml")
    review = desk("lab").open("refs")
    assert review.do("remove", "Tidal").works == []
    assert len(review.open("mira").profile.works) == 1


def test_a_member_of_a_lab_becomes_one_of_its_alumni(desk, write):
    review = desk(write("lab.yaml", LAB.read_text("utf-8")))
    lab = review.do("change", "Wei Wang", section="alumni", name="Wei Wang", next_position__title="Engineer")
    assert [member.name for member in lab.members] == ["Mira Okafor", "Uma Falk"]
    assert lab.alumni[-1].next_position.title == "Engineer"
    assert review.do("change", "Storage Lab", parent__name="Tarn Institute").parent.name == "Tarn Institute"
    with pytest.raises(ScholarKGError, match="cannot be added"):
        review.do("add", section="positions", organization__name="Google")


def test_a_move_is_one_correction(desk, write):
    review = desk(write("p.yaml", "name: Mira Okafor\nawards: [Tide Fund]"))
    profile = review.do("change", "Tide Fund", section="grants", name="Tide Fund")
    assert (profile.awards, [grant.name for grant in profile.grants]) == ([], ["Tide Fund"])
    assert [item.title for item in review.person.history] == ["Moved “Tide Fund” from awards to grants"]
    assert review.do("change", "Tide Fund", start="2021").grants[0].start == "2021"
    review.do("undo", review.person.latest)
    profile = review.do("undo", review.person.latest)
    assert ([award.name for award in profile.awards], profile.grants) == (["Tide Fund"], [])


def test_an_untouched_form_changes_nothing(desk, mira):
    facts = [item.fact for path in (mira, LAB) for item in desk(str(path), include_contact=True).person.facts]
    assert len(facts) > 25
    for fact in facts:
        filled = {box.path: box.value for box in boxes(type(fact), fact, with_contact=True)}
        assert changes(type(fact), fact, filled) == {}


def test_a_fix_keeps_what_it_does_not_touch(desk, mira):
    review = desk(mira.name)
    work = review.find("Tidal Caches").fact
    [authors] = [box.value for box in boxes(type(work), work) if box.path == "authors"]
    authors[0]["name"] = "Mira Okafur"
    work = review.do("change", "Tidal Caches", authors=authors[::-1], doi="").works[0]
    assert (work.authors[2].name, work.authors[2].role) == ("Mira Okafur", "equal contribution")
    assert (work.doi, work.venue.name) == (None, "OSDI")
    job = review.do("change", "Storage Lab", organization__name="Disk Lab").positions[0]
    assert (job.organization.name, job.organization.parent.name) == ("Disk Lab", "Tidewater University")
    assert (
        review.do("change", "Disk Lab", organization__parent__name="").positions[0].organization.parent
        is None
    )


@pytest.mark.parametrize(
    ("name", "is_same"),
    [("Tide Letters A", True), ("TLA", True), ("Tide Leters B", False), ("Disk Letters", False)],
)
def test_another_venue_inherits_no_identifier(desk, write, name, is_same):
    venue = "{name: Tide Leters A, other_names: [TLA], issn: 0028-0836, type: journal}"
    review = desk(write("p.yaml", f"name: Mira Okafor\nworks: [{{title: Ebb, venue: {venue}}}]"))
    venue = review.do("change", "Ebb", venue__name=name).works[0].venue
    assert (venue.name, bool(venue.issn), bool(venue.other_names)) == (name, is_same, is_same)


@pytest.mark.parametrize(
    ("name", "is_same"),
    [("Jonas Weber", True), ("J. Webber", True), ("Ilse Webber", False), ("Webber, Ilse", False)],
)
def test_another_author_inherits_no_identifier(desk, write, name, is_same):
    author = "{name: Jonas Webber, orcid: 0000-0002-1825-0097}"
    review = desk(write("p.yaml", f"name: Mira Okafor\nworks: [{{title: Ebb, authors: [{author}]}}]"))
    row = {"was": "0", "name": name, "orcid": review.profile.works[0].authors[0].orcid}
    assert bool(review.do("change", "Ebb", authors=[row]).works[0].authors[0].orcid) == is_same


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ilse Brandt, Uma Falk and Ada Roth", ["Ilse Brandt", "Uma Falk", "Ada Roth"]),
        ("Brandt, I., Falk, U.", ["I. Brandt", "U. Falk"]),
        ("Brandt, Ilse", ["Ilse Brandt"]),
        ("danah boyd", ["danah boyd"]),
    ],
)
def test_names_typed_into_one_row(desk, mira, typed, names):
    work = desk(mira.name).do("change", "Tidal Caches", authors=rows(typed)).works[0]
    assert [author.name for author in work.authors] == names


@pytest.mark.parametrize(
    ("action", "item", "values"),
    [
        ("change", "Tidal Caches", {"date": "soon"}),
        ("change", "Tidal Caches", {"date": "2023-13"}),
        ("change", "Tidal Caches", {"date": "30 February 2023"}),
        ("change", "Tidal Caches", {"title": ""}),
        ("change", "Mira Okafor", {"name": ""}),
        ("change", "Research Intern", {"end": "1999"}),
        ("change", "Research Intern", {"section": "awards"}),
        ("remove", "Mira Okafor", {}),
        ("undo", "Tidal Caches", {}),
        ("ignore", "Tidal Caches", {}),
        ("remove", None, {}),
        ("add", None, {"section": "works"}),
        ("add", None, {"section": "works", "title": "Tidal Caches"}),
        ("add", None, {"section": "profile", "name": "Ada"}),
    ],
)
def test_a_bad_edit_writes_nothing(desk, mira, action, item, values):
    review = desk(mira.name)
    with pytest.raises(ScholarKGError):
        review.do(action, item, **values)
    assert not review.file.exists()


def test_an_old_page_acts_on_the_fact_that_it_shows_or_on_none(desk, write):
    review = desk(write("p.yaml", "name: Mira Okafor\nworks: [{title: Slow Disks, date: 2015}, Ebbing Logs]"))
    slow, ebbing = review.find("Slow"), review.find("Ebbing")
    write("p.yaml", "name: Mira Okafor\nworks: [Newer, {title: Slow Disks, date: 2016}]")
    with pytest.raises(ScholarKGError, match="changed or gone"):
        review.do("remove", ebbing)
    with pytest.raises(ScholarKGError, match='has become "2016"'):
        review.do("change", slow, date="2014", seen={"date": "2015"})
    assert not review.file.exists()
    assert review.do("change", slow, pages="1-9", seen={"pages": ""}).works[1].pages == "1-9"


def test_a_named_corrections_file_need_not_exist_yet(desk, mira):
    review = desk(mira.name, corrections=Path("fixes.yaml"))
    assert review.do("remove", "Cold Storage").grants == []
    assert (review.file.name, review.written[0]["remove"]) == ("fixes.yaml", "grants")


def test_a_file_from_windows_keeps_its_line_ends(desk, mira):
    start = b"# mine\r\ncorrections:\r\n- {add: hobbies, fact: go}\r\n"
    Path("scholarkg.corrections.yaml").write_bytes(start)
    review = desk(mira.name)
    review.do("remove", "Cold Storage")
    review.do("undo", review.person.latest)
    assert review.file.read_bytes() == start


def test_only_the_review_page_may_write(serve, mira):
    server = serve(mira)
    page = server.request("/review").text
    token, person = re.search(r'data-token="(.+?)" data-person="(.+?)"', page).groups()
    award = re.search(r'id="awards">.*?data-item="(.+?)"', page, re.S)[1]
    body = json.dumps({"action": "remove", "person": person, "items": [award]})
    own = {"Origin": server.url, "X_Review_Token": token}
    for headers in (
        {"Origin": server.url},
        {"X_Review_Token": token},
        own | {"X_Review_Token": "guess"},
        own | {"Origin": "http://127.0.0.1:1"},
        own | {"Origin": "null"},
        own | {"Origin": "http://other.example", "Host": "other.example"},
        own | {"X_Forwarded_For": "192.0.2.1"},
    ):
        assert server.request("/review", body, **headers).status == 403
    assert server.request("/review", "{", **own).status == 400
    assert not (server.folder / "scholarkg.corrections.yaml").exists()
    assert server.request("/review", body, **own).status == 204
    assert "Harbour Fellowship" not in server.request("/graph.ttl").text
    assert "frame-ancestors 'none'" in server.request("/review").headers["Content-Security-Policy"]
