"""Which declaration wins for an element, as in a browser, and which others might in another state."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.html.css import NAME, Rule, own_style, specificity

_STATES = r":(?:hover|focus(?:-within|-visible)?|active|checked|target|open|popover-open|visited)(?![\w-])"
STATE = lazy(rf":not\({_STATES}\)|{_STATES}|:not\(\[open\]\)|\[open\]")
_PSEUDO_ELEMENT = lazy(r"::|:(?:before|after|first-l)")
_BRACKETED = lazy(r"\[[^\]]*+\]|(?<!\\)\((?:[^()]|\([^()]*+\))*+\)")
_CLASS_OR_ID = lazy(rf"(?<!\\)[.#]{NAME}")
_SHORTHANDS = {"text-decoration-line": "text-decoration", "overflow-y": "overflow", "font": "font-size"}


class Declaration(NamedTuple):
    rank: tuple[object, ...]  # the highest wins
    value: str
    selector: str | None  # None in the element's own style


class Cascade:
    def __init__(self, tree: LexborHTMLParser, rules: list[Rule], file: str) -> None:
        self._tree, self._file = tree, file
        self.select = cache(self._select)
        self.winners = cache(self._winners)
        self._names = {f"#{node.id}".lower() for node in tree.css("[id]")} | {
            f".{name}".lower() for node in tree.css("[class]") for name in classes_of(node)
        }
        self._elements = len(tree.css("*"))
        self._work = 0
        self._always: dict[str, list[Declaration]] = defaultdict(list)
        self.all: dict[str, list[Declaration]] = defaultdict(list)
        self._own: dict[str, list[tuple[LexborNode, Declaration]]] = defaultdict(list)
        for order, (selector, block, always, layered) in enumerate(rules):
            if _PSEUDO_ELEMENT.search(selector):
                continue
            rank, always = (
                (False, not layered, specificity(selector), order),
                always and not STATE.search(selector),
            )
            for name, value in block.declared.items():
                declaration = Declaration((name in block.important, *rank), value, selector)
                self.all[_SHORTHANDS.get(name, name)].append(declaration)
                self._always[_SHORTHANDS.get(name, name)] += [declaration] * always
        for node in tree.css("[style]"):
            block = own_style(node.attributes.get("style") or "")
            for name, value in block.declared.items():
                declaration = Declaration((name in block.important, True), value, None)
                self._own[_SHORTHANDS.get(name, name)].append((node, declaration))

    def having(self, name: str, test: Callable[[str], object]) -> Iterator[tuple[LexborNode, Declaration]]:
        """The elements for which a value that passes the test wins, while the visitor does nothing."""
        nodes = {node.mem_id: node for node, own in self._own[name] if test(own.value)}
        for declaration in self._always[name]:
            if test(declaration.value):
                nodes |= self.select(declaration.selector or "")
        for key, node in nodes.items():
            if test((winner := self.winners(name)[key]).value):
                yield node, winner

    def value(self, node: LexborNode, name: str) -> str:
        winner = self.winners(name).get(node.mem_id)
        return winner.value if winner else ""

    def _winners(self, name: str) -> dict[int, Declaration]:
        matched = [(key, one) for one in self._always[name] for key in self.select(one.selector or "")]
        matched += [(node.mem_id, own) for node, own in self._own[name]]
        return dict(sorted(matched, key=lambda pair: pair[1].rank))

    def _select(self, selector: str) -> dict[int, LexborNode]:
        needed = [] if "," in selector else _CLASS_OR_ID.findall(_BRACKETED.sub("", selector).lower())
        if any(name not in self._names and "\\" not in name for name in needed):
            return {}
        self._work += self._elements
        if self._work > limits.MAX_STYLE_MATCHES:
            message = "has too many elements and style rules to tell what it shows"
            raise failure(message, Source(self._file), "split it into several pages")
        try:
            return {node.mem_id: node for node in self._tree.css(selector)}
        except SelectolaxError:
            return {}  # a browser skips a rule that it cannot parse, too


def classes_of(node: LexborNode) -> list[str]:
    return (node.attributes.get("class") or "").split()


def without(selector: str, part: re.Match[str]) -> str:
    """A selector that no longer asks for this part."""
    before = selector[: part.start()]
    return before + "*" * (before[-1:] in " >+~(") + selector[part.end() :]
