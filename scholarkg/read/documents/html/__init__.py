"""HTML as it is found, read the way a browser lays it out."""

from pathlib import Path

from scholarkg.read.documents.html.positions import check_tag_count, mark_lines
from scholarkg.read.documents.html.reader import read_marked
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.templating import run_alone, split_front_matter, without_tags


def read_html(text: str, file: str, site: Path | None = None) -> Document:
    check_tag_count(text, file)
    metadata, body = split_front_matter(text)
    document = Document(file, "html", metadata=metadata)
    if len(body) != len(text):  # a template's source, not a finished page
        body = without_tags(run_alone(body, document))
    return read_marked(mark_lines(body), document, site)
