"""Walking the parsed page: blocks and breaks end lines, and inline elements style them."""

from collections.abc import Iterator
from itertools import count, pairwise
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base import limits
from scholarkg.base.decoding import clean
from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.read.documents.drafts import finish, join_broken
from scholarkg.read.documents.html import roles, styles
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.css import Declarations
from scholarkg.read.documents.html.flow import Context, Flow
from scholarkg.read.documents.html.leaving_out import leave_out_unseen
from scholarkg.read.documents.html.metadata import icon_label, one_line, read_metadata
from scholarkg.read.documents.html.positions import LINE_ATTRIBUTE, MARK, check_nesting, too_deep, unmarked
from scholarkg.read.documents.model import CELL, Anchor, Box, Document, Image
from scholarkg.read.documents.rows import join_cells

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_UNBOXED = frozenset({"body", "tbody", "thead", "hr", *_HEADINGS})
_MAX_BOXES = 40
_LONGEST_ROW = 100  # lines
_YEAR = lazy(YEAR)

# Each visit yields the visits of its children, so that deep pages need no recursion.
_Visit = Iterator["_Visit"]


def read_marked(html: str, document: Document, site: Path | None = None) -> Document:
    """Reads HTML whose texts are marked with their source lines."""
    check_nesting(html, document.file)
    tree = LexborHTMLParser(html)
    document.metadata = read_metadata(tree) | document.metadata
    assets = Assets(tree, html, document.file, site)
    page_styles = styles.Styles(tree, assets.own_rules if document.format == "html" else [], html.count("<"))
    document.diagnostics += leave_out_unseen(tree, assets, page_styles, document.file)
    reader = _Reader(document, page_styles)
    visits = [reader.visit(tree.body, Context())] if tree.body else []
    while visits:
        if (child := next(visits[-1], None)) is None:
            visits.pop()
        else:
            visits.append(child)
        if len(visits) > limits.MAX_HTML_DEPTH:
            raise too_deep(document.file)
    return finish(document, join_broken(reader.flow.close()))


