"""Asking a server no more often than it should be asked."""

from collections import deque
from collections.abc import Callable
from time import monotonic, sleep
from typing import NamedTuple

from scholarkg.base.cache import DAY, Cache
from scholarkg.base.net import Limits

PATIENT = Limits(retries=3)
MOST_FAULTS = 3  # requests in a row that failed, before the server counts as down


class Rate(NamedTuple):
    requests: int
    seconds: float


class Pace:
    def __init__(self, server: str, say: Callable[[str], None] = lambda _: None) -> None:
        self._server, self._say = server, say
        self._sent: deque[float] = deque(maxlen=5000)

    def keep(self, rate: Rate) -> None:
        """Call it before each request."""
        if (
            len(self._sent) >= rate.requests
            and (wait := self._sent[-rate.requests] + rate.seconds - monotonic()) > 0
        ):
            if wait > 5:
                self._say(f"waiting {wait:.0f} s to stay within the rate limit of {self._server}")
            sleep(wait)
        self._sent.append(monotonic())

    def pause(self, rate: Rate, fault: str, seconds: float) -> None:
        """Before a request is tried again."""
        self._say(f"{self._server} {fault}; trying again in {seconds:.0f} s")
        sleep(seconds)
        self.keep(rate)


def replies(refresh: bool) -> Cache:
    """By address, so that a second or an interrupted run asks only what is new."""
    return Cache("replies", lifetime=0 if refresh else 30 * DAY)
