"""A work that was only sent to a venue, or is meant for one, has not appeared there."""

from collections.abc import Iterator

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.language.citations import is_not_taken
from scholarkg.profile.model import Profile, Venue, Work


def drop_hoped_for_venue(work: Work) -> Venue | None:
    """Gives the venue that went. A volume and pages show that the status is out of date."""
    if not work.status or not is_not_taken(work.status) or (work.volume and work.pages):
        return None
    venue, work.venue, work.proceedings = work.venue, None, None
    return venue


def drop_hoped_for_venues(profile: Profile) -> Iterator[Diagnostic]:
    for work in profile.works:
        if venue := drop_hoped_for_venue(work):
            message = f'left out the venue {venue.name} of "{work.title}", whose status is "{work.status}"'
            yield Diagnostic("note", message, work.source, "if it has been accepted, correct its status")
