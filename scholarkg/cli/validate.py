"""scholarkg validate"""

from pathlib import Path

import click
from msgspec.structs import replace

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.escaping import for_terminal
from scholarkg.cli.options import output_options, reading_options
from scholarkg.read.inputs.job import Job


@click.command("validate")
@click.option("--format", type=click.Choice(["text", "json", "turtle"]), default="text", show_default=True)
@output_options
@reading_options
def command(job: Job, format: str, output: Path | None, force: bool) -> None:
    """Check a profile, a page, an RDF file or a page's JSON-LD against the SHACL shapes."""
    from scholarkg.cli.overwriting import write_output
    from scholarkg.cli.running import building
    from scholarkg.graph.validation.rendering import render
    from scholarkg.graph.validation.report import Report

    if not job.validate:
        raise click.UsageError("--no-validate leaves nothing for validate to do.")
    job = replace(job, prefer_embedded=True, engine="thorough" if job.engine == "auto" else job.engine)
    report = None
    try:
        with building(job, output, raise_invalid=False) as build:
            report = (build.report or Report([])).with_reading(build.diagnostics)
            text = render(report, format, build.job.strict)
            write_output(for_terminal(text) if format == "text" else text, format, output, force)
    except InvalidDataError as error:
        # A script that asked for a report gets one, even if the input never became a graph.
        if report is None and format != "text":
            write_output(render(Report([]).with_reading(error.diagnostics), format), format, output, force)
        raise
    if not report.passes(build.job.strict):
        raise click.exceptions.Exit(InvalidDataError.exit_code)
