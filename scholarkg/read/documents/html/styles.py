"""How an element looks, from its tag, its class names, the page's style sheets and its own style."""

import re
from collections import defaultdict

from selectolax.lexbor import LexborHTMLParser, SelectolaxError

from scholarkg.base.patterns import lazy
from scholarkg.base.tables import read_table
from scholarkg.read.documents.drafts import Style
from scholarkg.read.documents.html.css import Declarations, Rule, own_style

_SPACING = ("margin-left", "margin-right", "padding-left", "padding-right")
_LENGTH = lazy(r"(\d{1,4}(?:\.\d+)?|\.\d+)(px|pt|r?em|%)")
_SIMPLE_SELECTOR = lazy(r"[\w.#>+*\s-]{1,200}")
_MAX_MATCHING_WORK = 3_000_000  # rules times elements; each rule visits every element
_BLOCK_DISPLAYS = frozenset({"block", "flex", "grid", "list-item", "table", "table-row", "table-cell"})
_BLOCK_TAGS = frozenset({"li", "div", "p", "ul", "td", "h1", "h2", "h3", "h4", "h5", "h6"})
_FONT_SIZES = (0.63, 0.82, 1.0, 1.13, 1.5, 2.0, 3.0)
_NAMED_SIZES = dict(
    zip(("x-small", "small", "medium", "large", "x-large", "xx-large"), _FONT_SIZES, strict=False)
)


class Styles:
    def __init__(self, tree: LexborHTMLParser, own_rules: list[Rule], elements: int) -> None:
        defaults = read_table("read/documents/html/default-styles.toml")
        self._defaults = {
            name: dict(one.split(": ") for one in css.split("; "))
            for names, css in defaults.items()
            for name in names.split()
        }
        self._from_sheets: dict[int, Declarations] = defaultdict(dict)
        rules = [
            (rule.selector, rule.block.declared)
            for rule in own_rules
            if rule.always and _SIMPLE_SELECTOR.fullmatch(rule.selector)
        ]
        rules = rules[-max(_MAX_MATCHING_WORK // (elements + 1), 1) :]
        for selector, declared in sorted(rules, key=lambda rule: (rule[0].count("#"), rule[0].count("."))):
            try:
                for node in tree.css(selector):
                    self._from_sheets[node.mem_id].update(declared)
            except SelectolaxError:
                continue  # a browser skips a rule that it cannot parse, too

    def of(self, node_id: int, tag: str, attributes: dict[str, str | None]) -> Declarations:
        found = dict(self._defaults.get(tag, ()))
        for name in (attributes.get("class") or "").lower().split():
            found.update(self._defaults.get(f".{name}", ()))
        found.update(self._from_sheets.get(node_id, ()))
        if tag == "font" and (size := re.fullmatch(r"([+-]?)(\d)", (attributes.get("size") or "").strip())):
            step = int(size[0]) + (3 if size[1] else 0)
            found["font-size"] = f"{_FONT_SIZES[min(max(step, 1), 7) - 1]}rem"
        if own := attributes.get("style"):
            found.update(own_style(own).declared)
        if "mso-tab-count" in (own or ""):  # a tab, as Word writes it
            found["display"] = "inline-block"
        if "hidden" in attributes:
            found["display"] = "none"
        return found


def restyle(style: Style, declared: Declarations) -> Style:
    if weight := declared.get("font-weight"):
        style = style._replace(bold=weight in ("bold", "bolder", "600", "700", "800", "900"))
    if slant := declared.get("font-style"):
        style = style._replace(italic=slant in ("italic", "oblique"))
    if "underline" in declared.get("text-decoration", ""):
        style = style._replace(underline=True)
    if declared.get("vertical-align") == "super":
        style = style._replace(sup=True)
    if size := declared.get("font-size"):
        style = style._replace(size=round(min(length(size, style.size) or style.size, 10), 3))
    return style


def is_block(tag: str, declared: Declarations) -> bool:
    display = declared.get("display", "")
    if display.startswith("inline"):
        return tag in _BLOCK_TAGS and display != "inline"
    return display in _BLOCK_DISPLAYS or (display == "none" and tag not in ("span", "a", "b", "i", "em"))


def is_row(declared: Declarations) -> bool:
    is_column = "column" in declared.get("flex-direction", "")
    return declared.get("display") in ("flex", "grid", "table-row") and not is_column


def stands_apart(declared: Declarations) -> bool:
    """From its neighbours in the line, as a badge does."""
    if declared.get("display", "").startswith("inline-") or declared.get("float") == "left":
        return True
    return any(length(declared.get(name, "")) >= 0.3 for name in _SPACING)


def length(value: str, em: float = 1.0) -> float:
    """In multiples of the browser's default font size; 0 if unknown."""
    if match := _LENGTH.match(value):
        return float(match[1]) * {"px": 1 / 16, "pt": 1 / 12, "rem": 1.0, "em": em, "%": em / 100}[match[2]]
    return {"larger": em * 1.2, "smaller": em / 1.2}.get(value) or _NAMED_SIZES.get(value, 0.0)
