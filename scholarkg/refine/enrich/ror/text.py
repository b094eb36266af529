"""An affiliation as comparable words, in the parts that its punctuation makes."""

import html
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from pathlib import Path

from scholarkg.language.organizations import searchable_words
from scholarkg.language.spelling import Words

_HERE = Path(__file__).parent
_BORDER = re.compile(r"[,;:()\[\]/|，；（）]| [-–—]+ |(?<=\w{5})\. ")
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_LONGEST_TEXT = 500
_LONGEST_PLACE = 4


def normal(text: str) -> Words:
    return searchable_words(_RUN_TOGETHER.sub(" ", text.replace("'", "").replace("’", "")))


COUNTRIES = {
    normal(name): code
    for line in (_HERE / "countries.tsv").read_text("utf-8").splitlines()[1:]
    for code, *names in [line.split("\t")]
    for name in names
}


class Affiliation:
    def __init__(self, text: str) -> None:
        text = html.unescape(text[:_LONGEST_TEXT])
        parts = [part for part in map(normal, _BORDER.split(text)) if part]
        self.words = tuple(word for part in parts for word in part)
        self.capitals = {word.lower() for word in re.findall(r"\b[A-Z]{3,}\b", text)}
        self._borders = [0, *accumulate(map(len, parts))]

    def spans(self, longest: int) -> Iterator[tuple[int, int]]:
        for start in range(len(self.words)):
            yield from ((start, end) for end in range(start + 1, min(start + longest, len(self.words)) + 1))

    def margins(self, start: int, end: int) -> tuple[Words, Words]:
        """The words that share a part of the text with the span, before it and after it."""
        before = max(border for border in self._borders if border <= start)
        after = min(border for border in self._borders if border >= end)
        return self.words[before:start], self.words[end:after]

    def straddles(self, start: int, end: int) -> bool:
        """As "Science, Selby University" does in "School of Marine Science, Selby University"."""
        return any(self.margins(start, end)) and any(start < border < end for border in self._borders)

    def parts_after(self, end: int) -> list[Words]:
        return [self.words[a:b] for a, b in pairwise(self._borders) if a >= end]

    def surroundings(self, start: int, end: int) -> tuple[set[Words], set[str]]:
        """The phrases outside the span that could be places, and the countries that end a part."""
        outside = [(a, b) for a, b in self.spans(_LONGEST_PLACE) if b <= start or a >= end]
        endings = (self.words[a:b] for a, b in outside if b in self._borders)
        return {self.words[a:b] for a, b in outside}, {COUNTRIES[one] for one in endings if one in COUNTRIES}
