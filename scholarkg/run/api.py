"""The Python API. It reads only what it is given, prints nothing, and imports the rest when it is called."""

from __future__ import annotations

import os
from collections.abc import Iterable
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from scholarkg.base.diagnostics import Diagnostic, failure
from scholarkg.publish.reports import DEFAULT_MONTHS, DEFAULT_STYLE
from scholarkg.run import reports
from scholarkg.run.reports import Report

if TYPE_CHECKING:
    import rdflib

    from scholarkg.publish.filters import Filters
    from scholarkg.run.pipeline import Build

StrPath = str | os.PathLike[str]
When = date | int | str  # a year may be a number


class KnowledgeGraph:
    """What `load` read, mapped and validated."""

    def __init__(self, build: Build) -> None:
        self._build = build

    @cached_property
    def graph(self) -> rdflib.Graph:
        """The triples, with the `schema`, `foaf` and `skg` prefixes bound. The other methods ignore edits."""
        from scholarkg.run.outputs import rdflib_graph

        return rdflib_graph(self._build)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The warnings and notes of reading and validation."""
        return (*self._build.diagnostics, *self._build.findings())

    def export(
        self,
        format: str = "turtle",
        *,
        provenance: bool = False,
        vocabulary: str | None = None,
        person: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> str:
        """The text that `scholarkg export --format FORMAT` writes."""
        from scholarkg.run.outputs import serialize

        return b"".join(
            serialize(self._build, format, provenance, vocabulary, _filters(person, since, until))
        ).decode()

    def preset(
        self,
        name: str,
        format: str = "table",
        *,
        person: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Report:
        """What `scholarkg query --preset NAME` writes."""
        return reports.preset(self._build, name, format, _filters(person, since, until))

    def publications(
        self,
        format: str = "text",
        *,
        style: StrPath = DEFAULT_STYLE,
        person: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Report:
        """What `scholarkg report publications` writes."""
        from scholarkg.publish.reports.styles import Style

        return reports.publications(
            self._build, format, _filters(person, since, until), Style(os.fspath(style))
        )

    def collaborators(
        self,
        format: str = "text",
        *,
        months: int = DEFAULT_MONTHS,
        person: str | None = None,
        since: When | None = None,
        until: When | None = None,
    ) -> Report:
        """What `scholarkg report collaborators` writes."""
        return reports.collaborators(self._build, format, _filters(person, since, until), months)

    def extract(self) -> str:
        """The YAML profile that `scholarkg extract` writes."""
        from scholarkg.run.outputs import profile_yaml

        return profile_yaml(self._build.inputs)

    def diff(self, new: KnowledgeGraph, format: str = "text") -> str:
        """The text that `scholarkg diff` writes, with this as OLD. Plain text is empty if nothing differs."""
        if not isinstance(new, KnowledgeGraph):
            raise TypeError(f"diff() takes what load() returns, not {type(new).__name__}")
        from scholarkg.publish.changes import compare
        from scholarkg.publish.changes.writing import write

        return write(compare(self._build.graph, new._build.graph), format)

    def embed(self, page: bytes, *, schema_only: bool = False, compact: bool = False) -> bytes:
        """An HTML page with the JSON-LD at the end of its head, as `scholarkg embed` leaves it."""
        if not isinstance(page, bytes):
            raise TypeError(
                f"embed() takes the page's bytes, not {type(page).__name__}: use Path.read_bytes()"
            )
        from scholarkg.publish.embedding.pages import embed
        from scholarkg.publish.rdf_formats.html import script_blocks

        return embed(page, script_blocks(self._build.graph, schema_only, compact), "page")


def _filters(person: str | None, *period: When | None) -> Filters:
    from scholarkg.publish.filters import Filters

    return Filters(person, *(None if day is None else str(day) for day in period))


def load(
    *inputs: StrPath,
    owner: str | None = None,
    base: str | None = None,
    as_of: date | str | None = None,
    one_person: bool = False,
    lab: bool | None = None,
    include_contact: bool = False,
    corrections: StrPath | None = None,
    marks: StrPath | None = None,
    enrichment: StrPath | None = None,
    identities: StrPath | None = None,
    shapes: StrPath | Iterable[StrPath] = (),
    fetch: bool = False,
    strict: bool = False,
    validate: bool = True,
) -> KnowledgeGraph:
    """Read files, folders or http(s) addresses. The keywords are the command line's options.

    Raises `InvalidDataError` for invalid data, and `ScholarKGError` when the job cannot be run.
    """
    from scholarkg.base.clock import day_of
    from scholarkg.read.inputs.job import Job
    from scholarkg.run.pipeline import build

    if not inputs:
        raise failure("there is nothing to read", hint='name an input: scholarkg.load("index.html")')
    job = Job(
        inputs=tuple(os.fspath(name) for name in inputs),
        owner=owner,
        base=base,
        as_of=None if as_of is None else day_of(as_of),
        mode="one-person" if one_person else None,
        lab=lab,
        include_contact=include_contact,
        corrections=Path(corrections) if corrections else None,
        marks=Path(marks) if marks else None,
        enrichment=Path(enrichment) if enrichment else None,
        identities=Path(identities) if identities else None,
        shapes=(Path(shapes),) if isinstance(shapes, str | os.PathLike) else tuple(map(Path, shapes)),
        fetch=fetch,
        strict=strict,
        validate=validate,
    )
    return KnowledgeGraph(build(job))
