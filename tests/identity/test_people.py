from random import Random

import pytest

from benchmarks.people import Group
from benchmarks.person_merging import pairwise_scores
from scholarkg.base.diagnostics import InvalidDataError, Source
from scholarkg.identity import circles, resolve
from scholarkg.identity.report import format_report
from scholarkg.identity.rules import read_rules
from scholarkg.profile.model import Author, Organization, Person, Position, Profile, Student, Study, Work

ORCID, OTHER_ORCID = "0000-0002-1825-0097", "0000-0001-5109-3700"


def page(name, *bylines, **facts):
    """A byline is "A; B", or "Title: A; B" for a work that another page lists too."""
    works = []
    for number, byline in enumerate(bylines):
        title, _, names = byline.rpartition(": ")
        authors = [Author(name=author) for author in names.split("; ")]
        works.append(Work(title=title or f"Paper {number} by {name}", authors=authors))
    return Profile(name=name, works=works, source=Source(f"lab/{name.split()[0].lower()}.html"), **facts)


def people(*profiles, rules=None):
    """Each person as their name followed by their other names."""
    found = resolve(profiles, rules and read_rules(f"version: 1\n{rules}", "rules.yaml"))
    return sorted(" = ".join([i.fact.name, *i.fact.other_names]) for i in set(found.people.values()))


def job(name):
    return [Position(organization=Organization(name=name))]


def test_spellings_on_one_page_take_the_commonest_full_name():
    bylines = [
        f"Ada Roth; {name}" for name in ("Xiao-Ming Lu", "Xiaoming Lu", "Xiaoming Lu", *["Lu, X."] * 3)
    ]
    assert people(page("Ada Roth", *bylines)) == ["Ada Roth", "Xiaoming Lu = Lu, X. = Xiao-Ming Lu"]


def test_initials_that_fit_two_names_stay_apart():
    ada = page("Ada Roth", "Wei Wang", "Wen Wang", "W. Wang", "W. Wang")
    assert people(ada) == ["Ada Roth", "W. Wang", "Wei Wang", "Wen Wang"]


def test_coauthors_in_reversed_order_are_not_assumed_to_be_one():
    assert people(page("Ada Roth", "Yang Li", "Li Yang")) == ["Ada Roth", "Li Yang", "Yang Li"]


@pytest.mark.parametrize("spelling", ["W. Zhao", "Zhao W", "Zhao Wei", "Zhao, Wei", "赵伟"])
def test_the_owner_keeps_their_name(spelling):
    wei = page("Wei Zhao", f"Ada Roth; {spelling}", f"{spelling}; Ada Roth")
    assert people(wei) == ["Ada Roth", f"Wei Zhao = {spelling}"]


def test_a_sound_that_fits_two_names_is_not_the_owner():
    assert people(page("Wei Zhao", "赵伟", "赵薇")) == ["Wei Zhao", "赵伟", "赵薇"]
    assert people(page("Wei Zhao", "赵伟", "赵薇", other_names=["赵薇"])) == ["Wei Zhao = 赵薇", "赵伟"]


def test_two_people_in_one_byline_are_never_one():
    assert people(page("Wei Wang", "W. Wang; Wei Wang")) == ["W. Wang", "Wei Wang"]
    assert people(page("Wei Wang", "Wei Wang; Wei Wang")) == ["Wei Wang", "Wei Wang"]
    assert people(page("Ada Roth", "J. Lind; Jonas Lind")) == ["Ada Roth", "J. Lind", "Jonas Lind"]


def test_an_advisor_is_a_coauthor_but_never_the_owner():
    ada = page("Ada Roth", "A. Roth; J. Lind", advisors=[Person(name="Jonas Lind"), Person(name="A. Roth")])
    assert people(ada) == ["A. Roth", "Ada Roth = A. Roth", "Jonas Lind = J. Lind"]


def test_a_name_alone_is_no_evidence():
    assert people(page("Ada Roth", "Jonas Lind"), page("Ivo Berg", "Jonas Lind")).count("Jonas Lind") == 2


