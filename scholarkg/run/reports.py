"""The reports and the presets of a run, as bytes and with what there is to say about them."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from msgspec import Struct

from scholarkg.base import clock
from scholarkg.base.diagnostics import Diagnostic, failure
from scholarkg.publish.reports import FORMATS

if TYPE_CHECKING:
    from scholarkg.publish.filters import Filters
    from scholarkg.publish.reports.model import Document
    from scholarkg.publish.reports.styles import Style
    from scholarkg.run.pipeline import Build


class Report(Struct, frozen=True):
    """`diagnostics` say why it is empty, or what it may lack."""

    data: bytes
    diagnostics: tuple[Diagnostic, ...]

    @property
    def text(self) -> str:
        """Of every format but XLSX."""
        return self.data.decode("utf-8-sig")


def publications(build: Build, format_name: str, filters: Filters, style: Style) -> Report:
    from scholarkg.graph.view.index import Index
    from scholarkg.publish.reports.publications import publications

    _check(format_name)
    return _written(*publications(Index(build.graph), filters, style.format), format_name)


def collaborators(build: Build, format_name: str, filters: Filters, months: int) -> Report:
    from scholarkg.graph.view.index import Index
    from scholarkg.publish.reports.collaborators import collaborators, window

    _check(format_name)
    day = build.job.as_of or clock.today()
    period = window(filters, months, day, is_past=day < clock.today())
    return _written(*collaborators(Index(build.graph), period), format_name)


def preset(build: Build, name: str, format_name: str, filters: Filters) -> Report:
    from scholarkg.publish.query.asking import ask_graph, preset_question

    _check(format_name, ("table", "csv", "tsv", "json", "xml"))
    data, notes = ask_graph(build.graph, preset_question(name, filters), format_name)
    return Report(data, tuple(notes))


def _check(format_name: str, known: Collection[str] = FORMATS) -> None:
    if format_name not in known:
        raise failure(f"there is no format called {format_name}", hint=f"use one of: {', '.join(known)}")


def _written(document: Document, notes: list[Diagnostic], format_name: str) -> Report:
    from scholarkg.publish.reports import prose, spreadsheets

    if format_name == "xlsx":
        return Report(spreadsheets.as_xlsx(document), tuple(notes))
    writers = {
        "text": prose.as_text,
        "markdown": prose.as_markdown,
        "html": prose.as_html,
        "csv": spreadsheets.as_csv,
    }
    return Report(writers[format_name](document).encode(), tuple(notes))
