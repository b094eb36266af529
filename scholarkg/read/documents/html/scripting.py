"""What a page's scripts and handlers can do to a hidden element."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.cascade import Cascade, Declaration, classes_of
from scholarkg.read.documents.html.css import NAME
from scholarkg.read.documents.html.scripts import Script

SWITCH = lazy(rf"(?<!\\)\.({NAME})|\[([\w-]++)[^\]]*+\]")  # a class or an attribute
WORD = lazy(r"[\w-]+")
_MOST_SELECTORS = 2_000  # of one script


class Hidden(NamedTuple):
    node: LexborNode
    property: str
    declaration: Declaration
    hides: Callable[[str], object]  # tells such values of the property

    def __hash__(self) -> int:
        return hash((self.node.mem_id, self.property))


class Scripting:
    def __init__(self, tree: LexborHTMLParser, cascade: Cascade, assets: Assets) -> None:
        self._cascade, self._assets = cascade, assets
        self._handlers: list[str] = []
        self.pointed_at: set[str] = set()  # by any attribute, which takes a script to follow
        self._controlled: set[str] = set()
        for node in tree.css("*"):
            self._note_attributes(node)
        self._handler = Script(";\n".join(self._handlers))
        self.scripts = [*map(Script, dict.fromkeys(assets.scripts)), self._handler]
        self.acts = (
            assets.lacks_script
            or assets.has_library
            or any(script.sets_style or script.sets_class or script.sets_hidden for script in self.scripts)
        )
        self._selected = cache(self._find_selected)

    def _note_attributes(self, node: LexborNode) -> None:
        for name, value in node.attributes.items():
            if not value:
                continue
            if name.startswith(("on", "@", "x-on", "v-on")) or value.lower().startswith("javascript:"):
                self._handlers.append(value)
            elif name in ("aria-controls", "popovertarget", "data-target", "data-bs-target"):
                self._controlled.update(WORD.findall(value))
            elif name == "href":
                self.pointed_at.update([value.partition("#")[2]] if value.startswith("#") else [])
            elif name in ("for", "value") or (name.startswith("data-") and value != node.id):
                self.pointed_at.add(value.lstrip("#."))

    @property
    def acts_unseen(self) -> bool:
        return self._assets.lacks_script or self._assets.has_library

    def _own_classes(self, node: LexborNode) -> set[str]:
        return set(classes_of(node)) - wordlists.written("sites", "hiding-classes")

    def is_targeted(self, hidden: Hidden) -> bool:
        """A control names it."""
        node = hidden.node
        names = {node.id or "", *self._own_classes(node)} - {""}
        if not names.isdisjoint(self._controlled):
            return True
        if self._assets.lacks_script and "lang" in node.attributes:  # the page in its other language
            return True
        is_called = bool(node.id) and node.id in self._handler.words
        return is_called or (self.acts and bool(node.id) and node.id in self.pointed_at)

    def is_scripted(self, hidden: Hidden) -> bool:
        """A script can undo what hides it, and picks it or is handed it."""
        node = hidden.node
        if self._assets.lacks_script and self.picks(self._handler, node):
            return True
        return any(
            self.undoes(script, hidden)
            and (self.picks(script, node) or self.picks(self._handler, node) or self._is_handed(script, node))
            for script in self.scripts
        )

    def _is_handed(self, script: Script, node: LexborNode) -> bool:
        """Any script names its id, or that of an element from which this one goes up to it."""
        goes_up = any(node.mem_id in self._cascade.select(selector) for selector in script.ancestors)
        names = {part.id for part in (node.css("[id]") if goes_up else [node])}
        return any(not names.isdisjoint(other.words) for other in self.scripts)

    def undoes(self, script: Script, hidden: Hidden) -> bool:
        selector = hidden.declaration.selector
        is_important = bool(selector and hidden.declaration.rank[0])
        if not is_important and script.restyles(hidden.property, over_rule=selector is not None):
            return True
        if selector is None:
            return False
        if "[hidden]" in selector:
            return script.sets_hidden
        classes = {name for name, _ in SWITCH.findall(selector)}
        return script.sets_class and not classes.isdisjoint(script.words | self._handler.words)

    def picks(self, script: Script, node: LexborNode) -> bool:
        return (
            bool(node.id and script.names_id(node.id))
            or not script.classes.isdisjoint(classes_of(node))
            or not script.words.isdisjoint(self._own_classes(node))
            or node.mem_id in self._selected(script)
        )

    def _find_selected(self, script: Script) -> set[int]:
        return {key for one in script.selectors[:_MOST_SELECTORS] for key in self._cascade.select(one)}

    def may_be_undone(self, hidden: Hidden) -> bool:
        """Unless the page's scripts are known, and none can."""
        are_known = not self.acts_unseen and bool(self._assets.scripts)
        return not are_known or any(self.undoes(script, hidden) for script in self.scripts)
