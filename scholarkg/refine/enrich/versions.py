"""Whether a Crossref record is the version of a work that the user lists.

A preprint, a thesis, a workshop paper and a journal article often share their title, authors and year.
"""

from enum import IntEnum

from scholarkg.language import wordlists
from scholarkg.language.citations import plain_text
from scholarkg.language.identifiers import find_arxiv
from scholarkg.language.spelling import Words, listed, venue_words
from scholarkg.language.text import key, words
from scholarkg.language.venues import is_acronym, read_venue, venue_type
from scholarkg.profile import comparing, twins
from scholarkg.profile.model import Venue, Work
from scholarkg.read.importers.records import Record


class Agreement(IntEnum):
    NONE = 0
    POSSIBLE = 1
    SURE = 2


def agreement(work: Work, found: Work, item: Record) -> Agreement:
    kinds = {kind if kind not in ("chapter", "other") else "article" for kind in (work.type, found.type)}
    if len(kinds) > 1 or found.type == "other" or is_preprint(work) != is_preprint(found):
        return Agreement.NONE
    if is_preprint(work):
        return _same_server(work, found, item)
    places, is_recurring = twins.same_places(work, found), twins.is_recurring(work.title)
    if places.count(False) > (0 if is_recurring else 1):
        return Agreement.NONE
    agreed = _same_venue(work, work.venue, found, item) if work.venue else Agreement.SURE
    is_pinned = len(places) > 1 and all(places)
    if is_recurring and not is_pinned:
        return min(agreed, Agreement.POSSIBLE)
    return Agreement.SURE if agreed and is_pinned else agreed


def is_preprint(work: Work) -> bool:
    is_bare = bool(work.arxiv) and not (work.venue or work.status) and work.type in ("article", "other")
    return is_bare or comparing.is_unpublished(work) or bool(work.venue and _servers(work.venue.name))


def is_on_arxiv(work: Work) -> bool:
    """Its DOI is then DataCite's, and a record at Crossref is of another version."""
    named = _servers(work.venue.name if work.venue else None)
    is_linked = bool(work.arxiv or find_arxiv(f"{work.url or ''} {work.pdf or ''}"))
    return is_preprint(work) and (bool(named & {"arxiv", "corr"}) or (is_linked and not named))


def _servers(*texts: str | None) -> set[str]:
    known = wordlists.folded("venues", "preprint-servers") - {"preprint"}
    return {word for text in texts for word in words(text or "") if word in known or word.endswith("rxiv")}


def _same_server(work: Work, found: Work, item: Record) -> Agreement:
    hosts = [name for body in item.items("institution") if (name := body.text("name"))]
    theirs = [*hosts, *item.texts("group-title"), *item.texts("container-title"), *item.texts("publisher")]
    names = [body.name for body in (work.venue, work.publisher) if body]
    ours, known = _servers(*names, work.status, work.url, work.pdf), _servers(*theirs, found.doi)
    if ours & known or any(len(key(host)) > 3 and key(host) in key(name) for host in hosts for name in names):
        return Agreement.SURE
    return Agreement.NONE if ours and (known or hosts) else Agreement.POSSIBLE


def _same_venue(work: Work, venue: Venue, found: Work, item: Record) -> Agreement:
    if venue.issn and venue.issn in item.texts("ISSN"):
        return Agreement.SURE
    event = item.record("event")
    written = [*item.texts("container-title"), *item.texts("short-container-title")]
    written += [*event.texts("name"), *event.texts("acronym")]
    own = [venue.name, *venue.other_names, *filter(None, [work.proceedings])]
    ours, theirs = _spellings(own), _spellings(list(map(plain_text, written)))
    if not theirs:
        return Agreement.POSSIBLE
    is_main_track = _is_satellite(own) == _is_satellite(written)
    if is_main_track and any(_same_name(a, b) for a in ours for b in theirs):
        return Agreement.SURE
    kinds = {venue.type or venue_type(*own), found.venue.type if found.venue else None}
    if "journal" in kinds and kinds & {"conference", "book"}:
        return Agreement.NONE
    # Proceedings in a book series often have a title that does not name the conference.
    in_series = len(item.texts("container-title")) > 1 and not any(map(is_acronym, _words_of(written)))
    is_like = any(comparing.may_be_same_venue(Venue(a), Venue(b)) for a in ours for b in theirs)
    return Agreement.POSSIBLE if in_series or is_like else Agreement.NONE


def _spellings(names: list[str]) -> set[str]:
    """As written, without the edition, and as the list of known venues has them."""
    series = [venue for name in names if (venue := read_venue(name))]
    found = {*names, *(name for venue in series for name in (venue.name, *venue.other_names))}
    # "Computer Vision – ECCV 2020"
    found |= {last for venue in series if is_acronym(last := venue.name.rpartition(" – ")[2])}
    return found | {usual for name in found if (usual := listed("venues", "".join(venue_words(name))))}


def _words_of(names: list[str]) -> list[str]:
    return [word for name in names for word in name.split()]


def _is_satellite(names: list[str]) -> bool:
    return any(wordlists.says("venues", name, "satellites") for name in names)


def _same_name(a: str, b: str) -> bool:
    x, y = venue_words(a), venue_words(b)
    return x == y or _shortens(x, y) or _shortens(y, x)


def _shortens(short: Words, long: Words) -> bool:
    """Word for word, as "J Mar Sci" does. One word does not: "Cell" and "Cells" are two journals."""
    return 1 < len(short) == len(long) and all(map(str.startswith, long, short))
