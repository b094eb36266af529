import pytest

from scholarkg.publish.query.hints import hints
from scholarkg.rdf.terms import expand

TERMS = set(map(expand, ("name", "foaf:name", "foaf:made", "Person")))


@pytest.mark.parametrize(
    ("query", "ending"),
    [
        ("ASK { ?s foaf:made/schema:nmae ?o }", "schema:nmae. Did you mean schema:name?"),
        ("ASK { ?s foaf:nam ?o }", "Did you mean foaf:name?"),
        ("ASK { ?s schema:made ?o }", "Did you mean foaf:made?"),
        ("ASK { ?s a <http://schema.org/person> }", "Did you mean schema:Person?"),
        ("PREFIX s: <http://schema.org/> ASK { ?s s:zzz ?o }", "uses s:zzz."),
        ("PREFIX schema: <https://schema.org/> ASK { ?s schema:name ?o }", "with http."),
    ],
)
def test_a_mistyped_term(query, ending):
    (hint,) = hints(query, TERMS, found_nothing=False)
    assert hint.endswith(ending)


def test_strings_comments_and_other_iris_are_no_terms():
    query = """ASK { <urn:a#b> schema:name "a \\" schema:x", '''it's schema:y''', "1"^^xsd:int } # schema:z"""
    assert hints(query, TERMS, found_nothing=True) == []


def test_a_true_term_is_named_only_when_nothing_was_found():
    query = "ASK { ?s schema:award ?o }"
    assert hints(query, TERMS, found_nothing=False) == []
    assert hints(query, TERMS, found_nothing=True) == ["Nothing in this graph uses schema:award."]
