"""The people and papers that lab templates ship. Many are real, since their authors use the same site."""

from scholarkg.language.names import compatible
from scholarkg.profile.model import Profile, Work
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.samples.digests import digest, of_labs


def person_digest(entry: Record) -> str:
    """With their role, since a lab may have a namesake, or the very person in a new role."""
    return digest(f"{entry.text('name', 'title')} {entry.text('info', 'role')}")


def is_copied_person(entry: Record, lab: Profile) -> bool:
    return person_digest(entry) in of_labs() and not is_templates_name(lab.name)


def is_copied_work(work: Work, lab: Profile) -> bool:
    """A paper is the lab's after all if one of its people signs it."""
    if digest(work.title) not in of_labs() or is_templates_name(lab.name):
        return False
    return not any(
        compatible(one.name, member.name) for one in work.authors for member in lab.members + lab.alumni
    )


def is_templates_name(name: str | None) -> bool:
    return digest(name or "") in of_labs()
