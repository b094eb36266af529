"""`scholarkg extract`"""

from pathlib import Path

import click

from scholarkg.cli.options import output_option, reading_options
from scholarkg.cli.output import emit
from scholarkg.read.inputs.job import Job


@click.command("extract")
@reading_options
@output_option
def command(job: Job, output: Path | None) -> None:
    """Write what was read as a YAML profile.

    Comments mark the facts in doubt, and list the lines that were not understood.
    """
    from scholarkg.cli.running import reading
    from scholarkg.run.outputs import profile_yaml

    with reading(job, output) as inputs:
        emit(profile_yaml(inputs), output)
