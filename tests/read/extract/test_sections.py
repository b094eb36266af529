import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import find_sections


def outline(text, file="page.txt"):
    sections = find_sections(read_page(text.encode(), file))
    return [("+".join(section.kinds), len(section.lines)) for section in sections]


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("📝 Selected Publications", ("works",)),
        ("TEACHING EXPERIENCE", ("teaching",)),
        ("Teaching Awards", ("awards",)),
        ("Conference Presentations", ("talks",)),
        ("C. Education and Employment", ("education", "positions")),
        ("In press", ("works",)),
        ("Scholarhips", ("awards",)),
        ("教育背景", ("education",)),
        ("Beruflicher Werdegang", ("positions",)),
        ("Expérience professionnelle", ("positions",)),
        ("Premios y becas", ("awards",)),
        ("Formação acadêmica", ("education",)),
    ],
)
def test_headings_are_known_in_six_languages(heading, kinds):
    meaning = meaning_of(heading)
    assert (meaning.kinds, meaning.pure) == (kinds, True)


def test_a_status_inside_an_entry_starts_no_section():
    page = "Ada Quill\n\nPublications\n\nKelp Maps\nUnder review\nAda Quill\n\nAwards\n\nKelp Prize, 2020\n"
    assert outline(page) == [("intro", 1), ("works", 3), ("awards", 1)]


def test_entries_that_are_headings_stay_in_their_section():
    page = (
        "# Ada Quill\n\n## Experience\n\n## Harbour Pilot\n\nPort of Leith, 2020\n\n## Awards\n\nKelp Prize\n"
    )
    assert outline(page, "page.md") == [("intro", 1), ("positions", 2), ("awards", 1)]


def test_a_vague_subheading_keeps_its_parents_kind():
    page = "## Reviewing\n\n### Journals\n\nOikos\n\n### Conferences\n\nESA\n"
    assert outline(page, "page.md") == [("service", 1), ("service", 1)]


def test_a_label_makes_a_section_of_one_line():
    page = "Ada Quill\nInterests: kelp, tides\nOffice 12\n"
    assert outline(page) == [("interests", 1), ("intro", 2)]


def test_menus_and_footers_are_dropped():
    page = "Home Publications Talks Teaching CV\nAda Quill\n\nAwards\n\nKelp Prize\n© 2024 Ada Quill\n"
    assert outline(page) == [("intro", 1), ("awards", 1)]


def test_small_print_names_the_section_under_a_slogan():
    parts = [("About", "Hello there"), ("Publications", "Things I wrote"), ("Awards", "Kind words")]
    page = "".join(f"<p>{name}</p><h2>{slogan}</h2><p>Some text</p>" for name, slogan in parts)
    assert outline(page, "page.html") == [("about", 1), ("works", 1), ("awards", 1)]


def test_headings_in_a_gutter_are_split_from_their_first_line():
    page = "Education\tPhD, Utrecht University\nAwards\tKelp Prize\n"
    assert outline(page) == [("education", 1), ("awards", 1)]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("# Search\n\n# Ada Quill\n\nReader in Ecology\n", [("intro", 2)]),
        (
            "## Teachings\n\nKelp Biology\n\n## Grant Reviewing\n\nKelp Trust\n",
            [("teaching", 1), ("service", 1)],
        ),
        ("## Education\n\n### Leith\n\n#### Visiting Student\n\n2019\n\n## Awards\n", [("education", 3)]),
        (
            "## Awards\n\nKelp Prize\n\n## References\n\n## Prof. Tom Reed\n\nLeith\n",
            [("awards", 1), ("other", 2)],
        ),
    ],
)
def test_only_real_headings_cut_a_page(page, expected):
    assert outline(page, "page.md") == expected


def test_a_heading_in_the_margin_may_take_two_lines():
    page = (
        "Education\tPhD, Lund University, 2015\n\nAwards\tKelp Prize, 2020\n\n"
        "Teaching\tKelp Biology, 2021\nExperience\tTides, 2022\n"
    )
    assert outline(page) == [("education", 1), ("awards", 1), ("teaching", 2)]
