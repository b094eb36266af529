"""What a visitor cannot get to see: hidden with nothing to show it, or struck out."""

from collections.abc import Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.cascade import Cascade, classes_of
from scholarkg.read.documents.html.css import Block, Rule
from scholarkg.read.documents.html.scripting import Hidden
from scholarkg.read.documents.html.showing import shown_on_request

_ZERO = r"0*\.?0+(?:[a-z]{1,4}|%)?"
_FAR = r"-(?:\d{4,}(?:\.\d+)?px|999px|\d{3,}r?em)"
_CLIPS = ("overflow", "hidden|clip")
_PLACED = ("position", "absolute|fixed|relative")


class _Way(NamedTuple):
    hides: str  # a pattern for the value
    needs: tuple[str, str] | None = None  # another property, and a pattern for its value
    inherited: bool = False  # so that a child can undo it


_WAYS = {
    "display": _Way("none"),
    "content-visibility": _Way("hidden"),
    "opacity": _Way(_ZERO),
    "visibility": _Way("hidden|collapse", inherited=True),
    "font-size": _Way(rf"{_ZERO}(?:/.*)?", inherited=True),
    "color": _Way(rf"transparent|(?:rgb|hsl)a?\((?:[^,]+,[^,]+,[^,]+,|.*/) ?{_ZERO} ?\)", inherited=True),
    "transform": _Way(rf"scale[xy]?\({_ZERO}\)"),
    "clip": _Way(r"rect\((?:[01](?:px)?[, ]*){4}\)", ("position", "absolute|fixed")),
    "clip-path": _Way(r"inset\((?:50|100)%\)|circle\(0\)"),
    **dict.fromkeys(("height", "max-height", "width", "max-width"), _Way(_ZERO, _CLIPS)),
    **dict.fromkeys(("left", "top"), _Way(_FAR, _PLACED)),
    **dict.fromkeys(("text-indent", "margin-left"), _Way(_FAR)),
}
_MAY_HIDE = "[style], [hidden], [class], style, link"
_AT_SOME_WIDTH = lazy(
    r"d-(?:sm|md|lg|xl|xxl)-(?!none)|(?:sm|md|lg|2?xl|dark|[\w-]*(?:hover|checked|focus|open)):(?:block|flex|grid|inline|table|visible|contents|list)"
)


class Unseen(NamedTuple):
    hidden: list[LexborNode]
    struck: list[LexborNode]


def unseen(tree: LexborHTMLParser, assets: Assets, file: str) -> Unseen:
    if not tree.css_first(_MAY_HIDE):
        return Unseen([], [])
    cascade = Cascade(tree, [*_usual_rules(assets), *assets.rules], file)
    hidden = [one for one in _hidden(cascade) if one.node.text().strip() or one.node.css_first("a, img")]
    shown = shown_on_request(hidden, tree, cascade, assets) if hidden else set()
    struck = cascade.having("text-decoration", lambda value: "line-through" in value)
    return Unseen(
        [part for one in hidden if one not in shown for part in _parts(one, cascade)],
        [node for node, _ in struck],
    )


def _usual_rules(assets: Assets) -> Iterator[Rule]:
    """The browser's own, and the well-known classes of a sheet that is not at hand."""
    yield Rule(":where([hidden]:not([hidden=until-found]))", Block({"display": "none"}), layered=True)
    if assets.lacks_sheet or assets.lacks_script or not assets.rules:
        for name in wordlists.written("sites", "hiding-classes"):
            yield Rule(f".{name}", Block({"display": "none"}))
        for name in wordlists.written("showing", "striking-classes"):
            yield Rule(f".{name}", Block({"text-decoration": "line-through"}))


def _hidden(cascade: Cascade) -> Iterator[Hidden]:
    for name, way in _WAYS.items():
        hides = lazy(way.hides)
        for node, declaration in cascade.having(name, hides.fullmatch):
            if way.needs and not lazy(way.needs[1]).match(cascade.value(node, way.needs[0])):
                continue
            if name == "color" and _is_painted(node, cascade):
                continue
            if not (declaration.selector and any(map(_AT_SOME_WIDTH.match, classes_of(node)))):
                yield Hidden(node, name, declaration, hides.fullmatch)


def _is_painted(node: LexborNode, cascade: Cascade) -> bool:
    """Letters without a colour may show a gradient, an outline or a shadow."""
    names = ("background-clip", "-webkit-background-clip", "-webkit-text-stroke", "text-shadow")
    return any(cascade.value(node, name) for name in names)


def _parts(hidden: Hidden, cascade: Cascade) -> Iterator[LexborNode]:
    """The element, or what is left of it around the descendants that show themselves."""
    undoing: set[int] = set()
    around: set[int] = set()
    for node in hidden.node.traverse() if _WAYS[hidden.property].inherited else ():
        value = cascade.value(node, hidden.property)
        if value not in ("", "inherit", "unset") and not hidden.hides(value):
            undoing.add(node.mem_id)
            while node.mem_id != hidden.node.mem_id and node.parent and node.parent.mem_id not in around:
                node = node.parent
                around.add(node.mem_id)
    waiting = [hidden.node]
    while waiting:
        node = waiting.pop()
        if node.mem_id in around and node.mem_id not in undoing:
            waiting += node.iter(include_text=True)
        elif node.mem_id not in undoing and (node.is_element_node or node.text().strip()):
            yield node
