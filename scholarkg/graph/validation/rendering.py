"""A report as text for people, as JSON for scripts, or as the graph that SHACL defines."""

import json
from collections import Counter

from pyoxigraph import NamedNode

from scholarkg.graph.validation.report import Finding, Report
from scholarkg.rdf.terms import SH

_NAMES = {"error": "Violation", "warning": "Warning", "note": "Info"}


def render(report: Report, format: str, strict: bool = False) -> str:
    return {"text": _text, "json": _json, "turtle": _turtle}[format](report, report.passes(strict))


def _text(report: Report, passes: bool) -> str:
    """What reading found is counted, and not listed: it is on stderr already."""
    counts = Counter(diagnostic.severity for diagnostic in report.diagnostics())
    diagnostics = Report(
        [finding for finding in report.findings if not finding.is_from_reading]
    ).diagnostics()
    violations, warnings = _count(counts["error"], "violation"), _count(counts["warning"], "warning")
    verdict = f"{'Conforms' if passes else 'Does not conform'}: {violations}, {warnings}."
    return "".join(f"{line}\n" for line in (*diagnostics, verdict))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _json(report: Report, passes: bool) -> str:
    results = [
        {
            "severity": _NAMES[finding.severity].lower(),
            "message": finding.message,
            "file": finding.source and finding.source.file,
            "line": finding.source and finding.source.line,
            "focus": finding.focus,
            "path": finding.path,
            "value": finding.value,
            "shape": finding.shape,
            "constraint": finding.component,
        }
        for finding in report.findings
    ]
    return json.dumps({"version": 1, "conforms": passes, "results": results}, indent=2) + "\n"


def _turtle(report: Report, _passes: bool) -> str:
    """In SHACL's own terms a graph conforms only if there is no result, not even a warning."""
    lines = ["[] a sh:ValidationReport", f"sh:conforms {str(not report.findings).lower()}"]
    lines += ["sh:result [\n        " + " ;\n        ".join(_result(f)) + "\n    ]" for f in report.findings]
    return f"@prefix sh: <{SH}> .\n\n" + " ;\n    ".join(lines) + " .\n"


def _result(finding: Finding) -> list[str]:
    terms = {
        "resultSeverity": f"sh:{_NAMES[finding.severity]}",
        "resultMessage": _string(finding.message),
        "focusNode": _node(finding.focus) or "[]",
        "resultPath": _node(finding.path),
        "value": finding.value_term,
        "sourceShape": _node(finding.shape),
        "sourceConstraintComponent": _node(finding.component) or "[]",
    }
    return ["a sh:ValidationResult", *(f"sh:{name} {term}" for name, term in terms.items() if term)]


def _node(iri: str | None) -> str | None:
    if iri is None or iri.startswith("_:"):
        return iri
    try:
        return str(NamedNode(iri))
    except ValueError:  # a literal can be a focus too
        return _string(iri)


def _string(text: str) -> str:
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)
