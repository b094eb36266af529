"""`scholarkg site`"""

from pathlib import Path

import click

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.cli.options import reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job


@click.command("site")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    required=True,
    help="The folder to write to.",
)
@click.option(
    "--url", metavar="URL", help="Where the folder will be published. The sitemap and 404.html need it."
)
@reading_options
def command(job: Job, output: Path, url: str | None) -> None:
    """Write the explorer's pages and the graph as a static site.

    Files in DIR that scholarkg did not write are never replaced or deleted.
    """
    from scholarkg.cli.running import building
    from scholarkg.web.static.folder import write_folder
    from scholarkg.web.static.site import NOT_FOUND, folder_url, site_files

    location = folder_url(url) if url else ""
    with building(job) as build:
        count = write_folder(output, site_files(build.graph, location), optional=[NOT_FOUND])
        tell([f"Wrote {count:,} files to {output}."])
        if not location:
            message = "the sitemap has relative addresses, which search engines ignore"
            tell([Diagnostic("note", message, hint="give --url with the address at which the site will be")])
