"""Adding what the enrichment file holds to a reading. Nothing here uses the network."""

from copy import deepcopy

from msgspec.structs import replace

from scholarkg.language.names import compatible
from scholarkg.profile.combining import Combiner
from scholarkg.profile.comparing import may_be_same_venue
from scholarkg.profile.fields import walk
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.model import Organization, Profile, Venue, Work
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


def with_record(reading: Reading, enrichment: Enrichment) -> Reading:
    """The reading, merged with its owner's ORCID record."""
    orcid = reading.profile.orcid
    for match in enrichment.about(Subject("orcid", orcid))[:1] if orcid else ():
        if isinstance(match.found, Profile):
            merged = merge_readings([Reading(reading.profile), Reading(deepcopy(match.found))])
            # The user's own word is meant to win, so a difference must not fail --strict.
            notes = [replace(conflict, severity="note", hint=None) for conflict in merged.diagnostics]
            return Reading(merged.profile, reading.diagnostics + notes, reading.unread)
    return reading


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
    if not match or not isinstance(match.found, Work):
        return work
    return Combiner(work, match.found).combine(work, deepcopy(match.found), source=work.source)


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
