"""The volume, issue and pages in the stretch of a citation that gives them."""

import re
from typing import NamedTuple

from scholarkg.language import wordlists
from scholarkg.language.citations import page_range
from scholarkg.language.periods import YEAR
from scholarkg.language.text import fold

_ITEM = re.compile(
    r"(?P<bracket>[(（] ?)?(?:(?P<label>[^\W\d]+|n[°º])[.°º:]* ?)??"
    r"(?P<value>(?<![^\W\d])[A-Za-z]{0,5}\d[\w.]*?(?: ?[-‐‑‒–—−~/]{1,2} ?[A-Za-z]{0,2}\d+)?)(?![A-Za-z\d])"
)
_YEAR = re.compile(YEAR)
_LONGEST = 120


class Numbers(NamedTuple):
    volume: str | None
    issue: str | None
    pages: str | None


def numbers_in(text: str) -> Numbers:
    """A label, brackets or a dash tell which is which; the others are taken in the usual order."""
    found: dict[str, str] = {}
    bare: list[str] = []
    for item in _ITEM.finditer(text[:_LONGEST]):
        value, role = item["value"], wordlists.labels("citation-numbers").get(fold(item["label"] or ""))
        if role:
            found.setdefault(role, value)
        elif item["bracket"]:
            found |= {} if _YEAR.fullmatch(value) else {"issue": value}
        elif not value.isdigit() and (bare or found or not value.isalnum() or value[0] == "e"):
            found.setdefault("pages", value)
        elif not (_YEAR.fullmatch(value) and text[item.end() :].startswith((";", ","))):
            bare.append(value)
    open_roles = [role for role in ("volume", "issue", "pages") if role not in found]
    if len(bare) < len(open_roles) and "issue" in open_roles and "pages" in open_roles:
        open_roles.remove("issue")  # "12, 345"
    found |= zip(open_roles, bare, strict=False)
    return Numbers(found.get("volume"), found.get("issue"), page_range(found.get("pages", "")))
