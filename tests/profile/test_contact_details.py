import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scholarkg.profile.contact_details import contact_stretches
from scholarkg.profile.privacy import prose_without_contact


def lines_of(name):
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def hidden(line, previous=""):
    return [line[start:end] for start, end in contact_stretches(line, previous)]


@pytest.mark.parametrize("sentence", lines_of("private-sentences.txt"))
def test_a_sentence_with_a_detail_goes_whole_and_alone(sentence):
    bio = f"I joined the lab on 3 May 2019. {sentence} I like tides."
    assert prose_without_contact(bio) == "I joined the lab on 3 May 2019. I like tides."


@pytest.mark.parametrize("line", lines_of("public-lines.txt"))
def test_other_lines_hold_none(line):
    assert hidden(line) == []


def test_a_stretch_is_no_more_than_the_detail():
    line = "Mira Okafor, Example Lab | mira@example.org | +41 44 555 01 23 | 12 Harbour Street, Exampleton"
    assert hidden(line) == ["mira@example.org", "+41 44 555 01 23", "12 Harbour Street"]


@pytest.mark.parametrize(
    ("previous", "line"),
    [
        ("Phone:", "555 0123"),
        ("Téléphone", "55 01 234"),
        ("Mobile", "5550123"),
        ("Date of birth", "3 May 1990"),
        ("出生年月：", "1990.05"),
        ("She was born on", "3 May 1990"),
        ("Home address:", "Am Hafen 12"),
        ("E-mail", "okafor at the usual place"),
        ("Hafenstraße 12", "20457 Hamburg"),
    ],
)
def test_the_line_above_can_announce_a_detail(previous, line):
    assert hidden(line) == []
    assert hidden(line, previous) == [line]


@pytest.mark.parametrize(
    ("previous", "line"),
    [
        ("Email", "Google Scholar"),
        ("Email", "Ph.D. student at Selby College since 2019"),
        ("Phone", "2019 - 2021"),
        ("Keynote address", "12 May 2019"),
        ("Phone: 555 0123", "2019-2021 Selby College"),
    ],
)
def test_it_announces_only_what_can_be_its_value(previous, line):
    assert hidden(line, previous) == []


@pytest.mark.parametrize(
    "detail", ["I was born on\n3 May 1990.", "Address:\nAm Hafen 12", "See 12 Elm\nStreet, Boston."]
)
def test_a_detail_may_be_wrapped(detail):
    assert prose_without_contact(f"I like tides.\n{detail}").strip() == "I like tides."


def test_chinese_sentences_are_joined_as_they_were():
    assert (
        prose_without_contact("我研究潮汐。我1990年生于北京！2015年毕业。欢迎。")
        == "我研究潮汐。2015年毕业。欢迎。"
    )


@pytest.mark.parametrize(
    ("opening", "left"),
    [
        ("Mira Okafor (3 May 1990, Lagos – ) is a chemist.", "Mira Okafor is a chemist."),
        ("Ana de la Vega (Sevilla, 1990) es química.", "Ana de la Vega es química."),
        ("王伟（1990—），男，博士。", "王伟，男，博士。"),
        ("王伟，男，1990.05，长沙人。研究潮汐。", "研究潮汐。"),
        ("欢迎来信wang艾特example点edu点cn。研究潮汐。", "研究潮汐。"),
        ("办公室位于海淀区海港园1号。研究潮汐。", "研究潮汐。"),
    ],
)
def test_a_detail_needs_no_word_to_announce_it(opening, left):
    assert prose_without_contact(opening) == left


PIECES = [
    "born",
    "Email:",
    "Tel",
    "12",
    "1990",
    "Street",
    "at",
    "@",
    "a.org",
    "生",
    "(",
    ".",
    " ",
    "\n",
    "\t",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(TEXTS, TEXTS)
def test_stretches_lie_in_the_line_in_order(line, previous):
    edges = [edge for stretch in contact_stretches(line, previous) for edge in stretch]
    assert edges == sorted(set(edges))
    assert all(0 <= edge <= len(line) for edge in edges)


def test_a_usual_page_needs_no_numbering_plans(repository):
    code = "import scholarkg, sys; scholarkg.load(sys.argv[1]); sys.exit('phonenumbers' in sys.modules)"
    subprocess.run([sys.executable, "-c", code, repository / "examples/homepage.html"], check=True)
