"""A staff list, in which a row is a person."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Source, invalid
from scholarkg.base.spreadsheets import Row, Table, tables_in
from scholarkg.language import wordlists
from scholarkg.language.bylines import split_items
from scholarkg.language.citations import plain_text
from scholarkg.language.cues import cues_in
from scholarkg.language.identifiers import EMAIL
from scholarkg.language.name_fields import known_names_in, may_be_name
from scholarkg.language.name_parts import listed
from scholarkg.language.names import compatible, is_particle
from scholarkg.language.periods import PRESENT
from scholarkg.language.signatures import Signature, join_name
from scholarkg.language.text import fold, key, words
from scholarkg.profile.model import Organization, Position, Profile
from scholarkg.profile.salvage import excerpt
from scholarkg.read.importers.employee import Employee, numbered
from scholarkg.read.importers.staff_columns import (
    HEADINGS_HINT,
    PLACES,
    WORDED,
    Columns,
    columns_of,
    refuse_second_header,
    weigh,
)
from scholarkg.read.importers.staff_terms import Standing, standings

_SHORT_NAME = re.compile(r"\b(?!I+V?\b)(?=\w*[AEIOUY])[A-Z]{2,3}\b")
_WITHOUT_SCHEME = re.compile(r"[\w-]+(?:\.[\w-]+)*\.[a-z]{2,24}(?:/\S*)?", re.I)


def read(data: bytes, file: str, charset: str | None = None) -> tuple[list[Employee], list[Diagnostic]]:
    table = _table_in(data, file, charset)
    columns, terms, diagnostics = columns_of(table)
    absent = standings(table, terms)
    excused: dict[tuple[Standing, str], list[Row]] = defaultdict(list)
    staff: list[Employee] = []
    seen: set[tuple[str, ...]] = set()
    have_left = False
    for row in table.rows:
        refuse_second_header(row, columns)
        found, fault = _employee(row, columns), None
        if _is_heading(row, found, len(columns) > 1):
            have_left = wordlists.says("staff", " ".join(row.cells), "former")
            diagnostics.append(
                Diagnostic("note", f"row {row.number} is no person, and was left out", row.source)
            )
            continue
        if found and row.number in absent:
            excused[absent[row.number]].append(row)
            continue
        if row.hidden or any(row.struck.intersection(columns.get(kind, ())) for kind in ("name", "family")):
            fault = "is hidden or struck out"
        elif have_left or _has_left(row, columns):
            fault = "is of former staff"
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
    titles = (row.cells[at] for row in table.rows for at in columns.get("title", ()) if at < len(row.cells))
    if any(key(title) and _is_honorific(title) for title in titles):
        message = 'titles such as "Dr", "Prof." or "Ms" name no job, and were left out'
        diagnostics.append(Diagnostic("note", message, table.header.source, 'write the job, as "Professor"'))
    diagnostics += (_absence(*reason, rows) for reason, rows in excused.items())
    if not staff:
        hint = "add a row for each person on the staff"
        nobody = Diagnostic("error", "lists nobody under its header", table.header.source, hint)
        raise InvalidDataError([*diagnostics, nobody])
    return staff, [*diagnostics, *_without_shared_orcids(staff)]


def _absence(standing: Standing, heading: str, rows: list[Row]) -> Diagnostic:
    """A list that records who has left is in order, and must pass --strict."""
    left_out = f'left out {numbered([row.number for row in rows], 20)}: "{excerpt(heading, 40)}"'
    if standing == "unclear":
        message = f"{left_out} holds no date, or one that may be read in two ways"
        return Diagnostic("warning", message, rows[0].source, "write it as YYYY-MM-DD")
    state = "have left" if standing == "left" else "are yet to start"
    return Diagnostic("note", f"{left_out} says that they {state}", rows[0].source)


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


def _has_left(row: Row, columns: Columns) -> bool:
    """ "Retired" stands in the title, in brackets after the name, or alone in a column such as "Status"."""
    kinds = {at: kind for kind, places in columns.items() for at in places}

    def says_so(kind: str | None, cell: str) -> bool:
        if not kind:
            return fold(cell) in wordlists.folded("staff", "former")
        if kind in ("job", "title"):  # but not "Alumni Officer"
            return wordlists.says("staff", cell, "ended")
        return kind in ("name", "family") and wordlists.says("staff", cell.partition("(")[2], "former")

    return any(says_so(kinds.get(at), cell) for at, cell in enumerate(row.cells))


def _without_shared_orcids(staff: list[Employee]) -> Iterator[Diagnostic]:
    """One slip of the mouse fills a column downwards."""
    holders: dict[str | None, list[Employee]] = defaultdict(list)
    for employee in staff:
        holders[employee.profile.orcid and key(employee.profile.orcid)[-16:]].append(employee)
    for first, *others in (alike for orcid, alike in holders.items() if orcid):
        rivals = [one for one in others if not compatible(one.profile.name or "", first.profile.name or "")]
        if rivals:
            for employee in (first, *others):
                employee.profile.orcid = None
            message = f"rows {first.row} and {rivals[0].row} give two people one ORCID iD, which was left out"
            yield Diagnostic("warning", message, first.profile.source, "keep it in its holder's row only")


def _is_heading(row: Row, found: Employee | None, has_details: bool) -> bool:
    """Or a remark: one cell alone, which does not look like a name."""
    filled = [cell for cell in row.cells if cell]
    if len(filled) > 1:
        return False
    name = (found and found.profile.name) or ""
    if known_names_in(name) and not wordlists.says("staff", name.split()[0], "heading", "former"):
        return False
    is_worded = wordlists.says("staff", filled[0], "heading", "former") or filled[0].endswith(":")
    return (
        not name or is_worded or any(map(str.isdigit, filled[0])) or (has_details and not may_be_name(name))
    )


def _employee(row: Row, columns: Columns) -> Employee | None:
    def cells(kind: str) -> list[str]:
        places = [at for at in columns.get(kind, ()) if at < len(row.cells) and at not in row.struck]
        texts = [(at, row.cells[at]) for at in places if _says_something(row.cells[at], kind)]
        if kind not in ("homepage", "sources", "orcid"):
            joint = "\n" if kind == "name" else " "
            return [joint.join(filter(None, map(plain_text, text.splitlines()))) for _, text in texts]
        # A link's text, such as "CV", stands for its target.
        return [text if re.search(r"[./\d]", text) else row.links.get(at, text) for at, text in texts]

    def cell(*kinds: str) -> str:
        return " ".join(text for kind in kinds for text in cells(kind))

    signed = _name(cell("name"), cell("given", "middle"), cell("family"))
    if not signed:
        return None
    employers, units = _employers({kind: cell(kind) for kind in reversed(PLACES)}, row.source)
    title = cell("job") or ("" if _is_honorific(cell("title")) else cell("title"))
    job = Position(None, title or None, end=PRESENT, source=row.source, is_listed=True)
    homepage = cell("homepage")
    profile = Profile(
        signed.name.title() if signed.name.islower() else signed.name,
        family_name=signed.family,
        other_names=signed.other_names,
        homepage=f"https://{homepage}" if _WITHOUT_SCHEME.fullmatch(homepage) else homepage or None,
        orcid=re.sub(r"^(\d{4}) ?(\d{4}) ?(\d{4}) ?(\w{4})$", r"\1-\2-\3-\4", cell("orcid")) or None,
        positions=[replace(job, organization=one) for one in employers] or [job] * bool(title),
        source=row.source,
    )
    return Employee(row.number, profile, "\n".join(cells("sources")), units)


def _employers(places: dict[str, str], source: Source) -> tuple[list[Organization], list[Organization]]:
    """And all the units short of the institution. "Physics; Geology" is a joint appointment."""
    employers: list[Organization] = []
    units: list[Organization] = []
    for kind, cell in places.items():
        known = {key(one.name) for one in employers}
        names = [name.strip() for name in re.split("[;|；]", cell) if key(name) not in {"", *known}]
        parent = employers[0] if len(employers) == 1 else None
        added = [Organization(name, parent=parent, source=source) for name in names]
        employers = added if parent and added else added + employers
        units[:0] = added * (kind != "institution")
    return employers, units


def _says_something(cell: str, kind: str) -> bool:
    """ "Na" and "No" are names."""
    is_blank = key(cell) in wordlists.folded("staff", "blank")
    is_code = kind in WORDED and not any(map(str.isalpha, cell))
    return (
        bool(key(cell))
        and not is_code
        and not (is_blank and (kind not in ("given", "family") or not cell.isalpha()))
    )


def _name(whole: str, given: str, family: str) -> Signature | None:
    whole, given, family = (
        re.sub(rf"<?{EMAIL}>?", "", text[:200]).strip() for text in (whole, given, family)
    )
    is_unknown = {key(whole), key(given), key(family)} <= {"", *map(key, listed("nobody"))}
    if is_unknown or wordlists.says("staff", f"{whole} {given} {family}", "nobody"):
        return None
    whole = _without_job(whole)
    is_parted = given and family and not (" " in whole and key(whole) in (key(given), key(family)))
    found = split_items([whole])[0].names if whole and not is_parted else [join_name(given, family)]
    is_one = len(found) == 1 and any(map(str.isalpha, found[0].name)) and not found[0].corporate
    if is_one and f"{whole}{given}{family}".isupper():  # a byline's "ADA" would be initials
        cased = partial(_SHORT_NAME.sub, lambda word: word[0].title())
        return replace(found[0], name=cased(found[0].name), family=cased(found[0].family or "") or None)
    return found[0] if is_one else None


def _without_job(whole: str) -> str:
    """Of "Mira Okafor, Professor", or the same on two lines."""
    name, *rest = re.split("[,\n]", whole, maxsplit=1)
    is_job = rest and cues_in(rest[0]) and known_names_in(name) and not is_particle(name.split()[0])
    return name if is_job or ("\n" in whole and may_be_name(name)) else " ".join(whole.split())


def _is_honorific(title: str) -> bool:
    """ "Prof. Dr." and "Ms" are. "Professor" and "Assoc. Prof." name a job."""
    known = listed("title", "title-part", "credential", "credential-or-initials")
    known = (known | wordlists.folded("staff", "honorific")) - wordlists.folded("staff", "rank")
    return any(known.issuperset(words(spelling)) for spelling in (title, title.replace(".", "")))
