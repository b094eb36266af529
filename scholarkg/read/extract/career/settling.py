"""What can be told of jobs and degrees only when a page's mentions of them have been merged."""

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Profile, Study
from scholarkg.profile.restatements import without_restated_roles
from scholarkg.read.extract.naming.organizations import is_unit

_DEPARTMENT = lazy(
    r"(?:Department|Dept\.?|Division) of (?:the )?(.+)|(.+)(?: Department| Program|(?<=...)系)"
)


def settled(profile: Profile) -> Profile:
    profile = without_restated_roles(profile, is_unit)
    return replace(profile, education=list(map(_with_field, profile.education)))


def _with_field(study: Study) -> Study:
    """A degree with no stated field is in the subject of its department."""
    names = (_DEPARTMENT.fullmatch(unit.name) for unit in lineage(study.organization))
    department = next(filter(None, names), None)
    return replace(study, field=department[1] or department[2]) if department and not study.field else study
