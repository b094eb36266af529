"""The small parts of a citation, from however they were typed: its status, its pages, its words."""

import html
import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.latex import RAISED, typeset_formulas

_DASH = r"[-‐‑‒–—−~～]"
_PAGE_LABEL = lazy(
    r"^(?:(?:pp?|pages?|p[aá]gs?|[SС])(?:\. ?| )|pp(?=\d)|(?-i:p)(?=\d))|[.,;\s]+$|页$", re.IGNORECASE
)
_PAGE_DASH = lazy(rf" ?{_DASH}+ ?")
_NUMBERED = lazy(r"(?:^|(?<=[,;])|(?<=[,;] ))([A-Za-z]{0,2})(\d{1,7})-([A-Za-z]{0,2})(\d{1,7})(?=$|[,;])")
_SAME_ENDS = lazy(r"^(\w+)-\1$")
_ISSUE_LABEL = r"(?i:issue|number|no|nr|n|heft)[.°º]* ?(?=\d)"
# Scopus adds the series or the month: "7616 LNCS", "2019-January".
_VOLUME_RESIDUE = lazy(r"^(?i:vol(?:ume)?|bd|band)\.? ?(?=\d)|(?<=\d) LN[A-Z]{2,5}$|^\d{4}-(?:[A-Z][a-z]+)?$")
_BOTH = lazy(rf"(\d+)(?: ?\((\d[\d/–-]*)\)|,? {_ISSUE_LABEL}(\d[\d/–-]*))")
# The last is Elsevier's item number, which Zotero gives as pages.
_NO_PAGES = lazy(r"(?:x{2,}|0+|\?+)?(?:-(?:x{2,}|0+|\?+))?|\d+ (?:pages|pp)|S\d{15}[\dX]", re.IGNORECASE)
_STYLE_TAGS = (
    "[aibu]|em|strong|su[bp]|inf|scp?|span|tt|font|small|mark|ins|italic|bold|roman|underline|monospace"
)
_FORMULA_TAGS = "inline-formula|formula|tex(?:-math)?|math|m[inos]|mrow|msu[bp]|mtext"
_ATTRIBUTES = r"(?: [\w:-]+ ?=[^<>]*)? ?/?>"
_TAG = lazy(rf"</?({_STYLE_TAGS}|{_FORMULA_TAGS}|(?:jats|mml|ce):[\w-]+){_ATTRIBUTES}", re.I)
_END_TAG = lazy(r"</([\w:-]+)>")
_RESIDUE = lazy(r"<!\[CDATA\[|\]\]>|<(?:mml:)?annotation\b[^<>]*>[^<>]*</(?:mml:)?annotation>")
_RAISED_TAG = lazy(r"<sup>([\d+−-]{1,6})</sup>", re.I)
_RAISED_NOTE = lazy(r"(?<!\bM)<sup>([^<>]{1,30})</sup>", re.I)  # but for "Mᶜ" and "Mª"
_TEX_TAG = lazy(r"(<tex(?:-math)?(?: [^<>]*)?>)([^<>]{1,200})", re.I)
_TITLE_END = lazy(r" ?\[[JCMD](?:/OL)?\]\.?$|(?<=[^\s.])\.$")
_ABBREVIATION = lazy(r"(?:\.\w{1,2}|\b(?:al|etc|spp?|nov|Inc|Jr))\.$")
_ASIDE_OR_CLAUSE = lazy(r" ?[(\[（]([^()\[\]（）]*)[)\]）]|(?:[,;.:] | [-–—] )([^,;.:()]*)\.?$")
_BREAK = lazy(rf"</?(?:p|br|div|jats:(?:p|title|sec)){_ATTRIBUTES}", re.I)
_ENTITY = lazy(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")


def status_of(text: str) -> str | None:
    """The status that the text speaks of. Give it a note, a date or a venue, and never a title."""
    labels = wordlists.groups("statuses")
    return next((label for label in labels if wordlists.says("statuses", text, label)), None)


def is_only_sent(status: str | None) -> bool:
    """Whether a work of this status has not been taken by the venue that is named beside it."""
    return status_of(status or "") in ("Under review", "In preparation")


def split_status(text: str) -> tuple[str | None, str]:
    """The status in a venue's name, and the rest: "To appear in Marine Letters", "ICML (under review)"."""
    if opening := _opening_status(text.lstrip("([ ")):
        rest = opening.string[opening.end() :].lstrip(")] ,.:;-–—")
        link = wordlists.finder("citation-words", "status-link").match(rest)
        rest = rest[link.end() :].lstrip(" :") if link else rest
        return status_of(opening[0]), rest.removesuffix(")") if "(" not in rest else rest
    for found in _ASIDE_OR_CLAUSE.finditer(text):
        if _opening_status(remark := found[1] or found[2] or ""):
            return status_of(remark), (text[: found.start()] + text[found.end() :]).strip()
    # "Marine Letters in press", but not "The Year in Review"
    last = wordlists.finder("statuses", "In press", "Under review").search(text)
    if last and last[0].islower() and not text[last.end() :].strip(". ") and text[: last.start()].istitle():
        return status_of(last[0]), text[: last.start()].strip()
    return None, text


def _opening_status(text: str) -> re.Match[str] | None:
    """Words such as "conditionally" may come first."""
    statuses, lead = (
        wordlists.finder("statuses"),
        wordlists.finder("citation-words", "status-lead").match(text),
    )
    return (statuses.match(text, lead.end() + 1) if lead else None) or statuses.match(text)


def is_placeholder(text: str) -> bool:
    """Whether a database wrote this where it had no value."""
    return text.lower().strip("(). ") in wordlists.folded("citation-words", "placeholder")


def page_range(text: str) -> str | None:
    """ "1123-1131" from "pp. 1123–31". An article number stays as it is, and a placeholder gives None."""
    pages = _PAGE_DASH.sub("-", _PAGE_LABEL.sub("", " ".join(text.split()))).removesuffix("-+").strip("-")
    if _NO_PAGES.fullmatch(pages) or status_of(pages) or is_placeholder(pages.partition("-")[0]):
        return None
    return _SAME_ENDS.sub(r"\1", _NUMBERED.sub(_expanded, pages))


def volume_and_issue(volume: str | None, issue: str | None) -> tuple[str | None, str | None]:
    """Without their labels, and apart where the volume holds both: "Vol. 12 (3)"."""
    volume, issue = _VOLUME_RESIDUE.sub("", volume or ""), re.sub(rf"^{_ISSUE_LABEL}", "", issue or "")
    if both := _BOTH.fullmatch(volume):
        volume, issue = both[1], issue or both[2] or both[3]
    return volume or None, issue or None


def _expanded(found: re.Match[str]) -> str:
    prefix, first, last_prefix, last = found.groups()
    whole = first[: max(0, len(first) - len(last))] + last
    if last_prefix not in ("", prefix) or int(whole) < int(first):
        return found[0]
    return f"{prefix}{first}-{prefix}{whole}"


def plain_text(text: str) -> str:
    """One line without the tags and entities that databases leave. Any other `<` or `&` is text."""
    for _ in range(2):  # some escape twice
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "<" in text:
        text = _TEX_TAG.sub(lambda tex: tex[1] + typeset_formulas(tex[2].strip()), _RESIDUE.sub("", text))
        text = _RAISED_TAG.sub(lambda raised: raised[1].translate(RAISED), _BREAK.sub(" ", text))
        closed = {name.lower() for name in _END_TAG.findall(text)}
        text = _TAG.sub(lambda tag: "" if tag[1].lower() in closed or ":" in tag[1] else tag[0], text)
    return " ".join(text.split())


def plain_names(text: str) -> str:
    return plain_text(without_raised_notes(text))


def without_raised_notes(names: str) -> str:
    """Without the raised letters and numbers that point to affiliations. Marks stay."""
    return _RAISED_NOTE.sub(lambda note: re.sub(r"\b[a-z]\b|[\d, ]", "", note[1]), names)


def plain_title(text: str) -> str:
    """As `plain_text`, and without the full stop or the "[J]" that a citation style adds."""
    title = plain_text(text)
    return title if _ABBREVIATION.search(title) else _TITLE_END.sub("", title)
