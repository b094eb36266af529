"""The model's marks, kept on disk. When one of a person's files changes, it need not see the others again."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from scholarkg.base.cache import Cache
from scholarkg.base.diagnostics import Source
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
    marks, key = Cache("marks"), _reader_digest(weights) + _content(sheet)
    if kept := marks.get(key):
        return msgspec.json.decode(kept, type=Judged)
    found = judged(sheet, weights)
    marks.put(key, msgspec.json.encode(found))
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
