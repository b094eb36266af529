"""What a site's CV adds to it. The two were written apart, often years apart and in two languages."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language.periods import PRESENT
from scholarkg.language.terms import shared_terms, terms
from scholarkg.language.text import key
from scholarkg.profile.comparing import dates_agree
from scholarkg.profile.dump import to_data
from scholarkg.profile.fields import label
from scholarkg.profile.merge import is_repeat
from scholarkg.profile.model import Fact, Profile, Study, Work
from scholarkg.profile.progress import Role, may_be_current, name_of_role
from scholarkg.profile.reading import Reading, Unread
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.choosing import read_facts
from scholarkg.read.sites.folding import merge_site

_LIKE_TITLES = 80  # percent


def with_cv(reading: Reading, cv: Document, marks: Path | None) -> Reading:
    """The site wins. A CV is often years older, so that is no cause for a warning."""
    name = reading.profile.name or ""
    added = read_facts(cv, name, marks)
    profile = added.profile
    profile.photo = profile.homepage = None
    profile.positions = [job for job in profile.positions if _stands(job, reading.profile, added.unread)]
    profile.education = [one for one in profile.education if _stands(one, reading.profile, added.unread)]
    merged, known = merge_site(name, [reading], [added], []), set(reading.diagnostics)
    for section in _LIKENESS:
        listed, in_cv = getattr(reading.profile, section), getattr(profile, section)
        setattr(merged.profile, section, list(_told_once(merged, section, listed, in_cv)))
    merged.diagnostics = [
        *(
            said if said in known else replace(said, severity="note", hint=None)
            for said in merged.diagnostics
        ),
        Diagnostic("note", "read with the site, which links to it as its CV", Source(cv.file)),
    ]
    return merged


def _stands(role: Role, site: Profile, unread: list[Unread]) -> bool:
    """What goes on is for the site to say, if it does. A role that it has as over loses its end."""
    if not may_be_current(role):
        return True
    roles: list[Role] = [*site.positions, *site.education]
    current = list(filter(may_be_current, roles))
    if is_repeat(role, [one for one in current if type(one) is type(role)], apart=True):
        return True
    ended = replace(role, end=None, expected=False, tense=None)
    if is_repeat(
        ended, [one for one in roles if type(one) is type(role) and (current or one.end)], apart=True
    ):
        role.end, role.expected, role.tense = None, False, None
        return True
    if current and role.source:
        text = ", ".join(dict.fromkeys(filter(None, (name_of_role(role), label(role)))))
        unread.append(Unread(text, role.source, "left out: the site does not say that this goes on"))
    return not current


def _told_once(merged: Reading, section: str, listed: list[Fact], in_cv: list[Fact]) -> Iterator[Fact]:
    """An entry of the site that was not found in the CV is most likely there in other words."""

    @cache
    def is_found(at: int) -> bool:
        return any(is_repeat(listed[at], [one], apart=True) for one in in_cv)

    may_be, sources = _LIKENESS[section], {one.source for one in in_cv}
    for fact in getattr(merged.profile, section):
        rivals = (at for at, one in enumerate(listed) if may_be(fact, one))
        if fact.source and fact.source in sources and not all(map(is_found, rivals)):
            guess = json.dumps({section: [to_data(fact)]}, ensure_ascii=False)
            reason = "left out: the site may list it in other words"
            merged.unread.append(Unread(label(fact), fact.source, reason, guess))
        else:
            yield fact


def _retitled(a: Work, b: Work) -> bool:
    """Titles change on the way to print."""
    from rapidfuzz import fuzz

    return fuzz.ratio(key(a.title), key(b.title)) >= _LIKE_TITLES


def _coincide(a: Fact, b: Fact) -> bool:
    """Dates tell, as they survive a translation. Without them, names do."""
    if isinstance(a, Study) and isinstance(b, Study) and a.level and b.level and a.level != b.level:
        return False
    these, those = _limits(a), _limits(b)
    if these and those:
        return any(map(dates_agree, these, those))
    return any(
        2 * shared_terms(x, y) >= max(1, min(len(terms(x)), len(terms(y))))
        for x in _names(a)
        for y in _names(b)
    )


def _limits(fact: Fact) -> list[str]:
    """The first and the last date, if there is one."""
    dates = (getattr(fact, name, None) for name in ("start", "date", "end"))
    known = [date for date in dates if date and date != PRESENT]
    return known[:1] + known[-1:]


def _names(fact: Fact) -> list[str]:
    body = getattr(fact, "organization", None)
    return list(filter(None, (label(fact), getattr(fact, "event", None), body and body.name)))


_LIKENESS: dict[str, Callable[[Any, Any], bool]] = {"works": _retitled} | dict.fromkeys(
    ("positions", "education", "projects", "grants", "awards", "talks", "teaching", "service"), _coincide
)
