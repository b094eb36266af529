"""Opening a PDF with PDFium, and taking the words, links and rules from its pages."""

import ctypes
import threading
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from scholarkg.base import limits
from scholarkg.base.decoding import clean
from scholarkg.base.diagnostics import Source, failure
from scholarkg.read.documents.drafts import check_size
from scholarkg.read.documents.model import Anchor, Document
from scholarkg.read.documents.pdf.geometry import Page, split_at_gaps
from scholarkg.read.documents.pdf.shapes import read_shapes, with_drawn_glyphs
from scholarkg.read.documents.pdf.words import Link, read_words
from scholarkg.read.documents.redirects import destination

_LOCK = threading.Lock()  # PDFium is not thread-safe

_MAX_LINKS = 500
_LONG = 50  # pages


def load_pages(data: bytes, document: Document) -> list[Page]:
    """Also gives the document its metadata, and the links that lie on no text."""
    source = Source(document.file)
    try:
        if b"%%EOF" not in data[-4096:]:
            raise pypdfium2.PdfiumError("no end")
        with _LOCK, closing(pypdfium2.PdfDocument(data)) as pdf:
            return _read(pdf, document)
    except pypdfium2.PdfiumError as error:
        if getattr(error, "err_code", None) in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise failure("this PDF is encrypted", source, "save a copy without a password") from None
        raise failure("this PDF is cut off or damaged", source, "download or export it again") from None


def _read(pdf: pypdfium2.PdfDocument, document: Document) -> list[Page]:
    if len(pdf) > limits.MAX_PDF_PAGES:
        raise failure(
            f"this PDF has over {limits.MAX_PDF_PAGES} pages", Source(document.file), "give one person's CV"
        )
    for key in ("Title", "Author"):
        if value := _metadata(pdf, key):
            document.metadata[key.lower()] = value
    if len(pdf) > _LONG:
        _check_length(pdf, document.file)
    pages, characters = [], 0
    for index in range(len(pdf)):
        with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            check_size(document.file, characters)
            left, bottom, right, top = page.get_bbox()
            links = _links(pdf, page, top)
            words = read_words(text.raw, top, links)
            shapes = read_shapes(page, top)
        on_text = {word.style.url for word in words}
        source = Source(document.file, page=index + 1)
        document.anchors += [
            Anchor(destination(link.url), "", source) for link in links if link.url not in on_text
        ]
        pages.append(
            Page(
                index + 1,
                right - left,
                top - bottom,
                split_at_gaps(with_drawn_glyphs(words, shapes)),
                shapes.rules,
            )
        )
    return pages


def _check_length(pdf: pypdfium2.PdfDocument, file: str) -> None:
    """Counting characters is far quicker than reading them."""
    characters = 0
    for index in range(len(pdf)):
        with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
        check_size(file, characters)


def _metadata(pdf: pypdfium2.PdfDocument, key: str) -> str:
    try:
        return " ".join(clean(pdf.get_metadata_value(key)).split())
    except UnicodeDecodeError:
        return ""


def _links(pdf: pypdfium2.PdfDocument, page: pypdfium2.PdfPage, top: float) -> list[Link]:
    links: list[Link] = []
    position, link, box = ctypes.c_int(0), pdfium.FPDF_LINK(), pdfium.FS_RECTF()
    buffer = ctypes.create_string_buffer(4096)
    while len(links) < _MAX_LINKS and pdfium.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action = pdfium.FPDFLink_GetAction(link)
        size = pdfium.FPDFAction_GetURIPath(pdf, action, buffer, len(buffer)) if action else 0
        if 1 < size <= len(buffer) and pdfium.FPDFLink_GetAnnotRect(link, box):
            url = clean(buffer.value.decode(errors="ignore")).strip()
            low, high = sorted((top - box.top, top - box.bottom))
            links.append(Link(url, min(box.left, box.right), max(box.left, box.right), low, high))
    return links
