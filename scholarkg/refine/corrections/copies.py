"""A field that is changed on one person's copy of a work holds for everyone's."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from scholarkg.language.names import compatible, parse_name
from scholarkg.language.terms import alike
from scholarkg.language.text import key
from scholarkg.profile.dump import field_data
from scholarkg.profile.fields import stated
from scholarkg.profile.model import Fact, Person, Profile, Work
from scholarkg.refine.corrections.ledger import Ledger, Outcome, Target

F = TypeVar("F", bound=Fact)
P = TypeVar("P", bound=Person)

_IDENTIFIERS = frozenset({"doi", "arxiv"})


def spread(profiles: Sequence[Profile], groups: list[list[Work]], ledger: Ledger) -> None:
    """Each of the `groups` is the copies of one work. Of two corrections that differ, the later holds."""
    owners = {id(work): profile for profile in profiles for work in ledger.listed(profile, "works")}
    present = {id(work) for profile in profiles for work in profile.works}  # a removal undoes no change
    order = {outcome: number for number, outcome in enumerate(ledger.outcomes)}
    for group in groups:
        copies = [work for work in group if id(work) in owners]
        others = [work for work in copies if id(work) in present]
        changes = [(work, *change) for work in copies for change in _own_changes(work, ledger)]
        for work, field, outcome in sorted(changes, key=lambda change: -order[change[2]]):
            for other in others if ledger.changed[id(work)][field] is outcome else ():
                if owners[id(other)] is not owners[id(work)] and not _are_parted(work, other, ledger):
                    _carry(work, field, other, owners[id(other)], ledger)


def _own_changes(work: Work, ledger: Ledger) -> Iterator[tuple[str, Outcome]]:
    for field, outcome in ledger.changed.get(id(work), {}).items():
        if any(target.fact is work for target in outcome.targets) and not _only_confirms(
            outcome, work, ledger
        ):
            yield field, outcome


def _only_confirms(outcome: Outcome, work: Work, ledger: Ledger) -> bool:
    """Before there was `confirm`, the review set a title to itself."""
    return outcome.correction.changes == {"title": ledger.as_read(work).title}


def _are_parted(work: Work, other: Work, ledger: Ledger) -> bool:
    """Only a wrong identifier had made them one, and that is corrected."""
    changed = {*ledger.changed.get(id(work), ()), *ledger.changed.get(id(other), ())}
    titles = [(one.title, ledger.as_read(one).title) for one in (work, other)]
    return bool(changed & _IDENTIFIERS) and not any(alike(a, b) for a in titles[0] for b in titles[1])


def _carry(work: Work, field: str, other: Work, owner: Profile, ledger: Ledger) -> None:
    outcome, rival = ledger.changed[id(work)][field], ledger.changed.get(id(other), {}).get(field)
    if rival is outcome:
        return
    if rival and (field, rival) in _own_changes(other, ledger):
        if field_data(work).get(field) == field_data(other).get(field):
            return
        message = (
            f'this correction and that on line {outcome.correction.source.line} give "{work.title[:120]}"'
            f" a different `{field}`, and the later one holds"
        )
        rival.say("warning", message, "delete the one that is wrong")
        rival.overruled_by += [corrected.owner for corrected in outcome.targets]
    value: Any = getattr(work, field)
    if field in ("authors", "editors"):
        before = ledger.as_read(work)
        own = getattr(other, field)
        unseen = own[len(before.authors) :] if field == "authors" and work.more_authors else []
        value = _with_own_details(value, getattr(before, field), own)
        value += [person for person in unseen if not _counterpart(person, value)]
    elif field == "venue" and value and other.venue and key(value.name) == key(other.venue.name):
        value = _filled_in(value, ledger.as_read(work).venue, other.venue)
    ledger.change(Target(owner, other), {field: value}, outcome)


def _with_own_details(people: list[P], before: list[P], own: list[P]) -> list[P]:
    """A copy keeps the marks, iDs and given names that the corrected copy never had."""
    kept = []
    for place, person in enumerate(people):
        was = _counterpart(person, before) or (before[place] if len(before) == len(people) else None)
        if theirs := _counterpart(person, own):
            name = theirs.name if _lets_stand(person, was, theirs) else person.name
            person = replace(_filled_in(person, was, theirs), name=name)
        kept.append(person)
    return kept


def _lets_stand(person: Person, was: Person | None, theirs: Person) -> bool:
    """The correction left this name alone, or mended initials into those of their name."""
    is_short = all(parse_name(one.name).initials_only for one in (person, was) if one)
    is_mended = is_short and person.name.split()[-1] in theirs.name.split()
    return compatible(person.name, theirs.name) and (is_mended or bool(was and was.name == person.name))


def _filled_in(fact: F, was: F | None, theirs: F) -> F:
    """What the correction cleared stays cleared."""
    details = {
        field.name: value
        for field, value in stated(theirs)
        if not (getattr(fact, field.name) or getattr(was, field.name, None))
    }
    return replace(fact, **details)


def _counterpart(person: Person, people: list[P]) -> P | None:
    from rapidfuzz.distance import DamerauLevenshtein

    for found in (
        [other for other in people if compatible(person.name, other.name)],
        [other for other in people if DamerauLevenshtein.distance(person.name, other.name) == 1],
    ):
        if len(found) == 1:
            return found[0]
    return None
