"""Walks a template. A block whose condition cannot be told is left out, with all its branches."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.liquid.expressions import OverrunError, Scope, as_output
from scholarkg.read.documents.liquid.output import Output
from scholarkg.read.documents.liquid.syntax import OUTPUT, TEXT, Budget, Node
from scholarkg.read.documents.liquid.values import UNTOLD, Traced, UntoldError, marks_in
from scholarkg.read.documents.shown import untold

# The template that an include tag names: the tag, the name, and the files that are including it.
Loader = Callable[[Node, str, tuple[str, ...]], list[Node]]

_INCLUDES = ("include", "include_relative", "include_cached")
_STEPS_AN_INCLUDE = 50
_VARIABLE = lazy(r"\{\{([^{}]*+)\}\}")
_INCLUDED = lazy(r"(?:\{\{[^{}]*+\}\}|[^\s{])*+")
_ARGUMENT = lazy(r"""(?<![\w-])([\w-]++)\s*+=\s*+(?:"((?:[^"\\]|\\.)*+)"|'([^']*+)'|(\S++))""")
_CHOICE = lazy(r""""[^"]*+"|'[^']*+'|(?!or\b)[^\s,]++|or()""")
_WORDS = lazy(r"<[^<>]*+>|(\w\w)")


class _JumpError(Exception):
    """`break` or `continue`, on its way to the loop."""


class Renderer:
    def __init__(self, load: Loader = lambda *_: [], budget: Budget | None = None) -> None:
        self._load, self._budget = load, budget or Budget()

    def render(self, nodes: list[Node], variables: Mapping[str, object], keeps_lists: bool = False) -> Output:
        self._scope, self._output = Scope(variables, self._spend), Output(keeps_lists=keeps_lists)
        self._files: tuple[str, ...] = ()
        self._characters = 0
        try:
            with suppress(_JumpError):
                self._walk(nodes)
        except (OverrunError, RecursionError):
            message = "its loops, includes and variables expand to too much text"
            hint = "check for files that include one another many times, or name the built site instead"
            raise invalid(message, Source(nodes[0].source.file), hint) from None
        return self._output

    def _spend(self, steps: int, characters: int = 0) -> None:
        self._budget.steps -= steps
        self._characters += characters
        if self._budget.steps < 0 or self._characters > limits.MAX_TEMPLATE_CHARACTERS:
            raise OverrunError

    def _walk(self, nodes: list[Node]) -> None:
        for node in nodes:
            self._spend(1, len(node.text) + 20 * node.text.count("\n"))
            try:
                self._run(node)
            except UntoldError:
                self._leave_out(node)

    def _run(self, node: Node) -> None:
        match node.name:
            case "if" | "unless" | "case":
                self._choose(node)
            case "for" | "tablerow":
                self._loop(node)
            case "assign":
                self._scope.assign(_assigned(node), self._scope.value(node.text.partition("=")[2]))
            case "capture":
                self._capture(node)
            case "break" | "continue":
                raise _JumpError(node.name)
            case name if name == TEXT:
                self._output.write(node.text, node.source)
            case name if name == OUTPUT:
                self._print(self._scope.value(node.text), node.source)
            case name if name in _INCLUDES:
                self._include(node)
            case name if name != "comment" and self._output.is_seen:
                self._output.tags.append((name, self._filled(node.text)))

    def _print(self, value: object, source: Source) -> None:
        text = as_output(value)
        self._spend(0, len(text) + 20 * text.count("\n"))
        if self._output.is_seen:
            self._output.trace(marks_in(value))
        self._output.write(text, source, is_value=True)

    def _filled(self, text: str) -> str:
        def value(expression: str) -> str:
            self._spend(1, len(filled := as_output(self._scope.value(expression))))
            return filled

        return _VARIABLE.sub(lambda use: value(use[1]), text)

    def _choose(self, node: Node) -> None:
        for branch in node.branches if node.name == "case" else (node, *node.branches):
            condition = branch.text
            if branch.name == "when":
                choices = (one[0] for one in _CHOICE.finditer(branch.text) if one[1] is None)
                condition = " or ".join(f"{node.text} == {choice}" for choice in choices)
            if branch.name == "else" or self._scope.holds(condition) != (branch.name == "unless"):
                self._walk(branch.body)
                return

    def _loop(self, node: Node) -> None:
        name, items, length = self._scope.passes(node.text)
        if not length:
            self._walk([inner for branch in node.branches for inner in branch.body])
        output = self._output
        is_listing = not (output.is_captured or output.keeps_lists)
        output.loops += is_listing
        try:
            for index, item in enumerate(items):
                self._spend(1)
                state = {"index": index + 1, "index0": index, "rindex": length - index, "length": length}
                ends = {"first": index == 0, "last": index == length - 1}
                try:
                    self._walk_with({name: item, "forloop": state | ends}, node.body)
                except _JumpError as jump:
                    if jump.args == ("break",):
                        return
        finally:
            output.loops -= is_listing

    def _walk_with(self, variables: Mapping[str, object], nodes: list[Node]) -> None:
        self._scope.scope.push(variables)
        try:
            self._walk(nodes)
        finally:
            self._scope.scope.pop()

    def _capture(self, node: Node) -> None:
        outer, self._output = self._output, Output(is_captured=True)
        try:
            self._walk(node.body)
        finally:
            inner, self._output = self._output, outer
        outer.diagnostics += inner.diagnostics
        self._scope.assign(_assigned(node), Traced(inner.text(), frozenset(inner.marks), inner.has_gaps))

    def _include(self, node: Node) -> None:
        name = _INCLUDED.match(node.text)
        assert name
        self._spend(_STEPS_AN_INCLUDE)
        arguments: dict[str, object] = {}
        for key, double, single, variable in _ARGUMENT.findall(node.text, name.end()):
            arguments[key] = UNTOLD
            with suppress(UntoldError):
                arguments[key] = self._scope.value(variable) if variable else double or single
        outer, self._files = self._files, (*self._files, node.source.file)
        try:
            self._walk_with({"include": arguments}, self._load(node, self._filled(name[0]), self._files))
        finally:
            self._files = outer

    def _leave_out(self, node: Node) -> None:
        """What it might have set is untold too, and what it might have skipped is skipped."""
        inside, output = list(node.inside()), self._output
        self._spend(len(inside))
        for one in (node, *inside):
            if one.name in ("assign", "capture"):
                self._scope.assign(_assigned(one), UNTOLD)
        output.has_gaps |= node.name != "assign"
        if output.is_seen and not output.loops and any(map(_says_something, inside)):
            output.diagnostics.append(untold(f"{{% {node.name} {node.text[:80]} %}}", node.source))
        jumps = {one.name for one in inside} if node.name in ("if", "unless", "case") else set()
        for jump in ("break", "continue"):
            if jump in jumps:
                raise _JumpError(jump)


def _assigned(node: Node) -> str:
    return node.text.partition("=")[0].strip(" \t\n\"'")


def _says_something(node: Node) -> bool:
    return any(_WORDS.findall(node.text)) if node.name == TEXT else node.name in (OUTPUT, *_INCLUDES)
