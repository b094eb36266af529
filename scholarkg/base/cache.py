"""Files in the user's cache folder. One that cannot be read or written, or is damaged, only costs time."""

import os
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

DAY = 24 * 3600
_LONGEST_KEPT = 90 * DAY


class Cache:
    """One file for each key, which only the user can read."""

    def __init__(self, name: str, lifetime: float = _LONGEST_KEPT) -> None:
        from platformdirs import user_cache_path

        self._folder = user_cache_path("scholarkg", appauthor=False) / name
        self._oldest = time.time() - lifetime

    def get(self, key: bytes) -> bytes | None:
        with suppress(OSError):
            path = self._path(key)
            if path.stat().st_mtime >= self._oldest:
                stored = path.read_bytes()
                return stored[32:] if stored[:32] == sha256(stored[32:]).digest() else None
        return None

    def put(self, key: bytes, value: bytes) -> None:
        """The checksum also tells a write that was cut short, or that another run crossed."""
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(self._path(key), "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(sha256(value).digest() + value)
            _sweep(self._folder)

    def _path(self, key: bytes) -> Path:
        return self._folder / sha256(key).hexdigest()


@cache
def _sweep(folder: Path) -> None:
    """Once in a process."""
    oldest = time.time() - _LONGEST_KEPT
    for path in folder.glob("[0-9a-f]" * 64):
        with suppress(OSError):
            if path.stat().st_mtime < oldest:
                path.unlink()
