"""Taking what no visitor sees out of a parsed page, and saying where it was."""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.files import system_name
from scholarkg.read.documents.html import roles
from scholarkg.read.documents.html.assets import Assets
from scholarkg.read.documents.html.hiding import unseen
from scholarkg.read.documents.html.positions import MARK, unmarked
from scholarkg.read.documents.html.styles import Styles

_ITEMS = "[itemscope], [typeof]"
_MOST_REPORTED = 10
_LONGEST_ICON_NAME = 20
_HINT = "if visitors do see it, name its id in the aria-controls of the button that shows it"


def leave_out_unseen(tree: LexborHTMLParser, assets: Assets, styles: Styles, file: str) -> list[Diagnostic]:
    """The messages quote nothing, since a build's log may be public."""
    hidden, struck = unseen(tree, assets, file)
    for node in hidden:
        if _names_icon(node) and node.parent:
            node.parent.attrs["aria-label"] = unmarked(node.text())
    gone = {node.mem_id: node for node in (*hidden, *struck)}
    read: dict[int, bool] = {}
    lines = sorted(
        int(mark[1])
        for node in {node.mem_id: node for node in hidden}.values()
        if (mark := MARK.search(node.text()))
        and not _names_icon(node)
        and _would_be_read(node, gone, styles, read)
    )
    for node in gone.values():
        _empty(node)
    places = [(line, "hidden text") for line in lines[:_MOST_REPORTED]]
    if rest := lines[_MOST_REPORTED:]:
        places.append((rest[0], f"{len(rest):,} more hidden passages from here on"))
    lacks = assets.lacks_script
    reason = "only a script that is not at hand could show" if lacks else "nothing on the page seems to show"
    return [
        Diagnostic(
            "warning" if lacks else "note", f"left out {what}, which {reason}", Source(file, line), _HINT
        )
        for line, what in places
    ]


def without_hidden_items(html: str, file: str) -> LexborHTMLParser:
    """For microdata and RDFa. A hidden property or person is written for machines; a hidden entry is not."""
    tree = LexborHTMLParser(html)
    if tree.css_first(_ITEMS):
        hidden, struck = unseen(tree, Assets(tree, html, file, Path(system_name(file)).parent), file)
        for node in [node for node in (*hidden, *struck) if node.is_element_node and node.text().strip()]:
            first = node.css_first(_ITEMS)
            if first and "Person" not in (
                first.attributes.get("itemtype") or first.attributes.get("typeof") or ""
            ):
                _empty(node)
    return tree


def _names_icon(node: LexborNode) -> bool:
    """It is all the text of a link, there for screen readers."""
    if not node.parent or node.parent.tag != "a":
        return False
    return len(text := unmarked(node.parent.text())) <= _LONGEST_ICON_NAME and text == unmarked(node.text())


def _empty(node: LexborNode) -> None:
    """Nodes are only detached: others of those to go may be inside."""
    if node.tag not in ("html", "body"):
        node.decompose(recursive=False)
        return
    for child in [child for body in node.css("body") for child in body.iter(include_text=True)]:
        child.decompose(recursive=False)


def _would_be_read(
    node: LexborNode, gone: dict[int, LexborNode], styles: Styles, known: dict[int, bool]
) -> bool:
    """A hidden menu or abstract is no loss."""
    if node.is_element_node and not _is_content(node, styles):
        return False
    path, above = [], node.parent
    while above and above.is_element_node and above.mem_id not in known:
        path.append(above)
        above = above.parent
    is_read = known.get(above.mem_id, True) if above else True
    for one in reversed(path):
        is_read = known[one.mem_id] = is_read and one.mem_id not in gone and _is_content(one, styles)
    return is_read


def _is_content(node: LexborNode, styles: Styles) -> bool:
    tag, attributes = node.tag or "", node.attributes
    hint = roles.hint_of(attributes)
    return tag in ("html", "body") or not (
        tag in ("button", "label", "form")
        or roles.is_unread(node, tag, hint, styles.of(node.mem_id, tag, attributes))
        or roles.is_margin(node, tag, hint, attributes.get("role"))
    )
