"""The volume, issue and pages in the stretch of a citation that gives them."""

import re
from typing import NamedTuple

from scholarkg.language import wordlists
from scholarkg.language.citations import page_range
from scholarkg.language.identifiers import ARXIV, DOI, URL
from scholarkg.language.periods import YEAR
from scholarkg.language.text import fold

_DASH = r" ?[-‐‑‒–—−~/]{1,2} ?"
_ITEM = re.compile(
    r"(?P<bracket>[(（] ?)?(?:(?P<label>[^\W\d]+|n[°º])(?: (?i:no|number))?[.°º:]* ?)??(?<![^\W_])(?P<value>"
    rf"(?P<article>\d+):\d+{_DASH}(?P=article):\d+"  # "8:1-8:43"
    rf"|[A-Za-z]{{0,5}}\d[\w.]*?(?:{_DASH}[A-Za-z]{{0,2}}\d+[A-Z]?)?"
    r"|(?<!Part )[IVXL]+(?= ?[(,:])"
    r")(?![A-Za-z\d])"
)
# What holds digits and is none of them: an address, a day, an impact factor, a count of pages, a name.
_OTHER_NUMBERS = re.compile(
    rf"{DOI}|{URL}|\b{ARXIV}\b|\b\d\d?\.\d\d?\.{YEAR}\b|\[\d+\.\d+\]|(?<=, )\d+ ?pp?\b(?!\.? ?\d)"
    r"|\b[A-Z]\d+[A-Z][a-z]{2,}"
)
# The space in "8 :1" and "075 001", and the "and following" of "8f."
_IDLE = re.compile(r"(?<=\d) (?=:\d)|(?<=\b0\d\d) (?=\d{3}\b)|(?<=\d)ff?\b")
_UNSPACED = re.compile(r"(?<=\d)_|(?<=\b[Vv]ol)(?=\d)|(?<=\b(?:[Nn]o|pp))(?=\d)")
_LABEL_LAST = re.compile(rf"(\d+(?:{_DASH}\d+)?) ?([一-鿿])")  # "第12卷"
_SERIAL = re.compile(r"\b[A-Za-z]{0,2}\d+(?:[-–/:.]\d+)*")
_YEAR = re.compile(rf"{YEAR}(?:-\d\d?)?")
_LONGEST = 120
_LONGEST_VOLUME = 5  # characters


class Numbers(NamedTuple):
    volume: str | None
    issue: str | None
    pages: str | None


def without_other_numbers(line: str, start: int, end: int) -> str:
    """A stretch of the line, which may have strayed into a part of one of them."""
    low = max(0, start - _LONGEST)
    around = _OTHER_NUMBERS.sub(lambda other: " " * len(other[0]), line[low : end + _LONGEST])
    comma = line.startswith((",", ";"), end)  # which shows that a number before it is a year
    return around[start - low : end + comma - low].rstrip()


def numbers_in(text: str, is_serial: bool = False) -> Numbers:
    """A label, brackets or a dash tell which is which; the others are taken in the usual order.

    The single number of a report or working paper, which `is_serial`, is its issue.
    """
    text = _UNSPACED.sub(" ", _IDLE.sub("", text[:_LONGEST]))
    labels = wordlists.labels("citation-numbers")
    text = _LABEL_LAST.sub(lambda one: f" {one[2]} {one[1]} " if one[2] in labels else one[0], text)
    found: dict[str, str] = {}
    bare: list[str] = []
    for item in _ITEM.finditer(text):
        value, role = item["value"], labels.get(fold(item["label"] or ""))
        if role:
            found.setdefault(role, value)
        elif is_serial and len(serials := _SERIAL.findall(text)) == 1:
            return Numbers(None, serials[0], None)
        elif item["bracket"] and _YEAR.fullmatch(value):
            continue
        elif _is_pages(value, is_first=not (bare or found), is_bracketed=bool(item["bracket"])):
            found.setdefault("pages", value)
        elif item["bracket"]:
            found["issue"], bare = value, bare[-1:]  # what comes before the volume is part of a name
        elif not (_YEAR.fullmatch(value) and text[item.end() :].startswith((";", ","))):
            bare.append(value)
    open_roles = [role for role in ("volume", "issue", "pages") if role not in found]
    if len(bare) < len(open_roles) and "issue" in open_roles and "pages" in open_roles:
        open_roles.remove("issue")  # "12, 345"
    if "pages" in found and bare and text.find(found["pages"]) < text.rfind(f" {bare[-1]}"):
        bare.pop()  # how many pages there are
    found |= zip(open_roles, bare, strict=False)
    return Numbers(found.get("volume"), found.get("issue"), page_range(found.get("pages", "")))


def _is_pages(value: str, is_first: bool, is_bracketed: bool) -> bool:
    """Or the number of an article, which stands for them."""
    if value.isalnum() and len(value) > _LONGEST_VOLUME and not value.isalpha():
        return True
    if is_bracketed or value.isdigit() or value.isalpha():
        return False
    return not is_first or not value.isalnum() or value[0].islower()
