"""Facts and corrections in the words of a card."""

from typing import Any, NamedTuple

from scholarkg.profile.fields import Field, fields_of, label, sections, stated
from scholarkg.profile.model import Fact, Organization, Profile
from scholarkg.profile.salvage import excerpt
from scholarkg.refine.corrections.ledger import Outcome
from scholarkg.refine.corrections.stored import flat

_PROSE_SHOWN = 160  # characters; the whole is in the source beside it
_VALUE_SHOWN = 60
_VERBS = {"change": "Changed", "confirm": "Confirmed", "remove": "Removed", "add": "Added"}


class Detail(NamedTuple):
    name: str
    text: str
    field: str = ""


def details_of(fact: Fact) -> list[Detail]:
    return [
        Detail(field.name.replace("_", " "), _spelled(field, value if field.many else [value]), field.name)
        for field, value in stated(fact)
        if not (isinstance(fact, Profile) and field.name in sections())
    ]


def in_brief(fact: Fact) -> str:
    """Enough to tell it from its like."""
    if isinstance(fact, Profile):
        return f"{name_of(fact)} ({fact.source})"
    told = [detail.text for detail in details_of(fact) if fields_of(type(fact))[detail.field].kind != "prose"]
    return " · ".join(excerpt(text, _VALUE_SHOWN) for text in told[:5]) or excerpt(label(fact))


def name_of(profile: Profile) -> str:
    return profile.name or "Bibliography"


def described(outcome: Outcome) -> str:
    """From what the file says, so that one which matches nothing has a name too."""
    correction = outcome.correction
    if correction.action == "ignore":
        more = f" and {len(correction.settles) - 1} more" * (len(correction.settles) > 1)
        return f"Ignored {_quoted(correction.settles[:1])}{more}"
    if correction.action == "move":
        return f"Moved {_quoted(correction.written['fact'])} from {correction.section} to {correction.to}"
    subject = correction.written.get("fact") or correction.where
    what = f"{_quoted(subject)} in {correction.section}" if subject else "the profile"
    values = correction.written.get("set")
    changes = [
        f"{name.replace('_', ' ')} {f'to {_quoted(value)}' if value else 'cleared'}"
        for name, value in (values.items() if isinstance(values, dict) else ())
    ]
    return f"{_VERBS[correction.action]} {what}{': ' * bool(changes)}{', '.join(changes)}"


def _quoted(written: object) -> str:
    return f"“{excerpt(flat(written), _VALUE_SHOWN)}”"


def _spelled(field: Field, items: list[Any]) -> str:
    if field.kind == "prose":
        return " • ".join(excerpt(item, _PROSE_SHOWN // len(items) + 40) for item in items)
    return ", ".join(_inner(item) if field.fact_type else "yes" if item is True else item for item in items)


def _inner(fact: Fact) -> str:
    if isinstance(fact, Organization) and fact.parent:
        return f"{fact.name}, {_inner(fact.parent)}"
    title, *others = [detail.text for detail in details_of(fact)] or [""]
    return f"{title} ({'; '.join(others)})" if others else title
