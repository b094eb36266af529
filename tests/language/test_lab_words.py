import pytest

from scholarkg.language.labs import role_in, subject_of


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
        ("Likes long walks", None),
    ],
)
def test_the_role_in_a_text(text, role):
    assert role_in(text) == role
