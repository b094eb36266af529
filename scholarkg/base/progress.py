"""A progress bar, shown only on a terminal and only once a run proves long."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

T = TypeVar("T")

QUIET_SECONDS = 0.5


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    import click

    rest, due = iter(items), monotonic() + QUIET_SECONDS
    for done, item in enumerate(rest, 1):
        yield item
        if done < total and monotonic() >= due and sys.stderr and sys.stderr.isatty():
            with click.progressbar(rest, total, label, show_pos=True, file=sys.stderr) as bar:
                bar.update(done)
                yield from bar
