"""What must hold between the fields of one fact. A written profile fails on these; a page loses the least."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.profile.fields import first_field, sections, walk
from scholarkg.profile.model import Fact, Person, Position, Profile, Service, Student, Study, Talk
from scholarkg.profile.values import ends_before_start, has_orcid_check_digit

# A fact of these types needs at least one of the fields named.
_NEEDS_ONE_OF: dict[type[Fact], tuple[str, ...]] = {
    Position: ("organization",),
    Study: ("organization", "degree", "level", "field"),
    Talk: ("title", "event"),
    Service: ("venue", "organization"),
}
_ONLY_OF_LABS = ("parent", "members", "alumni")
_ONLY_OF_PEOPLE = (
    *("given_name", "family_name", "orcid", "positions", "education", "advisors", "students"),
    *("talks", "teaching", "service", "skills", "hobbies"),
)


class Problem(Struct, frozen=True):
    """`fields` are those at fault. With none, the fact cannot stand at all."""

    message: str
    hint: str
    fields: tuple[str, ...] = ()


@cache
def needed_fields(fact_type: type[Fact], within: str = "") -> tuple[str, ...]:
    """A fact must state at least one of these, if there are any. `within` is the field that holds it."""
    if within == "next_position":  # "now a professor" is worth keeping
        return ("organization", "title")
    first = first_field(fact_type)
    return (first.name,) if first.required else _NEEDS_ONE_OF.get(fact_type, ())


def foreign_fields(profile: Profile) -> tuple[str, ...]:
    """Those that its kind of owner cannot have."""
    return _ONLY_OF_PEOPLE if profile.lab else _ONLY_OF_LABS


def sections_of(profile: Profile) -> dict[str, type[Fact]]:
    """The lists that it can have."""
    return {name: kind for name, kind in sections().items() if name not in foreign_fields(profile)}


def problems(fact: Fact, within: str = "") -> Iterator[Problem]:
    if isinstance(fact, Profile):
        owner, hint = ("person", "move it to their own profile") if fact.lab else ("lab", "add `lab: true`")
        for name in foreign_fields(fact):
            if getattr(fact, name):
                yield Problem(f"only a {owner} has `{name}`", hint, (name,))
    needed = needed_fields(type(fact), within)
    if needed and not fact.is_listed and not any(getattr(fact, name) for name in needed):
        missing = "employer" if isinstance(fact, Position) else " or ".join(needed[:2])
        keys = " or ".join(f"`{name}`" for name in needed[:2])
        yield Problem(f"this {type(fact).__name__.lower()} has no {missing}", f"add {keys}")
    if (
        isinstance(fact, Person)
        and fact.corporate
        and within in ("advisors", "students", "members", "alumni")
    ):
        yield Problem(f"one of the {within} is marked as a company", "remove `corporate`", ("corporate",))
    start, end = getattr(fact, "start", None), getattr(fact, "end", None)
    if start and end and ends_before_start(start, end):
        # Nothing tells which of the two is the wrong one.
        yield Problem(
            f"the end, {end}, is before the start, {start}", "correct one of them", ("end", "start")
        )


def mistyped_orcids(profile: Profile) -> Iterator[Diagnostic]:
    """Such an iD is kept, since only its holder knows which digit is wrong."""
    for fact in walk(profile):
        if isinstance(fact, Profile | Person) and fact.orcid and not has_orcid_check_digit(fact.orcid):
            message = f"the ORCID iD {fact.orcid} of {fact.name} has the wrong check digit"
            yield Diagnostic("warning", message, fact.source or profile.source, "check it for a typo")


def infer_level(fact: Fact) -> None:
    """A degree's name gives its level."""
    if isinstance(fact, Study | Student) and fact.degree and not fact.level:
        from scholarkg.language.degrees import level_of

        fact.level = level_of(fact.degree)
