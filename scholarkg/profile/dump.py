"""Writes a profile in the short form that a person would type, with what is in doubt as comments."""

from collections.abc import Iterator
from textwrap import indent
from typing import Any

import yaml

from scholarkg.base.escaping import printable_line
from scholarkg.profile.fields import first_field, label, stated, walk
from scholarkg.profile.load import VERSION
from scholarkg.profile.model import Fact, Profile, Skill, Study
from scholarkg.profile.progress import is_over_early
from scholarkg.profile.reading import SURE, Reading

_UNWRAPPED = 1 << 30
_SHORT_ITEM = 40


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_items(self, items: list[object]) -> yaml.Node:
        short = all(isinstance(item, str) and len(item) <= _SHORT_ITEM for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(list, _Dumper.represent_items)


def to_data(fact: Fact) -> str | dict[str, Any]:
    """Plain values without defaults; a bare string where only the first field is known."""
    data = field_data(fact)
    first = first_field(type(fact)).name
    only = data.get(first)
    return only if len(data) == 1 and isinstance(only, str) else data


def field_data(fact: Fact) -> dict[str, Any]:
    data = {}
    for field, value in stated(fact):
        if field.fact_type:
            value = [to_data(item) for item in value] if field.many else to_data(value)
        data[field.name] = value
    if isinstance(fact, Study) and is_over_early(fact):
        data["expected"] = False
    return data


def to_yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_UNWRAPPED)


def list_item(data: str | dict[str, Any]) -> str:
    """One item of a block list, not indented."""
    if isinstance(data, str):
        return yaml.safe_dump([data], allow_unicode=True, width=_UNWRAPPED)
    return "-" + indent(to_yaml(data), "  ")[1:]


def dump_reading(reading: Reading) -> str:
    return "".join([*_profile(reading.profile), *_unread(reading)])


def _profile(profile: Profile) -> Iterator[str]:
    yield f"version: {VERSION}\n"
    if not profile.name:
        yield "bibliography: true\n"
    elif profile.confidence < SURE:
        yield _doubt([profile])
    for field, value in stated(profile):
        if not field.fact_type:
            yield to_yaml({field.name: value})
        elif not field.many:
            yield to_yaml({field.name: field_data(value)})
        elif field.fact_type is Skill and all(skill.group for skill in value):
            yield "\n" + _doubt(value) + to_yaml({field.name: _by_group(value)})
        else:
            yield f"\n{field.name}:\n"
            for fact in value:
                yield indent(_doubt(walk(fact), fact) + list_item(to_data(fact)), "  ")


def _by_group(skills: list[Skill]) -> dict[str | None, list[str]]:
    groups: dict[str | None, list[str]] = {}
    for skill in skills:
        groups.setdefault(skill.group, []).append(skill.name)
    return groups


def _doubt(facts: list[Any], outer: Fact | None = None) -> str:
    comments = []
    for fact in facts:
        if fact.confidence < SURE:
            source = fact.source or (outer and outer.source)
            subject = "this" if fact is outer else f'"{label(fact)}"'
            place = f", from {source}" if source else ""
            comments.append(_comment(f"CHECK {subject}: confidence {fact.confidence:.2f}{place}"))
            if fact is outer:
                break
    return "".join(comments)


def _unread(reading: Reading) -> Iterator[str]:
    if reading.unread:
        yield "\n# These lines gave no fact:\n"
    for unread in reading.unread:
        yield _comment(f"{unread.source}: {unread.reason}: {unread.text}")


def _comment(text: str) -> str:
    """No character of the user's may end the comment, or be one that YAML refuses."""
    return f"# {printable_line(text)}\n"
