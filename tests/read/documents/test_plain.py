import textwrap

import pytest


@pytest.mark.parametrize(
    "marker",
    [
        "• ",
        "•",
        "- ",
        "* ",
        "– ",
        "◦\t",
        "\uf0b7 ",
        "o\t",
        "1. ",
        "12) ",
        "[12] ",
        "[C3]  ",
        "(a) ",
        "1、",
        "• [2] ",
        "•\n",
    ],
)
def test_markers_become_bullets(texts, marker):
    assert texts(f"{marker}Tidal Clocks", "a.txt") == ["- Tidal Clocks"]


@pytest.mark.parametrize(
    "line",
    [
        "2019.06 Joined",
        "J. Quill and A. Oak",
        "[2019] Prize",
        "(785) 555-0100",
        "3. Mai 2019",
        "*Quill, A.",
        "* denotes a student",
        "3.5 GPA",
    ],
)
def test_dates_initials_and_author_marks_are_no_markers(texts, line):
    assert texts(line, "a.txt") == [line]


def test_headings(texts):
    page = "Education\n=========\nPhD\n\n== Talks ==\n\n"
    page += "A W A R D S   W O N\nA prize\nA medal for a paper\n-----\n"
    assert texts(page, "a.txt") == [
        "# Education",
        "PhD",
        "# Talks",
        "AWARDS WON",
        "A prize",
        "A medal for a paper",
    ]


def test_cells_but_not_a_typists_double_space(texts):
    assert texts("2019   PhD\t\tLeeds\nOne.  Two.", "a.txt") == ["2019\tPhD\tLeeds", "One. Two."]


def test_items_keep_their_lines_depth_and_place(read):
    lines = read("Papers\n\n• Tidal Clocks\n  A. Quill\n    - Best paper\n• Salt Maps\n", "a.txt").lines
    assert [(line.indent, line.gap, line.source.line) for line in lines] == [
        (0, True, 1),
        (1, True, 3),
        (1, False, 4),
        (2, False, 5),
        (1, False, 6),
    ]


@pytest.mark.parametrize("width", [60, 72, 80])
def test_hard_wrapping_is_undone(read, width):
    prose = (
        "I study the tides of shallow seas and the clocks that shore animals keep by them, mostly with field "
        "recordings from Northern Norway and Western Scotland, and sometimes with small models that run on a "
        "laptop and disagree with the recordings in ways that keep me well employed at Leeds."
    )
    entry = ["Tidal Clocks in Shore Crabs", "Ada Quill, Ben Oak", "Journal of Tides, 2020"]
    lines = read("\n".join([*textwrap.wrap(prose, width), "", *entry]), "a.txt").lines
    assert [line.text for line in lines] == [prose, *entry]
    assert lines[0].source.end_line == len(textwrap.wrap(prose, width))


def test_bare_addresses_are_links(read):
    document = read("See (https://example.org/a_(b)), or www.example.org.", "a.txt")
    expected = ["https://example.org/a_(b)", "https://www.example.org"]
    assert [span.url for span in document.lines[0].spans] == expected
    assert [anchor.url for anchor in document.anchors] == expected


def test_a_blank_line_after_every_line_makes_no_difference(read):
    page = "".join(f"Paper {number}\nA. Quill\n\n" for number in range(8))
    single, double = (read(text, "a.txt").lines for text in (page, page.replace("\n", "\n\n")))
    assert [(line.text, line.gap) for line in double] == [(line.text, line.gap) for line in single]
