from scholarkg.base.diagnostics import Source
from scholarkg.read.documents.markdown import read_markdown
from scholarkg.read.documents.model import Span
from scholarkg.read.documents.outline import Outline


def layout(document):
    return [
        (line.text, line.heading, line.bullet, line.indent, line.gap, line.size, line.spans, len(line.boxes))
        for line in document.lines
    ]


def test_it_is_laid_out_as_the_same_page_is():
    outline, source = Outline(), Source("cv.yml", 3)
    outline.heading("Talks", source)
    outline.item("2020", "On  Brine", source=source, spans=(Span(3, 8, "bold"),))
    outline.item("Karst Days", source=source, depth=2)
    outline.item(None, "", source=source)
    outline.item(None, "On Salt", source=source)
    page = "## Talks\n- 2020\u2003On **Brine**\n  - Karst Days\n- On Salt"
    assert layout(outline.document()) == layout(read_markdown(page, "cv.md"))
    assert [line.source.row for line in outline.document().lines] == [0, 1, 2, 3]
