"""`scholarkg push`"""

import click

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError
from scholarkg.cli import diff
from scholarkg.cli.options import VOCABULARY, reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job


@click.command("push")
@click.option("--to", "url", metavar="URL", required=True, help="The store's Graph Store Protocol address.")
@click.option("--graph", metavar="IRI", help="The graph to replace.")
@click.option("--default-graph", is_flag=True, help="Replace the store's default graph.")
@click.option("--force", is_flag=True, help="With --keep-going: push even if people drop out of the store.")
@VOCABULARY
@click.option("--dry-run", is_flag=True, help="Change nothing, and show what would change as `diff` does.")
@click.option("--format", "format_name", type=diff.FORMATS, help="With --dry-run. Default: text.")
@reading_options
def command(
    job: Job,
    url: str,
    graph: str | None,
    default_graph: bool,
    force: bool,
    vocabulary: str | None,
    dry_run: bool,
    format_name: str | None,
) -> None:
    """Read, map and validate, then replace a graph in a triple store.

    Credentials come from SCHOLARKG_STORE_USER and SCHOLARKG_STORE_PASSWORD (Basic or Digest), or from
    SCHOLARKG_STORE_TOKEN (bearer).
    """
    from scholarkg.cli.running import building
    from scholarkg.publish.stores.graph_store import RemoteGraph
    from scholarkg.run.outputs import serialize

    if format_name and not dry_run:
        raise click.UsageError("--format is for --dry-run.")
    target = RemoteGraph(url, graph, default_graph)
    if dry_run:
        from scholarkg.publish.stores.rehearsal import rehearse

        with diff.errors_exit_2(), building(job) as build:
            ntriples = b"".join(serialize(build, "ntriples", vocabulary=vocabulary))
            changes, notes = rehearse(target, ntriples, build.job.include_contact)
        diff.conclude(changes, format_name or "text", notes)
    with building(job) as build:
        ntriples = b"".join(serialize(build, "ntriples", vocabulary=vocabulary))
        if build.inputs.failures and not force and target.would_lose_nodes(ntriples):
            message = (
                f"nothing was pushed: what the inputs named above describe could drop out of {target.name}"
            )
            hint = "fix them, or give --force to push without them"
            raise InvalidDataError([*build.inputs.failures, Diagnostic("error", message, hint=hint)])
        target.replace(ntriples)
        count = ntriples.count(b"\n")
        tell([f"Replaced {target.name} at {target.address} with {count:,} triples."])
