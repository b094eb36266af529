"""Markdown in the dialects of site generators. It is rendered to HTML, which keeps its source lines."""

from pathlib import Path

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.drafts import check_size
from scholarkg.read.documents.html.positions import check_tag_count
from scholarkg.read.documents.html.reader import read_marked
from scholarkg.read.documents.markdown.dialects import to_commonmark
from scholarkg.read.documents.markdown.hidden import Conditions, split_code, without_hidden
from scholarkg.read.documents.markdown.rendering import render
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import is_true
from scholarkg.read.documents.templating import run_alone, split_front_matter, without_tags

_EMBEDDED_IMAGE = lazy(r"data:image/[\w+]++;base64,[\w+/=]++")


def read_markdown(text: str, file: str, site: Path | None = None) -> Document:
    metadata, body = split_front_matter(text)
    body = _EMBEDDED_IMAGE.sub("data:,", body)
    check_size(file, len(body), body.count("\n") // 2)
    check_tag_count(body, file, openers="<*_[|`")
    document = Document(file, "markdown", metadata=metadata)
    conditions = Conditions(meta=lambda name: is_true(metadata[name]) if name in metadata else None)
    body, code = split_code(run_alone(body, document))
    body, notes = without_hidden(body, lambda line: Source(file, line), conditions)
    document.diagnostics += notes
    html = render(to_commonmark(without_tags(body)), file.lower().endswith((".qmd", ".rmd")))
    return read_marked(code + html, document, site)
