"""A row of a staff list, joined with what its sources say. The row wins."""

from msgspec.structs import replace

from scholarkg.profile.fields import label, sections
from scholarkg.profile.merge import is_repeat, merge_readings
from scholarkg.profile.model import Profile
from scholarkg.profile.progress import may_be_current
from scholarkg.profile.reading import Reading, Unread
from scholarkg.profile.salvage import salvage
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.person import keep_private


def with_row(row: Profile, sources: list[Reading], job: Job) -> Reading:
    return _merged(_row_reading(row, job), sources)


def _row_reading(row: Profile, job: Job) -> Reading:
    reading = Reading(row)
    for position in row.positions:
        position.organization = position.organization or (job.group and replace(job.group))
    salvage(reading)
    keep_private(reading, job)
    return reading


def _merged(row: Reading, sources: list[Reading]) -> Reading:
    """Only what a row can state is merged, since the rest was folded when it was read."""
    if not sources:
        return row
    (read,) = sources
    read.unread += _drop_outdated_jobs(read.profile, row.profile)
    rest = {name: getattr(read.profile, name) for name in sections() if name != "positions"}
    head = replace(read.profile, **{name: [] for name in rest})
    merged = merge_readings([row, replace(read, profile=head)])
    return replace(merged, profile=replace(merged.profile, **rest))


def _drop_outdated_jobs(read: Profile, row: Profile) -> list[Unread]:
    """Sources that do not know the row's title are older than it, and cannot tell what else goes on."""
    current = [job for job in read.positions if job.title and may_be_current(job)]
    titles = [replace(job, organization=None) for job in row.positions if job.title]
    if not titles or is_repeat(titles[0], current, apart=True):
        return []
    read.positions = [job for job in read.positions if job not in current]
    reason = "left out: the staff list gives another title"
    return [Unread(f"{job.title}, {label(job)}", job.source, reason) for job in current if job.source]
