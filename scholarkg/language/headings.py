"""What kind of section a heading names."""

from functools import cache, lru_cache

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold, has_cjk

_VAGUE = frozenset({"research", "events", "journals", "misc"})
_LONGEST = 90  # characters
_ASIDE = lazy(r"[(\[（].*?(?:[)\]）]|$)|^\s*(?:\d{1,2}[.)]?|[ivx]{1,4}[.)]|[a-z][.)])\s")
_CONJUNCTION = lazy(r" (?:and|und|et|y|e) |[,/+|与及和]|(?<!\br)&")
_WORD = lazy(r"[^\W_]+")
_LONGEST_PHRASE = 5


class Meaning(Struct, frozen=True):
    kinds: tuple[str, ...] = ()
    pure: bool = False  # it has no word but those of headings


@cache
def _phrases() -> dict[tuple[str, ...], str]:
    return {_units(phrase): kind for phrase, kind in wordlists.labels("headings").items()}


@lru_cache(maxsize=4096)
def meaning_of(text: str) -> Meaning:
    plain = _ASIDE.sub(" ", fold(text[: 2 * _LONGEST]))
    if len(plain) > _LONGEST:
        return Meaning()
    order = list(wordlists.groups("headings"))
    parts = [_look_up(_units(part)) for part in _CONJUNCTION.split(plain)]
    kinds = [min(named, key=order.index) for part in parts if (named := set(part) - {"", "filler"})]
    telling = [kind for kind in kinds if kind not in _VAGUE]
    return Meaning(tuple(dict.fromkeys(telling or kinds)), bool(kinds) and all(map(all, parts)))


def _units(text: str) -> tuple[str, ...]:
    """Words, or single characters in scripts without spaces."""
    spaced = "".join(f" {c} " if has_cjk(c) else c for c in text) if has_cjk(text) else text
    return tuple(_WORD.findall(spaced))


def _look_up(units: tuple[str, ...]) -> list[str]:
    """The kind of each phrase, longest first, and "" for each word that is in none."""
    found = []
    while units:
        length = next((n for n in range(_LONGEST_PHRASE, 0, -1) if units[:n] in _phrases()), 0)
        found.append(_phrases()[units[:length]] if length else _misspelt().get(units[0], ""))
        units = units[length or 1 :]
    return found


@cache
def _misspelt() -> dict[str, str]:
    """Long heading words with an "s" added, a letter left out, or two letters swapped."""
    words = {phrase[0]: kind for phrase, kind in _phrases().items() if len(phrase) == 1}
    plurals = {f"{word}s": kind for word, kind in words.items() if len(word) > 6}
    slips = {
        word[:i] + rest: kind
        for word, kind in words.items()
        if len(word) > 7
        for i in range(1, len(word) - 1)
        for rest in (word[i + 1 :], word[i + 1] + word[i] + word[i + 2 :])
    }
    return slips | plurals
