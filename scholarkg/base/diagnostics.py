"""Where a fact came from, what to tell the user about it, and the errors that end a run."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "note"]


class Source(Struct, frozen=True, array_like=True):  # which halves a cached reading
    """A place in an input. In a PDF or Word file, `line` counts the lines of its `Document`.

    A minified page has one `line`, so it is `row`, the index in `Document.lines`, that tells its lines
    apart and orders them. Rows are neither printed nor stored.
    """

    file: str
    line: int | None = None
    end_line: int | None = None
    page: int | None = None
    row: int | None = None
    end_row: int | None = None  # of the last line, if there are several

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place} (page {self.page})" if self.page else place


class Place(Struct, frozen=True, array_like=True):
    """The characters from `start` to `end` of the text that a reader sees at `source`."""

    source: Source
    start: int
    end: int


class Subject(Struct, frozen=True):
    """Some fields of the fact that was read at `source`."""

    fields: tuple[str, ...]
    source: Source | None


class Diagnostic(Struct, frozen=True):
    """One message for the user: what is the matter, where, and what to do about it."""

    severity: Severity
    message: str
    source: Source | None = None
    hint: str | None = None
    about: Subject | None = None  # a correction of one of these fields answers the message

    def __str__(self) -> str:
        place = f"{self.source}: " if self.source else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{place}{self.severity}: {self.message}{hint}"


class ScholarKGError(Exception):
    """The job could not be run. Every error that scholarkg raises is one of these."""

    exit_code = 2

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class InvalidDataError(ScholarKGError):
    """The job ran, and the input is not valid."""

    exit_code = 1


def failure(message: str, source: Source | None = None, hint: str | None = None) -> ScholarKGError:
    return ScholarKGError([Diagnostic("error", message, source, hint)])


def invalid(message: str, source: Source | None = None, hint: str | None = None) -> InvalidDataError:
    return InvalidDataError([Diagnostic("error", message, source, hint)])
