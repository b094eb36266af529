"""The owner's entry, from all the places where the model sees their name."""

import re
from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from scholarkg.language.names import compatible
from scholarkg.language.text import has_cjk, key, words
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

_TITLE_PARTS = re.compile(r" [-–—|·] |: ")
_MOST_PLACES = 30
_BESIDE = 4  # characters between a name and its alias


class Sighted(NamedTuple):
    mark: Mark
    probability: float


def owner_among(sheet: Sheet, sighted: Sequence[Sighted]) -> Entry | None:
    """The name with the most weight. It is as likely as any of its places, less a rival's."""

    def text(one: Sighted) -> str:
        return sheet.text[one.mark.start : one.mark.end]

    places = sorted(
        (one for one in sighted if one.mark.field == "owner.name"), key=lambda one: -one.probability
    )
    spellings = {text(place) for place in places[:_MOST_PLACES]}
    repeats = {one for one in places if any(_repeats(text(one), name) for name in spellings)}
    names: list[list[Sighted]] = []
    for place in (one for one in places[:_MOST_PLACES] if one not in repeats):
        if known := next((name for name in names if compatible(text(name[0]), text(place))), None):
            known.append(place)
        else:
            names.append([place])
    rest = [one.mark for one in sighted if one.mark.field in ("bio", "homepage")]
    if not names:
        return Entry("owner", tuple(rest)) if rest else None
    best, *others = sorted(names, key=_weight, reverse=True)
    rivals = [name for name in others if has_cjk(text(name[0])) == has_cjk(text(best[0]))]
    sure = [place for place in best if place.probability > 0.9 * best[0].probability]
    name = max(sure, key=lambda place: (not text(place).isupper(), "," not in text(place), -place.mark.start))
    aliases = [
        Mark("alias", one.mark.start, one.mark.end)
        for one in sighted
        if one.mark.field in ("alias", "owner.name") and one.probability > 0.5
        if one not in best and one not in repeats
        if any(0 <= max(one.mark.start - at.mark.end, at.mark.start - one.mark.end) <= _BESIDE for at in best)
    ]
    probability = _any(best) * (1 - _weight(rivals[0]) / _weight(best) / 2 if rivals else 1)
    marks = (Mark("name", name.mark.start, name.mark.end), *aliases[:1], *rest)
    return Entry("owner", marks, probability=probability)


def _repeats(text: str, name: str) -> bool:
    """A user name that is made from the name, or a title that holds it, is no second person."""
    parts = words(name)
    if len(parts) < 2 or " " not in name or has_cjk(name):
        return False
    if " " not in text:
        return text not in name.split() and any(len(part) > 2 and part in key(text) for part in parts)
    return name in _TITLE_PARTS.split(text) and text != name


def _weight(places: list[Sighted]) -> float:
    return sum(place.probability for place in places)


def _any(places: list[Sighted]) -> float:
    return 1 - prod(1 - place.probability for place in places[:3])
