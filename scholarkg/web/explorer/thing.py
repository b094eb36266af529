"""What the page of any node but a person shows."""

from collections.abc import Iterable, Iterator

from scholarkg.graph.view.nodes import Kind, is_group, is_role, kind_of, linked, text, texts
from scholarkg.graph.view.works import work_of
from scholarkg.rdf.graph import Node, Value, identify
from scholarkg.rdf.terms import reading_order
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.person import as_entry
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
    "superEvent": "Talks",
    "performerIn": "Speakers",
}
# Headings for what a node of one kind points at.
_OWN_LINKS: dict[Kind | None, dict[str, str]] = {
    "organisation": {"parentOrganization": "Part of"},
    "grant": {"funder": "Funder", "fundedItem": "Held by"},
    "project": {"member": "Members"},
    "event": {"superEvent": "Part of", "workFeatured": "On the work"},
}
_HELD = ("EducationalOccupationalCredential", "MonetaryGrant")


def thing_view(catalog: Catalog, node: Node) -> dict[str, object]:
    kind = kind_of(node)
    editions = catalog.pointing(node, "recordedAt")
    works = [work for whole in (node, *editions) for work in works_in(catalog, whole)]
    works += [*catalog.pointing(node, "publisher"), *catalog.works_of(node)]
    entry = as_entry(catalog, node) if kind in ("grant", "project", "event") else None
    return {
        "kind": kind,
        "citation": catalog.cite(node) if kind == "work" else None,
        "dates": list(dict.fromkeys(filter(None, (entry.start, entry.end)))) if entry else [],
        "details": _numbers(catalog, node) if kind == "work" else entry.details if entry else [],
        "other_names": texts(node, "alternateName"),
        "summary": "" if entry else text(node, "abstract") or text(node, "description"),
        "groups": _related(catalog, node),
        "years": by_year(catalog, works),
        "counts": yearly_counts(catalog, works),
        "statements": _statements(node),
        "referrers": [] if kind else catalog.by_name(source for _, source in catalog.incoming(node)),
    }


def _numbers(catalog: Catalog, node: Node) -> list[str]:
    work, year = work_of(node), catalog.cite(node).year
    pages = (work.pages or "").replace("-", "–")
    numbers = {
        "vol. ": work.volume,
        "no. ": work.issue,
        "p. " if pages.isalnum() else "pp. ": pages,
        "": year,
    }
    return [f"{label}{number}" for label, number in numbers.items() if number]


def _related(catalog: Catalog, node: Node) -> dict[str, list[Node]]:
    """What is said of a unit counts for all that it is part of."""
    related = {title: linked(node, term) for term, title in _OWN_LINKS.get(kind_of(node), {}).items()}
    units = _with_units(catalog, node)
    for term, title in _RELATIONS.items():
        pointing = (source for unit in units for source in catalog.pointing(unit, term))
        related[title] = catalog.by_name([*related.get(title, ()), *_holders(catalog, pointing)])
    if kind_of(node) == "organisation":
        related["Edited"] = catalog.by_name(catalog.pointing(node, "contributor"))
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


def _with_units(catalog: Catalog, whole: Node) -> list[Node]:
    units, seen = [whole], {whole}
    for unit in units:  # grows while it is read
        parts = [part for part in catalog.pointing(unit, "parentOrganization") if part not in seen]
        units += parts
        seen.update(parts)
    return units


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
