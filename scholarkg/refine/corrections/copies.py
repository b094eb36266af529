"""A field that is changed on one person's copy of a work holds for everyone's."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from scholarkg.language.names import compatible
from scholarkg.language.terms import alike
from scholarkg.profile.dump import field_data
from scholarkg.profile.fields import stated
from scholarkg.profile.model import Person, Profile, Work
from scholarkg.refine.corrections.ledger import Ledger, Outcome, Target

P = TypeVar("P", bound=Person)

_IDENTIFIERS = frozenset({"doi", "arxiv"})


def spread(profiles: Sequence[Profile], groups: list[list[Work]], ledger: Ledger) -> None:
    """Each of the `groups` is the copies of one work. Of two corrections that differ, the later holds."""
    owners = {id(work): profile for profile in profiles for work in profile.works}
    order = {outcome: number for number, outcome in enumerate(ledger.outcomes)}
    for group in groups:
        copies = [work for work in group if id(work) in owners]
        changes = [(work, *change) for work in copies for change in _own_changes(work, ledger)]
        for work, field, outcome in sorted(changes, key=lambda change: -order[change[2]]):
            for other in copies if ledger.changed[id(work)][field] is outcome else ():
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
    ledger.change(Target(owner, other), {field: value}, outcome)


def _with_own_details(people: list[P], before: list[P], own: list[P]) -> list[P]:
    """A copy keeps the marks and iDs that the corrected copy never had."""
    kept = []
    for place, person in enumerate(people):
        was = _counterpart(person, before) or (before[place] if len(before) == len(people) else None)
        theirs = _counterpart(person, own)
        details = {
            field.name: value
            for field, value in (stated(theirs) if theirs else ())
            if not (getattr(person, field.name) or getattr(was, field.name, None))
        }
        kept.append(replace(person, **details))
    return kept


def _counterpart(person: Person, people: list[P]) -> P | None:
    from rapidfuzz.distance import DamerauLevenshtein

    for found in (
        [other for other in people if compatible(person.name, other.name)],
        [other for other in people if DamerauLevenshtein.distance(person.name, other.name) == 1],
    ):
        if len(found) == 1:
            return found[0]
    return None
