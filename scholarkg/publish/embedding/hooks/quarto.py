"""Edits Quarto's `include-in-header`, keeping comments and layout."""

import re
from collections.abc import Callable

import yaml

from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.structured import load_yaml
from scholarkg.read.importers.records import Record, as_text

QUARTO_SNIPPET = "_scholarkg.html"

_KEY = "include-in-header"
_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)


def with_header_include(page: bytes, file: str) -> bytes:
    """The page, with the snippet in its front matter."""

    def added(text: str) -> str | None:
        if not (found := _FRONT_MATTER.match(text)):
            return f"---\n{_KEY}: [{QUARTO_SNIPPET}]\n---\n\n{text}"
        if _includes_snippet(front := found[1] or "", file):
            return text
        changed, start = _with_snippet(front), text.index("\n", text.index("---")) + 1
        is_sound = changed and _includes_snippet(changed, file)
        return f"{text[:start]}{changed}{text[start + len(front) :]}" if is_sound else None

    return _edited(page, file, added, f"list {QUARTO_SNIPPET} under {_KEY} there")


def without_header_include(config: bytes, file: str) -> bytes:
    """The project's settings, which would put the snippet on every page."""

    def removed(text: str) -> str | None:
        if not _includes_snippet(text, file):
            return text
        changed = _without_snippet(text)
        return None if _includes_snippet(changed, file) else changed

    return _edited(config, file, removed, f"take {QUARTO_SNIPPET} out of {_KEY} there")


def _edited(content: bytes, file: str, edit: Callable[[str], str | None], remedy: str) -> bytes:
    try:
        written = content.decode()
        text = written.removeprefix("\ufeff").replace("\r\n", "\n")
        if (changed := edit(text)) == text:
            return content
        if changed:
            changed = changed.replace("\n", "\r\n") if "\r\n" in written else changed
            return changed.encode("utf-8-sig" if written.startswith("\ufeff") else "utf-8")
    except (UnicodeDecodeError, yaml.YAMLError, ScholarKGError):
        pass
    raise failure("cannot be changed safely", Source(file), f"{remedy}, and run this again")


def _includes_snippet(text: str, file: str) -> bool:
    top = Record(load_yaml(text, file, duplicates=[]), file)
    items = [*top.items(_KEY), *top.record("format").record("html").items(_KEY)]
    return any((item.text("file") or as_text(item.value)) == QUARTO_SNIPPET for item in items)


def _setting(text: str) -> yaml.Node | None:
    top = yaml.compose(text, yaml.BaseLoader)
    return _child(_child(_child(top, "format"), "html"), _KEY) or _child(top, _KEY)


def _child(node: yaml.Node | None, name: str) -> yaml.Node | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for key, value in pairs if key.value == name), None)


def _with_snippet(text: str) -> str:
    """The setting holds a path, a `file` or `text`, or a list of those. It becomes a list."""
    if not (node := _setting(text)):
        return f"{text}{_KEY}: [{QUARTO_SNIPPET}]\n"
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


def _without_snippet(text: str) -> str:
    if not (node := _setting(text)):
        return text
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.ScalarNode):
        return f"{text[:start]}[]{text[end:]}"
    name = re.escape(QUARTO_SNIPPET)
    item = rf"- {name}\n *(?=- )|\n *- {name}$|(?<=\[){name}(?:, |(?=\]))|, {name}(?=[,\]])"
    return text[:start] + re.sub(item, "", text[start:end], count=1, flags=re.M) + text[end:]
