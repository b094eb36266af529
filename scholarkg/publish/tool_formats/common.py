"""What these formats share: the works with their keys, the parts of a name, and JSON text."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from scholarkg.base.diagnostics import invalid
from scholarkg.language.names import split_name
from scholarkg.language.terms import terms
from scholarkg.language.text import fold
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Author, Person, Profile, Work
from scholarkg.profile.reading import Reading

_USABLE_KEY = re.compile(r"""[^\s,{}()"#%'=\\~@]+""")


def keyed_works(profiles: Sequence[Profile]) -> dict[str, Work]:
    """Each work once, under its own citation key where it has one."""
    lists = [[_signed(work, profile) for work in profile.works] for profile in profiles]
    works = (
        lists[0]
        if len(lists) == 1
        else merge_readings([Reading(Profile(works=w)) for w in lists]).profile.works
    )
    if not works:
        raise invalid("the input has no works to export", hint="choose a format that holds a whole profile")
    keyed: dict[str, Work] = {}
    taken: Counter[str] = Counter()
    for work in works:
        stem = work.citation_key if _USABLE_KEY.fullmatch(work.citation_key or "") else None
        stem = key = stem or _new_key(work)
        while taken[key.lower()]:  # BibTeX ignores the case of keys
            taken[stem.lower()] += 1
            key = f"{stem}-{taken[stem.lower()]}"
        taken[key.lower()] += 1
        keyed[key] = work
    return keyed


def _signed(work: Work, owner: Profile) -> Work:
    """A page may print no authors beside its owner's own work; a citation must."""
    if work.authors or work.editors or not owner.name:
        return work
    return replace(work, authors=[Author(name=owner.name, family_name=owner.family_name)])


def _new_key(work: Work) -> str:
    people = work.authors or work.editors
    parts = (name_parts(people[0])[1] if people else "", (work.date or "")[:4], *terms(work.title)[:1])
    return re.sub("[^a-z0-9]", "", fold("".join(parts)))[:60] or "work"


def name_parts(person: Person) -> tuple[str, str, str]:
    """Given name, family name and suffix. A name that does not split that way is all family name."""
    family = person.family_name or split_name(person.name)[1]
    given, found, suffix = person.name.rpartition(f" {family}")
    if person.corporate or not family or not found or suffix[:1] not in ("", " ", ","):
        return "", person.name, ""
    return given, family, suffix.strip(", ")


def to_json(value: Any) -> str:
    return json.dumps(_without_empty(value), ensure_ascii=False, indent=2) + "\n"


def _without_empty(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_empty(item) for item in value]
    if isinstance(value, dict):
        pairs = ((name, _without_empty(item)) for name, item in value.items())
        return {name: item for name, item in pairs if item or item is False}
    return value
