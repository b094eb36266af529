"""`scholarkg push`"""

import click

from scholarkg.cli.options import reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job


@click.command("push")
@click.option("--to", "url", metavar="URL", required=True, help="The store's Graph Store Protocol address.")
@click.option("--graph", metavar="IRI", help="The graph to replace. Default: the store's default graph.")
@reading_options
def command(job: Job, url: str, graph: str | None) -> None:
    """Read, map and validate, then replace a graph in a triple store.

    Credentials come from SCHOLARKG_STORE_USER and SCHOLARKG_STORE_PASSWORD (Basic or Digest), or from
    SCHOLARKG_STORE_TOKEN (bearer).
    """
    from scholarkg.cli.running import building
    from scholarkg.publish.stores.graph_store import RemoteGraph
    from scholarkg.run.outputs import serialize

    target = RemoteGraph(url, graph)
    with building(job) as build:
        ntriples = b"".join(serialize(build, "ntriples"))
        target.replace(ntriples)
        count = ntriples.count(b"\n")
        tell([f"Replaced {target.name} at {target.address} with {count:,} triples."])
