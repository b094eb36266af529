import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.scoring import compare, f1, precision
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.profile import model
from scholarkg.read.inputs.job import Job
from scholarkg.run import pipeline

# Just under what these pages score, on which the model is not trained. Raise them with each gain.
LEAST_F1 = {
    "jobs": 0.84,
    "degrees": 0.92,
    "advisors": 0.9,
    "works": 0.95,
    "awards": 0.93,
    "talks": 0.91,
    "courses": 0.92,
    "service": 0.95,
    "topics": 0.91,
}
LEAST_PRECISION = 0.95


def as_profile(labels):
    def each(kind):
        return labels.get(kind) or []

    def place(role):
        names = role.get("organization")
        return model.Organization(names[0], names[1:]) if names else None

    def level(study):
        return None if study.get("degree") == "other" else study.get("degree")

    return model.Profile(
        positions=[model.Position(place(job), job.get("title")) for job in each("positions")],
        education=[model.Study(place(study), level=level(study)) for study in each("education")],
        advisors=list(map(model.Person, each("advisors"))),
        works=[model.Work(work["title"]) for work in each("publications")],
        awards=list(map(model.Award, each("awards"))),
        talks=[model.Talk(talk.get("title"), talk.get("event")) for talk in each("talks")],
        teaching=list(map(model.Teaching, each("teaching"))),
        service=[model.Service(model.Venue(name)) for name in each("service")],
        interests=list(map(model.Topic, each("topics"))),
    )


def read(page, owner):
    try:
        return pipeline.read(Job(inputs=(str(page),))).readings[0]
    except ScholarKGError:
        return pipeline.read(Job(inputs=(str(page),), owner=owner or "Page Owner")).readings[0]


@pytest.fixture(scope="module")
def counts():
    total = {kind: Counter() for kind in LEAST_F1}
    for page in Path(__file__).parent.glob("corpus/*-??.*"):
        if page.suffix != ".json":
            labels = json.loads(page.with_suffix(".labels.json").read_text("utf-8"))
            found = compare(
                read(page, labels["name"]), as_profile(labels), as_profile(labels.get("optional", {}))
            )
            total = {kind: count + found[kind] for kind, count in total.items()}
    return total


@pytest.mark.parametrize("kind", LEAST_F1)
def test_each_kind_is_read_no_worse_than_before(counts, kind):
    assert f1(counts[kind]) >= LEAST_F1[kind]


def test_few_facts_are_wrong(counts):
    assert precision(sum(counts.values(), Counter())) >= LEAST_PRECISION
