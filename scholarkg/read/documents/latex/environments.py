"""Groups and environments: where they open and close."""

from scholarkg.read.documents.latex.engine import Commands, Engine
from scholarkg.read.documents.latex.macros import Macro
from scholarkg.read.documents.latex.page import Page
from scholarkg.read.documents.latex.tokens import CLOSE, OPEN, Token, Tokens, braced, spelled

COMMANDS = Commands()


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
        passage(tex, name, nests=False)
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


def passage(tex: Engine, name: str, nests: bool = True) -> Tokens:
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


COMMANDS.update({"{": COMMANDS["\\bgroup"], "}": COMMANDS["\\egroup"]})
