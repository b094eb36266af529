import json
import random
from pathlib import Path

import pytest
import rdflib
from pyoxigraph import parse

import scholarkg
from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.graph.validation import fast_engine, leave_out_violations, reference_engine, validate_graph
from scholarkg.graph.validation.shapes import shapes_folder
from scholarkg.profile.model import Author, Organization, Position, Profile, Work
from scholarkg.rdf.graph import Link
from scholarkg.rdf.terms import SH

ENGINES = ["pyshacl", "shacl"] if fast_engine.is_installed() else ["pyshacl"]
SHAPES = "https://w3id.org/scholarkg/shapes#"

# For each constraint, a graph that breaks it.
SPOILED = {
    "name-is-text": "schema:name ' '",
    "date-is-real": "schema:startDate 'last spring'",
    "PeriodShape": "schema:startDate '2021-06' ; schema:endDate '2021-05'",
    "one-start": "schema:startDate '2020', '2021'",
    "one-end": "schema:endDate '2020', '2021'",
    "address-is-web": "schema:url <javascript:alert(1)>",
    "orcid-link": "schema:sameAs <https://orcid.org/0000-0002>",
    "doi-link": "schema:sameAs <https://doi.org/11.5/x>",
    "identifier-has-value": "a schema:PropertyValue",
    "OrcidShape": "schema:propertyID 'ORCID' ; schema:value '1234'",
    "DoiShape": "schema:propertyID 'DOI' ; schema:value 'tidal'",
    "advisor-is-person": "skg:advisor 'Jonas'",
    "page-has-owner": "a schema:ProfilePage",
    "owner-is-agent": "a schema:ProfilePage ; schema:mainEntity :nobody",
    "person-has-name": "a schema:Person",
    "foaf-person-has-name": "a foaf:Person",
    "photo": "a schema:Person ; schema:image 'me.jpg'",
    "employer": "a schema:Person ; schema:worksFor 'Quayside'",
    "school": "a schema:Person ; schema:alumniOf [ a schema:Book ]",
    "credential": "a schema:Person ; schema:hasCredential 'PhD'",
    "acquaintance": "a schema:Person ; schema:knows 'Jonas'",
    "made": "a schema:Person ; foaf:made [ a schema:Event ]",
    "talk": "a schema:Person ; schema:performerIn 'OpsDays'",
    "organization-has-name": "a schema:CollegeOrUniversity",
    "parent": "a schema:Organization ; schema:parentOrganization 'Harbour'",
    "group-has-name": "a foaf:Group",
    "member": "a foaf:Group ; schema:member 'Mira'",
    "former-member": "a foaf:Group ; schema:alumni [ a schema:Book ]",
    "member-or-former": "a foaf:Group ; schema:member :mira ; schema:alumni :mira",
    "source-is-organization": "schema:sourceOrganization 'Storage Lab'",
    "job-has-employer": "a schema:EmployeeRole",
    "job-employer-is-organization": "a schema:EmployeeRole ; schema:worksFor [ a schema:Person ]",
    "job-has-title": "schema:mainEntity [ schema:worksFor [ a schema:EmployeeRole ] ]",
    "role-has-organization": "a schema:OrganizationRole",
    "role-body-is-organization": "a schema:OrganizationRole ; schema:memberOf 'Society'",
    "degree": "a schema:OrganizationRole ; skg:degree 'PhD'",
    "awarding-school": "a schema:EducationalOccupationalCredential ; schema:recognizedBy 'Open'",
    "level": "skg:degree [ schema:educationalLevel 'wizard' ]",
    "work-has-title": "a schema:Book",
    "one-publication-date": "a schema:Book ; schema:datePublished '2020', '2021'",
    "author": "a schema:Book ; schema:author 'Mira'",
    "editor": "a schema:Book ; schema:editor 'Mira'",
    "publisher": "a schema:Book ; schema:publisher 'Pier'",
    "container": "a schema:Chapter ; schema:isPartOf [ a schema:Person ]",
    "article-has-date": "a schema:ScholarlyArticle",
    "position": "schema:creator [ schema:position 0 ]",
    "BylinePlaceShape": "a schema:Role, schema:ListItem ; schema:position 1",
    "file-has-address": "a schema:MediaObject",
    "venue-has-name": "a schema:Periodical",
    "volume-has-label": "a schema:PublicationIssue",
    "conference": "a schema:PublicationVolume ; schema:recordedAt 'Boston'",
    "giver": "a schema:Role ; skg:awardedBy 'Quayside'",
    "contributor": "a schema:Role ; schema:contributor 'Mira'",
    "award-is-text": "a schema:Role ; schema:award :medal",
    "event-has-name": "a schema:Event",
    "occasion": "a schema:Event ; schema:superEvent 'OpsDays'",
    "course-has-name": "a schema:Course",
    "provider": "a schema:Course ; schema:provider 'Open'",
    "grant-has-name": "a schema:MonetaryGrant",
    "funder": "a schema:MonetaryGrant ; schema:funder 'Quayside'",
    "amount-has-value": "a schema:MonetaryAmount",
    "news-has-text": "a schema:BlogPosting",
    "term-has-name": "a schema:DefinedTerm",
    "place-has-name": "a schema:Place",
}


