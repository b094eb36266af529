"""A fact as a form of boxes, and a filled form as the values of a correction."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct
from rapidfuzz.distance import DamerauLevenshtein

from scholarkg.language.bylines import split_byline
from scholarkg.language.names import compatible
from scholarkg.language.organizations import same_organization
from scholarkg.language.periods import find_periods
from scholarkg.language.text import words
from scholarkg.profile.checks import foreign_fields
from scholarkg.profile.dump import field_data
from scholarkg.profile.fields import Field, fields_of, first_field, sections
from scholarkg.profile.model import Fact, Organization, Person, Profile, Venue
from scholarkg.profile.values import BadValueError, canonical
from scholarkg.read.importers.people import authors_of

Row = dict[str, str]  # a person's boxes, and under "was" their place in the list as it was shown
Filled = str | list[Row]

# Offered even when they are empty; the other empty fields are folded away.
_USUAL = ("organization", "title", "type", "start", "end", "date", "authors", "venue", "degree", "role")
_NUMBER = re.compile("[0-9]+")
_COLUMNS = {"name": "Name", "role": "Mark", "orcid": "ORCID iD", "url": "Homepage"}
_LABELS = {"doi": "DOI", "url": "URL", "pdf": "PDF", "isbn": "ISBN", "issn": "ISSN", "arxiv": "arXiv"}
_LABELS |= {"orcid": "ORCID iD", "ror": "ROR id"}
# Boxes that stand for each other, so that what was typed goes along when the kind changes.
_PARTS = {
    "what": ("title", "name", "course", "text", "degree", "role", "url"),
    "when": ("date", "start"),
    "where": ("organization.name", "funder.name", "awarded_by.name", "venue.name", "event"),
}


class Box(Struct):
    path: str  # "title", or "organization.name" for a field of an inner fact
    label: str
    value: Filled
    kind: str  # a field's kind, "lines" for a list of texts, or "people"
    choices: tuple[str, ...]
    is_usual: bool
    is_asked: bool
    columns: dict[str, str] = {}  # of people
    part: str = ""


def boxes(
    fact_type: type[Fact], fact: Fact | None, asked: Collection[str] = (), with_contact: bool = False
) -> list[Box]:
    """`asked` are the fields that a message names. People come last, since they may be many."""
    found = [box for box in _boxes(fact_type, fact, (), asked) if with_contact or "contact." not in box.path]
    by_path = {box.path: box for box in found}
    for part, paths in _PARTS.items():
        if box := next(filter(None, map(by_path.get, paths)), None):
            box.part, box.is_usual = part, True
    return sorted(found, key=lambda box: box.kind == "people")


def started_from(line: str, fact_type: type[Fact], asked: Collection[str] = ()) -> list[Box]:
    """An empty form, with the line in its main box and the line's first date in its own."""
    form = boxes(fact_type, None, asked)
    period = next(iter(find_periods(line)), None)
    is_dated = period and any(box.part == "when" for box in form)
    if period and is_dated and not (line[: period.start].strip(" ([") and line[period.end :].strip(" .)]")):
        line = (line[: period.start] + line[period.end :]).strip(" \t,:;.()[]–—-")
    values = {"what": " ".join(line.split()), "when": period and period.first, "end": period and period.last}
    for box in form:
        box.value = values.get(box.part or box.path) or box.value
    return form


def changes(fact_type: type[Fact], fact: Fact | None, filled: Mapping[str, Filled]) -> dict[str, Any]:
    """The fields whose boxes were changed, as in YAML. What is not among the `filled` stays as it is."""
    values: dict[str, Any] = {}
    for field in _editable(fact_type, fact):
        old = getattr(fact, field.name) if fact else None
        if field.fact_type and not field.many:
            prefix = field.name + "."
            inner = {
                path.removeprefix(prefix): one for path, one in filled.items() if path.startswith(prefix)
            }
            if inner and (changed := changes(field.fact_type, old, inner)):
                values[field.name] = _merged(field.fact_type, old, changed)
        elif (entered := filled.get(field.name)) is not None and entered != _shown(field, old):
            value = _people(field, old or [], entered) if field.fact_type else _entered(field, entered)
            if value or old:
                values[field.name] = value
    return values


def _editable(fact_type: type[Fact], fact: Fact | None) -> list[Field]:
    apart = (*sections(), "lab", *foreign_fields(fact)) if isinstance(fact, Profile) else ()
    return [field for field in fields_of(fact_type).values() if field.name not in apart]


def _boxes(
    fact_type: type[Fact], fact: Fact | None, within: tuple[str, ...], asked: Collection[str]
) -> Iterator[Box]:
    for field in _editable(fact_type, fact):
        value: Any = getattr(fact, field.name) if fact else field.default
        is_first, path = field == first_field(fact_type), (*within, field.name)
        is_stated = bool(value) and value != field.default
        if not (is_first or is_stated) and ((field.many and within) or (len(within) > 1 and not fact)):
            continue
        if field.fact_type and not field.many:
            yield from _boxes(field.fact_type, value, path, asked)
            continue
        names = within if within and is_first and field.required else path
        label = ": ".join(_LABELS.get(name, name.replace("_", " ")) for name in names)
        columns = _columns(field)
        is_main = not within or (is_first and len(within) == 1)
        is_asked = (is_main and path[0] in asked) or (not is_first and field.name in asked)
        is_asked |= bool(value) and any(name in asked for name in columns if name != "name")
        is_usual = is_stated or is_asked or (is_main and (path[0] in _USUAL or (is_first and not within)))
        kind = "people" if columns else "lines" if field.many else field.kind
        label = label if names[0] in _LABELS else label[0].upper() + label[1:]
        yield Box(
            ".".join(path), label, _shown(field, value), kind, field.choices, is_usual, is_asked, columns
        )


