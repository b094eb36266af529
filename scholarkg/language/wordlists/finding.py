"""Finding any of a set of phrases in a text."""

import re
import sys
from collections.abc import Iterator, Sequence
from functools import cached_property

from scholarkg.base.patterns import lazy

_LETTER = "A-Za-zÀ-ɏ"
_NOTHING = lazy(r"(?!)")


def alternatives(phrases: Sequence[str]) -> str:
    """A regular expression for these phrases, longest first."""
    ordered = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
    return "(?:" + "|".join(map(re.escape, ordered)) + ")"


class Finder:
    """Finds phrases in any case, as whole words in scripts that have spaces. It has a pattern's methods.

    Most lists match nothing on a given page, and a plain search shows that without compiling them.
    """

    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases, self._lowered = phrases, [phrase.lower() for phrase in phrases]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(f"(?<![{_LETTER}]){alternatives(self._phrases)}(?![{_LETTER}])", re.IGNORECASE)

    def search(self, text: str, start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        return self._for(text[start:end]).search(text, start, end)

    def finditer(self, text: str, start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        return self._for(text[start:end]).finditer(text, start, end)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._for(text[start : start + 200]).match(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._for(text[:200]).fullmatch(text)

    def sub(self, replacement: str, text: str) -> str:
        return self._for(text).sub(replacement, text)

    def _for(self, text: str) -> re.Pattern[str]:
        return self._pattern if any(map(text.lower().__contains__, self._lowered)) else _NOTHING
