import json
import os
import random
import subprocess
import sys

import extruct
import pytest
import rdflib
from pyoxigraph import DefaultGraph, RdfFormat, Store, parse
from rdflib.compare import isomorphic

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.profile.model import Author, News, Profile, Student, Topic, Work
from scholarkg.publish.rdf_formats import FORMATS, to_rdflib, write
from scholarkg.publish.rdf_formats.html import script_blocks
from scholarkg.rdf.reading import embedded_triples, read_rdf

AWKWARD = [
    *"\"'\\\n\t<>&{}%$#@é王😀\u2028\x00\x1b\ufffe ",
    "</script>",
    "<!--",
    "{{",
    "{%",
    "]]>",
    "word",
]


def awkward_profile(seed):
    chance = random.Random(seed)

    def text():
        return "x" + "".join(chance.choices(AWKWARD, k=8)) + "y"

    works = [
        Work(title=text(), authors=[Author(name=text())], url="https://x.example/" + text()) for _ in "abc"
    ]
    return Profile(
        name=text(), bio=text(), works=works, interests=[Topic(name=text())], news=[News(text=text())]
    )


@pytest.mark.parametrize("seed", range(12))
def test_every_format_holds_the_same_triples(kit, seed):
    graph = kit.graph(awkward_profile(seed)) if seed else kit.graph(include_contact=True)
    expected = kit.triples(graph)
    assert len(expected) == len(graph)
    for format in FORMATS:
        assert set(read_rdf(kit.text(graph, format), "out", format)) == expected, format


@pytest.mark.parametrize("format", ["turtle", "ntriples", "rdfxml"])
def test_rdflib_reads_it_too(kit, format):
    graph = kit.graph()
    parsed = rdflib.Graph().parse(
        data=kit.text(graph, format), format="xml" if format == "rdfxml" else format
    )
    assert set(parsed) == set(to_rdflib(graph))


def test_pyld_reads_the_turtles_triples(kit):
    graph = kit.graph(include_contact=True)
    assert kit.pyld_triples(json.loads(kit.text(graph, "jsonld"))) == kit.triples(graph)


def test_works_are_nested_under_the_owner(kit):
    page = json.loads(kit.text(kit.graph(), "jsonld"))
    assert "@graph" not in page
    assert "ProfilePage" in page["@type"]
    assert "Tidal Caches" in [work["name"] for work in page["mainEntity"]["@reverse"]["author"]]


def depth_of(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inner is None else 1 + max(map(depth_of, inner), default=0)


def test_a_long_chain_stays_shallow(kit):
    links = "".join(f":p{n} a schema:Person ; schema:knows :p{n + 1} ." for n in range(2000))
    graph = kit.foreign(f":page a schema:ProfilePage ; schema:mainEntity :p0 . {links}")
    text = kit.text(graph, "jsonld")
    assert depth_of(json.loads(text)) < 12
    assert set(read_rdf(text, "out.jsonld")) == kit.triples(graph)


def test_a_group_has_one_object_for_each_page(kit):
    graph = kit.graph(kit.profile(), Profile(name="Jonas Weber", students=[Student(name="Bo Chen")]))
    document = json.loads(kit.text(graph, "jsonld"))
    assert all("name" in page["mainEntity"] for page in document["@graph"][:2])
    assert kit.pyld_triples(document) == kit.triples(graph)


def test_foreign_terms_survive(kit):
    turtle = """:a a schema:Person, <https://o.example/C>, [] ; schema:name "A"@fr, "", " a\\nb " ;
        schema:url "text" ; schema:license "text" ; schema:height 1.50 ; schema:type :b ;
        <https://o.example/p> [ schema:birthDate "1990"^^xsd:gYear ] ."""
    graph = kit.foreign(turtle)
    expected = rdflib.Graph().parse(data=kit.prefixes + turtle)
    for format in FORMATS:
        lines = "".join(f"{triple} .\n" for triple in read_rdf(kit.text(graph, format), "o", format))
        assert format == "html" or isomorphic(rdflib.Graph().parse(data=lines), expected), format


def test_extruct_finds_plain_schema_org_and_then_the_rest(kit):
    graph = kit.graph()
    first, second = extruct.extract(f"<html><head>{script_blocks(graph)}", syntaxes=["json-ld"])["json-ld"]
    assert first["@type"] == "ProfilePage"
    assert "foaf:" not in json.dumps(first) and "skg:" not in json.dumps(first)
    assert kit.pyld_triples(first) | kit.pyld_triples(second) == kit.triples(graph)
    assert script_blocks(graph, schema_only=True).count("<script") == 1


def test_markup_and_template_tags_stay_text(kit):
    title = "</script><b>{{ site }} {% raw %} & $x$ 王"
    blocks = script_blocks(kit.graph(Profile(name="Ada Byrne", works=[Work(title=title)])))
    assert blocks.isascii()
    assert blocks.count("<") == 4
    assert not any(sign in blocks for sign in ("{{", "}}", "{%", "{#", "$", "&"))
    assert title in [triple.object.value for triple in embedded_triples(blocks, "page")]


@pytest.mark.parametrize(("format", "syntax"), [("trig", RdfFormat.TRIG), ("nquads", RdfFormat.N_QUADS)])
def test_provenance_gives_each_triple_a_file_and_line(kit, format, syntax):
    graph, store = kit.graph(), Store()
    store.extend(parse(kit.text(graph, format, provenance=True), syntax))
    assert {quad.triple for quad in store if quad.graph_name != DefaultGraph()} == kit.triples(graph)
    [(file, line)] = store.query("""
        PREFIX skg: <https://w3id.org/scholarkg/ns#> SELECT ?file ?line {
            GRAPH ?g { ?course <http://schema.org/courseCode> "CS 240" }
            ?g skg:line ?line ; <http://www.w3.org/ns/prov#wasDerivedFrom>/skg:file ?file }""")
    assert file.value == str(kit.everything)
    assert "CS 240" in kit.everything.read_text(encoding="utf-8").splitlines()[int(line.value) - 1]


def test_provenance_needs_named_graphs(kit):
    with pytest.raises(ScholarKGError, match="trig"):
        write(kit.graph(), "turtle", provenance=True)


def test_output_is_the_same_in_every_process(kit):
    script = f"""
import scholarkg
graph = scholarkg.load({str(kit.everything)!r}, validate=False)
print(ascii([graph.export(format) for format in {FORMATS}] + [graph.export("trig", provenance=True)]))"""
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1