def _columns(field: Field) -> dict[str, str]:
    known = fields_of(field.fact_type) if field.fact_type else ()
    return {name: label for name, label in _COLUMNS.items() if name in known}


def _shown(field: Field, value: Any) -> Filled:
    if field.fact_type:
        return [
            {"was": str(place), **{name: getattr(person, name) or "" for name in _columns(field)}}
            for place, person in enumerate(value or ())
        ]
    if field.many:
        return "\n".join(value or ())
    return "true" if value is True else value or str(field.default or "")


def _entered(field: Field, entered: Filled) -> str | list[str] | None:
    text = entered.strip() if isinstance(entered, str) else ""
    if field.many:
        return list(filter(None, map(str.strip, text.splitlines())))
    return (_date(field, text) if field.kind == "date" else text) or None


def _date(field: Field, text: str) -> str:
    """Words that were taken from the page, as "June 2021", serve too, unless a part of them would be lost."""
    with suppress(BadValueError):
        return canonical(field, text)
    for period in find_periods(text):
        dates = [date for date in (period.first, period.last) if date]
        is_whole = not words(text[: period.start] + text[period.end :])
        is_kept = all(number.zfill(2) in " ".join(dates) for number in _NUMBER.findall(text))
        if dates and is_whole and is_kept:
            return dates[-1 if field.name == "end" else 0]
    return text


def _people(field: Field, old: list[Person], rows: Filled) -> list[Any]:
    """A row keeps all that no box shows. One into which several names were typed becomes several."""
    people: list[dict[str, Any]] = []
    known = {str(place): person for place, person in enumerate(old)}
    for row in rows if isinstance(rows, list) else ():
        name, was = row.get("name", "").strip(), known.get(row.get("was", ""))
        data = (field_data(was) if was else {}) | {column: row.get(column, "") for column in _columns(field)}
        if was and name == was.name:
            people.append(data)
        elif name:
            people += _retyped(name, data, was)
    filled = ({key: value for key, value in person.items() if value} for person in people)
    return [person["name"] if len(person) == 1 else person for person in filled]


def _retyped(name: str, data: dict[str, Any], was: Person | None) -> list[dict[str, Any]]:
    """Of several, the one most like the row's former name keeps its details."""
    known = set(words(was.name if was else ""))
    if known.isdisjoint(words(name)):
        data = data | {"corporate": None}
    if was and was.family_name and was.family_name not in name:
        data = data | {"family_name": None}
    authors = [] if data.get("corporate") else authors_of(split_byline(name).names)
    if not authors or (len(authors) == 1 and set(name).isdisjoint(",*†")):
        return [_as_theirs(name, data, was)]
    own = max(authors, key=lambda author: len(known.intersection(words(author.name))))
    data = _as_theirs(own.name, data, was)
    unmarked = {} if "role" in data else {"role": None}
    return [(data if author is own else {}) | field_data(author) | unmarked for author in authors]


def _as_theirs(name: str, data: dict[str, Any], was: Person | None) -> dict[str, Any]:
    """Someone else does not inherit the iD and homepage of the person whom they replace."""
    if not was or compatible(name, was.name) or _is_slip(name, was.name):
        return data
    inherited = (field for field in ("orcid", "url") if data.get(field) == getattr(was, field))
    return data | dict.fromkeys(("other_names", *inherited))


def _kept(old: Fact | None, name: str | None) -> dict[str, Any]:
    """Another body or venue does not inherit the other names and ids, by which it would be merged."""
    data = field_data(old) if old else {}
    if not (name and isinstance(old, Organization | Venue)):
        return data
    is_same = any(same_organization(name, one) or _is_slip(name, one) for one in (old.name, *old.other_names))
    return data if is_same else {"parent": data.get("parent")}


def _is_slip(a: str, b: str) -> bool:
    """One letter of a word that is long enough to show it."""
    x, y = words(a), words(b)
    differing = [pair for pair in zip(x, y, strict=False) if pair[0] != pair[1]]
    return len(x) == len(y) and all(
        max(map(len, pair)) > 4 and DamerauLevenshtein.distance(*pair) == 1 for pair in differing
    )


def _merged(fact_type: type[Fact], old: Fact | None, changed: dict[str, Any]) -> dict[str, Any] | str | None:
    """An inner fact goes when the box of its name is emptied."""
    values = {name: value for name, value in (_kept(old, changed.get("name")) | changed).items() if value}
    first = first_field(fact_type)
    if first.required and values.keys() == {first.name}:
        return str(values[first.name])
    is_emptied = first.required and first.name in changed and first.name not in values
    return None if is_emptied else values or None
