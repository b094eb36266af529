import pytest

import scholarkg
from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(text, file="page.md", owner=None):
    return read_document(read_page(text.encode(), file), owner)


def papers(*bylines):
    titles = [
        "Tidal Caches for Bursty Workloads",
        "Learning to Schedule Sparse Kernels",
        "On Cold Storage Repair",
    ]
    entries = (f"- {byline}. {title}. OSDI 2021.\n" for byline, title in zip(bylines, titles, strict=False))
    return "## Publications\n\n" + "".join(entries)


@pytest.mark.parametrize(
    "top",
    [
        "# Mira Okafor",
        "# Dr. Mira Okafor, Ph.D.",
        "# MIRA OKAFOR",
        "# DR. MIRA OKAFOR",
        "Mira Okafor (she/her)",
        "# Okafor, Mira",
        "# Mira Okafor's Homepage",
        "# Curriculum Vitae\n\nMira Okafor",
        "---\ntitle: About | Mira Okafor\n---\nWelcome.",
        "Hi! I'm Mira Okafor, and I study caches.",
        "Mira Okafor is a lecturer at Utrecht University.",
    ],
)
def test_a_stated_name_is_found(top):
    assert read(top + "\n").profile.name == "Mira Okafor"


def test_a_name_in_another_script_is_kept():
    profile = read("# Lin Hua (林华)\n").profile
    assert (profile.name, profile.other_names) == ("Lin Hua", ["林华"])


def test_an_unnamed_owner_is_the_person_in_every_byline():
    reading = read(papers("Mira Okafor, Jonas Weber", "Ana Silva, Mira Okafor"))
    assert reading.profile.name == "Mira Okafor"
    assert "does not plainly name" in reading.diagnostics[0].message


def test_an_advisor_is_not_taken_for_the_owner():
    bio = "I am a PhD student at Utrecht University, advised by Prof. Jonas Weber.\n\n"
    assert read(bio + papers(*["Jonas Weber, Mira Okafor"] * 2)).profile.name == "Mira Okafor"


def test_bold_breaks_a_tie():
    assert read(papers(*["Jonas Weber, **Mira Okafor**"] * 2)).profile.name == "Mira Okafor"


def test_a_tie_that_nothing_breaks_asks_for_the_owner():
    page = papers(*["Jonas Weber, Mira Okafor"] * 2)
    with pytest.raises(InvalidDataError, match="--owner NAME"):
        read(page)
    assert read(page, owner="Mira Okafor").profile.name == "Mira Okafor"


@pytest.mark.parametrize("title", ["Lemon Drizzle Cake", "Apple Pie", "Anna Pavlova"])
def test_a_recipe_is_nobodys_page(title, tmp_path):
    page = tmp_path / "recipe.md"
    page.write_text(f"# {title}\n\n## Ingredients\n\n- 200 g butter\n- 3 eggs\n\nBake for 45 minutes.\n")
    with pytest.raises(InvalidDataError, match="homepage or"):
        scholarkg.load(page)


def test_only_the_owners_profile_links_are_kept():
    page = (
        "# Mira Okafor\n\n[GitHub](https://github.com/mo-example) "
        "[Scholar](https://scholar.google.de/citations?hl=de&user=abcdefAAAAAJ) "
        "[ORCID](https://orcid.org/0000-0002-1825-0097)\n\n"
        "I work with [Jonas Weber](https://www.linkedin.com/in/jw-example) "
        "on [tidal](https://github.com/mo-example/tidal).\n"
    )
    profile = read(page).profile
    assert profile.orcid == "0000-0002-1825-0097"
    assert sorted(link.url for link in profile.links) == [
        "https://github.com/mo-example",
        "https://scholar.google.com/citations?user=abcdefAAAAAJ",
    ]


def test_a_line_that_gave_no_fact_is_reported_with_its_place():
    reading = read("# Mira Okafor\n\n## Misc\n\nSeventeen herons, give or take\n\nEmail: mira@example.org\n")
    assert [(line.text, line.source.line) for line in reading.unread] == [
        ("Seventeen herons, give or take", 5)
    ]


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("# MIRA OKAFOR FERREIRA", "Mira Okafor Ferreira"),
        ("# Mira Okafor FRS", "Mira Okafor"),
        ("# Prof. Dr. rer. nat. Mira Okafor", "Mira Okafor"),
        ("# Profa. Dra. Mira Okafor", "Mira Okafor"),
        ("# Lebenslauf von Mira Okafor", "Mira Okafor"),
        ("Je m'appelle Mira Okafor et je suis chercheuse.", "Mira Okafor"),
        ("This is the personal page of Mira Okafor, a reader in ecology.", "Mira Okafor"),
        ("姓名：张伟", "张伟"),
    ],
)
def test_a_name_is_freed_of_the_words_around_it(top, name):
    assert read(top + "\n").profile.name == name


@pytest.mark.parametrize(
    "page",
    [
        "San Diego, CA\n\nI study kelp.",
        "“Stay curious.” — Jonas Weber\n\nI study kelp.",
        "# About me\n\nI study kelp.\n\nJonas Weber is my advisor.",
        papers("Weber et al", "Weber et al", "Okafor et al"),
    ],
)
def test_a_place_or_another_person_is_not_taken_for_the_owner(page):
    with pytest.raises(InvalidDataError, match="whose it is"):
        read(page + "\n")
