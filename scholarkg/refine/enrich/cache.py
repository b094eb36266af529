"""Replies kept on disk, so that a second or an interrupted run asks only what is new."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.files import write_atomic

_LIFETIME = 30 * 24 * 3600


class Cache:
    """One file for each address. A cache that cannot be read or written only costs time."""

    def __init__(self, refresh: bool = False) -> None:
        self._folder = user_cache_path("scholarkg", appauthor=False)
        self._oldest = time.time() - (0 if refresh else _LIFETIME)

    def get(self, address: str) -> bytes | None:
        with suppress(OSError):
            path = self._path(address)
            if path.stat().st_mtime >= self._oldest:
                return path.read_bytes()
        return None

    def put(self, address: str, reply: bytes) -> None:
        with suppress(OSError, ScholarKGError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomic(self._path(address), reply)

    def _path(self, address: str) -> Path:
        return self._folder / f"{hashlib.sha256(address.encode()).hexdigest()}.json"
