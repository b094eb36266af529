import unicodedata

import pytest

from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import ScholarKGError

WESTERN = "Zoë Conceição – “Größe”, Université de Genève\nPh.D., 2019\n"
CHINESE = "王小明，北京大学计算机学院副教授。\nPh.D., 2019\n"
RUSSIAN = "Мария Иванова, доцент кафедры прикладной математики Московского университета.\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        *((CHINESE, name) for name in ("gbk", "utf-16", "utf-16-le", "utf-32")),
        ("Wei Wang (王伟)\nProfessor\n", "gbk"),
        ("Tomás Adékúnlé\n", "gbk"),
        ("Lecturer, 2019–2024\n", "gbk"),
        ("Ana Conceição\n", "cp1252"),
        (RUSSIAN, "cp1251"),
    ],
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding), "cv.txt") == text


def test_declared_encoding_counts_unless_the_file_is_utf8():
    assert decode("Łódź".encode("iso8859-2"), "a", "ISO-8859-2") == "Łódź"
    assert decode("Łódź".encode(), "a", "ISO-8859-2") == "Łódź"
    assert decode("é".encode("cp1252"), "a", "no-such-charset") == "é"


def test_windows_text_pasted_into_utf8():
    assert decode(WESTERN.encode() + "café".encode("cp1252"), "a") == WESTERN + "café"


def test_newlines_accents_and_invisible_characters():
    typed = unicodedata.normalize("NFD", "Zoë\xa0Ng\u200b\r\nE\ufb03\xadcient\x1b\r\x1b[1;31mend\x1b[0m")
    assert decode(typed.encode(), "a") == "Zoë Ng\nEfficient\nend"


def test_joiners_stay_where_they_are_spelling():
    assert decode("می\u200cخواهم".encode(), "a") == "می\u200cخواهم"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(bytes(range(256)) * 8, "binary"), (bytes(99), "binary"), ("Ada".encode("utf-16")[:-1], "cut off")],
)
def test_refusals(data, cause):
    with pytest.raises(ScholarKGError, match=f"cv.txt: .*{cause}"):
        decode(data, "cv.txt")
