"""Whether a fact is the one that a correction's `where` describes."""

from typing import Any

from scholarkg.language.periods import PRESENT
from scholarkg.language.text import key
from scholarkg.profile.fields import Field, fields_of, first_field
from scholarkg.profile.model import Fact, Position
from scholarkg.profile.values import BadValueError, canonical


def matches(fact: Fact, where: object) -> bool:
    """Every field that `where` names agrees. A bare string names the first field."""
    fields = fields_of(type(fact))
    wanted = where if isinstance(where, dict) else {first_field(type(fact)).name: where}
    return all(
        _field_matches(fields[name], getattr(fact, name), value)
        or (name == "end" and _goes_on(fact) and _field_matches(fields[name], PRESENT, value))
        for name, value in wanted.items()
    )


def _goes_on(fact: Fact) -> bool:
    """`end: present` names a current job, even one whose end is planned."""
    return isinstance(fact, Position) and fact.expected


def _field_matches(field: Field, actual: Any, wanted: object) -> bool:
    if wanted is None or wanted == []:
        return not actual
    if not field.many:
        return actual is not None and _value_matches(field, actual, wanted)
    items = wanted if isinstance(wanted, list) else [wanted]
    return all(any(_value_matches(field, present, item) for present in actual) for item in items)


def _value_matches(field: Field, actual: Any, wanted: object) -> bool:
    if field.fact_type:
        return matches(actual, wanted)
    if field.kind == "flag":
        return str(actual).lower() == str(wanted).lower()
    if not isinstance(wanted, str):
        return False
    try:
        wanted = canonical(field, wanted)
    except BadValueError:
        return False
    return (key(actual) or actual) == (key(wanted) or wanted)
