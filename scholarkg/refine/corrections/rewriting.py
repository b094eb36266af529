"""Adds, replaces and deletes entries of the corrections file, leaving the rest as the user wrote it."""

import json
import re
from contextlib import suppress
from textwrap import indent
from typing import Any

import yaml

from scholarkg.base.diagnostics import InvalidDataError, Source, failure
from scholarkg.base.structured import Map, load_yaml
from scholarkg.profile.dump import list_item
from scholarkg.profile.load import VERSION
from scholarkg.refine.corrections.stored import read_corrections

Entry = dict[str, Any]

_EMPTY_LIST = re.compile(r"^(corrections:) *(?:\[\s*\]|~|null\b)", re.MULTILINE)
_COMMENT = re.compile(r"^ *#.*\n", re.MULTILINE)


def rewritten(text: str, file: str, entries: list[Entry], replacing: int | None = None) -> str:
    """With the `entries` at the end, or in the place of the correction of that number."""
    expected, new = _written(text, file), "".join(map(list_item, entries))
    place = slice(len(expected), None) if replacing is None else slice(replacing, replacing + 1)
    expected[place] = _written(f"corrections:\n{new}", file)
    with suppress(InvalidDataError, yaml.YAMLError):
        text = _with_list(text if text.endswith("\n") or not text else text + "\n", file)
        margin, spans, end = _layout(text)
        start, end = spans[replacing] if replacing is not None and spans else (end, end)
        text = text[:start] + "".join(_COMMENT.findall(text[start:end])) + indent(new, margin) + text[end:]
        if _written(text, file) == expected:
            return text
    hint = "put each correction on lines of its own after a dash"
    raise failure("this file cannot be edited as it is laid out", Source(file), hint)


def plain(written: object) -> Any:
    """What was read from the file, as values that can be written to it."""
    return json.loads(json.dumps(written))


def _with_list(text: str, file: str) -> str:
    data = load_yaml(text, file)
    if not isinstance(data, dict):
        return f"{text}version: {VERSION}\ncorrections:\n"
    return _EMPTY_LIST.sub(r"\1", text) if "corrections" in data else f"{text}corrections:\n"


def _layout(text: str) -> tuple[str, list[tuple[int, int]], int]:
    """The list's indentation, the whole lines of each of its items, and where it ends."""
    root: Any = yaml.compose(text, yaml.BaseLoader)
    name, node = next(pair for pair in root.value if pair[0].value == "corrections")
    items = [item for item in node.value if item.value] if isinstance(node, yaml.SequenceNode) else []
    dashes = (text.rfind("-", 0, item.start_mark.index) for item in items)
    spans = [(text.rfind("\n", 0, at) + 1, _end(text, item)) for at, item in zip(dashes, items, strict=True)]
    if not spans:
        return "  ", [], _end(text, name)
    return " " * (text.find("-", spans[0][0]) - spans[0][0]), spans, spans[-1][1]


def _end(text: str, node: yaml.Node) -> int:
    """Of its last line. A block's own end mark lies past the comments that follow it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return text.index("\n", node.end_mark.index - 1) + 1


def _written(text: str, file: str) -> list[Map]:
    return [correction.written for correction in read_corrections(text, file)]
