"""Telling a page's format by its content and its name, and reading it."""

import re
from pathlib import PurePath

from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Document

HTML_SUFFIXES = frozenset({".html", ".htm", ".xhtml", ".shtml", ".php"})
MARKDOWN_SUFFIXES = frozenset({".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd"})
LATEX_SUFFIXES = frozenset({".tex"})

_PDF = re.compile(rb"(?:[^<]{0,1000}?[^\w `\"])?%PDF-\d")  # readers allow some bytes before the header
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WHOLE_HTML = lazy(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+)*+<(?:!doctype\s+html|html|head|body)\b", re.I | re.S
)
_HTML_TAG = lazy(r"</(?:p|div|li|h[1-6]|td|a|b|span)>|<(?:br|p|li)\s?/?>", re.I)
_MARKDOWN_SIGN = lazy(r"^#{1,6} \S|\]\((?:https?:|/|mailto:)|\*\*\w[^*\n]{1,200}\*\*|\A---\n\w+:", re.M)
_WHOLE_LATEX = lazy(r"(?:\s*+(?:%|\\(?!documentclass)).*+)*+\s*+\\documentclass\b")
_HEAD_END = lazy("</head>", re.I)
_PAGE_END = lazy("</(?:body|html)", re.I)
_SAMPLE = 1 << 16
_SAVE_AS = "save it as .docx or PDF, without a password"


def is_binary_page(data: bytes) -> bool:
    """A PDF or an Office file, which must not be decoded as text."""
    return data.startswith((_ZIP, _OLD_OFFICE)) or _PDF.match(data) is not None


def is_latex(text: str, suffix: str) -> bool:
    return suffix in LATEX_SUFFIXES or _WHOLE_LATEX.match(text, 0, _SAMPLE) is not None


def read_page(data: bytes, file: str, charset: str | None = None) -> Document:
    if _PDF.match(data):
        from scholarkg.read.documents.pdf import read_pdf

        return read_pdf(data, file)
    if data.startswith(_ZIP):
        from scholarkg.read.documents.docx import read_docx

        return read_docx(data, file)
    if data.startswith(_OLD_OFFICE):
        raise failure("this is an encrypted or old (.doc) Office file", Source(file), _SAVE_AS)
    return read_text_page(decode(data, file, charset), file)


def read_text_page(text: str, file: str) -> Document:
    if text.startswith("{\\rtf"):
        raise failure("this is an RTF file, which cannot be read", Source(file), _SAVE_AS)
    if not text or text.isspace():
        raise failure("the file is empty", Source(file), "give a homepage or CV that has text")
    match _text_format(text[:_SAMPLE], PurePath(file).suffix.lower()):
        case "html":
            from scholarkg.read.documents.html import read_html

            _check_whole(text, file)
            return read_html(text, file)
        case "latex":
            from scholarkg.read.documents.latex import read_latex

            return read_latex(text, file)
        case "markdown":
            from scholarkg.read.documents.markdown import read_markdown

            return read_markdown(text, file)
        case _:
            from scholarkg.read.documents.plain import read_text

            return read_text(text, file)


def _check_whole(html: str, file: str) -> None:
    """End tags are optional, but who closed the head would not stop in the middle of a tag or a text."""
    if not html.rstrip().endswith(">") and _HEAD_END.search(html) and not _PAGE_END.search(html):
        hint = "download or save it again; if it is whole, end it with </html>"
        raise failure("this page is cut off", Source(file, html.count("\n") + 1), hint)


def _text_format(sample: str, suffix: str) -> str:
    if _WHOLE_HTML.match(sample):
        return "html"
    if is_latex(sample, suffix):
        return "latex"
    if suffix in MARKDOWN_SUFFIXES:
        return "markdown"
    tags, signs = len(_HTML_TAG.findall(sample)), len(_MARKDOWN_SIGN.findall(sample))
    if suffix in HTML_SUFFIXES and (tags or (signs < 2 and re.search("<[a-zA-Z]+[ >]", sample))):
        return "html"
    if signs >= 2 and signs * 4 >= tags:
        return "markdown"
    return "html" if tags >= 3 else "text"
