"""The day by which dates are judged to have passed."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, date, datetime

from scholarkg.base.diagnostics import failure
from scholarkg.base.observing import observed

_fixed: ContextVar[date | None] = ContextVar("day", default=None)


@observed
def today() -> date:
    return _fixed.get() or _source_date() or date.today()


@observed
def compared(when: str) -> int:
    """1 for an ISO day, month or year that is yet to come, -1 for one gone by, and else 0.

    A cached reading that asked this, and not for `today`, is still good tomorrow.
    """
    now = today().isoformat()[: len(when)]
    return (when > now) - (when < now)


@contextmanager
def fixed(day: date | None) -> Iterator[date]:
    """Holds `today` still in this thread, at `day` if one is given."""
    token = _fixed.set(day or today())
    try:
        yield today()
    finally:
        _fixed.reset(token)


def day_of(given: date | str) -> date:
    try:
        return datetime.fromisoformat(str(given)).date()
    except ValueError:
        raise failure(f'"{given}" is not a day', hint="write it as YYYY-MM-DD, such as 2027-01-31") from None


def _source_date() -> date | None:
    seconds = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        return datetime.fromtimestamp(int(seconds), UTC).date() if seconds else None
    except (ValueError, OverflowError, OSError):
        hint = "set it to seconds since 1970, as `date +%s` prints them, or give --as-of"
        raise failure(f'SOURCE_DATE_EPOCH is "{seconds}", which is not a time', hint=hint) from None
