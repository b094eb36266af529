"""What reading an input gives."""

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.model import Organization
from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Document
from scholarkg.read.importers.employee import Employee


class RdfFile(Struct):
    """A graph from elsewhere. It bypasses the profile and the mapping."""

    file: str
    text: str
    syntax: str


class Inputs(Struct):
    """One input, one person's inputs, or all of a job's."""

    readings: list[Reading] = []
    rdf: list[RdfFile] = []
    staff: list[Employee] = []  # the rows of staff lists, whose sources are yet to be read
    department: Organization | None = None  # the group that a staff list names, if the job names none
    pages: list[Document] = []  # for a job that asks for `only_pages`
    files: list[str] = []  # every file, site and address that was read
    written: set[str] = set()  # profiles, corrections and RDF: a violation in one fails the run
    sources: list[tuple[str, Source]] = []  # what a profile's `sources:` names, and where
    diagnostics: list[Diagnostic] = []  # beyond those of the readings
    failures: list[Diagnostic] = []  # of the inputs that `keep_going` skipped

    def extend(self, other: "Inputs") -> None:
        self.readings += other.readings
        self.rdf += other.rdf
        self.staff += other.staff
        self.pages += other.pages
        self.files += other.files
        self.written |= other.written
        self.diagnostics += other.diagnostics
        self.failures += other.failures

    def all_diagnostics(self) -> list[Diagnostic]:
        of_readings = (diagnostic for reading in self.readings for diagnostic in reading.diagnostics)
        return [*self.diagnostics, *of_readings]
