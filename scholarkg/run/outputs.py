"""Every format that a run can be written in: the RDF syntaxes, other tools' formats and our own profile."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from scholarkg.base import clock
from scholarkg.base.diagnostics import Source, failure
from scholarkg.publish import rdf_formats

if TYPE_CHECKING:
    import rdflib

    from scholarkg.read.inputs.model import Inputs
    from scholarkg.run.pipeline import Build

# Each is a module in `publish.tool_formats` with `write(profiles)`.
_EXPORTERS = ("bibtex", "csljson", "jsonresume")
FORMATS = (*rdf_formats.FORMATS, *_EXPORTERS)


def format_of(filename: str) -> str | None:
    return "bibtex" if filename.lower().endswith((".bib", ".bibtex")) else rdf_formats.format_of(filename)


def serialize(
    build: Build, format_name: str, provenance: bool = False, vocabulary: str | None = None
) -> Iterable[bytes]:
    if format_name not in FORMATS:
        raise failure(f"there is no format called {format_name}", hint=f"use one of: {', '.join(FORMATS)}")
    if vocabulary is not None:
        from scholarkg.publish.vocabularies import translation

        if provenance:
            raise failure(f"{vocabulary} cannot hold provenance", hint="leave out one of the two")
        return [translation.write(build.graph, vocabulary, format_name)]
    if format_name not in _EXPORTERS:
        return rdf_formats.write(build.graph, format_name, provenance)
    if provenance:
        raise failure(f"{format_name} cannot hold provenance", hint="use --format trig or nquads")
    _refuse_rdf(build.inputs, format_name)
    with clock.fixed(build.job.as_of):
        return [import_module(f"scholarkg.publish.tool_formats.{format_name}").write(build.profiles).encode()]


def profile_yaml(inputs: Inputs) -> str:
    from scholarkg.profile.dump import dump_reading

    _refuse_rdf(inputs, "a profile")
    if len(inputs.readings) > 1:
        raise failure(
            f"a profile describes one person or lab, and there are {len(inputs.readings)} inputs",
            hint="extract them one at a time, or add --one-person if they are all about one",
        )
    return dump_reading(inputs.readings[0])


def _refuse_rdf(inputs: Inputs, target: str) -> None:
    if inputs.rdf:
        hint = "give the page or profile that it was made from"
        raise failure(f"an RDF file cannot be turned into {target}", Source(inputs.rdf[0].file), hint)


def rdflib_graph(build: Build) -> rdflib.Graph:
    return rdf_formats.to_rdflib(build.graph)
