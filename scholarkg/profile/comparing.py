"""Whether two dates, organisations or venues in one person's record mean the same."""

import re
from collections.abc import Iterator
from enum import IntEnum

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.organizations import begin_alike, same_organization
from scholarkg.language.terms import is_part, same_name
from scholarkg.language.text import key
from scholarkg.profile.model import Organization, Venue, Work
from scholarkg.profile.values import ends_before_start

RANKS = wordlists.folded("comparing", "ranks")
_UNPUBLISHED = lazy(rf"\b{wordlists.any_of('comparing', 'unpublished')}\b", re.IGNORECASE)
_SUBTITLE = lazy(r"[:?] | [-–—] ")
_OTHER_NAMES = 24  # more are not compared


class Kinship(IntEnum):
    NONE = 0
    NEAR = 1  # two units of one parent, or "Acme" and "Acme Research"
    WITHIN = 2  # one is a unit of the other
    SAME = 3


def main_title(title: str) -> str:
    return _SUBTITLE.split(title, maxsplit=1)[0]


def dates_agree(a: str | None, b: str | None) -> bool:
    return not a or not b or a.startswith(b) or b.startswith(a)


def years_apart(a: str | None, b: str | None) -> int:
    """0 where either year is unknown."""
    if a and b and a[:4].isdecimal() and b[:4].isdecimal():
        return abs(int(a[:4]) - int(b[:4]))
    return 0


def ends_before(end: str | None, start: str | None) -> bool:
    return bool(end and start and ends_before_start(start, end))


def lineage(organization: Organization | None) -> Iterator[Organization]:
    while organization:
        yield organization
        organization = organization.parent


def _names(named: Organization | Venue) -> list[str]:
    return [named.name, *named.other_names[:_OTHER_NAMES]]


def same_unit(a: Organization, b: Organization) -> bool:
    if a.ror and b.ror:
        return a.ror == b.ror
    if a.parent and b.parent and not kinship(a.parent, b.parent):
        return False
    return any(same_organization(x, y) for x in _names(a) for y in _names(b))


def _holds(whole: Organization, unit: Organization) -> bool:
    named_in_full = [Organization(name=part.strip()) for part in unit.name.split(",", 4)]
    return any(same_unit(whole, other) for other in [*lineage(unit.parent), *named_in_full[:2]])


def kinship(a: Organization, b: Organization) -> Kinship:
    if same_unit(a, b):
        return Kinship.SAME
    if ("," in b.name or b.parent) and not same_organization(a.name, b.name) and _holds(a, b):
        return Kinship.WITHIN
    if ("," in a.name or a.parent) and not same_organization(a.name, b.name) and _holds(b, a):
        return Kinship.WITHIN
    *_, top_a = lineage(a)
    *_, top_b = lineage(b)
    if top_a.ror and top_b.ror:
        return Kinship.NEAR if top_a.ror == top_b.ror else Kinship.NONE
    return Kinship.NEAR if begin_alike(top_a.name, top_b.name) or same_unit(top_a, top_b) else Kinship.NONE


def related(a: Organization | None, b: Organization | None) -> bool:
    return not a or not b or kinship(a, b) > Kinship.NONE


def same_venue(a: Venue, b: Venue) -> bool:
    return bool(a.issn and a.issn == b.issn) or any(same_name(x, y) for x in _names(a) for y in _names(b))


def may_be_same_venue(a: Venue, b: Venue) -> bool:
    """Loose enough for "NeurIPS" or "J. Mar. Sci.", so only for two copies of what seems one work."""
    short, long = sorted((a.name, b.name), key=len)
    letters = iter(key(long))
    return same_venue(a, b) or is_part(short, long) or all(letter in letters for letter in key(short))


def is_unpublished(work: Work) -> bool:
    return bool(_UNPUBLISHED.search(f"{work.status or ''} {work.venue.name if work.venue else ''}"))


def names_all_authors(work: Work) -> bool:
    """So whoever is not in its byline did not write it."""
    return bool(work.authors) and not work.more_authors and not any(one.corporate for one in work.authors)


def address_key(url: str) -> str:
    return re.sub(r"^https?://(www\.)?", "", url.lower()).rstrip("/")
