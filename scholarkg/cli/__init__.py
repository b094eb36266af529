"""The `scholarkg` command. Each subcommand is the `command` of its own module, imported when it is used."""

import gc
import os
import signal
import sys
from importlib import import_module
from importlib.util import find_spec

import click

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError
from scholarkg.cli.output import tell, use_utf8

COMMANDS = (
    "export",
    "init",
    "extract",
    "validate",
    "query",
    "report",
    "diff",
    "embed",
    "mark",
    "enrich",
    "accept",
    "push",
    "serve",
    "site",
)

_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if find_spec(f"{__name__}.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except ScholarKGError as error:
            tell(error.diagnostics)
            ctx.exit(error.exit_code)
        except MemoryError:
            tell([Diagnostic("error", "out of memory", hint="give fewer or smaller inputs at a time")])
            ctx.exit(ScholarKGError.exit_code)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            ctx.exit(_PIPE_CLOSED)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="scholarkg", message="scholarkg %(version)s")
def cli() -> None:
    """Turn a researcher's homepage or CV into a validated schema.org and FOAF graph.

    Data goes to stdout and messages to stderr. The exit status is 0 for success, 1 for invalid data and 2
    for failure to run.
    """


def main() -> None:
    use_utf8()
    # Unwinding, as for Ctrl-C, removes a half-written file.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        cli(prog_name="scholarkg")
    finally:
        _drop_unwritable_output()
        gc.freeze()  # the process is ending, so a last collection would only take time


def _drop_unwritable_output() -> None:
    """Python would try the buffer again at exit, and print a second complaint."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
