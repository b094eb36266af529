"""The people of one page: its owner or its members, and the spellings that are one co-author."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from itertools import combinations

from scholarkg.base.diagnostics import Diagnostic, Subject
from scholarkg.identity.bylines import OwnerFinder, fullness
from scholarkg.identity.clusters import CROWD, IN_ONE_BYLINE
from scholarkg.identity.mentions import associates_in, members_in, roles_of
from scholarkg.identity.someone import People, Someone
from scholarkg.language.names import Fit, fit, is_common_initials, name_key, parse_name
from scholarkg.profile.model import Member, Person, Profile

_NOT_THE_OWNER = "one is the other's advisor or student"
_ONE_NAME = "spellings of one name on one page"
_FEW_BYLINES = 3


class Page:
    """Sorts the people that a profile names into units, one for each spelling.

    A mention gets a unit of its own where another page may yet tell who it is: if its name is `contested`
    and its work is among the `shared`, or if it fits several names here or among the `colleagues`.
    """

    def __init__(
        self,
        profile: Profile,
        number: int,
        shared: Container[int],
        contested: Container[str],
        colleagues: Iterable[str],
    ) -> None:
        self.number = number
        self.bylines: dict[int, list[Someone]] = {}  # by the id of a work's list of authors or editors
        self.associates: list[Someone] = []
        self.owner = _owner(profile, profile.person_name, number) if profile.person_name else None
        self.members = [_member(member, number) for member in members_in(profile)]
        self.is_bibliography = not profile.name
        self._others: dict[Hashable, Someone] = {}
        self._as_owner: dict[Hashable, Someone] = {}

        lists = [
            (people, id(w) in shared) for w in profile.works for people in (w.authors, w.editors) if people
        ]
        spellings = [[person.name for person in people] for people, _ in lists]
        finder = OwnerFinder(self.owner.known_as, spellings) if self.owner else None
        places = [finder.position(byline) if finder else None for byline in spellings]
        associates = list(associates_in(profile))
        self.signed = Counter(name for byline in spellings for name in byline)
        others = {*colleagues, *(one.text for one in self.members), *(one.name for one, _ in associates)}
        for byline, place in zip(spellings, places, strict=True):
            others.update(byline if place is None else byline[:place] + byline[place + 1 :])
        self.fuller = _fuller_names(others)
        self._unclear = {name for name, fuller in self.fuller.items() if _disagree(fuller)}

        for (people, is_shared), place in zip(lists, places, strict=True):
            self._add_byline(people, place, contested if is_shared else ())
        for person, organizations in associates:
            unit = self._add(self._others, person, id(person) if person.name in self._unclear else None)
            unit.places += tuple(organizations) if len(unit.places) < CROWD else ()
            unit.marks[_NOT_THE_OWNER, number] = True
            self.associates.append(unit)
        self.others = list(self._others.values())
        self.units = sorted(
            [*self.members, *self._as_owner.values(), *self.others], key=lambda unit: unit.text
        )
        if self.owner:
            self.units.insert(0, self.owner)

    def join_owner(self, people: People) -> None:
        for unit in self._as_owner.values():
            if self.owner:
                plain = unit.text == self.owner.text
                people.join(self.owner, unit, None if plain else "the owner, in their own list of works")

    def join_spellings(self, people: People) -> None:
        by_key: dict[str, list[Someone]] = defaultdict(list)
        for unit in sorted(self._others.values(), key=lambda unit: unit.text):
            for name in unit.names if unit.text not in self._unclear else ():
                by_key[name_key(name)].append(unit)
        for alike in by_key.values():
            if len(alike) > 1:
                _join_alike(people, alike)
        for unit in self._others.values():
            fuller = [o for name in self.fuller.get(unit.text, ()) for o in by_key[name_key(name)][:CROWD]]
            if unit.text in self._unclear or _are_several(people, fuller):
                for other in fuller:
                    people.miss(other, unit, "the short form fits several names on the page")
            elif fuller:
                people.join_if_fitting(fuller[0], unit, "the only full name on the page that fits")

    def join_leftovers(self, people: People) -> None:
        """Such as "W. Wang" beside both Wei and Wen Wang, where nothing has told which is meant."""
        left = [u for u in self._others.values() if u.text in self._unclear and len(u.root.members) == 1]
        people.join_alike(((name_key(unit.text), unit) for unit in left), _ONE_NAME)

    def unsigned(self) -> Iterator[Diagnostic]:
        """An owner who is in no byline probably publishes under the name that is in nearly all."""
        owner, bylines = self.owner, self.bylines.values()
        if not (owner and owner.profile) or len(bylines) < _FEW_BYLINES:
            return
        [(name, count)] = self.signed.most_common(1)
        if count >= 0.75 * len(bylines) and not any(one.root is owner.root for b in bylines for one in b):
            message = f'{owner.text} is named on none of their works, and "{name}" on most'
            hint = "if these are one person, add it to `other_names`"
            source = owner.profile.source
            yield Diagnostic("note", message, source, hint, Subject(source=source, fields=("other_names",)))

    def _add_byline(self, people: Sequence[Person], owner_at: int | None, contested: Container[str]) -> None:
        if id(people) in self.bylines:
            return
        byline = self.bylines[id(people)] = []
        label = (IN_ONE_BYLINE, id(people))
        seen: set[str] = set()
        for position, person in enumerate(people):
            name = person.name
            if position == owner_at and self.owner and _may_be(person, self.owner):
                unit = self._add(self._as_owner, person, None)
            else:
                alone = name in seen or name in self._unclear or name in contested
                alone |= not self.owner and is_common_initials(name)  # each work must show who it is
                unit = self._add(self._others, person, (id(people), position) if alone else None)
                seen.add(name)
            unit.marks[label] = position
            unit.bylines.append(byline)
            byline.append(unit)

    def _add(self, units: dict[Hashable, Someone], person: Person, apart: Hashable) -> Someone:
        place = (person.name, person.orcid, apart)
        unit = units.get(place)
        if unit is None:
            unit = units[place] = Someone(person.name, self.number, person.orcid)
        unit.mentions.append(person)
        if person.other_names:
            unit.add_names(person.other_names)
        if person.url and len(unit.urls) < CROWD and person.url not in unit.urls:
            unit.urls += (person.url,)
        return unit


def _join_alike(people: People, alike: list[Someone]) -> None:
    """Where other pages have shown one name to be two people, the mentions they do not cover join neither."""
    if _are_several(people, alike):
        alike = [unit for unit in alike if len(unit.root.members) == 1]
    people.join_alike(((None, unit) for unit in alike), _ONE_NAME)


def _are_several(people: People, units: list[Someone]) -> bool:
    roots = list({unit.root: None for unit in units})[:CROWD]
    return any(people.doubt(a, b) for a, b in combinations(roots, 2))


def _owner(profile: Profile, name: str, page: int) -> Someone:
    owner = Someone(name, page, profile.orcid, profile)
    owner.mentions.append(profile)
    owner.add_names(profile.other_names)
    owner.urls = tuple(url for url in (profile.homepage, *(link.url for link in profile.links)) if url)
    owner.places = tuple(role.organization for role in roles_of(profile) if role.organization)
    owner.marks[_NOT_THE_OWNER, page] = False
    return owner


def _member(member: Member, page: int) -> Someone:
    unit = Someone(member.name, page, member.orcid)
    unit.mentions.append(member)
    unit.add_names(member.other_names)
    unit.urls = (member.url,) if member.url else ()
    if member.next_position and member.next_position.organization:
        unit.places = (member.next_position.organization,)
    return unit


def _may_be(person: Person, owner: Someone) -> bool:
    return not person.orcid or not owner.orcid or person.orcid == owner.orcid


def _fuller_names(names: set[str]) -> dict[str, list[str]]:
    """For each name, the more complete ones that it could be short for, fullest first."""
    blocks: dict[str, list[str]] = defaultdict(list)
    for name in names:
        for block in parse_name(name).blocks:
            blocks[block].append(name)
    found: dict[str, set[str]] = defaultdict(set)
    for block_names in blocks.values():
        if len(block_names) > 1:
            ordered = sorted(block_names, key=fullness, reverse=True)
            for i, name in enumerate(ordered):
                found[name].update(o for o in ordered[: min(i, CROWD)] if fit(name, o) is Fit.SHORTENED)
    return {name: sorted(fuller, key=fullness, reverse=True) for name, fuller in found.items() if fuller}


def _disagree(names: list[str]) -> bool:
    return any(fit(a, b) < Fit.SHORTENED for a, b in combinations(names, 2))
