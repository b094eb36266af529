"""Runs the pipeline for a command: the warnings before its output, and the summary after it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError
from scholarkg.cli.output import tell
from scholarkg.cli.overwriting import protect_inputs
from scholarkg.profile.fields import walk
from scholarkg.profile.summary import summarize
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs
from scholarkg.run import pipeline
from scholarkg.run.settings import CONFIG, configure


@contextmanager
def building(
    job: Job, *outputs: Path | None, raise_invalid: bool = True, asks: bool = False
) -> Iterator[pipeline.Build]:
    """`outputs` will be written. Without `raise_invalid`, the report is left for the command to print.

    A command that only `asks` does not repeat a saved graph's warnings: they were given when it was made.
    """
    job = _configured(job, outputs)
    build = pipeline.build(job, raise_invalid)
    for output in outputs:
        protect_inputs(output, _files_read(build.inputs))
    saved = {rdf.file for rdf in build.inputs.rdf if asks}
    findings = [said for said in build.findings() if not (said.source and said.source.file in saved)]
    tell([*build.diagnostics, *(findings if raise_invalid else [])])
    yield build
    _conclude(build.inputs)


@contextmanager
def reading(job: Job, output: Path | None = None) -> Iterator[Inputs]:
    """For a command that needs no graph."""
    job = _configured(job, [output])
    inputs = pipeline.read(job)
    protect_inputs(output, _files_read(inputs))
    pipeline.raise_if_invalid(inputs.all_diagnostics(), job.strict)
    tell(inputs.all_diagnostics())
    yield inputs
    _conclude(inputs)


def _configured(job: Job, outputs: Iterable[Path | None]) -> Job:
    job = configure(job)
    named = (*job.inputs, *job.shapes, job.marks, job.corrections, job.enrichment, job.identities, CONFIG)
    for output in outputs:
        protect_inputs(output, filter(None, named))
    return job


def _files_read(inputs: Inputs) -> Iterator[str]:
    """Of a site's files, those that gave a fact."""
    yield from inputs.files
    yield from {fact.source.file for one in inputs.readings for fact in walk(one.profile) if fact.source}


def _conclude(inputs: Inputs) -> None:
    if inputs.readings:
        tell([summarize(inputs.readings)])
    if inputs.failures:
        skipped = Diagnostic("error", "the inputs named above were left out", hint="fix them and run again")
        raise InvalidDataError([*inputs.failures, skipped])
