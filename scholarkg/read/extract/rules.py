"""The rules that follow the model, in order. `benchmarks.accuracy --without` shows what each earns."""

import re
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from scholarkg.language.accounts import account_of
from scholarkg.language.periods import YEAR
from scholarkg.read.extract.signers import owner_from_bylines
from scholarkg.read.marks.builder.activities import links
from scholarkg.read.marks.builder.fields import Fields
from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.sheet import Sheet

Rule = Callable[[Sheet, list[Entry]], list[Entry]]

_YEAR = re.compile(rf"(?<![\w./:–-]){YEAR}(?![\w/–-]|\.\d)")


def year_on_its_lines(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """An undated work or talk takes the only year on the lines that it has to itself."""
    rows = [Fields(sheet, entry).rows() if entry.kind in ("work", "talk") else [] for entry in entries]
    holders = Counter(row for own in rows for row in own)
    return [
        _dated(sheet, entry, [row for row in own if holders[row] == 1])
        for entry, own in zip(entries, rows, strict=True)
    ]


def _dated(sheet: Sheet, entry: Entry, rows: list[int]) -> Entry:
    taken = [mark for mark in entry.marks if mark.field not in ("venue", "event", "links")]
    years = [
        year
        for row in rows
        for year in _YEAR.finditer(sheet.text, *sheet.bounds(row))
        if not any(mark.start < year.end() and year.start() < mark.end for mark in taken)
    ]
    if len({year[0] for year in years}) != 1 or any(mark.field == "date" for mark in entry.marks):
        return entry
    return replace(entry, marks=(*entry.marks, Mark("date", *years[0].span())))


def one_link_to_a_site(sheet: Sheet, entries: list[Entry]) -> list[Entry]:
    """The likeliest is the owner's, and the others are most often their colleagues'."""
    urls = {one: link.url for one in entries if one.kind == "link" for link in links(Fields(sheet, one))}
    sites = {one: account.site for one, url in urls.items() if (account := account_of(url))}
    best = {sites[one]: urls[one] for one in sorted(sites, key=lambda one: one.probability)}
    return [
        replace(one, unsure=True) if one in sites and urls[one] != best[sites[one]] else one
        for one in entries
    ]


RULES: tuple[Rule, ...] = (year_on_its_lines, one_link_to_a_site, owner_from_bylines)
