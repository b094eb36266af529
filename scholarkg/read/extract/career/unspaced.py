"""Jobs and degrees in Chinese and Japanese, where a name's ending tells more than a tagger can."""

import re
from collections.abc import Iterator
from functools import cache, partial

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import level_of
from scholarkg.language.text import has_cjk
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.career.advisors import overlaid
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import CJK

_BRACKETED = lazy(r"[(（][^()（）:：]{1,60}[)）]")
_LETTER = rf"(?:(?![于在是的任为获曾赴从年月读得了])[{CJK}・])"  # without the words between names
_SURE = 0.85


@cache
def _pattern() -> re.Pattern[str]:
    """A group's name, without its digit, is the label of the field that it finds."""
    any_of = partial(wordlists.any_of, "biography")
    ending, degree = any_of("cjk-whole", "cjk-unit"), any_of("cjk-degree")
    title = rf"{any_of('cjk-rank')}{{0,3}}{any_of('cjk-job')}"
    faculty, alone, space = "(?:[理工文法医农]学)?", r"(?<![^ \t，|])", r"[ \t，|]+"
    alternatives = (
        rf"(?:{any_of('cjk-advised')}|[Ss]upervisors?|[Aa]dvisors?)[:：是为 ]{{0,2}}"
        rf"(?P<advisor>{_LETTER}{{2,5}}?)(?: ?{title}|博士|老师|院士|(?![{CJK}]))",
        r"[博硕]士生导师(?![:：])|[博硕]士生(?=导师)",  # the right to supervise is no degree
        rf"专业[:：](?P<field1>{_LETTER}{{2,12}})",
        rf"(?P<title>{title})",
        rf"{faculty}(?P<degree>博士前期|{degree})(?!毕业论文|论文)(?:研究生|生|学位|課程)?",
        rf"(?P<org1>株式会社[\w ]{{2,30}}\w|{_LETTER}{{2,16}}?{ending}(?![统統列])"
        r"|\b[A-Z]\w{1,20}株式会社)(?:大学院)?",
        rf"{alone}(?P<org2>{_LETTER}{{2,8}})(?={space}(?:[A-Za-z ]{{1,20}} )?{title})",
        rf"{alone}(?P<field2>{_LETTER}{{2,12}})(?={space}{faculty}{degree})",
        rf"(?P<field3>{_LETTER}{{2,12}}?)(?:专业|(?={degree}学位))",
    )
    return re.compile("|".join(alternatives))


def with_unspaced(lines: list[Line], fields: list[Field]) -> list[Field]:
    """In a line that names its role in Latin letters, the other script only translates it."""
    translated = {f.row for f in fields if f.label == "degree" and f.text.isascii() and level_of(f.text)}
    found = [
        field
        for row, line in enumerate(lines)
        if has_cjk(line.text)
        for field in _fields(line, row)
        if row not in translated or field.label in ("org", "advisor")
    ]
    kept = [field for field in fields if field.label in ("date", "thesis") or not has_cjk(field.text[:1])]
    return overlaid(kept, found)


def _is_anothers(found: re.Match[str]) -> bool:
    """A title right after a name, with no organisation between, is that person's."""
    before = found.string[max(0, found.start() - 4) : found.start()]
    is_after_name = len(before) == 4 and all(map(has_cjk, before))
    return (
        found.lastgroup == "title"
        and is_after_name
        and not re.search("[学院系所司室心科群任为是做的]$", before)
    )


def _fields(line: Line, row: int) -> Iterator[Field]:
    """A name in brackets only repeats the one before it."""
    text = _BRACKETED.sub(lambda aside: " " * len(aside[0]), line.text)
    for found in _pattern().finditer(text):
        if (label := found.lastgroup) and not _is_anothers(found):
            yield Field(label.rstrip("123"), line, row, *found.span(label), _SURE)
