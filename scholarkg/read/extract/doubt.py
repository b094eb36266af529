"""Each entry gets one probability, and only here is it decided what that leaves out.

A doubtful date, field or byline lowers the probability, but does not cost the fact. What is kept but below
`SURE` is marked for the user to check.
"""

import json
from collections.abc import Iterator
from functools import cache
from math import exp
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

LEAST = 0.65
LEAST_FOR_OWNER = 0.7  # every other fact is said of them
_MARKED_ALONE = ("venue", "advisor")  # facts of their own, within the entry
_ADVISOR_ALONE = 0.85
_LEAD = 0.03


class Judged(Struct):
    entries: list[Entry]
    leads: list[int]  # the lines that may state more than these


def judged(sheet: Sheet, weights: Path) -> Judged:
    from scholarkg.read.extract.marking.evidence import evidence_of
    from scholarkg.read.extract.marking.model import model_in
    from scholarkg.read.extract.marking.page import marked

    page, worth = marked(sheet, model_in(weights)), _calibration(weights)
    entries = [_owner(page.owner)] if page.owner else []
    for found, evidence in zip(page.found, evidence_of(sheet, page), strict=True):
        marks = list(found.entry.marks)
        for index, numbers in evidence.details.items():
            marks[index] = replace(marks[index], probability=_weighed(numbers, worth))
        entry = _decided(replace(found.entry, marks=tuple(marks)), _weighed(evidence.fact, worth))
        entries += [entry, *_advisors(entry)] if entry.unsure else [entry]
    return Judged(entries, [row for row, lead in page.leads.items() if lead > _LEAD])


def _weighed(numbers: dict[str, float], worth: dict[str, float]) -> float:
    odds = sum(worth.get(name, 0) * value for name, value in numbers.items())
    return round(1 / (1 + exp(-odds)), 2)


def _decided(entry: Entry, probability: float) -> Entry:
    own = (mark.probability for mark in entry.marks if mark.field not in _MARKED_ALONE)
    return replace(entry, unsure=probability < LEAST, probability=min(probability, *own, 1))


def _advisors(entry: Entry) -> Iterator[Entry]:
    """Who advised the owner is mostly plain even where the job or the degree is not."""
    for name, *rest in entry.pieces():
        if name.field == "advisor":
            alone = Entry("advisor", (replace(name, field="name", probability=1), *rest))
            yield _decided(alone, round(_ADVISOR_ALONE * name.probability, 2))


def _owner(entry: Entry) -> Entry:
    if (probability := round(entry.probability, 2)) >= LEAST_FOR_OWNER:
        return replace(entry, probability=probability)
    return Entry("owner", tuple(mark for mark in entry.marks if mark.field not in ("name", "alias")))


@cache
def _calibration(weights: Path) -> dict[str, float]:
    return dict(json.loads((weights / "calibration.json").read_bytes()))
