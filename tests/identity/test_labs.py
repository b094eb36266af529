from itertools import permutations
from random import Random

import pytest

from scholarkg.base.diagnostics import Source
from scholarkg.graph.validation import validate_graph
from scholarkg.identity import resolve
from scholarkg.identity.rules import read_rules
from scholarkg.profile.model import Author, Member, Organization, Position, Profile, Work


def works(*bylines):
    """A byline is "A; B", or "Title: A; B" for a work that another page lists too."""
    parts = [byline.rpartition(": ") for byline in bylines]
    return [
        Work(title or f"Paper {number} by {names}", authors=list(map(Author, names.split("; "))))
        for number, (title, _, names) in enumerate(parts)
    ]


def lab(members, *bylines, name="Storage Lab", **facts):
    listed = [Member(one) if isinstance(one, str) else one for one in members]
    return Profile(name, lab=True, members=listed, works=works(*bylines), source=Source("lab.yaml"), **facts)


def page(name, *bylines, **facts):
    return Profile(name, works=works(*bylines), source=Source(f"{name}.html"), **facts)


def signs(found, person, profile):
    """The places, in the profile's list, of the works that name the person."""
    bylines = (map(found.person, work.authors) for work in profile.works)
    return [number for number, byline in enumerate(bylines) if found.person(person) in byline]


def misses(found):
    return {(d.first.split(" @")[0], d.second.split(" @")[0]) for d in found.decisions if not d.merged}


def test_a_members_initials_claim_no_other_full_name():
    member = Member("Jonas Weber", ["J. Weber"])
    site = lab([member], "Julia Weber; Ada Poe", "Jonas Weber; Ada Poe")
    assert signs(resolve([site]), member, site) == [1]


@pytest.mark.parametrize(("start", "is_one"), [("2021", True), (None, True), ("2018", False)])
def test_an_intern_may_stay_on(start, is_one):
    intern = Member("Wei Wang", role="Intern", end="2020")
    student = Member("Wei Wang", role="PhD student", start=start)
    found = resolve([lab([student], alumni=[intern])])
    assert (found.person(intern) is found.person(student)) == is_one


@pytest.mark.parametrize(("role", "is_one"), [("Associate Professor", True), ("PhD student", False)])
def test_the_head_may_be_listed_again_with_their_job(role, is_one):
    head, other = Member("Wei Wang", role="Principal Investigator"), Member("Wei Wang", role=role)
    found = resolve([lab([head, other])])
    assert (found.person(head) is found.person(other)) == is_one


@pytest.mark.parametrize(
    ("member", "signed", "is_them"),
    [
        ("Jonas Weber", "Jonas Weber", True),
        ("Jonas Weber", "Weber, J.", True),
        ("Jonas Weber", "Jonas K. Weber", True),
        ("Jonas Weber", "Weber Jonas", True),
        ("J. Weber", "Jonas Weber", True),
        ("Wei Wang", "Wang, Wei", True),
        ("Ada Poe", "A. Poe", True),
        ("Jonas Weber", "Jonsa Weber", False),
        ("Wei Wang", "W. Wang", False),
        ("W. Wang", "Wei Wang", False),
        ("John Smith", "Smith J", False),
        ("Yang Li", "Li Yang", False),
    ],
)
@pytest.mark.parametrize("place", ["site", "bibliography", "bibliography beside a page"])
def test_a_name_that_fits_one_member(member, signed, is_them, place):
    own = page(member) if "page" in place else lab([member], *[signed] * (place == "site"))
    listing = own if place == "site" else Profile(works=works(signed))
    found = resolve([own] if listing is own else [own, listing])
    assert signs(found, own.members[0] if own.lab else own, listing) == [0] * is_them
    assert misses(found) == (set() if is_them else {(member, signed)})


def test_a_member_keeps_the_name_that_the_lab_lists():
    storage = lab([], "Jonas K. Weber", "Jonas K. Weber", alumni=[Member("Jonas Weber")])
    fact = resolve([storage]).person(storage.alumni[0]).fact
    assert (fact.name, fact.other_names) == ("Jonas Weber", ["Jonas K. Weber"])


def test_common_initials_need_two_coauthors_on_each_work():
    bylines = "Wei Wang; Ada Roth; Ivo Berg", "W. Wang; A. Roth; I. Berg", "W. Wang; I. Berg", "W. Wang"
    storage = lab(["Wei Wang", "Ivo Berg"], *bylines)
    found = resolve([storage])
    assert signs(found, storage.members[0], storage) == [0, 1]
    assert signs(found, storage.works[3].authors[0], storage) == [2, 3]
    assert ['"W. Wang"' in note.message for note in found.diagnostics] == [True]


def test_common_initials_on_most_works_are_the_member():
    storage = lab(["Wei Wang"], *["W. Wang"] * 5, "Ada Roth")
    assert signs(resolve([storage]), storage.members[0], storage) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("members", "others"), [(["Jan Weber"], []), ([], ["Jan Weber"])])
def test_initials_that_fit_someone_else_too_join_neither(members, others):
    storage = lab(["Jonas Weber", *members], "J. Weber", *others)
    found = resolve([storage])
    assert found.person(storage.works[0].authors[0]).fact.name == "J. Weber"
    assert ("Jonas Weber", "J. Weber") in misses(found)


def test_one_byline_does_not_name_a_member_twice():
    storage = lab(["Jonas Weber"], "J. Weber; Jonas Weber")
    found = resolve([storage])
    assert [found.person(one).fact.name for one in storage.works[0].authors] == ["J. Weber", "Jonas Weber"]


