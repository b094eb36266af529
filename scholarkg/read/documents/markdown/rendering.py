"""CommonMark to HTML whose texts are marked with their source lines."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token

from scholarkg.base.patterns import lazy
from scholarkg.read.documents import wrapping
from scholarkg.read.documents.html.positions import LINE_ATTRIBUTE, mark, mark_lines
from scholarkg.read.documents.markdown.dialects import DEFINITION, GUTTER
from scholarkg.read.documents.markers import marker_end

_DASHES = lazy("-{2,}")
_CELL = "\u2003"
_BLOCK_START = lazy(r"#{1,6} |[-*+] |\d{1,3}\. |\||={3}|-{3}")
_OPENS_MARKDOWN = lazy(r"""markdown=["']?(?:1|block|true)|</(?:summary|h[1-6])>\s*$""")
_INLINE_SYNTAX = lazy(r"\*\*|__\w|\]\(|(?<![\w*])[*_]\w[^*_\n]{1,200}[*_](?!\w)")
_UNPAIRED_BOLD = lazy(r"\*\*(?=[^*]*[^\W\d_])([^*]{1,300})\*\*")
_TYPED_GAP = lazy(r"(?<=\S)(?: *+\t\s*+| {4,}+)(?=\S)")


@cache
def parser() -> MarkdownIt:
    # Indented text in a CV is never code.
    parser = MarkdownIt("commonmark", {"maxNesting": 40}).enable(["table", "strikethrough"]).disable("code")
    parser.block.ruler.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    return parser


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Ends a block of HTML where Markdown plainly resumes, also without a blank line."""
    first = state.bMarks[start] + state.tShift[start]
    if not silent and html_block(state, start, end, True) and not state.src.startswith("<pre", first):
        previous = ""
        for number in range(start, end):
            line = state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]
            if not line or (previous and (_BLOCK_START.match(line) or _OPENS_MARKDOWN.search(previous))):
                end = number
                break
            previous = line
    return html_block(state, start, end, silent)


def render(text: str, has_captions: bool = False) -> str:
    """Pandoc prints the label of an image that stands alone, as its caption."""
    return "".join(_Renderer(text, has_captions).blocks())


class _Renderer:
    def __init__(self, text: str, has_captions: bool) -> None:
        self._has_captions = has_captions
        self._references: dict[str, object] = {}
        self._tokens = parser().parse(text, self._references)
        self._source = text.split("\n")
        self._width = wrapping.wrap_width(self._source)

    def blocks(self) -> Iterator[str]:
        line = 1
        for token in self._tokens:
            line = token.map[0] + 1 if token.map else line
            if token.type == "inline":
                parts = token.children or []
                is_figure = self._has_captions and [part.type for part in parts] == ["image"]
                caption = (parts[0].children or []) if is_figure else []
                yield from self._inline([*parts, *caption], line, in_html=False)
            elif token.type == "html_block":
                yield from self._html(token.content, line)
            elif token.type == "fence":
                yield _fence(token, line + 1)
            elif not token.hidden:
                yield _tag(token)

    def _html(self, html: str, line: int) -> Iterator[str]:
        if _INLINE_SYNTAX.search(re.sub("<[^<>]*>", " ", html)) and "<pre" not in html:
            tokens = parser().parseInline(html, self._references)[0].children
            yield from self._inline(tokens or [], line, in_html=True)
        else:
            yield mark_lines(html, line)

    def _inline(self, tokens: Sequence[Token], line: int, in_html: bool) -> Iterator[str]:
        rows: list[list[Token]] = [[]]
        breaks: list[Token] = []
        for token in tokens:
            if token.type in ("softbreak", "hardbreak"):
                rows.append([])
                breaks.append(token)
            elif token.type != "text" or token.content:
                rows[-1].append(token)
        for index, row in enumerate(rows):
            if index:
                line += 1
                is_hard = breaks[index - 1].type == "hardbreak"
                yield self._break(rows[index - 1], row, line, is_hard) if is_hard or not in_html else " "
            for token in row:
                yield _span(token, line)
                line += token.content.count("\n")

    def _break(self, row: list[Token], following: list[Token], line: int, is_hard: bool) -> str:
        before, after = _text(row), _text(following)
        if before.endswith(GUTTER) or (after.startswith(DEFINITION) and not before.startswith(DEFINITION)):
            return _CELL
        if _is_break(row[-1:]) or _is_break(following[:1]) or not before:
            return " "
        if is_hard or not after or marker_end(after):
            return "<br>"
        if wrapping.ends_open(before) or after[0] in ",.;)":
            return " "
        if (
            self._width
            and line <= len(self._source)
            and wrapping.was_wrapped(self._source[line - 2], self._source[line - 1], self._width)
        ):
            return " "
        starts_plain = following[0].type == "text"
        return (
            " "
            if wrapping.plainly_continues(before, after) and (len(before) > 40 or starts_plain)
            else "<br>"
        )


def _fence(token: Token, line: int) -> str:
    """Code states no facts, but some people fence a whole CV to keep its layout."""
    language = "{=html}" if token.content.startswith("<") and not token.info else token.info.strip()
    if language in ("", "text", "txt", "plain"):
        return f"<pre>{mark(line)}{escape(token.content)}</pre>"
    return mark_lines(token.content, line) if language == "{=html}" else ""


def _tag(token: Token) -> str:
    return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"


def _text(row: list[Token]) -> str:
    return "".join(token.content for token in row if token.type in ("text", "code_inline")).strip()


def _is_break(tokens: list[Token]) -> bool:
    return any(token.content.lower().startswith(("<br", "</br")) for token in tokens)


def _span(token: Token, line: int) -> str:
    if token.type in ("text", "code_inline"):
        text = escape(token.content.replace(GUTTER, _CELL).replace(DEFINITION, ""), quote=False)
        if "://" not in text:
            text = _DASHES.sub(lambda match: "–" if len(match[0]) == 2 else "—" * (len(match[0]) // 3), text)
        # CommonMark is stricter than site generators about "**Title: **text".
        text = _TYPED_GAP.sub(_CELL, _UNPAIRED_BOLD.sub(r"<b>\1</b>", text))
        return mark(line) + text if text.strip() else text
    if token.type == "html_inline":
        return mark_lines(token.content, line)
    if token.type == "link_open":
        return f'<a {LINE_ATTRIBUTE}="{line}" href="{escape(str(token.attrs["href"]))}">'
    if token.type == "image":
        source, label = escape(str(token.attrs["src"])), escape(token.content)
        return f'<img {LINE_ATTRIBUTE}="{line}" src="{source}" alt="{label}">'
    return _tag(token)
