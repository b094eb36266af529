"""The graph that is being served, built again whenever an input changes."""

import secrets
import threading
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError
from scholarkg.profile.summary import summarize
from scholarkg.publish import rdf_formats
from scholarkg.publish.query.hints import terms_of
from scholarkg.read.inputs.job import Job
from scholarkg.run import pipeline, settings
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.pages import Pages
from scholarkg.web.watching import Stamps, stamps

Tell = Callable[[Iterable[Diagnostic | str]], None]


class Snapshot:
    """One reading of the inputs. It never changes, so a request needs no lock."""

    def __init__(self, build: pipeline.Build, corrections: Path, is_local: bool) -> None:
        self.build = build
        self.corrections = corrections
        self.catalog = Catalog(build.graph)
        self.pages = Pages(self.catalog, "local" if is_local else "public")
        self.turtle = b"".join(rdf_formats.write(build.graph, "turtle"))
        self.version = secrets.token_hex(8)

    @cached_property
    def jsonld(self) -> bytes:
        return b"".join(rdf_formats.write(self.build.graph, "jsonld"))

    @cached_property
    def terms(self) -> set[str]:
        return terms_of(self.build.graph)

    @cached_property
    def triples(self) -> int:
        return len(self.build.graph)


class Workspace:
    def __init__(self, job: Job, is_local: bool, tell: Tell) -> None:
        self._job = job
        self._is_local = is_local
        self._tell = tell
        self._watched: set[str | Path] = {
            settings.CONFIG,
            settings.DEFAULT_CORRECTIONS,
            settings.DEFAULT_ENRICHMENT,
            settings.DEFAULT_IDENTITIES,
        }
        self._stamps: Stamps = {}
        self.lock = threading.RLock()
        self.failure: tuple[Diagnostic, ...] = ()  # why the snapshot is older than the inputs
        self.snapshot = self._build(job.strict)

    def refresh(self) -> None:
        """An input that no longer reads leaves the last good graph in place."""
        with self.lock:
            if (now := stamps(self._watched)) == self._stamps:
                return
            self._stamps = now
            try:
                self.snapshot, self.failure = self._build(), ()
            except ScholarKGError as error:
                self.failure = error.diagnostics
                self._tell([*self.failure, "Still serving the last graph that could be read."])

    def _build(self, strict: bool = False) -> Snapshot:
        job = settings.configure(self._job)
        corrections = settings.corrections_path(job)
        self._watch(
            filter(
                None,
                (
                    *job.inputs,
                    *job.shapes,
                    corrections,
                    settings.marks_path(job),
                    job.enrichment,
                    job.identities,
                ),
            )
        )
        if self._is_local and not corrections.exists():  # the review will write it
            job = replace(job, corrections=None)
        # The review shows what is wrong, so that it can be mended. Nobody else is served such a graph.
        build = pipeline.build(job, raise_invalid=strict or not self._is_local)
        self._watch(build.inputs.files)
        self._tell([*build.diagnostics, *build.findings(), *build.inputs.failures])
        if build.inputs.readings:
            self._tell([summarize(build.inputs.readings)])
        return Snapshot(build, corrections, self._is_local)

    def _watch(self, paths: Iterable[str | Path]) -> None:
        """Earlier stamps stand, so a file that is saved while it is being read is read again."""
        new = set(paths) - self._watched
        self._watched |= new
        self._stamps = stamps(new if self._stamps else self._watched) | self._stamps
