"""`scholarkg serve`"""

import click

from scholarkg.cli.options import reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free port."
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    default=30,
    show_default=True,
    help="Stop a query after this long.",
)
@click.option("--cors", metavar="ORIGIN", multiple=True, help="Let this site's scripts read the data.")
@reading_options
def command(job: Job, host: str, port: int, timeout: int, cors: tuple[str, ...]) -> None:
    """Open an explorer, a SPARQL endpoint and a review view.

    Changed inputs are read again. The review, which writes the corrections file, is on only when the host
    is a loopback address.
    """
    from scholarkg.web.server import serve

    serve(job, host, port, timeout, cors, tell)
