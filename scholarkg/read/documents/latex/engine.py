"""Runs LaTeX far enough to know what it prints: groups, macros, and the commands of the other modules."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Severity
from scholarkg.base.patterns import lazy
from scholarkg.base.tables import read_table
from scholarkg.read.documents.latex import symbols
from scholarkg.read.documents.latex.cited import Cited
from scholarkg.read.documents.latex.folder import Folder
from scholarkg.read.documents.latex.macros import Macro
from scholarkg.read.documents.latex.page import Context, Page
from scholarkg.read.documents.latex.stream import Stream
from scholarkg.read.documents.latex.tokens import Token, Tokens, braced, code, spelled
from scholarkg.read.documents.model import Document

TABLE = "read/documents/latex/commands.toml"
Action = Callable[["Engine", Token], None]
_ICON = lazy(r"\\(?:fa|ai)[A-Z]")
_MOST_REPORTS = 100


class Command(NamedTuple):
    action: Action
    expands: bool = False  # only puts tokens in its own place
    is_conditional: bool = False  # is closed by \fi


Meaning = Macro | Command


class Commands(dict[str, Command]):
    def named(self, names: str, expands: bool = False) -> Callable[[Action], Action]:
        def add(action: Action) -> Action:
            self.update({f"\\{name}": Command(action, expands) for name in names.split()})
            return action

        return add


class Group(Struct):
    name: str  # "{", "$", "&" for a cell, or an environment's
    context: Context
    replaced: dict[str, Meaning | None] = {}
    closers: list[Callable[[], None]] = []


class Engine:
    def __init__(self, document: Document, commands: Commands) -> None:
        self.document = document
        self.stream = Stream(document.file)
        self.page = Page(self.stream)
        self.folder = Folder(document)
        self.cited = Cited()
        self.meanings: dict[str, Meaning | None] = dict(commands)
        self.groups = [Group("", Context())]
        self.counters: dict[str, int] = defaultdict(int)
        self.unknown: dict[str, Token] = {}
        self.has_begun = self.has_ended = False
        self.is_global = False  # the next definition

    def run(self, tokens: Tokens) -> None:
        stream = self.stream
        with stream.only(tokens):
            while not self.has_ended and (token := stream.next()):
                if token.line:
                    stream.place = token
                meaning = self.meaning(token.text)
                if isinstance(meaning, Macro):
                    meaning.expand(stream, token)
                elif meaning:
                    meaning.action(self, token)
                elif token.is_command:
                    self._undefined(token)
                else:
                    self.page.add_text(symbols.LIGATURES.get(token.text, token.text))

    def meaning(self, name: str) -> Meaning | None:
        """A package's conditional must be known as one, or its \\fi would close another."""
        meaning = self.meanings.get(name)
        if meaning is None and name.startswith("\\if") and name != "\\iff":
            return self.meanings["\\page@unknowntest" if self.stream.peek() == "{" else "\\page@unknownif"]
        return meaning

    def _undefined(self, token: Token) -> None:
        """Most such commands style their arguments, which therefore print; but one may hide a passage."""
        stream = self.stream
        if (text := symbols.symbol(token.text[1:])) is not None:
            self.page.add_text(text or " ")
        elif _ICON.match(token.text):
            stream.take("*")
            stream.optional()
            self.page.add_text(" ")
        elif not stream.assignment() and not self.meanings.get(token.text.replace("end", "", 1)):
            self.unknown.setdefault(token.text, stream.place)
            stream.take("*")
            stream.optional()
            arguments: Tokens = []
            while stream.peek() == "{":
                arguments += [*code(r"\page@cell" * bool(arguments)), *braced(stream.argument())]
            is_aside = any(word in token.text.lower() for word in read_table(TABLE)["asides"])
            if not is_aside and all(part.text != "\\par" for part in arguments):
                stream.push(arguments)

    def expand_once(self, token: Token) -> bool:
        meaning = self.meaning(token.text)
        if isinstance(meaning, Macro):
            meaning.expand(self.stream, token)
        elif meaning and meaning.expands:
            meaning.action(self, token)
        else:
            return False
        return True

    def expanding(self) -> Iterator[Token]:
        """The next tokens that are no macros."""
        while token := self.stream.next():
            if token.text == "\\noexpand":
                yield self.stream.single()
            elif not self.expand_once(token):
                yield token

    def expanded(self, tokens: Tokens) -> Tokens:
        with self.stream.only(tokens):
            return list(self.expanding())

    def text(self, tokens: Tokens | None = None) -> str:
        """A name, a key or a length, spelled out; by default the next argument."""
        return spelled(self.expanded(self.stream.argument() if tokens is None else tokens))

    def names(self) -> list[str]:
        return [name.strip() for name in self.text().split(",") if name.strip()]

    def define(self, name: str, meaning: Meaning | None) -> None:
        if not self.is_global:
            self.groups[-1].replaced.setdefault(name, self.meanings.get(name))
        elif len(self.groups) > 1:
            for group in self.groups:
                group.replaced.pop(name, None)
        self.meanings[name], self.is_global = meaning, False

    def change(self, **values: object) -> None:
        self.page.context = replace(self.page.context, **values)

    def restyle(self, **values: object) -> None:
        self.change(style=self.page.context.style._replace(**values))  # type: ignore[arg-type]

    def open(self, name: str) -> None:
        self.stream.check_depth(len(self.groups))
        self.groups.append(Group(name, self.page.context))

    def on_close(self, closer: Callable[[], None]) -> None:
        self.stream.check_depth(len(self.groups[-1].closers))
        self.groups[-1].closers.append(closer)

    def is_open(self, name: str) -> bool:
        return any(group.name == name for group in reversed(self.groups))

    def close(self, name: str) -> None:
        """Closes the innermost group of this name, and what was left open in it."""
        closed = None if self.is_open(name) else name
        while closed != name:
            group = self.groups.pop()
            for closer in reversed(group.closers):
                closer()
            self.meanings.update(group.replaced)
            self.page.context, closed = group.context, group.name

    def report(self, severity: Severity, message: str, hint: str) -> None:
        diagnostic, said = Diagnostic(severity, message, self.stream.source, hint), self.document.diagnostics
        if len(said) < _MOST_REPORTS and diagnostic not in said:
            said.append(diagnostic)
