"""Reads a written profile, YAML or JSON, and reports all of its errors at once."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Place, Source, invalid
from scholarkg.base.structured import MAX_REPORTED_ERRORS, Map, Seq, Value, last_line
from scholarkg.profile.checks import infer_level, needed_fields, problems
from scholarkg.profile.fields import Field, fields_of, first_field, stated
from scholarkg.profile.model import Fact, Person, Profile, Skill, Topic
from scholarkg.profile.salvage import excerpt
from scholarkg.profile.values import BadValueError, canonical

VERSION = 1
FILE_KEYS = ("$schema", "version", "sources", "bibliography")

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}
_SOURCES = Field("sources", "text", many=True, required=False, default=[])
_BIBLIOGRAPHY = Field("bibliography", "flag", many=False, required=False, default=False)
# What people call a key, where no spelling would suggest it.
SYNONYMS = {
    "publications": "works",
    "papers": "works",
    "experience": "positions",
    "jobs": "positions",
    "organisation": "organization",
    "employer": "organization",
    "company": "organization",
    "institution": "organization",
    "school": "organization",
    "year": "date",
    "journal": "venue",
    "conference": "venue",
    "website": "homepage",
    "homepage": "url",
    "people": "members",
    "former_members": "alumni",
    "bullets": "highlights",
    "name": "title",
    "title": "name",
}

F = TypeVar("F", bound=Fact)


class WrittenProfile(Struct):
    profile: Profile
    sources: list[tuple[str, Source]]  # other files about the same person, and where each is named


def load_profile(data: Value, file: str, errors: Collection[Diagnostic] = ()) -> WrittenProfile:
    """`errors` are those that the parser found; they are reported with the others."""
    if not isinstance(data, Map):
        raise invalid("is not a profile", Source(file), "`scholarkg init` writes one to start from")
    check_version(data, file)
    loader = Loader(file, errors)
    profile = Profile(**loader.values(Profile, data, also=FILE_KEYS), source=Source(file, data.line))
    for problem in problems(profile):
        loader.error(problem.message, data.lines[problem.fields[0]], problem.hint)
    if profile.bio:
        profile.places = {"bio": (Place(Source(file, data.lines["bio"]), 0, len(profile.bio)),)}
    sources = [
        (name, Source(file, line))
        for item, line in items_of(data.get("sources"), data.lines.get("sources", 1))
        if (name := loader.single(_SOURCES, item, line))
    ]
    if loader.single(_BIBLIOGRAPHY, data.get("bibliography"), data.lines.get("bibliography", 1)):
        if any(field.name != "works" for field, _ in stated(profile)):
            loader.error("a bibliography holds only `works`", data.lines["bibliography"], "remove this line")
    elif not (sources or _is_given(data.get("name"))):
        loader.error("the profile has no owner", data.lines.get("name", data.line), "add `name: Your Name`")
    loader.raise_errors()
    return WrittenProfile(profile, sources)


def check_version(data: Map, file: str) -> None:
    version = data.get("version")
    if version not in (None, str(VERSION)):
        raise invalid(
            f"format version {excerpt(str(version))} is not known to this release",
            Source(file, data.lines["version"]),
            f"write `version: {VERSION}`, or upgrade scholarkg",
        )


def suggest(word: str, known: Collection[str]) -> str:
    """The remedy for a key that is not one of `known`."""
    from difflib import get_close_matches

    word = word[:80].lower()
    close = [SYNONYMS[word]] if SYNONYMS.get(word) in known else get_close_matches(word, known, 1)
    return f"did you mean `{close[0]}`?" if close else f"use one of: {', '.join(known)}"


def items_of(value: Value, line: int) -> Iterator[tuple[Value, int]]:
    """The items of a list with their lines. A single value serves as a list of one."""
    return zip(value, value.lines, strict=True) if isinstance(value, Seq) else iter([(value, line)])


class Loader:
    """Turns parsed values into facts. It goes on after an error, and keeps them all."""

    def __init__(self, file: str, errors: Collection[Diagnostic] = ()) -> None:
        self.file = file
        self.errors = list(errors)

    def error(self, message: str, line: int, hint: str) -> None:
        self.errors.append(Diagnostic("error", message, Source(self.file, line), hint))
        if len(self.errors) >= MAX_REPORTED_ERRORS:
            self.errors.append(Diagnostic("error", "too many errors to go on", Source(self.file, line)))
            self.raise_errors()

    def raise_errors(self) -> None:
        if self.errors:
            raise InvalidDataError(sorted(dict.fromkeys(self.errors), key=_line_of))

    def check_keys(self, mapping: Map, known: Collection[str]) -> None:
        for key in mapping:
            if key not in known:
                self.error(f"unknown key `{excerpt(key)}`", mapping.lines[key], suggest(key, known))

    def fact(self, fact_type: type[F], value: Map | str, line: int, within: str = "") -> F:
        first = first_field(fact_type)
        mapping = value if isinstance(value, Map) else _mapping(first.name, value, line)
        values = {first.name: first.default, **self.values(fact_type, mapping)}
        last = last_line(mapping)
        fact = fact_type(**values, source=Source(self.file, line, last if last > line else None))
        for problem in problems(fact, within):
            if problem.fields:
                self.error(problem.message, mapping.lines[problem.fields[0]], problem.hint)
            elif not any(_is_given(mapping.get(name)) for name in needed_fields(fact_type, within)):
                self.error(problem.message, line, problem.hint)
        infer_level(fact)
        if mapping.get("expected") and not values.get("expected"):
            fact.tense = "past"
        return fact

    def values(self, fact_type: type[Fact], mapping: Map, also: tuple[str, ...] = ()) -> dict[str, Any]:
        """The fields that `mapping` names. An empty or faulty one has its default."""
        fields = fields_of(fact_type)
        if not mapping.keys() <= fields.keys():
            self.check_keys(mapping, [*fields, *also])
        return {
            key: (self._many if fields[key].many else self.single)(fields[key], value, mapping.lines[key])
            for key, value in mapping.items()
            if key in fields
        }

    def single(self, field: Field, value: Value, line: int) -> Any:
        default = None if field.many else field.default
        if value is None:
            return default
        if isinstance(value, Seq):
            self.error(f"`{field.name}` has a list where one value belongs", line, "give one value here")
        elif field.fact_type:
            return self.fact(field.fact_type, value, line, field.name)
        elif isinstance(value, Map):
            self.error(f"`{field.name}` must be text", line, 'put "quotes" around text that holds ": "')
        else:
            try:
                return (_flag(value) if field.kind == "flag" else canonical(field, value)) or default
            except BadValueError as error:
                self.error(f'the {field.name} "{excerpt(value)}" {error.complaint}', line, error.hint)
        return default

    def _many(self, field: Field, value: Value, line: int) -> list[Any]:
        if field.fact_type is Skill and isinstance(value, Map):
            return self._skill_groups(field, value)
        items = items_of(value, line)
        if isinstance(value, str) and field.fact_type:
            if issubclass(field.fact_type, Topic):
                items = ((part, line) for part in value.split(",") if part.strip())
            elif issubclass(field.fact_type, Person) and any(mark in value for mark in (",", ";", " and ")):
                self.error(f"`{field.name}` must be a list", line, "write [First Person, Second Person]")
        return [item for raw, item_line in items if (item := self.single(field, raw, item_line))]

    def _skill_groups(self, field: Field, groups: Map) -> list[Skill]:
        skills: list[Skill] = []
        for group, members in groups.items():
            for skill in self._many(field, members, groups.lines[group]):
                skill.group = skill.group or canonical(fields_of(Skill)["group"], group) or None
                skills.append(skill)
        return skills


def _is_given(value: Value) -> bool:
    """A field that was given and refused has its message already, and is not also reported as missing."""
    return bool(value.strip() if isinstance(value, str) else value)


def _line_of(error: Diagnostic) -> int:
    return (error.source.line or 0) if error.source else 0


def _flag(text: str) -> bool:
    if text.lower() not in _FLAGS:
        raise BadValueError("is not true or false", "write `true` or `false`")
    return _FLAGS[text.lower()]


def _mapping(key: str, value: Value, line: int) -> Map:
    mapping = Map(line)
    mapping[key], mapping.lines[key] = value, line
    return mapping
