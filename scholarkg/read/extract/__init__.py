"""From a `Document` to a `Profile`: a model marks its fields, and the builder makes facts of them."""

from scholarkg.profile.reading import Reading
from scholarkg.read.documents.model import Document


def read_document(document: Document, owner: str | None = None, lab: bool | None = False) -> Reading:
    """The reader is loaded on first use, since most structured inputs have no free text."""
    from scholarkg.read.extract import reader

    return reader.read_document(document, owner, lab=lab)
