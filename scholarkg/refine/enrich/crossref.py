"""A work's record at Crossref, accepted only when title, authors, year and venue agree."""

from urllib.parse import quote

from msgspec.structs import replace

from scholarkg.base.pace import Rate
from scholarkg.language.names import compatible
from scholarkg.language.terms import alike
from scholarkg.profile import comparing
from scholarkg.profile.model import Work
from scholarkg.profile.repeat_rules import titles_agree
from scholarkg.profile.salvage import excerpt
from scholarkg.read.importers import csljson
from scholarkg.read.importers.records import Record
from scholarkg.refine.enrich.service import Service
from scholarkg.refine.enrich.stored import Finding
from scholarkg.refine.enrich.versions import Agreement, agreement, is_on_arxiv, is_preprint

ADDRESS = "https://api.crossref.org"
RATE = Rate(1, 1)  # until a reply states the limit

_DATES = ("issued", "published-print", "published-online")
_ROWS = 5  # results come best first, so there is no need to page
_MOST_AUTHORS = 100


class WrongDoiError(Exception):
    """The DOI that the user gave is not this work's. `args` are a message and a hint."""


def look_up(work: Work, owner: str | None, service: Service) -> Finding[Work] | None:
    names = [author.name for author in work.authors] or ([owner] if owner else [])
    if work.doi:
        return _registered(work, names, f"/works/{quote(work.doi, safe='')}", service)
    if not work.date or not names or is_on_arxiv(work):
        return None
    # Whole records, since `select` cannot ask for a preprint's server.
    citation = " ".join((work.title[:300], *names[:3], work.date[:4]))
    reply = service.ask("/works", {"query.bibliographic": citation, "rows": str(_ROWS)})
    items = Record(reply, service.name).record("message").items("items")
    candidates = [found for item in items if (found := _agreeing(work, names, item))]
    best = [candidate for candidate in candidates if candidate.sure] or candidates
    return Finding(_details(work, best[0].fact), best[0].sure) if len(best) == 1 else None


def _registered(work: Work, names: list[str], path: str, service: Service) -> Finding[Work] | None:
    item = Record(service.ask(path), service.name).record("message")
    if not item and not service.ask(f"{path}/agency"):  # which also knows DataCite's DOIs and the others'
        hint = "check it; if it is new, run again later with --refresh"
        raise WrongDoiError(f"no registration agency knows the DOI {work.doi}", hint)
    found = csljson.read_item(item)
    if found and not _titled_alike(work, found, item):
        message = f'the DOI {work.doi} is that of "{excerpt(found.title)}"'
        raise WrongDoiError(message, "check the DOI and the title")
    # Here the DOI is the user's own, so what they left out need not agree.
    agrees = found and (not work.date or _same_year(work, item)) and _signed_alike(names, found)
    return Finding(_details(work, found), sure=True) if found and agrees else None


def _agreeing(work: Work, names: list[str], item: Record) -> Finding[Work] | None:
    found = csljson.read_item(item)
    if not found or not found.doi or not _titled_alike(work, found, item) or not _same_year(work, item):
        return None
    whole_byline = bool(work.authors) and not work.more_authors
    if not _signed_alike(names, found) or (whole_byline and len(found.authors) > len(names) * 1.2 + 1):
        return None
    agreed = agreement(work, found, item)
    return Finding(found, agreed is Agreement.SURE) if agreed else None


def _titled_alike(work: Work, found: Work, item: Record) -> bool:
    """Publishers often deposit the subtitle apart, and users often leave it out."""
    main = found.title.removesuffix(f": {item.text('subtitle')}")
    shortened = bool(work.doi) and alike(work.title, found.title)
    return titles_agree(work.title, found.title) or titles_agree(work.title, main) or shortened


def _same_year(work: Work, item: Record) -> bool:
    return (work.date or "")[:4] in {date[:4] for key in _DATES if (date := csljson.date_of(item, key))}


def _signed_alike(names: list[str], found: Work) -> bool:
    """One name in five may differ: long lists have slips, and people change their names."""
    names, theirs = names[:_MOST_AUTHORS], found.authors or found.editors
    missing = sum(not any(compatible(name, person.name) for person in theirs) for name in names)
    return missing <= len(names) // 5


def _details(work: Work, found: Work) -> Work:
    """Without what would only repeat or contradict the user's own words."""
    if is_preprint(work) and is_preprint(found):
        found = replace(found, status=work.status, venue=None)
    date = found.date if comparing.dates_agree(work.date, found.date) else None
    own_venue = work.venue and not (found.venue and comparing.may_be_same_venue(work.venue, found.venue))
    venue = (
        None
        if own_venue or not found.venue
        else replace(found.venue, type=None if work.venue else found.venue.type)
    )
    kind = found.type if work.type == "other" or not work.venue else work.type
    publisher = found.publisher if kind in ("book", "chapter", "report") else None
    found = replace(found, venue=venue, proceedings=found.proceedings if venue else None)
    return replace(found, type=kind, date=date, publisher=publisher, url=None, abstract=None)
