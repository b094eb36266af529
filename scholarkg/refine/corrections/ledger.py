"""What each correction did, and what the facts were before."""

import re
from collections.abc import Iterable, Sequence
from copy import copy, deepcopy
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Severity
from scholarkg.language.text import key
from scholarkg.profile.checks import infer_level
from scholarkg.profile.fields import sections, walk
from scholarkg.profile.model import Fact, Position, Profile, Student, Study
from scholarkg.refine.corrections.owners import Owners
from scholarkg.refine.corrections.stored import Correction

F = TypeVar("F", bound=Fact)

_WHEREABOUTS = re.compile(r"(?<!\S)(?!https?:)\S*[/\\]|<urn:scholarkg:\w+:|:\d+\b(?: \(page \d+\))?")


class Target(NamedTuple):
    owner: Profile
    fact: Fact  # the profile itself, for a correction without `where`


class Outcome(Struct, eq=False):
    correction: Correction
    owners: list[Profile]  # whom it addresses
    targets: list[Target] = []  # what it matches
    reached: list[Profile] = []  # whose facts it altered, copies of a work included
    said: list[Diagnostic] = []
    overruled_by: list[Profile] = []  # those on whose copy of the work a later correction says otherwise

    def say(self, severity: Severity, message: str, hint: str) -> None:
        self.said.append(Diagnostic(severity, message, self.correction.source, hint))


class Ledger:
    """Knows facts by `id`, so the profiles must be changed in place, and through it."""

    def __init__(self, profiles: Sequence[Profile], folder: Path, inputs: Iterable[str] = ()) -> None:
        self.outcomes: list[Outcome] = []
        self.changed: dict[int, dict[str, Outcome]] = {}  # for each corrected fact, who last set each field
        self._lists: dict[int, dict[str, list[Fact]]] = {id(one): _lists_of(one) for one in profiles}
        self._as_read: dict[int, Fact] = {id(one): replace(one, **_lists_of(one)) for one in profiles}
        self._settled: set[str] = set()
        self.owners = Owners([self.as_read(one) for one in profiles], profiles, folder, inputs)

    def as_read(self, fact: F) -> F:
        return cast(F, self._as_read.get(id(fact), fact))

    def listed(self, profile: Profile, section: str) -> list[Fact]:
        """Those that were read or added, the removed ones too."""
        return self._lists[id(profile)][section]

    def record(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self._settled.update(map(gist, outcome.correction.settles))

    def add(self, profile: Profile, section: str, fact: Fact) -> None:
        self.listed(profile, section).append(fact)
        getattr(profile, section).append(fact)

    def change(self, target: Target, changes: dict[str, Any], outcome: Outcome) -> None:
        fact = target.fact
        if id(fact) not in self._as_read:
            before = self._as_read[id(fact)] = deepcopy(fact)
            listed = getattr(self.as_read(target.owner), outcome.correction.section)
            listed[:] = [before if other is fact else other for other in listed]
        _set(fact, changes)
        self.changed.setdefault(id(fact), {}).update(dict.fromkeys(changes, outcome))
        outcome.reached.append(target.owner)

    def diagnostics(self) -> list[Diagnostic]:
        return list(dict.fromkeys(said for outcome in self.outcomes for said in outcome.said))

    def unsettled(self, messages: Iterable[Diagnostic]) -> list[Diagnostic]:
        """For those that belong to no one person. An error cannot be ignored."""
        return [one for one in messages if one.severity == "error" or gist(one.message) not in self._settled]


def gist(message: str) -> str:
    """What stays the same when lines move, or with another current folder or base."""
    return key(_WHEREABOUTS.sub("", message)) or message


def with_changes(fact: F, changes: dict[str, Any]) -> F:
    """A copy, to be checked before the fact itself is changed."""
    _set(changed := copy(fact), changes)
    return changed


def vouch_for(fact: Fact) -> None:
    """The user has looked at this fact, so it is no longer in doubt."""
    for checked in [fact] if isinstance(fact, Profile) else walk(fact):
        checked.confidence = 1.0


def _lists_of(profile: Profile) -> dict[str, Any]:
    return {name: [*getattr(profile, name)] for name in sections()}


def _set(fact: Fact, changes: dict[str, Any]) -> None:
    if isinstance(fact, Study | Student) and "degree" in changes:
        fact.level = None
    if isinstance(fact, Profile) and "name" in changes:
        fact.given_name = fact.family_name = None
    if isinstance(fact, Position) and "end" in changes:
        fact.expected = False
    if isinstance(fact, Study) and not {"end", "expected"}.isdisjoint(changes):
        fact.tense = "past"  # the user's word outranks the clock; `expected` or a future end still counts
    for name, value in changes.items():
        setattr(fact, name, deepcopy(value))
    infer_level(fact)
