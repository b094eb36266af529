"""The commands that define macros, environments and counters."""

from scholarkg.base.patterns import lazy
from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex.engine import TABLE, Commands, Engine, Meaning
from scholarkg.read.documents.latex.macros import PLAIN, Macro, Parameter, patterned, specified
from scholarkg.read.documents.latex.symbols import symbol
from scholarkg.read.documents.latex.tokens import Token, Tokens, braced, code, spelled

COMMANDS = Commands()
_SECTION = lazy(r"\\(?:cv)?(sub)section$|(?<![sS]ub)[sS]ection$|rubrichead$")
_INTEGER = lazy(r"-?\d{1,9}")


def _define(tex: Engine, command: Token, name: str, meaning: Meaning | None) -> None:
    """What we know of a command's purpose outlasts a new look for it."""
    table, is_ours = read_table(TABLE), not command.file
    count = len(meaning.parameters) if isinstance(meaning, Macro) else 0
    if not name.startswith("\\") and name != "~":
        return
    if "provide" in command.text.lower() and tex.meanings.get(name):
        return
    if not is_ours and (name.startswith("\\page@") or (name[1:] in table["fixed"] and count < 2)):
        return
    if isinstance(meaning, Macro) and count and not is_ours:
        if section := _SECTION.search(name):
            lead = code(rf"\page@nextheading{{{3 if section[1] else 2}}}")
            meaning = meaning._replace(body=lead + meaning.body if meaning.body else [])
        elif count == 1 and not command.line and (label := table["labels"].get(name[1:])):
            meaning = meaning._replace(body=_labelled(meaning.body, label))
    tex.define(name, meaning)


def _labelled(body: Tokens, label: str) -> Tokens:
    return [
        new for token in body for new in ([*code(f"{label}: "), token] if token.text == "#1" else [token])
    ]


def _name(tex: Engine) -> str:
    tokens = tex.stream.argument()
    if spelled(tokens).startswith("\\csname"):
        return "\\" + tex.text(tokens[1:-1])
    return spelled(tokens)


def _counted_parameters(tex: Engine) -> tuple[Parameter, ...]:
    digits, default = spelled(tex.stream.optional() or []), tex.stream.optional()
    parameters = [PLAIN] * (int(digits) if len(digits) == 1 and digits.isdecimal() else 0)
    if default is not None:
        parameters[:1] = [Parameter("optional", ("[", "]"), tuple(default))]
    return tuple(parameters)


@COMMANDS.named("newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd")
def _new_command(tex: Engine, command: Token) -> None:
    tex.stream.take("*")
    name, parameters = _name(tex), _counted_parameters(tex)
    _define(tex, command, name, Macro(tex.stream.argument(), parameters))


@COMMANDS.named("NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand")
def _new_document_command(tex: Engine, command: Token) -> None:
    name, parameters = _name(tex), specified(tex.stream, tex.stream.argument())
    _define(tex, command, name, Macro(tex.stream.argument(), parameters))


@COMMANDS.named("def gdef edef xdef protected@edef protected@xdef")
def _def(tex: Engine, command: Token) -> None:
    name, pattern, body = tex.stream.single().text, tex.stream.until("{"), tex.stream.until("}")
    tex.is_global |= command.text.endswith(("gdef", "xdef"))
    body = tex.expanded(body) if command.text.endswith(("edef", "xdef")) else body
    _define(tex, command, name, patterned(pattern, body))


@COMMANDS.named("global")
def _global(tex: Engine, _: Token) -> None:
    tex.is_global = tex.stream.peek() in ("\\def", "\\edef", "\\let", "\\expandafter", "\\long")


@COMMANDS.named("let NewCommandCopy LetLtxMacro")
def _let(tex: Engine, command: Token) -> None:
    name = spelled(tex.stream.argument())
    tex.stream.take("=")
    tex.stream.skip_spaces()
    tokens = [tex.stream.single()] if command.text == "\\let" else tex.stream.argument()
    other = spelled(tokens)
    printed = symbol(other[1:]) if other.startswith("\\") else other
    meaning = tex.meanings.get(other) or (None if printed is None else Macro([Token(printed or " ")]))
    if name[1:] not in read_table(TABLE)["fixed"] and not name.startswith("\\page@"):
        tex.define(name, meaning)


@COMMANDS.named("newenvironment renewenvironment page@provideenvironment NewEnviron RenewEnviron")
def _new_environment(tex: Engine, command: Token) -> None:
    tex.stream.take("*")
    name, parameters, begin = tex.text(), _counted_parameters(tex), tex.stream.argument()
    if command.text.endswith("Environ"):
        begin = [*code(rf"\def\BODY{{#{len(parameters) + 1}}}"), *begin]
        parameters, end = (*parameters, Parameter("body", (name,))), tex.stream.optional() or []
    else:
        end = tex.stream.argument()
    _define_environment(tex, command, name, Macro(begin, parameters), end)


@COMMANDS.named("NewDocumentEnvironment RenewDocumentEnvironment DeclareDocumentEnvironment")
def _new_document_environment(tex: Engine, command: Token) -> None:
    name = tex.text()
    parameters = specified(tex.stream, tex.stream.argument(), name)
    begin, end = tex.stream.argument(), tex.stream.argument()
    # The end sees the arguments too.
    begin = [Token("\\def"), Token(f"\\end{name}"), *braced(end), *begin]
    _define_environment(tex, command, name, Macro(begin, parameters), [])


def _define_environment(tex: Engine, command: Token, name: str, begin: Macro, end: Tokens) -> None:
    before = tex.meanings.get(f"\\{name}")
    _define(tex, command, f"\\{name}", begin)
    if tex.meanings.get(f"\\{name}") is not before:
        tex.define(f"\\end{name}", Macro(end))
        tex.define(f"\\page@skips@{name}", None)


@COMMANDS.named("g@addto@macro appto gappto")
def _append(tex: Engine, _: Token) -> None:
    name, more = _name(tex), tex.stream.argument()
    if isinstance(macro := tex.meanings.get(name) or Macro([]), Macro):
        tex.stream.spend(len(macro.body))
        tex.is_global = True
        tex.define(name, macro._replace(body=macro.body + more))


@COMMANDS.named("csname", expands=True)
def _name_from_text(tex: Engine, token: Token) -> None:
    name = "\\" + tex.text(tex.stream.until("\\endcsname"))[:200]
    if not tex.meanings.get(name):
        tex.meanings[name] = tex.meanings["\\relax"]
    tex.stream.push([token._replace(text=name)])


@COMMANDS.named("expandafter", expands=True)
def _expand_after(tex: Engine, _: Token) -> None:
    held = [tex.stream.single()]
    while (token := tex.stream.single()).text == "\\expandafter":
        held.append(tex.stream.single())
    if not tex.expand_once(token):
        held.append(token)
    tex.stream.push(held)


@COMMANDS.named("setcounter addtocounter")
def _count(tex: Engine, command: Token) -> None:
    name, number = tex.text(), _INTEGER.fullmatch(tex.text())
    start = tex.counters[name] if command.text == "\\addtocounter" else 0
    tex.counters[name] = start + (int(number[0]) if number else 0)


@COMMANDS.named("value arabic", expands=True)
def _counter_value(tex: Engine, _: Token) -> None:
    tex.stream.push(code(str(tex.counters[tex.text()])))
