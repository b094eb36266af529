"""`scholarkg enrich`: the one command that looks things up."""

import re
from pathlib import Path

import click
from msgspec.structs import replace

from scholarkg.base.diagnostics import InvalidDataError, ScholarKGError
from scholarkg.cli.options import FILE, reading_options
from scholarkg.cli.output import tell
from scholarkg.read.inputs.job import Job

_SERVICES = ("crossref", "orcid", "ror")


def _address(context: click.Context, option: click.Parameter, value: str | None) -> str | None:
    if value and not re.fullmatch(r"[\w.+'-]+@[\w.-]+", value, re.ASCII):
        raise click.BadParameter("Give an e-mail address, such as you@example.org.")
    return value


@click.command("enrich")
@reading_options
@click.option("--only", type=click.Choice(_SERVICES), multiple=True, help="Ask only this service.")
@click.option("--ror-dump", type=FILE, help="Match organisations offline, against this ROR data dump.")
@click.option(
    "--mailto",
    metavar="ADDRESS",
    envvar="SCHOLARKG_MAILTO",
    callback=_address,
    help="Your e-mail address, sent to the services. Crossref then allows a higher rate.",
)
def command(job: Job, only: tuple[str, ...], ror_dump: Path | None, mailto: str | None) -> None:
    """Look up DOIs, ORCID records and ROR ids.

    What is found is added to scholarkg.enrichment.yaml, or to the file that --enrichment names.
    Read it, edit it and commit it: the other commands apply it offline.
    """
    from scholarkg.base.files import read_text, write_atomic
    from scholarkg.refine.enrich.run import Enricher, Settings
    from scholarkg.refine.enrich.stored import Enrichment, read_enrichment, with_matches
    from scholarkg.run import pipeline
    from scholarkg.run.settings import configure, enrichment_path

    job = configure(job)
    path = enrichment_path(job)
    text = read_text(path) if path.exists() else None
    enrichment = read_enrichment(text, str(path)) if text else Enrichment()
    known = len(enrichment.matches)
    # The file is applied before the corrections, so it must name facts as they are without them.
    inputs = pipeline.read(replace(job, enrichment=None, corrections=None))
    enricher = Enricher(
        enrichment,
        Settings(only or _SERVICES, mailto, ror_dump, job.refresh),
        lambda message: tell([message]),
    )
    enricher.run(inputs.readings)
    diagnostics = [*inputs.all_diagnostics(), *enricher.diagnostics]
    if not enricher.unanswered:
        pipeline.raise_if_invalid(diagnostics, job.strict)
    if new := enrichment.matches[known:]:
        write_atomic(path, with_matches(text, str(path), new))
    outcome = f"{len(new)} added to {path}; check the file, then export" if new else "nothing new was found"
    tell([*(d for d in diagnostics if d.severity != "error"), outcome])
    if errors := [*(d for d in diagnostics if d.severity == "error"), *inputs.failures]:
        raise (ScholarKGError if enricher.unanswered else InvalidDataError)(errors)
