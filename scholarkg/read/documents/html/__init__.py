"""HTML as it is found, read the way a browser lays it out."""

from scholarkg.read.documents.html.positions import check_tag_count, mark_lines
from scholarkg.read.documents.html.reader import read_marked
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.templating import blank_out_templates, split_front_matter


def read_html(text: str, file: str) -> Document:
    check_tag_count(text, file)
    metadata, body = split_front_matter(text)
    if len(body) != len(text):  # a template's source, not a finished page
        body = blank_out_templates(body, metadata)
    return read_marked(mark_lines(body), Document(file, "html", metadata=metadata))
