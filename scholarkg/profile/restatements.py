"""Mentions in running text that retell a listed fact in other words, so that no repeat rule sees them.

They add nothing that can be trusted, and are dropped or reworded, where true repeats are combined.
"""

from collections.abc import Sequence

from scholarkg.language.periods import PRESENT
from scholarkg.language.text import key
from scholarkg.profile.model import Profile, Study
from scholarkg.profile.progress import may_be_current

# Entries that a mention is compared with. They keep the work linear.
_ROLES = 40


def reword_restated_degrees(listed: Sequence[Profile], told: Sequence[Profile]) -> None:
    """Text names the school and subject of a listed degree in other words, which would make it a second."""
    degrees = [study for profile in listed for study in profile.education][:_ROLES]
    for study in (study for profile in told for study in profile.education):
        alike = [one for one in degrees if one.level and one.level == study.level and one.organization]
        if len(alike) == 1 and _is_same_degree(study, alike[0]):
            study.organization, study.field = alike[0].organization, alike[0].field or study.field


def drop_restated_titles(profiles: Sequence[Profile], taglines: Sequence[Profile]) -> None:
    """A tagline repeats the present job, often with another part of the employer."""
    jobs = (job for profile in profiles for job in profile.positions)
    titles = {key(job.title) for job in jobs if may_be_current(job) and job.title}
    for profile in taglines:
        profile.positions = [job for job in profile.positions if job.title and key(job.title) not in titles]


def _is_same_degree(study: Study, known: Study) -> bool:
    if study.end == PRESENT:
        return not known.end or may_be_current(known)
    if study.end:
        return study.end[:4] == (known.end or "")[:4] and (study.start or "?")[:4] == (known.start or "")[:4]
    schools = {key(one.organization.name) for one in (study, known) if one.organization}
    return not study.start and (study.level == "doctorate" or len(schools) == 1)
