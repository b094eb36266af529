"""`scholarkg init`"""

import os
from importlib.resources import files
from pathlib import Path

import click

from scholarkg.base.files import write_atomic
from scholarkg.cli.output import tell


@click.command("init")
def command() -> None:
    """Write a starter profile and scholarkg.toml.

    They go in the current folder, with the JSON Schema by which editors complete the profile. Nothing is
    overwritten.
    """
    from scholarkg.profile.schema import schema_text

    starter = files("scholarkg") / "starter"
    contents = {
        name: (starter / name).read_text(encoding="utf-8") for name in ("profile.yaml", "scholarkg.toml")
    }
    for name, text in (contents | {"scholarkg.schema.json": schema_text()}).items():
        if os.path.lexists(name):
            tell([f"Kept {name}, which exists already."])
        else:
            write_atomic(Path(name), text)
            tell([f"Wrote {name}."])
    tell(["Fill in profile.yaml, then run `scholarkg export --format jsonld`."])