def errors(report):
    return [finding for finding in report.findings if finding.severity == "error"]


def test_every_constraint_has_a_spoiled_graph():
    quads = list(parse(path=shapes_folder() / "scholarkg.shapes.ttl"))
    with_message = {
        q.subject.value.removeprefix(SHAPES) for q in quads if q.predicate.value == SH + "message"
    }
    assert with_message == set(SPOILED)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("constraint", SPOILED)
def test_each_constraint_rejects_its_graph(kit, engine, constraint):
    report = validate_graph(kit.foreign(f":x {SPOILED[constraint]} ."), engine=engine)
    assert SHAPES + constraint in {finding.shape for finding in report.findings}


@pytest.mark.parametrize("engine", ENGINES)
def test_the_full_profile_has_no_finding(kit, engine):
    assert validate_graph(kit.graph(include_contact=True), engine=engine).findings == []


@pytest.mark.parametrize("engine", ENGINES)
def test_dates(kit, engine):
    real = ["2024", "2024-12", "2024-02-29", "2000-02-29", "2023-01-31", "2024-05-01T10:00:00Z"]
    unreal = ["24", "2024-13", "2023-02-29", "1900-02-29", "2023-04-31", "2024-5", "May 2024", "2024-00"]
    turtle = "".join(f"[] a schema:Role ; schema:startDate '{date}' ." for date in real + unreal)
    assert sorted(f.value for f in validate_graph(kit.foreign(turtle), engine=engine).findings) == sorted(
        unreal
    )


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("start", "end", "conforms"),
    [
        ("'2021-06'", "'2021'", True),
        ("'2021'", "'2021-06'", True),
        ("'2021-06-30'", "'2021-06'", True),
        ("'2022'", "'2021'", False),
        ("'2022-06'", "'2021'", False),
        ("'2020'^^xsd:gYear", "'2021'^^xsd:gYear", True),
        ("'2022'^^xsd:gYear", "'2021'^^xsd:gYear", False),
    ],
)
def test_periods(kit, engine, start, end, conforms):
    graph = kit.foreign(f":x a schema:Role ; schema:startDate {start} ; schema:endDate {end} .")
    assert validate_graph(graph, engine=engine).conforms == conforms


def mutate(graph, chance):
    nodes = graph.in_order()
    for node in chance.sample(nodes, 25):
        term, value, _ = chance.choice(list(node.facts()))
        change = chance.randrange(4)
        if change == 0:
            node.types = chance.choice(nodes).types
            continue
        if change < 3:
            node.discard(lambda stated, held, term=term, value=value: (stated, held) == (term, value))
        if change > 1:
            node.add(term, chance.choice(["soon", "1999", 0, Link("urn:x"), chance.choice(nodes)]))


