import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.documents.pdf.fonts import describe, restore_ligatures

FULL = "A. Quill and B. Oak. Tidal clocks in shore crabs of the northern seas, and how they are set by"


def column(x, top, rows):
    return [(x, top + 12 * index, text) for index, text in enumerate(rows)]


def test_gutter_and_right_aligned_dates_are_cells(texts, pdf):
    page = [(72, 100, "2015–"), (140, 100, "Fellow of the"), (72, 112, "2019"), (140, 112, "Tide Institute")]
    page += [(72, 140, "Lecturer, Leeds"), (500, 140, "2020"), (72, 152, "Reader, York"), (500, 152, "2022")]
    assert texts(pdf(page), "a.pdf") == [
        "2015–2019\tFellow of the Tide Institute",
        "Lecturer, Leeds\t2020",
        "Reader, York\t2022",
    ]


def test_wrapped_entries_are_joined_across_pages_without_furniture(read, pdf):
    def page(number, *items):
        return [(72, 40, "Ada Quill, CV", "R", 8), *items, (300, 760, str(number))]

    first = page(
        1, (72, 100, "[1]"), (90, 100, FULL), (90, 112, "Moonlight. 2020."), (72, 700, "[2]"), (90, 700, FULL)
    )
    document = read(pdf(first, page(2, (90, 100, "Daylight. 2021."), (72, 130, "Talks"))), "a.pdf")
    assert [(line.text, line.bullet, line.source.page) for line in document.lines] == [
        (f"{FULL} Moonlight. 2020.", True, 1),
        (f"{FULL} Daylight. 2021.", True, 1),
        ("Talks", False, 2),
    ]
    assert document.metadata["running_header"] == "Ada Quill, CV"


def test_table_cells_wrap_side_by_side(texts, pdf):
    page = column(72, 100, ["May 2010", "– June 2011"]) + column(180, 100, ["Senior Fellow", "in Physics"])
    page += column(320, 100, ["Department of Ocean Sciences,", "University of Leeds"])
    assert texts(pdf(page), "a.pdf") == [
        "May 2010 – June 2011\tSenior Fellow in Physics\tDepartment of Ocean Sciences, University of Leeds"
    ]


def test_short_lines_of_an_entry_stay_apart(read, pdf):
    lines = read(
        pdf([*column(72, 100, ["Tidal Clocks", "Ada Quill", "Tides, 2020"]), (72, 150, FULL)]), "a.pdf"
    ).lines
    assert [line.gap for line in lines] == [True, False, False, True]


@pytest.mark.parametrize(
    ("end", "start", "word"),
    [
        ("illumi-", "nation", "illumination"),
        ("self-", "assembly", "self-assembly"),
        ("Oak-", "Hale", "Oak-Hale"),
        ("https://example.", "org/a", "https://example.org/a"),
    ],
)
def test_words_broken_at_the_margin(texts, pdf, end, start, word):
    assert texts(pdf(column(72, 100, [f"{FULL} {end}", start])), "a.pdf") == [f"{FULL} {word}"]


def test_a_sidebar_is_read_after_the_column_with_the_name(texts, pdf):
    side, main = (
        [f"Skill {letter}" for letter in "ABCDEFGH"],
        [f"Lecturer at the College of Tides {c}." for c in "ABCDEFGH"],
    )
    page = [
        *column(40, 200, side),
        (40, 600, "Chess"),
        (200, 100, "Ada Quill", "B", 20),
        *column(200, 200, main),
        (200, 600, FULL[:80]),
    ]
    assert texts(pdf(page), "a.pdf") == ["Ada Quill", *main, FULL[:80], *side, "Chess"]


def test_margin_headings_get_their_own_line(texts, pdf):
    page, expected = [], []
    for index, heading in enumerate([["Research", "Interests"], ["Education"], ["Awards"]]):
        body = [f"Entry {index}{letter}" for letter in "abcd"]
        page += column(72, 100 + 70 * index, heading) + column(160, 100 + 70 * index, body)
        expected += ["# " + " ".join(heading), *body]
    assert texts(pdf(page), "a.pdf") == expected


def test_faces_sizes_rules_and_links(read, pdf, marked):
    page = [
        (72, 100, "Papers", "B", 15),
        "72 688 400 0.5 re f",
        (72, 130, "Tidal Clocks,"),
        (133, 130, "Tides", "I"),
        (160, 130, "code"),
    ]
    link = "<</Subtype/Link/Rect[{}]/A<</S/URI/URI(https://example.org/{})>>>>"
    document = read(
        pdf(page, annotations=link.format("159 658 185 672", "c") + link.format("9 9 20 20", "icon")), "a.pdf"
    )
    heading, entry = document.lines
    assert (heading.size, marked(heading, "bold"), marked(heading, "underline")) == (
        1.5,
        ["Papers"],
        ["Papers"],
    )
    assert (marked(entry, "italic"), marked(entry, "link")) == (["Tides"], ["code"])
    assert {(a.url, a.label) for a in document.anchors} == {
        ("https://example.org/c", "code"),
        ("https://example.org/icon", ""),
    }


def test_accents_spacing_and_drawn_bullets(texts, pdf):
    page = [
        (72, 100, "Ren", "C"),
        (90, 100, "´", "C"),
        (90, 100, "e Oak", "C"),
        "3 Tc",
        (72, 130, "INVITED TALKS"),
        "0 Tc",
    ]
    page += [(72, 160, "l", "Z"), (86, 160, "Clocks"), "74 603 3 3 re f", (86, 190, "Maps")]
    assert texts(pdf(page), "a.pdf") == ["René Oak", "INVITED TALKS", "- Clocks", "- Maps"]


@pytest.mark.parametrize(
    ("name", "bold", "italic"),
    [
        ("ABCDEF+CMBX12", True, False),
        ("CMBXTI10", True, True),
        ("SFTI1000", False, True),
        ("CMR10", False, False),
        ("NimbusRomNo9L-Medi", True, False),
        ("Roboto-Medium", False, False),
    ],
)
def test_font_names(name, bold, italic):
    assert describe(name, 0, 400)[:2] == (bold, italic)


def test_an_underscore_drawn_as_a_rule(texts, pdf):
    page = [(72, 100, "ada", "C"), "90.5 692 3.5 0.4 re f", (94, 100, "quill@example.org", "C")]
    assert texts(pdf(page), "a.pdf") == ["ada_quill@example.org"]


def test_ligatures_without_unicode():
    assert restore_ligatures("\ufffdnal e\ufffdcient e\ufffdect \ufffdow") == "final efficient effect flow"


def test_refusals(read, pdf):
    page = [(72, 100, "Ada Quill")]
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
    for data, cause in [
        (pdf(["0 0 99 99 re f"]), "scan"),
        (pdf(page)[:-200], "cut off"),
        (pdf(page, trailer=lock), "encrypted"),
        (pdf([(72, 100, "!#$%&'()*+,-./01")]), "fonts"),
        (pdf(*[[]] * 501), "500 pages"),
    ]:
        with pytest.raises(ScholarKGError, match=f"a.pdf: .*{cause}"):
            read(data, "a.pdf")
