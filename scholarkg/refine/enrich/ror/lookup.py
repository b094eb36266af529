"""The ROR id of an organisation in a profile, from a dump or from the API."""

from collections.abc import Callable
from contextlib import suppress

from scholarkg.base.pace import Rate
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Organization
from scholarkg.read.importers.records import Record
from scholarkg.refine.enrich.ror.matching import Match, Registry, is_unit_of
from scholarkg.refine.enrich.ror.records import Entry, read_record
from scholarkg.refine.enrich.service import Service
from scholarkg.refine.enrich.stored import Finding

ADDRESS = "https://api.ror.org/v2"
RATE_WITH_CLIENT_ID = Rate(2000, 300)
RATE = Rate(50, 300)

Matcher = Callable[[str], Match | None]


def api_matcher(service: Service) -> Matcher:
    """ROR's own choice, and only where our stricter matching picks the same one of its candidates."""

    def match(affiliation: str) -> Match | None:
        reply = Record(service.ask("/organizations", {"affiliation": affiliation[:300]}), service.name)
        entries: list[Entry] = []
        chosen = None
        for item in reply.items("items"):
            with suppress(ValueError):
                if entry := read_record(item.data.get("organization")):
                    entries.append(entry)
                    chosen = entry if item.data.get("chosen") is True else chosen
        found = Registry(entries).match(affiliation) if chosen else None
        return found._replace(sure=True) if found and found.entry == chosen else None

    return match


def look_up(organization: Organization, place: str | None, match: Matcher) -> Finding[Organization] | None:
    """The registered organisation, or a unit of it for a name like "School of Physics, Selby College"."""
    places = [location] if (location := organization.location or place) else []
    found = match(", ".join([organization.name, *places]))
    if not found:
        return None
    registered = Organization(name=found.entry.name, ror=found.entry.id)
    if not found.whole:
        is_unit = not organization.parent and is_unit_of(organization.name, found)
        return (
            Finding(Organization(name=organization.name, parent=registered), found.sure) if is_unit else None
        )
    if not organization.parent:
        return Finding(registered, found.sure)
    # Many universities have an "Institute of Physics": ROR must put this one under the same parent.
    parents = {
        above.ror or (other.entry.id if (other := match(", ".join([above.name, *places]))) else None)
        for above in lineage(organization.parent)
    }
    return Finding(registered, sure=True) if parents.intersection(found.entry.parents) else None
