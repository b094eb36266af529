"""LaTeX source as tokens, without its comments.

Macros are expanded token by token, which pylatexenc's parser cannot do: it needs to know each command's
arguments beforehand.
"""

from collections.abc import Iterator
from typing import NamedTuple

from scholarkg.base.patterns import lazy


class Token(NamedTuple):
    text: str  # a command with its backslash, a word, "#1", a ligature, or one character
    file: str = ""
    line: int = 0  # 0 in a class or package, where the owner's words do not stand

    @property
    def is_command(self) -> bool:
        return self.text[0] == "\\"


Tokens = list[Token]
OPEN, CLOSE = Token("{"), Token("}")

_REST = r"|\\.?|##?[1-9]?|---?|``|''|\$\$|[^\W\d_]{1,40}|[ \t]+|."
_TOKEN = lazy(r"\\[A-Za-z]{1,99}[ \t]*" + _REST)
_TOKEN_WITH_AT = lazy(r"\\[A-Za-z@]{1,99}[ \t]*" + _REST)
_ADDRESS = lazy(r"\{[^{}\s]{0,2000}\}")
_VERBATIM = lazy(r"\*?([^\w\s])(.{0,500}?)\1")


def tokenize(source: str, file: str = "", is_package: bool = False) -> Iterator[Token]:
    pattern = _TOKEN_WITH_AT if is_package else _TOKEN
    for number, line in enumerate(source.split("\n"), 1):
        number, line = 0 if is_package else number, line.strip(" \t")
        position = address_end = 0
        ending = " " if line else "\\par"
        while match := pattern.match(line, position):
            text, position = match[0].rstrip(" \t") or " ", match.end()
            if text == "%" and position > address_end:
                ending = ""
                break
            if text in ("\\url", "\\href") and (address := _ADDRESS.match(line, position)):
                address_end = address.end()
            elif text in ("\\makeatletter", "\\makeatother") and not is_package:
                pattern = _TOKEN_WITH_AT if text == "\\makeatletter" else _TOKEN
            elif text == "\\verb" and (verbatim := _VERBATIM.match(line, position)):
                text, position = verbatim[2].lstrip("\\") or " ", verbatim.end()
            ending = "" if text[0] == "\\" and text[-1].isalpha() else " "
            yield Token("\\ " if text == "\\" else text, file, number)
        if ending:
            yield Token(ending, file, number)


def code(source: str) -> Tokens:
    """The tokens of a line of our own LaTeX."""
    return list(tokenize(source + "%", is_package=True))


def braced(tokens: Tokens) -> Tokens:
    return [OPEN, *tokens, CLOSE]


def spelled(tokens: Tokens) -> str:
    return "".join(token.text for token in tokens).strip()


def options(tokens: Tokens) -> list[tuple[str, Tokens]]:
    """The pairs of `key=value, flag`."""
    pairs: list[tuple[Tokens, Tokens]] = [([], [])]
    depth = side = 0
    for token in tokens:
        depth += (token.text == "{") - (token.text == "}")
        if not depth and token.text == ",":
            pairs.append(([], []))
            side = 0
        elif not depth and not side and token.text == "=":
            side = 1
        else:
            pairs[-1][side].append(token)
    return [(spelled(key), value) for key, value in pairs if spelled(key)]
