"""Leaves out the facts of a page that break a shape, so that one odd line never costs the whole graph."""

from collections.abc import Callable

from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.graph.validation.checking import validate_graph
from scholarkg.graph.validation.locating import is_about, locate
from scholarkg.graph.validation.report import Finding, Report
from scholarkg.rdf.graph import Graph, Node
from scholarkg.rdf.terms import compact


def leave_out_violations(
    graph: Graph, report: Report, lenient: Callable[[Source | None], bool], engine: str = "auto"
) -> Report:
    """Changes the graph. What was left out becomes a warning; the user's own shapes are never lenient."""
    own = [finding for finding in report.findings if not finding.is_shipped]
    left_out: list[Finding] = []
    while removed := _remove(graph, [f for f in report.findings if _is_violation(f) and lenient(f.source)]):
        left_out += [replace(f, severity="warning", message=f"Left out. {f.message}") for f in removed]
        # A job whose employer has gone now breaks a shape in its turn.
        report = validate_graph(graph, engine=engine)
    if not left_out:
        return report
    return Report([*left_out, *locate(graph, [*report.findings, *own])])


def _is_violation(finding: Finding) -> bool:
    return finding.severity == "error" and finding.is_shipped


def _remove(graph: Graph, findings: list[Finding]) -> list[Finding]:
    """Take out the value at fault or, where none is, the node. Returns the findings that this settled."""
    settled, doomed = [], set()
    pages = [node for node in graph.nodes.values() if "ProfilePage" in node.types] if findings else []
    essential: set[object] = {*pages, *(owner for page in pages for owner in page.values("mainEntity"))}
    for finding in findings:
        node = graph.nodes.get(finding.focus or "")
        if node is None:
            continue
        if _discard_values(node, finding):
            settled.append(finding)
        elif finding.value in (None, finding.focus) and node not in essential:
            doomed.add(node)
            settled.append(finding)
    if doomed:
        _remove_nodes(graph, doomed, essential)
    return settled


def _discard_values(node: Node, finding: Finding) -> bool:
    before = sum(1 for _ in node.facts())
    if finding.value is None and finding.path:  # too many values, and nothing tells which is right
        surplus = compact(finding.path)
        node.discard(lambda term, _: term == surplus)
    elif (finding.shape or "").endswith("#PeriodShape"):
        node.discard(lambda term, _: term in ("startDate", "endDate"))
    else:
        node.discard(lambda term, value: is_about(finding, term, value))
    return sum(1 for _ in node.facts()) < before


def _remove_nodes(graph: Graph, doomed: set[Node], essential: set[object]) -> None:
    """With them go the nodes that only they pointed at, such as a work's list of authors."""
    while doomed:
        released = {value for node in doomed for _, value, _ in node.facts() if isinstance(value, Node)}
        for node in doomed:
            graph.nodes.pop(node.iri, None)
        for node in graph.nodes.values():
            node.discard(lambda _, value: isinstance(value, Node) and value.iri not in graph.nodes)
            released.difference_update(value for _, value, _ in node.facts() if isinstance(value, Node))
        doomed = {node for node in released if node.iri in graph.nodes and node not in essential}
