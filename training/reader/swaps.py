"""Puts a field of another page in a field's place, so that no page can be learned by heart."""

from collections import defaultdict
from random import Random

from scholarkg.read.extract.marking.spans import Span
from scholarkg.read.extract.marking.words import TRAITS, Word

Sort = tuple[str, ...]  # what a field must have in common with the one that takes its place

_SHARE = 0.25
_LABELS = frozenset(
    {"work.title", "talk.title", "thesis", "authors", "with", "advisor", "student.name", "member.name"}
    | {"org", "place", "next_org", "talk.event", "course.name", "award.name", "grant.name", "project.name"}
    | {"software.name", "interest.name", "skill.name", "hobby.name", "venue", "service.venue", "owner.name"}
)
_OWN_TRAITS = [list(TRAITS).index(name) for name in ("shape", "venue", "organization", "givenness")]
_SPACED = list(TRAITS).index("spaced")


class Swaps:
    """A field is swapped for one of as many words, so the page's marks stay where they are."""

    def __init__(self) -> None:
        self._fields = defaultdict[tuple[Sort, str, int], list[list[Word]]](list)

    def add(self, words: list[Word], sorts: dict[Span, Sort]) -> None:
        for span, sort in sorted(sorts.items()):
            if own := _swappable(words, span):
                self._fields[sort, span.label, len(own)].append(own)

    def applied(
        self, lines: list[list[Word]], words: list[Word], sorts: dict[Span, Sort], random: Random
    ) -> list[list[Word]]:
        lines = list(lines)
        for span, sort in sorts.items():
            if (own := _swappable(words, span)) and random.random() < _SHARE:
                other = random.choice(self._fields[sort, span.label, len(own)])
                new = {id(a): _as(a, b, a is own[0]) for a, b in zip(own, other, strict=True)}
                lines[own[0].row] = [new.get(id(word), word) for word in lines[own[0].row]]
        return lines


def _swappable(words: list[Word], span: Span) -> list[Word]:
    is_on_one_line = words[span.first].row == words[span.last].row
    return words[span.first : span.last + 1] if span.label in _LABELS and is_on_one_line else []


def _as(word: Word, other: Word, is_first: bool) -> Word:
    traits = list(word.traits)
    for index in _OWN_TRAITS + [_SPACED] * (not is_first):
        traits[index] = other.traits[index]
    return word._replace(pieces=other.pieces, traits=traits)
