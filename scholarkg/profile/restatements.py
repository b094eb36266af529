"""Mentions in running text that retell a listed fact in other words, so that no repeat rule sees them.

They add nothing that can be trusted, and are dropped or reworded, where true repeats are combined.
"""

from collections.abc import Callable, Container, Sequence

from msgspec.structs import replace

from scholarkg.language import wordlists
from scholarkg.language.periods import PRESENT
from scholarkg.language.text import has_cjk, key, words
from scholarkg.profile.comparing import lineage, related, years_apart
from scholarkg.profile.model import Award, Position, Profile, Study
from scholarkg.profile.progress import may_be_current

# Entries that a mention is compared with. They keep the work linear.
_ROLES = 40
_AWARDS = 200


def without_restated_roles(profile: Profile, is_unit: Callable[[str], bool]) -> Profile:
    """For a page whose repeats are folded. `is_unit` tells the name of a department or a group."""
    jobs = [job for job in profile.positions if not _only_translates(job, profile.positions[:_ROLES])]
    studies = [one for one in profile.education if not _only_translates(one, profile.education[:_ROLES])]
    return replace(
        profile,
        positions=[job for job in jobs if not _only_describes(job, jobs[:_ROLES], studies[:_ROLES])],
        education=[study for study in studies if not _only_echoes(study, studies[:_ROLES], is_unit)],
    )


def drop_restated_awards(profile: Profile, listed: Container[int | None]) -> None:
    """A biography and the news retell the honours that stand on the `listed` lines."""
    kept: list[Award] = []
    for award in sorted(profile.awards, key=lambda one: not (one.source and one.source.row in listed)):
        is_listed = award.source and award.source.row in listed
        if is_listed or not any(_restates(award, known) for known in kept[:_AWARDS]):
            kept.append(award)
    profile.awards[:] = kept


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


def _only_describes(job: Position, jobs: list[Position], studies: list[Study]) -> bool:
    """An undated "ecologist at X" or "intern at X" puts in other words a role that the page lists."""
    title = job.title or ""
    is_post = wordlists.says("biography", title, "office")
    if job.start or job.advisors or (is_post and not title.islower() and title != "Intern"):
        return False
    roles: list[Position | Study] = [*studies] if title.islower() and title.endswith("ist") else []
    roles += [
        other
        for other in jobs
        if other.start or (not is_post and wordlists.says("biography", other.title or "", "office"))
    ]
    same_time = [role for role in roles if not title or may_be_current(role) == may_be_current(job)]
    if title and not may_be_current(job):
        same_time = [role for role in same_time if isinstance(role, Position) and is_post]
    return any(related(job.organization, role.organization) for role in same_time)


def _only_echoes(study: Study, studies: list[Study], is_unit: Callable[[str], bool]) -> bool:
    """A mention that lacks the level or the school, where the page also tells of that degree in full."""
    whole = list(lineage(study.organization))[-1:]
    if study.level and not study.start and all(is_unit(one.name) for one in whole):
        placed = (other for other in studies if other.level == study.level)
        return any(not is_unit(one.name) for other in placed for one in lineage(other.organization))
    is_vague = not study.level and (
        not study.degree or wordlists.says("biography", study.degree, "any-degree")
    )
    return is_vague and any(
        other.level and related(study.organization, other.organization) and _is_during(study, other)
        for other in studies
    )


def _is_during(study: Study, other: Study) -> bool:
    if study.end == PRESENT:
        return may_be_current(other)
    return not (study.start or study.end or study.advisors)


def _only_translates(role: Position | Study, roles: Sequence[Position | Study]) -> bool:
    """A page in two scripts tells of each role twice, under names that cannot be compared."""
    if not _is_in_cjk(role):
        return False
    others = [other for other in roles if other.organization and not _is_in_cjk(other)]
    if isinstance(role, Study) and role.level and not role.start:
        return any(isinstance(other, Study) and other.level == role.level for other in others)
    return any(role.start and (other.start, other.end) == (role.start, role.end) for other in others)


def _is_in_cjk(role: Position | Study) -> bool:
    return has_cjk((role.title if isinstance(role, Position) else role.degree) or "")


def _restates(award: Award, known: Award) -> bool:
    slack = award.name != known.name  # news may come a year before the list's date
    if years_apart(award.start, known.start) > slack:
        return False
    own, other = set(words(award.name)), set(words(known.name))
    giver = set(words(known.awarded_by.name)) if known.awarded_by else set()
    return own <= other | giver | {"of", "the", "from"} or (len(other) > 1 and other <= own)


def _is_same_degree(study: Study, known: Study) -> bool:
    if study.end == PRESENT:
        return not known.end or may_be_current(known)
    if study.end:
        return study.end[:4] == (known.end or "")[:4] and (study.start or "?")[:4] == (known.start or "")[:4]
    schools = {key(one.organization.name) for one in (study, known) if one.organization}
    return not study.start and (study.level == "doctorate" or len(schools) == 1)
