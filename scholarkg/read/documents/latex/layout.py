"""The commands that set text: breaks, spaces, fonts, lists and boxes."""

from contextlib import suppress

from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex.engine import TABLE, Commands, Engine
from scholarkg.read.documents.latex.environments import passage
from scholarkg.read.documents.latex.macros import Macro
from scholarkg.read.documents.latex.page import Page
from scholarkg.read.documents.latex.stream import points
from scholarkg.read.documents.latex.tokens import Token, Tokens, braced, code, options, spelled
from scholarkg.read.documents.model import CELL

COMMANDS = Commands()
_WIDE = 9  # points; a space that parts cells, or indents a line


@COMMANDS.named("relax page@endoffile")
def _relax(tex: Engine, _: Token) -> None:
    pass


@COMMANDS.named("par")
def _paragraph(tex: Engine, _: Token) -> None:
    tex.page.end_line(gap=tex.page.is_in_line)


@COMMANDS.named("page@newline")
def _new_line(tex: Engine, _: Token) -> None:
    if tex.page.context.heading or tex.page.context.in_margin:  # broken to fit
        tex.page.add_text(" ")
    else:
        tex.page.end_line(gap=not tex.page.is_in_line)


@COMMANDS.named("page@endline")
def _end_line(tex: Engine, _: Token) -> None:
    tex.page.end_line()


@COMMANDS.named("page@atend")
def _end_line_with_group(tex: Engine, _: Token) -> None:
    page = tex.page
    tex.on_close(lambda: page.end_line(gap=True))


@COMMANDS.named("page@nogap")
def _no_gap(tex: Engine, _: Token) -> None:
    tex.page.gap = False


@COMMANDS.named("xspace")
def _space_before_word(tex: Engine, _: Token) -> None:
    if tex.stream.peek() not in tuple(".,:;!?)/-'}~"):
        tex.page.add_text(" ")


@COMMANDS.named("page@dropline")
def _drop_line(tex: Engine, _: Token) -> None:
    tex.page.drop_line()


def _length(tex: Engine, is_braced: bool) -> float:
    if is_braced:
        tex.stream.take("*")
        return points(tex.text())
    if isinstance(tex.meanings.get(tex.stream.peek()), Macro):
        tex.stream.skip_spaces()
        tex.expand_once(tex.stream.single())
    return tex.stream.length()


@COMMANDS.named("vspace addvspace vskip")
def _space_below(tex: Engine, command: Token) -> None:
    is_gap = _length(tex, command.text != "\\vskip") > 0
    if command.text != "\\vspace":
        tex.page.end_line()
    tex.page.gap |= is_gap


@COMMANDS.named("hspace hskip kern")
def _space_beside(tex: Engine, command: Token) -> None:
    width = _length(tex, command.text == "\\hspace")
    if width >= _WIDE and not tex.page.is_in_line and not tex.page.bullet:
        tex.page.indent = 1
    elif width > 1:
        tex.page.add_text(CELL if width >= _WIDE else " ")


@COMMANDS.named("page@cell")
def _cell(tex: Engine, _: Token) -> None:
    tex.page.add_text(CELL)


@COMMANDS.named("page@apart")
def _apart(tex: Engine, _: Token) -> None:
    tex.page.is_apart = True


@COMMANDS.named("page@length")
def _skip_length(tex: Engine, _: Token) -> None:
    _length(tex, is_braced=False)


@COMMANDS.named("page@register")
def _register(tex: Engine, _: Token) -> None:
    if not tex.stream.assignment() and tex.stream.peek()[1:] in read_table(TABLE)["registers"]:
        tex.stream.length()


@COMMANDS.named("hrule vrule hbox vbox vtop")
def _rule_or_box(tex: Engine, command: Token) -> None:
    while any(map(tex.stream.take, ("height", "width", "depth", "to", "spread", "\\@height", "\\@width"))):
        tex.stream.length()
    if command.text == "\\hrule":
        tex.page.end_line(gap=True)


@COMMANDS.named("page@font")
def _font(tex: Engine, _: Token) -> None:
    """`bold`, or `-bold` to end it, or `~italic` to switch it."""
    for word in tex.text().split():
        if (name := word.lstrip("-~")) in ("bold", "italic", "underline", "sup"):
            is_on = not getattr(tex.page.context.style, name) if word[0] == "~" else word[0] != "-"
            tex.restyle(**{name: is_on})


