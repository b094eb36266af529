"""What a page says about itself outside its text."""

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base.decoding import clean
from scholarkg.read.documents.html.positions import unmarked

_PARTING = frozenset(
    {"br", "div", "p", "li", "dt", "dd", "td", "th", "header", "h1", "h2", "h3", "h4", "h5", "h6"}
)
_SELECTORS = {
    "title": ("title", 'meta[property="og:title"]'),
    "author": ('meta[name="author" i]',),
    "url": ('link[rel="canonical" i]', 'meta[property="og:url"]'),
    "description": ('meta[name="description" i]', 'meta[property="og:description"]'),
    "brand": (
        ".navbar-brand, .site-title, .navbar-title, .masthead__menu-item--lg, .brand, nav .logo, nav a.title",
        'meta[property="og:site_name"]',
    ),
}


def read_metadata(tree: LexborHTMLParser) -> dict[str, str]:
    metadata = {}
    for key, selectors in _SELECTORS.items():
        values = (_value(node) for selector in selectors if (node := tree.css_first(selector)))
        if value := next(filter(None, values), None):
            metadata[key] = value
    return metadata


def _value(node: LexborNode) -> str:
    attribute = {"meta": "content", "link": "href"}.get(node.tag or "")
    return clean(unmarked(node.attributes.get(attribute) or "") if attribute else one_line(node))


def one_line(node: LexborNode) -> str:
    """Its text, with a space wherever a block or a break parts words."""
    pieces: list[str] = []
    waiting: list[LexborNode | None] = [node]
    while waiting:
        if (part := waiting.pop()) is None:
            pieces.append(" ")
        elif part.is_text_node:
            pieces.append(part.text_content or "")
        elif part.is_element_node:
            border = [None] if part.tag in _PARTING else []
            waiting += [*border, *reversed(list(part.iter(include_text=True))), *border]
    return unmarked("".join(pieces))


def icon_label(link: LexborNode) -> str:
    """What a link without text stands for."""
    nodes = [node.attributes for node in link.traverse()][:6]
    for name in ("title", "aria-label", "alt"):
        for attributes in nodes:
            if label := attributes.get(name):
                return label
    classes = " ".join(attributes.get("class") or "" for attributes in nodes).split()
    icons = [name[3:] for name in classes if name.startswith(("fa-", "ai-", "bi-"))]
    sizes_and_families = ("fw", "lg", "sm", "solid", "brands", "regular", "stack")
    return next((icon for icon in icons if icon not in sizes_and_families and not icon[:1].isdigit()), "")
