"""Each entry gets one probability, and only here is it decided what that leaves out.

What is kept but below `SURE` is marked for the user to check.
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

LEAST = 0.6
LEAST_FOR_OWNER = 0.7  # every other fact is said of them
_LEAD = 0.1


class Judged(Struct):
    entries: list[Entry]
    leads: list[int]  # the lines that may state more than these


def judged(sheet: Sheet, weights: Path) -> Judged:
    from scholarkg.read.extract.marking.evidence import evidence_of
    from scholarkg.read.extract.marking.model import model_in
    from scholarkg.read.extract.marking.page import marked

    page, worth = marked(sheet, model_in(weights)), _calibration(weights)
    entries = [replace(page.owner, probability=round(page.owner.probability, 2))] if page.owner else []
    for found, evidence in zip(page.found, evidence_of(sheet, page), strict=True):
        odds = sum(worth.get(name, 0) * value for name, value in evidence.items())
        entries.append(replace(found.entry, probability=round(1 / (1 + exp(-odds)), 2)))
    return Judged(list(_decided(entries)), [row for row, lead in page.leads.items() if lead > _LEAD])


def _decided(entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if entry.kind != "owner":
            yield replace(entry, unsure=entry.probability < LEAST)
        elif entry.probability >= LEAST_FOR_OWNER:
            yield entry
        else:
            yield Entry("owner", tuple(mark for mark in entry.marks if mark.field not in ("name", "alias")))


@cache
def _calibration(weights: Path) -> dict[str, float]:
    return dict(json.loads((weights / "calibration.json").read_bytes()))
