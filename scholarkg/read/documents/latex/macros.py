"""A macro: which arguments it takes, and what it stands for."""

from typing import NamedTuple

from scholarkg.read.documents.latex.stream import Stream
from scholarkg.read.documents.latex.tokens import OPEN, Token, Tokens, spelled

NO_VALUE, TRUE, FALSE = Token("\\NoValue"), Token("\\BooleanTrue"), Token("\\BooleanFalse")
_BRACKETS = {"o": "[]", "g": "{}"}


class Parameter(NamedTuple):
    kind: str  # "plain", "optional", "flag", "delimited", or "body" for that of an environment
    marks: tuple[str, ...] = ()  # its brackets, flag, delimiter or environment
    default: tuple[Token, ...] = (NO_VALUE,)

    def read(self, stream: Stream) -> Tokens:
        match self.kind:
            case "optional":
                given = stream.optional(*self.marks)
                return list(self.default) if given is None else given
            case "flag":
                return [TRUE if stream.take(*self.marks) else FALSE]
            case "delimited":
                tokens = stream.until(*self.marks)
                stream.push([OPEN] * (self.marks[-1] == "{"))
                return tokens
            case "body":
                return stream.environment(self.marks[0])
        return stream.argument()


PLAIN = Parameter("plain")


class Macro(NamedTuple):
    body: Tokens
    parameters: tuple[Parameter, ...] = ()
    prefix: tuple[str, ...] = ()  # what must follow its name

    def expand(self, stream: Stream, call: Token) -> None:
        for text in self.prefix:
            stream.take(text)
        arguments = [parameter.read(stream) for parameter in self.parameters]
        stream.push(self.filled(arguments, stream, call))

    def filled(self, arguments: list[Tokens], stream: Stream, call: Token) -> Tokens:
        """Its words count as standing where it is called, unless it only keeps a passage for later."""
        stream.spend(len(self.body))
        is_long = self.body and self.body[-1].line - self.body[0].line > 2
        moves = arguments or not (is_long or "@" in call.text)
        tokens: Tokens = []
        for token in self.body:
            text = token.text
            if text[0] == "#" and text[1:].isdecimal() and int(text[1:]) <= len(arguments):
                stream.spend(len(arguments[int(text[1:]) - 1]))
                tokens += arguments[int(text[1:]) - 1]
            elif text.startswith("##"):
                tokens.append(Token(text[1:]))
            else:
                tokens.append(Token(text, call.file, call.line) if moves and token.line else token)
        return tokens


def specified(stream: Stream, specification: Tokens, environment: str = "") -> tuple[Parameter, ...]:
    """The parameters that xparse writes as `s O{default} m`."""
    parameters = []
    with stream.only(specification):
        while stream.peek():
            letter = spelled(stream.argument() or [stream.single()])
            kind = letter.lower()
            if kind in ("o", "g", "d", "r"):
                marks = tuple(_BRACKETS.get(kind) or (stream.single().text, stream.single().text))
                default = stream.argument() if letter.isupper() else [NO_VALUE]
                parameters.append(Parameter("optional", marks, tuple(default)))
            elif kind in ("s", "t"):
                parameters.append(Parameter("flag", ("*" if kind == "s" else stream.single().text,)))
            elif kind in ("m", "v", "b"):
                parameters.append(Parameter("body", (environment,)) if kind == "b" else PLAIN)
    return tuple(parameters)


def patterned(pattern: Tokens, body: Tokens) -> Macro:
    """The macro of a `\\def`, whose pattern is like `#1,#2;`."""
    marks: list[list[str]] = [[]]
    for token in pattern:
        if token.text[0] == "#" and token.text[-1].isdecimal():
            marks.append([])
        else:
            marks[-1].append("{" if token.text == "#" else token.text)
    parameters = (Parameter("delimited", tuple(after)) if after else PLAIN for after in marks[1:])
    return Macro(body, tuple(parameters), tuple(marks[0]))