@COMMANDS.named("page@size")
def _size(tex: Engine, _: Token) -> None:
    with suppress(ValueError):
        if 1 <= (size := float(tex.text().removesuffix("pt"))) <= 100:
            tex.restyle(size=size / 10)


@COMMANDS.named("page@heading page@nextheading")
def _heading(tex: Engine, command: Token) -> None:
    level = {"1": 1, "2": 2, "3": 3}.get(tex.text(), 4)
    tex.page.end_line(gap=True)
    if command.text == "\\page@heading":
        tex.change(heading=level)
    else:
        tex.page.heading = level


@COMMANDS.named("page@list")
def _list(tex: Engine, _: Token) -> None:
    page = tex.page
    page.end_line(gap=True)
    page.bullet = False
    tex.change(indent=page.context.indent + 1, boxes=(*page.context.boxes[:40], page.new_box(tex.text())))
    tex.on_close(lambda: _end_list(page))


def _end_list(page: Page) -> None:
    page.end_line(gap=True)
    page.bullet = False


@COMMANDS.named("page@item")
def _item(tex: Engine, _: Token) -> None:
    label, page = tex.stream.optional(), tex.page
    page.end_line(gap=True)
    boxes = page.context.boxes
    outer = boxes[:-1] if boxes and boxes[-1].tag == "li" else boxes
    tex.change(boxes=(*outer, page.new_box("li")))
    page.bullet = label is None or bool(spelled(label))
    if label:
        is_term = outer and outer[-1].tag == "dl"
        tex.stream.push(braced([*code(r"\page@label" + r"\bfseries" * bool(is_term)), *label]))


@COMMANDS.named("page@label")
def _label(tex: Engine, _: Token) -> None:
    page = tex.page

    def end_label() -> None:
        """A sign in the label's place is a bullet."""
        if page.open_text and not any(map(str.isalnum, page.open_text)):
            page.drop_line()
            page.bullet = page.gap = True
        page.add_text(" " if page.open_text.endswith((":", ".", ",")) else CELL)

    tex.on_close(end_label)


@COMMANDS.named("page@box")
def _box(tex: Engine, _: Token) -> None:
    page = tex.page
    page.open_box(points(tex.text()))
    tex.on_close(lambda: page.add_box(page.close_box()))


@COMMANDS.named("page@margin")
def _in_margin(tex: Engine, _: Token) -> None:
    """A date stands beside its entry; words stand over theirs."""
    page = tex.page
    page.open_box()
    tex.change(in_margin=True)

    def place() -> None:
        drafts, leads = page.close_box(), not page.is_in_line
        page.add_box(drafts)
        if leads and drafts and not any(map(str.isdecimal, drafts[0].text)):
            page.end_line(gap=True)

    tex.on_close(place)


@COMMANDS.named("page@note")
def _metadata(tex: Engine, _: Token) -> None:
    """What the rest of the group would print goes into the document's metadata."""
    key, page = tex.text(), tex.page
    page.open_box()

    def keep() -> None:
        if drafts := page.close_box():
            tex.document.metadata[key] = " ".join(drafts[0].text.split())

    tex.on_close(keep)


@COMMANDS.named("page@title")
def _title_option(tex: Engine, _: Token) -> None:
    if title := dict(options(tex.stream.argument())).get("title"):
        tex.stream.push([*braced(title), *code(r"\par")])


@COMMANDS.named("tikzpicture tikz")
def _picture(tex: Engine, command: Token) -> None:
    """Only the words in its nodes, unless it is a chart that computes them."""
    stream, is_inline = tex.stream, command.text == "\\tikz"
    stream.optional()
    if is_inline:
        drawing = stream.argument() if stream.peek() == "{" else stream.until(";")
    else:
        drawing = passage(tex, "tikzpicture")
    words: Tokens = []
    with stream.only([] if any(token.text == "\\foreach" for token in drawing) else drawing):
        in_node = False
        while token := stream.next():
            if token.text in ("[", "("):
                stream.until("]" if token.text == "[" else ")")
            elif token.text == "{" and in_node:
                words += [
                    *braced(stream.until("}")),
                    *code(r"\page@apart" if is_inline else r"\page@endline"),
                ]
            in_node = token.text in ("\\node", "node") or (in_node and token.text not in ("{", ";"))
    stream.push(words)
