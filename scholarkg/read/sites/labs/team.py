"""A lab's people, as its entries and its pages' text come to name them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.language.labs import has_left, has_role_word, says
from scholarkg.language.names import compatible
from scholarkg.profile.model import Member
from scholarkg.read.sites.labs.people import is_outsider, is_over
from scholarkg.read.sites.labs.roles import role_under, set_apart_next, without_employer
from scholarkg.read.sites.labs.rosters import Shown
from scholarkg.read.sites.samples.fingerprints import is_sample_person


class Stay(NamedTuple):
    member: Member
    labels: list[str]  # all that says to which list it belongs
    employer: str | None = None  # where their entry names one

    def complete(self, shown: Shown) -> None:
        """The reader of pages may have told apart what the fields of their entry ran together."""
        member, marked = self.member, shown.member
        if has_left(shown.labels) and not has_left(self.labels):
            self.labels.append("former")
        is_vague = member.role == role_under(self.labels) and " " not in str(member.role)  # "Student"
        if not member.next_position:
            if not member.role or (
                is_vague and has_role_word(marked.role or "") and not has_left(self.labels)
            ):
                member.role = marked.role
            later = marked.next_position
            told = later and (later.organization.name if later.organization else later.title)
            member.next_position = later if told and told not in (member.role or "") else None
        if not (member.start or member.end):
            member.start, member.end = marked.start, marked.end


class Team:
    def __init__(self) -> None:
        self._stays: list[Stay] = []
        self._refused: list[str] = []

    def refuse(self, names: Sequence[str]) -> None:
        self._refused += names

    def settle(self) -> None:
        """Pages that are read from now on only repeat some of those who are known."""
        self.refuse([stay.member.name for stay in self._stays])

    def add(self, stay: Stay) -> None:
        name = stay.member.name
        is_refused = is_sample_person(name) or any(compatible(name, one) for one in self._refused)
        if not (is_refused or is_outsider(stay.member, stay.labels)):
            self._stays.append(stay)

    @property
    def size(self) -> int:
        return sum(not has_left(stay.labels) for stay in self._stays)

    def members(self) -> list[Member]:
        """The first under a heading for the head has that role beside their job. Its end may be unmarked."""
        stays = [stay for stay in self._tidied() if not has_left(stay.labels)]
        members = [stay.member for stay in stays]
        sorts_itself = len(stays) < len(self._stays)
        for member in members:
            member.next_position = None
            member.role = member.role and without_employer(member.role)
            if is_over(member.end) and (sorts_itself or not member.start):
                member.end = None  # only a guess at their graduation, or the date of something else
        under = (replace(stay.member, role=role_under(stay.labels)) for stay in stays)
        return members if any(map(_is_head, members)) else [*members, *[*filter(_is_head, under)][:1]]

    def alumni(self) -> list[Member]:
        stays = [stay for stay in self._tidied() if has_left(stay.labels)]
        hosts = {stay.employer for stay in self._stays if not has_left(stay.labels)} - {None}
        for member, labels, employer in stays:
            held = role_under([label for label in labels if label != member.role])
            set_apart_next(member, held, employer if hosts and employer not in hosts else None)
            member.role = member.role and without_employer(member.role)
        return [stay.member for stay in stays]

    def _tidied(self) -> list[Stay]:
        """An address that several have is nobody's own."""
        owners = Counter(url for url, _ in {(member.url, member.name) for member, *_ in self._stays})
        for member, *_ in self._stays:
            member.url = member.url if owners[member.url] == 1 else None
        return self._stays


def _is_head(member: Member) -> bool:
    return says(member.role or "", "head")
