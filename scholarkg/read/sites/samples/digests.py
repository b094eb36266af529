"""Knows content that is just as some version of a template had it. `training.build_samples` lists that."""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import blake2b
from pathlib import Path

from scholarkg.base.structured import Map, Seq, Value
from scholarkg.language.text import words

DIGESTS = Path(__file__).parents[1] / "data/sample-digests.txt"
LAB_DIGESTS = DIGESTS.with_name("lab-sample-digests.txt")
SENTENCE_END = re.compile(r"(?<=[^\W\d_]{2}[.!?]) (?=[A-Z])")

# Shorter texts and runs are written alike by people who never saw the template.
_SENTENCE_WORDS = 8
_RUN = 3


@cache
def known() -> frozenset[str]:
    return frozenset(DIGESTS.read_text("ascii").split())


@cache
def of_labs() -> frozenset[str]:
    return frozenset(LAB_DIGESTS.read_text("ascii").split())


def digest(text: str) -> str:
    return blake2b(" ".join(words(text)).encode(errors="replace"), digest_size=6).hexdigest()


def leaves(value: Value) -> Iterator[str]:
    if isinstance(value, Map | Seq):
        for inner in value.values() if isinstance(value, Map) else value:
            yield from leaves(inner)
    elif value:
        yield value


def of_value(value: Value) -> str:
    """Keys do not count, nor does their order."""
    return digest(" ".join(sorted(leaves(value))))


def of_text(text: str) -> set[str]:
    """Of an address, or of each sentence."""
    if text.startswith("http") and " " not in text:
        return {digest(text)}
    return {digest(one) for one in SENTENCE_END.split(text) if one.count(" ") + 1 >= _SENTENCE_WORDS}


def of_runs(items: Seq) -> Iterator[tuple[range, str]]:
    """Each few items in a row, and where they stand."""
    each = [of_value(item) for item in items]
    for start in range(len(each) - _RUN + 1):
        yield range(start, start + _RUN), digest(" ".join(each[start : start + _RUN]))
