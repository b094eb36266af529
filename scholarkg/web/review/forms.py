"""A fact as a form of text boxes, and a filled form as the values of a correction."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from scholarkg.profile.checks import foreign_fields
from scholarkg.profile.dump import field_data, to_data
from scholarkg.profile.fields import Field, fields_of, first_field, label, sections
from scholarkg.profile.model import Fact, Profile

# Offered even when they are empty; the other empty fields are folded away.
_USUAL = frozenset({"organization", "title", "start", "end", "date", "authors", "venue", "degree", "role"})


class Box(Struct):
    path: str  # "title", or "organization.name" for a field of an inner fact
    label: str
    value: str
    kind: str  # a field's kind, or "lines" for a list
    choices: tuple[str, ...]
    is_usual: bool


def boxes(fact_type: type[Fact], fact: Fact | None) -> list[Box]:
    return list(_boxes(fact_type, fact, ()))


def changes(fact_type: type[Fact], fact: Fact | None, filled: Mapping[str, str]) -> dict[str, Any]:
    """The fields whose boxes were changed, as in YAML. What no box shows stays as it is."""
    values: dict[str, Any] = {}
    for field in _editable(fact_type, fact):
        old = getattr(fact, field.name) if fact else None
        if field.fact_type and not field.many:
            prefix = field.name + "."
            inner = {
                path.removeprefix(prefix): text for path, text in filled.items() if path.startswith(prefix)
            }
            if inner and (changed := changes(field.fact_type, old, inner)):
                values[field.name] = _merged(field.fact_type, old, changed)
        elif field.name in filled and filled[field.name].strip() != _shown(field, old):
            values[field.name] = _entered(field, old, filled[field.name].strip())
    return values


def _editable(fact_type: type[Fact], fact: Fact | None) -> list[Field]:
    apart = (*sections(), "contact", "lab", *foreign_fields(fact)) if isinstance(fact, Profile) else ()
    return [field for field in fields_of(fact_type).values() if field.name not in apart]


def _boxes(fact_type: type[Fact], fact: Fact | None, within: tuple[str, ...]) -> Iterator[Box]:
    for field in _editable(fact_type, fact):
        value: Any = getattr(fact, field.name) if fact else field.default
        is_first, path = field == first_field(fact_type), (*within, field.name)
        is_stated = bool(value) and value != field.default
        if within and not (is_first or is_stated):
            continue
        if field.fact_type and not field.many:
            yield from _boxes(field.fact_type, value, path)
            continue
        words = ": ".join(within if within and is_first else path).replace("_", " ").capitalize()
        is_usual = is_stated or path[0] in _USUAL or path[0] == "name" or (is_first and not within)
        kind = "lines" if field.many else field.kind
        yield Box(".".join(path), words, _shown(field, value), kind, field.choices, is_usual)


def _shown(field: Field, value: Any) -> str:
    if field.many:
        return "\n".join(label(item) if field.fact_type else item for item in value or ())
    return "true" if value is True else value or str(field.default or "")


def _entered(field: Field, old: Any, text: str) -> Any:
    if not field.many:
        return text or None
    # An author whose line is unchanged keeps their ORCID and role.
    known = {label(item): to_data(item) for item in old or ()} if field.fact_type else {}
    return [known.get(line, line) for line in filter(None, map(str.strip, text.splitlines()))]


def _merged(fact_type: type[Fact], old: Fact | None, changed: dict[str, Any]) -> dict[str, Any] | None:
    """An inner fact goes when the box of its name is emptied."""
    values = {name: value for name, value in ((field_data(old) if old else {}) | changed).items() if value}
    first = first_field(fact_type)
    return values if first.name in values or (values and not first.required) else None
