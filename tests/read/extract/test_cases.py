"""Small pages that once gave a wrong graph. The model is trained on their layouts, but on none of them."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    "case", json.loads((CASES / "cases.json").read_text("utf-8")), ids=lambda case: case["input"]
)
def test_the_graph_is_right(run, folder, case):
    answer = run("query", CASES / case["input"], "-q", case["ask"], "--format", "json").stdout
    assert json.loads(answer)["boolean"], case["expected"]
