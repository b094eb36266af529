"""The weakest evidence that two people are one: a name that fits, with shared co-authors or affiliation."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, pairwise

from scholarkg.identity.bylines import best_fit, fullness, script_of
from scholarkg.identity.clusters import CROWD
from scholarkg.identity.model import Identity
from scholarkg.identity.page_people import Page
from scholarkg.identity.someone import People, Someone
from scholarkg.language.names import Fit, parse_name
from scholarkg.language.organizations import is_generic, listed_organization
from scholarkg.profile.model import Organization

# Evidence is counted in points, and the more people share a name, the more of them it needs.
_AFFILIATION = _NAME_EACH_OTHER = 3
_COAUTHOR, _LIKELY_COAUTHOR = 2, 1
_NEEDED, _NEEDED_FOR_COMMON_NAME, _NEEDED_FOR_INITIALS = 2, 3, 4
_COLLABORATION = 30  # authors of a longer byline need not know each other


class _Candidate:
    """A person as known so far. `circle` holds those around them, by family name and initial."""

    __slots__ = ("blocks", "circle", "pages", "places", "spelled", "unit", "units")

    def __init__(self, units: list[Someone]) -> None:
        self.units = units
        self.unit = max(units, key=lambda unit: (unit.profile is not None, fullness(unit.text)))
        self.pages = {unit.page for unit in units}
        self.spelled = {(unit.page, script_of(name)) for unit in units for name in unit.names}
        self.blocks = sorted({block for name in self.names for block in parse_name(name).blocks})
        self.circle: dict[str, _Candidate] = {}
        self.places: dict[Hashable, str] = {}

    @property
    def names(self) -> list[str]:
        return self.unit.root.known_as

    @property
    def is_owner(self) -> bool:
        return self.unit.root.has_page


def join_by_circles(
    clusters: People, pages: Sequence[Page], organizations: dict[int, Identity[Organization]]
) -> None:
    people = {group[0].root: _Candidate(group) for group in clusters.groups()}
    blocks: dict[str, list[_Candidate]] = defaultdict(list)
    for person in people.values():
        for block in person.blocks:
            blocks[block].append(person)
    rivals = [person for person in people.values() if any(len(blocks[b]) > 1 for b in person.blocks)]
    for person in rivals:
        _survey(person, people, pages, organizations)
    # Owners and full names go first, so that a short form meets everyone whom it could stand for.
    rivals.sort(key=lambda person: (person.is_owner, fullness(person.names[0])), reverse=True)
    filed: dict[Hashable, list[_Candidate]] = defaultdict(list)
    for person in rivals:
        shelves = [
            (b, clue) for b in person.blocks if blocks[b][1:] for clue in (*person.circle, *person.places)
        ]
        met = {people[other.unit.root]: None for shelf in shelves for other in filed.get(shelf, ())}
        for other, reason in _choose(clusters, person, list(met)):
            other = people[other.unit.root]
            if clusters.join(other.unit, person.unit, reason):
                person = people[other.unit.root] = _absorb(other, person)
        for shelf in shelves:
            if len(filed[shelf]) < CROWD and all(o.unit.root is not person.unit.root for o in filed[shelf]):
                filed[shelf].append(person)
    _note_namesakes(clusters, blocks)


def _survey(
    person: _Candidate,
    people: dict[Someone, _Candidate],
    pages: Sequence[Page],
    organizations: dict[int, Identity[Organization]],
) -> None:
    around: list[Someone] = []
    for unit in person.units:
        page = pages[unit.page]
        around += page.associates if unit is page.owner else [page.owner] if page.owner else []
        around += [other for byline in unit.bylines if len(byline) <= _COLLABORATION for other in byline]
        for mention in unit.places:
            person.places.update(_institutions(mention, organizations))
    for root in dict.fromkeys(unit.root for unit in around):
        if (other := people[root]) is not person:
            person.circle.setdefault(parse_name(other.names[0]).blocks[0], other)


def _institutions(
    mention: Organization | None, organizations: dict[int, Identity[Organization]]
) -> Iterator[tuple[Hashable, str]]:
    """The organisation and those above it, also where one string names them all: "Physics, MIT, USA"."""
    while mention:
        place = organizations[id(mention)]
        name = place.fact.name
        entry = listed_organization(name)
        yield (entry,) if entry else place, name
        for part in name.split(",")[1:] if not entry else ():
            if " " in part.strip() and (entry := listed_organization(part)):
                yield (entry,), part.strip()
        mention = place.fact.parent


def _choose(clusters: People, person: _Candidate, met: list[_Candidate]) -> list[tuple[_Candidate, str]]:
    """Those of `met` that the evidence shows to be `person`; none, if it points at two different people."""
    passed = []
    for other in met:
        if _share_a_page(person, other) or best_fit(person.names, other.names) < Fit.SHORTENED:
            continue
        points, reason = _evidence(person, other)
        if not points:
            continue
        if points < max(_needed(person), _needed(other)) or _is_hearsay(person, other):
            clusters.miss(other.unit, person.unit, f"{reason}, which is too little")
        elif obstacle := _obstacle(clusters, person, other):
            clusters.miss(other.unit, person.unit, f"{reason}, but {obstacle}")
        else:
            passed.append((points, other, reason))
    passed.sort(key=lambda entry: -entry[0])
    if any(_obstacle(clusters, a, b) for (_, a, _), (_, b, _) in combinations(passed[:CROWD], 2)):
        clear_winner = passed[0][0] >= 2 * passed[1][0]
        for _, other, reason in passed[clear_winner:]:
            clusters.miss(other.unit, person.unit, f"{reason}, but someone else fits as well")
        passed = passed[:clear_winner]
    return [(other, reason) for _, other, reason in passed]


def _share_a_page(a: _Candidate, b: _Candidate) -> bool:
    """A page that names both has had its say, unless in two scripts: it cannot tell that they are one."""
    return not a.spelled.isdisjoint(b.spelled)


def _needed(person: _Candidate) -> int:
    name = parse_name(person.names[0])
    if name.initials_only:
        return _NEEDED_FOR_INITIALS
    return _NEEDED if name.distinctive else _NEEDED_FOR_COMMON_NAME


def _is_hearsay(a: _Candidate, b: _Candidate) -> bool:
    """Whether only third parties tie an owner with a common name to works that the owner does not list."""
    if not any(one.is_owner and _needed(one) > _NEEDED for one in (a, b)):
        return False
    if a.places.keys() & b.places.keys():
        return False
    return all(_worth(a, b, name) < _NAME_EACH_OTHER for name in a.circle.keys() & b.circle.keys())


def _obstacle(clusters: People, a: _Candidate, b: _Candidate) -> str | None:
    if _share_a_page(a, b):
        return "one page tells them apart"
    return clusters.doubt(a.unit, b.unit) or clusters.obstacle(a.unit, b.unit)


def _evidence(a: _Candidate, b: _Candidate) -> tuple[int, str]:
    worth = {name: _worth(a, b, name) for name in sorted(a.circle.keys() & b.circle.keys())}
    points, shared = sum(worth.values()), [name for name in worth if worth[name]]
    found = [f"co-authors ({', '.join(a.circle[name].names[0] for name in shared[:3])})"] if shared else []
    if places := [a.places[place] for place in a.places.keys() & b.places.keys()]:
        points += _AFFILIATION
        found.append(f"affiliation ({min(places, key=lambda name: (is_generic(name), name))})")
    return points, f"a name that fits, with shared {' and '.join(found)}"


def _worth(a: _Candidate, b: _Candidate, name: str) -> int:
    """How surely the two know one person of this family name and initial."""
    x, y = a.circle[name], b.circle[name]
    known = x.unit.root is y.unit.root
    if not known and (best_fit(x.names, y.names) < Fit.SHORTENED or (x.is_owner and y.is_owner)):
        return 0
    if any(
        one.is_owner and other.is_owner and other.unit.page in named.pages
        for one, other, named in ((a, y, b), (b, x, a))
    ):
        return _NAME_EACH_OTHER
    distinctive = all(parse_name(one.names[0]).distinctive for one in (x, y))
    return _COAUTHOR if known or distinctive else _LIKELY_COAUTHOR


def _absorb(keep: _Candidate, other: _Candidate) -> _Candidate:
    if other.unit.profile:
        keep.unit = other.unit
    keep.pages |= other.pages
    keep.spelled |= other.spelled
    keep.circle.update(other.circle)
    keep.places.update(other.places)
    return keep


def _note_namesakes(clusters: People, blocks: dict[str, list[_Candidate]]) -> None:
    """Neighbours in alphabetical order are enough to show the user every name that is split."""
    for block in blocks.values():
        for a, b in pairwise(sorted(block, key=lambda person: parse_name(person.names[0]).key)):
            spelled_out = not any(parse_name(one.names[0]).initials_only for one in (a, b))
            if best_fit(a.names, b.names) >= (Fit.REVERSED if spelled_out else Fit.SHORTENED):
                obstacle = clusters.obstacle(a.unit, b.unit)
                reason = f"but {obstacle}" if obstacle else "and no other evidence"
                clusters.miss(a.unit, b.unit, f"a name that fits, {reason}")
