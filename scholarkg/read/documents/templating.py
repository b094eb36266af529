"""What a site generator would consume: front matter and template tags. Line numbers are kept."""

import re
from collections.abc import Iterable

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.liquid.syntax import parse
from scholarkg.read.documents.liquid.values import Partial, traced_fields
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import check_published

_FRONT_MATTER = lazy(r"\s*+(---|\+\+\+)[ \t]*\n(.*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|\Z)", re.S)
_UNOPENED = lazy(
    r"()(?=(?:layout|permalink|title): )((?:(?:[\w-]+:| +\S|- ).*+\n){2,50}+)---[ \t]*\n"
)  # lost its first line
_SCALAR = lazy(r"^([A-Za-z_][\w-]*+) *+[:=][ \t]*+(.*)", re.M)
_QUOTED = lazy(r""""((?:[^"\\]|\\.)*+)"|'((?:[^']|'')*+)'""")
_TAG = lazy(r"\{%(?:[^%{]|%(?!\})|\{(?!%))*+%\}|\{\{(?:[^{}]|\{(?!\{))*+\}\}")
_LIQUID = lazy(r"\{%(?<!\{\{%)|\{\{(?![<%])")
_META = lazy(r"\{\{<\s*+meta ([\w-]++)\s*+>\}\}")


def split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """The one-line values of the front matter, and the text with blank lines in its place."""
    match = _FRONT_MATTER.match(text) or _UNOPENED.match(text)
    if not match or not (match[2] is None or _SCALAR.search(match[2])):
        return {}, text
    values = {key: _scalar(value) for key, value in _SCALAR.findall(match[2] or "")}
    return {key: value for key, value in values.items() if value}, blank(match) + text[match.end() :]


def _scalar(value: str) -> str:
    if quoted := _QUOTED.match(value):
        return (quoted[1] or "").replace('\\"', '"') or (quoted[2] or "").replace("''", "'")
    return "" if value.startswith(tuple("[{|>#&*")) else value.partition(" #")[0].strip()


def run_alone(text: str, document: Document) -> str:
    """Without the site around it, only the page's own variables have a value."""
    check_published(document.metadata, document.file)
    text = _META.sub(lambda use: document.metadata.get(use[1], "")[:200] + blank(use), text)
    if not _LIQUID.search(text):
        return text
    from scholarkg.read.documents.liquid.rendering import Renderer

    page = Partial(traced_fields(document.metadata, document.file))
    output = Renderer().render(parse(text, document.file), Partial(page=page))
    document.diagnostics += output.diagnostics
    return at_their_lines(output.lines())


def at_their_lines(placed: Iterable[tuple[str, Source]]) -> str:
    """One text, in which no line stands before the one that it came from."""
    lines: list[str] = []
    for line, source in placed:
        lines += [*[""] * ((source.line or 1) - len(lines) - 1), line]
    return "\n".join(lines)


def without_tags(text: str) -> str:
    return _TAG.sub(blank, text)


def blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
