"""Applies corrections in their order, each to the result of those before it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, invalid
from scholarkg.language.text import key
from scholarkg.profile.checks import foreign_fields, infer_level, problems, sections_of
from scholarkg.profile.dump import to_data
from scholarkg.profile.fields import walk
from scholarkg.profile.model import Fact, Position, Profile, Student, Study
from scholarkg.refine.corrections.matching import matches
from scholarkg.refine.corrections.stored import PROFILE, Correction


def apply_corrections(profiles: Sequence[Profile], corrections: Sequence[Correction]) -> list[Diagnostic]:
    """Changes the profiles in place, and returns the warnings."""
    # A correction may rename the owner; later ones find them under either name.
    names_as_read = [key(profile.name or "") for profile in profiles]
    diagnostics: list[Diagnostic] = []
    for correction in corrections:
        owner = correction.owner and key(correction.owner)
        owners = [
            profile
            for profile, name in zip(profiles, names_as_read, strict=True)
            if not owner or owner in (name, key(profile.name or ""))
        ]
        able = [profile for profile in owners if correction.section not in foreign_fields(profile)]
        diagnostics.extend(_apply(correction, able or owners))
    if errors := [diagnostic for diagnostic in diagnostics if diagnostic.severity == "error"]:
        raise InvalidDataError(errors)
    return diagnostics


def _apply(correction: Correction, profiles: list[Profile]) -> Iterator[Diagnostic]:
    if len(profiles) > 1 and correction.where is None:
        hint = "add `owner: NAME`, with a name that only one of them has"
        raise invalid(f"this correction could apply to {len(profiles)} people", correction.source, hint)
    if not profiles:
        yield _stale(correction, f'no input belongs to "{correction.owner}"')
    elif correction.fact:
        yield from _add(correction, correction.fact, profiles[0])
    elif correction.section == PROFILE:
        yield from _change(correction, profiles[0])
    else:
        yield from _edit_matches(correction, [getattr(profile, correction.section) for profile in profiles])


def _add(correction: Correction, fact: Fact, profile: Profile) -> Iterator[Diagnostic]:
    facts: list[Fact] = getattr(profile, correction.section)
    where = to_data(fact)
    if correction.section in foreign_fields(profile):
        message = f"a {'lab' if profile.lab else 'person'} has no `{correction.section}`"
        yield Diagnostic(
            "error", message, correction.source, f"add one of: {', '.join(sections_of(profile))}"
        )
    elif any(matches(present, where) for present in facts):
        yield _stale(correction, "the input already states this fact")
    else:
        facts.append(deepcopy(fact))


def _edit_matches(correction: Correction, lists: list[list[Fact]]) -> Iterator[Diagnostic]:
    found = {id(fact): fact for facts in lists for fact in facts if matches(fact, correction.where)}
    if not found:
        yield _stale(correction, f"it matches none of the {correction.section}")
    elif len(found) > 1:
        message = f"this correction applies to {len(found)} of the {correction.section}"
        yield Diagnostic("note", message, correction.source, "to pick one, name more fields in `where`")
    if correction.action == "remove":
        for facts in lists:
            facts[:] = [fact for fact in facts if id(fact) not in found]
    else:
        for fact in found.values():
            yield from _change(correction, fact)


def _change(correction: Correction, fact: Fact) -> Iterator[Diagnostic]:
    if isinstance(fact, Study | Student) and "degree" in correction.changes:
        fact.level = None
    if isinstance(fact, Profile) and "name" in correction.changes:
        fact.given_name = fact.family_name = None
        if not correction.changes["name"]:
            yield Diagnostic("error", "the owner's name cannot be removed", correction.source, "give a name")
    if isinstance(fact, Position) and "end" in correction.changes:
        fact.expected = False
    if isinstance(fact, Study) and not {"end", "expected"}.isdisjoint(correction.changes):
        fact.tense = "past"  # the user's word outranks the clock; `expected` or a future end still counts
    for name, value in correction.changes.items():
        setattr(fact, name, deepcopy(value))
    infer_level(fact)
    for problem in problems(fact):
        yield Diagnostic(
            "error", f"after this correction, {problem.message}", correction.source, problem.hint
        )
    # The user has looked at this fact, so it is no longer in doubt.
    for checked in [fact] if isinstance(fact, Profile) else walk(fact):
        checked.confidence = 1.0


def _stale(correction: Correction, reason: str) -> Diagnostic:
    hint = "update or delete it; `scholarkg extract` shows what is read now"
    return Diagnostic("warning", f"this correction does nothing: {reason}", correction.source, hint)
