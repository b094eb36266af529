"""Mentions in running text that retell a listed fact in other words, so that no repeat rule sees them.

They add nothing that can be trusted, and are dropped or reworded, where true repeats are combined.
"""

from collections.abc import Sequence
from typing import Any

from scholarkg.language.periods import PRESENT
from scholarkg.language.terms import alike, shared_terms, terms
from scholarkg.language.text import has_cjk, key
from scholarkg.profile.comparing import RANKS, dates_agree, lineage, related
from scholarkg.profile.fields import label
from scholarkg.profile.merge import is_repeat
from scholarkg.profile.model import Award, Fact, Position, Profile, Study
from scholarkg.profile.progress import Role, may_be_current
from scholarkg.profile.reading import Reading, Unread

# Entries that a mention is compared with. They keep the work linear.
_ROLES = 40
_LISTED = 200


def reword_restated_degrees(listed: Sequence[Profile], told: Sequence[Profile]) -> None:
    """Text names the school and subject of a listed degree in other words, which would make it a second."""
    degrees = [study for profile in listed for study in profile.education][:_ROLES]
    for profile in told:
        for study in profile.education:
            peers = [one for one in degrees if one.level and one.level == study.level and one.organization]
            if study.end == PRESENT:
                peers = list(filter(may_be_current, peers)) or peers
            if len(peers) == 1 and _is_same_degree(study, peers[0]):
                study.organization, study.field = peers[0].organization, peers[0].field or study.field
        levels = {one.level for one in degrees}
        degrees += [one for one in profile.education if one.start and one.level not in levels][:_ROLES]


def drop_restated_news(readings: Sequence[Reading]) -> None:
    """The news announce an award or a job that a list has under a slightly other name."""
    profiles = [reading.profile for reading in readings]
    news = {_line_of(item) for profile in profiles for item in profile.news}
    for section in ("awards", "positions"):
        facts = [one for profile in profiles for one in getattr(profile, section)]
        listed = [one for one in facts if _line_of(one) not in news][:_LISTED]
        retold = {id(one) for one in facts if _line_of(one) in news and _retells(one, listed)}
        _leave_out(readings, section, retold, "this seems to retell a listed entry")


def drop_restated_titles(profiles: Sequence[Profile], taglines: Sequence[Profile]) -> None:
    """A tagline repeats the present job, often with another part of the employer."""
    jobs = (job for profile in profiles for job in profile.positions)
    titles = {key(job.title) for job in jobs if may_be_current(job) and job.title}
    for profile in taglines:
        profile.positions = [job for job in profile.positions if job.title and key(job.title) not in titles]


def drop_bare_titles(profiles: Sequence[Profile]) -> None:
    """A header or tagline names the present job without its employer, which is no fault."""
    jobs = (job for profile in profiles for job in profile.positions)
    titles = [job.title for job in jobs if job.title and job.organization][:_ROLES]
    for profile in profiles:
        profile.positions = [
            job
            for job in profile.positions
            if job.organization or job.start or not any(alike(job.title, title) for title in titles)
        ]


def drop_translated_roles(readings: Sequence[Reading]) -> None:
    """A bilingual page lists each job and degree in both scripts. One pair of equal dates may be chance."""
    dated = [role for one in readings for role in one.profile.positions + one.profile.education if role.start]
    latin = {_period_of(role) for role in dated if not has_cjk(label(role))}
    twins = {id(role) for role in dated if has_cjk(label(role)) and _period_of(role) in latin}
    for section in ("positions", "education") if len(twins) > 1 else ():
        _leave_out(readings, section, twins, "this seems to translate an entry of the same dates")


def _leave_out(readings: Sequence[Reading], section: str, ids: set[int], reason: str) -> None:
    """Each may be a fact of its own after all, so it is reported."""
    for reading in readings:
        facts = getattr(reading.profile, section)
        reading.unread += (
            Unread(label(one), one.source, f"left out: {reason}")
            for one in facts
            if id(one) in ids and one.source
        )
        facts[:] = [one for one in facts if id(one) not in ids]


def _period_of(role: Role) -> tuple[type, str | None, str | None]:
    return type(role), role.start, role.end


def _line_of(fact: Fact) -> tuple[str, int | None] | None:
    return (fact.source.file, fact.source.line) if fact.source else None


def _retells(told: Award | Position, listed: list[Any]) -> bool:
    """A true repeat is left to be combined."""
    is_like = _is_like_award if isinstance(told, Award) else _is_like_job
    like = [
        one for one in listed if dates_agree(told.start and told.start[:4], one.start) and is_like(told, one)
    ]
    return bool(like) and not is_repeat(told, like, apart=True)


def _is_like_award(a: Any, b: Award) -> bool:
    """One word, such as "Scholarship", is part of too many names."""
    return alike(a.name, b.name) and shared_terms(a.name, b.name) > 1 and related(a.awarded_by, b.awarded_by)


def _is_like_job(a: Any, b: Position) -> bool:
    """The news shorten the employer's name, or turn it around. Another rank is a promotion."""
    these, those = a.title or "", b.title or ""
    is_one_rank = RANKS.intersection(terms(these)) == RANKS.intersection(terms(those))
    is_there = any(alike(x.name, y.name) for x in lineage(a.organization) for y in lineage(b.organization))
    return is_there and is_one_rank and shared_terms(these, those) > 0


def _is_same_degree(study: Study, known: Study) -> bool:
    schools = [one.organization.name if one.organization else None for one in (study, known)]
    if study.end == PRESENT:
        # A biography often lags behind the list, and few take a second PhD in one subject.
        is_stale = not study.start and key(known.degree or "") == "phd" and alike(study.field, known.field)
        return not known.end or may_be_current(known) or is_stale
    if study.end and not study.start and alike(*schools):
        return study.end[:4] == (known.end or "")[:4]
    if study.end:
        return study.end[:4] == (known.end or "")[:4] and (study.start or "?")[:4] == (known.start or "")[:4]
    return not study.start and (
        study.level == "doctorate" or len({key(name) for name in schools if name}) == 1
    )
