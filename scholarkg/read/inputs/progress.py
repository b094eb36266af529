"""One line of progress, shown only on a terminal and only once a run proves long."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

QUIET_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    terminal = sys.stderr
    if terminal is None or not terminal.isatty():
        yield from items
        return
    due, line = monotonic() + QUIET_SECONDS, ""
    try:
        for done, item in enumerate(items, 1):
            if monotonic() >= due:
                due, line = monotonic() + _REDRAW_SECONDS, f"{label} {done:,} of {total:,}"
                print(f"\r{line}", end="", file=terminal, flush=True)
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=terminal, flush=True)
