"""Text flowing into lines, and boxes and cells that stand side by side."""

from itertools import count

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.drafts import PLAIN, Draft, Style, check_size
from scholarkg.read.documents.latex.stream import LINE_WIDTH, Stream
from scholarkg.read.documents.model import CELL, Anchor, Box, Image
from scholarkg.read.documents.rows import join_cells

_MOST_BESIDE = 20  # boxes in one line
_LONGEST_RUN = 2_000  # characters that are joined as they come
_BETWEEN_IDEOGRAPHS = lazy(
    r"(?<=[\u3001-\u30ff\uff01-\uff5e]) (?=[\u3001-\u9fff])"
)  # a line end of the source


class Context(Struct, frozen=True):
    """What holds until the end of a group."""

    style: Style = PLAIN
    boxes: tuple[Box, ...] = ()
    heading: int = 0
    indent: int = 0
    is_math: bool = False
    in_margin: bool = False


class _Column(Struct):
    """The page, a cell or a box, as far as it is filled."""

    drafts: list[Draft] = []
    open: Draft | None = None
    beside: list[list[Draft]] = []  # boxes to the left of the open line
    width: float = 0  # of the boxes in this line


class Page:
    def __init__(self, stream: Stream) -> None:
        self.context = Context()
        # For the next line:
        self.gap = True
        self.bullet = False
        self.heading = 0
        self.indent = 0
        self.is_apart = False  # from the next words, though not from a comma
        self._stream = stream
        self._columns = [_Column()]
        self._box_ids = count(1)
        self._characters = self._lines = 0
        self._label: list[str] = []
        self._waiting: list[Anchor | Image] = []  # links around icons, for the next line

    @property
    def is_in_line(self) -> bool:
        return bool(self._columns[-1].open or self._columns[-1].beside)

    @property
    def open_text(self) -> str:
        draft = self._columns[-1].open
        return draft.text if draft else ""

    def new_box(self, tag: str) -> Box:
        return Box(next(self._box_ids), tag)

    def add_text(self, text: str) -> None:
        column, style, place = self._columns[-1], self.context.style, self._stream.place
        if self.is_apart and not text.isspace():
            self.is_apart = False
            if column.open and not text.startswith(tuple(",.;:)")):
                column.open.runs.append((CELL, PLAIN))
        self._characters += len(text)
        check_size(place.file, self._characters, self._lines)
        if style.url:
            self._label.append(text)
        if not text.isspace():
            column.open = column.open or self._start_line()
            if place.file == column.open.file and place.line > (column.open.end_line or 0):
                column.open.end_line = place.line
        if column.open:
            runs = column.open.runs
            if runs and runs[-1][1] == style and len(runs[-1][0]) < _LONGEST_RUN:
                text = runs.pop()[0] + text
            runs.append((text, style))

    def _start_line(self) -> Draft:
        context, place = self.context, self._stream.place
        draft = Draft([], place.line, file=place.file, gap=self.gap, bullet=self.bullet, boxes=context.boxes)
        draft.heading, draft.indent = context.heading or self.heading, context.indent + self.indent
        self.gap = self.bullet = False
        self.heading = self.indent = 0
        draft.attached, self._waiting = self._waiting, []
        self._lines += 1
        return draft

    def drop_line(self) -> None:
        self._columns[-1].open = None

    def end_line(self, gap: bool = False) -> None:
        column = self._columns[-1]
        self._set_aside(column)
        column.drafts += join_cells(column.beside)
        column.beside, column.width = [], 0
        self.gap, self.indent = self.gap or gap, 0

    def open_box(self, width: float = 0) -> None:
        column = self._columns[-1]
        if column.width + width > 1.02 * LINE_WIDTH or len(column.beside) > _MOST_BESIDE:
            self.end_line()
        column.width += width
        self._columns.append(_Column())

    def close_box(self) -> list[Draft]:
        self.end_line()
        return self._columns.pop().drafts

    def add_box(self, drafts: list[Draft]) -> None:
        column = self._columns[-1]
        if drafts:
            self._set_aside(column)
            column.beside.append(drafts)
            self.gap = False
            if len(drafts) == 1 and drafts[0].heading:
                self.end_line()

    def add_row(self, cells: list[list[Draft]]) -> None:
        self._columns[-1].drafts += join_cells(cells)

    def add_link(self, url: str) -> None:
        """Ends a link, whose label is the text since it began."""
        link = Anchor(url, " ".join("".join(self._label).split()), self._stream.source)
        draft, self._label = self._columns[-1].open, []
        (draft.attached if draft else self._waiting).append(link)

    def _set_aside(self, column: _Column) -> None:
        if column.open:
            column.beside.append([column.open])
        column.open = None

    def close(self) -> list[Draft]:
        self.end_line()
        for draft in self._columns[0].drafts:
            draft.runs = [(_BETWEEN_IDEOGRAPHS.sub("", text), style) for text, style in draft.runs]
        return [*self._columns[0].drafts, Draft([], attached=self._waiting)]
