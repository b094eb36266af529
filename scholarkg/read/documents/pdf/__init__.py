"""PDF: glyphs become words, words become rows in columns, and rows become the lines that the author wrote."""

from scholarkg.base.diagnostics import Source, failure
from scholarkg.read.documents.drafts import finish
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.pdf.bullets import take_markers
from scholarkg.read.documents.pdf.columns import reading_order
from scholarkg.read.documents.pdf.drafting import to_drafts
from scholarkg.read.documents.pdf.furniture import remove_furniture
from scholarkg.read.documents.pdf.margins import lift_margin_headings
from scholarkg.read.documents.pdf.pages import load_pages
from scholarkg.read.documents.pdf.paragraphs import gather_paragraphs
from scholarkg.read.documents.pdf.rows import build_rows


def read_pdf(data: bytes, file: str) -> Document:
    document = Document(file, "pdf")
    pages = load_pages(data, document)
    if header := remove_furniture(pages):
        document.metadata["running_header"] = header
    rows = take_markers(lift_margin_headings(build_rows(reading_order(pages))))
    finish(document, to_drafts(gather_paragraphs(rows)))
    text = "".join(line.text for line in document.lines[:200])
    if not text:
        raise failure(
            "this PDF has no text; it is a scan or a picture",
            Source(file),
            "run OCR on it (for example with ocrmypdf), or give the file that it was made from",
        )
    if sum(map(str.isalpha, text)) < len(text) // 3:
        raise failure(
            "the fonts of this PDF do not tell which letters they show",
            Source(file),
            "export the PDF again, run OCR on it, or give the file that it was made from",
        )
    return document
