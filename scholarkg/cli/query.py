"""scholarkg query"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from scholarkg.base.files import STDIN, name_of, read_bytes, read_stdin
from scholarkg.cli.options import FILE, filter_options, format_by_extension, output_options, reading_options
from scholarkg.cli.output import emit, tell
from scholarkg.publish.filters import Filters
from scholarkg.read.inputs.job import Job

if TYPE_CHECKING:
    from scholarkg.publish.query.asking import Question

_FORMATS = {
    "table": (".txt",),
    "csv": (".csv",),
    "tsv": (".tsv",),
    "json": (".json", ".jsonld", ".srj"),
    "xml": (".xml", ".rdf", ".srx"),
    "turtle": (".ttl",),
}


def _list_presets(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from scholarkg.publish.query import presets

        width = max(map(len, presets.names()))
        emit("".join(f"{name:{width}}  {presets.summary(name)}\n" for name in presets.names()))
        context.exit()


def _show_preset(context: click.Context, _option: click.Parameter, name: str | None) -> None:
    if name is not None:
        from scholarkg.publish.query import presets

        emit(presets.text(name))
        context.exit()


@click.command("query")
@click.option("-q", "--query", "text", metavar="TEXT", help="A SPARQL 1.1 query.")
@click.option("--file", type=FILE, help="Read the query from FILE.")
@click.option("--preset", metavar="NAME", help="Run a ready-made query.")
@click.option("--list-presets", is_flag=True, callback=_list_presets, expose_value=False, help="List them.")
@click.option("--show-preset", metavar="NAME", callback=_show_preset, expose_value=False, help="Print one.")
@click.option(
    "--format", type=click.Choice(list(_FORMATS)), help="Default: by the extension of -o, else table."
)
@click.option("--endpoint", metavar="URL", help="Ask a triple store instead of reading INPUT.")
@click.option("--graph", metavar="IRI", help="The graph to query at the endpoint.")
@filter_options
@output_options
@reading_options
def command(
    job: Job,
    text: str | None,
    file: Path | None,
    preset: str | None,
    format: str | None,
    endpoint: str | None,
    graph: str | None,
    filters: Filters,
    output: Path | None,
    force: bool,
) -> None:
    """Run a SPARQL query over profiles, pages or RDF files.

    The prefixes schema:, foaf:, skg:, rdf:, rdfs: and xsd: are predeclared.
    """
    from scholarkg.cli.overwriting import protect_inputs, write_output
    from scholarkg.publish.query.asking import ask_graph, ask_store

    if endpoint and job.inputs:
        raise click.UsageError("Give either INPUT or --endpoint.")
    if graph and not endpoint:
        raise click.UsageError("--graph goes with --endpoint.")
    question = _question(text, file, preset, filters)
    protect_inputs(output, [file] if file else [])
    suffix = output.suffix.lower() if output else None
    named = next((known for known, endings in _FORMATS.items() if suffix in endings), None)
    format = format or format_by_extension(output, named, "table")
    if endpoint:
        data, notes = ask_store(endpoint, graph, question, format)
        write_output(data, format, output, force)
        tell(notes)
        return
    from scholarkg.cli.running import building

    with building(job, output, asks=True) as build:
        with _interruptible():
            data, notes = ask_graph(build.graph, question, format)
        write_output(data, format, output, force)
        tell(notes)


def _question(text: str | None, file: Path | None, preset: str | None, filters: Filters) -> "Question":
    from scholarkg.base.decoding import decode
    from scholarkg.publish.query.asking import Question, preset_question

    if [text, file, preset].count(None) != 2:
        raise click.UsageError("Give one of -q TEXT, --file FILE and --preset NAME. See --list-presets.")
    if preset is not None:
        return preset_question(preset, filters)
    if filters:
        raise click.UsageError("--person, --since and --until go with --preset. In a query, write a FILTER.")
    if file is None:
        return Question(name_of(text or ""), "query")
    data, name = (read_stdin(), STDIN) if str(file) == "-" else (read_bytes(file), str(file))
    return Question(decode(data, name), name)


@contextmanager
def _interruptible() -> Iterator[None]:
    """Python's handlers cannot run while pyoxigraph works. No file is open, so the process may end."""
    handlers = {number: signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
