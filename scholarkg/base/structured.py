"""YAML and JSON as plain values that remember their lines.

Every scalar is text, so `2020.10`, `NO` and `007` lose nothing; only an empty value, `null` and `~` are
None. Tags are never run. Deep nesting, and aliases that multiply the document, are refused.
"""

from __future__ import annotations

import json
import re
from typing import TypeAlias

from scholarkg.base import limits
from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, invalid


class Map(dict[str, "Value"]):
    """A mapping that starts at `line`. `lines[key]` is the line of a key."""

    __slots__ = ("line", "lines")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: dict[str, int] = {}


class Seq(list["Value"]):
    """A list that starts at `line`. `lines[index]` is the line of an item."""

    __slots__ = ("line", "lines")

    def __init__(self, line: int = 1) -> None:
        self.line = line
        self.lines: list[int] = []


Value: TypeAlias = Map | Seq | str | None

MAX_REPORTED_ERRORS = 500

_NULLS = frozenset({"", "~", "null"})
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_SURROGATE = re.compile("[\ud800-\udfff]")


def last_line(value: object) -> int:
    """Of the last key or item in it, however deep; 0 for a scalar."""
    if isinstance(value, Map) and value.lines:
        key = max(value.lines, key=value.lines.__getitem__)
        return max(value.lines[key], last_line(value.get(key)))
    if isinstance(value, Seq) and value and value.lines:
        return max(value.lines[-1], last_line(value[-1]))
    return 0


