"""Weighs the evidence about an entry, so that a probability of 0.9 is right nine times in ten."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from benchmarks.scoring import Judge
from scholarkg.read.extract.marking.evidence import Evidence, evidence_of
from scholarkg.read.extract.marking.model import Model
from scholarkg.read.extract.marking.page import Marked, marked
from scholarkg.read.marks.builder import build, facts_of
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet

_PRIOR = 3.0  # draws each weight towards nought
_OWNER = "Page Owner"


def calibrate(folder: Path, pages: Iterable[tuple[Sheet, list[Entry]]]) -> None:
    """The pages must be some that the network in `folder` has not learned from."""
    model = Model(folder)
    cases = [case for sheet, entries in pages for case in cases_of(sheet, entries, marked(sheet, model))]
    (folder / "calibration.json").write_text(json.dumps(fitted(cases), indent=0) + "\n", "utf-8")


def cases_of(sheet: Sheet, entries: list[Entry], page: Marked) -> Iterator[tuple[Evidence, bool]]:
    debatable = [replace(one, unsure=False, choices=one.choices - {"future"}) for one in entries]
    is_labs = any(entry.kind == "member" for entry in entries)
    judge = Judge(*(build(sheet, wanted, _OWNER, is_labs).profile for wanted in (entries, debatable)))
    for found, evidence in zip(page.found, evidence_of(sheet, page), strict=True):
        if is_labs and found.entry.kind not in ("member", "work"):
            continue
        if (is_right := judge.is_right(facts_of(sheet, found.entry, _OWNER))) is not None:
            yield evidence, is_right


def fitted(cases: list[tuple[Evidence, bool]]) -> dict[str, float]:
    """Logistic regression, by Newton's method."""
    names = sorted({name for evidence, _ in cases for name in evidence})
    given = np.array([[evidence.get(name, 0) for name in names] for evidence, _ in cases], float)
    wanted, weights = np.array([is_right for _, is_right in cases]), np.zeros(len(names))
    for _ in range(12):
        guess = 1 / (1 + np.exp(-given @ weights))
        curvature = given.T * (guess * (1 - guess)) @ given + _PRIOR * np.eye(len(names))
        weights += np.linalg.solve(curvature, given.T @ (wanted - guess) - _PRIOR * weights)
    return dict(zip(names, weights.round(4).tolist(), strict=True))
