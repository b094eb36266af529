"""Inside a lab, a name is evidence: one that fits exactly one member or former member is that person."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import cast

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.identity.bylines import best_fit, fullness
from scholarkg.identity.clusters import CROWD
from scholarkg.identity.page_people import Page
from scholarkg.identity.someone import People, Someone
from scholarkg.language.labs import says
from scholarkg.language.names import Fit, fit, is_common_initials, name_key, parse_name
from scholarkg.language.terms import shared_terms
from scholarkg.profile.comparing import address_key
from scholarkg.profile.model import Member

_NAMESAKES = "the lab lists them separately"
_UNPROVEN = "too little shows that this is the member"
_COAUTHORS_NEEDED = 2  # one is no evidence: the head of a lab signs with everyone
_LARGEST_CIRCLE = 30  # authors of a longer byline need not know each other
_MANY_WORKS = 5
_NAMES_SHOWN = 3


class _Roster:
    """Those whom a bare name can be taken to mean."""

    def __init__(self, members: Iterable[Someone]) -> None:
        self._blocks: dict[str, list[Someone]] = defaultdict(list)
        for member in members:
            for block in _blocks(member):
                self._blocks[block].append(member)

    def near(self, unit: Someone) -> list[Someone]:
        """Those with its family name and initial, each person once."""
        found = (one for block in _blocks(unit) for one in self._blocks.get(block, ())[:CROWD])
        return list({one.root: one for one in found}.values())

    def fitting(self, unit: Someone) -> list[Someone]:
        """Those that it fits best."""
        fits = {one: _fit(unit, one) for one in self.near(unit)}
        best = max(fits.values(), default=Fit.NONE)
        return [one for one in fits if best and fits[one] == best]


def join_members(people: People, pages: Sequence[Page]) -> None:
    """Each lab's entries for one person, and then the owners of pages with the members that they are."""
    labs = [page for page in pages if page.members]
    for lab in labs:
        by_name: dict[str, list[Someone]] = defaultdict(list)
        for member in lab.members:
            by_name[name_key(member.text)].append(member)
        for namesakes in by_name.values():
            _settle_namesakes(people, namesakes[:CROWD])
    roster = _Roster(member for lab in labs for member in lab.members)
    claims: dict[Someone, list[Someone]] = defaultdict(list)
    for owner in (page.owner for page in pages if page.owner and labs):
        fitting = roster.fitting(owner)
        if any(member.root is owner.root for member in fitting):
            continue
        # A rare name may be on the lists of several labs, as people move.
        is_rare = parse_name(owner.text).distinctive
        is_clear = len(fitting) == (len({member.page for member in fitting}) if is_rare else 1)
        for member in fitting:
            if is_clear:
                claims[member].append(owner)
            else:
                people.miss(member, owner, "the name fits several members")
    for member, owners in claims.items():
        _join_owner(people, member, owners)


def join_bylines(people: People, pages: Sequence[Page]) -> None:
    """A lab's members are looked for on its site and on their own pages, and everyone in a bibliography."""
    owners = {page.owner: page for page in pages if page.owner}
    labs = [page for page in pages if page.members]
    for lab in labs:
        inside = {member.root for member in lab.members}
        own = [page for owner, page in owners.items() if owner.root in inside]
        _join_named(people, _Roster(lab.members), [lab, *own])
    if bibliographies := [page for page in pages if page.is_bibliography]:
        everyone = [*owners, *(member for lab in labs for member in lab.members)]
        _join_named(people, _Roster(everyone), bibliographies)


def _settle_namesakes(people: People, namesakes: list[Someone]) -> None:
    """A name that is listed twice is one person's if it is rare, or if one entry leads on to the other."""
    first = namesakes[0]
    homepages = {address_key(url) for one in namesakes for url in one.urls[:1]}
    differ = len(homepages) > 1 or any(people.obstacle(a, b) for a, b in combinations(namesakes, 2))
    is_one = parse_name(first.text).distinctive or _stayed_on(namesakes)
    for other in namesakes[1:] if is_one and not differ else ():
        people.join(first, other, "one lab lists this name twice")
    apart = list({one.root: one for one in namesakes}.values())
    if len(apart) > 1:
        for number, one in enumerate(apart):
            one.root.marks[_NAMESAKES, id(first)] = number
            people.miss(first, one, f"the same name, but {_NAMESAKES}")
        message = f'{len(apart)} members are called "{first.text}", and are kept apart'
        hint = "if they are one person, give each entry the same `url` or `orcid`, or use --identities"
        people.diagnostics.append(Diagnostic("note", message, apart[1].mentions[0].source, hint))


def _stayed_on(namesakes: list[Someone]) -> bool:
    """Each of their entries but one leads on to another."""
    stays = [stay for one in namesakes for stay in one.mentions if isinstance(stay, Member)]
    last = [one for one in stays if not any(_leads_on(one, other) for other in stays if other is not one)]
    return len(stays) > 1 and len(last) < 2


def _leads_on(stay: Member, other: Member) -> bool:
    """They went on to that role, or it follows their internship, or it is the head's job."""
    role, later = stay.role or "", other.role or ""
    if stay.next_position:
        return bool(shared_terms(stay.next_position.title or "", later))
    if says(role, "guest") and stay.end and later and not says(later, "guest"):
        return stay.end[:4] <= (other.start or other.end or stay.end)[:4]
    return says(role, "head") and says(later, "head", "senior")


