"""Source lines, which the parser forgets: each text is marked with its line before parsing.

A mark stands only before text that is there anyway, so it does not change the tree.
"""

import re
from collections import Counter
from collections.abc import Iterator

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy

# Unicode keeps these two code points for a program's internal use.
MARK = lazy("\ufdd0([0-9]{1,9})\ufdd1")
LINE_ATTRIBUTE = "data-source-line"

_MARKUP = lazy(
    r"""<!--(?:-?>|.*?(?:--!?>|\Z))
      | <(?P<raw>script|style|textarea|title|xmp|iframe|noembed|noframes)(?=[\s/>]).*?(?:</(?P=raw)\s*>|\Z)
      | <(?P<closing>/?)(?P<name>[a-z][^\s/>]*+)(?:[^>=]++|=\s*+(?:"[^"]*+"?|'[^']*+'?)?)*+>?
      | <[!?/][^>]*+>?""",
    re.I | re.S | re.X,
)
_VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
)
_SELF_ENDING = frozenset({"a", "p", "li", "dt", "dd", "td", "th", "tr", "option"})


def mark(line: int) -> str:
    return f"\ufdd0{line}\ufdd1"


def unmarked(text: str) -> str:
    return " ".join(MARK.sub("", text).split())


def mark_lines(html: str, line: int = 1) -> str:
    return "".join(_marked_pieces(html, line))


def _marked_pieces(html: str, line: int) -> Iterator[str]:
    position = 0
    for match in _MARKUP.finditer(html):
        text, tag = html[position : match.start()], match[0]
        yield _marked_text(text, line)
        line += text.count("\n")
        if match["name"] in ("a", "A", "img", "IMG") and not match["closing"]:
            cut = len(match["name"]) + 1
            tag = f'{tag[:cut]} {LINE_ATTRIBUTE}="{line}"{tag[cut:]}'
        yield tag
        line += tag.count("\n")
        position = match.end()
    yield _marked_text(html[position:], line)


def _marked_text(text: str, line: int) -> str:
    content = text.lstrip()
    if not content:
        return text
    space = text[: len(text) - len(content)]
    return space + mark(line + space.count("\n")) + content


def check_nesting(html: str, file: str) -> None:
    """The parser's time grows with the square of the depth, so depth is checked before it runs."""
    stack: list[str] = []
    open_tags: Counter[str] = Counter()
    for match in _MARKUP.finditer(html):
        name = (match["name"] or "br").lower()
        if open_tags[name] and (match["closing"] or (name in _SELF_ENDING and _is_sibling(stack, name))):
            while (closed := stack.pop()) != name:
                open_tags[closed] -= 1
            open_tags[name] -= 1
        is_empty = name in _VOID or (open_tags["svg"] and match[0].endswith("/>"))
        if not match["closing"] and not is_empty:
            stack.append(name)
            open_tags[name] += 1
        if len(stack) > limits.MAX_HTML_DEPTH:
            raise too_deep(file)


def check_tag_count(text: str, file: str, openers: str = "<") -> None:
    if sum(map(text.count, openers)) > limits.MAX_HTML_TAGS:
        raise failure(
            f"the page has over {limits.MAX_HTML_TAGS:,} tags", Source(file), "give one person's page"
        )


def too_deep(file: str) -> Exception:
    return failure(
        f"elements are nested over {limits.MAX_HTML_DEPTH:,} deep", Source(file), "close the tags left open"
    )


def _is_sibling(stack: list[str], name: str) -> bool:
    """Such a tag ends the one before it, with the inline elements left open in that."""
    for tag in reversed(stack[-20:]):
        if tag in (name, "ul", "ol", "dl", "table", "div"):
            return tag == name
    return False
