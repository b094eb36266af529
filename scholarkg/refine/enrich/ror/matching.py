"""Which organisation a text names. A wrong identifier is worse than none, so doubt gives none."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from scholarkg.language import wordlists
from scholarkg.language.spelling import Words
from scholarkg.refine.enrich.ror.records import Entry
from scholarkg.refine.enrich.ror.text import COUNTRIES, Affiliation, normal

_UNITS, _KINDS, _RIVALS = (
    wordlists.folded("organizations", label) for label in ("unit-openers", "kinds", "rivals")
)
_BRANCH = re.compile(r" \([^()]*\)$")
_LONGEST_NAME = 20
_COMMON = 30  # organisations that share a word which tells none of them from another


class Match(NamedTuple):
    entry: Entry
    start: int
    end: int
    whole: bool  # the text names the organisation itself, and not a unit of it
    sure: bool = False


class Registry:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_id = {entry.id: entry for entry in entries}
        self._by_name: dict[Words, list[Entry]] = defaultdict(list)
        self._by_acronym: dict[Words, list[Entry]] = defaultdict(list)
        self._places: set[Words] = set(COUNTRIES)
        self._frequency: Counter[str] = Counter()
        for entry in self._by_id.values():
            # A company has a record for each country: "Acme (Canada)".
            names = {normal(name) for name in (entry.name, _BRANCH.sub("", entry.name), *entry.aliases)}
            for name in names:
                self._by_name[name].append(entry)
            for acronym in set(map(normal, entry.acronyms)):
                self._by_acronym[acronym].append(entry)
            self._frequency.update({word for name in names for word in name})
            self._places.update(map(normal, entry.places))

    def match(self, affiliation: str) -> Match | None:
        text = Affiliation(affiliation)
        named = [(a, b) for a, b in text.spans(_LONGEST_NAME) if text.words[a:b] in self._by_name]
        longest = [(a, b) for a, b in named if not any(x <= a and b <= y and y - x > b - a for x, y in named)]
        found = [match for span in longest if (match := self._named(text, *span))]
        # Where a unit and its institution are both named, the institution is the safer answer.
        tops = [one for one in found if not any(self._is_within(one.entry, other.entry) for other in found)]
        if len({match.entry.id for match in tops}) != 1:
            return None if found else self._abbreviated(text)
        best = tops[0]
        rest = text.words[: best.start] + text.words[best.end :]
        repeated = sum(match.entry is best.entry for match in found) > 1
        if _RIVALS.intersection(rest) and not repeated:
            return None
        others = {e for a, b in longest if b - a > 1 for e in self._by_name[text.words[a:b]]}
        is_alone = others.issubset(self._by_name[text.words[best.start : best.end]])
        return best._replace(sure=is_alone and self._is_sure(text, best))

    def _is_sure(self, text: Affiliation, match: Match) -> bool:
        """Neither the name nor the place leaves room for another organisation."""
        entry, name = match.entry, text.words[match.start : match.end]
        phrases, countries = text.surroundings(match.start, match.end)
        namesakes = _in_countries(self._by_name[name], countries)
        before = _unexplained(text.margins(match.start, match.end)[0], entry)
        if text.straddles(match.start, match.end) or (before and before[0] not in _UNITS):
            return False
        if local := _located(namesakes, phrases):
            return local == [entry]
        branch = _BRANCH.search(entry.name)
        is_national = branch and COUNTRIES.get(normal(branch[0])) in countries
        is_official = name == normal(_BRANCH.sub("", entry.name) if is_national else entry.name)
        is_elsewhere = not countries and any(part in self._places for part in text.parts_after(match.end))
        # Many universities have an "Institute for Biomechanics", and ROR lists one of them.
        is_unit = name[0] in _KINDS and "university" not in name
        is_vague = len(name) == 1 or is_unit or self._lacks_proper_name(name)
        return namesakes == [entry] and is_official and not (is_elsewhere or is_vague)

    def _is_within(self, unit: Entry, whole: Entry) -> bool:
        level = set(unit.parents)
        for _ in range(3):
            level |= {above for one in level if one in self._by_id for above in self._by_id[one].parents}
        return whole.id in level

    def _abbreviated(self, text: Affiliation) -> Match | None:
        """An acronym counts only where it is all of the name, and its city is beside it."""
        if not text.capitals.intersection(text.words[:1]) or any(text.margins(0, 1)):
            return None
        phrases, countries = text.surroundings(0, 1)
        local = _located(_in_countries(self._by_acronym.get(text.words[:1], []), countries), phrases)
        return Match(local[0], 0, 1, True) if len(local) == 1 else None

    def _named(self, text: Affiliation, start: int, end: int) -> Match | None:
        entry = self._bearer(text, start, end)
        if not entry:
            return None
        before, after = (_unexplained(margin, entry) for margin in text.margins(start, end))
        # Words that run on into a name make another name, unless they are a unit of this one.
        if (
            before
            and before[0] not in _UNITS
            and not ("university" in text.words[start:end] and _KINDS & set(before))
        ):
            return None
        if after and after[0] not in _UNITS and after[:2] != ("medical", "school"):
            return None
        if before and before[-1] not in _KINDS and self._lacks_proper_name(text.words[start:end]):
            return None  # "Acme University of Technology" is not the University of Technology
        has_unit = _unexplained(text.words[:start], entry) or _KINDS.intersection(text.words[end:]) or after
        return Match(entry, start, end, not has_unit)

    def _bearer(self, text: Affiliation, start: int, end: int) -> Entry | None:
        """The one organisation that goes by the name in this span, in the place that the text gives."""
        name = text.words[start:end]
        phrases, countries = text.surroundings(start, end)
        entries = _in_countries(self._by_name[name], countries)
        local = _located(entries, phrases)
        entries = local or entries
        entries = [entry for entry in entries if entry.active] or entries
        entries = [entry for entry in entries if normal(entry.name) == name] or entries
        if len(entries) != 1 or name in self._places:
            return None
        [entry] = entries
        any_campus = normal(entry.name) == (*name, "system")
        any_company = len(name) == 1 and bool(_BRANCH.search(entry.name)) and not (local or countries)
        any_unit = self._is_generic(name) and not local and len(name) < len(text.words)
        return None if any_campus or any_company or any_unit else entry

    def _is_generic(self, name: Words) -> bool:
        return len(name) == 1 or (self._lacks_proper_name(name) and "university" not in name)

    def _lacks_proper_name(self, name: Words) -> bool:
        common = all(word in _KINDS or self._frequency[word] > _COMMON for word in name)
        placed = any(name[a : a + length] in self._places for a in range(len(name)) for length in (1, 2))
        return common and not placed


def is_unit_of(name: str, match: Match) -> bool:
    """The match lies within the name, whose other words are those of a department or the like."""
    words = Affiliation(name).words
    before, after = words[: match.start], words[match.end :]
    return match.end <= len(words) and bool(_KINDS.intersection(before) or _UNITS.intersection(after[:1]))


def _in_countries(entries: list[Entry], countries: set[str]) -> list[Entry]:
    return [entry for entry in entries if not countries or countries.intersection(entry.countries)]


def _located(entries: list[Entry], phrases: set[Words]) -> list[Entry]:
    return [entry for entry in entries if phrases.intersection(map(normal, entry.places))]


def _unexplained(margin: Words, entry: Entry) -> Words:
    """Its place, its acronym or a number beside a name leaves it the same organisation."""
    own = {word for text in (*entry.places, *entry.acronyms, *entry.countries) for word in normal(text)}
    rest = tuple(word for word in margin if word not in own and not word.isdecimal())
    return () if rest in COUNTRIES else rest
