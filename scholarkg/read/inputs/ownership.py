"""A row settles whose its sources are, short of one that is plainly another's.

Sorting one column alone, or picking the next file, is enough to give somebody another's career.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import product, starmap

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, Severity, Source
from scholarkg.language.name_fields import known_names_in
from scholarkg.language.name_variants import may_be_one
from scholarkg.language.names import compatible
from scholarkg.language.text import has_cjk, key
from scholarkg.profile.comparing import names_all_authors
from scholarkg.profile.model import Person, Profile, Work
from scholarkg.profile.reading import SURE
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs

_TELLING = 3  # bylines; fewer may be misread


def read_for(listed: Person, read: Callable[[Job], Inputs], job: Job, file: str) -> Inputs:
    """The source is first asked whose it is, and is told only if it does not say."""
    from scholarkg.read.sites.samples.fingerprints import is_sample_person

    guess = ""
    with suppress(InvalidDataError):
        found = read(replace(job, owner=None))
        if not found.readings:
            return found
        profile = found.readings[0].profile
        if not profile.name:
            return _by_bylines(listed, found, file)
        guess = "" if is_sample_person(profile.name) else profile.name
        if guess and profile.confidence >= SURE:
            return _by_name(listed, found, file)
    found = read(job)
    if not found.readings:
        return found
    is_rival = known_names_in(guess) and not _may_be_one(list(product(_names(listed), [guess])))
    if is_rival and not any(_is_signed(work, _names(listed)) for work in found.readings[0].profile.works):
        return _left_out(f'seems to be about "{guess}"', file, listed)
    return _by_bylines(listed, found, file)


def _by_name(listed: Person, found: Inputs, file: str) -> Inputs:
    (reading,) = found.readings
    profile = reading.profile
    reading.diagnostics = [said for said in reading.diagnostics if "--owner" not in (said.hint or "")]
    pairs = list(product(_names(listed), _names(profile)))
    shares_id = listed.orcid and profile.orcid and key(listed.orcid)[-16:] == key(profile.orcid)[-16:]
    if not (shares_id or _may_be_one(pairs)):
        return _left_out(f'names its owner "{profile.name}"', file, listed)
    if not any(compatible(*pair) for pair in pairs):
        message = f'names its owner "{profile.name}", who is taken to be this person'
        found.diagnostics.append(_said("note", message, file, listed))
    if not compatible(listed.name, profile.name or ""):
        profile.name, profile.other_names = listed.name, _names(profile)
        profile.given_name = profile.family_name = None
    return found


def _by_bylines(listed: Person, found: Inputs, file: str) -> Inputs:
    (reading,) = found.readings
    profile, names = reading.profile, _names(listed) + reading.profile.other_names
    signed = [work for work in profile.works if _is_signed(work, names)]
    unsigned = sum(names_all_authors(work) and not _is_signed(work, names) for work in profile.works)
    if unsigned <= len(signed):
        return found
    if not signed and (unsigned >= _TELLING or not profile.name):
        return _left_out("has no byline that names this person", file, listed)
    message = f"names this person in {len(signed)} of its {len(profile.works)} works; the rest were left out"
    found.diagnostics.append(_said("warning", message, file, listed))
    profile.works = signed
    return found


def _is_signed(work: Work, names: list[str]) -> bool:
    return any(_may_be_one(list(product(names, [one.name]))) for one in (*work.authors, *work.editors))


def _names(person: Person | Profile) -> list[str]:
    return [person.name or "", *person.other_names]


def _may_be_one(pairs: list[tuple[str, str]]) -> bool:
    """Names in two scripts do not tell."""
    comparable = [(a, b) for a, b in pairs if _script(a) == _script(b)]
    return not comparable or any(starmap(may_be_one, comparable))


def _script(name: str) -> tuple[bool, bool]:
    return has_cjk(name), all(letter >= "\u0370" for letter in name if letter.isalpha())


def _left_out(reason: str, file: str, listed: Person) -> Inputs:
    return Inputs(diagnostics=[_said("warning", f"{reason}, and was left out", file, listed)])


def _said(severity: Severity, message: str, file: str, listed: Person) -> Diagnostic:
    hint = f'check the row; another name of theirs goes in brackets, as "{listed.name} (aka NAME)"'
    return Diagnostic(severity, message, Source(file), hint)
