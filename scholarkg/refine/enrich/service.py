"""Asking a web service for JSON the way it wants to be asked: identified, paced, and with patient retries."""

import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from scholarkg.base import net
from scholarkg.base.cache import Cache
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.pace import MOST_FAULTS, PATIENT, Pace, Rate

_NO_SUCH_RECORD = frozenset({404, 409, 410})  # ORCID answers 409 for a locked or deactivated record
_NOTHING = b"null"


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
        agent = net.user_agent() + (f" (mailto:{mailto})" if mailto else "")
        self._headers = {"Accept": "application/json", "User-Agent": agent, **(headers or {})}
        self._cache, self._pace, self._default_rate = cache, Pace(name, say), rate
        self._rates: dict[bool, Rate] = {}  # searches have a lower limit than single records
        self._faults = 0

    def ask(self, path: str, query: Mapping[str, str] | None = None) -> Any:
        """The parsed reply, or None where the service has no such record."""
        address = f"{self.address}{path}" + (f"?{urlencode(query)}" if query else "")
        with suppress(ValueError):
            return json.loads(self._cache.get(address.encode()) or b"")
        reply = self._request(address, bool(query))
        self._cache.put(address.encode(), reply)
        self._faults = 0
        return json.loads(reply)

    def _request(self, address: str, searching: bool) -> bytes:
        rate = self._rates.get(searching, self._default_rate)
        pause = partial(self._pace.pause, rate)
        self._pace.keep(rate)
        try:
            reply = net.request(
                "GET", address, self._headers, limits=PATIENT, pause=pause, is_garbled=_is_garbled
            )
        except net.UnreachableError as error:
            raise self._down(error.diagnostics[0].message) from None
        except ScholarKGError as error:
            raise self._unanswered(error.diagnostics[0].message) from None
        self._rates[searching] = _advertised_rate(reply.headers) or rate
        if reply.status in _NO_SUCH_RECORD:
            return _NOTHING
        if _is_garbled(reply):
            raise self._unanswered("did not answer in JSON")
        if reply.status == 200:
            return reply.data
        refused = reply.status in (401, 403) or reply.retry_after > net.LONGEST_PAUSE
        raise (self._down if refused else self._unanswered)(f"answered with status {reply.status}")

    def _unanswered(self, fault: str) -> ScholarKGError:
        self._faults += 1
        if self._faults >= MOST_FAULTS:
            return self._down(fault)
        return UnansweredError(failure(f"{self.name} {fault}").diagnostics)

    def _down(self, fault: str) -> ScholarKGError:
        hint = (
            "the enrichment file is as it was; check the network and any token, then run again to resume, "
            "or choose the other services with --only"
        )
        return failure(f"{self.name} {fault}", Source(self.address), hint)


def _is_garbled(reply: net.Reply) -> bool:
    try:
        return reply.status == 200 and not isinstance(json.loads(reply.data), dict)
    except (ValueError, RecursionError):
        return True


def _advertised_rate(headers: Mapping[str, str]) -> Rate | None:
    stated = f"{headers.get('x-rate-limit-limit')}/{headers.get('x-rate-limit-interval')}"
    found = re.fullmatch(r"([1-9][0-9]{0,5})/([0-9]{1,3})s", stated)
    return Rate(int(found[1]), int(found[2])) if found else None
