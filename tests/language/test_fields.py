"""The normalisers for the fields of data files."""

import pytest

from scholarkg.language.cues import cues_in
from scholarkg.language.degrees import split_degree
from scholarkg.language.headings import meaning_of
from scholarkg.language.name_fields import known_names_in, names_in


@pytest.mark.parametrize(
    ("text", "degree", "subject"),
    [
        ("PhD in Physics", "PhD", "Physics"),
        ("Ph.D. Candidate, Physics", "Ph.D.", "Physics"),
        ("M. Sc. Computer Science", "M. Sc.", "Computer Science"),
        ("BA (Hons) History", "BA (Hons)", "History"),
        ("MSc (Physics)", "MSc", "Physics"),
        ("MSc in Science (Physics), 2019", "MSc", "Science (Physics)"),
        ("MS Statistics, minor in Law", "MS", "Statistics"),
        ("Computer Science PhD Student", "PhD", "Computer Science"),
        ("Geology, BSc", "BSc", "Geology"),
        ("Doctor of Philosophy - PhD, Chemistry", "Doctor of Philosophy", "Chemistry"),
        ("Doctorat en physique", "Doctorat", "physique"),
        ("Master of Science", "Master of Science", None),
        ("Master of Public Health", "Master of Public Health", "Public Health"),
        ("PhD student at Aqua Labs", "PhD", None),
        ("Visiting Student in Physics", "Visiting Student in Physics", "Physics"),
    ],
)
def test_a_degree_is_set_apart_from_its_subject(text, degree, subject):
    assert split_degree(text) == (degree, subject)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Prof. Dr. Odile Quist, Ph.D.", ["Odile Quist"]),
        ("QUIST, ODILE", ["Odile Quist"]),
        ("Odile Quist's Homepage | Hydrology", ["Odile Quist"]),
        ("庞伟 (Wei Pang)", ["Wei Pang", "庞伟"]),
        ("庞伟的个人主页", ["庞伟"]),
        ("He Wang", ["He Wang"]),
        ("Xqz van der Vrbik Jr.", ["Xqz van der Vrbik Jr."]),
        *((text, []) for text in ("", "Odile", "Quist Lab", "My Thoughts", "Odile Quist and Teo Brandt")),
    ],
)
def test_the_name_in_a_field(text, names):
    assert names_in(text) == names


def test_a_title_needs_a_known_name():
    titles = ("Odile Quist", "Zhenkai Xu", "Salty Thoughts", "Hugo Academic")
    assert [title for title in titles if known_names_in(title)] == ["Odile Quist", "Zhenkai Xu"]


def test_cues_are_whole_words_where_a_script_has_them():
    assert cues_in("Co-founder") == {"job"}
    assert cues_in("某某大学物理系") == {"school", "unit"}


def test_what_a_title_means():
    assert meaning_of("Selected Awards and Grants").kinds == ("awards", "grants")
    assert not meaning_of("Teaching Robots").pure
