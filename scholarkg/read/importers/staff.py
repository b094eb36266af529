"""A staff list, in which a row is a person."""

import re

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.spreadsheets import Row, Table, tables_in
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_items
from scholarkg.language.identifiers import EMAIL
from scholarkg.language.name_fields import may_be_name
from scholarkg.language.name_parts import listed
from scholarkg.language.periods import PRESENT
from scholarkg.language.signatures import Signature, join_name
from scholarkg.language.text import key, words
from scholarkg.profile.model import Organization, Position, Profile
from scholarkg.read.importers.employee import Employee
from scholarkg.read.importers.staff_columns import HEADINGS_HINT, PLACES, Columns, columns_of, weigh

_WITHOUT_SCHEME = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,24}(?:/\S*)?", re.I)


def read(data: bytes, file: str, charset: str | None = None) -> tuple[list[Employee], list[Diagnostic]]:
    table = _table_in(data, file, charset)
    columns, diagnostics = columns_of(table)
    staff: list[Employee] = []
    seen: set[tuple[str, ...]] = set()
    have_left = False
    for row in table.rows:
        found, fault = _employee(row, columns), None
        if _is_heading(row, found, len(columns) > 1):
            have_left = wordlists.says("staff", " ".join(row.cells), "former")
            diagnostics.append(
                Diagnostic("note", f"row {row.number} is no person, and was left out", row.source)
            )
            continue
        if row.hidden or any(row.struck.intersection(columns.get(kind, ())) for kind in ("name", "family")):
            fault = "is hidden or struck out"
        elif have_left:
            fault = "stands under a heading for former staff"
        elif not found:
            fault = "names nobody, or several people"
        elif tuple(row.cells) in seen:
            fault = "repeats an earlier row"
        if found and not fault:
            seen.add(tuple(row.cells))
            staff.append(found)
        else:
            diagnostics.append(
                Diagnostic("warning", f"row {row.number} {fault}, and was left out", row.source)
            )
    if not staff:
        raise invalid("lists nobody under its header", table.header.source, "add a row for each person")
    return staff, diagnostics


def known_cells(data: bytes, file: str) -> list[tuple[Source, list[str]]]:
    """The list as it may be shown: without the other columns."""
    table = _table_in(data, file)
    places = sorted(at for places in columns_of(table)[0].values() for at in places)
    rows = (table.header, *table.rows)
    return [(row.source, [row.cells[at] for at in places if at < len(row.cells)]) for row in rows]


def _table_in(data: bytes, file: str, charset: str | None = None) -> Table:
    tables = tables_in(data, file, weigh, charset)
    if not tables:
        raise invalid("has no header with a column of names", Source(file), HEADINGS_HINT)
    tables = [table for table in tables if table.rows] or tables[:1]
    if len(tables) > 1:
        sheets = ", ".join(f'"{table.sheet}"' for table in tables)
        hint = "hide all but the staff list, or save that sheet on its own"
        raise invalid(f"several sheets list people: {sheets}", Source(file), hint)
    return tables[0]


def _is_heading(row: Row, found: Employee | None, has_details: bool) -> bool:
    """Or a remark: one cell alone, which does not look like a name."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1:
        return False
    name = (found and found.profile.name) or ""
    is_worded = wordlists.says("staff", filled[0], "heading", "former") or filled[0].endswith(":")
    return (
        not name or is_worded or any(map(str.isdigit, filled[0])) or (has_details and not may_be_name(name))
    )


def _employee(row: Row, columns: Columns) -> Employee | None:
    def cells(kind: str) -> list[str]:
        places = [at for at in columns.get(kind, ()) if at < len(row.cells) and at not in row.struck]
        texts = [(at, row.cells[at]) for at in places if _says_something(row.cells[at], kind)]
        if kind not in ("homepage", "sources", "orcid"):
            return [" ".join(text.split()) for _, text in texts]
        # A link's text, such as "CV", stands for its target.
        return [text if re.search(r"[./\d]", text) else row.links.get(at, text) for at, text in texts]

    def cell(*kinds: str) -> str:
        return " ".join(text for kind in kinds for text in cells(kind))

    signed = _name(cell("name"), cell("given", "middle"), cell("family"))
    if not signed:
        return None
    employer = None
    for name in filter(None, map(cell, reversed(PLACES))):
        if not employer or key(name) != key(employer.name):
            employer = Organization(name, parent=employer, source=row.source)
    title = cell("job") or ("" if _is_honorific(cell("title")) else cell("title"))
    job = Position(employer, title or None, end=PRESENT, source=row.source, is_listed=True)
    homepage = cell("homepage")
    profile = Profile(
        signed.name,
        family_name=signed.family,
        other_names=signed.other_names,
        homepage=f"https://{homepage}" if _WITHOUT_SCHEME.fullmatch(homepage) else homepage or None,
        orcid=re.sub(r"^(\d{4}) ?(\d{4}) ?(\d{4}) ?(\w{4})$", r"\1-\2-\3-\4", cell("orcid")) or None,
        positions=[job] if employer or title else [],
        source=row.source,
    )
    return Employee(row.number, profile, "\n".join(cells("sources")))


def _says_something(cell: str, kind: str) -> bool:
    """ "Na" and "No" are names."""
    is_blank = key(cell) in wordlists.folded("staff", "blank")
    return bool(key(cell)) and not (is_blank and (kind not in ("given", "family") or not cell.isalpha()))


def _name(whole: str, given: str, family: str) -> Signature | None:
    whole, given, family = (
        re.sub(rf"<?{EMAIL}>?", "", text[:200]).strip() for text in (whole, given, family)
    )
    is_unknown = {key(whole), key(given), key(family)} <= {"", *map(key, listed("nobody"))}
    if is_unknown or wordlists.says("staff", f"{whole} {given} {family}", "nobody"):
        return None
    found = split_items([whole])[0].names if whole and not (given and family) else [join_name(given, family)]
    is_one = len(found) == 1 and any(map(str.isalpha, found[0].name)) and not found[0].corporate
    return found[0] if is_one else None


def _is_honorific(title: str) -> bool:
    """ "Prof. Dr." and "Ms" are. "Professor" and "Assoc. Prof." name a job."""
    parts = set(words(title))
    known = listed("title", "title-part") | wordlists.folded("staff", "honorific") | {"h", "c"}
    return parts <= known and parts.isdisjoint(wordlists.folded("staff", "rank"))
