import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scholarkg.language.names import compatible, name_key, split_name


@pytest.mark.parametrize(
    ("name", "given_name", "family"),
    [
        ("Mira Okafor", "Mira", "Okafor"),
        ("Okafor, Mira A.", "Mira A.", "Okafor"),
        ("Okafor MB", "MB", "Okafor"),
        ("M.A. Okafor", "M. A.", "Okafor"),
        ("Prof. Dr. Jan van der Meer", "Jan", "van der Meer"),
        ("Mira Okafor, Ph.D.", "Mira", "Okafor"),
        ("Otis Reed, Jr.", "Otis", "Reed"),
        ("Wei (David) Wang", "Wei", "Wang"),
        ("LI Wei", "Wei", "LI"),
        ("Wei LI", "Wei", "LI"),
        ("Wei Wang 王伟", "Wei", "Wang"),
        ("WEI LI", "WEI", "LI"),
        ("王伟", "伟", "王"),
        ("欧阳明", "明", "欧阳"),
        ("Seán O’Neill*", "Seán", "O’Neill"),
        ("Sukarno", "", "Sukarno"),
        ("", "", ""),
    ],
)
def test_split(name, given_name, family):
    assert split_name(name) == (given_name, family)


@pytest.mark.parametrize(
    "pair",
    [
        "Xiao-Ming Lu | Xiaoming Lu | Xiao Ming Lu | XiaoMing LU | Lu, Xiaoming | XIAOMING LU",
        "José García-Pérez | Jose Garcia Perez | García Pérez, José",
        "J. R. Reed | J.R. Reed | JR Reed | Reed JR | Reed, J. R. | Reed, JR",
        "王伟 | 王 伟",
    ],
)
def test_one_key(pair):
    assert len({name_key(name) for name in pair.split(" | ")}) == 1


@pytest.mark.parametrize(
    "pair",
    [
        "Xiaoming Lu | Lu, X.",
        "Xiaoming Lu | X.-M. Lu",
        "Xiaoming Lu | Lu XM",
        "Xiaoming Lu | Lu Xiaoming",
        "Lu Xiaoming | X. Lu",
        "Jean-Luc Morel | J.-L. Morel",
        "Jean-Luc Morel | J. Morel",
        "Otis B. Reed | Otis Reed",
        "Mira A. Okafor | Okafor MA",
        "J. Robert Reed | Robert Reed",
        "Robert Reed | Bob Reed",
        "Jörg Müller | Joerg Mueller",
        "Jörg Müller | J. Muller",
        "Jan van Dijk | Dijk, J. van",
        "Ana García Pérez | García-Pérez, A.",
        "Иван Петров | Петров И.",
    ],
)
def test_compatible(pair):
    a, b = pair.split(" | ")
    assert compatible(a, b) and compatible(b, a)


@pytest.mark.parametrize(
    "pair",
    [
        "Wei Wang | Wen Wang",
        "Xiao Lu | Xiaoming Lu",
        "Xiao Lu | Xiao Ming Lu",
        "Xiaoming Lu | X. Y. Lu",
        "Lin An | Li Nan",
        "S. Hu | Shu",
        "Otis B. Reed | Otis C. Reed",
        "Otis Reed Jr. | Otis Reed Sr.",
        "Daniel Reed | Daniela Reed",
        "Reed | Otis Reed",
        "Yue Li | Yu Li",
        "王伟 | 王伟明",
        "L. Yang | Y. Li",
    ],
)
def test_incompatible(pair):
    assert not compatible(*pair.split(" | "))


NAMES = st.text(max_size=12) | st.text("AaÄjJr.,- '’王(3", max_size=12)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(NAMES, NAMES)
def test_any_text_fits_itself_and_fitting_is_symmetric(a, b):
    assert compatible(a, a)
    assert compatible(a, b) == compatible(b, a)
