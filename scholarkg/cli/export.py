"""`scholarkg export`"""

from pathlib import Path

import click

from scholarkg.cli.options import (
    FILE,
    VOCABULARY,
    filter_options,
    format_by_extension,
    output_options,
    reading_options,
)
from scholarkg.cli.output import tell
from scholarkg.publish.filters import Filters
from scholarkg.read.inputs.job import Job
from scholarkg.run.outputs import BIBLIOGRAPHIES, FORMATS, format_of, serialize


@click.command("export")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS),
    help="Default: by the extension of -o, else turtle.",
)
@VOCABULARY
@output_options
@click.option("--provenance", is_flag=True, help="Record each fact's file and line (trig and nquads).")
@click.option("--merge-report", type=FILE, help="Write each merge and near miss, with its reason, to FILE.")
@filter_options
@reading_options
def command(
    job: Job,
    format_name: str | None,
    vocabulary: str | None,
    output: Path | None,
    force: bool,
    provenance: bool,
    merge_report: Path | None,
    filters: Filters,
) -> None:
    """Read, map and validate, then write the graph.

    INPUT is a homepage, CV, profile, bibliography, folder or http(s) address, or - for stdin. Without one,
    scholarkg.toml names it, or it is looked for in the current folder.
    """
    from scholarkg.cli.overwriting import protect_work, refuse_one_file_for_two, write_output
    from scholarkg.cli.running import building

    refuse_one_file_for_two(output, merge_report)
    format_name = format_name or format_by_extension(
        output, format_of(output.name) if output else None, "turtle"
    )
    with building(job, output, merge_report, asks=format_name in BIBLIOGRAPHIES) as build:
        if not force:
            protect_work(merge_report)  # before anything is written
        write_output(
            serialize(build, format_name, provenance, vocabulary, filters, tell), format_name, output, force
        )
        if merge_report:
            from scholarkg.identity.report import format_report

            write_output(format_report(build.identities.decisions), "tsv", merge_report, force)
