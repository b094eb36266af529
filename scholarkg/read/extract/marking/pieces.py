"""Cuts a word into the encoder's pieces, as BERT does.

The `tokenizers` package would bring a download client with it, and dependencies that are not permissive.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

Splitter = Callable[[str], list[int]]

_UNKNOWN = 100  # the piece
_LONGEST = 100  # characters
_ALONE = re.compile(r"[!-/:-@\[-`{-~\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0002fa1f]")


def splitter(vocabulary: Sequence[str]) -> Splitter:
    numbers = {piece: number for number, piece in enumerate(vocabulary)}

    def pieces(part: str) -> list[int]:
        found, start = [], 0
        while start < len(part) <= _LONGEST:
            prefix = "##" * bool(start)
            ends = (end for end in range(len(part), start, -1) if prefix + part[start:end] in numbers)
            if not (end := next(ends, None)):
                return [_UNKNOWN]
            found.append(numbers[prefix + part[start:end]])
            start = end
        return found or [_UNKNOWN]

    @lru_cache(1 << 16)
    def split(word: str) -> list[int]:
        parts = "".join(_plain(word[: 4 * _LONGEST])).split()
        return [piece for part in parts for piece in pieces(part)] or [_UNKNOWN]

    return split


def _plain(word: str) -> Iterator[str]:
    """In lower case and without accents, with spaces around each sign and Chinese character."""
    for letter in unicodedata.normalize("NFD", word):
        kind = unicodedata.category(letter)
        if kind[0] == "P" or _ALONE.match(letter):
            yield f" {letter} "
        elif kind not in ("Mn", "Cc", "Cf", "Co") and letter != "\ufffd":
            yield letter.lower()
