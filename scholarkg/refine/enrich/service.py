"""Asking a web service for JSON the way it wants to be asked: identified, paced, and with patient retries."""

import json
import os
import re
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from time import monotonic, sleep, time
from typing import Any, NamedTuple
from urllib.parse import urlencode

from scholarkg.base import net
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.refine.enrich.cache import Cache

_ATTEMPTS = 4
_LONGEST_WAIT = 300
_MOST_FAULTS = 3  # questions in a row that failed, before the service counts as down
_NO_SUCH_RECORD = frozenset({404, 409, 410})  # ORCID answers 409 for a locked or deactivated record
_NOTHING = b"null"


class Rate(NamedTuple):
    requests: int
    seconds: float


class UnansweredError(ScholarKGError):
    """One question got no answer. Others may."""


class Service:
    def __init__(
        self,
        name: str,
        default_address: str,
        rate: Rate,
        cache: Cache,
        say: Callable[[str], None],
        mailto: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.address = (os.environ.get(f"SCHOLARKG_{name.upper()}_URL") or default_address).rstrip("/")
        agent = f"scholarkg/{version('scholarkg')}" + (f" (mailto:{mailto})" if mailto else "")
        self._headers = {"Accept": "application/json", "User-Agent": agent, **(headers or {})}
        self._cache, self._say, self._default_rate = cache, say, rate
        self._rates: dict[bool, Rate] = {}  # searches have a lower limit than single records
        self._sent: deque[float] = deque(maxlen=5000)
        self._faults = 0

    def ask(self, path: str, query: Mapping[str, str] | None = None) -> Any:
        """The parsed reply, or None where the service has no such record."""
        address = f"{self.address}{path}" + (f"?{urlencode(query)}" if query else "")
        with suppress(ValueError):
            return json.loads(self._cache.get(address) or b"")
        reply = self._persist(address, bool(query))
        self._cache.put(address, reply)
        self._faults = 0
        return json.loads(reply)

    def _persist(self, address: str, searching: bool) -> bytes:
        for attempt in range(1, _ATTEMPTS + 1):
            self._keep_pace(self._rates.get(searching, self._default_rate))
            wait = 2.0**attempt
            try:
                reply = net.get(address, self._headers)
            except net.UnreachableError as error:
                raise self._down(error.diagnostics[0].message) from None
            except ScholarKGError as error:
                fault = error.diagnostics[0].message
            else:
                if rate := _advertised_rate(reply.headers):
                    self._rates[searching] = rate
                if reply.status in _NO_SUCH_RECORD:
                    return _NOTHING
                if reply.status == 200 and _is_json_object(reply.data):
                    return reply.data
                fault = (
                    "did not answer in JSON"
                    if reply.status == 200
                    else f"answered with status {reply.status}"
                )
                wait = _retry_after(reply.headers) or wait
                if reply.status in (401, 403) or wait > _LONGEST_WAIT:
                    raise self._down(fault)
                if 400 <= reply.status < 500 and reply.status != 429:
                    break
            if attempt < _ATTEMPTS:
                self._say(f"{self.name} {fault}; trying again in {wait:.0f} s")
                sleep(wait)
        self._faults += 1
        if self._faults >= _MOST_FAULTS:
            raise self._down(fault)
        raise UnansweredError(failure(f"{self.name} {fault}").diagnostics)

    def _down(self, fault: str) -> ScholarKGError:
        hint = (
            "the enrichment file is as it was; check the network and any token, then run again to resume, "
            "or choose the other services with --only"
        )
        return failure(f"{self.name} {fault}", Source(self.address), hint)

    def _keep_pace(self, rate: Rate) -> None:
        if (
            len(self._sent) >= rate.requests
            and (wait := self._sent[-rate.requests] + rate.seconds - monotonic()) > 0
        ):
            if wait > 5:
                self._say(f"waiting {wait:.0f} s to stay within the rate limit of {self.name}")
            sleep(wait)
        self._sent.append(monotonic())


def _is_json_object(data: bytes) -> bool:
    try:
        return isinstance(json.loads(data), dict)
    except (ValueError, RecursionError):
        return False


def _advertised_rate(headers: Mapping[str, str]) -> Rate | None:
    stated = f"{headers.get('x-rate-limit-limit')}/{headers.get('x-rate-limit-interval')}"
    found = re.fullmatch(r"([1-9][0-9]{0,5})/([0-9]{1,3})s", stated)
    return Rate(int(found[1]), int(found[2])) if found else None


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """It is a number of seconds, or a date."""
    stated = headers.get("retry-after", "")
    with suppress(ValueError, OverflowError):
        return max(
            1.0, float(stated) if stated.isdecimal() else parsedate_to_datetime(stated).timestamp() - time()
        )
    return None
