"""Word files (.docx)."""

from scholarkg.base.decoding import clean
from scholarkg.base.diagnostics import Source, failure
from scholarkg.read.documents.docx.body import BodyReader
from scholarkg.read.documents.docx.package import Package
from scholarkg.read.documents.docx.styles import Styles
from scholarkg.read.documents.drafts import Draft, finish, join_broken
from scholarkg.read.documents.model import Document

_MAX_HEADERS = 6


def read_docx(data: bytes, file: str) -> Document:
    package = Package(data, file)
    main = min(
        (name for name in package.names if name.startswith("word/document") and name.endswith(".xml")),
        default=None,
    )
    if main is None:
        raise failure(
            "this is a zip archive, but no Word file",
            Source(file),
            "unpack it, or save the CV as .docx or PDF",
        )
    styles = Styles(package.part("word/styles.xml"))

    def read(name: str) -> list[Draft]:
        return BodyReader(styles, package.relationships(name)).read(package.part(name))

    document = Document(file, "docx")
    core = package.part("docProps/core.xml")
    headers = [read(name) for name in sorted(package.names) if name.startswith("word/header")][:_MAX_HEADERS]
    values = {
        "title": core.findtext("title") or "",
        "author": core.findtext("creator") or "",
        "running_header": " | ".join(dict.fromkeys(draft.text for header in headers for draft in header)),
    }
    document.metadata = {key: " ".join(clean(text).split()) for key, text in values.items() if text.strip()}
    # A header of several lines is the letterhead, with the name and the address.
    letterhead = max(headers, key=len, default=[])
    finish(document, (letterhead if len(letterhead) > 2 else []) + join_broken(read(main)))
    if not document.lines:
        raise failure("this Word file has no text", Source(file), "if it holds a scan, run OCR on that")
    return document
