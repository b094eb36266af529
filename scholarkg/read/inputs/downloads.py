"""Inputs that are named by their address."""

from collections import Counter
from functools import partial
from pathlib import PurePath

from msgspec import Struct, msgpack

from scholarkg.base import net
from scholarkg.base.diagnostics import ScholarKGError, Source, failure


class Download(Struct, frozen=True):
    data: bytes
    suffix: str
    charset: str | None

    @classmethod
    def of(cls, reply: net.Reply) -> "Download":
        return cls(reply.data, PurePath(reply.name).suffix, reply.charset)


class Downloader:
    """For the many addresses of a staff list: one request a second to each server, and none twice."""

    def __init__(self, refresh: bool) -> None:
        from scholarkg.base import pace

        self._cache = pace.replies(refresh)
        self._paces: dict[str, pace.Pace] = {}
        self._faults: Counter[str] = Counter()

    def get(self, address: str) -> Download | ScholarKGError:
        key = f"page {address}".encode()
        if kept := self._cache.get(key):
            return msgpack.decode(kept, type=Download)
        try:
            download = Download.of(self._fetch(address))
        except ScholarKGError as error:
            return error
        self._cache.put(key, msgpack.encode(download))
        return download

    def _fetch(self, address: str) -> net.Reply:
        from scholarkg.base.pace import MOST_FAULTS, PATIENT, Pace, Rate

        server, rate = address.split("/")[2].lower(), Rate(1, 1)
        if self._faults[server] >= MOST_FAULTS:
            raise failure(
                "was not asked for, since its server keeps failing", Source(address), "try again later"
            )
        pace = self._paces.setdefault(server, Pace(server))
        pace.keep(rate)
        self._faults[server] += 1
        reply = net.request_input(address, PATIENT, partial(pace.pause, rate))
        if reply.status < 500 and reply.status != 429:
            self._faults[server] = 0
        return net.successful(reply, address)
