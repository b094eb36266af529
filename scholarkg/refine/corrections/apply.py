"""Applies corrections in their order, each to the result of those before it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from scholarkg.profile.checks import Problem, foreign_fields, problems, sections_of
from scholarkg.profile.dump import to_data
from scholarkg.profile.model import Fact, Profile, Work
from scholarkg.refine.corrections.copies import spread
from scholarkg.refine.corrections.ledger import Ledger, Outcome, Target, vouch_for, with_changes
from scholarkg.refine.corrections.matching import matches
from scholarkg.refine.corrections.stored import PROFILE, Correction

_IN_REVIEW = "the review of `scholarkg serve` offers to"


def apply_corrections(
    profiles: Sequence[Profile],
    corrections: Sequence[Correction],
    folder: Path,
    copies: Callable[[], list[list[Work]]] = list,
    inputs: Iterable[str] = (),
) -> Ledger:
    """Changes the profiles in place. `copies` tells which entries are one work, as they stand."""
    ledger = Ledger(profiles, folder, inputs)
    is_shared = len(profiles) > 1 and any(one.section == "works" and one.changes for one in corrections)
    shared = copies() if is_shared else []
    for correction in corrections:
        named = (
            ledger.owners.named_by(one, corrections) for one in _under_each_name(correction, corrections)
        )
        owners: list[Profile] = next(filter(None, named), [])
        able = [profile for profile in owners if correction.section not in foreign_fields(profile)]
        outcome = Outcome(correction, able or owners)
        if correction.action != "ignore":
            _apply(outcome, ledger)
        ledger.record(outcome)
    if is_shared:
        spread(profiles, shared, ledger)
        spread(profiles, copies(), ledger)  # a mended title may have joined its copies only now
    return ledger


def _under_each_name(correction: Correction, corrections: Sequence[Correction]) -> Iterator[Correction]:
    """As it is, and as it would be once the input has taken over a change of the owner's name."""
    yield correction
    for other in corrections:
        is_same_owner = (other.owner, other.origin) == (correction.owner, correction.origin)
        if is_same_owner and other.section == PROFILE and (name := other.changes.get("name")):
            yield replace(correction, owner=name)


def _apply(outcome: Outcome, ledger: Ledger) -> None:
    correction = outcome.correction
    if not outcome.owners:
        _stale(outcome, _nobody(correction))
        return
    outcome.targets = _targets(outcome, ledger)
    if not outcome.targets:
        _stale(outcome, f"it matches none of the {correction.section}")
    for target in outcome.targets if _may_go_ahead(outcome) else ():
        if correction.fact:
            _add(outcome, correction.fact, target, ledger)
        elif correction.action == "remove":
            _remove(outcome, target)
        else:
            _change(outcome, target, ledger)


def _targets(outcome: Outcome, ledger: Ledger) -> list[Target]:
    """One that is meant for one fact looks first at what was read, so that it depends on no other."""
    correction = outcome.correction
    if correction.where is None:
        return [Target(owner, owner) for owner in outcome.owners]
    every = [Target(owner, fact) for owner in outcome.owners for fact in getattr(owner, correction.section)]
    if correction.one:
        for where in (correction.where, *_as_mended(correction, ledger)):
            if found := [target for target in every if matches(ledger.as_read(target.fact), where)]:
                return found
    return [target for target in every if matches(target.fact, correction.where)]


def _as_mended(correction: Correction, ledger: Ledger) -> Iterator[dict[str, Any]]:
    """Its `where` once the input has taken over a change of the fact's name. Other changes live on."""
    where = correction.where
    if isinstance(where, dict) and correction.action not in ("remove", "move"):
        naming = ("where", "owner", "source")
        for other in (*(outcome.correction for outcome in ledger.outcomes), correction):
            values = other.written.get("set")
            if isinstance(values, dict) and all(
                other.written.get(n) == correction.written.get(n) for n in naming
            ):
                yield where | {name: values[name] for name in where if name in values}


def _may_go_ahead(outcome: Outcome) -> bool:
    correction, count = outcome.correction, len(outcome.targets)
    if count < 2:
        return True
    if correction.where is None:
        hint = f"add `owner: NAME`, and `source: FILE` for a namesake; {_IN_REVIEW}"
        message = f"this correction could apply to {count} people, so it applies to none"
        outcome.say("warning" if correction.one else "error", message, hint)
        return False
    hint = f"to pick one, name more fields in `where`; {_IN_REVIEW}"
    if correction.one:
        message = f"this correction is meant for one of the {correction.section} and matches {count}"
        outcome.say("warning", f"{message}, so it applies to none", hint)
    elif correction.one is None:
        outcome.say("note", f"this correction applies to {count} of the {correction.section}", hint)
    return not correction.one


def _add(outcome: Outcome, fact: Fact, target: Target, ledger: Ledger) -> None:
    """A fact that is moved leaves its list, even if the other has it already."""
    owner, section, where = target.owner, outcome.correction.to, to_data(fact)
    if section in foreign_fields(owner):
        message = f"a {'lab' if owner.lab else 'person'} has no `{section}`"
        _refuse(outcome, message, f"add one of: {', '.join(sections_of(owner))}")
        return
    if outcome.correction.action == "move":
        _remove(outcome, target)
    if not any(matches(present, where) for present in getattr(owner, section)):
        ledger.add(owner, section, deepcopy(fact))
        outcome.reached.append(owner)
    elif outcome.correction.action == "add":
        _stale(outcome, "the input already states this fact")


def _remove(outcome: Outcome, target: Target) -> None:
    facts = getattr(target.owner, outcome.correction.section)
    facts[:] = [fact for fact in facts if fact is not target.fact]
    outcome.reached.append(target.owner)


def _change(outcome: Outcome, target: Target, ledger: Ledger) -> None:
    changes = outcome.correction.changes
    faults = list(problems(with_changes(target.fact, changes)))
    if isinstance(target.fact, Profile) and not changes.get("name", True):
        faults.append(Problem("the owner has no name", "give a name"))
    for fault in faults:
        _refuse(outcome, f"after this correction, {fault.message}", fault.hint)
    if not faults:
        ledger.change(target, changes, outcome)
        vouch_for(target.fact)


def _refuse(outcome: Outcome, message: str, hint: str) -> None:
    """One for one fact was valid when it was made, so it is the input that has moved on."""
    outcome.say("warning" if outcome.correction.one else "error", message, hint)


def _nobody(correction: Correction) -> str:
    owner = correction.owner.get("name") if isinstance(correction.owner, dict) else correction.owner
    if not correction.origin:
        return f'no input belongs to "{owner}"'
    return f'{f"no {owner}" if owner else "nobody"} is read from "{correction.origin}"'


def _stale(outcome: Outcome, reason: str) -> None:
    hint = "update or delete it; `scholarkg extract` shows what is read now"
    outcome.say("warning", f"this correction does nothing: {reason}", hint)