@pytest.mark.parametrize(
    ("name", "urls", "people"),
    [
        ("Jonas Weber", (None, "https://a.example"), 1),
        ("Jonas Weber", ("https://a.example", "https://b.example"), 2),
        ("Wei Wang", (None, None), 2),
        ("Wei Wang", ("https://a.example", "http://a.example/"), 1),
    ],
)
def test_namesakes_stay_apart_and_are_reported(name, urls, people):
    storage = lab([Member(name, url=urls[0])], name, alumni=[Member(name, url=urls[1])])
    found = resolve([storage])
    assert len({found.person(storage.members[0]).key, found.person(storage.alumni[0]).key}) == people
    assert signs(found, storage.members[0], storage) == [0] * (people == 1)
    assert any(f'2 members are called "{name}"' in note.message for note in found.diagnostics) == (
        people == 2
    )
    assert bool(misses(found)) == (people == 2)


@pytest.mark.parametrize(("title", "is_one"), [("Post-doctoral Fellow", True), ("Engineer", False)])
def test_a_former_member_who_went_on_to_a_namesakes_role_is_that_member(title, is_one):
    former = Member("Wei Wang", role="PhD student", next_position=Position(title=title))
    storage = lab([Member("Wei Wang", role="Postdoc")], alumni=[former])
    found = resolve([storage])
    assert (found.person(former) is found.person(storage.members[0])) == is_one


def test_rules_outrank_the_list_of_members():
    storage = lab(["Wei Wang", "Jonas Weber"], "W. Wang", "J. Weber")
    text = "version: 1\nsame: [person: [W. Wang, Wei Wang]]\ndifferent: [person: [J. Weber, Jonas Weber]]"
    found = resolve([storage], read_rules(text, "rules.yaml"))
    assert [signs(found, member, storage) for member in storage.members] == [[0], []]


def test_a_member_with_a_page_is_one_person_in_any_order():
    storage = lab(["Mira Okafor", "Jonas Weber", "Wei Wang"], "Tides: W. Wang; Ada Roth")
    mira, wei = page("Mira Okafor", "M. Okafor; J. Weber"), page("Wei Wang", "Tides: Wei Wang; Ada Roth")
    namesake, outsider = page("Wei Wang", "Wei Wang"), page("Ivo Berg", "Ivo Berg; J. Weber")
    for profiles in list(permutations([storage, mira, wei, namesake, outsider]))[::17]:
        found = resolve(profiles)
        assert [found.person(member).owner for member in storage.members] == [mira, None, wei]
        assert signs(found, storage.members[2], storage) == [0]
        assert [signs(found, storage.members[1], own) for own in (mira, outsider)] == [[0], []]


def test_a_common_name_with_another_homepage_is_not_the_member():
    storage = lab([Member("Wei Wang", url="https://a.example")])
    found = resolve([storage, page("Wei Wang", homepage="https://b.example")])
    assert found.person(storage.members[0]).owner is None
    assert misses(found) == {("Wei Wang", "Wei Wang")}


@pytest.mark.parametrize(("name", "is_both"), [("Mira Okafor", True), ("Wei Wang", False)])
def test_a_page_that_fits_a_member_of_each_of_two_labs(name, is_both):
    labs, own = [lab([name], name=title) for title in ("Storage Lab", "Tide Lab")], page(name)
    found = resolve([*labs, own])
    assert [found.person(one.members[0]).owner is own for one in labs] == [is_both] * 2


def test_two_labs_share_neither_a_name_nor_a_member_by_name_alone():
    labs = [lab(["Wei Wang"], name="Wang Lab", homepage=f"https://{host}.example") for host in "ab"]
    found = resolve(labs)
    assert len({found.organization(one) for one in labs}) == 2
    assert len({found.person(one.members[0]) for one in labs}) == 2


@pytest.mark.parametrize(
    ("group", "is_the_lab"),
    [
        (Organization("Tide Group"), True),
        (Organization("Storage Lab", url="https://moved.example"), True),
        (Organization("University of Tarn"), False),
        (Organization("Informatics", url="https://informatics.example"), False),
    ],
)
def test_the_named_group_names_the_only_lab_unless_it_is_plainly_another_body(group, is_the_lab):
    storage = lab([], homepage="https://a.example", parent=Organization("University of Tarn"))
    found = resolve([storage], None, [group])
    assert found.organization(storage).fact.name == (group.name if is_the_lab else "Storage Lab")
    assert (found.organization(storage) is found.organization(group)) == is_the_lab


@pytest.mark.parametrize("seed", range(10))
def test_any_lab_gives_one_valid_graph_in_any_order(kit, seed):
    random = Random(seed)
    full = ["Wei Wang", "Wen Wang", "Wang Wei", "Jonas Weber", "Jan Weber", "Ada Roth"]
    names = [*full, "W. Wang", "J. Weber", "A. Roth"]

    def bylines():
        return [f"Title {n}: {'; '.join(random.sample(names, 3))}" for n in random.sample(range(9), 4)]

    former = [Member(name, end="2020") for name in random.choices(full, k=2)]
    profiles = [lab(random.choices(names, k=4), *bylines(), alumni=former), Profile(works=works(*bylines()))]
    profiles += [page(name, *bylines()) for name in random.sample(full, 2)]
    found, graph = resolve(profiles), kit.graph(*profiles)
    assert all(len(set(map(found.person, work.authors))) == 3 for one in profiles for work in one.works)
    assert validate_graph(graph).conforms
    assert kit.triples(graph) == kit.triples(kit.graph(*reversed(profiles)))


def test_a_members_other_name_is_theirs_although_the_usual_one_fits_two():
    member = Member("Tom Berg", other_names=["Thomas H. Berg"])
    site = lab([member], "Thomas H. Berg; Ada Roth", "Thomas Z. Berg; Uma Falk")
    assert signs(resolve([site]), member, site) == [0]