def test_namesake_owners_stay_apart_even_in_one_department():
    pages = [
        page("Wei Wang", f"{title}: Wei Wang; Ada Roth; Ivo Berg", positions=job("Acme")) for title in "AB"
    ]
    found = resolve(pages)
    assert len({found.person(profile).key for profile in pages}) == 2
    assert "each has a page of their own" in format_report(found.decisions)


def test_a_shared_work_says_who_the_initials_are():
    wei = page("Wei Wang", "Tides: Wei Wang; Ada Roth")
    wen = page("Wen Wang", "Floods: Ada Roth; Wen Wang")
    ada = page("Ada Roth", "Tides: W. Wang; A. Roth", "Floods: A. Roth; W. Wang")
    found = resolve([ada, wei, wen])
    assert found.person(ada.works[0].authors[0]).owner is wei
    assert found.person(ada.works[1].authors[1]).owner is wen
    assert len(set(found.people.values())) == 3


def test_one_page_may_name_two_namesake_owners():
    first, second = (page("Wei Wang", f"{title}: Wei Wang; Ada Roth") for title in ("Tides", "Floods"))
    ada = page("Ada Roth", *(f"{title}: Wei Wang; Ada Roth" for title in ("Tides", "Floods", "Ebbs")))
    found = resolve([ada, first, second])
    assert [found.person(work.authors[0]).owner for work in ada.works] == [first, second, None]


def test_initials_do_not_bridge_two_full_names():
    copies = [("Ada Roth", "Wei Wang"), ("Ivo Berg", "W. Wang"), ("Uma Falk", "Wen Wang")]
    found = people(*(page(owner, f"Tides: Ada Roth; Ivo Berg; Uma Falk; {name}") for owner, name in copies))
    assert not any("Wei Wang" in person and "Wen Wang" in person for person in found)


def test_identifiers():
    ada = page("Ada Roth", orcid=ORCID)
    assert (
        people(ada, page("Ivo Berg", advisors=[Person(name="Ada Falk", orcid=ORCID)]))[0]
        == "Ada Roth = Ada Falk"
    )
    assert people(ada, page("Ivo Berg", orcid=ORCID)) == ["Ada Roth", "Ivo Berg"]
    linked = page("Ivo Berg", advisors=[Person(name="A. Roth", url="http://www.example.org/ada")])
    assert people(page("Ada Roth", homepage="https://example.org/ada/"), linked)[0] == "Ada Roth = A. Roth"


def test_different_orcids_outweigh_a_shared_work():
    ada, ivo = (page(name, "Tides: Ada Roth; Ivo Berg; Jonas Lind") for name in ("Ada Roth", "Ivo Berg"))
    ada.works[0].authors[2].orcid, ivo.works[0].authors[2].orcid = ORCID, OTHER_ORCID
    assert people(ada, ivo).count("Jonas Lind") == 2


@pytest.mark.parametrize(
    ("name", "others", "count"),
    [("Jonas Lind", "Uma Falk", 1), ("Wei Wang", "Uma Falk", 2), ("Wei Wang", "Uma Falk; Olaf Dahl", 1)],
)
def test_common_names_need_more_shared_coauthors(name, others, count):
    pages = [page(owner, f"{name}; {others}") for owner in ("Ada Roth", "Ivo Berg")]
    assert people(*pages).count(name) == count


def test_a_shared_affiliation_counts_unless_two_owners_have_it():
    study = Study(organization=Organization(name="Acme Inc."), advisors=[Person(name="Wei Wang")])
    ada = page("Ada Roth", education=[study])
    wei, namesake = (page("Wei Wang", positions=job("Acme")) for _ in range(2))
    assert resolve([ada, wei]).person(study.advisors[0]).owner is wei
    assert resolve([ada, wei, namesake]).person(study.advisors[0]).owner is None


def test_owners_who_name_each_other():
    advisor = page("Lei Li", students=[Student(name="Wei Wang")])
    assert people(advisor, page("Wei Wang", advisors=[Person(name="Lei Li")])) == ["Lei Li", "Wei Wang"]


def test_a_consortium_is_one_across_pages():
    pages = [page(owner, "Tide Survey Consortium") for owner in ("Ada Roth", "Ivo Berg")]
    for profile in pages:
        profile.works[0].authors[0].corporate = True
    assert people(*pages).count("Tide Survey Consortium") == 1


