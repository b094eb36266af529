"""The tokens yet to be read, and the ways in which a command takes its arguments from them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.latex.tokens import Token, Tokens, spelled

_NUMBER = r"(?:\d+[.,]?\d*|[.,]\d+)"
_POINTS = {"pt": 1, "bp": 1, "px": 1, "pc": 12, "mm": 2.85, "cm": 28.5, "in": 72, "em": 10, "ex": 4.3}
_UNIT = rf"(?:true)?(?:{'|'.join(_POINTS)}|sp|mu|fil+)"
_SIZE = rf"{_NUMBER} ?{_UNIT}|{_NUMBER}? ?\\[A-Za-z@]+ ?"
_FORMULA_START = r"\\(?:dim|glue|num)expr "
_TERM = rf"(?:[-+ (]|{_FORMULA_START})*(?:{_SIZE}|{_NUMBER})(?: ?\))*"
_FORMULA = rf"{_FORMULA_START}{_TERM}(?: ?[-+*/]{_TERM})*"
_AMOUNT = rf"[-+ ]*(?:{_NUMBER}? ?{_FORMULA}|{_SIZE})"
_GLUE = lazy(rf" ?=? ?{_AMOUNT}(?: ?plus ?{_AMOUNT})?(?: ?minus ?{_AMOUNT})? ?")
_VALUE = lazy(rf" ?= ?(?:{_AMOUNT}|-?\d+) ?|[-+ ]*(?:{_NUMBER} ?{_UNIT}|{_FORMULA})")
_COUNT = lazy(r" ?= ?-?\d+ (?=\\)")  # and no factor of the command that follows
_NAME = lazy(r" *\{([^{}]*)\}")
_LENGTH = lazy(rf"[= ]*(-?) ?({_NUMBER})? ?(?:true)?(\\?[a-z]+)")
_LOOKAHEAD = 30  # tokens
LINE_WIDTH = 480.0  # points, on a usual page


def points(length: str) -> float:
    """Roughly; a length of the user's own counts as a line's height."""
    if not (match := _LENGTH.match(length)):
        return 0
    unit = LINE_WIDTH if match[3] in ("\\textwidth", "\\linewidth", "\\columnwidth") else 12
    return float(match[1] + (match[2] or "1").replace(",", ".")[:20]) * _POINTS.get(match[3][:2], unit)


def _written(token: Token) -> str:
    """A space ends a command's name, or the next word would count as part of it."""
    return token.text + " " * token.is_command


class Stream:
    def __init__(self, file: str) -> None:
        self.place = Token(" ", file, 1)  # the latest token from the owner's files
        self.allowance = limits.MAX_LATEX_TOKENS
        self._stack: Tokens = []  # the next token is the last
        self._depth = 0

    @property
    def source(self) -> Source:
        return Source(self.place.file, self.place.line)

    def spend(self, count: int) -> None:
        self.allowance -= count
        if self.allowance < 0:
            raise self.too_many(f"{limits.MAX_LATEX_TOKENS:,} tokens")

    def too_many(self, limit: str) -> ScholarKGError:
        hint = "look for a macro or file that calls itself, or give the PDF"
        return failure(f"it expands to over {limit}", self.source, hint)

    def check_depth(self, depth: int) -> None:
        if depth > limits.MAX_LATEX_DEPTH:
            message = f"groups or macros are nested over {limits.MAX_LATEX_DEPTH} deep"
            raise failure(message, self.source, "close those left open, or give the PDF")

    def unclosed(self, what: str) -> ScholarKGError:
        return failure(f"{what} is never closed", self.source, "close it; LaTeX needs that too")

    def push(self, tokens: Tokens) -> None:
        self.spend(len(tokens))
        self._stack += reversed(tokens)

    @contextmanager
    def only(self, tokens: Tokens) -> Iterator[None]:
        """Sets the rest aside, so that no command among `tokens` reads past them."""
        self.check_depth(self._depth + 1)
        rest, self._stack = self._stack, []
        self._depth += 1
        try:
            self.push(tokens)
            yield
        finally:
            self._stack = rest
            self._depth -= 1

    def next(self) -> Token | None:
        return self._stack.pop() if self._stack else None

    def peek(self) -> str:
        """The next token that is no space."""
        near = self._stack[: -_LOOKAHEAD - 1 : -1]
        return next((token.text for token in near if token.text != " "), "")

    def skip_spaces(self) -> None:
        while self._stack and self._stack[-1].text == " ":
            self._stack.pop()

    def take(self, text: str) -> bool:
        if found := self.peek() == text:
            self.skip_spaces()
            self._stack.pop()
        return found

    def single(self) -> Token:
        """The next command or character."""
        token = self.next() or Token("\\relax")
        if len(token.text) > 1 and token.text.isalpha():
            self._stack.append(token._replace(text=token.text[1:]))
            return token._replace(text=token.text[0])
        return token

    def argument(self) -> Tokens:
        if self.take("{"):
            return self.until("}")
        self.skip_spaces()
        return [] if self.peek() in ("", "}") else [self.single()]

    def optional(self, opening: str = "[", closing: str = "]") -> Tokens | None:
        return self.until(closing) if self.take(opening) else None

    def until(self, *ending: str) -> Tokens:
        """What stands before these tokens, where they are outside braces. Takes them too."""
        tokens: Tokens = []
        depth, size = 0, len(ending)
        while self._stack:
            tokens.append(token := self._stack.pop())
            if depth <= 0 and token.text == ending[-1]:
                self.spend(size)
                if tuple(last.text for last in tokens[-size:]) == ending:
                    return tokens[:-size]
            depth += (token.text == "{") - (token.text == "}")
        raise self.unclosed("a brace or argument that opens here")

    def environment(
        self, name: str, nests: bool = True, unfold: Callable[[Token], bool] | None = None
    ) -> Tokens:
        """All up to its `\\end`, which is left to be read. `unfold` may push others in a token's place."""
        tokens: Tokens = []
        depth = 0
        while self._stack:
            token = self._stack.pop()
            if token.text in ("\\begin", "\\end") and self.name_ahead() == name:
                depth += nests if token.text == "\\begin" else -1
                if depth < 0:
                    self._stack.append(token)
                    return tokens
            elif unfold and token.is_command and unfold(token):
                continue
            tokens.append(token)
        raise self.unclosed(f"the environment {name[:60]}")

    def name_ahead(self) -> str | None:
        """What stands in the next braces, which are left to be read."""
        match = _NAME.match(self._ahead())
        return match[1] if match else None

    def length(self) -> float:
        """Takes a length that stands without braces, as after `\\vskip`."""
        match = _GLUE.match(self._ahead())
        return points(self._take_characters(match.end())) if match else 0

    def assignment(self) -> bool:
        """Takes the value in `\\parindent=0pt` or `\\itemsep -1ex`."""
        ahead = self._ahead()
        if match := _VALUE.match(ahead):
            self._take_characters((_COUNT.match(ahead) or _GLUE.match(ahead) or match).end())
        return match is not None

    def _ahead(self) -> str:
        return "".join(map(_written, self._stack[: -_LOOKAHEAD - 1 : -1]))

    def _take_characters(self, count: int) -> str:
        taken: Tokens = []
        while count > 0:
            taken.append(self.single())
            count -= len(_written(taken[-1]))
        return spelled(taken)
