"""The employer or school of entries that do not name their own, or whose name the tagger missed."""

from collections import defaultdict
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import CELL, Line
from scholarkg.read.extract.career.advisors import overlaid
from scholarkg.read.extract.career.clauses import ROLES
from scholarkg.read.extract.career.fields import is_job
from scholarkg.read.extract.career.untagged import free_phrases
from scholarkg.read.extract.layout import look_of
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.naming.organizations import is_place, is_unit
from scholarkg.read.extract.tagging.tagger import Field

_LONGEST_NAME = 5  # words
_GUESS = 0.4
_DURATION = lazy(r"(?:\d+ (?:years?|yrs?|months?|mos?) ?){1,2}")


def with_headings(lines: list[Line], fields: list[Field]) -> list[Field]:
    """In a list that opens with a name above a role, a line that looks like that one is a name too."""
    by_row: dict[int, list[Field]] = defaultdict(list)
    for field in fields:
        by_row[field.row].append(field)
    labels = {row: {field.label for field in own} for row, own in by_row.items()}
    rows = [row for row in labels if not labels[row].isdisjoint(ROLES)]
    found: list[Field] = []
    model = _above(rows[0], lines) if rows else -1
    for row in rows if model >= 0 else ():
        above = _above(row, lines)
        is_like = look_of(lines[above]) == look_of(lines[model]) and lines[above].text.count(CELL) < 2
        if is_like and labels.get(above, set()) <= {"date", "place"} and not _has_whole(by_row[row]):
            found += [org for org in _guessed(lines[above], by_row[above], above)[:1] if org.start < 3]
        if not found and "org" not in labels.get(model, ()):
            break
    return overlaid(fields, found)


def _above(row: int, lines: list[Line]) -> int:
    return row - 2 if row and _DURATION.fullmatch(lines[row - 1].text) else row - 1


def with_employers(entries: list[Entry]) -> list[Entry]:
    """The entries that tell of a role, without those that only head the roles below them."""
    if model := _leading_name(entries):
        for entry, following in pairwise(entries):
            _pass_on_heading(entry, following, model)
    told = []
    standing: list[Field] = []
    none = Entry([], [])
    for previous, entry, following in zip([none, *entries], entries, [*entries[1:], none], strict=False):
        role = entry.first(*ROLES)
        heading = [] if role else entry.all("org") or _guessed(entry.lines[0], entry.fields, 0)[:1]
        if heading and following.first(*ROLES) and not _has_whole(following.fields):
            standing = heading
            following.fields += [] if following.first("date") else entry.all("date")
            continue
        if role and not _has_whole(entry.fields):
            entry.fields += _borrowed(entry, role, previous, following) or _implied(entry, role, standing)
        if role and entry.first("org"):
            standing = [org for org in entry.all("org") if org.row < role.row]
        told.append(entry)
    return told


def _leading_name(entries: list[Entry]) -> Field | None:
    """The first organisation, in a list where they stand above the roles."""
    fields = (field for entry in entries for field in entry.all("org", *ROLES))
    first, second = next(fields, None), next((field for field in fields if field.label != "org"), None)
    return first if first and second and first.label == "org" and first.row < second.row else None


def _pass_on_heading(entry: Entry, following: Entry, model: Field) -> None:
    """A last line that looks as the list's employers do belongs to the next entry."""
    role, next_role = entry.first(*ROLES), following.first(*ROLES)
    if not role or not next_role or any(org.row < next_role.row for org in following.all("org")):
        return
    last = next(reversed(entry.all("org")), None)
    is_whole = last and _has_whole([field for field in entry.fields if field.row == last.row])
    if last and is_whole and last.row > role.row and look_of(last.line) == look_of(model.line):
        index = _index(last.line, entry)
        following.lines[:0], entry.lines[index:] = entry.lines[index:], []
        following.fields[:0] = [field for field in entry.fields if field.row >= last.row]
        entry.fields = [field for field in entry.fields if field.row < last.row]


def _index(line: Line, entry: Entry) -> int:
    return next(index for index, own in enumerate(entry.lines) if own is line)


def _has_whole(fields: list[Field]) -> bool:
    return any(field.label == "org" and not is_unit(field.text) for field in fields)


def _borrowed(entry: Entry, role: Field, previous: Entry, following: Entry) -> list[Field]:
    """From the entry above, for "ditto" or a nested role; from the next, for two roles above one name."""
    above = previous.first(*ROLES)
    is_nested = bool(above and role.line.bullet and role.line.indent > above.line.indent)
    if is_nested or (len(role.line.text) < 120 and wordlists.says("biography", role.line.text, "ditto")):
        return previous.all("org")
    below = following.first(*ROLES)
    if below and below.row == role.row + 1 and not below.line.gap and not below.line.bullet:
        return [org for org in following.all("org") if org.row > below.row]
    return []


def _implied(entry: Entry, role: Field, standing: list[Field]) -> list[Field]:
    """The name that heads the roles before this one; else a name beside or below the role."""
    if standing or entry.first("org"):
        return standing
    index = _index(role.line, entry)
    below = [
        line for line in entry.lines[index + 1 : index + 2] if len(line.text) < 60 and ":" not in line.text
    ]
    guesses = _guessed(role.line, entry.fields, role.row)[::-1]
    return (guesses or [org for line in below for org in _guessed(line, entry.fields, role.row + 1)])[:1]


def _guessed(line: Line, fields: list[Field], row: int) -> list[Field]:
    """The short phrases in capitals that are no other field."""
    taken = [f for f in fields if f.line is line and (f.label != "place" or "," in f.text)]
    spans = [(start, end) for start, end in free_phrases(line, taken) if _may_be_name(line.text[start:end])]
    return [Field("org", line, row, *span, _GUESS) for span in spans]


def _may_be_name(text: str) -> bool:
    parts = text.split()
    is_titled = len(parts) <= _LONGEST_NAME and all(len(part) < 4 or not part.islower() for part in parts)
    is_titled = is_titled and len(text) > 1 and not text.startswith("A ")
    return is_titled and not (
        is_place(text)
        or is_job(text)
        or wordlists.says("biography", text, "honours")
        or wordlists.says("biography", text, "no-job")
    )
