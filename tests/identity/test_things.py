"""Works, venues and organisations."""

import pytest

from scholarkg.identity import resolve
from scholarkg.identity.rules import read_rules
from scholarkg.profile.model import Author, Organization, Position, Profile, Service, Venue, Work


def work(title="Tidal Caches", authors="Ada Roth; Ivo Berg", venue=None, **details):
    byline = [Author(name=name) for name in authors.split("; ") if name]
    return Work(title=title, authors=byline, venue=venue and Venue(name=venue), **details)


def works(a, b, one_page=False):
    pages = [Profile(name="Ada Roth", works=[a]), Profile(name="Ivo Berg", works=[b])]
    found = resolve([Profile(name="Ada Roth", works=[a, b])] if one_page else pages)
    return {found.work(a), found.work(b)}


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (work(doi="10.5555/ABC"), work("Another Title", doi="10.5555/abc")),
        (work(arxiv="2501.99999v2"), work("Another Title", doi="10.48550/arXiv.2501.99999")),
        (work(), work("Tidal caches.", "Roth, A.; Berg, I.")),
        (work(), work(authors="")),
        (work(authors="A. Roth", more_authors=True), work()),
        (work(date="2020", status="Preprint"), work(date="2023", venue="OSDI")),
        (work(date="2020", venue="Tides"), work(date="2021", venue="Tides")),
    ],
)
def test_one_work(a, b):
    assert len(works(a, b)) == 1


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (work("Tidal Caches, Part I"), work("Tidal Caches, Part II")),
        (work(authors="Ada Roth; Uma Falk"), work(authors="Ivo Berg; Uma Falk")),
        (work(authors=""), work(authors="")),
        (work(doi="10.5555/a"), work(doi="10.5555/b")),
        (work(type="thesis"), work()),
        (work(date="2020", venue="OSDI"), work(date="2021", venue="Journal of Tides")),
    ],
)
def test_two_works(a, b):
    assert len({identity.key for identity in works(a, b)}) == 2


def test_a_doi_pasted_twice_loses_no_paper():
    assert len(works(work(doi="10.5555/a"), work("Ebb and Flow", doi="10.5555/a"), one_page=True)) == 2


def test_a_published_work_takes_only_links_and_authors_from_its_preprint():
    preprint = work(status="Preprint", date="2020-01", arxiv="2001.99999")
    (merged,) = works(preprint, work(authors="A. Roth", more_authors=True, venue="OSDI", date="2021"))
    fact = merged.fact
    assert (fact.status, fact.date, fact.arxiv, fact.venue.name) == (None, "2021", "2001.99999", "OSDI")
    assert (len(fact.authors), fact.more_authors) == (2, False)


def venues(*names):
    """Each on a page of its own."""
    found = resolve([Profile(service=[Service(venue=Venue(name=name))]) for name in names])
    return sorted([i.fact.name, *i.fact.other_names] for i in set(found.venues.values()))


@pytest.mark.parametrize(
    "names",
    [
        ["SoCC", "SOCC", "socc"],
        ["NeurIPS", "NIPS"],
        ["ICML", "Proceedings of the 40th International Conference on Machine Learning"],
        ["Physical Review Letters", "Phys. Rev. Lett.", "Phys Rev Lett"],
        ["Workshop on Tidal Data (WTD)", "WTD"],
        ["Tides & Currents", "Tides and Currents"],
    ],
)
def test_one_venue_keeps_every_spelling(names):
    (found,) = venues(*names)
    assert sorted(found) == sorted(names)


@pytest.mark.parametrize(
    "names",
    [
        ["Physical Review A", "Physical Review B"],
        ["ICML", "ICML Workshop on Tides", "ICMLA"],
        ["Nature", "Nature Methods"],
        ["Computer", "IEEE Transactions on Computers", "ACM Transactions on Computers"],
        ["Workshop on Tidal Data (WTD)", "World Trade Digest (WTD)", "WTD"],
    ],
)
def test_different_venues(names):
    assert len(venues(*names)) == len(names)


def test_the_listed_spelling_of_a_venue_wins():
    assert venues("Neurips", "Neurips", "NeurIPS") == [["NeurIPS", "Neurips"]]


