"""Against the ontology's own terms, and the paths by which VIVO's sample data states each fact."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import rdflib
from pyoxigraph import RdfFormat, parse
from rdflib import OWL, RDF, RDFS, Literal

from scholarkg.profile.model import Author, Member, Organization, Position, Profile, Work
from scholarkg.publish.vocabularies import FOLDER, translation
from scholarkg.rdf.reading import read_rdf
from scripts.derive_vivo_terms import PREFIXES

with Path(__file__).with_name("terms.tsv").open(encoding="utf-8") as table:
    TERMS = {row["term"]: row for row in csv.DictReader(table, delimiter="\t", restval="")}
LAB = Profile(
    name="Storage Lab",
    lab=True,
    members=[Member(name="Ada Byrne", role="PhD student", start="2022"), Member(name="王伟")],
    alumni=[
        Member(
            name="Ivo Berg", role="Postdoc", next_position=Position(organization=Organization(name="Acme"))
        )
    ],
    works=[Work(title="Slack Water", authors=[Author(name="Ivo Berg"), Author(name="Ada Byrne")])],
)


def in_vivo(graph):
    return rdflib.Graph().parse(data=translation.write(graph, "vivo", "turtle"))


def short(iri):
    return next(
        (f"{key}:{iri[len(start) :]}" for key, start in PREFIXES.items() if str(iri).startswith(start)), iri
    )


def with_superclasses(names):
    return {found for name in names for found in (name, *with_superclasses(TERMS[name]["is a"].split()))}


def faults(graph):
    """A domain or range must be stated, not merely inferable."""

    def classes(value):
        if isinstance(value, Literal):
            return {short(value.datatype or rdflib.XSD.string)}
        stated = [short(name) for name in graph.objects(value, RDF.type)]
        return with_superclasses(
            {*stated, *TERMS.get(short(value), {}).get("is a", "").split()} & TERMS.keys()
        )

    for subject, predicate, value in graph:
        term = TERMS.get(short(predicate))
        if predicate == RDF.type:
            if value != OWL.Thing and TERMS.get(short(value), {}).get("kind") != "class":
                yield "no class", value
        elif predicate == RDFS.label:
            continue
        elif not term or term["kind"] != ("datatype" if isinstance(value, Literal) else "object"):
            yield "no such property", predicate
        else:
            for side, end in (("domain", subject), ("range", value)):
                if not all(classes(end) & set(union.split("|")) for union in term[side].split()):
                    yield side, predicate
            if not classes(subject) or not (classes(value) or (value, RDF.type, OWL.Thing) in graph):
                yield "untyped", predicate
            for inverse in term["inverse or abbreviation"].split():
                prefix, _, name = inverse.partition(":")
                if (value, rdflib.URIRef(PREFIXES[prefix] + name), subject) not in graph:
                    yield "no inverse", predicate


@pytest.fixture(scope="module")
def person(kit):
    return in_vivo(kit.graph(include_contact=True))


def rows(graph, columns, pattern):
    found = graph.query(f"SELECT {columns} {{ {pattern} }}", initNs={**PREFIXES, "rdfs": RDFS})
    return sorted(tuple(str(cell or "") for cell in row) for row in found)


def test_terms_domains_and_ranges(kit, person):
    group = kit.graph(kit.profile(), Profile(name="Jonas Weber"), group=Organization(name="Physics"))
    for graph in (person, in_vivo(group), in_vivo(kit.graph(LAB))):
        assert set(faults(graph)) == set()


def test_the_check_finds_each_kind_of_fault():
    prefixes = "".join(f"@prefix {key}: <{iri}> ." for key, iri in PREFIXES.items())
    text = (
        "<a:a> a foaf:Person, vivo:Wizard ; bibo:doi 'x' ; vivo:rank 1 ; vivo:spell 1 ; vivo:relates <a:b> ."
    )
    found = {fault for fault, _ in faults(rdflib.Graph().parse(data=prefixes + text))}
    assert found == {"no class", "no such property", "domain", "range", "untyped", "no inverse"}


def test_the_queries_name_only_terms_that_exist():
    text = "".join(query.read_text("utf-8") for query in FOLDER.glob("vivo/*.rq"))
    assert set(re.findall(r"\b(?:bibo|degree|event|obo|skos|vcard|vivo):\w+", text)) <= TERMS.keys()
    degrees = re.findall(r'\("(\w+)" (degree:\w+)\)', text)
    assert degrees
    for letters, term in degrees:
        assert TERMS[term]["inverse or abbreviation"].replace(".", "").lower() == letters


MIRA = "?me rdfs:label 'Mira Okafor' ."
INSTANT = "vivo:dateTime ?when ; vivo:dateTimePrecision"


@pytest.mark.parametrize(
    ("columns", "pattern", "expected"),
    [
        (
            "?family ?orcid",
            f"{MIRA} ?me vivo:orcidId ?orcid ; obo:ARG_2000028/vcard:hasName/vcard:familyName ?family",
            [("Okafor", "https://orcid.org/0000-0002-1825-0097")],
        ),
        (
            "?title ?place ?when",
            f"""{MIRA} ?me vivo:relatedBy ?job . ?job a vivo:Position ; rdfs:label ?title ;
            vivo:relates [ a foaf:Organization ; rdfs:label ?place ] ;
            vivo:dateTimeInterval/vivo:start [ {INSTANT} vivo:yearMonthPrecision ]""",
            [
                ("Research Intern", "Quayside", "2021-06-01T00:00:00"),
                ("Research Scientist", "Harbour Research", "2024-09-01T00:00:00"),
            ],
        ),
        (
            "?field ?kind ?remark",
            f"""{MIRA} ?me obo:RO_0000056 ?study OPTIONAL {{ ?study vivo:supplementalInformation ?remark }}
            OPTIONAL {{ ?study vivo:majorField ?field ; obo:RO_0002234/vivo:relates ?kind .
            ?kind a vivo:AcademicDegree }}""",
            [
                ("", "", "MBA (in progress)"),
                ("Computer Science", PREFIXES["degree"] + "academicDegree98", ""),
            ],
        ),
        (
            "?rank ?name",
            """[ rdfs:label 'Ebb and Flow' ; vivo:relatedBy ?by ] . ?by a vivo:Authorship ; vivo:rank ?rank ;
            vivo:relates ?who . ?who rdfs:label ?name FILTER (?name != 'Ebb and Flow')""",
            [("1", "Jonas Weber"), ("2", "Mira Okafor"), ("3", "The Harbour Consortium")],
        ),
        (
            "?class ?venue ?volume ?issue",
            """?work a ?class ; vivo:hasPublicationVenue/rdfs:label ?venue
            OPTIONAL { ?work bibo:volume ?volume ; bibo:issue ?issue }""",
            [
                (PREFIXES["bibo"] + "AcademicArticle", "Journal of Full Disks", "7", "2"),
                (PREFIXES["bibo"] + "Chapter", "Handbook of Tides", "", ""),
                (PREFIXES["vivo"] + "ConferencePaper", "StoreConf 2023", "", ""),
            ],
        ),
        (
            "?funder ?amount ?when",
            f"""{MIRA} ?me obo:RO_0000053/vivo:relatedBy [
            a vivo:Grant ; vivo:assignedBy/rdfs:label ?funder ;
            vivo:totalAwardAmount ?amount ;
            vivo:dateTimeInterval/vivo:end [ {INSTANT} vivo:yearPrecision ] ]""",
            [("Quayside", "€150,000", "2026-01-01T00:00:00")],
        ),
        (
            "?award ?giver",
            f"""{MIRA} ?me vivo:relatedBy [ a vivo:AwardReceipt ; vivo:assignedBy/rdfs:label ?giver ;
            vivo:relates [ a vivo:Award ; rdfs:label ?award ] ]""",
            [("Quayside Fellowship", "Quayside")],
        ),
        (
            "?advisee",
            f"""{MIRA} ?me obo:RO_0000053 [ a vivo:AdvisorRole ; vivo:relatedBy/vivo:relates ?role ] .
            ?role a vivo:AdviseeRole ; obo:RO_0000052/rdfs:label ?advisee""",
            [("Noor Haddad",), ("Tomas Lind",)],
        ),
    ],
)
def test_facts(person, columns, pattern, expected):
    assert rows(person, columns, pattern) == expected


def test_a_lab(kit):
    graph = in_vivo(kit.graph(LAB))
    members = """[ rdfs:label 'Storage Lab' ; vivo:contributingRole ?role ] .
        ?role obo:RO_0000052/rdfs:label ?name OPTIONAL { ?role rdfs:label ?title }"""
    assert rows(graph, "?name ?title", members) == [
        ("Ada Byrne", "PhD student"),
        ("Ivo Berg", "Postdoc (former)"),
        ("王伟", ""),
    ]
    assert rows(graph, "?work", "[ rdfs:label 'Storage Lab' ; obo:RO_0002234/rdfs:label ?work ]") == [
        ("Slack Water",)
    ]
    assert rows(graph, "?study", "?study a vivo:EducationalProcess") == []


def test_blank_nodes_get_iris(kit):
    graph = in_vivo(
        kit.foreign(
            "[] a schema:Book ; schema:name 'B' ; schema:author [ a schema:Person ; schema:name 'A' ] ."
        )
    )
    assert rows(graph, "?name", "[ a vivo:Authorship ; vivo:relates/rdfs:label ?name ]") == [("A",), ("B",)]


def test_a_saved_graph_gives_the_same_in_every_format(kit, run):
    def export(name, *options, status=0):
        return run("export", name, "--vocabulary", "vivo", *options, status=status)

    run("export", kit.everything, "-o", "saved.ttl")
    text = export(kit.everything).stdout
    assert "mira@" not in text and "schema.org" not in text
    assert export("saved.ttl").stdout == text
    for format in ("jsonld", "ntriples", "nquads", "trig", "rdfxml"):
        written = export("saved.ttl", "--format", format, "--no-validate").stdout
        assert set(read_rdf(written, "out", format)) == {
            quad.triple for quad in parse(text, RdfFormat.TURTLE)
        }
    for options in (["--format", "bibtex"], ["--format", "html"], ["--format", "trig", "--provenance"]):
        assert "cannot hold" in export("saved.ttl", *options, status=2).stderr


def test_output_is_the_same_in_every_process(kit):
    script = (
        f"import scholarkg; print(ascii(scholarkg.load({str(kit.everything)!r}).export(vocabulary='vivo')))"
    )
    environments = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    assert (
        len({subprocess.check_output([sys.executable, "-c", script], env=env) for env in environments}) == 1
    )


def test_an_empty_result_says_why(run, write):
    other = write("other.ttl", "<a:a> <a:b> <a:c> .")
    assert "counterpart" in run("export", other, "--vocabulary", "vivo", "--no-validate", status=1).stderr


def test_another_vocabulary_is_a_folder_of_queries(kit, tmp_path, monkeypatch):
    (tmp_path / "dc").mkdir()
    (tmp_path / "dc/titles.rq").write_text(
        "PREFIX dc: <http://purl.org/dc/terms/>\n"
        "CONSTRUCT { ?work dc:title ?t } { [] foaf:made ?work . ?work schema:name ?t }"
    )
    for module in ("scholarkg.publish.vocabularies", translation.__name__):
        monkeypatch.setattr(f"{module}.FOLDER", tmp_path)
    assert b'dc:title "Tidal Caches"' in translation.write(kit.graph(), "dc", "turtle")


def test_a_status_may_name_its_venue(write, run):
    profile = write(
        "ada.yaml", "name: Ada Quill\nworks: [{title: Mud, status: Under review at Marine Letters}]"
    )
    assert "bibo:status vivo:submitted" in run("export", profile, "--vocabulary", "vivo").stdout
