import json

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.rdf.contact import leave_out_contact
from scholarkg.rdf.reading import embedded_triples, read_rdf

XML = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://schema.org/">{}</rdf:RDF>'


def values(text, file):
    return [triple.object.value for triple in read_rdf(text, file)]


@pytest.mark.parametrize(
    "context",
    ["https://schema.org", "http://schema.org/", ["https://schema.org/"], {"@vocab": "https://schema.org/"}],
)
def test_schema_org_is_one_namespace(context):
    document = {"@context": context, "@type": "Person", "birthDate": "1990"}
    triples = read_rdf(json.dumps(document), "a.jsonld")
    assert {str(triple.object) for triple in triples} == {"<http://schema.org/Person>", '"1990"'}


@pytest.mark.parametrize(
    "context",
    [
        "other.jsonld",
        ["https://schema.org", "other.jsonld"],
        {"@version": 1.1, "@import": "other.jsonld"},
        {"knows": {"@id": "urn:knows", "@context": "other.jsonld"}},
    ],
)
def test_no_context_is_loaded(tmp_path, context):
    other = tmp_path / "other.jsonld"
    other.write_text('{"@context": {"name": "urn:name"}}')
    text = json.dumps({"@context": context, "name": "A"}).replace("other.jsonld", other.as_uri())
    with pytest.raises(InvalidDataError, match=r"(?i)context"):
        read_rdf(text, "a.jsonld")


def test_a_malformed_address_is_kept_for_the_shapes():
    assert values('{"@context": "https://schema.org", "url": "https://a b"}', "a.jsonld") == ["https://a b"]


def test_short_entities_are_expanded():
    body = XML.format('<rdf:Description rdf:about="urn:a"><s:url rdf:resource="&h;me"/></rdf:Description>')
    text = f'<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE r [<!ENTITY h "https://h.example/">]>{body}'
    assert values(text, "a.rdf") == ["https://h.example/me"]


@pytest.mark.parametrize(
    "entities", ['<!ENTITY a SYSTEM "other.txt">', '<!ENTITY b "x"><!ENTITY a "&b;&b;">']
)
def test_other_entities_are_refused(entities):
    with pytest.raises(InvalidDataError, match="entity"):
        values(f"<!DOCTYPE r [{entities}]>" + XML.format("&a;"), "a.rdf")


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("a.ttl", "<urn:a> <urn:b> <urn:c> .\n<urn:a> x:y 1 .", r"a\.ttl:2"),
        ("a.ttl", "<urn:a> <urn:b> <<( <urn:a> <urn:b> 1 )>> .", "triple term"),
        ("a.jsonld", '{\n"a": }', r"a\.jsonld:2"),
        ("a.jsonld", "[" * 100_000, "levels"),
        ("a.jsonld", '{"urn:a":' * 200 + "1" + "}" * 200, "levels"),
        ("a.jsonld", '{"@id": "urn:a", "urn:b": {"@value": "x", "@language": "no such"}}', "JSON-LD"),
        ("a.rdf", XML.format("\n<s:Person>"), r"a\.rdf:2"),
        ("a.rdf", XML.format("<s:a>" * 5000), "levels"),
    ],
    ids=range(8),
)
def test_bad_files_are_named(file, text, message):
    with pytest.raises(InvalidDataError, match=message):
        values(text, file)


def test_the_blocks_of_a_page_keep_their_own_blank_nodes():
    block = """<SCRIPT Type='Application/LD+JSON'>{"@id": "_:a", "urn:name": "%s"}</SCRIPT>"""
    triples = embedded_triples(f"{block % 'A'}<!-- {block % 'B'} -->{block % 'C'}", "page.html")
    assert [triple.object.value for triple in triples] == ["A", "C"]
    assert triples[0].subject != triples[1].subject


def test_a_broken_block_gives_the_line_in_the_page():
    with pytest.raises(InvalidDataError, match=r"page\.html:4"):
        embedded_triples('<html>\n<head>\n<script type="application/ld+json">\n{,}</script>', "page.html")


def test_a_persons_contact_details_can_be_left_out(kit):
    graph = kit.foreign(""":a a schema:Person ; schema:name "Ada" ; foaf:mbox <mailto:ada@example.org> ;
            schema:address [ a schema:PostalAddress ; schema:streetAddress "1 Quay Lane" ] .
        :lab a schema:Organization ; schema:address "Dock Road" .""")
    assert [note.source.file for note in leave_out_contact(graph)] == ["data.ttl"]
    texts = {triple.object.value for triple in kit.triples(graph)}
    assert texts == {"Ada", "Dock Road", "http://schema.org/Person", "http://schema.org/Organization"}


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_xml_has_one_kind_of_line_end(end):
    text = XML.format(f"<s:Person><s:description>a{end}b&#13;</s:description></s:Person>")
    assert "a\nb\r" in values(text, "a.rdf")
