"""White space between tags changes nothing that is read: lines are known by their rows."""

import random
import re
from pathlib import Path

import msgspec
import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document

PAGES = sorted((Path(__file__).parents[1] / "extract/corpus").glob("*.html"))
BLOCK = r"</?(?:div|p|ul|ol|li|table|tbody|tr|td|th|dl|dt|dd|h[1-6]|section|header|footer|nav|br)\b[^<>]*>"
SPACES = {
    "minified": ([""], [" "]),
    "pretty": (["\n", "\n    ", "\n\n\t"], [" ", "\n      "]),
    "crlf": (["", "\r\n"], [" ", "\r\n"]),
}


def respace(html, rng, beside_blocks, between_words):
    pieces = re.split(r"(?is)(<(?:pre|script|style|textarea)\b.*?</(?:pre|script|style|textarea)>)", html)
    for index in range(0, len(pieces), 2):
        text = re.sub(r"[ \t\r]*\n[ \t\r\n]*", lambda _: rng.choice(between_words), pieces[index])
        pieces[index] = re.sub(
            rf"(?i)[ \t\r\n]*({BLOCK})[ \t\r\n]*",
            lambda tag: rng.choice(beside_blocks) + tag[1] + rng.choice(beside_blocks),
            text,
        )
    return "".join(pieces)


def without_line_numbers(value):
    if isinstance(value, dict):
        return {k: without_line_numbers(v) for k, v in value.items()}
    if isinstance(value, list | tuple) and value and value[0] == "index.html":  # a Source
        return value[3:]
    if isinstance(value, str):
        return re.sub(r"index\.html:\d+", "", value)
    return list(map(without_line_numbers, value)) if isinstance(value, list | tuple) else value


def all_that_is_read(html):
    document = read_page(html.encode(), "index.html")
    return without_line_numbers(msgspec.to_builtins([document, read_document(document)]))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_white_space_between_tags_changes_nothing(page):
    html = page.read_text(encoding="utf-8")
    expected = all_that_is_read(html)
    for name, spaces in SPACES.items():
        assert all_that_is_read(respace(html, random.Random(page.name), *spaces)) == expected, name


@pytest.mark.parametrize(
    "html",
    [
        "<a class=brand href=/><h1>Mira Okafor</h1><p>Lecturer<br>Leeds</p></a>",
        "<h1>Mira Okafor</h1><ul><li><a href=a.pdf>Tidal Clocks</li></ul>",
    ],
    ids=["blocks in a link", "link left open"],
)
def test_links_and_the_site_name_do_not_depend_on_it(html):
    pretty = respace(html, random.Random(0), *SPACES["pretty"])
    assert all_that_is_read(f"<html>{pretty}") == all_that_is_read(f"<html>{html}")


def test_facts_links_and_images_have_rows(read):
    document = read(
        "<img src=me.jpg><h1>Ada Quill</h1><h2>Publications</h2><ul><li><b>Tidal Clocks in Shallow Seas</b>"
        "<br>Ada Quill, Bo Lind<br>Nature, 2019 <a href=a.pdf>pdf</a></ul><footer><a href=b>b</a></footer>",
        "a.html",
    )
    assert [line.source.row for line in document.lines] == [0, 1, 2, 3, 4]
    assert [item.source.row for item in (*document.images, *document.anchors)] == [0, 4, 5]
    (work,) = read_document(document, "Ada Quill").profile.works
    assert (work.source.row, work.source.end_row, str(work.source)) == (2, 4, "a.html:1")
