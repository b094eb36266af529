"""Whether a hyphen at the end of a row belongs to the word."""

from collections.abc import Iterable

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists

_WORD = lazy(r"[^\W\d_]+(?:-[^\W\d_]+)*")


class Hyphens:
    """Judges by the document's own words first, and by the usual parts of compounds after that."""

    def __init__(self, rows: Iterable[str]) -> None:
        whole = (row.rpartition(" ")[0] if row.endswith("-") else row for row in rows)
        self._words = {word for row in whole for word in _WORD.findall(row.lower())}
        self._words |= {part for word in self._words for part in word.split("-")}

    def splits_word(self, before: str, after: str) -> bool:
        start = before[-100:].rpartition(" ")[2].removesuffix("-")
        heads, tail = _WORD.findall(start), _WORD.match(after[:100])
        if not heads or not tail or not start[-1].isalpha() or "/" in start or "@" in start:
            return False
        head, rest = heads[-1].lower(), tail[0].lower()
        if f"{head}-{rest}" in self._words or rest in ("and", "or", "und"):
            return False
        if head + rest in self._words:
            return True
        if after[0].isupper() != start[-1].isupper() or "-" in head or len(head) < 2:
            return False
        both_words = (
            min(len(head), len(rest)) > 3
            and head in self._words
            and rest in self._words
            and len(head + rest) > 10
        )
        parts = wordlists.written("line-breaks", "compound-parts")
        return not (both_words or f"{head}-" in parts or f"-{rest}" in parts)
