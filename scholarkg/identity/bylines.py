"""Finding people in lists of authors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from scholarkg.identity.clusters import CROWD
from scholarkg.language.names import Fit, fit, name_key, parse_name, split_name


def fullness(name: str) -> tuple[bool, int, str]:
    """Sorts the most complete spelling last."""
    parsed = parse_name(name)
    return not parsed.initials_only, len(parsed.key), name


def fullest(names: Iterable[str]) -> list[str]:
    """The names that are not short for another of them. "W. Pang" must not tie Wei Pang to Wen Pang."""
    kept: list[str] = []
    for name in sorted(set(names), key=fullness, reverse=True)[:CROWD]:
        enough = Fit.REVERSED if parse_name(name).initials_only else Fit.SHORTENED
        if all(fit(name, other) < enough for other in kept):
            kept.append(name)
    return kept


def best_fit(these: Iterable[str], those: Sequence[str]) -> Fit:
    return max((fit(a, b) for a in these for b in those), default=Fit.NONE)


def align(first: Sequence[str], second: Sequence[str]) -> list[tuple[int, int]]:
    """Pairs of positions at which two copies of a byline name one person."""
    pairs = [(i, i) for i, (a, b) in enumerate(zip(first, second, strict=False)) if a == b or fit(a, b)]
    if len(pairs) == min(len(first), len(second)):
        return pairs
    paired = {i for i, _ in pairs}
    free: dict[str, list[int]] = defaultdict(list)
    for j, name in enumerate(second):
        for block in parse_name(name).blocks if j not in paired else ():
            free[block].append(j)
    taken: set[int] = set()
    for i, name in enumerate(first):
        nearby = {j for block in parse_name(name).blocks for j in free[block][:CROWD]} - taken
        options = [j for j in nearby if i not in paired and fit(name, second[j])]
        if len(options) == 1:
            taken.add(options[0])
            pairs.append((i, options[0]))
    return pairs


class OwnerFinder:
    """Finds the owner among the authors of their own works, where even a weak fit is good evidence."""

    def __init__(self, names: Sequence[str], bylines: Sequence[Sequence[str]]) -> None:
        blocks = {block for name in names for block in parse_name(name).blocks}
        halves = [half for name in names for half in _with_half_the_family(name)]
        self._scores: dict[str, tuple[Fit, int]] = {}
        foreign = []
        scripts = set(map(script_of, names))
        for author in {name for byline in bylines for name in byline}:
            if author in names or not blocks.isdisjoint(parse_name(author).blocks):
                self._score(author, author, names)
            elif script_of(author) not in scripts:
                foreign.append(author)
            if halves and author not in self._scores and best_fit([author], halves) >= Fit.SHORTENED:
                self._scores[author] = Fit.NONE, 0  # any fit of the whole name comes first
        romanised = [_romanise(name) for name in names] if foreign else []
        sound_alike = [name for name in foreign if best_fit([_romanise(name)], romanised)]
        # Many Chinese names sound alike, so the sound counts only when it points at one of them.
        if len(fullest(sound_alike)) == 1:
            for name in sound_alike:
                self._score(name, _romanise(name), romanised)
        if not self._scores:
            self._score_by_middle_name(names, bylines)

    def position(self, byline: Sequence[str]) -> int | None:
        """That of the best fit; of two equal fits, the first."""
        places = [i for i, name in enumerate(byline) if name in self._scores]
        return max(places, key=lambda i: self._scores[byline[i]], default=None)

    def _score_by_middle_name(self, names: Sequence[str], bylines: Sequence[Sequence[str]]) -> None:
        """Ada Mira Roth may publish as M. Roth. So may her sister, who would not be on most of her works."""
        shorter = [name for whole in names for name in _without_first_name(whole)]
        fitting = [[one for one in byline if best_fit([one], shorter) >= Fit.SHORTENED] for byline in bylines]
        if 2 * sum(map(bool, fitting)) > len(bylines):
            self._scores = {author: (Fit.NONE, 0) for authors in fitting for author in authors}

    def _score(self, author: str, read_as: str, names: Sequence[str]) -> None:
        if found := best_fit([read_as], names):
            # Between "W. Pang" and "W. J. Pang", Wei Pang is the one with as many given names.
            given = len(parse_name(read_as).forms[0].given)
            self._scores[author] = found, -abs(given - len(parse_name(names[0]).forms[0].given))


def _with_half_the_family(name: str) -> list[str]:
    """Ada Roth-Lind and Ada Roth Lind may publish as Ada Roth."""
    given, family = split_name(name)
    *first, middle = given.split() or [""]
    if "-" in family:
        return [f"{half}, {given}" for half in family.split("-")]
    return [f"{middle}, {' '.join(first)}"] if first and len(middle) > 3 else []


def _without_first_name(name: str) -> list[str]:
    """With the middle names, and as the family name alone."""
    given, family = split_name(name)
    return [f"{given.partition(' ')[2]} {family}".strip(), family]


def script_of(name: str) -> int:
    """A rough class of alphabet: Latin, Greek and Cyrillic and the like, or East Asian."""
    letter = name_key(name)[:1] if not name.isascii() else "a"
    return (letter >= "\u0370") + (letter >= "\u3040")


def _romanise(name: str) -> str:
    from anyascii import anyascii

    return " ".join(anyascii(part).title() for part in split_name(name))
