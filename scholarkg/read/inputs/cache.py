"""Whole readings, kept for as long as nothing changes that they were made from."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, msgpack

from scholarkg.base.cache import Cache
from scholarkg.base.observing import Observation, observing, still_hold
from scholarkg.read.inputs.model import Inputs


class _Kept(Struct):
    version: bytes
    observations: list[Observation]
    inputs: Raw


def read_once(subject: object, contents: list[bytes], read: Callable[[], Inputs]) -> Inputs:
    """`subject` is the inputs' names and the options. A new reading of it takes the old one's place.

    `contents` are what `read` has in hand. All else that it depends on is observed as it asks.
    """
    readings, key = Cache("readings"), ascii((subject, _current_folder())).encode()
    version = _installation() + b"".join(sha256(content).digest() for content in contents)
    with suppress(msgspec.DecodeError):
        kept = msgpack.decode(readings.get(key) or b"", type=_Kept)
        if kept.version == version and still_hold(kept.observations):
            return msgpack.decode(kept.inputs, type=Inputs)
    with observing() as observations:
        found = read()
    if found.staff or found.rdf:  # they lose their contact details only later
        return found
    with suppress(TypeError, UnicodeError, msgspec.DecodeError):  # such as a file name that is no Unicode
        encoded = msgpack.encode(found)
        if (copy := msgpack.decode(encoded, type=Inputs)) == found:
            readings.put(key, msgpack.encode(_Kept(version, list(observations), Raw(encoded))))
            return copy  # as later runs will get it, with no fact that stands in two places
    return found


def _current_folder() -> Path | None:
    with suppress(OSError):  # it may have been deleted
        return Path.cwd()
    return None


@cache
def _installation() -> bytes:
    """Python, the libraries' versions, and the state of our own files, among them the model."""
    libraries = sorted(Path(msgspec.__file__).parents[1].glob("*.dist-info"))
    state = (sys.version, libraries, sorted(_files(str(Path(__file__).parents[2]))))
    return sha256(ascii(state).encode()).digest()


def _files(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield entry.path, (status := entry.stat()).st_size, status.st_mtime_ns
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files(entry.path)
