"""Adding what the enrichment file holds to a reading. Nothing here uses the network."""

from copy import deepcopy

from msgspec.structs import replace

from scholarkg.language.names import compatible
from scholarkg.language.text import key
from scholarkg.profile.combining import Combiner
from scholarkg.profile.comparing import is_unpublished, may_be_same_venue
from scholarkg.profile.fields import walk
from scholarkg.profile.merge import is_repeat, merge_readings
from scholarkg.profile.model import Member, Organization, Profile, Venue, Work
from scholarkg.profile.reading import Reading
from scholarkg.profile.twins import is_recurring, same_places
from scholarkg.refine.enrich.stored import Enrichment, Match, Subject


def subject_of(fact: Work | Organization) -> Subject:
    if isinstance(fact, Work):
        return Subject(
            "work", fact.title, (fact.date or "")[:4] or None, fact.venue.name if fact.venue else None
        )
    return Subject("organization", fact.name, fact.parent.name if fact.parent else None)


def organizations_of(profile: Profile) -> list[Organization]:
    """Parents come before their units. Publishers are left out: ROR seldom lists them."""
    publishers = {id(work.publisher) for work in profile.works if work.type not in ("thesis", "report")}
    found = [fact for fact in walk(profile) if isinstance(fact, Organization) and id(fact) not in publishers]
    return found[::-1]


def match_for(work: Work, owner: str | None, enrichment: Enrichment) -> Match | None:
    """Two works may share a title and a year, so the venue, the DOI and the authors must fit too."""
    matches = [m for m in enrichment.about(subject_of(work)) if _appeared_in(work, m.subject.venue)]
    return next((m for m in matches if not isinstance(m.found, Work) or _fits(work, m.found, owner)), None)


def is_record_of(person: Member | Profile, record: Profile) -> bool:
    theirs = [record.name, *record.other_names] if record.name else []
    return any(compatible(a, b) for a in (person.name or "", *person.other_names) for b in theirs)


def with_record(reading: Reading, enrichment: Enrichment) -> Reading:
    """The reading, merged with its owner's ORCID record, or completed by those of a lab's people."""
    if reading.profile.members or reading.profile.alumni:
        reading = replace(reading, profile=_with_members_records(reading.profile, enrichment))
    orcid = reading.profile.orcid
    for match in enrichment.about(Subject("orcid", orcid))[:1] if orcid else ():
        if isinstance(match.found, Profile):
            merged = merge_readings([Reading(reading.profile), Reading(deepcopy(match.found))])
            # The user's own word is meant to win, so a difference must not fail --strict.
            notes = [replace(conflict, severity="note", hint=None) for conflict in merged.diagnostics]
            return Reading(merged.profile, reading.diagnostics + notes, reading.unread)
    return reading


def _with_members_records(lab: Profile, enrichment: Enrichment) -> Profile:
    """A record adds no work and no job, since it also tells of the years outside the lab."""
    works = list(lab.works)

    def completed(member: Member) -> Member:
        matches = enrichment.about(Subject("orcid", member.orcid)) if member.orcid else []
        record = matches[0].found if matches else None
        if not isinstance(record, Profile) or not is_record_of(member, record):
            return member
        names = [*member.other_names, record.name or "", *record.other_names]
        others = [name for name in dict.fromkeys(names) if name != member.name]
        member = replace(member, other_names=others, url=member.url or record.homepage)
        claimed = {key(work.title): work for work in record.works}
        for at, work in enumerate(works):
            if (copy := claimed.get(key(work.title))) and _is_copy(work, copy):
                works[at] = _signed(_combined(work, copy), member)
        return member

    members, alumni = list(map(completed, lab.members)), list(map(completed, lab.alumni))
    return replace(lab, members=members, alumni=alumni, works=works)


def _is_copy(work: Work, copy: Work) -> bool:
    is_alike = is_unpublished(work) == is_unpublished(copy) and _fits(work, copy, None)
    return is_alike and is_repeat(work, [copy], apart=True)


def _signed(work: Work, member: Member) -> Work:
    """Their own record claims the work, so the one author who fits is they, even if by initials."""
    fitting = [author for author in work.authors if compatible(author.name, member.name)]
    if len(fitting) != 1 or fitting[0].orcid:
        return work
    authors = [replace(one, orcid=member.orcid) if one is fitting[0] else one for one in work.authors]
    return replace(work, authors=authors)


def apply_enrichment(reading: Reading, enrichment: Enrichment) -> Reading:
    reading = with_record(reading, enrichment)
    profile = reading.profile
    for organization in organizations_of(profile):
        for match in enrichment.about(subject_of(organization))[:1]:
            if isinstance(match.found, Organization) and not organization.ror:
                organization.ror = match.found.ror
                organization.parent = organization.parent or deepcopy(match.found.parent)
    profile.works = [
        _completed(work, match_for(work, profile.person_name, enrichment)) for work in profile.works
    ]
    return reading


def _completed(work: Work, match: Match | None) -> Work:
    return _combined(work, match.found) if match and isinstance(match.found, Work) else work


def _combined(work: Work, found: Work) -> Work:
    return Combiner(work, found).combine(work, deepcopy(found), source=work.source)


def _appeared_in(work: Work, venue: str | None) -> bool:
    return not venue or bool(work.venue and may_be_same_venue(work.venue, Venue(venue)))


def _fits(work: Work, found: Work, owner: str | None) -> bool:
    if work.doi and found.doi:
        return work.doi.lower() == found.doi.lower()
    if (work.type == "thesis") != (found.type == "thesis") and found.authors:
        return False
    if work.venue and found.venue and {work.venue.type, found.venue.type} == {"journal", "conference"}:
        return False
    if is_recurring(work.title) and False in same_places(work, found):
        return False
    first = work.authors[0].name if work.authors else owner
    return not first or not found.authors or any(compatible(first, author.name) for author in found.authors)
