"""Whether a row's person is on the staff today. The cells that tell are never quoted or exported."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal

from scholarkg.base.spreadsheets import Row, Table
from scholarkg.language import wordlists
from scholarkg.language.periods import PRESENT, find_periods, full_year, has_passed, is_future
from scholarkg.language.text import key, words

Standing = Literal["left", "coming", "unclear"]

_KINDS = ("start", "end", "period", "gone", "active", "status")
_NUMERIC = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_SHORT_YEAR = re.compile(r"(?<=[^\W\d_]{3})[ ./-]+(\d\d)$")
_NO_DATE = re.compile(r"[0\W]+|.*\b(?:9999|2999|4712|1899|1900|0000|0001)\b.*")  # as databases write none
_DAY_ZERO = date(1899, 12, 30)  # of a spreadsheet's serial numbers


@cache
def _kinds() -> dict[str, str]:
    return {key(phrase): kind for kind in _KINDS for phrase in wordlists.phrases_of("staff", kind)}


def term_kind(heading: str) -> str | None:
    """ "Contract End Date (dd/mm/yyyy)" is an end, and "Visa end date" is not."""
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100].partition("(")[0])
    telling = (word for word in words(heading) if word not in wordlists.folded("staff", "about-term"))
    return _kinds().get(key(heading)) or _kinds().get("".join(telling))


def standings(table: Table, kinds: dict[int, str]) -> dict[int, tuple[Standing, str]]:
    """By row, for those who are not plainly current, with the heading of the column that says so."""
    found: dict[int, tuple[Standing, str]] = {}
    for at, kind in kinds.items():
        heading = table.header.cells[at]
        cells = [(row, row.cells[at][:100]) for row in table.rows if _has(row, at)]
        orders = _orders([cell for _, cell in cells])
        for row, cell in cells:
            standing = _standing(kind, cell, orders)
            if standing and (row.number not in found or standing != "unclear"):
                found[row.number] = standing, heading
    return found


def _has(row: Row, at: int) -> bool:
    return at < len(row.cells) and bool(row.cells[at]) and at not in row.struck


def _standing(kind: str, cell: str, orders: set[str]) -> Standing | None:
    is_yes, is_no = (cell.casefold() in wordlists.written("staff", label) for label in ("yes", "no"))
    if kind != "start" and wordlists.finder("staff", "former").match(cell):
        return "left"
    if kind in ("active", "status"):
        return "left" if is_no and (kind == "active" or not cell.isdecimal()) else None
    if is_yes and kind in ("gone", "end"):
        return "left"
    if not re.search(r"\d", cell) or _NO_DATE.fullmatch(cell):
        return None
    if kind == "period":
        last = next((period.last for period in reversed(find_periods(cell))), None)
        return "left" if last and has_passed(last) else None
    verdicts = {_verdict(kind, day) for day in _days(cell, orders, kind == "start")}
    if len(verdicts) == 1:
        return verdicts.pop()
    return "unclear" if verdicts or kind != "start" else None


def _verdict(kind: str, day: str) -> Standing | None:
    if kind == "start":
        return "coming" if is_future(day) else None
    is_over = has_passed(day) or (kind == "gone" and day != PRESENT and not is_future(day))
    return "left" if is_over else None


def _orders(cells: list[str]) -> set[str]:
    """One 31/03/2024 shows how the column's other dates are meant."""
    dates = [found for cell in cells if (found := _NUMERIC.match(cell))]
    shown = {"dm" for found in dates if int(found[1]) > 12 or found[2] == "."}
    return shown | {"md" for found in dates if int(found[3]) > 12} or {"dm", "md"}


def _days(cell: str, orders: set[str], is_start: bool) -> Iterator[str]:
    """Each date that the cell may mean."""
    if found := _NUMERIC.match(cell):
        for order in orders:
            day, month = (found[1], found[3]) if order == "dm" else (found[3], found[1])
            with suppress(ValueError):
                yield date(int(full_year(found[4])), int(month), int(day)).isoformat()
    elif re.fullmatch(r"[2-6]\d{4}(?:\.\d+)?", cell):
        yield (_DAY_ZERO + timedelta(int(cell[:5]))).isoformat()
    else:
        cell = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", cell)
        cell = re.sub(r"^(\d\d?)-(?=[^\W\d])", r"\1 ", cell)
        for period in find_periods(_SHORT_YEAR.sub(lambda year: f" {full_year(year[1])}", cell)):
            yield (period.first if is_start else period.last) or period.first or period.last or PRESENT
