"""The INPUT argument and the options shared by every command that reads input."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from scholarkg.base.clock import day_of
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.files import name_of
from scholarkg.publish import vocabularies
from scholarkg.read.inputs.job import Job

FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
INPUT = click.Path(readable=False, allow_dash=True)

_OUTPUT = click.option("-o", "--output", type=FILE, help="Write to FILE instead of stdout.")
_FORCE = click.option("--force", is_flag=True, help="Replace a file that may hold your own work.")

VOCABULARY = click.option(
    "--vocabulary", type=click.Choice(vocabularies.names()), help="Use this in place of schema.org and FOAF."
)

_INPUTS = click.argument("inputs", nargs=-1, metavar="[INPUT]...", type=INPUT)
_READING = [
    click.option("--owner", metavar="NAME", help="Whose page this is, when it does not say."),
    click.option("--base", metavar="IRI", help="The base of the graph's IRIs. Default: the homepage."),
    click.option("--as-of", metavar="DATE", help="Judge dates as on that day, YYYY-MM-DD. Default: today."),
    click.option("--include-contact", is_flag=True, help="Keep e-mail, phone, address and birth date."),
    click.option("--corrections", type=FILE, help="Change, remove or add facts as FILE says."),
    click.option("--marks", type=FILE, help="Apply a file that `scholarkg mark` wrote."),
    click.option("--enrichment", type=FILE, help="Apply a file that `scholarkg enrich` wrote."),
    click.option("--one-person", is_flag=True, help="All the inputs describe one person."),
    click.option("--group", is_flag=True, help="A folder holds one input for each person."),
    click.option("--lab/--no-lab", default=None, help="The first input is a lab's site or page, or none is."),
    click.option("--fetch", is_flag=True, help="Fetch the addresses among a staff list's sources."),
    click.option("--refresh", is_flag=True, help="Ask servers again instead of using cached replies."),
    click.option("--identities", type=FILE, help="Force or forbid merges as FILE says."),
    click.option("--keep-going", is_flag=True, help="Skip the inputs that fail, name them, and exit 1."),
    click.option("--shapes", type=FILE, multiple=True, help="Also check against the SHACL shapes in FILE."),
    click.option(
        "--engine",
        type=click.Choice(["auto", "shacl", "pyshacl"]),
        default="auto",
        help="The SHACL validator to use.",
    ),
    click.option("--strict", is_flag=True, help="Fail on warnings too."),
    click.option("--no-validate", is_flag=True, help="Do not check the graph against the shapes."),
]


def output_options(function: Callable[..., None]) -> Callable[..., None]:
    return _OUTPUT(_FORCE(function))


def filter_options(function: Callable[..., None]) -> Callable[..., None]:
    """The command receives them as one argument, `filters`."""

    @click.option("--person", metavar="NAME", help="Only what concerns this person.")
    @click.option("--since", metavar="DATE", help="Only from this year, month or day on.")
    @click.option("--until", metavar="DATE", help="Only up to the end of this year, month or day.")
    @wraps(function)
    def with_filters(*, person: str | None, since: str | None, until: str | None, **values: Any) -> None:
        from scholarkg.publish.filters import Filters

        function(filters=Filters(person and name_of(person), since, until), **values)

    return with_filters


def format_by_extension(output: Path | None, named: str | None, default: str) -> str:
    """`named` is the format that the extension of `output` names."""
    if output and output.suffix and not named:
        hint = "choose another extension, or give --format"
        raise failure(f"the extension {output.suffix} names no format", Source(str(output)), hint)
    return named or default


def reading_options(
    function: Callable[..., None], inputs: Callable[..., Any] = _INPUTS
) -> Callable[..., None]:
    """Give a command INPUT and the reading options, which it receives as one argument, `job`."""

    @wraps(function)
    def with_job(*, one_person: bool, group: bool, no_validate: bool, **values: Any) -> None:
        if one_person and group:
            raise click.UsageError("Choose one of --one-person and --group.")
        mode = "one-person" if one_person else "group" if group else None
        values.update({key: name_of(values[key]) for key in ("owner", "base") if values[key]})
        if values["as_of"] is not None:
            values["as_of"] = day_of(values["as_of"])
        values.update(mode=mode, validate=not no_validate)
        job = Job(**{name: values.pop(name) for name in Job.__struct_fields__ if name in values})
        function(job=job, **values)

    decorated: Callable[..., None] = with_job
    for option in reversed([inputs, *_READING]):
        decorated = option(decorated)
    return decorated
