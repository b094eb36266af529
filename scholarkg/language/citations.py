"""The small parts of a citation, from however they were typed: its status, its pages, its words."""

import html
import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists

_DASH = r"[-‐‑‒–—−~～]"
_PAGE_LABEL = lazy(r"^(?:(?:pp?|pages?|p[aá]gs?|[SС])(?:\. ?| )|pp(?=\d))|[.,;\s]+$|页$", re.IGNORECASE)
_PAGE_DASH = lazy(rf" ?{_DASH}+ ?")
_NUMBERED = lazy(r"(?<![\w.:-])([A-Za-z]{0,2})(\d{1,7})-([A-Za-z]{0,2})(\d{1,7})(?![\w.:-])")
_NO_PAGES = lazy(r"(?:n/a|n\.? ?pag|none|null|x+|0+|\?+|[+ ])?(?:-(?:n/a|x+|0+|\?+))?|\d+ (?:pages|pp)", re.I)
_STYLE_TAGS = (
    "i|b|em|strong|su[bp]|inf|scp?|span|tt|u|a|font|small|mark|ins|italic|bold|roman|underline|monospace"
)
_FORMULA_TAGS = r"inline-formula|formula|tex(?:-math)?|math|m[inos]|mrow|msu[bp]|mtext|(?:jats|mml):[\w-]+"
_TAG = lazy(rf"</?(?:{_STYLE_TAGS}|{_FORMULA_TAGS})(?: [\w:-]+ ?=[^<>]*)? ?/?>|<!\[CDATA\[|\]\]>", re.I)
_BREAK = lazy(r"</?(?:jats:)?(?:p|br|div|title|sec)(?: [\w:-]+ ?=[^<>]*)? ?/?>", re.I)
_ENTITY = lazy(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")


def status_of(text: str) -> str | None:
    """The status that the text speaks of. Give it a note, a date or a venue, and never a title."""
    labels = wordlists.groups("statuses")
    return next((label for label in labels if wordlists.says("statuses", text, label)), None)


def page_range(text: str) -> str | None:
    """ "1123-1131" from "pp. 1123–31". An article number stays as it is, and a placeholder gives None."""
    pages = _PAGE_DASH.sub("-", _PAGE_LABEL.sub("", " ".join(text.split()))).removesuffix("-+").strip("-")
    if _NO_PAGES.fullmatch(pages) or status_of(pages):
        return None
    return _NUMBERED.sub(_expanded, pages)


def _expanded(found: re.Match[str]) -> str:
    prefix, first, last_prefix, last = found.groups()
    whole = first[: max(0, len(first) - len(last))] + last
    if last_prefix not in ("", prefix) or int(whole) < int(first):
        return found[0]
    return f"{prefix}{first}" if whole == first else f"{prefix}{first}-{prefix}{whole}"


def plain_text(text: str) -> str:
    """One line without the tags and entities that databases leave. Any other `<` or `&` is text."""
    for _ in range(2):  # some escape twice
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join(_TAG.sub("", _BREAK.sub(" ", text)).split())
