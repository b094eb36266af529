"""Values that a label announces, whatever they look like."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import YEAR
from scholarkg.profile.contact_details.words import DIGIT, Stretch, any_of, finder, rest_of_sentence

_KINDS = ("mail-label", "address-label", "birth-label")
# A label opens its clause, unlike the word in "Keynote address: ...".
_OPENING = lazy(rf"(?:^|[^\w -]|\d|[一-鿿](?= )| -)\s*(?:{any_of('qualifier')} ?){{0,3}}$", re.I)
_ANNOUNCING = lazy(
    rf"\.?(?: ?\(\w{{1,12}}\))?(?: ?[:：]\s*|(?P<weak>\t|\n| ?{any_of('copula')}(?![a-z])[:： ]*))(?=\S)",
    re.I,
)
_VALUE_END = lazy(r"[\t\n]|\s\w{2,20} ?[:：]")
_OPEN_END = lazy(rf"(?: {any_of('number', 'born-link', 'copula')}){{0,2}}\W{{0,3}}", re.I)
_MAIL_SIGN = lazy(rf"@|\b{any_of('at', 'dot')}\b(?! [A-Z])|[a-z]\.[a-z]{{2}}|\+")
_NUMBER = lazy(rf"(?<!\d)(?!{YEAR}\b)\d")
_SIGNS = {"mail-label": _MAIL_SIGN, "address-label": _NUMBER, "birth-label": DIGIT}


def left_open(previous: str) -> str:
    """The label that ends this line, as the start of the next; else nothing."""
    tail = previous[-60:]
    for label in finder(*_KINDS, "phone", "phone-label", "born").finditer(tail):
        is_a_label = _OPENING.search(tail, 0, label.start()) or finder("born", "phone").fullmatch(label[0])
        if is_a_label and _OPEN_END.fullmatch(tail, label.end()):
            return tail[label.start() :].rstrip(" :：") + "\n"
    return ""


def announced(text: str, found: list[Stretch]) -> list[Stretch]:
    """`found` are known by their form. An e-mail address or a date among them is its label's whole value."""
    ends = sorted(end for _, end in found)
    return [
        (start, end)
        for kind in _KINDS
        for start, value, end in _values(text, kind)
        if kind == "address-label" or bisect_left(ends, value + 1) == bisect_left(ends, end + 2)
    ]


def _values(text: str, kind: str) -> Iterator[tuple[int, int, int]]:
    for label in finder(kind).finditer(text):
        link = _ANNOUNCING.match(text, label.end())
        if not link or not _OPENING.search(text[max(0, label.start() - 40) : label.start()]):
            continue
        end = rest_of_sentence(text, link.end(), 200)
        if stop := _VALUE_END.search(text, link.end(), end):
            end = stop.start()
        # Without a colon, the word may be a link or a heading.
        if (not link["weak"] and kind != "birth-label") or _SIGNS[kind].search(text, link.end(), end):
            yield label.start(), link.end(), end
