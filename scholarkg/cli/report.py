"""scholarkg report"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scholarkg.cli.options import filter_options, format_by_extension, output_options, reading_options
from scholarkg.cli.output import tell
from scholarkg.publish.filters import Filters
from scholarkg.publish.reports import DEFAULT_MONTHS, DEFAULT_STYLE, FORMATS
from scholarkg.read.inputs.job import Job
from scholarkg.run import reports

if TYPE_CHECKING:
    from scholarkg.run.pipeline import Build

_FORMAT = click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS)),
    help="Default: by the extension of -o, else text.",
)


@click.group("report")
def command() -> None:
    """Write a publication list, or the collaborators that a funder asks for."""


@command.command()
@click.option(
    "--style",
    default=DEFAULT_STYLE,
    metavar="NAME|FILE",
    help="A CSL style: apa (the default), ieee, nature, ...",
)
@_FORMAT
@filter_options
@output_options
@reading_options
def publications(
    job: Job, style: str, format_name: str | None, filters: Filters, output: Path | None, force: bool
) -> None:
    """List the works by year in a citation style, with the members in bold."""
    from scholarkg.cli.overwriting import protect_inputs
    from scholarkg.publish.reports.styles import Style

    protect_inputs(output, [style])
    chosen = Style(style)
    _write(
        job,
        format_name,
        output,
        force,
        lambda build, name: reports.publications(build, name, filters, chosen),
    )


@command.command()
@click.option(
    "--months", type=int, metavar="N", help=f"How far back co-authors count. Default: {DEFAULT_MONTHS}."
)
@_FORMAT
@filter_options
@output_options
@reading_options
def collaborators(
    job: Job, months: int | None, format_name: str | None, filters: Filters, output: Path | None, force: bool
) -> None:
    """List doctoral advisors, advisees and recent co-authors.

    The columns are those of tables 3 and 4 in NSF's Collaborators and Other Affiliations template.
    """
    if months is not None and filters.since:
        raise click.UsageError("Choose one of --months and --since.")
    span = DEFAULT_MONTHS if months is None else months
    _write(
        job, format_name, output, force, lambda build, name: reports.collaborators(build, name, filters, span)
    )


def _write(
    job: Job,
    format_name: str | None,
    output: Path | None,
    force: bool,
    make: Callable[["Build", str], reports.Report],
) -> None:
    from scholarkg.cli.overwriting import write_report
    from scholarkg.cli.running import building

    suffix = output.suffix.lower() if output else None
    named = next((known for known, endings in FORMATS.items() if suffix in endings), None)
    format_name = format_name or format_by_extension(output, named, "text")
    if format_name == "xlsx" and str(output or "-") == "-" and sys.stdout.isatty():
        raise click.UsageError("A workbook needs a file: give -o FILE.xlsx.")
    with building(job, output, asks=True) as build:
        report = make(build, format_name)
        write_report(report.data, format_name, output, force)
        tell(report.diagnostics)
