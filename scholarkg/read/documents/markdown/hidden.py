"""Takes out what Markdown's extensions hide. Every line stays where it was."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.markdown.rendering import parser
from scholarkg.read.documents.shown import untold
from scholarkg.read.documents.templating import blank

Span = tuple[int, int]

_COMMENT = lazy(
    r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)|\{::comment\}.*?(?:\{:/\w*\}|\Z)"
    r"|(?<!\{)\{/\*.*?(?:\*/\}|\Z)"
    # A link's definition that nothing uses, with the comment as its title.
    r"|^ *+(?:\[(?://|comment)\]:|\[[^\[\]\n]{1,40}\]: *+(?:#|<>)(?=\s))"
    r"""(?:(?:[^\n]++\n){0,30}?[^\n]*[)"'] *+$|[^\n]*+)""",
    re.S | re.I | re.M,
)
_MAY_HIDE = lazy(r"content-(?:hidden|visible)|hid(?:e|den)|none|invisible")
_DIV = lazy(r"^[ \t>]*+(?:[-*+] ++)?:{3,}+[ \t]*+(\{[^{}]{0,1000}+\}|.*)", re.M)
_TAGS = [lazy(rf"<{name}\b([^<>]++|(?=>))>|</{name}\s*+>") for name in ("div", "span")]
_BRACKET = lazy(r"(?<!\\)(?:\[|\](?:\([^()\n]*+\))?(?:\{([^{}]{1,1000}+)\})?)")
_BLOCK_ATTRIBUTES = lazy(r"(?<![\])\{])\{([:.#][^{}\n]{1,1000}+|(?:style|visibility)=[^{}\n]{1,1000}+)\}")
_ATTRIBUTE = lazy(r"""([.#]?[\w-]++)(?:=(?:"([^"]*+)"|'([^']*+)'|([^\s}]*+)))?""")
_UNSEEN_STYLE = lazy(r"display\s*+:\s*+none|visibility\s*+:\s*+hidden")
_SHOWN_AT_SOME_WIDTH = lazy(r"d-(?:sm|md|lg|xl|xxl)-(?!none)|(?:sm|md|lg|xl):")
_SHORTCODE = lazy(r"\{\{[<%]\s*+(/?)\s*+([\w/-]++)[^{}]*+\}\}")


class Conditions(NamedTuple):
    """What Quarto's conditions ask about. None is what cannot be told."""

    formats: frozenset[str] = frozenset({"html", "html:js"})
    profiles: frozenset[str] | None = None
    meta: Callable[[str], bool | None] = lambda _: None

    def hold(self, attributes: Mapping[str, list[str]]) -> bool | None:
        tests: dict[str, Callable[[str], bool | None]] = {
            "format": lambda name: name in self.formats,
            "profile": lambda name: None if self.profiles is None else name in self.profiles,
            "meta": self.meta,
        }
        answers = []
        for subject, test in tests.items():
            for word in ("when", "unless"):
                if found := [test(value) for value in attributes.get(f"{word}-{subject}", ())]:
                    answers.append(
                        None if None in found and True not in found else any(found) == (word == "when")
                    )
        return None if None in answers and False not in answers else all(answers)


def hides_by_name(shortcode: str) -> bool:
    return shortcode.lower() in wordlists.folded("sites", "hiding-shortcodes")


def split_code(text: str) -> tuple[str, str]:
    """The text without its styles and scripts, and those."""
    found = (one for one in _COMMENT.finditer(text) if one[1])
    code = "".join(one[0] for one in found if one[0][:-1].rstrip().lower().endswith(f"</{one[1].lower()}"))
    return _COMMENT.sub(blank, text), code


def without_hidden(
    text: str,
    place: Callable[[int], Source],
    conditions: Conditions,
    hides: Callable[[str], bool | None] = hides_by_name,
) -> tuple[str, list[Diagnostic]]:
    """`place` tells where a line is from, and `hides` if a shortcode hides what it encloses."""
    hider = _Hider(
        _COMMENT.sub(lambda found: found[0] if found[1] else blank(found), text), place, conditions
    )
    hider.cut(hider.shortcodes(hides))
    if _MAY_HIDE.search(hider.text):
        hider.cut(hider.nested(_DIV, hider.hides))
        for tag in _TAGS:  # Pandoc takes these for its own; what a style hides is left to the HTML reader
            hider.cut(hider.nested(tag, hider.fails_condition))
        hider.cut(hider.spans())
        hider.cut(hider.blocks())
    return hider.text, hider.diagnostics


