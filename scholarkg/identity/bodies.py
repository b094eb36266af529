"""What organisations and venues have in common: long names that vary, and acronyms that are ambiguous."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations, pairwise

from scholarkg.identity.clusters import CROWD, Clusters, Unit
from scholarkg.language import wordlists
from scholarkg.language.spelling import Words, listed, split_acronym


class Body(Unit):
    """An organisation or venue as one page names it. Long names meet only within one `scope`."""

    __slots__ = ("is_lab", "long", "parent", "scope", "short", "spellings")

    def __init__(self, spellings: Sequence[str], page: int, to_words: Callable[[str], Words]) -> None:
        super().__init__(spellings[0], page)
        self.spellings = spellings
        self.is_lab = False  # the subject of its page
        self.parent: Body | None = None
        self.scope: Hashable = None
        names = [to_words(part) for spelling in spellings for part in split_acronym(spelling)]
        self.short = [name[0] for name in names if len(name) == 1 and name[0].isascii()]
        self.long = [name for name in names if len(name) > 1 or not name[0].isascii()]

    @property
    def is_satellite(self) -> bool:
        return any(not wordlists.folded("venues", "satellites").isdisjoint(name) for name in self.long)


Meanings = dict[tuple[int, str], list[Body]]  # what an acronym may stand for on a page


def join_long_names(clusters: Clusters[Body], bodies: Sequence[Body], table: str) -> None:
    keyed = [("".join(name), body) for body in bodies for name in body.long]
    clusters.join_alike((((key, body.scope), body) for key, body in keyed), "spellings of one name")
    known = (((entry, body.scope), body) for key, body in keyed if (entry := listed(table, key)))
    clusters.join_alike(known, "listed as names of one body")


def join_short_names(clusters: Clusters[Body], bodies: Sequence[Body], table: str, anywhere: bool) -> None:
    """Give each bare acronym to the one long name that it can stand for.

    Its own page is asked first, then the table, and then, if `anywhere`, what other pages say it means.
    """
    bare = [(body, short) for body in bodies if not body.long for short in body.short]
    known: dict[str, list[Body]] = defaultdict(list)
    for body in bodies:
        for entry in filter(None, (listed(table, "".join(name)) for name in body.long)):
            known[entry].append(body)
    on_page = _explanations(bodies, table)
    stated = _by_acronym(on_page)
    for explained in stated.values():
        _join_similar(clusters, explained)
    unknown = [(body, short) for body, short in bare if listed(table, short) not in known]
    on_page = _by_initials(bodies, unknown) | on_page
    stated = _by_acronym(on_page)

    elsewhere: dict[str, list[Body]] = {}
    unexplained: list[tuple[Hashable, Body]] = []
    for body, short in bare:
        entry = listed(table, short) or ""
        if short not in elsewhere:
            elsewhere[short] = _distinct(known[entry] + stated[short] if anywhere or known[entry] else [])
        options = _distinct(on_page.get((body.page, short), elsewhere[short])[:CROWD])
        if len(options) != 1 or not clusters.join(options[0], body, "a short name that fits no other"):
            unexplained.append(((entry or short, body.scope), body))
            for option in options:
                clusters.miss(option, body, "a short name that fits several")
    clusters.join_alike(unexplained, "spellings of one name")


def note_lookalikes(clusters: Clusters[Body]) -> None:
    """Report neighbours in alphabetical order that differ by a slip of the pen, or only by further words."""
    named = {name: body for body in reversed(clusters.units) for name in body.long or [tuple(body.short)]}
    for first, second in pairwise(sorted(named)):
        differing = [(a, b) for a, b in zip(first, second, strict=False) if a != b]
        if not differing or (len(differing) == 1 and len(first) == len(second) and _is_slip(*differing[0])):
            clusters.miss(named[first], named[second], "the names are only alike")


def _is_slip(a: str, b: str) -> bool:
    """Letters swapped, or one added, dropped or changed, in a word long enough to show it."""
    x, y = Counter(a), Counter(b)
    return len(a) > 4 and (x - y).total() <= 1 and (y - x).total() <= 1


def _explanations(bodies: Sequence[Body], table: str) -> Meanings:
    """Acronyms given beside a long name. A workshop that gives its conference's does not explain it."""
    found: Meanings = {}
    for body in bodies:
        for short in body.short if body.long else ():
            if not (body.is_satellite and listed(table, short)):
                found.setdefault((body.page, short), []).append(body)
    return found


def _by_initials(bodies: Sequence[Body], bare: list[tuple[Body, str]]) -> Meanings:
    """Names in capitals that are the initials of a long name on their page."""
    wanted = {(body.page, short) for body, short in bare if body.text.isupper() and len(short) > 2}
    found: Meanings = {}
    for body in bodies if wanted else ():
        for name in body.long:
            if (place := (body.page, "".join(word[0] for word in name))) in wanted:
                found.setdefault(place, []).append(body)
    return found


def _by_acronym(meanings: Meanings) -> dict[str, list[Body]]:
    found: dict[str, list[Body]] = defaultdict(list)
    for (_, short), bodies in meanings.items():
        found[short] += bodies
    return found


def _join_similar(clusters: Clusters[Body], bodies: list[Body]) -> None:
    for a, b in combinations(_distinct(bodies), 2):
        fewer, more = sorted((set(a.long[0]), set(b.long[0])), key=len)
        if fewer <= more and a.is_satellite == b.is_satellite and a.scope == b.scope:
            clusters.join(a, b, "one acronym, and one name contains the other")
        else:
            clusters.miss(a, b, "one acronym, but different names")


def _distinct(bodies: list[Body]) -> list[Body]:
    return list({body.root: body for body in bodies}.values())[:CROWD]
