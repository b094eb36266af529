"""Text flowing into lines, as the walk over a page meets it."""

from typing import NamedTuple

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.drafts import PLAIN, Draft, Style, check_size, close_up
from scholarkg.read.documents.html.positions import MARK
from scholarkg.read.documents.model import CELL, Anchor, Box, Image
from scholarkg.read.documents.plain import text_drafts

_COLLAPSIBLE = lazy(r"[ \t\n\r\f]+")
_TYPED_GAP = lazy(r"[ \xa0]{4,}|[\u2003\u3000]\s*")


class Context(NamedTuple):
    """What an element hands down to its children."""

    style: Style = PLAIN
    boxes: tuple[Box, ...] = ()
    heading: int = 0
    indent: int = 0
    in_margin: bool = False
    silent: bool = False  # gives links, but no lines


class Flow:
    def __init__(self, file: str) -> None:
        self.drafts: list[Draft] = []
        self.open: Draft | None = None
        self.line = 1  # in the source
        self.bullet = False  # for the next line
        self._gap = True
        self._waiting: list[Anchor | Image] = []  # for the next line
        self._floated: list[Draft] = []  # belong at the end of the next line
        self._file = file
        self._characters = 0

    def add_text(self, marked: str, context: Context) -> None:
        for index, piece in enumerate(MARK.split(marked)):
            if index % 2:
                self.line = int(piece)
            elif piece and not context.silent:
                self._add_run(piece, context)

    def _add_run(self, text: str, context: Context) -> None:
        if visible := text.strip():
            self._characters += len(visible)
            check_size(self._file, self._characters, len(self.drafts))
            self.open = self.open or self._start_line(context)
            self.open.end_line = self.line + visible.count("\n")
        if self.open:
            spaced = _COLLAPSIBLE.sub(" ", close_up(text) if context.heading else text)
            self.open.runs.append((_TYPED_GAP.sub(CELL, spaced), context.style))

    def _start_line(self, context: Context) -> Draft:
        draft = Draft([], self.line, heading=context.heading, indent=context.indent, boxes=context.boxes)
        draft.gap, draft.bullet = self._gap, self.bullet
        self._gap = self.bullet = False
        self._append(draft)
        return draft

    def _append(self, draft: Draft) -> None:
        draft.attached, self._waiting = self._waiting, []
        self.drafts.append(draft)

    def attach(self, item: Anchor | Image) -> None:
        (self.open.attached if self.open else self._waiting).append(item)

    def close(self) -> list[Draft]:
        self._append(Draft([]))
        return self.drafts

    def add_preformatted(self, marked: str, context: Context) -> None:
        check_size(self._file, self._characters + len(marked))
        first = MARK.search(marked)
        line = int(first[1]) - marked.count("\n", 0, first.start()) if first else self.line
        for draft in text_drafts(MARK.sub("", marked), max(line, 1)):
            draft.boxes = context.boxes
            self._append(draft)

    def add_space(self, space: str) -> None:
        if self.open:
            self.open.runs.append((space, PLAIN))

    def float_right(self) -> None:
        """The open line is only a floated element, which shows after the text that follows it."""
        draft = self.drafts.pop()
        self._floated.append(draft)
        self._gap, self.bullet, self.open = draft.gap, draft.bullet, None

    def end_line(self, gap: bool) -> None:
        if self.open:
            for draft in self._floated:
                self.open.runs += [(CELL, PLAIN), *draft.runs]
                self.open.attached += draft.attached
        else:
            self.drafts += self._floated
        self._floated, self.open = [], None
        self._gap = self._gap or gap
