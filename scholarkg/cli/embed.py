"""scholarkg embed"""

from pathlib import Path

import click
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.cli.options import reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job


@click.command("embed")
@click.option(
    "--into",
    "target",
    metavar="PAGE|SITE",
    required=True,
    type=click.Path(path_type=Path),
    help="The page to change, or the folder of a site.",
)
@click.option("--check", is_flag=True, help="Change nothing, and exit 1 if the page is out of date.")
@click.option("--schema-only", is_flag=True, help="Write only the block for search engines.")
@click.option("--compact", is_flag=True, help="Write one small block, about the person or lab alone.")
@reading_options
def command(job: Job, target: Path, check: bool, schema_only: bool, compact: bool) -> None:
    """Put the graph in the head of a page or a site, as JSON-LD."""
    from scholarkg.cli.running import building
    from scholarkg.publish.embedding.hooks import changes_for
    from scholarkg.publish.rdf_formats.html import script_blocks

    with building(replace(job, whole_person=True)) as build:
        changes = changes_for(target, script_blocks(build.graph, schema_only, compact))
        if not changes:
            tell([Diagnostic("note", "is up to date", Source(str(target)))])
        for change in changes:
            source = Source(str(change.path))
            if check:
                raise invalid("its embedded graph is out of date", source, "run this again without --check")
            change.write()
            tell([Diagnostic("note", change.outcome, source)])
