"""Forgiving access to parsed JSON, YAML or XML: a value of the wrong shape reads as missing."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from scholarkg.base.decoding import COLOUR_CODE
from scholarkg.base.diagnostics import Source
from scholarkg.base.structured import last_line


def tidy(text: str) -> str:
    """One line in composed form, without control codes."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(c for c in COLOUR_CODE.sub("", text) if unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", text)


def as_text(value: object) -> str | None:
    """Also the first of a list, and what ORCID wraps as `{"value": ...}`."""
    if isinstance(value, list):
        value = value[0] if value else None
    if isinstance(value, dict):
        value = value.get("value")
    if value is None or isinstance(value, list | dict):
        return None
    return tidy(str(value)) or None


class Record:
    """A mapping and its place. Where a method takes several keys, the first with a value counts."""

    def __init__(self, data: object, file: str, line: int | None = None) -> None:
        self.value = data
        self.data: Mapping[Any, Any] = data if isinstance(data, dict) else {}
        first, last = getattr(data, "line", line), last_line(data)
        self.source = Source(file, first, last if first and last > first else None)

    def __bool__(self) -> bool:
        return bool(self.data)

    def text(self, *keys: str) -> str | None:
        return next(filter(None, (as_text(self.data.get(key)) for key in keys)), None)

    def texts(self, *keys: str) -> list[str]:
        return [text for item in self.items(*keys) if (text := as_text(item.value))]

    def record(self, *keys: str) -> "Record":
        return next(iter(self.items(*keys)), None) or Record(None, self.source.file, self.source.line)

    def items(self, *keys: str) -> list["Record"]:
        """The members of a list, mappings or not. A lone value is a list of one."""
        key = next((key for key in keys if self.data.get(key)), None)
        if key is None:
            return []
        line = getattr(self.data, "lines", {}).get(key, self.source.line)
        return members(self.data[key], self.source.file, line)

    def find(self, *keys: str) -> Iterator["Record"]:
        """The mappings under these keys at any depth, but not those inside one another."""
        for key in self.data:
            for item in filter(None, self.items(key)):
                yield from [item] if key in keys else item.find(*keys)


def members(value: object, file: str, line: int | None = None) -> list[Record]:
    values = value if isinstance(value, list) else [value]
    lines = getattr(value, "lines", None) if isinstance(value, list) else None
    return [
        Record(item, file, lines[i] if lines else line) for i, item in enumerate(values) if item is not None
    ]
