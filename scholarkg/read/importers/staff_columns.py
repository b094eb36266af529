"""What each column of a staff list holds. Only headings are ever quoted: the cells may hold salaries."""

import re
from collections import defaultdict
from functools import cache
from itertools import chain

from scholarkg.base.diagnostics import Diagnostic, invalid
from scholarkg.base.spreadsheets import Row, Table
from scholarkg.language import wordlists
from scholarkg.language.name_fields import known_names_in
from scholarkg.language.text import fold, has_cjk, key, words
from scholarkg.profile.salvage import excerpt
from scholarkg.read.importers.staff_terms import term_kind

PLACES = ("unit", "department", "institution")
WORDED = ("job", "title", *PLACES)  # a number there is a post's, a cost centre's or a salary
_NAMING = ("name", "given", "middle", "family")
_KINDS = (*_NAMING, *WORDED, "orcid", "homepage", "sources")
HEADINGS_HINT = (
    "the headings are name (or given name and family name), title, unit, ORCID, homepage and sources"
)

Columns = dict[str, list[int]]


@cache
def _kinds() -> dict[str, str]:
    return {key(phrase): kind for kind in _KINDS for phrase in wordlists.phrases_of("staff", kind)}


def _kind_of(heading: str) -> str | None:
    """Also of "Source 2" and "Given name(s)", and of "Vorname / First name", where both agree."""
    heading = re.sub(r"\((?:[sn]|optional|required)\)|(?<=\D)\d\d?$", "", heading[:100].lower())
    parts = {_kinds().get(key(part)) for part in re.split(r"[/()\n]", heading) if key(part)}
    if parts in ({"name", "family"}, {"job", "title"}, {"unit", "department"}):
        parts -= {"name", "title", "department"}
    return _kinds().get(key(heading)) or (parts.pop() if len(parts) == 1 else None)


def weigh(cells: list[str]) -> int:
    """A person's row may say "Researcher" or "Staff" too, and must not be quoted as a header."""
    kinds = list(map(_kind_of, cells))
    naming = {
        fold(cell) for cell, kind in zip(cells, kinds, strict=True) if kind in ("name", "given", "family")
    }
    others = (cell for cell, kind in zip(cells, kinds, strict=True) if not kind)
    if not naming or (naming <= wordlists.folded("staff", "also-cells") and any(map(_is_data, others))):
        return 0
    return len(set(kinds) - {None})


def _is_data(cell: str) -> bool:
    return bool(re.search(r"[@\d]", cell) or known_names_in(cell))


def columns_of(table: Table) -> tuple[Columns, dict[int, str], list[Diagnostic]]:
    """The places of each kind, the columns that tell who is current, and a note on the others."""
    header = table.header
    filled = sorted({at for row in table.rows for at, cell in enumerate(row.cells) if cell})
    columns: Columns = defaultdict(list)
    for at in filled:
        kind, cells = _kind_of(header.cells[at]), (row.cells[at : at + 1] for row in table.rows)
        if kind and (kind not in (*_NAMING, *WORDED) or any(map(str.isalpha, "".join(chain(*cells))))):
            columns[kind].append(at)
    if "job" in columns:
        columns.pop("title", None)
    wholes = [at for at in columns.get("name", ()) if wordlists.says("staff", header.cells[at], "whole")]
    if wholes:
        columns["name"] = wholes
    for kind, places in columns.items():
        if len(places) > 1 and kind != "sources":
            first, second = (excerpt(header.cells[at]) for at in places[:2])
            message = f'the columns "{first}" and "{second}" could both be the {kind}'
            raise invalid(message, header.source, "rename or remove one of them")
    _settle_name(table, columns)
    used = {at for places in columns.values() for at in places}
    terms = {at: kind for at in filled if at not in used and (kind := term_kind(header.cells[at]))}
    # A status may be in codes that only the list's keeper knows.
    unused = (at for at in filled if at not in used and terms.get(at, "status") == "status")
    names = [
        f'"{excerpt(header.cells[at], 40)}"' if header.cells[at] else f"number {at + 1}" for at in unused
    ]
    message = f"left out the column{'s' * (len(names) > 1)} {', '.join(names)}"
    return (
        dict(columns),
        terms,
        [Diagnostic("note", message, header.source, HEADINGS_HINT)] * bool(names),
    )


def refuse_second_header(row: Row, columns: Columns) -> None:
    """The cells below it would be read under the wrong headings."""
    places = (at for kind in ("name", "family") for at in columns.get(kind, ()) if at < len(row.cells))
    if sum(map(bool, row.cells)) > 1 and any(_kind_of(row.cells[at]) for at in places) and weigh(row.cells):
        message = f"row {row.number} starts a second table, with other columns"
        raise invalid(message, row.source, "put all rows under one header, or save each table on its own")


def _settle_name(table: Table, columns: Columns) -> None:
    """ "Name" is the family name beside "Vorname", and "Nombre" the given one beside "Apellidos"."""
    missing = {"given", "family"} - columns.keys()
    if len(missing) != 1:
        return
    (lacking,), (present,) = missing, {"given", "family"} - missing
    (part,) = columns[present]
    if "name" not in columns:
        message = f'there is a column "{excerpt(table.header.cells[part])}", but none with {lacking} names'
        raise invalid(message, table.header.source, HEADINGS_HINT)
    (name,) = columns["name"]
    pairs = [(row.cells[name], row.cells[part]) for row in table.rows if len(row.cells) > max(name, part)]
    wholes = [set(words(a)) > set(words(b)) or (b in a and has_cjk(a)) for a, b in pairs if a and b]
    if 2 * sum(wholes) > len(wholes):
        del columns[present]
    else:
        columns[lacking] = columns.pop("name")
