"""`scholarkg extract`"""

from pathlib import Path

import click

from scholarkg.base.diagnostics import Source, failure
from scholarkg.cli.options import output_options, reading_options
from scholarkg.read.inputs.job import Job


@click.command("extract")
@reading_options
@output_options
def command(job: Job, output: Path | None, force: bool) -> None:
    """Write what was read as a YAML profile.

    Comments mark the facts in doubt, and list the lines that were not understood.
    """
    from scholarkg.cli.overwriting import write_output
    from scholarkg.cli.running import reading
    from scholarkg.run.outputs import format_of, profile_yaml

    if output and format_of(output.name):
        hint = "end the name with .yaml; `scholarkg export` writes the other formats"
        raise failure(f"a profile is written as YAML, not as {output.suffix}", Source(str(output)), hint)
    with reading(job, output) as inputs:
        write_output(profile_yaml(inputs), "profile", output, force)
