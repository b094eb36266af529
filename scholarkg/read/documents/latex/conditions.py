"""Conditions. Where one cannot be decided, neither of its branches is printed, and that is reported."""

import operator
from collections.abc import Callable

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.latex.engine import Command, Commands, Engine
from scholarkg.read.documents.latex.macros import NO_VALUE, TRUE, Macro
from scholarkg.read.documents.latex.tokens import Token, Tokens, spelled

COMMANDS = Commands()
Test = Callable[[Engine], bool | None]
_COMPARISON = lazy(r"(-?\d{1,9}) ?([<=>]) ?(-?\d{1,9})")
_ORDER = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def _undecided(tex: Engine) -> bool:
    """Whether to leave both branches out. In the preamble, such tests are about the TeX engine."""
    if tex.has_begun:
        message = "left out what depends on a condition that only LaTeX can decide"
        tex.report("warning", message, "use \\newif or \\iffalse, or give the PDF")
    return tex.has_begun


def _skip_branch(tex: Engine, *ends: str) -> str:
    depth = 0
    while token := tex.stream.next():
        if not depth and token.text in ends:
            return token.text
        meaning = tex.meaning(token.text)
        depth += (isinstance(meaning, Command) and meaning.is_conditional) - (token.text == "\\fi")
    raise tex.stream.unclosed("a condition (\\if … \\fi)")


def _conditional(test: Test) -> Command:
    def choose(tex: Engine, _: Token) -> None:
        holds = test(tex)
        holds = holds if holds is None else holds != bool(tex.counters.pop("page@unless", 0))
        if holds is None and _undecided(tex):
            _skip_branch(tex, "\\fi")
        elif not holds:
            _skip_branch(tex, "\\else", "\\fi")

    return Command(choose, expands=True, is_conditional=True)


def _choice(test: Test) -> Command:
    def choose(tex: Engine, _: Token) -> None:
        holds, yes, no = test(tex), tex.stream.argument(), tex.stream.argument()
        if holds is not None or not _undecided(tex):
            tex.stream.push(yes if holds else no)

    return Command(choose, expands=True)


@COMMANDS.named("else or", expands=True)
def _else(tex: Engine, _: Token) -> None:
    _skip_branch(tex, "\\fi")


@COMMANDS.named("unless", expands=True)
def _unless(tex: Engine, _: Token) -> None:
    tex.counters["page@unless"] = 1


@COMMANDS.named("page@unknowntest", expands=True)
def _unknown_test(tex: Engine, _: Token) -> None:
    _undecided(tex)
    while tex.stream.peek() == "{":
        tex.stream.argument()


@COMMANDS.named("newif")
def _new_if(tex: Engine, _: Token) -> None:
    name = spelled(tex.stream.argument())
    tex.define(name, COMMANDS["\\iffalse"])
    for value in ("true", "false"):
        tex.define(f"\\{name[3:]}{value}", Macro([Token("\\let"), Token(name), Token(f"\\if{value}")]))


def _identity(tex: Engine, token: Token) -> object:
    meaning = tex.meanings.get(token.text)
    if isinstance(meaning, Macro):
        tex.stream.spend(len(meaning.body))
        return len(meaning.parameters), [part.text for part in meaning.body]
    return meaning if token.is_command else token.text


def _same_meaning(tex: Engine) -> bool:
    return _identity(tex, tex.stream.single()) == _identity(tex, tex.stream.single())


def _same_character(tex: Engine) -> bool:
    characters = []
    for _ in range(2):
        tex.stream.push([next(tex.expanding(), NO_VALUE)])
        characters.append(tex.stream.single().text[0])
    return characters[0] == characters[1]


def _compared(text: str) -> bool | None:
    found = _COMPARISON.fullmatch(text.strip())
    return _ORDER[found[2]](int(found[1]), int(found[3])) if found else None


