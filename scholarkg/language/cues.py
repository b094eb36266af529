"""What the words of a short field show it to be: a job, a school, a department, a place."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold, has_cjk

_WORD = lazy(r"[^\W_]+(?:-[^\W_]+)*")


def cues_in(text: str) -> set[str]:
    """The labels in cues.txt of its words."""
    found = set(_WORD.findall(fold(text)))
    if has_cjk(text):
        found.update(word for word in wordlists.folded("cues") if has_cjk(word) and word in text)
    return {label for label in wordlists.groups("cues") if found & wordlists.folded("cues", label)}


def is_place(text: str) -> bool:
    return text in wordlists.written("places")
