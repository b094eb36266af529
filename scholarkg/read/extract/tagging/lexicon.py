"""What is known of a word: its shape, its cue, and the kinds of text that use it."""

from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold, has_cjk
from scholarkg.read.extract.tagging.tokens import split_words

MODELS = Path(__file__).parent / "models"
# A lexicon entry has one digit for each kind of text, higher where the word is more at home,
# and then "e" for a common English word or "-".
KINDS = ("person", "title", "venue", "org", "place")
_UNKNOWN = "0" * len(KINDS) + "-"
_SYLLABLE = (
    r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])"
    r"(?:iang|iong|uang|ang|eng|ing|ong|iao|ian|uai|uan|ai|an|ao|ei|en|ia|ie|in|iu|ou|ua|ue|ui|un|uo|[aeiou])"
)
_PINYIN = lazy(rf"{_SYLLABLE}-?(?:{_SYLLABLE})?")
_SHAPES = lazy(
    r"(?P<number>\d+)|(?P<ordinal>\d+(?:st|nd|rd|th))|(?P<initials>(?:[A-Z][.-]+)+[A-Z])"
    r"|(?P<code>[A-Za-z]{1,6}-?\d{2,}\w*|\d[\w-]*)"
)


class Word(Struct, frozen=True):
    form: str  # folded
    shape: str
    cue: str
    usage: str  # the kinds of text where it is commonest
    scores: tuple[int, ...]  # one for each of `KINDS`
    common: bool


@cache
def _entries() -> list[str]:
    """Sorted lines, searched by bisection, which is much quicker to load than a dictionary."""
    return (MODELS / "lexicon.txt").read_text(encoding="ascii").splitlines()


@cache
def _cues() -> dict[str, str]:
    cues: dict[str, str] = {}
    for label, phrases in wordlists.groups("cues").items():
        for form in map(fold, phrases):
            cues[form] = f"{cues[form]}+{label}" if form in cues else label
    return dict.fromkeys(wordlists.folded("places", "country", "region", "nowhere"), "place") | cues


@lru_cache(maxsize=1 << 16)
def describe(text: str, known: bool = True) -> Word:
    """`known=False` hides the word from the lexicon, as training does to prepare for new words."""
    form = fold(text)
    entry = _entry(form) if known else _UNKNOWN
    scores = tuple(map(int, entry[:-1]))
    best = max(scores)
    usage = "".join(kind[:2] for kind, score in zip(KINDS, scores, strict=True) if score >= best - 1)
    if not best:
        usage = "pinyin" if is_pinyin(form) else "new"
    return Word(form, _shape(text), _cue(text, form), usage + entry[-1], scores, entry[-1] == "e")


def is_pinyin(form: str) -> bool:
    return len(form) < 14 and bool(_PINYIN.fullmatch(form))


def _entry(form: str) -> str:
    entries = _entries()
    for word in (form, form.rpartition("-")[2]):
        found, _, entry = entries[min(bisect_left(entries, word), len(entries) - 1)].partition(" ")
        if found == word:
            return entry
    return _UNKNOWN


def _cue(text: str, form: str) -> str:
    bare = form.replace(".", "").replace("’", "'").removesuffix("'s")
    is_degree = bare in wordlists.labels("degrees") and (len(bare) > 2 or text.isupper())
    cues = [
        _cues().get(form, ""),
        "degree" * is_degree,
        "state" * (text in wordlists.groups("places")["state"]),
    ]
    return "+".join(filter(None, cues))


def _shape(text: str) -> str:
    if has_cjk(text):
        return "cjk"
    if special := _SHAPES.fullmatch(text):
        return f"{special.lastgroup}{min(len(text), 5) if text.isdigit() else ''}"
    if text.isupper():
        return "A" * min(len(text), 3) + "+" * (len(text) > 6)
    if text.islower():
        return "a-" if "-" in text else "a"
    if text.istitle() or text.replace("’", "'").removesuffix("'s").istitle():
        return "Aa-" if "-" in text else "Aa." if "." in text else "Aa"
    return "Aa-a" if "-" in text else "AaA"


def cues_in(text: str) -> set[str]:
    return {cue for word in split_words(text) for cue in describe(word).cue.split("+") if cue}
