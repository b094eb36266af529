"""Reads a corrections file."""

from typing import Any, Literal

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.structured import Map, Value, load_yaml
from scholarkg.profile.fields import Field, fields_of, first_field, sections
from scholarkg.profile.load import Loader, check_version, items_of, suggest
from scholarkg.profile.model import Fact, Profile

Action = Literal["change", "confirm", "remove", "add", "move", "ignore"]

PROFILE = "profile"  # stands in place of a section for the owner's own fields
PARTS: dict[Action, tuple[str, ...]] = {
    "change": ("where", "set"),
    "confirm": ("where",),
    "remove": ("where",),
    "add": ("fact",),
    "move": ("where", "to", "fact"),
    "ignore": (),
}

_TEXT = Field("source", "text", many=False, required=False, default=None)
_ONE = Field("one", "flag", many=False, required=False, default=False)


class Correction(Struct, eq=False):
    action: Action
    written: Map
    source: Source
    section: str = ""
    owner: Value = None  # a name, or fields of a profile
    origin: str | None = None  # an input of the owner's, from the folder of the corrections file
    one: bool | None = None  # whether it is meant for one fact; None if it does not say
    where: Value = None  # as written, since it describes only a part of a fact
    changes: dict[str, Any] = {}
    fact: Fact | None = None
    to: str = ""  # the section that gets the `fact`
    settles: list[str] = []  # unread lines and messages that are not to be reported again


def read_corrections(text: str, file: str) -> list[Correction]:
    duplicates: list[Diagnostic] = []
    data = load_yaml(text, file, duplicates=duplicates)
    if data is None:
        return []
    if not isinstance(data, Map):
        raise invalid(
            "is not a corrections file", Source(file), "start it with `version: 1` and `corrections:`"
        )
    check_version(data, file)
    loader = Loader(file, duplicates)
    loader.check_keys(data, ("version", "corrections"))
    items = items_of(data.get("corrections"), data.lines.get("corrections", 1))
    corrections = [_correction(loader, item, line) for item, line in items if item is not None]
    loader.raise_errors()
    return [correction for correction in corrections if correction]


def _correction(loader: Loader, item: Value, line: int) -> Correction | None:
    actions = [action for action in PARTS if isinstance(item, Map) and action in item]
    if not isinstance(item, Map) or len(actions) != 1:
        named = ", ".join(f"`{action}`" for action in PARTS)
        loader.error(f"a correction needs one of {named}", line, "write `remove: works`")
        return None
    action = actions[0]
    correction = Correction(action, item, Source(loader.file, line), where=item.get("where"))
    _read_owner(loader, correction, item, line)
    texts = items_of(item.get("ignore" if action == "ignore" else "settles"), line)
    correction.settles = [text for raw, at in texts if (text := loader.single(_TEXT, raw, at))]
    if action == "ignore":
        loader.check_keys(item, (action, "owner", "source"))
        return correction
    section = correction.section = str(item[action])
    types: dict[str, type[Fact]] = {**sections()}
    if action in ("change", "confirm"):
        types[PROFILE] = Profile
    if section not in types:
        loader.error(f"cannot {action} `{section[:80]}`", item.lines[action], suggest(section, types))
        return None
    parts = [part for part in PARTS[action] if (section, part) != (PROFILE, "where")]
    loader.check_keys(item, (action, "owner", "source", "one", "settles", *parts))
    if missing := [part for part in parts if not item.get(part)]:
        loader.error(f"this correction has no `{missing[0]}`", line, f"`{action}` needs {', '.join(parts)}")
        return None
    if item.get("one"):
        correction.one = loader.single(_ONE, item["one"], item.lines["one"])
    to = correction.to = str(item["to"]) if action == "move" else section
    if to not in types:
        loader.error(f"cannot move a fact to `{to[:80]}`", item.lines["to"], suggest(to, types))
        return None
    for part in parts:
        if part != "to":
            _read_part(loader, correction, types[to if part == "fact" else section], part, item)
    return correction


def _read_owner(loader: Loader, correction: Correction, item: Map, line: int) -> None:
    owner = item.get("owner")
    _check_where(loader, Profile, owner)
    correction.owner = owner if isinstance(owner, Map) else loader.single(first_field(Profile), owner, line)
    origin = item.get("source")
    # A file's name may hold two spaces in a row.
    correction.origin = origin if isinstance(origin, str) else loader.single(_TEXT, origin, line)


def _read_part(loader: Loader, correction: Correction, fact_type: type[Fact], part: str, item: Map) -> None:
    value, line = item[part], item.lines[part]
    if part == "set" and isinstance(value, Map):
        correction.changes = loader.values(fact_type, value)
    elif part == "fact" and isinstance(value, Map | str):
        correction.fact = loader.fact(fact_type, value, line)
    elif part == "where" and isinstance(value, Map | str):
        _check_where(loader, fact_type, value)
    else:
        loader.error(
            f"`{part}` must name fields", line, f"write `{part}: {{{first_field(fact_type).name}: ...}}`"
        )


def _check_where(loader: Loader, fact_type: type[Fact], where: Value) -> None:
    if isinstance(where, Map):
        fields = fields_of(fact_type)
        loader.check_keys(where, fields)
        for name, value in where.items():
            if name in fields and (inner_type := fields[name].fact_type):
                for inner, _ in items_of(value, where.line):
                    _check_where(loader, inner_type, inner)


def flat(written: object) -> str:
    """The texts in some YAML, without their keys."""
    if isinstance(written, dict | list):
        values = written.values() if isinstance(written, dict) else written
        return ", ".join(filter(None, map(flat, values)))
    return written if isinstance(written, str) else ""
