"""The whole job, in order: read, enrich, correct, resolve identities, map and validate."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base import clock
from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source
from scholarkg.base.files import name_of, read_text
from scholarkg.profile import twins
from scholarkg.profile.checks import mistyped_orcids
from scholarkg.profile.model import Profile, Work
from scholarkg.profile.progress import expect_open_ends
from scholarkg.profile.salvage import salvage
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs, RdfFile
from scholarkg.read.inputs.people import read_people
from scholarkg.read.inputs.person import keep_private

if TYPE_CHECKING:
    from scholarkg.graph.mapping import Graph
    from scholarkg.graph.validation import Report
    from scholarkg.identity.model import Identities, Rules
    from scholarkg.refine.corrections.ledger import Ledger


class Build(Struct):
    """Everything that a run made, so that a command can write it or show how it came about."""

    job: Job
    inputs: Inputs
    identities: Identities
    graph: Graph
    report: Report | None  # None when validation is off
    ledger: Ledger | None = None  # what the corrections did, if there are any

    @property
    def profiles(self) -> list[Profile]:
        return [reading.profile for reading in self.inputs.readings]

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """All that there is to say, but for the report's findings."""
        return [*self.inputs.all_diagnostics(), *self.identities.diagnostics]

    def findings(self) -> list[Diagnostic]:
        return list(self.report.diagnostics()) if self.report else []


def read(job: Job) -> Inputs:
    """One valid reading for each person, as it will be published."""
    with clock.fixed(job.as_of):
        inputs, _ = _read(job)
    raise_if_invalid(inputs.diagnostics, strict=False)
    return inputs


def _read(job: Job) -> tuple[Inputs, Ledger | None]:
    inputs, ledger = read_people(job), None
    if not (inputs.readings or inputs.rdf):
        raise InvalidDataError(inputs.failures)
    if job.enrichment:
        _enrich(inputs, read_text(job.enrichment), name_of(job.enrichment))
    if job.corrections and not inputs.readings:
        message = "changes nothing here: corrections are for pages and profiles, and the input is RDF"
        inputs.diagnostics.append(Diagnostic("note", message, Source(name_of(job.corrections))))
    elif job.corrections:
        ledger = _correct(inputs, job, job.corrections)
    for reading in inputs.readings:
        if job.enrichment or job.corrections:
            salvage(reading)
            expect_open_ends(reading.profile)
            keep_private(reading, job)
        reading.diagnostics.extend(mistyped_orcids(reading.profile))
        reading.diagnostics.extend(twins.doubts(reading.profile.works))
    if ledger:
        from scholarkg.refine.corrections.settling import settle

        settle(inputs.readings, ledger)
        inputs.diagnostics = ledger.unsettled(inputs.diagnostics) + ledger.diagnostics()
    return inputs, ledger


def build(job: Job, raise_invalid: bool = True) -> Build:
    """Without `raise_invalid`, violations and strict warnings are the caller's to report."""
    job = replace(job, as_of=job.as_of or clock.today())
    with clock.fixed(job.as_of):
        inputs, ledger = _read(job)
    result = _assemble(job, inputs, ledger)
    while raise_invalid and _skips_failures(job) and _skip(result.inputs, result.findings()):
        result = _assemble(job, result.inputs, ledger)
    if result.inputs.rdf and not job.include_contact:
        from scholarkg.rdf.contact import leave_out_contact

        result.inputs.diagnostics += leave_out_contact(result.graph)
    if raise_invalid:
        raise_if_invalid([*result.diagnostics, *result.findings()], job.strict)
    return result


