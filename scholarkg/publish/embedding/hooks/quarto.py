"""Adds a file to `format.html.include-in-header` in _quarto.yml, keeping comments and layout."""

import re

import yaml

from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.structured import load_yaml
from scholarkg.read.importers.records import Record, as_text

QUARTO_SNIPPET = "_scholarkg.html"

_PATH = ("format", "html", "include-in-header")


def with_header_include(config: bytes, file: str) -> bytes:
    try:
        text = config.decode()
        if _includes_snippet(text, file):
            return config
        mark, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
        changed = _edited(text.replace("\r\n", "\n"))
        if changed and _includes_snippet(changed, file):
            return (mark + (changed.replace("\n", "\r\n") if "\r\n" in text else changed)).encode()
    except (UnicodeDecodeError, yaml.YAMLError, ScholarKGError):
        pass
    hint = f"list {QUARTO_SNIPPET} under {'.'.join(_PATH)} there, and run this again"
    raise failure("cannot be changed safely", Source(file), hint)


def _includes_snippet(text: str, file: str) -> bool:
    html = Record(load_yaml(text, file, duplicates=[]), file).record("format").record("html")
    return any((item.text("file") or as_text(item.value)) == QUARTO_SNIPPET for item in html.items(_PATH[2]))


def _edited(text: str) -> str | None:
    node = yaml.compose(text, yaml.BaseLoader)
    if node is None or (isinstance(node, yaml.MappingNode) and not _child(node, _PATH[0])):
        return f"{text.rstrip()}\n\n{_nested(_PATH, 0)}\n".lstrip("\n")
    for depth, name in enumerate(_PATH):
        start, column = node.start_mark.index, node.start_mark.column
        if isinstance(node, yaml.ScalarNode) and node.value == ("html" if depth == 1 else "default"):
            before = text[:start].rstrip(" ")
            line = before.rpartition("\n")[2]
            nested = _nested(_PATH[depth:], len(line) - len(line.lstrip()) + 2)
            return f"{before}\n{nested}{text[node.end_mark.index :]}"
        if not isinstance(node, yaml.MappingNode) or node.flow_style:
            return None
        if not (inner := _child(node, name)):
            return f"{text[: start - column]}{_nested(_PATH[depth:], column)}\n{text[start - column :]}"
        node = inner
    return _with_item(text, node)


def _child(node: yaml.MappingNode, name: str) -> yaml.Node | None:
    return next((value for key, value in node.value if key.value == name), None)


def _nested(keys: tuple[str, ...], indent: int) -> str:
    return (
        "\n".join(f"{' ' * (indent + 2 * depth)}{key}:" for depth, key in enumerate(keys))
        + f" {QUARTO_SNIPPET}"
    )


def _with_item(text: str, node: yaml.Node) -> str:
    """The setting holds a path, a `file` or `text`, or a list of those. It becomes a list."""
    start, end, indent = node.start_mark.index, node.end_mark.index, " " * node.start_mark.column
    before, written, after = text[:start], text[start:end], text[end:]
    if isinstance(node, yaml.SequenceNode):
        if node.flow_style:
            return f"{before}[{QUARTO_SNIPPET}, {written[1:]}{after}"
        start = text.rfind("-", 0, node.value[0].start_mark.index)
        indent = " " * (start - text.rfind("\n", 0, start) - 1)
        return f"{text[:start]}- {QUARTO_SNIPPET}\n{indent}{text[start:]}"
    if isinstance(node, yaml.MappingNode) and not node.flow_style:
        own = written.rstrip()
        moved = re.sub(r"\n(?=.)", "\n  ", own)
        return f"{before}- {QUARTO_SNIPPET}\n{indent}- {moved}{written[len(own) :]}{after}"
    return f"{before}[{written}, {QUARTO_SNIPPET}]{after}" if written else f"{before} {QUARTO_SNIPPET}{after}"
