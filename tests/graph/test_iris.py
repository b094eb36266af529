"""Separate exports keep people apart, a growing record keeps its IRIs, and bylines keep their order."""

import json
import re
from random import Random

import pytest

from scholarkg.profile.model import Author, Contact, Organization, Position, Profile, Study, Venue, Work
from scholarkg.publish.rdf_formats import FORMATS
from scholarkg.rdf.terms import SAME_AS
from scholarkg.web.static.site import site_files

HOME = "https://mira.example/"


def paper(title, date, *names, **more):
    return Work(title=title, date=date, authors=[Author(name=name) for name in names], **more)


def wei(school, **more):
    study = Study(organization=Organization(name=school), level="bachelor", end="2010")
    return Profile(
        name="Wei Wang", education=[study], works=[paper(school, "2020", "Wei Wang", "Li Li")], **more
    )


def iris(graph, *types):
    return {iri for iri, node in graph.nodes.items() if set(types) & set(node.types)}


def identifying(graph):
    """What makes a store or a reasoner take two people for one."""
    terms = ("foaf:homepage", "foaf:mbox", SAME_AS)
    links = {link.iri for node in graph.nodes.values() for term in terms for link in node.values(term)}
    return iris(graph, "Person", "ProfilePage", "OrganizationRole") | links


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ([wei("Fudan")], [wei("Oslo")]),
        ([wei("Fudan", orcid="0000-0002-1825-0097")], [wei("Fudan", orcid="0000-0001-5109-3700")]),
        (
            [Profile(name="Wei Wang", works=wei("Fudan").works)],
            [Profile(name="Wei Wang", works=wei("Oslo").works)],
        ),
        ([Profile(works=wei("Fudan").works)], [Profile(works=wei("Oslo").works)]),
        (
            [wei("Fudan", homepage=f"{HOME}people.html#wei1")],
            [wei("Oslo", homepage=f"{HOME}people.html#wei2")],
        ),
        (
            [Profile(name="Ada Roth", homepage=f"{HOME}#team")],
            [Profile(name="Ivo Berg", homepage=f"{HOME}#team")],
        ),
        ([wei("Fudan"), Profile(name="Ada Roth")], [wei("Oslo"), Profile(name="Ivo Berg")]),
        (
            [Profile(name="Ada Roth", contact=Contact(email="office@lab.example"))],
            [Profile(name="Ivo Berg", contact=Contact(email="office@lab.example"))],
        ),
    ],
)
def test_separate_exports_share_no_person(kit, first, second):
    one, other = (identifying(kit.graph(*profiles, include_contact=True)) for profiles in (first, second))
    assert one and other and not one & other


def test_a_mailbox_that_two_members_give_identifies_neither(kit):
    mails = {"Ada Roth": "tides@lab.example", "Ivo Berg": "Tides@lab.example", "Uma Falk": "uma@lab.example"}
    group = [Profile(name=name, contact=Contact(email=mail)) for name, mail in mails.items()]
    text = kit.text(kit.graph(*group, include_contact=True))
    assert re.findall("foaf:mbox <(.*)>", text) == ["mailto:uma@lab.example"]
    assert text.count("schema:email") == 3


def test_the_default_base_outlasts_new_entries(kit):
    grown = wei("Fudan", positions=[Position(organization=Organization(name="Acme"), start="2015")])
    grown.works.append(paper("An Older Paper", "2008", "Wei Wang"))
    # Stored graphs hold this digest, so the way it is made must not change.
    assert kit.graph(grown).namespace == kit.graph(wei("Fudan")).namespace == "urn:scholarkg:a634996fad2e:"
    assert (
        kit.graph(wei("Fudan", orcid="0000-0002-1825-0097")).namespace == "urn:scholarkg:0000-0002-1825-0097:"
    )


def test_the_common_base_gives_plain_iris(kit):
    ada = Profile(name="Ada Roth", homepage=HOME)
    plain = {"urn:scholarkg:person-wei-wang", "urn:scholarkg:person-li-li"}
    assert iris(kit.graph(wei("Fudan"), base="urn:scholarkg:"), "Person") == plain
    assert iris(kit.graph(wei("Fudan"), ada, base="urn:scholarkg:"), "Person") == {*plain, f"{HOME}#me"}


def reached(graph):
    aliases = {link.iri: node for node in graph.nodes.values() for link in node.values(SAME_AS)}
    return aliases | graph.nodes


@pytest.mark.parametrize("seed", range(10))
def test_no_new_paper_takes_an_iri_away(kit, seed):
    chance, works, known = Random(seed), [], set()
    names = [
        "J. Weber",
        "Jonas Weber",
        "Jonas A. Weber",
        "Weber, Jonas",
        "Julia Weber",
        "E. Lind",
        "Eva Lind",
    ]
    venues = [
        "Marine Letters",
        "The Marine Letters",
        "NeurIPS",
        "Advances in Neural Information Processing Systems",
    ]
    for number in range(8):
        venue = Venue(name=chance.choice(venues))
        works.append(
            paper(f"Tides {number}", f"201{number}", "Mira Okafor", chance.choice(names), venue=venue)
        )
        graph = kit.graph(Profile(name="Mira Okafor", homepage=HOME, works=works))
        assert known <= reached(graph).keys()
        known |= iris(graph, "Person", "CreativeWorkSeries", "ScholarlyArticle")


def test_the_earlier_of_two_namesakes_keeps_the_plain_iri(kit):
    works = [paper("Old", "2019", "Mira Okafor", "Li Li"), paper("New", "2024", "Mira Okafor", "Li Li")]
    works[0].authors[1].orcid, works[1].authors[1].orcid = "0000-0002-1825-0097", "0000-0001-5109-3700"
    graph = kit.graph(Profile(name="Mira Okafor", homepage=HOME, works=works))
    assert reached(graph)[f"{HOME}#person-li-li"] in graph.nodes[f"{HOME}#work-old"].values("author")


def test_a_static_site_keeps_the_old_page(kit):
    works = [
        paper("Old", "2019", "Mira Okafor", "J. Weber"),
        paper("New", "2024", "Mira Okafor", "Jonas Weber"),
    ]
    files = site_files(kit.graph(Profile(name="Mira Okafor", homepage=HOME, works=works)), "")
    assert b"url=person-jonas-weber.html" in files["node/person-j-weber.html"]()
    assert "node/person-jonas-weber.html" in files


def work_in(document):
    return document["mainEntity"]["@reverse"]["author"][0]


@pytest.mark.parametrize("format", FORMATS)
def test_authors_are_written_in_the_order_of_the_byline(kit, format):
    names = "Zoe Young", "Uma Falk", "Mira Okafor", "Ada Roth"
    graph = kit.graph(Profile(name="Mira Okafor", homepage=HOME, works=[paper("Tides", "2020", *names)]))
    text = kit.text(graph, format, provenance=format == "trig")
    if format in ("jsonld", "html"):
        document = json.loads(text if format == "jsonld" else re.findall(r"(?s)>(.*?)</script>", text)[0])
        text = " ".join(author["@id"] for author in work_in(document)["author"])
    else:
        text = " ".join(re.findall(r"(?:schema:author|schema.org/author>) ((?:[^\n]|(?<=,)\n)*)", text))
    assert re.findall(r"[:#](me|person-[a-z]+)", text) == ["person-zoe", "person-uma", "me", "person-ada"]