def _assemble(job: Job, inputs: Inputs, ledger: Ledger | None) -> Build:
    from scholarkg.graph.mapping import MappingOptions, build_graph
    from scholarkg.identity import resolve

    profiles = [reading.profile for reading in inputs.readings]
    group = job.group or inputs.department
    identities = resolve(profiles, _rules(job), [group] if group else [])
    options = MappingOptions(base=job.base, include_contact=job.include_contact, group=group)
    with clock.fixed(job.as_of):
        graph = build_graph(profiles, identities, options)
    for rdf in list(inputs.rdf):
        try:
            _add_rdf(graph, rdf)
        except InvalidDataError as error:
            if not (_skips_failures(job) and _skip(inputs, error.diagnostics)):
                raise InvalidDataError([*inputs.failures, *error.diagnostics]) from None
    report = _validate(graph, job, inputs.written) if job.validate else None
    if ledger:
        identities.diagnostics = ledger.unsettled(identities.diagnostics)
    if ledger and report:
        report = replace(report, findings=[f for f in report.findings if ledger.unsettled([f.diagnostic()])])
    return Build(job, inputs, identities, graph, report, ledger)


def _skips_failures(job: Job) -> bool:
    return job.keep_going and job.mode != "one-person"


def _skip(inputs: Inputs, diagnostics: Iterable[Diagnostic]) -> bool:
    """Takes out the inputs in which the errors lie. False if there are none, or if no other would be left."""
    errors = [said for said in diagnostics if said.severity == "error" and said.source]
    faulty = {error.source.file for error in errors if error.source}
    readings = [reading for reading in inputs.readings if _file_of(reading.profile) not in faulty]
    rdf = [one for one in inputs.rdf if one.file not in faulty]
    if not 0 < len(readings) + len(rdf) < len(inputs.readings) + len(inputs.rdf):
        return False
    inputs.readings, inputs.rdf = readings, rdf
    inputs.failures += errors
    return True


def _file_of(profile: Profile) -> str | None:
    return profile.source.file if profile.source else None


def raise_if_invalid(diagnostics: list[Diagnostic], strict: bool) -> None:
    severities = {diagnostic.severity for diagnostic in diagnostics}
    if "error" in severities:
        raise InvalidDataError(diagnostics)
    if strict and "warning" in severities:
        verdict = Diagnostic(
            "error", "there are warnings, and --strict fails on them", hint="fix the ones above"
        )
        raise InvalidDataError([*diagnostics, verdict])


def _enrich(inputs: Inputs, text: str, file: str) -> None:
    from scholarkg.refine.enrich.apply import apply_enrichment
    from scholarkg.refine.enrich.stored import read_enrichment

    enrichment = read_enrichment(text, file)
    inputs.readings = [apply_enrichment(reading, enrichment) for reading in inputs.readings]


def _correct(inputs: Inputs, job: Job, path: Path) -> Ledger:
    from scholarkg.refine.corrections.apply import apply_corrections
    from scholarkg.refine.corrections.stored import read_corrections

    def copies() -> list[list[Work]]:
        from scholarkg.identity import copies_of_works

        return copies_of_works(profiles, _rules(job))

    profiles = [reading.profile for reading in inputs.readings]
    inputs.written.add(name_of(path))
    corrections = read_corrections(read_text(path), name_of(path))
    return apply_corrections(profiles, corrections, path.parent, copies, inputs.files)


def _rules(job: Job) -> Rules | None:
    if not job.identities:
        return None
    from scholarkg.identity.rules import read_rules

    return read_rules(read_text(job.identities), name_of(job.identities))


def _add_rdf(graph: Graph, rdf: RdfFile) -> None:
    from scholarkg.rdf.merging import add_triples
    from scholarkg.rdf.reading import read_rdf

    add_triples(graph, read_rdf(rdf.text, rdf.file, rdf.syntax), rdf.file)


def _validate(graph: Graph, job: Job, written: set[str]) -> Report:
    from scholarkg.graph.validation import leave_out_violations, validate_graph

    def is_lenient(source: Source | None) -> bool:
        return source.file not in written if source else not written

    report = validate_graph(graph, job.shapes, job.engine)
    return report if report.conforms else leave_out_violations(graph, report, is_lenient, job.engine)
