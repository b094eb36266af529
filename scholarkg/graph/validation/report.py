"""What validation found, in terms that do not depend on the engine."""

from collections.abc import Iterable

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Severity, Source
from scholarkg.profile.salvage import excerpt
from scholarkg.rdf.terms import SH

_SEVERITIES: dict[str, Severity] = {SH + "Warning": "warning", SH + "Info": "note"}


class Finding(Struct, frozen=True, kw_only=True):
    """One SHACL result. `focus`, `path`, `component` and `shape` are bare IRIs, or `_:` labels."""

    severity: Severity
    message: str
    focus: str | None = None
    path: str | None = None  # None unless it is a single property
    value: str | None = None  # the text of a literal, or the IRI of a node
    value_term: str | None = None  # the same in Turtle syntax
    component: str | None = None
    shape: str | None = None
    label: str | None = None  # what a reader calls the focus
    source: Source | None = None
    is_shipped: bool = True  # False for the user's own shapes
    is_from_reading: bool = False

    def diagnostic(self) -> Diagnostic:
        about = f"{self.label}: " if self.label else ""
        shown = f' Found "{excerpt(self.value or "")}".' if self.value not in (None, self.focus) else ""
        return Diagnostic(self.severity, f"{about}{self.message}{shown}", self.source)


class Report(Struct, frozen=True):
    findings: list[Finding]

    @property
    def conforms(self) -> bool:
        """Warnings do not count."""
        return all(finding.severity != "error" for finding in self.findings)

    def passes(self, strict: bool) -> bool:
        return self.conforms and not (strict and any(f.severity == "warning" for f in self.findings))

    def with_reading(self, diagnostics: Iterable[Diagnostic]) -> "Report":
        """With the errors and warnings that reading the input gave."""
        earlier = [
            Finding(severity=said.severity, message=said.message, source=said.source, is_from_reading=True)
            for said in diagnostics
            if said.severity != "note"
        ]
        return Report([*earlier, *self.findings])

    def diagnostics(self) -> list[Diagnostic]:
        return list(dict.fromkeys(finding.diagnostic() for finding in self.findings))


def severity_of(iri: str) -> Severity:
    return _SEVERITIES.get(iri, "error")
