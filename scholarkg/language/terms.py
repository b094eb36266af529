"""Whether two short texts, such as titles or names, say the same in their telling words."""

from functools import lru_cache

from scholarkg.language import wordlists
from scholarkg.language.text import key, words

_FILLERS = wordlists.folded("comparing", "fillers")
_LONGEST_NAME = 24  # words; anything longer is compared only for equality


@lru_cache(maxsize=1 << 14)
def terms(text: str) -> tuple[str, ...]:
    found = words(text.replace(".", "") if text.count(".") > 1 and " " not in text else text)
    return tuple([word for word in found if word not in _FILLERS] or found)


def _same_stem(a: str, b: str) -> bool:
    return a == b or (min(len(a), len(b)) >= 4 and (a.startswith(b) or b.startswith(a)))


def shared_terms(a: str, b: str) -> int:
    others = terms(b)[:_LONGEST_NAME]
    return sum(any(_same_stem(word, other) for other in others) for word in terms(a)[:_LONGEST_NAME])


def is_part(short: str, long: str) -> bool:
    """Every word of `short` is in `long`."""
    return 0 < len(terms(short)) == shared_terms(short, long)


def abbreviates(short: str, long: str) -> bool:
    """ "CMU", "UC Berkeley" and "Univ. of Oslo" against the names that they shorten."""
    rest = terms(long)
    if not rest or len(rest) > _LONGEST_NAME or len(short) >= len(long):
        return False
    if short.isupper() and key(short) == "".join(word[0] for word in words(long)):
        return len(key(short)) > 1
    for word in terms(short):
        if rest and (rest[0] == word or (rest[0].startswith(word) and f"{word}." in short.lower())):
            rest = rest[1:]
        elif "".join(other[0] for other in rest[: len(word)]) == word and len(word) > 1:
            rest = rest[len(word) :]
        else:
            return False
    return not rest


@lru_cache(maxsize=1 << 14)
def same_name(a: str, b: str) -> bool:
    return key(a) == key(b) or terms(a) == terms(b) or abbreviates(a, b) or abbreviates(b, a)


def alike(a: str | None, b: str | None) -> bool:
    """Nothing tells them apart: one is unknown, or says the same in fewer words."""
    return not a or not b or same_name(a, b) or is_part(a, b) or is_part(b, a)
