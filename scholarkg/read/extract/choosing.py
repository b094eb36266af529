"""Who reads a page: its stored marks, or else the built-in reader. Only the one that is needed is loaded."""

from pathlib import Path

from scholarkg.profile.reading import Reading
from scholarkg.read import extract
from scholarkg.read.documents.model import Document


def read_facts(
    document: Document, owner: str | None, marks: Path | None, lab: bool | None = False
) -> Reading:
    if marks:
        from scholarkg.read.extract.marked import read_marked

        if reading := read_marked(document, owner, marks, lab):
            return reading
    return extract.read_document(document, owner, lab)
