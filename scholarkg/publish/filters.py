"""`--person`, `--since` and `--until`, as they were given."""

import re
from datetime import date

from msgspec import Struct

from scholarkg.base.diagnostics import failure

_DATE = re.compile(r"\d{4}(?:-\d\d){0,2}", re.ASCII)


class Filters(Struct, frozen=True):
    """A date is a year, a month or a day. Both ends belong to the period."""

    person: str | None = None
    since: str | None = None
    until: str | None = None

    def __post_init__(self) -> None:
        for given in (self.since, self.until):
            if given is not None and date_in(given) != given:
                raise failure(f'"{given}" is not a date', hint="write it as 2024, 2024-06 or 2024-06-30")
        if self.since and self.until and self.since[: len(self.until)] > self.until:
            raise failure(f"--since {self.since} is after --until {self.until}", hint="swap them")

    def __bool__(self) -> bool:
        return self.person is not None or self.has_period

    @property
    def has_period(self) -> bool:
        return bool(self.since or self.until)

    @property
    def period(self) -> str:
        return " ".join(f"{end} {day}" for end, day in (("since", self.since), ("until", self.until)) if day)

    def covers(self, when: str | None) -> bool:
        """A year or month is in the period if any of its days is. What has no date is in none."""
        if not when:
            return not self.has_period
        since, until = self.since or "", self.until or ""
        return when >= since[: len(when)] and when[: len(until)] <= until


def date_in(stated: str) -> str | None:
    """The year, month or day that the text starts with. A graph from elsewhere may add a time."""
    found = _DATE.match(stated)
    try:
        return found[0] if found and date.fromisoformat(f"{found[0]}-01-01"[:10]) else None
    except ValueError:
        return None
