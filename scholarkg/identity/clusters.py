"""Sets of mentions that grow by evidence, refuse to grow against it, and keep a record of both."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.identity.model import Decision, Rule, Rules
from scholarkg.profile.model import Fact

# A look-up key shared by more distinct things than this tells none of them apart. Ignoring the rest
# keeps matching linear.
CROWD = 40
_MISSES_EACH = 4

BY_RULE = "the identities file keeps them apart"
IN_ONE_BYLINE = "both are in one list of authors"

# What a mark is about: why a difference keeps two things apart, and which list or rule it comes from.
Label = tuple[str, int]


class Unit:
    """Mentions on one page that are one thing beyond doubt, because they are written alike.

    Two sets whose `marks` give different values for one label are never joined.
    """

    __slots__ = ("marks", "members", "mentions", "page", "root", "text")

    def __init__(self, text: str, page: int) -> None:
        self.text = text
        self.page = page
        self.mentions: list[Fact] = []
        self.marks: dict[Label, Hashable] = {}
        self.root = self
        self.members = [self]


U = TypeVar("U", bound=Unit)


class Clusters(Generic[U]):
    """Union-find over units. Callers work in an order that the content fixes, so the result is fixed too."""

    def __init__(self, kind: str, units: Sequence[U], files: Sequence[str]) -> None:
        self.kind = kind
        self.units = units
        self.diagnostics: list[Diagnostic] = []
        self._files = files
        self._merges: list[tuple[U, U, str]] = []
        self._misses: dict[U, dict[U, str]] = defaultdict(dict)

    def obstacle(self, a: U, b: U, among: tuple[str, ...] | None = None) -> str | None:
        """Why the two cannot be one, if anything says so."""
        few, many = a.root.marks, b.root.marks
        if len(few) > len(many):
            few, many = many, few
        for label, value in few.items():
            if many.get(label, value) != value and (among is None or label[0] in among):
                return label[0]
        return None

    def join(self, a: U, b: U, reason: str | None) -> bool:
        """Make the two one unless something forbids it. Without a `reason` it is too plain to report."""
        if a.root is b.root:
            return True
        if obstacle := self.obstacle(a, b):
            self.miss(a, b, f"{reason or 'the same name'}, but {obstacle}")
            return False
        self._unite(a, b, reason)
        return True

    def join_alike(self, keyed: Iterable[tuple[Hashable, U]], reason: str) -> None:
        """Join the units that share a key."""
        seen: dict[Hashable, list[U]] = defaultdict(list)
        for shared, unit in keyed:
            earlier = seen[shared]
            joined = any(self.join(one, unit, reason if one.text != unit.text else None) for one in earlier)
            if not joined and len(earlier) < CROWD:
                earlier.append(unit)

    def miss(self, a: U, b: U, reason: str) -> None:
        missed = self._misses[b]
        if len(missed) < _MISSES_EACH:
            missed.setdefault(a, reason)

    def groups(self) -> list[list[U]]:
        found: dict[Unit, list[U]] = defaultdict(list)
        for unit in self.units:
            found[unit.root].append(unit)
        return list(found.values())

    def obey(self, rules: Rules) -> None:
        """Apply the user's rules. This comes before any evidence, so that they prevail."""
        own = sorted((rule for rule in rules if rule.kind == self.kind), key=lambda rule: rule.same)
        by_text: dict[str, list[U]] = defaultdict(list)
        for unit in self.units if own else ():
            by_text[unit.text].append(unit)
        for number, rule in enumerate(own):
            sides = [self._named(mention, by_text, rule) for mention in rule.mentions]
            if rule.same:
                self._force([unit for side in sides for unit in side], rule)
                continue
            # The narrower of two overlapping references wins: "Name @ file" against "Name".
            for side, units in sorted(enumerate(sides), key=lambda pair: -len(pair[1])):
                for unit in units:
                    unit.marks[BY_RULE, number] = side

    def decisions(self) -> Iterator[Decision]:
        for a, b, reason in self._merges:
            yield Decision(self.kind, True, self._cite(a), self._cite(b), reason)
        for a, b, reason in self.near_misses():
            yield Decision(self.kind, False, self._cite(a), self._cite(b), reason)

    def near_misses(self) -> Iterator[tuple[U, U, str]]:
        """One for each pair of sets."""
        told: set[frozenset[Unit]] = set()
        for b, missed in self._misses.items():
            for a, reason in missed.items():
                pair = frozenset((a.root, b.root))
                if len(pair) == 2 and pair not in told:
                    told.add(pair)
                    yield a, b, reason

    def _unite(self, a: U, b: U, reason: str | None) -> None:
        keep, lose = a.root, b.root
        if len(keep.members) + len(keep.marks) < len(lose.members) + len(lose.marks):
            keep, lose = lose, keep
        for member in lose.members:
            member.root = keep
        keep.members += lose.members
        keep.marks.update(lose.marks)
        lose.members, lose.marks = [], {}
        if reason:
            self._merges.append((a, b, reason))

    def _force(self, units: list[U], rule: Rule) -> None:
        for unit in units[1:]:
            if unit.root is units[0].root:
                continue
            if obstacle := self.obstacle(units[0], unit, among=(BY_RULE, IN_ONE_BYLINE)):
                message = f"{self._cite(units[0])} and {self._cite(unit)} stay apart: {obstacle}"
                self._warn(message, rule, "remove the rule, or narrow it with 'Name @ file'")
            else:
                self._unite(units[0], unit, "the identities file says so")

    def _named(self, mention: str, by_text: dict[str, list[U]], rule: Rule) -> list[U]:
        text, _, file = mention.rpartition(" @ ")
        place = re.compile(
            rf"(?:^|/){re.escape(file)}(?: \(.*\))?(?::\d+)?$"
        )  # a list stands for all its rows
        units = by_text.get(mention) or [
            unit for unit in by_text.get(text, ()) if place.search(self._files[unit.page])
        ]
        if not units:
            message = f"no {self.kind} matches '{mention}'"
            self._warn(message, rule, "spell it as the merge report does, or remove the rule")
        return units

    def _warn(self, message: str, rule: Rule, hint: str) -> None:
        self.diagnostics.append(Diagnostic("warning", message, rule.source, hint))

    def _cite(self, unit: U) -> str:
        file = self._files[unit.page]
        return f"{unit.text} @ {file}" if file else unit.text
