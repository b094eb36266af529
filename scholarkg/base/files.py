"""Reading a file of bounded size, and replacing one whole or not at all."""

import errno
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO

from scholarkg.base import limits
from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import ScholarKGError, Source, failure, invalid
from scholarkg.base.observing import observed

Content = str | bytes | Iterable[bytes]

STDIN = "<stdin>"
DRAFTS = ".scholarkg-*.tmp"  # what a killed write leaves behind

_READ_REMEDIES = {
    errno.ENOENT: "check the name and the current folder",
    errno.EISDIR: "name a file inside it",
    errno.EACCES: "check the file's permissions",
}
_WRITE_REMEDIES = {
    errno.ENOENT: "create the folder first",
    errno.EISDIR: "name a file, not a folder",
    errno.ENOSPC: "free some space, or write to another disk",
    errno.EDQUOT: "free some space, or write to another disk",
}


def read_bytes(path: Path, limit: int = limits.MAX_FILE_BYTES) -> bytes:
    return _contents(path, limit)


@observed
def _contents(path: str | Path, limit: int) -> bytes:
    try:
        with Path(path).open("rb") as stream:
            return _read_bounded(stream, str(path), limit)
    except OSError as error:
        remedy = _READ_REMEDIES.get(error.errno or 0, "check that the file can be opened")
        raise failure(f"cannot be read: {_reason(error)}", Source(str(path)), remedy) from None


def read_text(path: Path) -> str:
    """The text in whichever encoding it was saved, with `\\n` line ends."""
    return decode(read_bytes(path), str(path))


def read_stdin() -> bytes:
    if sys.stdin is None:
        raise failure("standard input is closed", Source(STDIN), "pipe a file in, or name one")
    return _read_bounded(sys.stdin.buffer, STDIN, limits.MAX_FILE_BYTES)


def name_of(name: str | Path) -> str:
    """A file's name, or any argument, as valid Unicode. In the wrong locale, Python hands over raw bytes."""
    return str(name).encode(errors="surrogateescape").decode(errors="replace")


def system_name(written: str) -> str:
    """The inverse of `name_of`, for a name written in a file. One that the locale cannot spell is UTF-8."""
    try:
        os.fsencode(written)
    except UnicodeEncodeError:
        return os.fsdecode(written.encode(errors="replace"))
    return written


@observed
def is_file(path: str | Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (never raises)


@observed
def is_folder(path: str | Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (never raises)


@observed
def exists(path: str | Path) -> bool:
    """So does a link that leads nowhere."""
    return os.path.lexists(path)


@observed
def real_name(path: str | Path) -> str:
    """The same for all the ways to name one file."""
    return os.path.realpath(path)


@observed
def listing(folder: str | Path, most: int) -> list[tuple[str, bool]]:
    """The names of up to `most` entries in order, and which are folders. Raises OSError."""
    with os.scandir(folder) as entries:
        return sorted((entry.name, is_folder(entry.path)) for entry in islice(entries, most))


@observed
def is_inside(path: str | Path, folder: str | Path) -> bool:
    """Whether `path` stays under `folder` once `..` and symbolic links are followed."""
    try:
        return Path(path).resolve().is_relative_to(Path(folder).resolve())
    except (OSError, RuntimeError, ValueError):  # a loop of links, or a NUL in the name
        return False


def write_atomic(path: Path, content: Content) -> None:
    """Replace `path`, keeping its permissions. A link is written through, and a device or pipe in place."""
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as stream:
                stream.writelines(chunks_of(content))
        else:
            _replace(Path(os.path.realpath(path)), chunks_of(content))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise write_failure(str(path), error) from None


def chunks_of(content: Content) -> Iterable[bytes]:
    if isinstance(content, str):
        return [content.encode(errors="replace")]
    return [content] if isinstance(content, bytes) else content


def write_failure(name: str, error: OSError) -> ScholarKGError:
    remedy = _WRITE_REMEDIES.get(error.errno or 0, "choose a place that you may write to")
    return failure(f"cannot be written: {_reason(error)}", Source(name), remedy)


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    is_there = target.exists()
    if is_there and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(DRAFTS.replace("*", os.urandom(6).hex()))
    try:
        with draft.open("xb") as stream:
            if is_there:
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except BaseException:  # Ctrl-C too
        with suppress(OSError):
            draft.unlink()
        raise


def _read_bounded(stream: IO[bytes], name: str, limit: int) -> bytes:
    data = bytearray()
    while chunk := stream.read(1 << 20):
        data += chunk
        if len(data) > limit:
            raise invalid(
                f"is larger than the limit of {limit >> 20} MB",
                Source(name),
                "check that this is the file you meant, or split it",
            )
    return bytes(data)


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
