"""Reading many inputs, on all cores when that pays."""

import signal
import sys
from collections.abc import Callable, Container, Generator, Sequence
from contextlib import closing
from datetime import date
from functools import partial
from time import process_time
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct

from scholarkg.base import clock
from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, failure
from scholarkg.base.machine import cores
from scholarkg.base.progress import with_progress

if TYPE_CHECKING:
    from multiprocessing.synchronize import Event

T = TypeVar("T")
R = TypeVar("R")

# Other processes are started when the work that remains would take this one longer than so many seconds.
WORTH_SHARING = 0.25
_HANDOVER = 0.004  # seconds to pass one reading back, which is more than it takes from the cache
_LARGEST_SHARE = 16

_stop: list["Event"] = []  # in a worker, the signal to skip the rest


class Batch(Struct, Generic[R]):
    results: list[R]  # in the order of the inputs
    failures: list[Diagnostic]


def read_all(
    inputs: Sequence[T],
    read: Callable[[T], R],
    keep_going: bool = False,
    superseded: Callable[[list[R]], Container[T]] = lambda _: (),
) -> Batch[R]:
    """Failures are raised together, unless `keep_going` and something could be read. `read` must pickle.

    `superseded` is given all that was read, and tells the inputs whose result or failure does not count.
    """
    with closing(_outcomes(inputs, partial(_attempt, read))) as outcomes:
        found = list(with_progress(outcomes, len(inputs), "Reading"))
    void = superseded([outcome for outcome in found if not isinstance(outcome, ScholarKGError)])
    found = [outcome for item, outcome in zip(inputs, found, strict=True) if item not in void]
    results = [outcome for outcome in found if not isinstance(outcome, ScholarKGError)]
    errors = [outcome for outcome in found if isinstance(outcome, ScholarKGError)]
    failures = [diagnostic for error in errors for diagnostic in error.diagnostics]
    if errors and not (keep_going and results):
        if results:
            failures.append(Diagnostic("note", "to use the inputs that could be read, give --keep-going"))
        only_invalid = all(isinstance(error, InvalidDataError) for error in errors)
        raise (InvalidDataError if only_invalid else ScholarKGError)(failures)
    return Batch(results, failures)


def _attempt(read: Callable[[T], R], item: T) -> R | ScholarKGError:
    try:
        return read(item)
    except ScholarKGError as error:
        return error


def _outcomes(inputs: Sequence[T], attempt: Callable[[T], R]) -> Generator[R, None, None]:
    """Start here, to learn the pace. The slowest input does not count: it loaded what workers inherit."""
    total = longest = 0.0
    for done, item in enumerate(inputs):
        remaining = len(inputs) - done
        if done > 1 and remaining > 1 and cores() > 1:
            gain = (total - longest) / (done - 1) - _HANDOVER
            if gain * remaining > WORTH_SHARING and _can_start_workers():
                yield from _in_workers(inputs[done:], attempt)
                return
        started = process_time()
        outcome = attempt(item)
        took = process_time() - started
        total, longest = total + took, max(longest, took)
        yield outcome


def _can_start_workers() -> bool:
    """A worker that is not forked imports the main script again, which only our own command can bear."""
    import multiprocessing

    if multiprocessing.current_process().daemon:
        return False
    return _can_fork() or "scholarkg.cli" in sys.modules


def _can_fork() -> bool:
    import threading

    return sys.platform == "linux" and threading.active_count() == 1


def _in_workers(inputs: Sequence[T], attempt: Callable[[T], R]) -> Generator[R, None, None]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    workers = min(cores(), len(inputs), 61)  # the most that Windows allows
    size = max(1, min(_LARGEST_SHARE, len(inputs) // (workers * 8)))
    stop = context.Event()
    with ProcessPoolExecutor(workers, context, _start_worker, (stop,)) as pool:
        try:
            starts = range(0, len(inputs), size)
            shares = [
                pool.submit(_read_share, attempt, inputs[start : start + size], clock.today())
                for start in starts
            ]
            for share in shares:
                yield from share.result()
        except BrokenProcessPool:
            hint = "it may have run out of memory; export the inputs in halves to find the one at fault"
            raise failure("a process that was reading the inputs died", hint=hint) from None
        finally:
            # After Ctrl-C each worker ends with the input in hand. Killing one could hang the pool.
            stop.set()


def _start_worker(stop: "Event") -> None:
    _stop.append(stop)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _read_share(attempt: Callable[[T], R], share: Sequence[T], day: date) -> list[R]:
    with clock.fixed(day):
        return [attempt(item) for item in share if not _stop[-1].is_set()]
