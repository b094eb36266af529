"""Lines cut into words. A date or an address is one word, and punctuation lies between words."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import identifiers, wordlists
from scholarkg.language.periods import Period, find_periods
from scholarkg.language.text import has_cjk
from scholarkg.read.documents.model import Line

CJK = "぀-ヿ㐀-鿿가-힯"
# Any letter past the alphabets. It is much quicker to compile than the exact ranges.
CJK_LETTER = r"[^\W\0-\u1fff]"
_ADDRESS = lazy(
    rf"{identifiers.URL}|(?<![\d.]){identifiers.DOI}|(?<![\d.]){identifiers.ARXIV}(?:v\d)?|{identifiers.EMAIL}"
)
_STYLE_LETTERS = {"bold": "b", "italic": "i", "link": "l", "underline": "u", "sup": "s"}


class Token(Struct):
    text: str
    start: int
    end: int
    kind: str = "word"  # or "date", "address"
    style: str = ""
    period: Period | None = None


@cache
def _word_pattern() -> re.Pattern[str]:
    # Chinese has no spaces: known words stay whole, and every other character stands alone.
    known = {*wordlists.labels("cues"), *wordlists.labels("degrees")}
    chinese = sorted((word for word in known if has_cjk(word)), key=lambda w: (-len(w), w))
    letter = rf"[^\W_{CJK}]"
    return re.compile(
        rf"(?:[A-Z][a-z]{{0,2}}\.){{1,3}}[A-Z][a-z]{{0,3}}(?!{letter})"
        rf"|{letter}+(?:['’‐‑&-]{letter}+)*(?:\+\+|#)?|&|{'|'.join(chinese)}|[{CJK}]"
    )


def split_words(text: str) -> list[str]:
    return _word_pattern().findall(text)


def tokenize(line: Line) -> list[Token]:
    text = line.text
    tokens: list[Token] = []
    position = 0
    for whole in (*_whole_tokens(text), Token("", len(text), len(text))):
        tokens += [Token(m[0], *m.span()) for m in _word_pattern().finditer(text, position, whole.start)]
        tokens.append(whole)
        position = whole.end
    tokens.pop()
    if line.spans:
        _mark_styles(line, tokens)
    return tokens


def _whole_tokens(text: str) -> Iterator[Token]:
    addresses = [Token(m[0], *m.span(), "address") for m in _ADDRESS.finditer(text)]
    masked = _ADDRESS.sub(lambda m: "_" * len(m[0]), text) if addresses else text
    dates = [Token(text[p.start : p.end], p.start, p.end, "date", period=p) for p in find_periods(masked)]
    return iter(sorted(addresses + dates, key=lambda token: token.start))


def _mark_styles(line: Line, tokens: list[Token]) -> None:
    for style, letter in _STYLE_LETTERS.items():
        marked = bytearray(len(line.text) + 1)
        for span in line.spans:
            if span.style == style:
                marked[span.start : span.end] = b"\1" * (span.end - span.start)
        if any(marked):
            for token in tokens:
                token.style += letter * marked[token.start]
