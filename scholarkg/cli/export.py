"""`scholarkg export`"""

from pathlib import Path

import click

from scholarkg.cli.options import FILE, output_option, reading_options
from scholarkg.cli.output import emit
from scholarkg.read.inputs.job import Job
from scholarkg.run.outputs import FORMATS, format_of, serialize


@click.command("export")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="Default: by the extension of -o, else turtle.",
)
@output_option
@click.option("--provenance", is_flag=True, help="Record each fact's file and line (trig and nquads).")
@click.option("--merge-report", type=FILE, help="Write each merge and near miss, with its reason, to FILE.")
@reading_options
def command(
    job: Job, format_name: str | None, output: Path | None, provenance: bool, merge_report: Path | None
) -> None:
    """Read, map and validate, then write the graph.

    INPUT is a homepage, CV, profile, bibliography, folder or http(s) address, or - for stdin. Without one,
    scholarkg.toml names it, or it is looked for in the current folder.
    """
    from scholarkg.cli.running import building

    format_name = format_name or (output and format_of(output.name)) or "turtle"
    with building(job, output, merge_report) as build:
        emit(serialize(build, format_name, provenance), output)
        if merge_report:
            from scholarkg.identity.report import format_report

            emit(format_report(build.identities.decisions), merge_report)