def _join_owner(people: People, member: Someone, owners: list[Someone]) -> None:
    """Where the name leaves doubt, a work that both the owner and the lab list settles it."""
    in_lab = [owner for owner in owners if any(one.page == member.page for one in owner.root.members)]
    for owner in owners:
        lives_elsewhere = member.urls and owner.urls and not parse_name(member.text).distinctive
        is_plain = len(owners) == 1 and not lives_elsewhere and not _is_weak(owner, member)
        if is_plain or in_lab == [owner]:
            people.join_if_fitting(member, owner, "the only member whom the name fits")
        else:
            people.miss(member, owner, f"a name that fits, but {_UNPROVEN}")


def _join_named(people: People, roster: _Roster, pages: Sequence[Page]) -> None:
    """Full names go first, so that they take their places in a byline, and can vouch for initials."""
    doubtful: list[tuple[Someone, list[Someone], Page]] = []
    for page in pages:
        for unit in sorted(page.others, key=lambda unit: fullness(unit.text), reverse=True):
            fitting = roster.fitting(unit)
            if unit.root.has_page or any(member.root is unit.root for member in fitting):
                continue
            if (
                len(fitting) == 1
                and not _is_weak(unit, fitting[0])
                and not _has_rival(unit, fitting[0], page)
            ):
                people.join(fitting[0], unit, "the only member whom the name fits")
            elif fitting:
                doubtful.append((unit, fitting, page))
            else:
                for member in roster.near(unit):  # perhaps a nickname or a slip
                    if name_key(member.text)[:2] == name_key(unit.text)[:2]:
                        people.miss(member, unit, "the name is only like a member's")
    # Taken before any of these is joined, so that one guess does not prove the next.
    members = {member.root for _, fitting, _ in doubtful for member in fitting}
    circles = {root: _circle(cast("list[Someone]", root.members)) for root in members}
    reasons = [
        {member: why for member in fitting if (why := _evidence(unit, circles[member.root], page))}
        for unit, fitting, page in doubtful
    ]
    for (unit, fitting, _), proven in zip(doubtful, reasons, strict=True):
        for member in fitting:
            if list(proven) == [member]:
                people.join(member, unit, f"a name that fits a member, {proven[member]}")
            elif member.root is not unit.root:
                doubt = "it fits several" if len(fitting) > 1 else _UNPROVEN
                people.miss(member, unit, f"a name that fits a member, but {doubt}")
                member.root.marks[_UNPROVEN, id(member)] = True
                unit.root.marks[_UNPROVEN, id(member)] = False
    _note_unproven(
        people, [unit for unit, fitting, _ in doubtful if all(unit.root is not one.root for one in fitting)]
    )


def _note_unproven(people: People, units: list[Someone]) -> None:
    if names := sorted({unit.text for unit in units}):
        listed = ", ".join(f'"{name}"' for name in names[:_NAMES_SHOWN]) + ", …" * (len(names) > _NAMES_SHOWN)
        message = f"too little shows whether a member is meant by {listed} in some bylines"
        people.diagnostics.append(Diagnostic("note", message, hint="--merge-report lists the near misses"))


def _blocks(unit: Someone) -> list[str]:
    return list(dict.fromkeys(block for name in unit.root.known_as for block in parse_name(name).blocks))


def _fit(unit: Someone, member: Someone) -> Fit:
    """Initials are no nearer to a member listed by them than to one whose full name they fit."""
    these, those = unit.root.known_as, member.root.known_as
    if parse_name(these[0]).initials_only:
        return min(best_fit(these, those), Fit.SHORTENED)
    # That a member also signs "X. Quill" does not make every Xavier Quill them.
    return best_fit(these, [name for name in those if not parse_name(name).initials_only] or those)


def _is_weak(unit: Someone, member: Someone) -> bool:
    """Initials with a common family name, or a common name the other way round: Li Yang for Yang Li."""
    these, those = unit.root.known_as, member.root.known_as
    found = best_fit(these, those)
    if found is Fit.REVERSED:
        return not all(parse_name(names[0]).distinctive for names in (these, those))
    return found is Fit.SHORTENED and any(all(map(is_common_initials, names)) for names in (these, those))


def _has_rival(unit: Someone, member: Someone, page: Page) -> bool:
    """The page spells out someone else for whom the shorter of the two names could stand."""
    names = unit.root.known_as[0], member.text
    is_exact = Fit.SAME in (fit(*names), _fit(unit, member))  # perhaps by another name of the member's
    fuller = () if is_exact else page.fuller.get(min(names, key=fullness), ())
    return any(not fit(other, name) for other in fuller for name in names)


def _circle(units: Iterable[Someone]) -> set[str]:
    """Co-authors, by family name and initial."""
    return {
        parse_name(other.root.known_as[0]).blocks[0]
        for unit in units
        for byline in unit.bylines
        for other in (byline if len(byline) <= _LARGEST_CIRCLE else ())
        if other.root is not unit.root
    }


def _evidence(unit: Someone, circle: set[str], page: Page) -> str | None:
    if len(_circle([unit]) & circle) >= _COAUTHORS_NEEDED:
        return "with co-authors of theirs"
    if not page.owner and page.signed[unit.text] >= max(_MANY_WORKS, len(page.bylines) / 2):
        return "on most of the lab's works"
    return None
