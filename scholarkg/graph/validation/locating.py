"""Gives each finding the name, file and line of the fact that it is about."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from pyoxigraph import Literal

from scholarkg.graph.validation.report import Finding
from scholarkg.profile.salvage import excerpt
from scholarkg.rdf.graph import Fact, Graph, Node, Value, identify
from scholarkg.rdf.terms import compact

_LABELS = ("name", "foaf:name", "headline", "roleName", "award", "value")


def locate(graph: Graph, findings: Iterable[Finding]) -> list[Finding]:
    """In the order of the input, and without repeats."""
    by_focus: dict[str | None, list[Finding]] = {}
    for finding in findings:
        by_focus.setdefault(finding.focus, []).append(finding)
    located: set[Finding] = set()
    for focus, on_focus in by_focus.items():
        node = graph.nodes.get(focus or "")
        located.update(_located(node, on_focus) if node else on_focus)
    return sorted(located, key=_order)


def is_about(finding: Finding, term: str, value: Value) -> bool:
    """Whether this is the triple at fault, on the finding's focus."""
    return _text(value) == finding.value and (finding.path is None or compact(finding.path) == term)


def _located(node: Node, findings: list[Finding]) -> Iterator[Finding]:
    """The node's facts are gone through once, however many of them are at fault."""
    label = _label(node)
    by_text: dict[str | None, list[Fact]] = {}
    for fact in node.facts():
        by_text.setdefault(_text(fact[1]), []).append(fact)
    for finding in findings:
        facts = by_text.get(finding.value, [])
        source = next((at for term, value, at in facts if is_about(finding, term, value)), node.source)
        yield replace(finding, label=label, source=source)


def _label(node: Node) -> str:
    names = (_text(value) for term in _LABELS for value in node.values(term) if not isinstance(value, Node))
    name = excerpt(next(names, ""), 60)
    if name:
        return f'"{name}"'
    if node.iri.startswith("_:"):
        return f"an unnamed {node.types[0] if node.types else 'node'}"
    return f"<{node.iri}>"


def _text(value: Value) -> str:
    return value.value if isinstance(value, Literal) else identify(value)[1]


def _order(finding: Finding) -> tuple[str, int, list[str]]:
    file, line = (finding.source.file, finding.source.line or 0) if finding.source else ("", 0)
    details = (
        finding.focus,
        finding.message,
        finding.path,
        finding.value_term,
        finding.component,
        finding.shape,
    )
    return file, line, [detail or "" for detail in details]
