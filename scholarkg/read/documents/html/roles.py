"""What an element is for: content, the page's margin, or nothing that a visitor reads."""

from selectolax.lexbor import LexborNode

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.html.css import Declarations
from scholarkg.read.documents.html.positions import unmarked

UNREAD_TAGS = frozenset(
    {"head", "script", "style", "template", "noscript", "svg", "canvas", "iframe", "object", "video", "audio"}
    | {"select", "textarea", "title", "del", "s", "strike", "rt", "rp", "annotation", "dialog", "noembed"}
)
_NAVIGATION = lazy(
    r"(?:^| )(?:(?:site|main|top|page|layout|greedy)[-_]{0,2})?"
    r"(?:nav|navbar|navigation|menu|menubar|topnav|sidenav|breadcrumbs?|pagination|toc|masthead__menu)(?: |$)"
)
_FOOTER = lazy(r"(?:^| )(?:(?:site|page|main)[-_]{0,2})?(?:footer|copyright|colophon)(?:-text)?(?: |$)")
_ICON_FONT = lazy(r"material-(?:icons|symbols)|google-symbols")
_EXTRA = lazy(r"abstract|bibtex|(?:^|[ _-])(?:abs|bib)(?:[ _\d-]|$)")
_UNSEEN = lazy(r"sr-only|visually-hidden|screen-reader|skip-link|skip-to|tooltip-?text|cookie|headerlink")
_BIBTEX = lazy(r"@[a-zA-Z]{3,20} ?\{")
_ENTRY_TAGS = frozenset({"li", "blockquote", "td", "dd"})


def hint_of(attributes: dict[str, str | None]) -> str:
    return unmarked(f"{attributes.get('class') or ''} {attributes.get('id') or ''}"[:300]).lower()


def is_unread(node: LexborNode, tag: str, hint: str, declared: Declarations) -> bool:
    """What a tab or a "more" button shows counts, unless it only glosses an entry."""
    if (
        tag in UNREAD_TAGS
        or _ICON_FONT.search(hint)
        or (tag != "body" and _UNSEEN.search(hint) and _length(node) < 850)
    ):
        return True
    hidden = declared.get("display") == "none" or "collapse" in hint
    if tag == "details" and (summary := node.css_first("summary")):
        return _EXTRA.match(unmarked(summary.text()).lower().strip("[]▶► ")) is not None
    if (hidden or tag in ("pre", "code") or "bib" in hint) and _BIBTEX.match(
        unmarked(node.text().lstrip()[:200])
    ):
        return True
    return hidden and (_EXTRA.search(hint) is not None or ("bio" not in hint and _is_one_paragraph(node)))


def _length(node: LexborNode) -> int:
    """Without white space, of which a minified page has less."""
    return len(unmarked(node.text()).replace(" ", ""))


def _is_one_paragraph(node: LexborNode) -> bool:
    return len(node.css("p, div, li, br, tr, a, h1, h2, h3, h4")) <= 1 and _length(node) > 340


def is_margin(node: LexborNode, tag: str, hint: str, role: str | None) -> bool:
    """Navigation or a footer. A block that is named so but holds the page's content is neither."""
    if tag == "footer" or role == "contentinfo" or _FOOTER.search(hint):
        parent = node.parent
        in_entry = parent is not None and (
            parent.tag in _ENTRY_TAGS or "card" in (parent.attributes.get("class") or "")
        )
        return not in_entry and tag != "body" and _length(node) < 1700
    if tag == "nav" or role == "navigation" or _NAVIGATION.search(hint):
        linked = sum(_length(link) for link in node.css("a"))
        return tag != "body" and _length(node) - linked < 100 and not node.css_first("h1:not(:has(a))")
    return False
