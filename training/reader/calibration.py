"""Weighs the evidence about an entry, so that a probability of 0.9 is right nine times in ten."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from benchmarks.scoring import Judge
from scholarkg.read.extract.marking.evidence import Numbers, evidence_of
from scholarkg.read.extract.marking.model import Model
from scholarkg.read.extract.marking.page import Marked, marked
from scholarkg.read.marks.builder import build, facts_of, section_of
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

_PRIOR = 3.0  # draws each weight towards nought
_OF_ONE_LIST = 15  # entries of one kind on a page. More err together, and so count for no more.
_DEBATABLE = 0.3  # of a wrong fact: it is better reported than stated
_OWNER = "Page Owner"
_SCORED_AS = {"field": "fields", "venue": "venues", "authors": "bylines", "with": "bylines"}


class Case(NamedTuple):
    evidence: Numbers
    is_right: bool
    weight: float


def calibrate(folder: Path, pages: Iterable[tuple[Sheet, list[Entry]]]) -> None:
    """The pages must be some that the network in `folder` has not learned from."""
    model = Model(folder)
    cases = [case for sheet, entries in pages for case in cases_of(sheet, entries, marked(sheet, model))]
    (folder / "calibration.json").write_text(json.dumps(fitted(cases), indent=0) + "\n", "utf-8")


def cases_of(sheet: Sheet, entries: list[Entry], page: Marked) -> Iterator[Case]:
    debatable = [replace(one, unsure=False, choices=one.choices - {"future"}) for one in entries]
    is_labs = any(entry.kind == "member" for entry in entries)
    judge = Judge(*(build(sheet, wanted, _OWNER, is_labs).profile for wanted in (entries, debatable)))
    counts = Counter(found.entry.kind for found in page.found)
    for found, evidence in zip(page.found, evidence_of(sheet, page), strict=True):
        entry = found.entry
        if is_labs and entry.kind not in ("member", "work"):
            continue
        facts, weight = facts_of(sheet, entry, _OWNER), min(1, _OF_ONE_LIST / counts[entry.kind])
        if (is_right := judge.is_right(facts)) is not None:
            yield Case(evidence.fact, is_right, weight)
        elif section_of(entry) and getattr(facts, section_of(entry)):
            yield Case(evidence.fact, False, weight * _DEBATABLE)
        for index, numbers in evidence.details.items() if is_right else ():
            if (verdict := _detail_is_right(sheet, judge, entry, index)) is not None:
                yield Case(numbers, verdict, weight)


def _detail_is_right(sheet: Sheet, judge: Judge, entry: Entry, index: int) -> bool | None:
    """Each advisor is judged alone, and several dates or parts of a byline together."""
    mark = entry.marks[index]
    if mark.field == "advisor":
        return judge.is_right(facts_of(sheet, Entry("advisor", (replace(mark, field="name"),)), _OWNER))
    kind = _SCORED_AS.get(mark.field, "years" if entry.kind == "work" else "dates")
    return judge.is_right_in(facts_of(sheet, entry, _OWNER), kind)


def fitted(cases: list[Case]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    names = sorted({name for case in cases for name in case.evidence})
    given = np.array([[case.evidence.get(name, 0) for name in names] for case in cases], float)
    wanted, weights = np.array([case[1:] for case in cases], float).T
    worth = np.zeros(len(names))
    for _ in range(12):
        guess = 1 / (1 + np.exp(-given @ worth))
        curvature = given.T * (weights * guess * (1 - guess)) @ given + _PRIOR * np.eye(len(names))
        worth += np.linalg.solve(curvature, given.T @ (weights * (wanted - guess)) - _PRIOR * worth)
    return dict(zip(names, worth.round(4).tolist(), strict=True))
