"""Which mentions are one thing. This is all that the mapping knows of identity."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.model import Fact, Organization, Person, Profile, Venue, Work

F = TypeVar("F", bound=Fact)


class Identity(Struct, Generic[F], eq=False):
    """One real thing. Instances are shared by all of its mentions, so they serve as dictionary keys.

    `fact` is the mentions rolled into one: the chosen name, every other spelling in `other_names`, and each
    field from the fullest mention that has it. The facts inside it (authors, venue, parent) can be looked up
    in turn. `key` is unique among things of one kind, and does not depend on the order of the inputs: a hash
    of it tells namesakes apart. `owner` is the profile of a person who has one.
    """

    fact: F
    key: str
    mentions: list[Fact]
    owner: Profile | None = None


class Decision(Struct, frozen=True, order=True):
    """One line of the report: two mentions that were merged, or a near miss that was not."""

    kind: str  # "person", "work", "venue" or "organization"
    merged: bool
    first: str
    second: str
    reason: str


class Rule(Struct, frozen=True):
    """The user's word that these mentions are, or are not, one. Each is "Name" or "Name @ file"."""

    kind: str
    same: bool
    mentions: tuple[str, ...]
    source: Source | None = None


Rules = Sequence[Rule]


class Identities(Struct):
    """Looks up the very objects that `resolve` was given, by `id`; a copy of one is unknown."""

    people: dict[int, Identity[Person]] = {}
    organizations: dict[int, Identity[Organization]] = {}
    venues: dict[int, Identity[Venue]] = {}
    works: dict[int, Identity[Work]] = {}
    namesakes: list[tuple[Identity[Person], Identity[Person], str]] = []  # and why they are not one
    decisions: list[Decision] = []
    diagnostics: list[Diagnostic] = []  # about the user's rules, and doubts that a rule could settle

    def person(self, mention: Person | Profile) -> Identity[Person]:
        """An author, editor, advisor, student or member; or the owner of a person's profile."""
        return self.people[id(mention)]

    def organization(self, mention: Organization | Profile) -> Identity[Organization]:
        """The profile must be a lab's."""
        return self.organizations[id(mention)]

    def venue(self, mention: Venue) -> Identity[Venue]:
        return self.venues[id(mention)]

    def work(self, mention: Work) -> Identity[Work]:
        return self.works[id(mention)]
