"""Works that may be one or two: the same title in different issues, or nearly the same in one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scholarkg.base.diagnostics import Diagnostic
from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.names import compatible, parse_name
from scholarkg.language.terms import alike, shared_terms, terms
from scholarkg.profile import comparing
from scholarkg.profile.model import Work
from scholarkg.profile.reading import SURE

DOUBTFUL = 0.7
NUMERAL = lazy(r"\d+|[ivx]+")

_LOCATOR = lazy(r"[^\W_]+(?:[:.]\w+)?")
_FEWEST_SHARED = 2  # words
_WINDOW = 40  # works compared with each; keeps the work linear


def is_recurring(title: str) -> bool:
    """Such as "Editorial", which names another work in each issue."""
    recurring = wordlists.folded("comparing", "recurring")
    return all(word in recurring or word.isdecimal() or len(word) == 1 for word in terms(title))


def appeared_apart(a: Work, b: Work) -> bool:
    """For two works of one title. One differing number may be a slip, unless the title is a recurring one."""
    differences = same_places(a, b).count(False)
    if not is_recurring(a.title):
        return (differences > 1 or _is_next_column(a, b) or _is_shown_again(a, b)) and not (
            comparing.is_unpublished(a) or comparing.is_unpublished(b)
        )
    elsewhere = a.venue and b.venue and not comparing.may_be_same_venue(a.venue, b.venue)
    is_later = comparing.is_unpublished(a) != comparing.is_unpublished(b) and not (a.date and b.date)
    return bool(differences or elsewhere or is_later or not comparing.dates_agree(a.date, b.date))


def _is_next_column(a: Work, b: Work) -> bool:
    """A column keeps its title from issue to issue. Only a shared page or DOI shows a slip instead."""
    return bool(a.issue and b.issue) and _first(a.issue) != _first(b.issue) and not _is_pinned(a, b)


def _is_shown_again(a: Work, b: Work) -> bool:
    """A poster at two meetings, or a talk and its paper. Venues have many names, so more must differ."""
    if a.status or b.status or _is_pinned(a, b):
        return False
    is_cited_twice = bool(a.citation_key and b.citation_key) and a.citation_key != b.citation_key
    publishers = (work.publisher.name if work.publisher else None for work in (a, b))
    differs = not on_one_occasion(a, b) or (is_cited_twice and not alike(*publishers))
    if not (a.venue and b.venue):
        return is_cited_twice and differs
    differs = differs or False in same_places(a, b) or (is_cited_twice and a.entry_type != b.entry_type)
    return differs and not comparing.may_be_same_venue(a.venue, b.venue)


def on_one_occasion(a: Work, b: Work) -> bool:
    """Neither date nor place tells them apart, or else a shared page or DOI shows a slip."""
    near = not (a.location and b.location) or shared_terms(a.location, b.location) > 0
    return (near and comparing.dates_agree(a.date, b.date)) or _is_pinned(a, b)


def _is_pinned(a: Work, b: Work) -> bool:
    return start_on_one_page(a, b) or bool(a.doi and b.doi and a.doi.lower() == b.doi.lower())


def are_twins(a: Work, b: Work) -> bool:
    """They agree on authors, venue and year, and differ in one word of the title."""
    return (
        bool(a.date and b.date and a.venue and b.venue and comparing.may_be_same_venue(a.venue, b.venue))
        and not comparing.years_apart(a.date, b.date)
        and not (a.doi and b.doi and a.doi.lower() != b.doi.lower())
        and False not in same_places(a, b)
        and _differ_by_a_word(terms(a.title), terms(b.title))
        and same_byline(a, b)
    )


def start_on_one_page(a: Work, b: Work) -> bool:
    """Many proceedings number each paper's pages from 1."""
    return bool(a.pages and b.pages) and _first(a.pages) == _first(b.pages) != "1"


def find_twins(works: Sequence[Work]) -> Iterator[tuple[int, int]]:
    """Their places in `works`."""
    shelves: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for number, work in enumerate(works):
        if work.date and work.venue:
            # One changed word leaves the first or the last as it was.
            ends = {*terms(work.title)[:1], *terms(work.title)[-1:]}
            lead = parse_name(work.authors[0].name).blocks[0] if work.authors else ""
            near = [shelves[work.date[:4], lead, word] for word in ends]
            others = sorted({other for shelf in near for other in shelf[-_WINDOW:]})
            yield from ((other, number) for other in others if are_twins(works[other], work))
            for shelf in near:
                shelf.append(number)


def doubts(works: Sequence[Work]) -> Iterator[Diagnostic]:
    """About the twins that merging marked, and that no correction has settled."""
    marked = [work for work in works if work.confidence < SURE and work.source]
    for first, second in ((marked[i], marked[j]) for i, j in find_twins(marked)):
        if first.source and second.source and first.source.file != second.source.file:
            yield doubt(first, second, "make the titles agree, or remove or confirm one in the corrections")


def doubt(first: Work, second: Work, hint: str) -> Diagnostic:
    where = first.source or "another source"
    message = (
        f'"{second.title[:120]}" may be the same work as "{first.title[:120]}" in {where}; both are kept'
    )
    return Diagnostic("warning", message, second.source, hint)


def same_places(a: Work, b: Work) -> list[bool]:
    """For each of volume, issue and first page that both give, whether they agree."""
    pairs = (a.volume, b.volume), (a.issue, b.issue), (a.pages, b.pages)
    return [_first(x) == _first(y) for x, y in pairs if x and y]


def _first(numbers: str | None) -> str:
    found = _LOCATOR.findall((numbers or "").lower()[:40])
    return str(next((part for part in found if not part.isalpha()), "".join(found[:1]))).lstrip("0")


def _differ_by_a_word(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    """Not by a number: "Part I" and "Part II" are two."""
    from rapidfuzz.distance import Levenshtein

    if max(len(a), len(b)) <= _FEWEST_SHARED or Levenshtein.distance(a, b, score_cutoff=1) != 1:
        return False
    return not any(NUMERAL.fullmatch(word) for word in set(a) ^ set(b))


def same_byline(a: Work, b: Work) -> bool:
    is_whole = len(a.authors) == len(b.authors) or a.more_authors or b.more_authors
    return is_whole and all(compatible(x.name, y.name) for x, y in zip(a.authors, b.authors, strict=False))
