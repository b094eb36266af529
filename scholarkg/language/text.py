"""Comparing text the way a reader does: without case, accents or punctuation."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+[+#]*")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c)).translate(_UNDECOMPOSED)


def words(text: str) -> list[str]:
    """Folded words. `C++` and `C#` stay apart from `C`."""
    return _WORD.findall(fold(text))


def has_cjk(text: str) -> bool:
    """Whether the text has Chinese, Japanese or Korean letters."""
    return not text.isascii() and any("぀" <= c <= "ヿ" or "㐀" <= c <= "鿿" or "가" <= c <= "힯" for c in text)


@lru_cache(maxsize=1 << 16)
def key(text: str) -> str:
    """Equal for two spellings that differ only in case, accents, spacing and punctuation."""
    return "".join(words(text))
