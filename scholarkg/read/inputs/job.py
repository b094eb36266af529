"""What to read and how: the options that the commands, scholarkg.toml and the Python API share."""

from datetime import date
from pathlib import Path
from typing import Literal

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.profile.model import Organization, Person

Mode = Literal["one-person", "group"]

_LATER = (
    *("inputs", "group", "base", "as_of", "corrections", "enrichment", "identities"),
    *("shapes", "engine", "validate", "strict", "keep_going", "fetch", "refresh", "whole_person", "notes"),
)


class Job(Struct, frozen=True, kw_only=True):
    inputs: tuple[str, ...] = ()  # files, folders, http(s) addresses, or "-"
    mode: Mode | None = None
    group: Organization | None = None  # whose members the inputs describe
    lab: bool | None = None  # whether the first input is a lab's; None leaves that to its content
    owner: str | None = None
    listed: Person | None = None  # the owner, as the row of a staff list has them
    base: str | None = None
    as_of: date | None = None  # the day by which dates are judged
    include_contact: bool = False
    corrections: Path | None = None
    marks: Path | None = None
    enrichment: Path | None = None
    identities: Path | None = None
    shapes: tuple[Path, ...] = ()
    engine: str = "auto"
    validate: bool = True
    strict: bool = False
    keep_going: bool = False
    fetch: bool = False  # the addresses in staff lists
    refresh: bool = False
    whole_person: bool = False  # one of the `sources` of scholarkg.toml stands for them all
    prefer_embedded: bool = False  # take an HTML page's JSON-LD, if it has any, instead of its text
    only_pages: bool = False  # collect the pages' documents instead of reading their facts
    notes: tuple[Diagnostic, ...] = ()  # on choices that were made for the user

    def for_readers(self) -> "Job":
        """Without what only the later steps use. The day reaches the readers through the clock."""
        return Job(**{name: getattr(self, name) for name in self.__struct_fields__ if name not in _LATER})

    @property
    def reads_lab(self) -> bool | None:
        """What is said to be one person's is no lab's, whatever it holds."""
        return False if self.lab is None and (self.owner or self.mode == "one-person") else self.lab
