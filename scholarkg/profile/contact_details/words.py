"""The `contact` word list, as the finders use it."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.wordlists.finding import Finder

Stretch = tuple[int, int]

DIGIT = lazy(r"\d")
# Not the stop of an initial or a short abbreviation, as in "St. Louis" and "Sept. 3".
SENTENCE_END = lazy(r"(?:(?<=[^\W\d]{4}|.\d{3}|...\))|(?=. I ))[.!?] (?!\d)|[;|。；！？]")


def any_of(*labels: str) -> str:
    return wordlists.any_of("contact", *labels)


def finder(*labels: str) -> Finder:
    return wordlists.finder("contact", *labels)


def phrases(*labels: str) -> frozenset[str]:
    return wordlists.written("contact", *labels)


def rest_of_sentence(text: str, start: int, reach: int) -> int:
    """Where the sentence ends, or else `reach` characters after `start`."""
    end = SENTENCE_END.search(text, start, start + reach)
    return end.start() if end else min(len(text), start + reach)


def sentence_before(text: str, end: int, reach: int) -> int:
    """Where the sentence starts, or else `reach` characters before `end`."""
    start = max(0, end - reach)
    return max((stop.end() for stop in SENTENCE_END.finditer(text, start, end)), default=start)
