"""What the words on both sides of a line break say about it: did the author end the line, or its width?"""

import re
from collections.abc import Sequence
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists

_FIRST_WORD = lazy(r"(?!to (?:appear|be)\b)([a-zà-öø-ÿ]++)(?:[-’'][a-z]+)*(?:[ ,;)]|\.(?!\w)|$)")
_CJK = lazy("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")
_FIELD_LABEL = lazy(r"[^\W\d][\w.’'/& -]{1,35}(?:\(s\))? ?[:：]")
_NEW_WORD = lazy(r"[(\[]|[A-Z][a-z]*[ ,:]")
_UNWRAPPABLE = lazy(r"://|\||---|\S {3}")  # addresses and tables
_NARROWEST, _WIDEST = 45, 135  # columns at which editors wrap


def ends_open(text: str) -> bool:
    """The text stops where no author would: after "of the", or within a word."""
    last = text[-40:].rpartition(" ")[2]
    return last in wordlists.written("line-breaks", "open-ends") or (
        last[-1:] == "-" and last[-2:-1].isalpha()
    )


def plainly_continues(before: str, after: str) -> bool:
    if ends_open(before) or (_starts_midway(after) and before[-1:] not in ".!?"):
        return True
    tail = before[-300:]
    return any(tail.rfind(start) > tail.rfind(end) and end in after for start, end in ("()", "“”"))


def _starts_midway(text: str) -> bool:
    """With a lower-case word that opens no line of an entry, as "with" and "in" do."""
    match = _FIRST_WORD.match(text[:80])
    return (
        match is not None
        and match[1] not in wordlists.written("line-breaks", "line-openers")
        and "@" not in text[:40]
    )


def starts_field(text: str) -> bool:
    """As "Thesis advisor: ..." does, and a title with a colon does not."""
    label = _FIELD_LABEL.match(text)
    words = re.findall(r"[\w-]+", label[0].lower().replace("(s)", "")) if label else []
    return 0 < len(words) <= 3 and words[-1].removesuffix("s") in wordlists.written(
        "line-breaks", "field-labels"
    )


def separator(before: str, after: str) -> str:
    """What the line break stood for."""
    last = before[-200:].rpartition(" ")[2]
    if len(last) > 1 and last[-1] in "-–—/" and last[-2] not in "-–—":
        address_ends = "://" in last and last[-1] == "/" and _NEW_WORD.match(after)
        return " " if address_ends or after.startswith(("and ", "or ", "und ")) else ""
    return "" if not after[:1].isascii() and _CJK.match(last[-1:]) and _CJK.match(after[:1]) else " "


def wrap_width(lines: Sequence[str]) -> int | None:
    """The column at which an editor wrapped these source lines, if one did."""
    ends = sorted(
        len(before)
        for before, after in pairwise(map(str.rstrip, lines))
        if after and _NARROWEST <= len(before) <= _WIDEST and plainly_continues(before, after.lstrip())
    )
    if len(ends) < 2:
        return None
    width = ends[len(ends) * 3 // 4]
    longer = sum(len(line) > width + 12 and not _UNWRAPPABLE.search(line) for line in lines)
    return width if longer <= len(ends) // 3 else None


def was_wrapped(before: str, after: str, width: int) -> bool:
    """For two source lines of a text that is wrapped at `width`."""
    before, text = before.rstrip(), after.strip()
    needed = len(before) + 1 + len(text.partition(" ")[0])
    if plainly_continues(before, text):
        return needed > 0.7 * width
    hangs = len(after) - len(after.lstrip()) > len(before) - len(before.lstrip())
    is_label = len(text.split()) <= 4 and text[-1:] not in ".)"
    is_closed = not after.startswith("  " * 3) and (before[-1:] == ")" or (before[-1:] == "." and is_label))
    return (
        width - 2 < needed
        and len(before) <= width + 12
        and not starts_field(text)
        and (hangs or not is_closed)
    )