def test_rules_force_and_forbid():
    pages = [page("Ada Roth", "J. Lind", "Jonas Lind"), page("Ivo Berg", "Jonas Lind")]
    same = "same:\n- person: [Jonas Lind @ ada.html, Jonas Lind @ lab/ivo.html]"
    assert people(*pages, rules=same)[2:] == ["Jonas Lind = J. Lind"]
    different = "different:\n- person: [J. Lind, Jonas Lind]"
    assert people(*pages, rules=different)[2:] == ["J. Lind", "Jonas Lind", "Jonas Lind"]


def test_a_rule_that_cannot_apply_is_a_warning():
    rules = read_rules("version: 1\nsame:\n- person: [J. Lind, Jonas Lind]\n- work: [Gone]", "rules.yaml")
    messages = list(map(str, resolve([page("Ada Roth", "J. Lind; Jonas Lind")], rules).diagnostics))
    assert "rules.yaml:3" in messages[0] and "one list of authors" in messages[0]
    assert "rules.yaml:4" in messages[1] and "no work matches 'Gone'" in messages[1]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("same: []", "version: 1"),
        ("version: 2", "upgrade"),
        ("version: 1\ndiferent: []", "did you mean 'different'"),
        ("version: 1\nsame: x", "must be a list"),
        ("version: 1\nsame:\n- [a, b]", "rules.yaml:3"),
        ("version: 1\nsame:\n- organisation: [a, b]", "did you mean 'organization'"),
        ("version: 1\nsame:\n- work: [Tides: a study]", "quotes"),
        ("version: 1\ndifferent:\n- person: [a]", "too few"),
    ],
)
def test_a_faulty_rules_file(text, told):
    with pytest.raises(InvalidDataError, match=told):
        read_rules(text, "rules.yaml")


def test_the_report_gives_reasons_and_is_safe_in_a_spreadsheet():
    ada = page("Ada Roth", "=Tides\t1: A. Roth; Ivo Berg", "Jonas Lind")
    ivo = page("Ivo Berg", "=Tides\t1: Ada Roth; Ivo Berg")
    lines = format_report(resolve([ada, ivo, page("Uma Falk", "Jonas Lind")]).decisions).splitlines()
    rows = [line.split("\t") for line in lines]
    assert rows[1] == [
        *("kept apart", "person", "Jonas Lind @ lab/ada.html", "Jonas Lind @ lab/uma.html"),
        "a name that fits, and no other evidence",
    ]
    assert rows[-1][:3] == ["merged", "work", "'=Tides 1 @ lab/ada.html"]
    assert {len(row) for row in rows} == {5}


def test_an_invented_group_is_merged_well_in_any_order():
    group = Group(32)

    def keys(profiles):
        found = resolve(profiles)
        return [found.person(mention).key for mention, _ in group.truth], format_report(found.decisions)

    found, report = keys(group.profiles)
    precision, recall = pairwise_scores([human for _, human in group.truth], found)
    assert precision > 0.98 and recall > 0.8
    assert keys(Random(1).sample(group.profiles, 32)) == (found, report)


def test_namesakes_are_not_compared_in_all_pairs(monkeypatch):
    comparisons = []
    compare = circles.best_fit
    monkeypatch.setattr(circles, "best_fit", lambda *names: comparisons.append(names) or compare(*names))
    resolve([page("Wei Wang", positions=job("Acme")) for _ in range(600)])
    assert 0 < len(comparisons) < 600 * 50


@pytest.mark.parametrize(("name", "count"), [("Jonas Lind", 1), ("Wei Wang", 2), ("Haoran Wu", 2)])
def test_third_parties_do_not_give_an_unlisted_work_to_an_owner_with_a_common_name(name, count):
    pages = [page(owner, f"{name}; Uma Falk; Olaf Dahl") for owner in (name, "Ivo Berg")]
    assert people(*pages).count(name) == count


def test_an_owner_with_a_common_name_is_known_to_their_own_coauthor():
    pages = [page(owner, "Wei Wang; Ivo Berg") for owner in ("Wei Wang", "Ivo Berg")]
    assert people(*pages) == ["Ivo Berg", "Wei Wang"]


