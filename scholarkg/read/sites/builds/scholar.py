"""The entries that jekyll-scholar's `bibliography` tag prints."""

import operator
import re
from typing import NamedTuple

from scholarkg.base.patterns import finds
from scholarkg.read.importers.bibtex_entries import Entry

_OPTION = re.compile(r"(?:^|\s)(--?[a-zA-Z_]++)")
_SELECTOR = re.compile(r"(!?)@(\*|\w++)(?:\[([^\[\]]*+)\])?")
_OPERATOR = re.compile(r"([!~/^<>]?=|!~|<|>)")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Tag(NamedTuple):
    files: list[str]
    query: str | None
    only_cited: bool


def read_tag(text: str) -> Tag:
    parts = _OPTION.split(text)[1:]
    options = [(name, value.strip(" =\n")) for name, value in zip(parts[::2], parts[1::2], strict=True)]
    return Tag(
        [value for name, value in options if name in ("-f", "--file")],
        next((value for name, value in options if name in ("-q", "--query")), None),
        any(name in ("-c", "-C", "--cited", "--cited_in_order") for name, _ in options),
    )


def selects(query: str, entry: Entry) -> bool:
    """In the query language of BibTeX-Ruby."""
    if not (selectors := _SELECTOR.findall(query)):
        return query == entry.key
    return any(
        (kind.lower() in ("*", "entry", entry.type)) != bool(negated)
        and any(all(_meets(one, entry) for one in re.split(",|&&", each)) for each in conditions.split("||"))
        for negated, kind, conditions in selectors
    )


def _meets(condition: str, entry: Entry) -> bool:
    name, sign, wanted = (*map(str.strip, _OPERATOR.split(condition, maxsplit=1)), "", "")[:3]
    actual = entry.key if name in ("key", "id") else entry.fields.get(name.lower())
    if not name or not sign:
        return not name or actual is not None
    if actual is None:
        return sign in ("!=", "/=", "!~")
    if sign in _ORDERS:
        width = max(len(actual), len(wanted)) * (actual + wanted).isdigit()
        return bool(_ORDERS[sign](actual.zfill(width), wanted.zfill(width)))
    if sign in ("^=", "~=", "!~"):
        # To Ruby, `^*` is no anchor at all.
        return finds(("^" * (sign == "^=") + wanted).removeprefix("^*"), actual) is (sign != "!~")
    return (actual == wanted) == (sign == "=")