@pytest.mark.skipif(len(ENGINES) < 2, reason="the shacl package has no wheel for this platform")
@pytest.mark.parametrize("seed", range(12))
def test_the_engines_agree_on_mutations(kit, seed):
    graph = kit.graph()
    mutate(graph, random.Random(seed))
    reference, fast = (validate_graph(graph, engine=engine).findings for engine in ENGINES)
    assert reference
    assert reference == fast


def flawed_profile():
    def at(line):
        return Source("page.txt", line)

    return Profile(
        name="Ada Byrne",
        source=at(1),
        positions=[
            Position(title="Engineer", source=at(3)),
            Position(
                organization=Organization(name="Quayside"),
                title="Lead",
                start="2022",
                end="2021",
                source=at(4),
            ),
        ],
        works=[
            Work(title="Tidal Caches", date="last spring", status="Preprint", source=at(7)),
            Work(title="", date="2020", authors=[Author(name="Bo Chen")], source=at(8)),
        ],
    )


def test_a_finding_names_the_fact_and_its_line(kit):
    found = errors(validate_graph(kit.graph(flawed_profile())))
    assert [finding.source.line for finding in found] == [3, 4, 7, 8]
    assert str(found[2].diagnostic()).startswith('page.txt:7: error: "Tidal Caches": This is not a date')
    assert "last spring" in str(found[2].diagnostic())


@pytest.mark.parametrize("engine", ENGINES)
def test_a_page_loses_only_what_is_at_fault(kit, engine):
    graph = kit.graph(flawed_profile())
    report = leave_out_violations(graph, validate_graph(graph, engine=engine), lambda _: True, engine)
    assert report.conforms
    assert [f.source.line for f in report.findings if "Left out" in f.message] == [3, 4, 7, 8]
    text = kit.text(graph)
    assert all(kept in text for kept in ("Tidal Caches", "Lead", "Quayside"))
    assert not any(gone in text for gone in ("last spring", "Engineer", "2021", "Bo Chen"))


def test_a_written_profile_loses_nothing(kit):
    graph = kit.graph(flawed_profile())
    size = len(graph)
    assert not leave_out_violations(graph, validate_graph(graph), lambda _: False).conforms
    assert len(graph) == size


def test_a_graph_that_no_shape_targets_does_not_pass(kit):
    [finding] = validate_graph(kit.foreign(":x a schema:Recipe ; schema:name 'Soup' .")).findings
    assert (finding.severity, finding.source.file) == ("error", "data.ttl")


def test_a_wrong_check_digit_is_a_warning(kit):
    turtle = ":x a schema:Person ; schema:name 'X' ; schema:sameAs <https://orcid.org/0000-0002-1825-0098> ."
    assert [finding.severity for finding in validate_graph(kit.foreign(turtle)).findings] == ["warning"]


@pytest.fixture
def shapes_file(kit, tmp_path):
    def write(turtle):
        (tmp_path / "own.ttl").write_text(kit.prefixes + turtle)
        return [tmp_path / "own.ttl"]

    return write


@pytest.mark.parametrize("engine", ENGINES)
def test_own_shapes_fail_a_page_too(kit, shapes_file, engine):
    shapes = shapes_file(""":S sh:targetClass <https://schema.org/ProfilePage> ;
        <http://www.w3.org/2002/07/owl#imports> <absent.ttl> ;
        sh:property [ sh:path schema:license ; sh:minCount 1 ; sh:message "Add a licence." ] .""")
    graph = kit.graph()
    report = leave_out_violations(graph, validate_graph(graph, shapes, engine), lambda _: True)
    assert [finding.message for finding in errors(report)] == ["Add a licence."]


