import copy
import random
import re

import pytest
from msgspec import Struct
from pyoxigraph import BlankNode, RdfFormat, parse

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.graph.mapping.iris import address, slug
from scholarkg.graph.validation import validate_graph
from scholarkg.graph.validation.shapes import shapes_folder
from scholarkg.profile.model import Author, Award, Organization, Position, Profile, Student, Topic, Work
from scholarkg.publish.query import load_store, run_query

HOME = "https://mira.example.org/"


@pytest.fixture(scope="module")
def holds(kit):
    store = load_store(kit.graph())
    return lambda pattern: bool(run_query(store, f"PREFIX : <{HOME}#> ASK {{ {pattern} }}"))


@pytest.mark.parametrize(
    "pattern",
    [
        f"<{HOME}> a schema:ProfilePage, foaf:PersonalProfileDocument ; schema:mainEntity :me",
        f":me foaf:name 'Mira Okafor' ; foaf:homepage <{HOME}> ; foaf:depiction ?photo ; schema:image ?photo",
        ":me schema:identifier [ schema:propertyID 'ORCID' ] ; schema:alternateName '米拉'",
        ":me schema:worksFor :org-harbour-research, [ schema:worksFor :org-harbour-research ]",
        ":org-harbour-research schema:parentOrganization :org-harbour",
        ":me schema:alumniOf :job-quayside-2021 . :job-quayside-2021 schema:alumniOf :org-quayside",
        ":me schema:alumniOf :org-lakeside-university, [ skg:degree ?d ] ; schema:hasCredential ?d",
        ":degree-lakeside-university-doctorate schema:name 'Ph.D. in Computer Science' ; schema:about []",
        ":me schema:affiliation :org-open-college, :study-open-college-master",
        ":me skg:advisor :person-ruth-adeyemi ; foaf:knows :person-jonas-weber",
        ":person-tomas-lind skg:advisor :me ; schema:alumniOf [ skg:advisor :me ] ; schema:jobTitle []",
        ":person-noor-haddad skg:study [ schema:startDate '2025' ]",
        ":work-tidal-caches schema:creator [ schema:position 2 ; schema:creator :person-jonas-weber ]",
        ":work-tidal-caches schema:pageStart '12' ; schema:pageEnd '34' ; schema:encoding []",
        ":venue-storeconf-2023 schema:recordedAt [ schema:location [] ]",
        "[] schema:isPartOf [ schema:issueNumber '2' ; schema:isPartOf [ schema:volumeNumber '7' ] ]",
        ":work-eviction-by-moonlight schema:isPartOf [ a schema:Book ; schema:isbn [] ; schema:editor [] ]",
        ":work-ebb-and-flow skg:moreAuthors true ; schema:author [ a schema:Organization ]",
        ":me foaf:made :work-a-floating-buffer . :work-a-floating-buffer schema:genre 'patent'",
        ":me schema:award 'Quayside Fellowship', [ skg:awardedBy :org-quayside ]",
        ":me schema:performerIn [ schema:superEvent [] ; schema:workFeatured :work-tidal-caches ]",
        "[] a schema:Course ; schema:contributor [ schema:contributor :me ]",
        ":venue-storeconf-2025 schema:contributor [ schema:roleName 'PC Member' ]",
        ":me schema:memberOf [ schema:memberOf :org-storage-society ]",
        ":me schema:skills :topic-c, :topic-c-plus-plus, [ schema:inDefinedTermSet :skills-languages ]",
        f"<{HOME}> schema:hasPart [ schema:mentions :work-tidal-caches ]",
    ],
)
def test_is_stated(holds, pattern):
    assert holds(pattern)


@pytest.mark.parametrize(
    "pattern",
    [
        ":me ?link :org-quayside",
        ":me schema:hasCredential :degree-open-college-master",
        ":person-noor-haddad schema:hasCredential []",
        ":me schema:knows :person-ana-de-la-vega",
        ":me schema:knowsAbout :topic-board-games",
        ":me foaf:made :thesis-caches-that-breathe",
        "[] schema:email|schema:telephone|schema:address|schema:birthDate|foaf:mbox []",
        "[] ?date 'present'",
    ],
)
def test_is_not_stated(holds, pattern):
    assert not holds(pattern)


def facts_in(value):
    if isinstance(value, list):
        for item in value:
            yield from facts_in(item)
    elif isinstance(value, Struct) and hasattr(value, "confidence"):
        yield value
        for field in value.__struct_fields__:
            yield from facts_in(getattr(value, field))


def test_every_text_of_the_profile_reaches_the_graph(kit):
    profile = kit.profile()
    text = kit.text(kit.graph(profile, include_contact=True))
    stated = {
        item
        for fact in facts_in(profile)
        for field in set(fact.__struct_fields__) - {"type", "pages"}
        for value in [getattr(fact, field)]
        for item in (value if isinstance(value, list) else [value])
        if isinstance(item, str) and item != "present"
    }
    assert len(stated) > 100
    assert {item for item in stated if item not in text} == set()


def test_own_terms_are_defined_in_the_ontology(kit):
    used = set(re.findall(r"skg:(\w+)", kit.text(kit.graph(), "trig", provenance=True)))
    defined = {quad.subject.value.partition("#")[2] for quad in parse(path=shapes_folder() / "skg.ttl")}
    assert {"advisor", "line"} <= used <= defined


