"""Buttons that show what stands beside them."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from selectolax.lexbor import LexborNode

from scholarkg.language import wordlists
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.cascade import Cascade, classes_of
from scholarkg.read.documents.html.positions import unmarked
from scholarkg.read.documents.html.scripting import Hidden, Scripting

_CONTROL = (
    "button, [onclick], [role=button], [role=tab], input[type=button], a:not([href]),"
    "a[href=''], a[href^='#'], a[href^='javascript:' i], [data-toggle], [data-bs-toggle]"
)
_AIMED = "[aria-controls], [data-target], [data-bs-target], a[href^='#']:not([href='#'], [onclick])"
_LONGEST_LABEL = 50


class Controls:
    def __init__(self, cascade: Cascade, assets: Assets, scripting: Scripting) -> None:
        self._assets, self._scripting = assets, scripting
        self._controls = cascade.select(_CONTROL)
        self._has_more = cache(self._find_more)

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
            and self._scripting.undoes(script, hidden)
            and any(
                "onclick" in node.attributes or self._scripting.picks(script, node)
                for node in islice(before.traverse(), 10)
            )
            for script in self._scripting.scripts
        )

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
            part.mem_id in self._controls
            or any(self._scripting.picks(script, part) for script in self._scripting.scripts)
            for part in node.traverse()
        )


def _siblings(node: LexborNode, direction: str) -> Iterator[LexborNode]:
    while sibling := getattr(node, direction):
        node = sibling
        if node.is_element_node and node.tag not in ("br", "script", "style"):
            yield node