def test_a_series_is_not_named_after_one_of_its_meetings():
    names = ["Proceedings of the 3rd Conference on Tides", "The Twenty-First Conference on Tides 2024"]
    assert venues(*names) == [["Conference on Tides", *names]]


def unit(path):
    """Written "Unit < Parent", or "Name = Other name"."""
    names, _, parent = path.partition(" < ")
    name, *others = names.split(" = ")
    return Organization(name=name, other_names=others, parent=unit(parent) if parent else None)


def organizations(*pages, rules=()):
    """The identity of the last organisation on each page. " + " puts several on one."""
    profiles = [
        Profile(positions=[Position(organization=unit(p)) for p in page.split(" + ")]) for page in pages
    ]
    found = resolve(profiles, rules)
    return [found.organization(profile.positions[-1].organization) for profile in profiles]


@pytest.mark.parametrize(
    "pages",
    [
        ["Acme, Inc.", "ACME"],
        ["The University of Tidewater", "Univ. of Tidewater"],
        ["ETH Zürich", "Eidgenössische Technische Hochschule Zürich", "ETH"],
        ["Tsinghua University", "清华大学", "Tsinghua University (清华大学)", "清华大学Tsinghua University"],
        ["Moscow State University", "Московский государственный университет / Moscow State University"],
        ["MIT", "Massachusetts Institute of Technology"],
        ["Facebook Reality Labs", "Meta Reality Lab"],
        ["Tidewater Marine University + TMU", "Tidewater Marine University"],
        ["Department of Physics < MIT", "Physics Dept. < Massachusetts Institute of Technology"],
        ["Kelp Lab < Acme", "Kelp Lab", "Acme Kelp Lab"],
    ],
)
def test_one_organization(pages):
    assert len(set(organizations(*pages))) == 1


@pytest.mark.parametrize(
    "pages",
    [
        ["Nanjing University", "Nanyang Technological University", "Nanjing Normal University"],
        ["University of Washington", "Washington University"],
        ["Amazon", "Amazon Web Services"],
        ["USC", "University of Southern California"],
        ["Tidewater Marine University = TMU", "Tor Medical University = TMU"],
        ["Department of Physics < Acme", "Department of Physics < Zenith", "Department of Physics"],
        ["School of Medicine", "School of Medicine"],
        ["AI Lab < School of Science < Acme", "AI Lab < School of Science < Zenith"],
        ["Kelp Lab < Acme", "Kelp Lab < Zenith", "Kelp Lab"],
        ["Tsinghua University", "Kelp Institute (清华大学)", "Tsinghua University (深圳)"],
        ["计算机系 < 清华大学", "计算机系 < 北京大学"],
    ],
)
def test_different_organizations(pages):
    assert len({identity.key for identity in organizations(*pages)}) == len(pages)


def test_lookalikes_are_near_misses():
    names = ["Tidewater University", "Tidewater Univeristy", "Zenith", "Zenith Europe", "Acme"]
    found = resolve([], organizations=[Organization(name=name) for name in names])
    assert sorted((d.merged, d.first, d.second) for d in found.decisions) == [
        (False, "Tidewater Univeristy", "Tidewater University"),
        (False, "Zenith", "Zenith Europe"),
    ]


def test_a_ror_id_decides():
    named = [("Acme", "05a28rw58"), ("Zenith", "https://ror.org/05a28rw58"), ("Acme", "042nb2s44")]
    mentions = [Organization(name=name, ror=ror) for name, ror in named]
    a, b, c = map(resolve([], organizations=mentions).organization, mentions)
    assert a is b and a is not c


def test_no_organization_becomes_its_own_ancestor():
    (acme,) = organizations("Acme < Acme Inc.")
    assert acme.fact.parent is None
    a, b = organizations("Acme < Zenith", "Zenith < Acme")
    assert [a.fact.parent, b.fact.parent].count(None) == 1


def test_rules_for_organizations():
    text = "version: 1\nsame:\n- organization: [Acme, Zenith]\ndifferent:\n- organization: [Acme, ACME]"
    a, b, c = organizations("Acme", "Zenith", "ACME", rules=read_rules(text, "rules.yaml"))
    assert a is b and a is not c


def test_one_page_keeps_apart_the_works_that_folding_does():
    first, second = (work(date="2020", venue="Tides", issue=issue) for issue in ("1", "4"))
    assert len({identity.key for identity in works(first, second, one_page=True)}) == 2
