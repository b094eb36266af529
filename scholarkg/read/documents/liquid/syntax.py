"""A template as a tree of texts and tags. As in Jekyll, a tag that nobody knows may be a plugin's."""

from collections.abc import Iterator

from msgspec import Struct

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.base.patterns import lazy

TEXT, OUTPUT = "", "echo"

# `{{<` and `{{%` open the shortcodes of other generators.
_TAG = lazy(
    r"(?<!\{)\{%(?P<tag>(?:[^%{]|%(?!\})|\{(?!%))*+)%\}|\{\{(?![<%])(?P<output>(?:[^{}]|\{(?!\{))*+)\}\}"
)
_NAME = lazy(r"\s*+(#|\w*+)\s*+")
_BLOCKS = ("if", "unless", "case", "for", "tablerow", "capture", "comment")
_BRANCHES = ("elsif", "else", "when")


class Budget(Struct):
    """What is left for all the templates of a site."""

    steps: int = limits.MAX_TEMPLATE_STEPS


class Node(Struct):
    name: str
    text: str  # of a tag, what follows its name
    source: Source
    body: list["Node"] = []
    branches: list["Node"] = []  # its `elsif`, `when` and `else`

    def inside(self) -> Iterator["Node"]:
        for node in (*self.body, *self.branches):
            if node.name != "comment":
                yield node
                yield from node.inside()


def parse(text: str, file: str) -> list[Node]:
    """A block that is never closed reaches to the end, and an end that closes nothing is ignored."""
    stack = [Node(TEXT, "", Source(file))]
    for node in _nodes(text, file):
        block = stack[-1]
        if node.name == f"end{block.name}" and len(stack) > 1:
            stack.pop()
        elif node.name in _BRANCHES:
            block.branches += [node] * (len(stack) > 1)
        else:
            (block.branches[-1] if block.branches else block).body.append(node)
            if node.name == "comment" or (node.name in _BLOCKS and block.name != "comment"):
                stack.append(node)
        if len(stack) > limits.MAX_TEMPLATE_DEPTH:
            message = f"its tags are nested more than {limits.MAX_TEMPLATE_DEPTH} deep"
            raise invalid(message, node.source, "check that each has its end tag")
    return stack[0].body


def _nodes(text: str, file: str) -> Iterator[Node]:
    position, line, trims, is_raw = 0, 1, False, False
    for tag in _TAG.finditer(text):
        written = tag["tag"] or tag["output"] or ""
        inner = written.removeprefix("-").removesuffix("-")
        name, rest = (OUTPUT, inner) if tag["tag"] is None else _split(inner)
        if is_raw and name != "endraw":
            continue
        yield _text(text[position : tag.start()], Source(file, line), trims, written.startswith("-"))
        line += text.count("\n", position, tag.start())
        for offset, statement in enumerate(inner.split("\n") if name == "liquid" else ()):
            yield Node(*_split(statement), Source(file, line + offset))
        yield Node(name, rest.strip(), Source(file, line))
        position, line = tag.end(), line + tag[0].count("\n")
        trims, is_raw = written.endswith("-"), name == "raw"
    yield _text(text[position:], Source(file, line), trims, False)


def _split(statement: str) -> tuple[str, str]:
    name = _NAME.match(statement)
    assert name
    return name[1] or "#", statement[name.end() :].strip()


def _text(text: str, source: Source, trims_start: bool, trims_end: bool) -> Node:
    kept = text.lstrip() if trims_start else text
    line = (source.line or 1) + text.count("\n", 0, len(text) - len(kept))
    return Node(TEXT, kept.rstrip() if trims_end else kept, Source(source.file, line))
