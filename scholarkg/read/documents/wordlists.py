"""The word lists in `data/`."""

from functools import cache
from pathlib import Path


def _lines(name: str) -> list[str]:
    lines = (Path(__file__).parent / "data" / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("# ")]


@cache
def read_words(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(name) for word in line.split())


@cache
def read_table(name: str) -> dict[str, str]:
    """From lines of the form `key key ... = value`."""
    rows = (line.partition(" = ") for line in _lines(name))
    return {key: value for keys, _, value in rows for key in keys.split()}
