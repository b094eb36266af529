"""Tables: `&` ends a cell and `\\\\` a row, but only where no other group is open inside the cell."""

from scholarkg.read.documents.drafts import Draft
from scholarkg.read.documents.latex.engine import Command, Commands, Engine
from scholarkg.read.documents.latex.stream import points
from scholarkg.read.documents.latex.tokens import Token, Tokens, code, spelled

COMMANDS = Commands()
_MOST_COLUMNS = 50
_FONTS = frozenset({"\\bfseries", "\\bf", "\\itshape", "\\it", "\\em", "\\slshape"})


class _Table:
    def __init__(self, tex: Engine, looks: list[Tokens]) -> None:
        self._tex, self._page = tex, tex.page
        self._looks = looks
        self._cells: list[list[Draft]] = []
        self._depth = len(tex.groups) + 1
        self._row = self._page.new_box("tr")
        tex.define("&", Command(self._next_cell))
        tex.define("\\\\", Command(self._next_row))
        tex.define("\\tabularnewline", Command(self._next_row))
        tex.on_close(self._end_row)
        self._open_cell()

    def _open_cell(self) -> None:
        tex, page, column = self._tex, self._page, len(self._cells)
        tex.open("&")
        page.open_box()
        tex.on_close(lambda: self._cells.append(page.close_box()))
        tex.stream.push(self._looks[column] if column < len(self._looks) else [])

    def _is_in_cell(self) -> bool:
        return all(group.name == "$" for group in self._tex.groups[self._depth :])

    def _next_cell(self, tex: Engine, _: Token) -> None:
        if self._is_in_cell() and len(self._cells) < _MOST_COLUMNS:
            tex.close("&")
            self._page.gap &= not any(self._cells)
            self._open_cell()
        else:
            self._page.add_text("&")

    def _next_row(self, tex: Engine, command: Token) -> None:
        if not self._is_in_cell():
            tex.stream.push(code(r"\page@break"))
            return
        tex.stream.take("*")
        space = points(tex.text(tex.stream.optional() or []))
        tex.close("&")
        self._page.gap |= space > 0 or not any(self._cells)
        self._end_row()
        self._open_cell()

    def _end_row(self) -> None:
        """A row with an empty first cell goes on with the entry above."""
        cells, self._cells = self._cells, []
        goes_on = bool(cells) and not cells[0]
        self._row = self._row if goes_on else self._page.new_box("tr")
        depth = len(self._page.context.boxes)
        for draft in (draft for cell in cells for draft in cell):
            draft.boxes = (*draft.boxes[:depth], self._row, *draft.boxes[depth:40])
        self._page.add_row(cells)


@COMMANDS.named("page@table")
def _table(tex: Engine, _: Token) -> None:
    looks, page = _looks(tex, tex.stream.argument()), tex.page
    page.end_line(gap=page.is_in_line)
    tex.on_close(lambda: page.end_line(gap=True))
    _Table(tex, looks)


def _looks(tex: Engine, columns: Tokens) -> list[Tokens]:
    """What each column puts before its cells, as in `>{\\bfseries}l`."""
    looks: list[Tokens] = [[]]
    with tex.stream.only(columns):
        while tex.stream.peek() not in ("", "}", "*"):
            is_group, part = tex.stream.peek() == "{", tex.stream.argument()
            if spelled(part) == ">":
                looks[-1] += [token for token in tex.stream.argument() if token.text in _FONTS]
            elif not is_group and spelled(part).isalpha():
                looks.append([])
    return looks
