"""Markdown in the dialects of site generators. It is rendered to HTML, which keeps its source lines."""

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.drafts import check_size
from scholarkg.read.documents.html.positions import check_tag_count
from scholarkg.read.documents.html.reader import read_marked
from scholarkg.read.documents.markdown.dialects import to_commonmark
from scholarkg.read.documents.markdown.rendering import render
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.templating import blank_out_templates, split_front_matter

_EMBEDDED_IMAGE = lazy(r"data:image/[\w+]++;base64,[\w+/=]++")


def read_markdown(text: str, file: str) -> Document:
    metadata, body = split_front_matter(text)
    body = _EMBEDDED_IMAGE.sub("data:,", body)
    check_size(file, len(body), body.count("\n") // 2)
    check_tag_count(body, file, openers="<*_[|`")
    html = render(to_commonmark(blank_out_templates(body, metadata)))
    return read_marked(html, Document(file, "markdown", metadata=metadata))
