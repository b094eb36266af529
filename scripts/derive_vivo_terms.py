"""Prints tests/publish/vivo/terms.tsv. The argument is home/src/main/resources/rdf in a clone of VIVO."""

import sys
from pathlib import Path

from rdflib import OWL, RDF, RDFS, BNode, Graph, URIRef
from rdflib.term import Node

FILES = (
    "tbox/filegraph/vivo.owl",
    *(
        f"abox/filegraph/{name}"
        for name in ("academicDegree.rdf", "dateTimeValuePrecision.owl", "documentStatus.owl")
    ),
)
PREFIXES = {
    "bibo": "http://purl.org/ontology/bibo/",
    "degree": "http://vivoweb.org/ontology/degree/",
    "event": "http://purl.org/NET/c4dm/event.owl#",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "obo": "http://purl.obolibrary.org/obo/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "vcard": "http://www.w3.org/2006/vcard/ns#",
    "vivo": "http://vivoweb.org/ontology/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
KINDS = {OWL.Class: "class", OWL.ObjectProperty: "object", OWL.DatatypeProperty: "datatype"}


def main() -> None:
    graph = Graph()
    for name in FILES:
        graph.parse(Path(sys.argv[1], name), format="xml")

    def short(term: Node) -> str:
        """Empty for a restriction, and for a vocabulary that is not listed."""
        if isinstance(term, BNode):
            union = graph.value(term, OWL.unionOf)
            return "|".join(filter(None, map(short, graph.items(union)))) if union else ""
        names = (f"{key}:{str(term).removeprefix(iri)}" for key, iri in PREFIXES.items() if iri in str(term))
        return next(names, "")

    def cell(term: Node, *links: URIRef) -> str:
        return " ".join(sorted({short(one) for link in links for one in graph.objects(term, link)} - {""}))

    rows = set()
    for term, kind in graph.subject_objects(RDF.type):
        if isinstance(term, URIRef) and short(term) and (kind in KINDS or short(kind)):
            is_a = cell(term, RDFS.subClassOf, RDF.type)
            inverses = {*graph.objects(term, OWL.inverseOf), *graph.subjects(OWL.inverseOf, term)}
            abbreviation = graph.value(term, URIRef(PREFIXES["vivo"] + "abbreviation"))
            other = " ".join(sorted(map(short, inverses))) or str(abbreviation or "")
            role = KINDS.get(URIRef(str(kind)), "individual")
            rows.add((short(term), role, is_a, cell(term, RDFS.domain), cell(term, RDFS.range), other))
    for row in [("term", "kind", "is a", "domain", "range", "inverse or abbreviation"), *sorted(rows)]:
        print("\t".join(row).rstrip())


if __name__ == "__main__":
    main()
