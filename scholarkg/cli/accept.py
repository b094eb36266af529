"""`scholarkg accept`"""

from pathlib import Path

import click

from scholarkg.cli.options import FILE
from scholarkg.cli.output import tell


@click.command("accept")
@click.argument("report", type=FILE)
@click.argument("rows", nargs=-1, type=int, metavar="[ROW]...")
@click.option("--identities", type=FILE, help="Add to FILE. Default: scholarkg.identities.yaml.")
def command(report: Path, rows: tuple[int, ...], identities: Path | None) -> None:
    """Accept near misses of a merge report.

    Give their row numbers, or write `same` in their first column; `different` undoes a merge. Each becomes a
    rule in the identities file, which later runs apply.
    """
    from scholarkg.base.files import name_of, read_bytes, read_text, write_atomic
    from scholarkg.identity.verdicts import verdicts_in, with_rules
    from scholarkg.run.settings import identities_path

    path = identities or identities_path()
    rules = verdicts_in(read_bytes(report), name_of(report), rows)
    text, added = with_rules(read_text(path) if path.exists() else "", name_of(path), rules)
    if added:
        write_atomic(path, text)
    tell(f"{'same' if rule.same else 'different'}: {', '.join(rule.mentions)}" for rule in rules)
    tell([f"{added} added to {path}; export again" if added else f"{path} has these already"])
