"""The model's marks, kept on disk. They are positions and probabilities, without the page's words."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace
from platformdirs import user_cache_path

from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.base.files import write_atomic
from scholarkg.read.extract.doubt import Judged, judged
from scholarkg.read.marks.sheet import Sheet

_PACKAGE = Path(__file__).parents[2]
# Besides the weights, all that the model's input and the decoding of its output depend on.
_READER = (
    "read/extract/doubt.py",
    "read/extract/marking/*.py",
    "read/marks/**/*.py",
    "language/**/*.py",
    "language/**/*.t*",
)


def judged_once(sheet: Sheet, weights: Path) -> Judged:
    """A cache that cannot be read or written only costs time."""
    folder = user_cache_path("scholarkg", appauthor=False) / "readings"
    file = folder / hashlib.sha256(_reader_digest(weights) + _content(sheet)).hexdigest()
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(file.read_bytes(), type=Judged)
    found = judged(sheet, weights)
    with suppress(OSError, ScholarKGError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomic(file, msgspec.json.encode(found))
    return found


def _content(sheet: Sheet) -> bytes:
    """Without the file's name and line numbers."""
    lines = [replace(line, source=Source("")) for line in sheet.lines]
    accounts = [(anchor.in_margin, anchor.source.row) for anchor in sheet.accounts]
    shown = (lines, sheet.naming, accounts, sheet.document.format, sheet.document.metadata.get("url"))
    return repr(shown).encode(errors="backslashreplace")


@cache
def _reader_digest(weights: Path) -> bytes:
    """The calibration is fitted to one network, and so stands for it."""
    files = [weights / "calibration.json", *sorted(file for one in _READER for file in _PACKAGE.glob(one))]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()
