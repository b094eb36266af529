"""What a piece of work asked of the disk and the clock. While the answers stay the same, so does its result.

Readers therefore ask only through functions that are `observed`, such as those of `files` and `clock`.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, cast

from scholarkg.base.diagnostics import ScholarKGError

F = TypeVar("F", bound=Callable[..., Any])

Observation = tuple[str, tuple[str | int, ...], bytes]  # a question, its arguments, the answer's digest

_FAULTS = (OSError, ScholarKGError)  # a refusal is an answer too

_questions: dict[str, Callable[..., Any]] = {}
_log: ContextVar[dict[Observation, None] | None] = ContextVar("observations", default=None)


def observed(question: F) -> F:
    """Its arguments are positional numbers, texts or paths. It must take a path as text too."""

    @wraps(question)
    def ask(*arguments: Any) -> Any:
        log = _log.get()
        if log is None:
            return question(*arguments)
        plain = tuple(one if isinstance(one, int) else str(os.fspath(one)) for one in arguments)
        answer = _answer(question, plain)
        log[question.__name__, plain, _digest(answer)] = None
        if isinstance(answer, _FAULTS):
            raise answer
        return answer

    _questions[question.__name__] = question
    return cast(F, ask)


@contextmanager
def observing() -> Iterator[Iterable[Observation]]:
    log: dict[Observation, None] = {}
    token = _log.set(log)
    try:
        yield log
    finally:
        _log.reset(token)


def still_hold(observations: Iterable[Observation]) -> bool:
    """In their order, and only up to the first change: nothing is opened that the work would not open."""
    return all(
        name in _questions and _digest(_answer(_questions[name], arguments)) == digest
        for name, arguments, digest in observations
    )


def _answer(question: Callable[..., object], arguments: tuple[str | int, ...]) -> object:
    token = _log.set(None)  # how it finds its answer does not matter
    try:
        return question(*arguments)
    except _FAULTS as fault:
        return fault
    finally:
        _log.reset(token)


def _digest(answer: object) -> bytes:
    from hashlib import sha256

    return sha256(answer if isinstance(answer, bytes) else ascii(answer).encode()).digest()
