import pytest

from scholarkg.language.labs import role_in, subject_of, with_nickname, without_degrees


@pytest.mark.parametrize(
    ("label", "subject"),
    [
        ("Graduate Students", "people"),
        ("Past and present members", "people"),
        ("Students/alumni", "people"),
        ("MSc and PhD alumni", "former"),
        ("Former members and visitors", "former"),
        ("alumni_members", "former"),
        ("Former collaborators", "others"),
        ("Egressos", "former"),
        ("卒業生", "former"),
        ("この研究室では多くの学生と卒業生が一緒に潮の流れを調べています", None),
        ("Past projects", "elsewhere"),
        ("Publications & Talks", "works"),
        ("Previous education", None),
    ],
)
def test_what_a_heading_lists(label, subject):
    assert subject_of(label) == subject


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("PhD Student, started Jan 2017", "PhD Student"),
        ("Research Fellow, Tern University", "Research Fellow, Tern University"),
        ("Visiting student in 2023", "Visiting student"),
        ("Research Scientists", "Research Scientist"),
        ("Postdoc now at Quayside", "Postdoc"),
        ("Former Postdocs", "Postdoc"),
        ("PhD Physics (with Ivo Berg)", "PhD Physics"),
        ("Research fellow studying the tides of shallow seas and their mud", "Research fellow"),
        ("Postdoc, who came from Tern", "Postdoc"),
        ("Professor of Working Life", "Professor of Working Life"),
        ("Likes long walks", None),
    ],
)
def test_the_role_in_a_text(text, role):
    assert role_in(text) == role


@pytest.mark.parametrize("degrees", [" BS", " B.A.", " MS PhD", ", MA"])
def test_degrees_are_no_part_of_a_name(degrees):
    assert without_degrees(f"Mira J. Okafor{degrees}") == "Mira J. Okafor"


@pytest.mark.parametrize("name", ["Wei Ming MA", "Okafor BA", "Awa Marie Ba", "Ivo van Master"])
def test_a_name_may_end_like_a_degree(name):
    assert without_degrees(name) == name


def test_a_nickname_may_come_first():
    assert with_nickname("(Bob) Robert Quill, Postdoc") == ["(Bob) Robert Quill"]
