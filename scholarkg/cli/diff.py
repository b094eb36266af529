"""`scholarkg diff`"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, NoReturn

import click
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError
from scholarkg.cli.options import INPUT, reading_options
from scholarkg.cli.output import emit, tell
from scholarkg.read.inputs.job import Job

if TYPE_CHECKING:
    from scholarkg.publish.changes import Change

FORMATS = click.Choice(["text", "json"])


@click.command("diff")
@click.option("--format", "format_name", type=FORMATS, default="text", help="Default: text.")
@partial(reading_options, inputs=click.argument("inputs", nargs=2, metavar="OLD NEW", type=INPUT))
def command(job: Job, format_name: str) -> None:
    """Say what was added, removed and changed, person by person.

    OLD and NEW are each any input, such as a saved graph, a page or a folder. The exit status is 0 if
    nothing differs, 1 if something does, and 2 on any error.
    """
    from scholarkg.cli.running import building
    from scholarkg.publish.changes import compare

    if job.inputs == ("-", "-"):
        raise click.UsageError("Only one of OLD and NEW can be stdin.")
    graphs = []
    with errors_exit_2():
        for name in job.inputs:
            with building(replace(job, inputs=(name,)), asks=True) as build:
                graphs.append(build.graph)
    conclude(compare(*graphs), format_name)


def conclude(changes: list[Change], format_name: str, notes: Sequence[Diagnostic] = ()) -> NoReturn:
    """`notes` tell of differences that are not among the changes."""
    from scholarkg.publish.changes.writing import tally, write

    emit(write(changes, format_name))
    tell([*notes, tally(changes)] if changes or not notes else notes)
    raise click.exceptions.Exit(1 if changes or notes else 0)


@contextmanager
def errors_exit_2() -> Iterator[None]:
    """Invalid data exits 1 elsewhere, which here would read as a difference."""
    try:
        yield
    except InvalidDataError as error:
        raise ScholarKGError(error.diagnostics) from None
