"""The first block against Google's required properties, as an independent extractor finds it."""

import json

import extruct
import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.graph.view.nodes import local_name, text
from scholarkg.profile.model import Author, Member, Profile, Talk, Venue, Work
from scholarkg.publish.rdf_formats.html import script_blocks

SUMMARY = "Hourly readings of the water level at forty harbours, taken over ten years."


def blocks_of(graph, **options):
    return extruct.extract(f"<html><head>{script_blocks(graph, **options)}", syntaxes=["json-ld"])["json-ld"]


def items(value, *types):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    own = [value] if isinstance(value, dict) and value.get("@type") in types else []
    return own + [item for part in inner for item in items(part, *types)]


@pytest.fixture(scope="module")
def graph(kit):
    conference = Venue(name="TideConf", type="conference")
    authors = [Author(name="Ada Byrne")]
    talks = [
        Talk(title="Whole", event="OpsDays", date="2024-10", location="Dublin"),
        Talk(title="No place", event="Seminar", date="2023"),
        Talk(title="No date", location="Oslo"),
        Talk(title="No room", date="2021", location="Online"),
        *(Talk(event="Roadshow", date="2020", location=town) for town in ("Leith", "Cork")),
    ]
    works = [
        Work(title="Paper", venue=conference, date="2022-07", location="Boston"),
        Work(title="Late", venue=conference, date="2019", location="Perth"),
        Work(title="Levels", type="dataset", abstract=SUMMARY, authors=authors, volume="3"),
        Work(title="Terse", type="dataset", abstract="Numbers.", authors=authors),
        Work(title="Bare", type="dataset"),
    ]
    return kit.graph(Profile(name="Ada Byrne", talks=talks, works=works))


def test_only_events_with_a_day_and_an_address_are_offered(kit, graph):
    assert items(blocks_of(graph), "Event", "ConferenceEvent") == []
    foreign = kit.foreign("""
        :hall a schema:Place ; schema:address "1 Quay Road, Leith" .
        :whole a schema:Event ; schema:name "Whole" ; schema:startDate "2024-10-03" ; schema:location :hall .
        :vague a schema:Event ; schema:name "Vague" ; schema:startDate "2024" ; schema:location :hall .
        :town a schema:Event ; schema:name "Town" ; schema:startDate "2024-10-03" ; schema:location "Cork" .
    """)
    assert [event["name"] for event in items(blocks_of(foreign), "Event")] == ["Whole"]


def test_an_event_has_the_year_and_place_of_its_talks_but_no_date_from_a_paper(graph):
    events = [node for node in graph.nodes.values() if local_name(node.iri).startswith("event-")]
    assert {text(one, "name"): (text(one, "startDate"), text(one, "location")) for one in events} == {
        "OpsDays 2024": ("2024", "Dublin"),
        "Roadshow 2020": ("2020", ""),
        "Seminar 2023": ("2023", ""),
        "TideConf 2019": ("", "Perth"),
        "TideConf 2022": ("", "Boston"),
    }


def test_only_described_datasets_are_offered(graph):
    [dataset] = items(blocks_of(graph), "Dataset")
    assert (dataset["name"], dataset["description"]) == ("Levels", SUMMARY)
    assert not dataset.keys() & {"creator", "isPartOf"}


def test_the_two_blocks_share_out_the_triples(kit, graph):
    first, second = map(kit.pyld_triples, blocks_of(graph))
    assert first | second == kit.triples(graph) and not first & second
    assert not [triple for triple in first if "no-place" in str(triple)]


def test_a_graph_with_nothing_to_offer_has_only_the_second_block(kit):
    graph = kit.foreign(":a a schema:Event ; schema:url <https://a.example/> . :p a schema:ProfilePage .")
    [block] = blocks_of(graph)
    assert kit.pyld_triples(block) == kit.triples(graph)


def test_the_compact_form_does_not_grow_with_a_career(kit):
    profile = kit.profile()
    graph = kit.graph(profile, include_contact=True)
    [page] = blocks_of(graph, compact=True)
    assert kit.pyld_triples(page) < kit.triples(graph)
    owner = page["mainEntity"]
    assert (owner["name"], owner["worksFor"]["name"]) == ("Mira Okafor", "Harbour Research")
    assert "https://orcid.org/0000-0002-1825-0097" in owner["sameAs"]
    assert len(json.dumps(page)) < 3000
    profile.works += [Work(title=f"Paper {number}") for number in range(50)]
    assert script_blocks(kit.graph(profile), compact=True) == script_blocks(graph, compact=True)


def test_the_compact_form_of_a_lab(kit):
    lab = Profile(name="Storage Lab", lab=True, members=[Member(name="Ada Byrne")])
    [page] = blocks_of(kit.graph(lab, Profile(name="Ada Byrne")), compact=True)
    assert page["mainEntity"]["name"] == "Storage Lab" and "Ada" not in json.dumps(page)


def test_the_compact_form_needs_a_subject(kit):
    with pytest.raises(ScholarKGError, match="--compact"):
        script_blocks(kit.graph(Profile(works=[Work(title="Paper")])), compact=True)
