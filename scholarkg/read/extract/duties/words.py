"""The phrases of the `duties` word list, and the course codes, that show a text's kind of duty."""

import re
from functools import cache

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import words
from scholarkg.language.wordlists.finding import Finder
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

COURSE_CODE = lazy(r"\b[A-Z][A-Za-z]{1,5}[ -]?(?!(?:19|20)\d\d\b)\d{3,5}[A-Z]?\b")
_IN_SENTENCE = lazy(r"[^\W\d]{2,},? (?:[a-z]+ )+[“\"‘]?$")
_INITIAL = lazy(r"\b\w|[A-Z]")
_SENTENCE = 400  # characters


@cache
def _finder(labels: tuple[str, ...]) -> Finder:
    return Finder(wordlists.phrases_of("duties", *labels), not_after=r"\d")


def says(text: str, *labels: str) -> re.Match[str] | None:
    return _finder(labels).search(text)


def opens_with(text: str, *labels: str) -> bool:
    return bool(_finder(labels).match(text))


def is_only(text: str, *labels: str) -> bool:
    return bool(_finder(labels).fullmatch(text))


def is_mention(field: Field, *signs: str) -> bool:
    """Whether the name is only mentioned in a description, in a sentence with none of these signs."""
    lead = re.split(r"(?<=[a-z)]{3})\. ", field.before(_SENTENCE))[-1]
    return bool(_IN_SENTENCE.search(lead[-60:])) and not (signs and says(lead, *signs))


def is_job(text: str) -> bool:
    parts = text.split()
    return 0 < len(parts) < 4 and "job" in cues_in(parts[-1])


def abbreviates(short: str, name: str) -> bool:
    """Whether the capitals of `short` stand in this order among those of `name` and its initials."""
    letters = iter("".join(_INITIAL.findall(name)).upper())
    return all(letter in letters for letter in short if letter.isupper())


def is_role(text: str) -> bool:
    signs = ("teaching", "reviewing", "reviewed", "service", "office", "membership", "short-role")
    return bool(says(text, *signs) or cues_in(text) & {"job", "serve", "teach"})


def is_label(text: str) -> bool:
    """Whether the text, like "Final Year" or "Other journals", names nothing."""
    known = wordlists.folded("duties", "label")
    return all(word in known or word.rstrip("h").isdigit() for word in words(text))
