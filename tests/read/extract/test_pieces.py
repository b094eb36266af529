import pytest

from scholarkg.read.extract.marking import WEIGHTS
from scholarkg.read.extract.marking.pieces import splitter

VOCABULARY = (WEIGHTS / "vocabulary.txt").read_text("utf-8").split("\n")


@pytest.mark.parametrize(
    ("word", "pieces"),
    [
        ("Zürich", "zurich"),
        ("estuarine", "est ##ua ##rine"),
        ("doi.org/10", "doi . org / 10"),
        ("北京", "北 京"),
        ("🎉", "[UNK]"),
        ("x" * 101, "[UNK]"),
    ],
)
def test_a_word_is_cut_as_bert_cuts_it(word, pieces):
    assert [VOCABULARY[piece] for piece in splitter(VOCABULARY)(word)] == pieces.split()
