"""Links, special characters, accents and formulas."""

from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex import symbols
from scholarkg.read.documents.latex.engine import TABLE, Command, Commands, Engine
from scholarkg.read.documents.latex.tokens import Token, braced, code

COMMANDS = Commands()
_CHARACTERS: dict[str, str] = read_table(TABLE)["characters"]
_IN_ADDRESS = {**_CHARACTERS, "\\~": "~", "{": "", "}": "", " ": ""}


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


COMMANDS.update(dict.fromkeys(("$", "$$"), COMMANDS["\\("]))
COMMANDS.update(dict.fromkeys("^_", Command(_script)))
COMMANDS.update({name: _character(text) for name, text in _CHARACTERS.items()})
