"""What the page of any node but a person shows."""

from collections.abc import Iterable, Iterator

from scholarkg.graph.view.nodes import is_group, is_role, kind_of, linked, text, texts
from scholarkg.rdf.graph import Node, Value, identify
from scholarkg.rdf.terms import reading_order
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.works import by_year, works_in, yearly_counts

# Headings for the things that point at a node, through a role or directly.
_RELATIONS = {
    "worksFor": "Works here",
    "affiliation": "Studies here",
    "alumniOf": "Studied or worked here",
    "memberOf": "Members",
    "parentOrganization": "Units",
    "knowsAbout": "Researchers",
    "skills": "Has this skill",
    "foaf:topic_interest": "Interested",
    "skg:awardedBy": "Gave an award to",
    "funder": "Funded",
    "provider": "Courses",
    "about": "Has a degree in it",
}
_HELD = ("EducationalOccupationalCredential", "MonetaryGrant")


def thing_view(catalog: Catalog, node: Node) -> dict[str, object]:
    kind = kind_of(node)
    works = [*works_in(catalog, node), *catalog.pointing(node, "publisher"), *catalog.works_of(node)]
    return {
        "kind": kind,
        "citation": catalog.cite(node) if kind == "work" else None,
        "other_names": texts(node, "alternateName"),
        "summary": text(node, "abstract") or text(node, "description"),
        "groups": _related(catalog, node),
        "years": by_year(catalog, works),
        "counts": yearly_counts(catalog, works),
        "statements": _statements(node),
        "referrers": [] if kind else catalog.by_name(source for _, source in catalog.incoming(node)),
    }


def _related(catalog: Catalog, node: Node) -> dict[str, list[Node]]:
    related = {"Part of": linked(node, "parentOrganization")}
    for term, title in _RELATIONS.items():
        related[title] = catalog.by_name(_holders(catalog, catalog.pointing(node, term)))
    related["Alumni"] = catalog.by_name(linked(node, "alumni"))
    stayed = {*related["Members"], *related["Alumni"]} if is_group(node) else set()
    related["Studied or worked here"] = [
        one for one in related["Studied or worked here"] if one not in stayed
    ]
    researchers = set(related["Researchers"])
    related["Interested"] = [person for person in related["Interested"] if person not in researchers]
    editions = [node, *catalog.pointing(node, "isPartOf")]
    roles = (role for edition in editions for role in linked(edition, "contributor"))
    related["Served by"] = catalog.by_name(person for role in roles for person in linked(role, "contributor"))
    return {title: nodes for title, nodes in related.items() if nodes}


def _holders(catalog: Catalog, nodes: Iterable[Node]) -> Iterator[Node]:
    """The person in place of their job, degree or grant."""
    for node in nodes:
        if is_role(node) or any(name in _HELD for name in node.types):
            around = [*(source for _, source in catalog.incoming(node)), *linked(node, "fundedItem")]
            yield from (holder for holder in around if kind_of(holder) == "person")
        else:
            yield node


def _statements(node: Node) -> list[tuple[str, list[Value]]]:
    values: dict[str, dict[tuple[str, str], Value]] = {}
    for term, value, _ in node.facts():
        values.setdefault(term, {})[identify(value)] = value
    return [(term, list(values[term].values())) for term in sorted(values, key=reading_order)]