def load_yaml(text: str, file: str, first_line: int = 1, duplicates: list[Diagnostic] | None = None) -> Value:
    """Duplicate keys are raised; or, given `duplicates`, listed there while the last value wins."""
    import yaml

    if text.count(",") + text.count("\n") > limits.MAX_DATA_VALUES:  # long before the parser has counted
        raise _too_many(Source(file))
    builder = _Builder(file, len(text))
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            if isinstance(event, yaml.ScalarEvent):
                is_null = not event.style and event.value in _NULLS
                builder.scalar(None if is_null else event.value, line, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                is_map = isinstance(event, yaml.MappingStartEvent)
                builder.open(Map(line) if is_map else Seq(line), event.anchor)
            elif isinstance(event, yaml.CollectionEndEvent):
                builder.close()
            elif isinstance(event, yaml.AliasEvent):
                builder.alias(event.anchor or "", line)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise invalid(
            f"is not valid YAML: {getattr(error, 'problem', None) or getattr(error, 'reason', error)}",
            Source(file, mark.line + first_line if mark else None),
            'indent with spaces, and put "quotes" around text that holds ": " or starts with a symbol',
        ) from None
    return builder.finish(duplicates)


def load_json(text: str, file: str, first_line: int = 1, duplicates: list[Diagnostic] | None = None) -> Value:
    """As `load_yaml`. Numbers, `true` and `false` are the text that was written."""
    _check_json(text, file, first_line)
    builder = _Builder(file, len(text))
    line = first_line
    for match in _JSON_TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token[0] == '"':
            builder.scalar(
                _SURROGATE.sub("\ufffd", json.loads(token)) if "\\" in token else token[1:-1], line
            )
        elif token in "[{":
            builder.open(Map(line) if token == "{" else Seq(line))
        elif token in "]}":
            builder.close()
        else:
            builder.scalar(None if token == "null" else token, line)
    return builder.finish(duplicates)


def _check_json(text: str, file: str, first_line: int) -> None:
    """The standard parser judges the syntax; it cannot tell lines, so the values come from the tokens."""
    if text.count(",") > limits.MAX_DATA_VALUES:  # before the parser builds them all
        raise _too_many(Source(file))
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except RecursionError:
        raise _too_deep(Source(file)) from None
    except json.JSONDecodeError as error:
        raise invalid(
            f"is not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}",
            Source(file, error.lineno + first_line - 1),
            "check the commas, quotes and brackets there, and that the file is complete",
        ) from None


def _too_many(source: Source) -> InvalidDataError:
    return invalid(
        f"holds more than {limits.MAX_DATA_VALUES:,} values or lines", source, "split it into several files"
    )


def _too_deep(source: Source) -> InvalidDataError:
    message = f"is nested more than {limits.MAX_DATA_DEPTH} levels deep"
    return invalid(message, source, "check that this is the file you meant")


class _Frame:
    """A collection still being read. `size` and `height` count what its aliases stand for."""

    __slots__ = ("anchor", "collection", "height", "key", "key_line", "size")

    def __init__(self, collection: Map | Seq, anchor: str | None) -> None:
        self.collection = collection
        self.anchor = anchor
        self.key: str | None = None
        self.key_line = 0
        self.size = 1
        self.height = 1


class _Builder:
    """Assembles values from parser events, without recursion."""

    def __init__(self, file: str, length: int) -> None:
        self._file = file
        self._documents = Seq()
        self._stack = [_Frame(self._documents, None)]
        self._anchors: dict[str, tuple[Value, int, int]] = {}
        self._alias_allowance = length + limits.MAX_ALIAS_GROWTH
        self._values_left = limits.MAX_DATA_VALUES
        self._duplicates: list[Diagnostic] = []

    def scalar(self, value: str | None, line: int, anchor: str | None = None) -> None:
        size = len(value or "") + 1
        if anchor:
            self._anchors[anchor] = (value, size, 0)
        self._add(value, line, size, 0)

    def open(self, collection: Map | Seq, anchor: str | None = None) -> None:
        if len(self._stack) > limits.MAX_DATA_DEPTH:
            raise _too_deep(Source(self._file, collection.line))
        self._stack.append(_Frame(collection, anchor))

    def close(self) -> None:
        frame = self._stack.pop()
        if isinstance(frame.collection, Map) and "<<" in frame.collection:
            _apply_merge_key(frame.collection)
        if frame.anchor:
            self._anchors[frame.anchor] = (frame.collection, frame.size, frame.height)
        self._add(frame.collection, frame.collection.line, frame.size, frame.height)

    def alias(self, name: str, line: int) -> None:
        source = Source(self._file, line)
        if name not in self._anchors:
            raise invalid(
                f"the alias *{name} names no earlier value", source, "quote text that starts with *"
            )
        value, size, height = self._anchors[name]
        self._alias_allowance -= size
        if self._alias_allowance < 0:
            raise invalid("its aliases expand to too much text", source, "write the repeated values out")
        if len(self._stack) + height > limits.MAX_DATA_DEPTH + 1:
            raise _too_deep(source)
        self._add(value, line, size, height)

    def finish(self, duplicates: list[Diagnostic] | None) -> Value:
        if duplicates is not None:
            duplicates.extend(self._duplicates)
        elif self._duplicates:
            raise InvalidDataError(self._duplicates)
        filled = [index for index, document in enumerate(self._documents) if document is not None]
        if len(filled) > 1:
            source = Source(self._file, self._documents.lines[filled[1]])
            raise invalid("holds more than one YAML document", source, "keep one document in each file")
        return self._documents[filled[0]] if filled else None

    def _add(self, value: Value, line: int, size: int, height: int) -> None:
        self._values_left -= 1
        if self._values_left < 0:
            raise _too_many(Source(self._file, line))
        frame = self._stack[-1]
        frame.size += size
        if height >= frame.height:
            frame.height = height + 1
        collection = frame.collection
        if isinstance(collection, Seq):
            collection.append(value)
            collection.lines.append(line)
        elif frame.key is None:
            frame.key, frame.key_line = self._key(collection, value, line), line
        else:
            collection[frame.key], collection.lines[frame.key] = value, frame.key_line
            frame.key = None

    def _key(self, mapping: Map, value: Value, line: int) -> str:
        if isinstance(value, Map | Seq):
            raise invalid(
                "a key must be text", Source(self._file, line), "quote text that starts with { or ["
            )
        key = value or ""
        if key in mapping and len(self._duplicates) < MAX_REPORTED_ERRORS:
            message = f'"{key}" is given twice; it was first given on line {mapping.lines[key]}'
            self._duplicates.append(
                Diagnostic("error", message, Source(self._file, line), "keep one of them")
            )
        return key


def _apply_merge_key(mapping: Map) -> None:
    """`<<: *defaults` lends its keys to the mapping that holds it."""
    merged, line = mapping["<<"], mapping.lines["<<"]
    lenders = [item for item in (merged if isinstance(merged, Seq) else [merged]) if isinstance(item, Map)]
    if lenders:
        del mapping["<<"], mapping.lines["<<"]
    for lender in lenders:
        for key, value in lender.items():
            mapping.setdefault(key, value)
            mapping.lines.setdefault(key, line)
