"""Which works are one: by DOI or arXiv id, else by title together with authors."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from scholarkg.identity.bylines import align
from scholarkg.identity.clusters import CROWD, Clusters, Unit
from scholarkg.identity.model import Identity, Rules
from scholarkg.identity.rollup import roll_up, tell_apart
from scholarkg.language import wordlists
from scholarkg.language.names import parse_name
from scholarkg.language.text import key, words
from scholarkg.profile import twins
from scholarkg.profile.model import Author, Profile, Venue, Work
from scholarkg.profile.repeat_rules import RULES

_ARXIV_DOI = "10.48550/arxiv."
_VERSION = re.compile(r"v\d+$")
_DOI, _ARXIV = ("their DOIs differ", 0), ("their arXiv ids differ", 0)
_OPENING = 24  # titles that agree for this many letters are reported as near misses
_FILED_UNDER = 8  # authors by whom a title can be found
_EDITION = ("venue", "date", "location", "volume", "issue", "pages", "status", "proceedings", "entry_type")


class Copy(Unit):
    """One page's entry for a work."""

    __slots__ = ("names", "published", "title", "venue", "work")

    def __init__(self, work: Work, page: int, owner: str | None, venue: Identity[Venue] | None) -> None:
        super().__init__(work.title, page)
        self.work = work
        self.mentions.append(work)
        self.title = key(work.title) or work.title
        self.names = [author.name for author in work.authors] or ([owner] if owner else [])
        self.venue = venue
        on_server = venue and not wordlists.folded("venues", "preprint-servers").isdisjoint(
            words(venue.fact.name)
        )
        self.published = not (work.status or on_server or (work.arxiv and not venue))
        doi, arxiv = (work.doi or "").lower(), work.arxiv
        if doi.startswith(_ARXIV_DOI):
            doi, arxiv = "", arxiv or doi.removeprefix(_ARXIV_DOI)
        if doi:
            self.marks[_DOI] = doi
        if arxiv:
            self.marks[_ARXIV] = _VERSION.sub("", arxiv.lower())


def cluster_works(
    profiles: Sequence[Profile], files: Sequence[str], rules: Rules, venues: dict[int, Identity[Venue]]
) -> Clusters[Copy]:
    copies = [
        Copy(work, page, profile.person_name, venues[id(work.venue)] if work.venue else None)
        for page, profile in enumerate(profiles)
        for work in profile.works
    ]
    copies.sort(key=_fullest_first)
    clusters = Clusters("work", copies, files)
    identified = [
        (label, copy.marks[label], copy) for label in (_DOI, _ARXIV) for copy in copies if label in copy.marks
    ]
    clusters.obey(rules)
    first: dict[object, Copy] = {}
    for label, identifier, copy in identified:
        other = first.setdefault(identifier, copy)
        reason = "the same DOI" if label is _DOI else "the same arXiv id"
        if other.page == copy.page and label is _DOI and other.title != copy.title:
            clusters.miss(other, copy, f"{reason}, but one page lists them under different titles")
        else:
            clusters.join(other, copy, reason)
    by_title: dict[str, list[Copy]] = defaultdict(list)
    for copy in copies:
        by_title[copy.title].append(copy)
    for namesakes in by_title.values():
        if len(namesakes) > 1:
            _join_by_authors(clusters, namesakes)
    if len(profiles) > 1:
        _settle_twins(clusters)
    _note_similar_titles(clusters, by_title)
    return clusters


def work_identities(clusters: Clusters[Copy]) -> list[Identity[Work]]:
    identities = [
        Identity(_rolled_up(group), group[0].title, [copy.work for copy in group])
        for group in clusters.groups()
    ]
    tell_apart(identities, _detail)
    return identities


def _fullest_first(copy: Copy) -> tuple[object, ...]:
    work = copy.work
    stated = sum(map(bool, (work.venue, work.date, work.doi, work.pages, work.volume)))
    venue = work.venue.name if work.venue else ""
    place = [(len(number or ""), number or "") for number in (work.volume, work.issue, work.pages)]
    dated = -len(work.date or ""), work.title, work.date or ""
    return not copy.published, -stated, *dated, venue, place, copy.page


