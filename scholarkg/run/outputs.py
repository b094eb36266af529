"""Every format that a run can be written in: the RDF syntaxes, other tools' formats and our own profile."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from scholarkg.base import clock
from scholarkg.base.diagnostics import Diagnostic, Source, failure, invalid
from scholarkg.publish import rdf_formats
from scholarkg.publish.filters import Filters

if TYPE_CHECKING:
    import rdflib

    from scholarkg.read.inputs.model import Inputs
    from scholarkg.run.pipeline import Build

# Each is a module in `publish.tool_formats` with `write(works)`.
BIBLIOGRAPHIES = ("bibtex", "csljson")
FORMATS = (*rdf_formats.FORMATS, *BIBLIOGRAPHIES, "jsonresume")


def format_of(filename: str) -> str | None:
    return "bibtex" if filename.lower().endswith((".bib", ".bibtex")) else rdf_formats.format_of(filename)


def serialize(
    build: Build,
    format_name: str,
    provenance: bool = False,
    vocabulary: str | None = None,
    filters: Filters | None = None,
    tell: Callable[[list[Diagnostic]], None] = lambda _: None,
) -> Iterable[bytes]:
    """`tell` hears of the works that `filters` could not judge."""
    if format_name not in FORMATS:
        raise failure(f"there is no format called {format_name}", hint=f"use one of: {', '.join(FORMATS)}")
    if filters and format_name not in BIBLIOGRAPHIES:
        hint = "use --format bibtex or csljson"
        raise failure(f"--person, --since and --until do not narrow {format_name}", hint=hint)
    if vocabulary is not None:
        from scholarkg.publish.vocabularies import translation

        if provenance:
            raise failure(f"{vocabulary} cannot hold provenance", hint="leave out one of the two")
        return [translation.write(build.graph, vocabulary, format_name)]
    if format_name in rdf_formats.FORMATS:
        return rdf_formats.write(build.graph, format_name, provenance)
    if provenance:
        raise failure(f"{format_name} cannot hold provenance", hint="use --format trig or nquads")
    if format_name in BIBLIOGRAPHIES:
        return [_bibliography(build, format_name, filters or Filters(), tell).encode()]
    from scholarkg.publish.tool_formats import jsonresume

    _refuse_rdf(build.inputs, format_name)
    with clock.fixed(build.job.as_of):
        return [jsonresume.write(build.profiles).encode()]


def _bibliography(
    build: Build, format_name: str, filters: Filters, tell: Callable[[list[Diagnostic]], None]
) -> str:
    from scholarkg.graph.view.index import Index
    from scholarkg.publish.choosing import chosen_person, chosen_works
    from scholarkg.publish.tool_formats.common import keyed_works

    index = Index(build.graph)
    works, notes = chosen_works(index, chosen_person(index, filters), filters)
    if not works:
        raise invalid(notes[0].message, hint=notes[0].hint)
    tell(notes)
    return str(
        import_module(f"scholarkg.publish.tool_formats.{format_name}").write(keyed_works(index, works))
    )


def profile_yaml(inputs: Inputs) -> str:
    from scholarkg.profile.dump import dump_reading

    _refuse_rdf(inputs, "a profile")
    if len(inputs.staff) > 1:
        message = f"a profile describes one person or lab, and the staff list has {len(inputs.staff)}"
        raise failure(
            message, hint="extract one row's sources, or see all in the review of `scholarkg serve`"
        )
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