def test_no_blank_nodes(kit):
    quads = parse(kit.text(kit.graph()), RdfFormat.TURTLE)
    assert not any(isinstance(term, BlankNode) for quad in quads for term in quad.triple)


@pytest.mark.parametrize("seed", range(10))
def test_order_and_further_entries_change_no_iri(kit, seed):
    chance, whole = random.Random(seed), kit.profile()
    part = copy.deepcopy(whole)
    lists = [value for field in part.__struct_fields__ if isinstance(value := getattr(part, field), list)]
    for entries in lists:
        chance.shuffle(entries)
    assert kit.text(kit.graph(part)) == kit.text(kit.graph(whole))
    for entries in lists:
        del entries[chance.randrange(len(entries) + 1) :]
    assert set(kit.graph(part).nodes) < set(kit.graph(whole).nodes)


def test_only_colliding_nodes_are_hashed(kit):
    def job(title, start):
        return Position(organization=Organization(name="Quayside"), title=title, start=start)

    jobs = [job("Intern", "2020"), job("Tutor", "2020"), job("Lead", "2022")]
    found = [
        sorted(
            iri
            for iri in kit.graph(Profile(name="A B", homepage=HOME, positions=order)).nodes
            if "job" in iri
        )
        for order in (jobs, jobs[::-1])
    ]
    assert found[0] == found[1]
    assert [re.sub("--[0-9a-f]{8}$", "--hash", iri.partition("#")[2]) for iri in found[0]] == [
        "job-quayside-2020--hash",
        "job-quayside-2020--hash",
        "job-quayside-2022",
    ]


def test_names_in_any_script_stay_apart(kit):
    names = ["数据库", "操作系统", "कल", "काल", "🙂", "🙃", "데이터"]
    graph = kit.graph(Profile(name="王伟", interests=[Topic(name=name) for name in names]))
    assert len(graph.nodes[f"{graph.namespace}person-王伟"].values("knowsAbout")) == len(names)
    assert len(graph.nodes) == len(names) + 2
    assert len(kit.triples(graph)) == len(graph)


def test_slugs_are_short_and_plain():
    assert slug("Zürich: C++ & C#") == "zurich-c-plus-plus-c-sharp"
    assert len(slug("word " * 100)) <= 80 >= len(slug("x" * 500))


def test_people_without_homepages_share_no_personal_iri(kit):
    def personal(name):
        job = Position(organization=Organization(name="Quayside"), start="2020")
        return set(
            kit.graph(
                Profile(name=name, positions=[job], awards=[Award(name="Medal")]), base="urn:scholarkg:"
            ).nodes
        )

    assert personal("Ada Byrne") & personal("Bo Chen") == {"urn:scholarkg:org-quayside"}


def colleagues():
    def paper():
        return Work(
            title="Shared Shelves", date="2024", authors=[Author(name="Ada Byrne"), Author(name="Bo Chen")]
        )

    return [
        Profile(
            name="Ada Byrne", homepage="https://ada.example", works=[paper()], interests=[Topic(name="Tides")]
        ),
        Profile(name="Bo Chen", works=[paper()], interests=[Topic(name="tides")]),
    ]


def test_a_group_shares_nodes_in_any_order(kit):
    graph = kit.graph(*colleagues())
    authors = {node.iri for node in graph.nodes["urn:scholarkg:work-shared-shelves"].values("author")}
    assert authors == {"https://ada.example/#me", "urn:scholarkg:6a0a82dd69e7:person-bo-chen"}
    assert kit.text(graph) == kit.text(kit.graph(*colleagues()[::-1]))


def test_a_named_group_has_members_under_one_base(kit):
    graph = kit.graph(*colleagues(), base="https://lab.example/", group=Organization(name="Tide Lab"))
    members = {node.iri for node in graph.nodes["https://lab.example/#org-tide-lab"].values("member")}
    assert members == {"https://lab.example/#person-ada-byrne", "https://lab.example/#person-bo-chen"}
    assert validate_graph(graph).findings == []


def test_two_owners_of_one_homepage_stay_two(kit):
    graph = kit.graph(Profile(name="Ada Byrne", homepage=HOME), Profile(name="Bo Chen", homepage=HOME))
    assert len(graph.nodes) == 4
    assert "foaf:homepage" not in kit.text(graph)


def test_a_student_who_may_not_have_finished_holds_no_degree(kit):
    student = Student(name="Bo Chen", level="doctorate", organization=Organization(name="Open College"))
    text = kit.text(kit.graph(Profile(name="Ada Byrne", students=[student])))
    assert "schema:affiliation" in text
    assert "hasCredential" not in text


def test_a_bibliography_has_no_page(kit):
    graph = kit.graph(Profile(works=colleagues()[0].works))
    assert "ProfilePage" not in kit.text(graph)
    assert f"{graph.namespace}work-shared-shelves" in graph.nodes
    assert validate_graph(graph).conforms


@pytest.mark.parametrize("base", ["example.org", "https://a b/", "https://x.example/#me", "schema:x"])
def test_a_bad_base_is_refused(kit, base):
    with pytest.raises(ScholarKGError, match="absolute IRI"):
        kit.graph(base=base)


def test_addresses_are_escaped_or_stay_text():
    assert address("https://x.example/a b[1]%#c#d").iri == "https://x.example/a%20b%5B1%5D%25#c%23d"
    assert address("javascript:alert(1)") == "javascript:alert(1)"
