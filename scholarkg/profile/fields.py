"""The model's fields as data, so that loading, checking, dumping and the schema all follow one definition."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple

from scholarkg.profile.model import Fact, Profile, Teaching

Kind = Literal["text", "prose", "date", "address", "orcid", "doi", "arxiv", "ror", "flag", "choice", "fact"]

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("start", "end", "date", "birth_date"), "date"),
    **dict.fromkeys(("url", "homepage", "photo", "pdf", "code", "slides", "repository"), "address"),
    **dict.fromkeys(("bio", "description", "abstract", "highlights", "text"), "prose"),
    "orcid": "orcid",
    "doi": "doi",
    "arxiv": "arxiv",
    "ror": "ror",
}


class Field(Struct, frozen=True):
    name: str
    kind: Kind
    many: bool
    required: bool
    default: object
    fact_type: type[Fact] | None = None
    choices: tuple[str, ...] = ()


@cache
def fields_of(fact_type: type[Fact]) -> dict[str, Field]:
    """The stored fields, in the model's order. A bare string stands for the first."""
    hints = get_type_hints(fact_type)
    names = [name for name in fact_type.__struct_fields__ if name not in Fact.__struct_fields__]
    required = [name for name in names if hints[name] is str]
    empty: dict[str, Any] = dict.fromkeys(required, "")
    blank = fact_type(**empty)
    return {name: _field(blank, name, hints[name], name in required) for name in names}


@cache
def first_field(fact_type: type[Fact]) -> Field:
    return next(iter(fields_of(fact_type).values()))


@cache
def sections() -> dict[str, type[Fact]]:
    """A profile's lists of facts: works, positions and so on."""
    return {f.name: f.fact_type for f in fields_of(Profile).values() if f.many and f.fact_type}


def stated(fact: Fact) -> list[tuple[Field, Any]]:
    """The fields that differ from their defaults, with their values."""
    # Keyword-only fields come last, so those of `Fact` are what `zip` leaves over.
    pairs = zip(fields_of(type(fact)).values(), astuple(fact), strict=False)
    return [(field, value) for field, value in pairs if value and value != field.default]


def walk(fact: Fact) -> list[Fact]:
    """A fact, then all the facts inside it."""
    facts = [fact]
    for outer in facts:
        for field in _nested_fields(type(outer)):
            if value := getattr(outer, field.name):
                facts += value if field.many else [value]
    return facts


def facts_in(profile: Profile) -> list[tuple[str, Fact]]:
    """The items of all its lists, each after the name of its list."""
    return [(name, fact) for name in sections() for fact in getattr(profile, name)]


def parts_of(fact: Fact) -> list[Fact]:
    """As `walk`, but the items of a profile's lists are facts of their own."""
    if not isinstance(fact, Profile):
        return walk(fact)
    return [fact, *(part for inner in (fact.parent, fact.contact) if inner for part in walk(inner))]


def label(fact: Fact) -> str:
    """The words by which a user knows a fact."""
    for field, value in stated(fact):
        if not field.many:
            return label(value) if field.fact_type else str(value)
    return ""


@cache
def _nested_fields(fact_type: type[Fact]) -> list[Field]:
    return [field for field in fields_of(fact_type).values() if field.fact_type]


def _field(blank: Fact, name: str, hint: Any, required: bool) -> Field:
    many = get_origin(hint) is list
    if many or get_origin(hint) in (Union, UnionType):
        hint = next(argument for argument in get_args(hint) if argument is not NoneType)
    default = getattr(blank, name)
    if get_origin(hint) is Literal:
        return Field(name, "choice", many, required, default, choices=get_args(hint))
    if issubclass(hint, Fact):
        return Field(name, "fact", many, required, default, fact_type=hint)
    if hint is bool:
        return Field(name, "flag", many, required, default)
    is_course_code = isinstance(blank, Teaching) and name == "code"
    return Field(name, "text" if is_course_code else _KINDS.get(name, "text"), many, required, default)
