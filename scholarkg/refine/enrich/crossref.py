"""A work's record at Crossref, accepted only when title, authors and year agree."""

from urllib.parse import quote

from msgspec.structs import replace

from scholarkg.language.names import compatible
from scholarkg.language.terms import alike
from scholarkg.profile import comparing
from scholarkg.profile.model import Work
from scholarkg.profile.repeat_rules import titles_agree
from scholarkg.read.importers import csljson
from scholarkg.read.importers.records import Record
from scholarkg.refine.enrich.service import Rate, Service

ADDRESS = "https://api.crossref.org"
RATE = Rate(1, 1)  # until a reply states the limit

_DATES = ("issued", "published-print", "published-online")
_FIELDS = "DOI,title,subtitle,author,editor,type,container-title,short-container-title,volume,issue,page"
_SELECTED = ",".join((_FIELDS, "article-number,publisher,ISSN,ISBN", *_DATES))
_ROWS = 5  # results come best first, so there is no need to page
_MOST_AUTHORS = 100


class OtherWorkError(Exception):
    """The DOI that the user gave is registered for the title in `args`."""


def look_up(work: Work, owner: str | None, service: Service) -> Work | None:
    names = [author.name for author in work.authors] or ([owner] if owner else [])
    if work.doi:
        item = Record(service.ask(f"/works/{quote(work.doi, safe='')}"), service.name).record("message")
        found = csljson.read_item(item)
        if found and not _titled_alike(work, found, item):
            raise OtherWorkError(found.title)
        # Here the DOI is the user's own, so what they left out need not agree.
        agrees = found and (not work.date or _same_year(work, item)) and _signed_alike(names, found)
        return _details(work, found) if found and agrees else None
    if not work.date or not names:
        return None
    citation = " ".join((work.title[:300], *names[:3], work.date[:4]))
    query = {"query.bibliographic": citation, "rows": str(_ROWS), "select": _SELECTED}
    items = Record(service.ask("/works", query), service.name).record("message").items("items")
    candidates = [found for item in items if (found := _agreeing(work, names, item))]
    if len(candidates) > 1:
        candidates = [
            c
            for c in candidates
            if work.venue and c.venue and comparing.may_be_same_venue(work.venue, c.venue)
        ]
    return _details(work, candidates[0]) if len(candidates) == 1 else None


def _agreeing(work: Work, names: list[str], item: Record) -> Work | None:
    found = csljson.read_item(item)
    if not found or not found.doi or not _titled_alike(work, found, item) or not _same_year(work, item):
        return None
    whole_byline = bool(work.authors) and not work.more_authors
    if not _signed_alike(names, found) or (whole_byline and len(found.authors) > len(names) * 1.2 + 1):
        return None
    return found if _same_publication(work, found) else None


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


def _same_publication(work: Work, found: Work) -> bool:
    """A preprint, a thesis and a journal version often share their title, authors and year with a paper."""
    if comparing.is_unpublished(work) != comparing.is_unpublished(found):
        return False
    kinds = [kind if kind not in ("chapter", "other") else "article" for kind in (work.type, found.type)]
    if kinds[0] != kinds[1] or found.type == "other":
        return False
    ours, theirs = work.venue, found.venue
    if not ours or not theirs or comparing.may_be_same_venue(ours, theirs):
        return True
    # Proceedings in a book series carry the name of the series, not of the conference.
    return theirs.type != "journal" and ours.type != "journal"


def _details(work: Work, found: Work) -> Work:
    """Without what would only repeat or contradict the user's own words."""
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
