import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scholarkg.base.decoding import clean, decode, decode_verbatim
from scholarkg.base.diagnostics import ScholarKGError

WESTERN = "Zoë Conceição – “Größe”, Université de Genève\nPh.D., 2019\n"
CHINESE = "王小明，北京大学计算机学院副教授。\nPh.D., 2019\n"
RUSSIAN = "Мария Иванова, доцент кафедры прикладной математики Московского университета.\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *((CHINESE, name) for name in ("gbk", "utf-16")),
        ("Wei Wang (王伟)\nProfessor\n", "gbk"),
        ("Ana Conceição\n", "cp1252"),
        *(
            ("Łukasz Wiśniewski, Politechnika Śląska, Wydział Łączności\n", n)
            for n in ("cp1250", "iso8859-2")
        ),
        ("Jiří Dvořák, České vysoké učení technické\n", "cp1250"),
        ("Ayşe Yılmaz, Boğaziçi Üniversitesi\n", "cp1254"),
        ("山田太郎、東京大学の教授です。\n", "cp932"),
        ("김철수, 서울대학교 교수\n", "cp949"),
        ("สมชาย อาจารย์มหาวิทยาลัย\n", "cp874"),
        (RUSSIAN, "cp1251"),
    ],
)
def test_encodings(text, encoding):
    assert decode(text.encode(encoding), "cv.txt") == text


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff")))
@example("é")
@example("\x1b(B\x1b[m" + "a terminal's colours, which look like ISO-2022-JP" * 2)
@example("x" * 100_000 + "ł")
def test_utf8_is_always_read_as_that(text):
    assert decode_verbatim(text.encode(), "a") == decode_verbatim(text.encode(), "a", "ISO-8859-2") == text


@pytest.mark.parametrize(
    ("own", "charset"),
    [
        ("<meta charset=iso-8859-15>", None),
        ('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-15">', "no-such-charset"),
        ('<?xml version="1.0" encoding="iso-8859-15"?>', None),
        ("<meta charset=koi8-r>", "iso-8859-15"),
    ],
)
def test_the_server_declares_the_encoding_or_else_the_file(own, charset):
    assert decode(f"{own}cœur".encode("iso8859-15"), "a", charset) == f"{own}cœur"


def test_every_reader_of_a_fetched_page_gets_the_servers_charset(start_server, run):
    server = start_server()
    page = """<html><script type="application/ld+json">
        {"@context": "https://schema.org", "@type": "Person", "name": "Ana Lebœuf", "award": "Prix Cœur"}
        </script><h1>Ana Lebœuf</h1><h2>Research interests</h2><ul><li>Œnology<li>Tides</ul>"""
    server.routes["/"] = [
        (200, {"Content-Type": 'text/html; charset="ISO-8859-15"'}, page.encode("iso8859-15"))
    ]
    profile = run("extract", server.url).stdout
    assert "Prix Cœur" in profile and "Œnology" in profile and "½" not in profile


def test_newlines_accents_and_invisible_characters():
    typed = unicodedata.normalize("NFD", "Zoë\xa0Ng\u200b\r\nE\ufb03\xadcient\x1b\r\x1b[1;31mend\x1b[0m")
    assert decode(typed.encode(), "a") == "Zoë Ng\nEfficient\nend"


def test_joiners_stay_where_they_are_spelling():
    assert decode("می\u200cخواهم".encode(), "a") == "می\u200cخواهم"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)) * 8, "binary"),
        (bytes(99), "binary"),
        ("Ada".encode("utf-16")[:-1], "cut off"),
        (WESTERN.encode("utf-16-be"), "byte-order mark"),
        (WESTERN.encode("utf-32"), "UTF-32"),
        (b"<meta charset=utf-8>\ncaf\xe9 ", "2: error: .*declares utf-8"),
    ],
)
def test_refusals(data, cause):
    with pytest.raises(ScholarKGError, match=f"cv.txt:.*{cause}"):
        decode(data, "cv.txt")


def test_a_joiner_stays_only_where_it_joins():
    assert clean("Mi\u200dra 👩\u200d🔬") == "Mira 👩\u200d🔬"
