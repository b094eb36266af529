import pytest

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def test_styles_are_inherited_even_in_a_loop(read, docx, marked):
    styles = (
        '<w:style w:styleId="U1"><w:name w:val="heading 1"/><w:basedOn w:val="Base"/></w:style>'
        '<w:style w:styleId="Base"><w:basedOn w:val="U1"/><w:rPr><w:b/><w:sz w:val="40"/></w:rPr></w:style>'
    )
    title = paragraph(run("Ada ") + run("Quill", '<w:b w:val="0"/>'), '<w:pStyle w:val="U1"/>')
    heading, _ = read(docx(title + paragraph("Lecturer in tides"), styles), "a.docx").lines
    assert (heading.heading, heading.size, marked(heading, "bold")) == (1, 2, ["Ada"])


def test_lists_tabs_breaks_and_gaps(read, docx):
    item = run("2019") + "<w:r><w:tab/><w:t>PhD</w:t><w:br/><w:t>Leeds</w:t></w:r>"
    numbered = '<w:tabs><w:tab/></w:tabs><w:numPr><w:ilvl w:val="1"/><w:numId w:val="3"/></w:numPr>'
    lines = read(docx(paragraph(item, numbered) + "<w:p/>" + paragraph("1. Prize")), "a.docx").lines
    assert [(line.text, line.bullet, line.indent, line.gap) for line in lines] == [
        ("2019\tPhD", True, 2, True),
        ("Leeds", False, 2, False),
        ("Prize", True, 1, True),
    ]


def test_tables(texts, docx):
    row = f"<w:tr><w:tc>{paragraph('2019')}</w:tc><w:tc>{paragraph('PhD')}{paragraph('Leeds')}</w:tc></w:tr>"
    assert texts(docx(f"<w:tbl>{row}</w:tbl>"), "a.docx") == ["2019\tPhD", "Leeds"]


def test_links_and_link_fields(read, docx):
    field = (
        '<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>HYPERLINK "https://example.org/b"</w:instrText>'
        '<w:fldChar w:fldCharType="separate"/><w:t>code</w:t><w:fldChar w:fldCharType="end"/></w:r>'
    )
    body = paragraph(f'<w:hyperlink r:id="r1">{run("paper")}</w:hyperlink>{run(" ")}{field}{run(" end")}')
    links = '<Relationships><Relationship Id="r1" Target="https://example.org/a"/></Relationships>'
    document = read(docx(body, parts={"word/_rels/document.xml.rels": links}), "a.docx")
    assert [(a.label, a.url) for a in document.anchors] == [
        ("paper", "https://example.org/a"),
        ("code", "https://example.org/b"),
    ]


def test_text_boxes_count_once_and_deletions_never(texts, docx):
    box = f"<w:txbxContent>{paragraph('Leeds')}</w:txbxContent>"
    drawing = (
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></w:r>"
    )
    changes = f"<w:del>{run('Lecturer')}</w:del><w:ins>{run('Reader')}</w:ins>{run('secret', '<w:vanish/>')}"
    assert texts(docx(paragraph(changes + drawing)), "a.docx") == ["Reader", "Leeds"]


def test_refusals(read, docx):
    for data, cause in [
        (docx(" " * limits.MAX_DOCX_XML_BYTES), "unpacks"),
        (docx(paragraph("&a;"), prolog='<!DOCTYPE d [<!ENTITY a "aaaa">]>'), "entities"),
        (docx("<w:sdt>" * 300 + "</w:sdt>" * 300), "nested"),
        (docx(paragraph("Ada"))[:-40], "cut off"),
        (docx("<w:p>"), "damaged"),
        (docx("<w:p/>"), "no text"),
        (docx("").replace(b"word/", b"text/"), "no Word file"),
    ]:
        with pytest.raises(ScholarKGError, match=f"a.docx: .*{cause}"):
            read(data, "a.docx")
