"""What can be told of jobs and degrees only when a page's mentions of them have been merged."""

from collections.abc import Sequence

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import PRESENT
from scholarkg.language.text import has_cjk
from scholarkg.profile.comparing import lineage, related
from scholarkg.profile.model import Position, Profile, Study
from scholarkg.read.extract.naming.organizations import is_unit

_DEPARTMENT = lazy(
    r"(?:Department|Dept\.?|Division) of (?:the )?(.+)|(.+)(?: Department| Program|(?<=...)系)"
)
_COMPARED = 40  # keeps the work linear


def settled(profile: Profile) -> Profile:
    jobs = [job for job in profile.positions if not _only_translates(job, profile.positions[:_COMPARED])]
    studies = [one for one in profile.education if not _only_translates(one, profile.education[:_COMPARED])]
    return replace(
        profile,
        positions=[job for job in jobs if not _only_describes(job, jobs[:_COMPARED], studies[:_COMPARED])],
        education=[_with_field(study) for study in studies if not _only_echoes(study, studies[:_COMPARED])],
    )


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
    same_time = [role for role in roles if not title or (role.end == PRESENT) == (job.end == PRESENT)]
    if title and job.end != PRESENT:
        same_time = [role for role in same_time if isinstance(role, Position) and is_post]
    return any(related(job.organization, role.organization) for role in same_time)


def _only_echoes(study: Study, studies: list[Study]) -> bool:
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
        return other.end == PRESENT or other.expected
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


def _with_field(study: Study) -> Study:
    """A degree with no stated field is in the subject of its department."""
    names = (_DEPARTMENT.fullmatch(unit.name) for unit in lineage(study.organization))
    department = next(filter(None, names), None)
    return replace(study, field=department[1] or department[2]) if department and not study.field else study
