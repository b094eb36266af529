"""Builders of small PDF and Word files, and a short way to see a document."""

import io
import zipfile

import pytest

from scholarkg.read.documents.formats import read_page

FONTS = {
    "R": "Helvetica",
    "B": "Helvetica-Bold",
    "I": "Helvetica-Oblique",
    "Z": "ZapfDingbats",
    "C": "Courier",
}
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="r" xmlns:mc="mc"'


def _paint(item):
    """An item is raw page content, or (x, y from the top, text[, font[, size]])."""
    if isinstance(item, str):
        return item
    x, y, text, font, size = (*item, *("R", 10)[len(item) - 3 :])
    return f"BT /{font} {size} Tf {x} {792 - y} Td <{text.encode('cp1252').hex()}> Tj ET"


def build_pdf(*pages, annotations="", trailer=""):
    fonts = "".join(
        f"/{key}<</Type/Font/Subtype/Type1/BaseFont/{name}{'/Encoding/WinAnsiEncoding' * (key != 'Z')}>>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        content = "\n".join(map(_paint, page))
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<<{fonts}>>>>"
            f"/Annots[{annotations}]/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        ]
    body, offsets = "%PDF-1.4\n", []
    for number, item in enumerate(objects, 1):
        offsets.append(len(body))
        body += f"{number} 0 obj\n{item}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    return (
        f"{body}xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{table}"
        f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF\n"
    ).encode()


def build_docx(body, styles="", prolog="", parts=()):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"{prolog}<w:document {WORD}><w:body>{body}</w:body></w:document>"
        )
        archive.writestr("word/styles.xml", f"<w:styles {WORD}>{styles}</w:styles>")
        for name, content in dict(parts).items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def pdf():
    return build_pdf


@pytest.fixture
def docx():
    return build_docx


@pytest.fixture
def read():
    return lambda content, file: read_page(content.encode() if isinstance(content, str) else content, file)


@pytest.fixture
def texts(read):
    """Each line's text, after "# " if it is a heading and "- " if it starts a list item."""
    return lambda content, file: [
        "# " * bool(line.heading) + "- " * line.bullet + line.text for line in read(content, file).lines
    ]


@pytest.fixture
def marked():
    return lambda line, style: [
        line.text[span.start : span.end] for span in line.spans if span.style == style
    ]