def _attributes(written: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, *value in _ATTRIBUTE.findall(written):
        found.setdefault(name, []).append("".join(value))
    classes = " ".join(found.pop("class", ())).split()
    return {name.removeprefix("."): values for name, values in found.items()} | {name: [] for name in classes}


class _Hider:
    def __init__(self, text: str, place: Callable[[int], Source], conditions: Conditions) -> None:
        self.text, self._place, self._conditions = text, place, conditions
        self.diagnostics: list[Diagnostic] = []
        self._counted = 0, 0

    def cut(self, spans: Iterable[Span]) -> None:
        kept, position = [], 0
        for start, end in sorted(spans):
            if end > position:
                kept += [self.text[position:start], "\n" * self.text.count("\n", max(start, position), end)]
                position = end
        self.text, self._counted = "".join([*kept, self.text[position:]]), (0, 0)

    def _line(self, found: re.Match[str]) -> int:
        """From 0. Marks are asked about in their order."""
        position, line = self._counted
        self._counted = found.start(), line + self.text.count("\n", position, found.start())
        return self._counted[1]

    def _reported(self, is_hidden: bool | None, found: re.Match[str]) -> bool:
        if is_hidden is None:
            self.diagnostics.append(untold(found[0].strip(" :]")[:100], self._place(self._line(found) + 1)))
        return is_hidden is not False

    def fails_condition(self, found: re.Match[str]) -> bool:
        attributes = _attributes(found[1])
        if "content-visible" not in attributes and "content-hidden" not in attributes:
            return False
        holds = self._conditions.hold(attributes)
        return self._reported(None if holds is None else holds != ("content-visible" in attributes), found)

    def hides(self, found: re.Match[str]) -> bool:
        attributes = _attributes(found[1])
        is_unseen = (
            not wordlists.folded("sites", "hiding-classes").isdisjoint(attributes)
            and not _SHOWN_AT_SOME_WIDTH.search(found[1])
        ) or _UNSEEN_STYLE.search(found[1] + " visibility:".join(["", *attributes.get("visibility", ())]))
        # A script may show it.
        return self.fails_condition(found) or self._reported(None if is_unseen else False, found)

    def nested(self, edges: re.Pattern[str], hides: Callable[[re.Match[str]], bool]) -> Iterator[Span]:
        start = depth = 0
        for edge in edges.finditer(self.text):
            opens = bool(edge[1]) if edges is _DIV else edge[1] is not None
            if depth:
                depth += 1 if opens else -1
                if not depth:
                    yield start, edge.end()
            elif opens and hides(edge):
                start, depth = edge.start(), 1
            elif opens and "content-" in edge[1]:  # settled, so that no later reader asks again
                yield edge.span() if edges is _DIV else edge.span(1)
        if depth:
            yield start, len(self.text)

    def spans(self) -> Iterator[Span]:
        starts = []
        for bracket in _BRACKET.finditer(self.text):
            if bracket[0] == "[":
                starts.append(bracket.start())
                continue
            start = starts.pop() if starts else bracket.start()
            if bracket[1] and self.hides(bracket):
                yield start, bracket.end()
            elif bracket[1] and "content-" in bracket[1] and bracket[0][1] == "{":
                yield from ((start, start + 1), bracket.span())

    def blocks(self) -> Iterator[Span]:
        """Attributes of a heading hold for its section, of an item for it, and alone for the block beside."""
        marked = [(self._line(one), one) for one in _BLOCK_ATTRIBUTES.finditer(self.text) if self.hides(one)]
        lines = self.text.split("\n")
        starts = [0, *accumulate(len(line) + 1 for line in lines)]
        outline = _Outline(self.text if marked else "")
        for line, found in marked:
            is_alone = lines[line].strip() == found[0]
            beside = line - 1 if line and lines[line - 1].strip() else line + 1
            first, last = outline.block(beside if is_alone else line, lines[line] == found[0])
            yield starts[min(first, len(lines))], starts[min(last, len(lines))] - 1

    def shortcodes(self, hides: Callable[[str], bool | None]) -> Iterator[Span]:
        opened: dict[str, list[re.Match[str]]] = {}
        pairs = []
        for tag in _SHORTCODE.finditer(self.text):
            if not tag[1]:
                opened.setdefault(tag[2], []).append(tag)
            elif opened.get(tag[2]):
                pairs.append((opened[tag[2]].pop(), tag.end()))
        for tag, end in sorted(pairs, key=lambda pair: pair[0].start()):
            if self._reported(hides(tag[2]), tag):
                yield tag.start(), end


class _Outline:
    """The lines of the outermost block, and of the innermost item or section, that each line is in."""

    def __init__(self, text: str) -> None:
        self._outer: dict[int, Span] = {}
        self._inner: dict[int, Span] = {}
        sections: list[tuple[str, int]] = []
        for token in parser().parse(text):
            if not token.map:
                continue
            first, last = token.map
            lines = dict.fromkeys(range(first, last), (first, last))
            self._outer |= lines if not token.level else {}
            self._inner |= lines if token.type == "list_item_open" else {}
            if token.type == "heading_open":
                while sections and sections[-1][0] >= token.tag:
                    start = sections.pop()[1]
                    self._inner[start] = start, first
                sections.append((token.tag, first))
        self._inner |= {start: (start, text.count("\n") + 1) for _, start in sections}

    def block(self, line: int, outermost: bool) -> Span:
        return (None if outermost else self._inner.get(line)) or self._outer.get(line, (line, line + 1))
