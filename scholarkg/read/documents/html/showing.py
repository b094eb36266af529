"""Whether something on the page shows a hidden element: a style rule, a script or a control."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.cascade import STATE, Cascade, Declaration, classes_of, without
from scholarkg.read.documents.html.css import NAME
from scholarkg.read.documents.html.positions import unmarked
from scholarkg.read.documents.html.scripts import Script

_CONTROL = (
    "button, [onclick], [role=button], [role=tab], input[type=button], a:not([href]),"
    "a[href=''], a[href^='#'], a[href^='javascript:' i], [data-toggle], [data-bs-toggle]"
)
_AIMED = "[aria-controls], [data-target], [data-bs-target], a[href^='#']:not([href='#'], [onclick])"
_WIDGET = "[role=tabpanel], [role=dialog], [x-show], [x-cloak], [v-show], [v-cloak], [data-aos], [data-w-id]"
_SWITCH = lazy(rf"(?<!\\)\.({NAME})|\[([\w-]++)[^\]]*+\]")  # a class or an attribute
_COMBINATOR = lazy(r"[ >+~](?![^(\[]*+[)\]])")
_SPECIFIC = lazy(r"[.#\[]")
_WORD = lazy(r"[\w-]+")
_STILL = ("display", "content-visibility", "visibility", "font-size", "color")  # seldom animated
_LONGEST_LABEL = 50
_MOST_SELECTORS = 2_000  # of one script


class Hidden(NamedTuple):
    node: LexborNode
    property: str
    declaration: Declaration
    hides: Callable[[str], object]  # tells such values of the property

    def __hash__(self) -> int:
        return hash((self.node.mem_id, self.property))


def shown_on_request(
    hidden: list[Hidden], tree: LexborHTMLParser, cascade: Cascade, assets: Assets
) -> set[Hidden]:
    page = _Page(tree, cascade, assets)
    tests = (page.is_widget, page.is_animated, page.is_restyled, page.is_targeted, page.is_scripted)
    shown = {one for one in hidden if any(test(one) for test in tests)}
    # A "more" button that has elements of its own is not for the other hidden ones.
    spent = {button for one in shown for button in page.more_buttons(one.node)}
    return shown | {
        one
        for one in hidden
        if one not in shown
        and (
            page.follows_control(one)
            or (page.more_buttons(one.node) - spent and page.may_be_undone(one))
            or page.is_whole_page(one.node)
        )
    }


class _Page:
    def __init__(self, tree: LexborHTMLParser, cascade: Cascade, assets: Assets) -> None:
        self._tree, self._cascade, self._assets = tree, cascade, assets
        self._handlers: list[str] = []
        self._pointed_at: set[str] = set()  # by any attribute, which takes a script to follow
        self._controlled: set[str] = set()
        self._controls = cascade.select(_CONTROL)
        for node in tree.css("*"):
            self._note_attributes(node)
        self._handler = Script(";\n".join(self._handlers))
        self._scripts = [*map(Script, dict.fromkeys(assets.scripts)), self._handler]
        self._acts = (
            assets.lacks_script
            or assets.has_library
            or any(script.sets_style or script.sets_class or script.sets_hidden for script in self._scripts)
        )
        self._restyled = cache(self._find_restyled)
        self._selected = cache(self._find_selected)
        self._has_more = cache(self._find_more)

    def _note_attributes(self, node: LexborNode) -> None:
        for name, value in node.attributes.items():
            if not value:
                continue
            if name.startswith(("on", "@", "x-on", "v-on")) or value.lower().startswith("javascript:"):
                self._handlers.append(value)
            elif name in ("aria-controls", "popovertarget", "data-target", "data-bs-target"):
                self._controlled.update(_WORD.findall(value))
            elif name == "href":
                self._pointed_at.update([value.partition("#")[2]] if value.startswith("#") else [])
            elif name in ("for", "value") or (name.startswith("data-") and value != node.id):
                self._pointed_at.add(value.lstrip("#."))

    def _own_classes(self, node: LexborNode) -> set[str]:
        return set(classes_of(node)) - wordlists.written("sites", "hiding-classes")

    def is_widget(self, hidden: Hidden) -> bool:
        """A part of a library's tabs, slides or dialogs, which its own class hides."""
        node = hidden.node
        if node.mem_id in self._cascade.select(_WIDGET):
            return True
        if node.parent and not wordlists.written("showing", "slide-shows").isdisjoint(
            classes_of(node.parent)
        ):
            return hidden.declaration.selector is not None
        names = {re.sub("[-_]", "", name.lower()) for name in classes_of(node)}
        selector = hidden.declaration.selector
        is_hidden_on_top = selector and not wordlists.written("sites", "hiding-classes").isdisjoint(
            _WORD.findall(selector)
        )
        return not names.isdisjoint(wordlists.written("showing", "widgets")) and not is_hidden_on_top

    def is_animated(self, hidden: Hidden) -> bool:
        """What is to fade or slide in starts unseen."""
        if hidden.property in _STILL:
            return False
        names = ["animation", "animation-name"]
        if self._acts:
            names += [
                "transform",
                *(["transition", "transition-property"] if hidden.declaration.selector else []),
            ]
        values = (self._cascade.value(hidden.node, name) for name in names if name != hidden.property)
        return any(value not in ("", "none") for value in values)

    def is_restyled(self, hidden: Hidden) -> bool:
        """By a rule for another width, for a pointer or a tick, or for a class that a script sets."""
        rank = self._restyled(hidden.property, hidden.hides).get(hidden.node.mem_id)
        if rank is not None and rank > hidden.declaration.rank:
            return True
        # The rule that hides it may cease to apply.
        selector = hidden.declaration.selector or ""
        subject = max((one.end() for one in _COMBINATOR.finditer(selector)), default=0)
        return any(
            (part.start() < subject or selector.endswith(":not(", 0, part.start()))
            and self._is_switched(part)
            for part in _SWITCH.finditer(selector)
        )

    def _find_restyled(self, name: str, hides: Callable[[str], object]) -> dict[int, tuple[object, ...]]:
        showing = [one for one in self._cascade.all[name] if not hides(one.value)]
        if name not in _STILL:  # an animation sets what it likes
            animations = self._cascade.all["animation"] + self._cascade.all["animation-name"]
            showing += [one._replace(rank=(True, True)) for one in animations if one.value != "none"]
        return {
            key: declaration.rank
            for declaration in sorted(showing, key=lambda one: one.rank)
            for selector in self._in_other_states(declaration.selector or "")
            for key in self._cascade.select(selector)
        }

    def _in_other_states(self, selector: str) -> Iterator[str]:
        if ":target" in selector:
            selector = selector.replace(":target", f":is({self._link_targets})")
        while state := STATE.search(selector):
            selector = without(selector, state)
        yield selector
        for part in _SWITCH.finditer(selector):
            rest = without(selector, part)
            if self._is_switched(part) and _SPECIFIC.search(rest) and not rest.endswith("*"):
                yield rest

    @cached_property
    def _link_targets(self) -> str:
        return ",".join(f'[id="{name}"]' for name in ["", *sorted(filter(_WORD.fullmatch, self._pointed_at))])

    def _is_switched(self, part: re.Match[str]) -> bool:
        """Whether a script may set or remove this class or attribute."""
        if name := part[2]:
            is_state = name == "lang" or name.startswith(("data-", "aria-"))
            return (is_state and self._acts_unseen) or any(
                name in script.words or (name.startswith("data-") and "dataset" in script.code)
                for script in self._scripts
                if is_state
            )
        return (self._acts_unseen and part[1].lower() in wordlists.written("showing", "states")) or any(
            script.sets_class and script.names_id(part[1]) and part[1] not in script.classes
            for script in self._scripts
        )

    @property
    def _acts_unseen(self) -> bool:
        return self._assets.lacks_script or self._assets.has_library

    def is_targeted(self, hidden: Hidden) -> bool:
        """A control names it."""
        node = hidden.node
        names = {node.id or "", *self._own_classes(node)} - {""}
        if not names.isdisjoint(self._controlled):
            return True
        if self._assets.lacks_script and "lang" in node.attributes:  # the page in its other language
            return True
        is_called = bool(node.id) and node.id in self._handler.words
        return is_called or (self._acts and bool(node.id) and node.id in self._pointed_at)

    def is_scripted(self, hidden: Hidden) -> bool:
        """A script can undo what hides it, and picks it or is handed it."""
        node = hidden.node
        if self._assets.lacks_script and self._picks(self._handler, node):
            return True
        return any(
            self._undoes(script, hidden)
            and (
                self._picks(script, node) or self._picks(self._handler, node) or self._is_handed(script, node)
            )
            for script in self._scripts
        )

    def _is_handed(self, script: Script, node: LexborNode) -> bool:
        """Any script names its id, or that of an element from which this one goes up to it."""
        goes_up = any(node.mem_id in self._cascade.select(selector) for selector in script.ancestors)
        names = {part.id for part in (node.css("[id]") if goes_up else [node])}
        return any(not names.isdisjoint(other.words) for other in self._scripts)

    def _undoes(self, script: Script, hidden: Hidden) -> bool:
        selector = hidden.declaration.selector
        is_important = bool(selector and hidden.declaration.rank[0])
        if not is_important and script.restyles(hidden.property, over_rule=selector is not None):
            return True
        if selector is None:
            return False
        if "[hidden]" in selector:
            return script.sets_hidden
        classes = {name for name, _ in _SWITCH.findall(selector)}
        return script.sets_class and not classes.isdisjoint(script.words | self._handler.words)

    def _picks(self, script: Script, node: LexborNode) -> bool:
        return (
            bool(node.id and script.names_id(node.id))
            or not script.classes.isdisjoint(classes_of(node))
            or not script.words.isdisjoint(self._own_classes(node))
            or node.mem_id in self._selected(script)
        )

    def _find_selected(self, script: Script) -> set[int]:
        return {key for one in script.selectors[:_MOST_SELECTORS] for key in self._cascade.select(one)}

    def follows_control(self, hidden: Hidden) -> bool:
        """As the panel of an accordion does."""
        before = next(_siblings(hidden.node, "prev"), None)
        if before is None or (
            before.tag == hidden.node.tag and classes_of(before) == classes_of(hidden.node)
        ):
            return False
        if before.tag == hidden.node.tag == "li":
            return False
        is_control = before.mem_id in self._controls and before.tag != "a"
        return (is_control and self._assets.lacks_script) or any(
            script.steps_on
            and self._undoes(script, hidden)
            and any(
                "onclick" in node.attributes or self._picks(script, node)
                for node in islice(before.traverse(), 10)
            )
            for script in self._scripts
        )

    def may_be_undone(self, hidden: Hidden) -> bool:
        """Unless the page's scripts are known, and none can."""
        are_known = not self._acts_unseen and bool(self._assets.scripts)
        return not are_known or any(self._undoes(script, hidden) for script in self._scripts)

    def more_buttons(self, node: LexborNode) -> set[int]:
        """Those such as "show more" that stand beside it, or beside the list that it is in."""
        if not node.parent:
            return set()
        holder = node.parent.parent if node.parent.tag == "tbody" else node.parent
        near = [*islice(_siblings(node, "prev"), 1), *islice(_siblings(node, "next"), 1)]
        if holder and holder.tag != "body":
            near += [*islice(_siblings(holder, "prev"), 1), *islice(_siblings(holder, "next"), 1)]
            near += [last for last in [holder.last_child] if last] + [
                *islice(_siblings(holder.last_child or holder, "prev"), 1)
            ]
        return {one.mem_id for one in near if one.is_element_node and self._has_more(one)}

    def _find_more(self, node: LexborNode) -> bool:
        label = unmarked(node.text()) or node.attributes.get("value") or ""
        if len(label) > _LONGEST_LABEL or not wordlists.says("showing", label, "more"):
            return False
        if node.css_first(_AIMED):
            return False
        return any(
            part.mem_id in self._controls or any(self._picks(script, part) for script in self._scripts)
            for part in node.traverse()
        )

    def is_whole_page(self, node: LexborNode) -> bool:
        """Hidden until it has loaded."""
        has_script = self._acts or bool(self._assets.scripts)
        is_frame = node.tag in ("html", "body", "main") or node.css_first("h1, main") is not None
        return has_script and is_frame and _letters(node) > 0.7 * self._page_letters

    @cached_property
    def _page_letters(self) -> int:
        return _letters(self._tree.body) if self._tree.body else 0


def _letters(node: LexborNode) -> int:
    code = sum(len(unmarked(one.text()).replace(" ", "")) for one in node.css("script, style"))
    return len(unmarked(node.text()).replace(" ", "")) - code


def _siblings(node: LexborNode, direction: str) -> Iterator[LexborNode]:
    while sibling := getattr(node, direction):
        node = sibling
        if node.is_element_node and node.tag not in ("br", "script", "style"):
            yield node
