from collections import Counter
from pathlib import Path

import pytest

from benchmarks.accuracy import f1, measure, precision

# Just under what the corpus scores. Raise them with each gain.
LEAST_F1 = {
    "positions": 0.86,
    "education": 0.95,
    "advisors": 0.95,
    "publications": 0.95,
    "awards": 0.95,
    "talks": 0.9,
    "teaching": 0.95,
    "service": 0.97,
    "topics": 0.93,
}
LEAST_PRECISION = 0.96


@pytest.fixture(scope="module")
def counts():
    return measure([Path(__file__).parent / "corpus"])


@pytest.mark.parametrize("kind", LEAST_F1)
def test_each_kind_is_read_no_worse_than_before(counts, kind):
    assert f1(counts[kind]) >= LEAST_F1[kind]


def test_few_facts_are_wrong(counts):
    assert precision(sum(counts.values(), Counter())) >= LEAST_PRECISION
