"""Comparing text the way a reader does: without case, accents or punctuation."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+[+#]*")
_JOINER = re.compile(r"['’‘`ʻʼ.\-‐-―]")
_WHOLE = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"}
_UNDECOMPOSED = str.maketrans(_WHOLE)
# How letters are typed where a keyboard lacks them. The explorer's search is given these too.
TYPED_PLAIN = _WHOLE | {"þ": "th", "ħ": "h", "ŧ": "t", "ŋ": "n", "ə": "e", "ß": "ss", "ς": "σ"}
TYPED_AS_TWO = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj", "ð": "dh"}


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c)).translate(_UNDECOMPOSED)


def words(text: str) -> list[str]:
    """Folded words. `C++` and `C#` stay apart from `C`."""
    return _WORD.findall(fold(text))


def typed_words(text: str) -> list[set[str]]:
    """Its words in each way that they may be typed: Müller is also Mueller, and Xiao-Ming also Xiaoming."""
    lower = unicodedata.normalize("NFC", text).lower()
    spelled = (lower, lower.translate(str.maketrans(TYPED_AS_TWO)))
    plain = [fold(one).translate(str.maketrans(TYPED_PLAIN)) for one in spelled]
    return [set(words(form)) for one in plain for form in (one, _JOINER.sub("", one))]


def has_cjk(text: str) -> bool:
    """Whether the text has Chinese, Japanese or Korean letters."""
    return not text.isascii() and any("぀" <= c <= "ヿ" or "㐀" <= c <= "鿿" or "가" <= c <= "힯" for c in text)


@lru_cache(maxsize=1 << 16)
def key(text: str) -> str:
    """Equal for two spellings that differ only in case, accents, spacing and punctuation."""
    return "".join(words(text))