class _Reader:
    def __init__(self, document: Document, page_styles: styles.Styles) -> None:
        self.flow = Flow(document.file)
        self._document = document
        self._styles = page_styles
        self._box_ids = count(1)
        self._last_url = ""
        self._after_element = False  # no text since an inline element ended

    def visit(self, node: LexborNode, context: Context) -> _Visit:
        tag, attributes = node.tag or "", node.attributes
        hint = roles.hint_of(attributes)
        declared = self._styles.of(node.mem_id, tag, attributes)
        if tag == "br":
            if not context.silent:
                self.flow.end_line(gap=self.flow.open is None)
        elif tag == "img":
            self._add_image(node, hint)
        elif not roles.is_unread(node, tag, hint, declared):
            context = context._replace(style=styles.restyle(context.style, declared))
            if not context.silent and roles.is_margin(node, tag, hint, attributes.get("role")):
                context = context._replace(silent=True, in_margin=True)
            elif tag == "header":
                context = context._replace(in_margin=True)
            elif tag == "a":
                context = self._add_link(node, context)
            if styles.is_block(tag, declared):
                yield from self._block(node, tag, hint, declared, context)
            else:
                yield from self._inline(node, tag, declared, context)

    def _block(
        self, node: LexborNode, tag: str, hint: str, declared: Declarations, context: Context
    ) -> _Visit:
        flow = self.flow
        flow.end_line(gap=tag not in ("dd", "span", "a"))
        if tag not in _UNBOXED:
            box = Box(next(self._box_ids), tag, hint)
            context = context._replace(boxes=(*context.boxes[: _MAX_BOXES - 1], box))
        if tag in _HEADINGS:
            context = context._replace(heading=_HEADINGS[tag])
        elif tag in ("li", "dd", "blockquote"):
            context = context._replace(indent=context.indent + 1)
            flow.bullet = flow.bullet or tag == "li"
        if declared.get("white-space") == "pre" and not context.silent and not node.css_first("a, b, br"):
            flow.add_preformatted(node.text(), context)
        elif tag in ("tr", "dl") or styles.is_row(declared):
            yield from self._row(node, tag, context)
        else:
            yield from self._children(node, context)
        flow.end_line(gap=tag not in ("dt", "span", "a"))
        flow.bullet = flow.bullet and tag != "li"

    def _inline(self, node: LexborNode, tag: str, declared: Declarations, context: Context) -> _Visit:
        flow, floats = self.flow, declared.get("float") == "right"
        apart = floats or styles.stands_apart(declared)
        leads, start = flow.open is None, len(flow.drafts)
        if apart or (self._after_element and self._would_run_together(node)):
            flow.add_space(CELL if floats or tag != "a" else " ")
        yield from self._children(node, context)
        if floats and leads and flow.open and len(flow.drafts) == start + 1:
            flow.float_right()
        elif apart:
            flow.add_space(CELL if tag != "a" else " ")
        self._after_element = True

    def _would_run_together(self, node: LexborNode) -> bool:
        """A style sheet that we lack must have parted "Oxford" and "2019" in two elements."""
        before = self.flow.open.runs[-1][0][-1:] if self.flow.open else ""
        if not (before.isalnum() or before == ")") or node.tag in ("sup", "sub"):
            return False
        after = MARK.sub("", node.text()[:60])
        if node.tag == "a":
            return after[:1].isupper()
        starts_word = after[:1].isupper() and after[1:2].isalpha() and not before.isupper()
        return starts_word or (not before.isdigit() and _YEAR.match(after) is not None)

    def _children(self, node: LexborNode, context: Context) -> _Visit:
        for child in node.iter(include_text=True):
            yield from self._child(child, context)

    def _child(self, child: LexborNode, context: Context) -> _Visit:
        if child.is_text_node:
            self.flow.add_text(child.text_content or "", context)
            self._after_element = False
        elif child.is_element_node:
            yield self.visit(child, context)

    def _row(self, node: LexborNode, tag: str, context: Context) -> _Visit:
        """Children that stand side by side. In a `dl`, each term starts a new row."""
        starts = [len(self.flow.drafts)]
        for child in node.iter(include_text=True):
            if tag == "dl" and child.is_element_node and child.tag != "dd":
                self._join_cells(starts, tag)
                starts = [len(self.flow.drafts)]
            yield from self._child(child, context)
            self.flow.end_line(gap=False)
            starts.append(len(self.flow.drafts))
        self._join_cells(starts, tag)

    def _join_cells(self, starts: list[int], tag: str) -> None:
        drafts = self.flow.drafts
        if starts[-1] - starts[0] > _LONGEST_ROW:
            return
        cells = [drafts[start:end] for start, end in pairwise(starts) if start < end]
        if tag == "dl":
            cells[1:] = [[draft for cell in cells[1:] for draft in cell]]
        # Many cards, or the items of a list, wrap in their grid; they are no record.
        if tag in ("tr", "dl") or (len(cells) <= 4 and not all(cell[0].bullet for cell in cells)):
            drafts[starts[0] :] = join_cells(cells)

    def _add_link(self, node: LexborNode, context: Context) -> Context:
        url = unmarked(node.attributes.get("href") or "")
        if not url or url.lower().startswith(("javascript:", "data:")):
            return context
        text = one_line(node)
        # The parser opens a link that was left open again, even around white space.
        is_echo = url == self._last_url and not text and not node.css_first("img, i, svg")
        self._last_url = url
        if not url.startswith("#") and not is_echo:
            label = clean(text or icon_label(node))
            self.flow.attach(Anchor(url, label, self._source(node), context.in_margin))
        return context._replace(style=context.style._replace(url=url))

    def _add_image(self, node: LexborNode, hint: str) -> None:
        attributes = node.attributes
        url = (attributes.get("data-src") or attributes.get("src") or "").strip()
        if url and not url.startswith("data:"):
            hint = unmarked(f"{attributes.get('alt') or ''} {hint}")
            self.flow.attach(Image(unmarked(url), hint, self._source(node)))
        self.flow.add_space(" ")

    def _source(self, node: LexborNode) -> Source:
        line = node.attributes.get(LINE_ATTRIBUTE) or ""
        return Source(
            self._document.file, int(line) if line.isdecimal() and len(line) < 10 else self.flow.line
        )
