import pytest

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.documents.formats import read_page


@pytest.mark.parametrize(
    ("content", "file", "expected"),
    [
        ("<!-- saved --><!DOCTYPE html><p>Ada", "page.txt", "html"),
        ("<p>Ada</p>", "PAGE.HTM", "html"),
        ("Ada<br>Lecturer<br>Leeds<br>", "page", "html"),
        ("# Ada\n\n## Education\n", "cv.txt", "markdown"),
        ("Ada", "cv.MD", "markdown"),
        ("Ada <ada@example.org>\n- Leeds\n", "cv", "text"),
        ("Ada\nLecturer\n", "cv.html", "text"),
        ("Ada\nPublished as %PDF-1.4 files\n", "cv.txt", "text"),
    ],
)
def test_text_formats(read, content, file, expected):
    assert read(content, file).format == expected


def test_binary_formats_are_told_by_content(read, pdf, docx):
    assert read(pdf([(72, 72, "Ada Quill")]), "cv.docx").format == "pdf"
    assert read(docx("<w:p><w:r><w:t>Ada</w:t></w:r></w:p>"), "cv.pdf").format == "docx"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "encrypted or old"),
        (b"{\\rtf1 Ada}", "RTF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "binary"),
        (b"a" * (limits.MAX_PAGE_CHARACTERS + 1), "characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_a_remedy(read, content, cause):
    with pytest.raises(ScholarKGError, match=f"cv.txt: .*{cause}.*\n  hint"):
        read(content, "cv.txt")


@pytest.mark.parametrize("file", ["page.md", "page.html", "page.txt"])
@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"$\Phi$-Nets for $k$-Means", "Φ-Nets for k-Means"),
        ("US$50k (CA$ 60k), then $5M", "US$50k (CA$ 60k), then $5M"),
        (r"The $\ourmethod$ Cache", r"The $\ourmethod$ Cache"),
    ],
)
def test_a_formula_is_read_as_it_prints(file, typed, read):
    page = f"<p>{typed}</p>" if file.endswith("html") else typed
    assert [line.text for line in read_page(page.encode(), file).lines] == [read]


@pytest.mark.parametrize("file", ["page.md", "page.txt"])
@pytest.mark.parametrize("bullet", ["• ", "– ", "o ", "o\t", "\uf0b7\t"])
def test_other_bullets_and_dashes_give_the_same_lines(file, bullet):
    page = "".join(f"{bullet}{job}, 2019－2021\n" for job in ("Lecturer", "Engineer", "Intern"))
    lines = read_page(page.encode(), file).lines
    assert [line.text for line in lines] == [
        f"{job}, 2019-2021" for job in ("Lecturer", "Engineer", "Intern")
    ]
    assert all(line.bullet for line in lines)


def test_a_page_that_breaks_off_is_refused_but_end_tags_are_optional():
    page = b"<html><head><title>Ada</title></head><body><p>Ada is a <b>Lecturer</b>"
    assert read_page(page, "page.html").lines[0].text == "Ada is a Lecturer"
    with pytest.raises(ScholarKGError, match=r"page\.html:1: error: this page is cut off"):
        read_page(page[:-7], "page.html")
