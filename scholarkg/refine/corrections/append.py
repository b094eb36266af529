"""Adds a correction to the end of the user's file, leaving what they wrote as it is."""

import re
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from textwrap import indent
from typing import Any

from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.files import read_text, write_atomic
from scholarkg.base.structured import Map, load_yaml
from scholarkg.profile.dump import field_data, list_item
from scholarkg.profile.fields import fields_of, sections
from scholarkg.profile.load import VERSION
from scholarkg.profile.model import Fact, Profile
from scholarkg.refine.corrections.apply import apply_corrections
from scholarkg.refine.corrections.matching import matches
from scholarkg.refine.corrections.stored import PROFILE, read_corrections

_HEADER = f"version: {VERSION}\ncorrections:\n"
_FIRST_ITEM = re.compile(r"^( *)- ", re.MULTILINE)
_EMPTY_LIST = re.compile(r"^corrections: *\[ *\]", re.MULTILINE)


def append_change(path: Path, profile: Profile, fact: Fact, changes: Mapping[str, Any]) -> None:
    """`fact` is `profile` or an item of one of its lists. `changes` are as in YAML; None clears a field."""
    if fact is profile:
        _append(path, profile, {"change": PROFILE, "set": dict(changes)})
    else:
        section, where = _locate(profile, fact)
        _append(path, profile, {"change": section, "where": where, "set": dict(changes)})


def append_removal(path: Path, profile: Profile, fact: Fact) -> None:
    section, where = _locate(profile, fact)
    _append(path, profile, {"remove": section, "where": where})


def append_addition(path: Path, profile: Profile, section: str, fact: Mapping[str, Any]) -> None:
    _append(path, profile, {"add": section, "fact": dict(fact)})


def _locate(profile: Profile, fact: Fact) -> tuple[str, dict[str, Any]]:
    """The fact's section, and few enough of its fields that an edit to the others keeps the match."""
    section = next(name for name in sections() if any(item is fact for item in getattr(profile, name)))
    rivals = [item for item in getattr(profile, section) if item is not fact]
    data = field_data(fact)
    where: dict[str, Any] = {}
    for name in [*data, *(name for name in fields_of(type(fact)) if name not in data)]:
        condition = {name: data.get(name, fields_of(type(fact))[name].default)}
        remaining = [rival for rival in rivals if matches(rival, condition)]
        if not where or len(remaining) < len(rivals):
            where |= condition
            rivals = remaining
    return section, where


def _append(path: Path, profile: Profile, entry: dict[str, Any]) -> None:
    """Raises, and writes nothing, if the correction is not valid."""
    file = str(path)
    text = _EMPTY_LIST.sub("corrections:", read_text(path)).rstrip() + "\n" if path.exists() else ""
    before = read_corrections(text, file)
    data = load_yaml(text, file)
    if not isinstance(data, Map):
        text = text.lstrip() + _HEADER
    elif "corrections" not in data:
        text += "corrections:\n"
    elif list(data)[-1] != "corrections" or (before and not _FIRST_ITEM.search(text)):
        hint = "put `corrections:` last, with each correction on lines of its own after a dash"
        raise failure("a correction cannot be added to this file as it is laid out", Source(file), hint)
    first_item = _FIRST_ITEM.search(text)
    owned = entry | {"owner": profile.name} if profile.name else entry
    text += indent(list_item(owned), first_item[1] if first_item else "  ")
    apply_corrections([deepcopy(profile)], read_corrections(text, file)[len(before) :])
    write_atomic(path, text)
