"""The commands that set text: groups, environments, breaks, fonts, links, lists and boxes."""

from contextlib import suppress

from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex import symbols
from scholarkg.read.documents.latex.engine import TABLE, Command, Commands, Engine
from scholarkg.read.documents.latex.macros import Macro
from scholarkg.read.documents.latex.page import Page
from scholarkg.read.documents.latex.stream import points
from scholarkg.read.documents.latex.tokens import CLOSE, OPEN, Token, Tokens, braced, code, options, spelled
from scholarkg.read.documents.model import CELL

COMMANDS = Commands()
_WIDE = 9  # points; a space that parts cells, or indents a line
_CHARACTERS: dict[str, str] = read_table(TABLE)["characters"]
_IN_ADDRESS = {**_CHARACTERS, "\\~": "~", "{": "", "}": "", " ": ""}


@COMMANDS.named("bgroup begingroup")
def _open_group(tex: Engine, _: Token) -> None:
    tex.open("{")


@COMMANDS.named("egroup endgroup")
def _close_group(tex: Engine, _: Token) -> None:
    if tex.groups[-1].name == "$":
        tex.close("$")
    if tex.groups[-1].name == "{":
        tex.close("{")


@COMMANDS.named("begin")
def _begin(tex: Engine, token: Token) -> None:
    name = tex.text()
    skips = tex.meanings.get(f"\\page@skips@{name}")
    tex.open(name)
    if skips:
        _passage(tex, name, nests=False)
    else:
        known = name if tex.meanings.get(f"\\{name}") else name.rstrip("*")
        if not tex.meanings.get(f"\\{known}"):
            tex.page.end_line(gap=True)
            tex.on_close(tex.page.end_line)
        tex.stream.push([token._replace(text=f"\\{known}")])


@COMMANDS.named("end")
def _end(tex: Engine, token: Token) -> None:
    name = tex.text()
    has_end = tex.meanings.get(f"\\end{name}") and not tex.meanings.get(f"\\page@skips@{name}")
    ending = [token._replace(text=f"\\end{name}")] if has_end else []
    tex.stream.push([*ending, Token("\\page@close"), OPEN, Token(f" {name}"), CLOSE])


def _passage(tex: Engine, name: str, nests: bool = True) -> Tokens:
    """An environment's body, not yet run. Its `\\end` may stand in a macro or an outer environment's end."""
    stream = tex.stream

    def unfold(token: Token) -> bool:
        macro = tex.meanings.get(token.text)
        if token.text == "\\end" and (outer := stream.name_ahead()) and tex.is_open(outer):
            if is_own := isinstance(tex.meanings.get(f"\\end{outer}"), Macro):
                _end(tex, token)
                tex.expand_once(stream.single())
            return is_own
        if token.text == f"\\end{name}":
            stream.push([Token("\\end"), *braced([Token(name)])])
            return True
        if not isinstance(macro, Macro):
            return False
        stream.spend(len(macro.body))
        body = spelled(macro.body)
        return body.count(f"\\end{{{name}}}") > body.count(f"\\begin{{{name}}}") and tex.expand_once(token)

    return stream.environment(name, nests, unfold)


@COMMANDS.named("page@close")
def _close_environment(tex: Engine, _: Token) -> None:
    name = spelled(tex.stream.argument())
    tex.close(name)
    tex.has_ended = name == "document" and tex.has_begun and not tex.is_open(name)


@COMMANDS.named("page@begin")
def _begin_document(tex: Engine, _: Token) -> None:
    """Nothing before it prints."""
    if not tex.has_begun:
        for group in tex.groups:
            group.closers.clear()
        tex.has_begun, tex.page, tex.unknown = True, Page(tex.stream), {}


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


def _address(tex: Engine) -> str:
    """`\\_` and `\\~{}` stand for their characters."""
    tokens = [
        Token(t.text[1:]) if t.text[1:] in ("~", "_", "%", "#", "&") else t for t in tex.stream.argument()
    ]
    parts = (_IN_ADDRESS.get(token.text, token.text) for token in tex.expanded(tokens))
    return "".join(part for part in parts if not part.startswith("\\"))[:2000]


@COMMANDS.named("page@link")
def _link(tex: Engine, _: Token) -> None:
    url = _address(tex)
    url = f"https://{url}" if url.startswith("www.") else url
    tex.restyle(url=url or None)
    if url:
        page = tex.page
        tex.on_close(lambda: page.add_link(url))


@COMMANDS.named("page@withscheme", expands=True)
def _with_scheme(tex: Engine, _: Token) -> None:
    url = _address(tex)
    tex.stream.push([Token(letter) for letter in (url if "://" in url else f"https://{url}")])


@COMMANDS.named("nolinkurl path")
def _print_address(tex: Engine, _: Token) -> None:
    tex.page.add_text(_address(tex) or " ")


def _character(text: str) -> Command:
    """No macro, so that it stays as it is where an address or a title is expanded."""
    return Command(lambda tex, _: tex.page.add_text(text))


@COMMANDS.named("' ` \" ^ ~ = . c H k b d r u v")
def _accent(tex: Engine, command: Token) -> None:
    tokens = [token for token in tex.expanded(tex.stream.argument()) if token.text not in ("{", "}", " ")]
    first = tokens[0].text if tokens else ""
    first = {"\\i": "i", "\\j": "j"}.get(first, first)
    if first.isalpha():
        tex.page.add_text(symbols.accented(command.text, first[0]) + first[1:])
    elif command.text in ("\\~", "\\^") and not first.startswith("\\"):
        tex.page.add_text(command.text[1])
    tex.stream.push(tokens[first.isalpha() :])


@COMMANDS.named("( ) [ ]")
def _math(tex: Engine, _: Token) -> None:
    if tex.groups[-1].name == "$":
        tex.close("$")
    else:
        tex.open("$")
        tex.change(is_math=True)


@COMMANDS.named("page@math")
def _in_math(tex: Engine, _: Token) -> None:
    tex.change(is_math=True)


def _script(tex: Engine, token: Token) -> None:
    if not tex.page.context.is_math:
        tex.page.add_text(token.text)
    elif token.text == "^":
        tex.stream.push(braced([*code(r"\page@font{sup}"), *tex.stream.argument()]))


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
        drawing = _passage(tex, "tikzpicture")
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


COMMANDS.update(
    {"{": COMMANDS["\\bgroup"], "}": COMMANDS["\\egroup"], "$": COMMANDS["\\("], "$$": COMMANDS["\\("]}
)
COMMANDS.update(dict.fromkeys("^_", Command(_script)))
COMMANDS.update({name: _character(text) for name, text in _CHARACTERS.items()})
