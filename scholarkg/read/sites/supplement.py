"""What a site's CV adds to it. The two were written apart, often years apart and in two languages."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.language.name_variants import may_be_one
from scholarkg.language.names import compatible
from scholarkg.language.periods import PRESENT
from scholarkg.language.terms import alike, shared_terms, terms
from scholarkg.language.text import key
from scholarkg.profile.comparing import dates_agree, is_unpublished, may_be_same_venue, years_apart
from scholarkg.profile.dump import to_data
from scholarkg.profile.fields import label
from scholarkg.profile.merge import is_repeat
from scholarkg.profile.model import Author, Award, Fact, Profile, Student, Study, Topic, Work
from scholarkg.profile.progress import Role, may_be_current, name_of_role
from scholarkg.profile.reading import Reading, Unread
from scholarkg.read.documents.model import Document
from scholarkg.read.extract.choosing import read_facts
from scholarkg.read.sites.folding import merge_site

_LIKE_TITLES = 80  # percent
_SHARED_TERMS = 3


def with_cv(reading: Reading, cv: Document, marks: Path | None) -> Reading:
    """The site wins. A CV is often years older, so that is no cause for a warning."""
    name = reading.profile.name or ""
    added = read_facts(cv, name, marks)
    profile = added.profile
    profile.photo = profile.homepage = None
    profile.positions = [job for job in profile.positions if _stands(job, reading.profile, added.unread)]
    profile.education = [one for one in profile.education if _stands(one, reading.profile, added.unread)]
    merged, known = merge_site(name, [reading], [added], [], is_cv=True), set(reading.diagnostics)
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
    may_be, sources = _LIKENESS[section], {one.source for one in in_cv}

    @cache
    def is_found(at: int) -> bool:
        return any(is_repeat(listed[at], [one], apart=True) for one in in_cv)

    def is_told(fact: Fact) -> bool:
        rivals = (at for at, one in enumerate(listed) if may_be(fact, one))
        return any(_is_restated(fact, one) for one in listed) or not all(map(is_found, rivals))

    for fact in getattr(merged.profile, section):
        if fact.source and fact.source in sources and is_told(fact):
            guess = json.dumps({section: [to_data(fact)]}, ensure_ascii=False)
            reason = "left out: the site may list it in other words"
            merged.unread.append(Unread(label(fact), fact.source, reason, guess))
        else:
            yield fact


def _is_restated(a: Fact, b: Fact) -> bool:
    """Even if the CV has the site's entry too, since it may list a thing twice."""
    if isinstance(a, Award) and isinstance(b, Award):
        return alike(a.name, b.name) and dates_agree(a.start and a.start[:4], b.start)
    if isinstance(a, Student) and isinstance(b, Student):
        return bool(a.start) and (a.start, a.end) == (b.start, b.end) and compatible(a.name, b.name)
    return isinstance(a, Topic) and isinstance(b, Topic) and alike(a.name, b.name)


def _retitled(a: Work, b: Work) -> bool:
    """Titles change on the way to print, while the authors stay."""
    from rapidfuzz import fuzz

    short, long = sorted((key(a.title), key(b.title)), key=len)
    if fuzz.ratio(short, long) >= _LIKE_TITLES:
        return True
    if shared_terms(a.title, b.title) < _SHARED_TERMS:
        return False
    is_together = (
        a.venue and b.venue and may_be_same_venue(a.venue, b.venue) and not years_apart(a.date, b.date)
    )
    if not (is_together or is_unpublished(a) or is_unpublished(b) or not (a.venue and b.venue)):
        return False
    return short in long or (
        len(a.authors) == len(b.authors) > 1 and all(_signs(one, b) for one in a.authors)
    )


def _signs(author: Author, work: Work) -> bool:
    return any(may_be_one(author.name, other.name) for other in work.authors)


def _coincide(a: Fact, b: Fact) -> bool:
    """Dates tell, as they survive a translation. Without them, names do."""
    these, those = _limits(a), _limits(b)
    if isinstance(a, Study) and isinstance(b, Study) and a.level and b.level and a.level != b.level:
        return False
    if not (these and those) and _identity(a) and _identity(a) == _identity(b):
        return True
    if these and those:
        is_slip = isinstance(a, Award) and alike(label(a), label(b)) and years_apart(these[0], those[0]) <= 1
        return is_slip or any(map(dates_agree, these, those))
    return any(
        2 * shared_terms(x, y) >= max(1, min(len(terms(x)), len(terms(y))))
        for x in _names(a)
        for y in _names(b)
    )


def _identity(fact: Fact) -> str | None:
    """What tells an undated entry, however its body is named. Few hold two doctorates."""
    if isinstance(fact, Study):
        return fact.level if fact.level == "doctorate" else None
    return key(getattr(fact, "code", None) or getattr(fact, "title", None) or "")


def _limits(fact: Fact) -> list[str]:
    """The first and the last date, if there is one."""
    dates = (getattr(fact, name, None) for name in ("start", "date", "end"))
    known = [date for date in dates if date and date != PRESENT]
    return known[:1] + known[-1:]


def _names(fact: Fact) -> list[str]:
    body = getattr(fact, "organization", None)
    return list(filter(None, (label(fact), getattr(fact, "event", None), body and body.name)))


_LIKENESS: dict[str, Callable[[Any, Any], bool]] = {
    "works": _retitled,
    **dict.fromkeys(("students", "interests"), _is_restated),
    **dict.fromkeys(("positions", "education", "projects", "grants", "awards"), _coincide),
    **dict.fromkeys(("talks", "teaching", "service"), _coincide),
}
