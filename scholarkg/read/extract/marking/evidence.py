"""What tells whether an entry is right, as numbers that the calibration weighs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from statistics import fmean

from scholarkg.read.extract.marking.entries import Found
from scholarkg.read.extract.marking.labels import UNSURE
from scholarkg.read.extract.marking.page import Marked
from scholarkg.read.marks.model import MORE, WHEN
from scholarkg.read.marks.sheet import Sheet

Evidence = dict[str, float]

_NAMING = frozenset(
    {"title", "name", "org", "degree", "event", "venue", "body", "url", "authors", "with", MORE}
)
_NEIGHBOURS = 3  # on each side


def evidence_of(sheet: Sheet, marked: Marked) -> Iterator[Evidence]:
    """For each entry that was found."""
    lists = defaultdict[str, list[Found]](list)
    places = []
    for one in marked.found:
        places.append(len(lists[one.entry.kind]))
        lists[one.entry.kind].append(one)
    for one, place in zip(marked.found, places, strict=True):
        among = lists[one.entry.kind]
        neighbours = among[max(0, place - _NEIGHBOURS) : place] + among[place + 1 : place + 1 + _NEIGHBOURS]
        row = sheet.row_at(one.entry.head.start)
        yield {
            "any": 1,
            f"is {one.entry.kind}": 1,
            "opening": _odds(one.opening),
            "kind": _odds(one.kind),
            "debatable": _odds(one.choices[UNSURE]),
            "choice": _odds(
                min((max(p, 1 - p) for name, p in one.choices.items() if name != UNSURE), default=1)
            ),
            **_of_fields(one, "names", _NAMING),
            **_of_fields(one, "dates", frozenset(WHEN)),
            **{f"{one.entry.kind} has {mark.field}": 1 for mark in one.entry.marks if mark.field in _NAMING},
            **_of_list(one, neighbours),
            "left on its line": _odds(marked.leads[row]),
            "length of its head": log(one.entry.head.end - one.entry.head.start),
            "length of its line": log(len(sheet.lines[row].text)),
        }


def _of_fields(one: Found, group: str, fields: frozenset[str]) -> Evidence:
    own = [index for index, mark in enumerate(one.entry.marks) if mark.field in fields]
    return {
        f"cut of {group}": _odds(min((one.cuts[index] for index in own), default=1)),
        f"link of {group}": _odds(min((one.links[index] for index in own), default=1)),
        f"rival of {group}": _odds(
            max((p for name, p in one.passed_over.items() if name in fields), default=0)
        ),
    }


def _of_list(one: Found, neighbours: Sequence[Found]) -> Evidence:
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