def _join_by_authors(clusters: Clusters[Copy], namesakes: list[Copy]) -> None:
    """Look for each copy among those that share its title and an author's name, or its page."""
    filed: dict[object, list[Copy]] = defaultdict(list)
    for copy in namesakes:
        shelves = [copy.page, *(b for name in copy.names[:_FILED_UNDER] for b in parse_name(name).blocks)]
        candidates = {other.root: other for shelf in shelves for other in filed[shelf]}
        for other in candidates.values():
            if difference := _difference(other, copy):
                clusters.miss(other, copy, f"the same title, but {difference}")
            elif clusters.join(other, copy, "the same title and authors"):
                break
        else:
            clusters.miss(namesakes[0], copy, "the same title, but different authors")
        for shelf in shelves:
            if len(filed[shelf]) < CROWD and all(other.root is not copy.root for other in filed[shelf]):
                filed[shelf].append(copy)


def _difference(a: Copy, b: Copy) -> str | None:
    one_page = a.page == b.page
    unsigned = one_page and not (a.work.authors and b.work.authors)
    if not unsigned and 2 * len(align(a.names, b.names)) <= min(len(a.names), len(b.names)):
        return "different authors"
    kinds = {a.work.type, b.work.type}
    # "article" is also what a work is when nothing says otherwise.
    if len(kinds) > 1 and (one_page or "article" not in kinds or kinds & {"thesis", "patent", "dataset"}):
        return "different kinds of work"
    if one_page and not RULES[Work].same(a.work, b.work, False):
        return "one page lists them as two works"  # what folding its repeats kept apart stays apart
    if twins.appeared_apart(a.work, b.work):
        return "published separately"
    if not (a.published and b.published):
        return None
    years = [int(date[:4]) for date in (a.work.date, b.work.date) if date and date[:4].isdecimal()]
    gap = max(years) - min(years) if years else 0
    elsewhere = bool(a.venue and b.venue and a.venue is not b.venue)
    # Two pages may spell one venue differently, or date a paper by its online and its printed issue.
    return "published separately" if gap + elsewhere > (0 if one_page else 1) else None


def _settle_twins(clusters: Clusters[Copy]) -> None:
    """Titles that differ in a word are one work if they start on one page, and otherwise in doubt."""
    groups = clusters.groups()
    for first, second in twins.find_twins([group[0].work for group in groups]):
        a, b = groups[first][0], groups[second][0]
        if clusters.obstacle(a, b) or {c.page for c in a.root.members} & {c.page for c in b.root.members}:
            continue
        reason = "the same authors, venue and year, and titles that differ in one word"
        if twins.start_on_one_page(a.work, b.work):
            clusters.join(a, b, f"{reason}, on the same pages")
        else:
            clusters.miss(a, b, reason)
            hint = "settle it with --merge-report and `scholarkg accept`, or in an --identities file"
            clusters.diagnostics.append(twins.doubt(a.work, b.work, hint))


def _note_similar_titles(clusters: Clusters[Copy], by_title: dict[str, list[Copy]]) -> None:
    for first, second in pairwise(sorted(by_title)):
        if first[:_OPENING] == second[:_OPENING] or second.startswith(first):
            a, b = by_title[first][0], by_title[second][0]
            if not _difference(a, b):
                clusters.miss(a, b, "the same authors, but the titles end differently")


def _rolled_up(group: list[Copy]) -> Work:
    best = group[0]
    if len(group) == 1:
        return best.work
    # Where and when it appeared comes only from copies that speak of the same appearance.
    alike = [c.work for c in group if c.published == best.published and c.venue in (best.venue, None)]
    edition = roll_up(alike if best.venue else [c.work for c in group if c.published == best.published])
    works = [copy.work for copy in group]
    signed = max(works, key=lambda work: (len(work.authors), not work.more_authors, _marks(work.authors)))
    return roll_up(
        works,
        **{field: getattr(edition, field) for field in _EDITION},
        type=next((work.type for work in works if work.type != "article"), "article"),
        authors=signed.authors,
        more_authors=signed.more_authors,
        awards=list({key(award): award for work in reversed(works) for award in work.awards}.values()),
    )


def _marks(authors: list[Author]) -> int:
    return sum(bool(author.role) for author in authors)


def _detail(identity: Identity[Work]) -> str:
    work = identity.fact
    first = parse_name(work.authors[0].name).forms[0].family if work.authors else ""
    return f"{work.type} {first} {(work.date or '')[:4]} {work.venue.name if work.venue else ''}"
