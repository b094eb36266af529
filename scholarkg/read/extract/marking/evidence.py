"""What tells whether an entry is right, as numbers that the calibration weighs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from scholarkg.language.headings import meaning_of
from scholarkg.language.spelling import listed, venue_words
from scholarkg.language.text import key, words
from scholarkg.read.extract.marking.entries import Found
from scholarkg.read.extract.marking.labels import UNSURE
from scholarkg.read.extract.marking.page import Marked
from scholarkg.read.extract.marking.windows import headings_above
from scholarkg.read.marks.builder import SECTIONS
from scholarkg.read.marks.model import MORE, WHEN, Entry
from scholarkg.read.marks.sheet import Sheet

Numbers = dict[str, float]

_NAMING = frozenset(
    {"title", "name", "org", "degree", "event", "venue", "body", "url", "authors", "with", MORE}
)
_DETAILS = {
    "job": (*WHEN, "advisor"),
    "degree": (*WHEN, "advisor", "field"),
    "work": ("date", "venue", "authors", "with"),
}
_OTHER_HEADINGS = {"languages": "skills", "research": "interests", "events": "talks", "journals": "works"}
_NUMBERED_ACCOUNT = re.compile(r"user=|\d{4}-\d{4}|/pid/")
_NEIGHBOURS = 3  # on each side


class Evidence(NamedTuple):
    """The two have no name in common."""

    fact: Numbers  # that the page states such a thing
    details: dict[int, Numbers]  # that each of some marks, such as a date or a venue, is then right


def evidence_of(sheet: Sheet, marked: Marked) -> Iterator[Evidence]:
    """For each entry that was found."""
    lists, page = defaultdict[str, list[Found]](list), _Page(sheet, marked)
    places = []
    for one in marked.found:
        places.append(len(lists[one.entry.kind]))
        lists[one.entry.kind].append(one)
    for one, place in zip(marked.found, places, strict=True):
        kind, among = one.entry.kind, lists[one.entry.kind]
        neighbours = among[max(0, place - _NEIGHBOURS) : place] + among[place + 1 : place + 1 + _NEIGHBOURS]
        fact = {
            "any": 1,
            f"is {kind}": 1,
            **{f"{kind} has {mark.field}": 1 for mark in one.entry.marks if mark.field in {*_NAMING, "role"}},
            **_of_opening(one),
            **_of_names(one),
            **_of_list(one, neighbours),
            **page.around(one.entry),
        }
        own = (index for index, mark in enumerate(one.entry.marks) if mark.field in _DETAILS.get(kind, ()))
        yield Evidence(fact, {index: page.of_detail(one, index) for index in own})


class _Page:
    """What the network's windows do not show together."""

    def __init__(self, sheet: Sheet, marked: Marked) -> None:
        self._sheet, self._leads, self._above = sheet, marked.leads, headings_above(sheet)
        entries = [one.entry for one in marked.found]
        self._on_lines = Counter((one.kind, sheet.row_at(one.head.start)) for one in entries)
        self._heads = Counter((one.kind, key(self._head(one))) for one in entries)
        names = (mark for mark in (marked.owner.marks if marked.owner else ()) if mark.field == "name")
        self._owner = [word for mark in names for word in words(sheet.text[mark.start : mark.end])]

    def around(self, entry: Entry) -> Numbers:
        row, head = self._sheet.row_at(entry.head.start), self._head(entry)
        meanings = (meaning_of(self._sheet.lines[above].text).kinds for above in reversed(self._above[row]))
        sections = [_OTHER_HEADINGS.get(one, one) for one in next(filter(None, meanings), ())]
        return {
            "left on its line": _odds(self._leads[row]),
            "length of its head": log(len(head)),
            "length of its line": log(len(self._sheet.lines[row].text)),
            "under its heading": SECTIONS.get(entry.kind) in sections,
            # Often the halves of one, such as a seminar and its host.
            "one of two on its line": self._on_lines[entry.kind, row] == 2,
            "told again": self._heads[entry.kind, key(head)] > 1,
            "known venue": entry.kind in ("service", "talk")
            and bool(listed("venues", "".join(venue_words(head)))),
            **(self._of_address(head) if entry.kind == "link" else {}),
        }

    def of_detail(self, one: Found, index: int) -> Numbers:
        entry, mark = one.entry, one.entry.marks[index]
        apart = abs(self._sheet.row_at(mark.start) - self._sheet.row_at(entry.head.start))
        return {
            "detail": 1,
            f"detail: {entry.kind}'s {mark.field}": 1,
            "detail: cut": _odds(one.cuts[index]),
            "detail: link": _odds(one.links[index]),
            "detail: rival": _odds(one.passed_over.get(mark.field, 0)),
            "detail: one of several": sum(other.field == mark.field for other in entry.marks) > 1,
            "detail: lines apart": log(1 + apart),
        }

    def _of_address(self, address: str) -> Numbers:
        if not self._owner or _NUMBERED_ACCOUNT.search(address):
            return {}
        is_named = any(len(word) > 2 and word in key(address) for word in self._owner)
        return {"owner's name in its address" if is_named else "another name in its address": 1}

    def _head(self, entry: Entry) -> str:
        return self._sheet.text[entry.head.start : entry.head.end]


def _of_opening(one: Found) -> Numbers:
    surest = (max(p, 1 - p) for name, p in one.choices.items() if name != UNSURE)
    return {
        "opening": _odds(one.opening),
        "peak": _odds(one.peak),
        "kind": _odds(one.kind),
        "debatable": _odds(one.choices[UNSURE]),
        "choice": _odds(min(surest, default=1)),
    }


def _of_names(one: Found) -> Numbers:
    own = [index for index, mark in enumerate(one.entry.marks) if mark.field in _NAMING]
    rivals = (p for name, p in one.passed_over.items() if name in _NAMING)
    return {
        "cut of names": _odds(min((one.cuts[index] for index in own), default=1)),
        "link of names": _odds(min((one.links[index] for index in own), default=1)),
        "rival of names": _odds(max(rivals, default=0)),
    }


def _of_list(one: Found, neighbours: Sequence[Found]) -> Numbers:
    """Entries in one list share a layout."""
    if not neighbours:
        return {"alone": 1}
    own, *others = ([mark.field for mark in found.entry.marks] for found in (one, *neighbours))
    return {
        "neighbours": fmean(_odds(other.opening) for other in neighbours),
        "same order": fmean(own == other for other in others),
        "lacks": fmean(len({*other} - {*own} & _NAMING) for other in others),
    }


def _odds(probability: float) -> float:
    return log((probability + 1e-3) / (1 - probability + 1e-3))
