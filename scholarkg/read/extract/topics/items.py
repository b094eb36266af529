"""Cutting a line of a list into its label and its items."""

import re
from functools import cache

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import CELL, Line
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.structure.headings import meaning_of

SEPARATOR = lazy(r"\s*(?:[,;，；、。|·•・\t]|\s/+\s|\.\s(?=[A-Z]))\s*")
ASIDE = lazy(r" ?[(（\[]([^()（）\[\]]*+)(?<!-)[)）\]]?")
_LABEL = lazy(r"([^:：\t,;|\[]{1,70}?)(?:[:：]\s*| [-–—] )(?=\S)|([A-Z][A-Z &]{5,}) (?=[A-Z][a-z])")
_EDGES = lazy(r"^(?:[^\w.]|\d{1,2}[.)]? )+|(?<=[\w+#)])[^\w+#)]+$")


def split_label(line: Line) -> tuple[str | None, str]:
    """The words that open a line and name what follows, and what follows."""
    if CELL in line.text and _LABEL.match(line.text, line.text.index(CELL) + 1):
        line = cut(line, line.text.index(CELL))  # a group of groups
    text = line.text
    bold = next((span.end for span in line.spans if span.style == "bold" and span.start < 3), 0)
    first, _, rest = text.partition(CELL)
    if label := _LABEL.match(text):
        is_rated = is_level(SEPARATOR.split(text[label.end() :], maxsplit=1)[0])  # "R: advanced"
        return (None, text) if is_rated else ((label[1] or label[2]).strip(), text[label.end() :])
    if rest and CELL not in rest and ("," in rest or bold or meaning_of(first).pure):
        return first, rest
    if 0 < bold < len(text) - 3 and not SEPARATOR.match(text, bold) and text[bold + 1] != "(":
        return text[:bold], text[bold:]
    return None, text


def is_level(text: str) -> bool:
    return not wordlists.finder("topic-words", "level").sub("", text).strip(" ./")


def items_of(text: str) -> list[str]:
    parts = SEPARATOR.split(_examples().sub(", ", ASIDE.sub("", text)))
    last = parts[-1].split(" and ")
    # "a, b and c" ends in two items, but "a, Wealth and Income Inequality" in one.
    if len(parts) > 1 and len(last) == 2 and not _lead().match(parts[-1]):
        shares_head = (
            last[0].istitle() and " " not in last[0] and (" " in last[1] or last[1] in text[: -len(last[1])])
        )
        parts[-1:] = [parts[-1]] if shares_head else last
    return [name for name in map(_bare, parts) if name]


def _bare(item: str) -> str:
    """Without a level or a label on either side: "basic knowledge of R", "R: basic", "Web: Flask"."""
    before, after = [*re.split(r": | [-–—] ", item, maxsplit=1), ""][:2]
    name = before if is_level(after) or ": " not in item else after
    return _EDGES.sub("", _lead().sub("", _EDGES.sub("", name)))


@cache
def _lead() -> re.Pattern[str]:
    level, lead = wordlists.any_of("topic-words", "level"), wordlists.any_of("topic-words", "lead")
    return re.compile(rf"^(?:(?:{level} )?{lead} )+", re.IGNORECASE)


@cache
def _examples() -> re.Pattern[str]:
    """Words that go on to narrower items, and so end one as a comma does."""
    return re.compile(rf"(?: and)? {wordlists.any_of('interests', 'narrowing')}(?: |:|$)")
