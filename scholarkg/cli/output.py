"""Data to stdout or a file, and messages to stderr."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.base.escaping import for_terminal
from scholarkg.base.files import Content, chunks_of, write_atomic, write_failure


def use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def tell(messages: Iterable[Diagnostic | str]) -> None:
    if sys.stderr is not None:
        for message in messages:
            print(for_terminal(str(message)), file=sys.stderr)


def emit(content: Content, path: Path | None = None) -> None:
    """Write a command's data: to `path`, or to stdout when there is none or it is `-`."""
    if path is not None and str(path) != "-":
        write_atomic(path, content)
        return
    try:
        for chunk in chunks_of(content):
            _write_stdout(chunk)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise write_failure("<stdout>", error) from None


def _write_stdout(data: bytes) -> None:
    if sys.stdout is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    if sys.stdout.isatty():
        data = for_terminal(data.decode(errors="replace").replace("\r\n", "\n")).encode()
    # A write that a closing pipe cuts short returns a count; only the next one raises.
    rest = memoryview(data)
    while rest:
        rest = rest[sys.stdout.buffer.write(rest) :]
    sys.stdout.buffer.flush()