@pytest.mark.parametrize(
    ("turtle", "message"),
    [
        (":S sh:minCount 1 .", "no shape with a target"),
        (":S sh:minCount", "not valid RDF"),
        (":S sh:targetClass schema:Person ; sh:property [ sh:minCount 'x' ] .", "could not be applied"),
        (":S sh:targetNode :x ; sh:sparql [ sh:select 'SELECT $this FROM <urn:x> {}' ] .", "SERVICE or FROM"),
        (":S sh:targetNode :x ; sh:sparql [ sh:select 'SELECT * { {SERVICE <urn:x> {}} }' ] .", "SERVICE or"),
    ],
)
def test_unusable_shapes_are_a_failure_to_run(kit, shapes_file, turtle, message):
    with pytest.raises(ScholarKGError, match=message) as raised:
        validate_graph(kit.graph(), shapes_file(turtle))
    assert raised.value.exit_code == 2


def test_a_shape_may_be_a_query_with_triple_patterns(kit, shapes_file):
    shapes = shapes_file(""":S sh:targetClass schema:ProfilePage ;
        sh:sparql [ sh:message "Found." ; sh:select "SELECT DISTINCT $this { $this ?p ?o }" ] .""")
    assert [finding.message for finding in errors(validate_graph(kit.graph(), shapes))] == ["Found."]


def test_the_command_reports_in_three_formats(kit, run):
    Path("bad.ttl").write_text(kit.prefixes + ":x a <https://schema.org/Person> ; schema:url 'a\\nb' .")
    assert run("validate", "bad.ttl", status=1).stdout.endswith(
        "Does not conform: 2 violations, 0 warnings.\n"
    )
    report = json.loads(run("validate", "bad.ttl", "--format", "json", status=1).stdout)
    assert report["conforms"] is False
    assert {result["focus"] for result in report["results"]} == {"https://t.example/#x"}
    graph = rdflib.Graph().parse(data=run("validate", "bad.ttl", "--format", "turtle", status=1).stdout)
    assert rdflib.Literal("a\nb") in set(graph.objects(None, rdflib.SH.value))
    assert run("validate", kit.everything, "--strict").stdout.startswith("Conforms")


def test_the_command_reports_a_profile_that_cannot_be_read(run):
    Path("me.yaml").write_text("name: Ada Byrne\nworks:\n  - {title: Tides, date: soon}\n")
    report = json.loads(run("validate", "me.yaml", "--format", "json", status=1).stdout)
    assert [(result["file"], result["line"]) for result in report["results"]] == [("me.yaml", 3)]


def test_warnings_fail_only_when_strict(run):
    Path("me.yaml").write_text("name: Ada Byrne\nworks: [Tides]\n")
    assert "me.yaml:2: warning" in run("validate", "me.yaml").stdout
    run("validate", "me.yaml", "--strict", status=1)


def test_the_command_checks_the_jsonld_of_a_page(run):
    block = (
        '<script type="application/ld+json">{"@context": "https://schema.org", "@type": "Person"}</script>'
    )
    page = f"<!doctype html><html><head>{block}</head><body><h1>Ada Byrne</h1></body></html>"
    assert "has no name" in run("validate", "-", stdin=page, status=1).stdout


@pytest.mark.skipif(len(ENGINES) < 2, reason="the shacl package has no wheel for this platform")
def test_a_sound_saved_graph_needs_the_reference_only_for_validate(kit, run, monkeypatch):
    asked = []
    check = reference_engine.check
    monkeypatch.setattr(reference_engine, "check", lambda *given: asked.append(given) or check(*given))
    Path("saved.ttl").write_text(kit.prefixes + ":x a schema:ScholarlyArticle ; schema:name 'Tides' .")
    assert "has no year" in run("export", "saved.ttl").stderr
    assert "has no year" in str(scholarkg.load("saved.ttl").diagnostics[0])
    assert not asked
    assert "has no year" in run("validate", "saved.ttl").stdout
    assert asked
