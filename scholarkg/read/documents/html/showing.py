"""Whether something on the page shows a hidden element: a style rule, a script or a control."""

import re
from functools import cached_property

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.language import wordlists
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.cascade import Cascade, classes_of
from scholarkg.read.documents.html.controls import Controls
from scholarkg.read.documents.html.positions import unmarked
from scholarkg.read.documents.html.restyling import Restyling
from scholarkg.read.documents.html.scripting import WORD, Hidden, Scripting

_WIDGET = "[role=tabpanel], [role=dialog], [x-show], [x-cloak], [v-show], [v-cloak], [data-aos], [data-w-id]"


def shown_on_request(
    hidden: list[Hidden], tree: LexborHTMLParser, cascade: Cascade, assets: Assets
) -> set[Hidden]:
    scripting = Scripting(tree, cascade, assets)
    page, styles = _Page(tree, cascade, assets, scripting), Restyling(cascade, scripting)
    controls = Controls(cascade, assets, scripting)
    tests = (
        page.is_widget,
        styles.is_animated,
        styles.is_restyled,
        scripting.is_targeted,
        scripting.is_scripted,
    )
    shown = {one for one in hidden if any(test(one) for test in tests)}
    # A "more" button that has elements of its own is not for the other hidden ones.
    spent = {button for one in shown for button in controls.more_buttons(one.node)}
    return shown | {
        one
        for one in hidden
        if one not in shown
        and (
            controls.follows_control(one)
            or (controls.more_buttons(one.node) - spent and scripting.may_be_undone(one))
            or page.is_whole_page(one.node)
        )
    }


class _Page:
    def __init__(
        self, tree: LexborHTMLParser, cascade: Cascade, assets: Assets, scripting: Scripting
    ) -> None:
        self._tree, self._cascade, self._assets, self._scripting = tree, cascade, assets, scripting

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
            WORD.findall(selector)
        )
        return not names.isdisjoint(wordlists.written("showing", "widgets")) and not is_hidden_on_top

    def is_whole_page(self, node: LexborNode) -> bool:
        """Hidden until it has loaded."""
        has_script = self._scripting.acts or bool(self._assets.scripts)
        is_frame = node.tag in ("html", "body", "main") or node.css_first("h1, main") is not None
        return has_script and is_frame and _letters(node) > 0.7 * self._page_letters

    @cached_property
    def _page_letters(self) -> int:
        return _letters(self._tree.body) if self._tree.body else 0


def _letters(node: LexborNode) -> int:
    code = sum(len(unmarked(one.text()).replace(" ", "")) for one in node.css("script, style"))
    return len(unmarked(node.text()).replace(" ", "")) - code