def test_no_owner_of_an_invented_group_is_merged_with_a_namesake():
    group = Group(200)
    found = resolve(group.profiles)
    owners = {(found.person(mention), human) for mention, human in group.truth if found.person(mention).owner}
    assert len(owners) == 200


@pytest.mark.parametrize("owner", ["Ada Roth-Lind", "Ada Roth Lind", "Ada Lind-Roth"])
def test_an_owner_may_publish_under_half_of_a_double_family_name(owner):
    assert people(page(owner, "Roth A; Ivo Berg")) == [f"{owner} = Roth A", "Ivo Berg"]
    assert people(page(owner, f"A. Roth; {owner}", "B. Roth")) == ["A. Roth", owner, "B. Roth"]


def test_an_owner_may_publish_under_a_middle_name():
    assert people(page("Ada Mira Roth", "M. Roth; Ivo Berg")) == ["Ada Mira Roth = M. Roth", "Ivo Berg"]
    assert people(page("Ada Mira Roth Lind", "M. Roth-Lind")) == ["Ada Mira Roth Lind = M. Roth-Lind"]
    assert "M. Roth" in people(page("Ada Mira Roth", "M. Roth", "M. Roth; A. Roth"))
    assert "M. Roth" in people(page("Ada Mira Roth", "M. Roth", "Ivo Berg"))


def test_an_owner_may_list_their_works_by_family_names():
    assert people(page("Ada Roth", "Roth; Berg", "Roth")) == ["Ada Roth = Roth", "Berg"]


def test_an_owner_who_is_in_no_byline_is_told_the_likely_name():
    bylines = ["A. Lind; Ivo Berg", "Uma Falk; A. Lind", "A. Lind"]
    [said] = resolve([page("Ada Roth", *bylines)]).diagnostics
    assert (said.severity, '"A. Lind" on most' in said.message) == ("note", True)
    assert not resolve([page("Ada Roth", *bylines, other_names=["Ada Lind"])]).diagnostics


def test_a_members_name_in_another_script_is_theirs_on_a_colleagues_page():
    shared = "Erasure Codes: Na Li; Wei Wang"
    wei, na = page("Wei Wang", shared, other_names=["王伟"]), page("Na Li", shared, "Na Li; 王伟")
    assert people(wei, na) == ["Na Li", "Wei Wang = 王伟"]


def test_a_shared_byline_in_another_script_joins_its_authors():
    shared = "纠删码综述: 李娜; 王伟; 张志强"
    wei, na = page("Wei Wang", shared, other_names=["王伟"]), page("Na Li", shared, other_names=["李娜"])
    assert people(wei, na) == ["Na Li = 李娜", "Wei Wang = 王伟", "张志强"]
    assert "both are named on" in format_report(
        d for d in resolve([wei, na]).decisions if "王伟" in d.first + d.second
    )


def test_a_name_in_another_script_still_needs_evidence():
    wei = page("Wei Wang", "Wei Wang; Ada Roth", other_names=["王伟"])
    assert people(wei, page("Na Li", "Na Li; 王伟")) == ["Ada Roth", "Na Li", "Wei Wang = 王伟", "王伟"]
    both = page("Na Li", "Codes: Na Li; Wei Wang", "Na Li; Wei Wang; 王伟")
    assert "王伟" in people(page("Wei Wang", "Codes: Na Li; Wei Wang", other_names=["王伟"]), both)


def test_namesakes_are_listed_with_the_reason():
    pages = page("Ada Roth", "Uma Falk"), page("Ivo Berg", "Uma Falk")
    rules = read_rules(
        "version: 1\ndifferent: [person: [Uma Falk @ ada.html, Uma Falk @ ivo.html]]", "r.yaml"
    )
    ((one, other, reason),) = resolve(pages, rules).namesakes
    assert (one is other, reason) == (False, "a name that fits, but the identities file keeps them apart")


def test_an_owner_without_a_middle_name_is_not_every_namesake_of_the_family():
    assert people(page("Ada Roth", "M. Roth; Ivo Berg")) == ["Ada Roth", "Ivo Berg", "M. Roth"]