def _numbers(tex: Engine) -> bool | None:
    text = ""
    for token in tex.expanding():
        is_whole = _compared(text) is not None
        if token.text not in ("-", "<", "=", ">", " ", *"0123456789") or len(text) > 40:
            tex.stream.push([token])
            break
        if is_whole and not token.text.isdecimal():
            break
        text += token.text
        if _compared(text) is not None and tex.stream.peek().startswith("\\"):
            break
    return _compared(text)


def _is_defined(tex: Engine, name: str) -> bool:
    return tex.meanings.get(name) not in (None, tex.meanings["\\relax"])


def _flag(tex: Engine) -> bool | None:
    meaning = tex.meanings.get(f"\\if{tex.text()}")
    return (
        {COMMANDS["\\iftrue"]: True, COMMANDS["\\iffalse"]: False}.get(meaning)
        if isinstance(meaning, Command)
        else None
    )


_TERMS: dict[str, Test] = {
    "\\equal": lambda tex: tex.text() == tex.text(),
    "\\isempty": lambda tex: not spelled(tex.stream.argument()),
    "\\isundefined": lambda tex: not tex.meanings.get(spelled(tex.stream.argument())),
    "\\boolean": _flag,
    "\\(": lambda tex: _expression(tex, tex.stream.until("\\)")),
}


def _expression(tex: Engine, tokens: Tokens) -> bool | None:
    """The test of an `\\ifthenelse`, which is worked out from left to right."""
    value, joint, negated = False, "\\or", False
    with tex.stream.only(tokens):
        while word := tex.stream.peek():
            if word.lower() in ("\\and", "\\or", "\\not"):
                tex.stream.take(word)
                joint, negated = (joint, not negated) if word.lower() == "\\not" else (word.lower(), False)
                continue
            if word == "{":
                holds = _expression(tex, tex.stream.argument())
            else:
                holds = _TERMS[word](tex) if word in _TERMS and tex.stream.take(word) else _numbers(tex)
            if holds is None:
                return None
            value = (value or holds != negated) if joint == "\\or" else (value and holds != negated)
    return value


_CONDITIONALS: dict[str, Test] = {
    "iftrue": lambda _: True,
    "iffalse": lambda _: False,
    "ifx": _same_meaning,
    "if": _same_character,
    "ifnum": _numbers,
    "ifdefined": lambda tex: bool(tex.meanings.get(tex.stream.single().text)),
    "ifcsname": lambda tex: _is_defined(tex, "\\" + tex.text(tex.stream.until("\\endcsname"))),
    "ifmmode": lambda tex: tex.page.context.is_math,
    "ifhmode": lambda tex: tex.page.is_in_line,
    "ifvmode": lambda tex: not tex.page.is_in_line,
    "page@unknownif": lambda _: None,
}
_CHOICES: dict[str, Test] = {
    "ifthenelse": lambda tex: _expression(tex, tex.stream.argument()),
    "ifbool": _flag,
    "ifblank": _TERMS["\\isempty"],
    "ifdefempty": lambda tex: not tex.text(),
    "ifstrequal": _TERMS["\\equal"],
    "ifdef": lambda tex: _is_defined(tex, spelled(tex.stream.argument())),
    "ifcsdef": lambda tex: _is_defined(tex, "\\" + tex.text()),
    "IfNoValueTF": lambda tex: tex.stream.argument() == [NO_VALUE],
    "IfBooleanTF": lambda tex: tex.stream.argument() == [TRUE],
    "page@ifbegun": lambda tex: tex.has_begun,
    "IfFileExists": lambda tex: tex.folder.has(tex.text()),
}
COMMANDS.update({f"\\{name}": _conditional(test) for name, test in _CONDITIONALS.items()})
COMMANDS.update({f"\\{name}": _choice(test) for name, test in _CHOICES.items()})


@COMMANDS.named("@ifnextchar @ifstar")
def _if_next(tex: Engine, command: Token) -> None:
    wanted = "*" if command.text == "\\@ifstar" else spelled(tex.stream.argument()).replace("\\bgroup", "{")
    yes, no = tex.stream.argument(), tex.stream.argument()
    holds = tex.stream.take("*") if command.text == "\\@ifstar" else tex.stream.peek() == wanted
    tex.stream.push(yes if holds else no)
