"""The `where` that names one fact: what it is, and whatever else tells it from its rivals."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from scholarkg.language.periods import PRESENT
from scholarkg.profile.fields import fields_of, first_field, label
from scholarkg.profile.model import Award, Fact, Member, Position, Service, Study, Talk, Teaching, Work
from scholarkg.profile.twins import is_recurring
from scholarkg.refine.corrections.matching import matches

_OPEN = (None, PRESENT)
# A person may have several of these with one first field. The others are known by their first field.
_KNOWN_BY: dict[type[Fact], tuple[str, ...]] = {
    Position: ("organization", "title", "start"),
    Study: ("organization", "degree", "start"),
    Member: ("name", "role"),
    Award: ("name", "start"),
    Talk: ("title", "event", "date"),
    Teaching: ("course", "role", "start"),
    Service: ("venue", "organization", "role", "start"),
}


def name_of(fact: Fact) -> dict[str, Any]:
    """An empty field is named too, so that a later fact which has it is another."""
    names = _KNOWN_BY.get(type(fact), (first_field(type(fact)).name,))
    if isinstance(fact, Work) and is_recurring(fact.title):
        names = (*names, "date")
    elif "start" in names and not getattr(fact, "start", None) and getattr(fact, "end", None) not in _OPEN:
        names = (*names, "end")
    return {name: _briefly(getattr(fact, name)) for name in names}


def where_for(fact: Fact, rivals: list[Fact], changes: dict[str, Any]) -> dict[str, Any] | None:
    """None if it says nothing that one of the rivals does not.

    A correction follows its fact when the input takes over the `changes`, so it must also shut out
    the rivals that look like the changed fact.
    """
    likenesses = [
        replace(rival, **{name: getattr(fact, name) for name in alike})
        for rival in rivals
        if (alike := [name for name, value in changes.items() if matches(rival, {name: value})])
    ]
    wheres = (narrowed(name_of(fact), some, _conditions(fact)) for some in (rivals + likenesses, rivals))
    return next(filter(None, wheres), None)


def narrowed(
    where: dict[str, Any], rivals: Iterable[Fact], conditions: Iterable[dict[str, Any]]
) -> dict[str, Any] | None:
    """`where` with those of the conditions that shut out a rival. None if one is left."""
    left = [rival for rival in rivals if matches(rival, where)]
    for condition in conditions if left else ():
        if len(still := [rival for rival in left if matches(rival, condition)]) < len(left):
            where, left = where | condition, still
    return None if left else where


def _conditions(fact: Fact) -> Iterator[dict[str, Any]]:
    """Dates first, since they change least."""
    fields = fields_of(type(fact))
    names = sorted(fields, key=lambda name: (not getattr(fact, name), fields[name].kind != "date"))
    for spelled in (_briefly, _wholly):
        yield from ({name: spelled(getattr(fact, name))} for name in names)


def _briefly(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_briefly, value))
    if isinstance(value, Fact):
        return label(value) if first_field(type(value)).required else name_of(value)
    return value


def _wholly(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_wholly, value))
    if isinstance(value, Fact):
        return {name: _wholly(getattr(value, name)) for name in fields_of(type(value))}
    return value
