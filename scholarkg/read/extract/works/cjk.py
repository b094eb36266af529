"""Chinese and Japanese citations, whose punctuation says more than their words do to the tagger."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language.text import has_cjk
from scholarkg.read.extract.tagging.tokens import CJK
from scholarkg.read.extract.works.rows import SUGGESTED, Row

_NAME = rf"[{CJK}々]{{1,4}} ?[{CJK}々]{{1,3}}[*#†]{{0,2}}"
_BYLINE = lazy(
    rf"(?P<names>{_NAME}(?: ?[,，、・;；] ?{_NAME})*(?:[,，]? ?(?:等|ほか|他))?)"
    r"(?:[.．。:：,，]? ?[(（]?(?:19|20)\d\d年?[)）]?)?(?:[.．。:：,，] ?|(?= ?[「『《“]))"
)
_QUOTED = lazy(r" ?(?:「(.{4,200}?)」|『(.{4,200}?)』|《(.{4,200}?)》|“(.{4,200}?)”)")
# As GB/T 7714 has it, a letter in brackets gives the type of work.
_PLAIN = lazy(r"(.{5,200}?)(?: ?[\[［][A-Z]{1,2}(?:/OL)?[\]］]|[．。，]|[.,](?!\d)|$)")
_VENUE = lazy(
    rf"[\s/.．。,，:：『《]*(?:[{CJK}]{{2,3}}[:：] ?)?((?=[^,，.．]*[{CJK}])[^,，.．。(（』》]{{2,60}})"
)
_PUBLISHER = lazy("出版|書店|书局|書房|印书馆|大学$")


def read_cjk(row: Row) -> bool:
    """Whether the line reads as names, a title and a venue; if so, those are now its fields."""
    text = row.line.text
    if not has_cjk(text):
        return False
    byline = _BYLINE.match(text)
    at = byline.end() if byline else 0
    title = _QUOTED.match(text, at) or (_PLAIN.match(text, at) if byline else None)
    if not title or not has_cjk(title[0]) or not row.all("date"):
        return False
    row.fields = row.all("date", "details")
    if byline:
        row.put("authors", *byline.span("names"))
    row.put("title", *title.span(title.lastindex or 0))
    if venue := _VENUE.match(text, title.end()):
        dates = [date.start for date in row.within(*venue.span(1)) if date.end >= venue.end(1) - 1]
        label = "publisher" if _PUBLISHER.search(venue[1]) else "venue"
        row.put(label, venue.start(1), min(dates, default=venue.end(1)), SUGGESTED)
    elif latin := re.compile(r"[\s.．,，]*([A-Z][^,，.(]{2,80})").match(text, title.end()):
        row.put("venue", *latin.span(1), SUGGESTED)
    return True
