"""Compares a profile with the facts that it should have, kind by kind."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from rapidfuzz.fuzz import ratio

from scholarkg.language.names import compatible
from scholarkg.language.text import key
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Fact, Organization, Person, Position, Profile, Skill, Study, Topic, Venue
from scholarkg.profile.reading import SURE, Reading
from scholarkg.read.marks.model import WHEN

Counts = defaultdict[str, Counter[str]]
Spellings = list[str]

LINES = "lines"  # is counted beside the kinds of fact
_NAMING_FIELDS = ("title", "name", "degree", "event", "venue", "body", "org", "url", "text")
_FIELDS_OF = {
    "dates": WHEN,
    "years": WHEN,
    "fields": ("field",),
    "venues": ("venue",),
    "bylines": ("authors", "with"),
}
_EXACT = frozenset({"works", "links", "dates", "years"})
_PEOPLE_OF_LABS = ("members", "alumni")
_PEOPLE = frozenset({"owner", "advisors", "students", *_PEOPLE_OF_LABS})
_NAMED = ("advisors", "students", "awards", "grants", "projects", "software", "topics", "hobbies")
_NAMED_ONCE = ("advisors", "students", "awards", "courses", "service", "topics", "grants")


class Item(NamedTuple):
    """Two items are one fact when their `parts` agree. Its `details` are then judged, each by its kind."""

    fact: Fact
    parts: list[Spellings]
    details: tuple[tuple[str, Spellings], ...] = ()


def compare(found: Reading, wanted: Profile, optional: Profile) -> Counts:
    """How many facts are right, wrong and missed, and how many of each the reading points at."""
    counts: Counts = defaultdict(Counter)
    unread = [key(line.text) for line in found.unread]
    reported = {line.source.row for line in found.unread} - {None}
    needed: set[int | None] = set()
    given, allowed = _items(found.profile), _items(optional)
    for kind, items in _items(wanted).items():
        left, missed = list(given[kind]), list(items)
        for strict in (True, False):  # so that two spells in one job are paired by their dates
            for want in list(missed):
                fitting = (
                    one for one in left if _agree(kind, want, one) and not (strict and want[2:] != one[2:])
                )
                if match := next(fitting, None):
                    left.remove(match)
                    missed.remove(want)
                    counts[kind].update({"right": 1, "right, flagged": match.fact.confidence < SURE})
                    needed |= _judge_details(want, match, reported, counts)
        for one in left:
            if not any(_agree(kind, want, one) for want in allowed[kind]):
                counts[kind].update({"wrong": 1, "wrong, flagged": one.fact.confidence < SURE})
        doubted = [key(text) for one in left if one.fact.confidence < SURE for text in one.parts[0]]
        for want in missed:
            names = [key(text) for text in want.parts[0]]
            shown = any(a in b or (len(b) > 8 and b in a) for a in names for b in unread + doubted)
            rows = _rows(want.fact, _NAMING_FIELDS)
            counts[kind].update({"missed": 1, "missed, flagged": shown or not reported.isdisjoint(rows)})
            needed |= rows
    counts[LINES].update(reported=len(reported), needless=len(reported - needed))
    return counts


class Judge:
    """Tells of one entry's facts whether they are right."""

    def __init__(self, wanted: Profile, optional: Profile) -> None:
        self._wanted, self._optional = _items(wanted), _items(optional)

    def is_right(self, facts: Profile) -> bool | None:
        """None if they are debatable, or of no kind that is scored."""
        verdicts = []
        for kind, items in _items(replace(facts, name=None)).items():
            for one in items if kind != "advisors" or facts.advisors else ():
                if any(_agree(kind, want, one) for want in self._wanted[kind]):
                    verdicts.append(True)
                elif not any(_agree(kind, want, one) for want in self._optional[kind]):
                    verdicts.append(False)
        return all(verdicts) if verdicts else None

    def is_right_in(self, facts: Profile, kind: str) -> bool | None:
        """Whether the details of this kind are right, in facts that are. None if none is judged."""
        verdicts = [
            all(own)
            for of, found in _items(facts).items()
            for one in found
            for want in (self._wanted[of] if one.details else ())
            if _agree(of, want, one)
            and (own := [right for name, right, given in _details(want, one) if given and name == kind])
        ]
        return any(verdicts) if verdicts else None


def f1(count: Counter[str]) -> float:
    return 2 * count["right"] / max(1, 2 * count["right"] + count["wrong"] + count["missed"])


def precision(count: Counter[str]) -> float:
    return count["right"] / max(1, count["right"] + count["wrong"])


def _rows(fact: Fact, fields: Collection[str]) -> set[int | None]:
    """The lines on which the marks give these fields."""
    return {
        place.source.row for name, places in (fact.places or {}).items() if name in fields for place in places
    }


def _judge_details(want: Item, got: Item, reported: set[int | None], counts: Counts) -> set[int | None]:
    """Gives the lines of those that were missed."""
    needed: set[int | None] = set()
    for kind, is_right, is_given in _details(want, got):
        venue = getattr(got.fact, "venue", None) if kind == "venues" else None
        is_flagged = any(fact.confidence < SURE for fact in (got.fact, venue) if fact)
        if is_right or is_given:
            verdict = "right" if is_right else "wrong"
            counts[kind].update({verdict: 1, f"{verdict}, flagged": is_flagged})
        if not is_right:
            rows = _rows(want.fact, _FIELDS_OF[kind])
            counts[kind].update({"missed": 1, "missed, flagged": is_flagged or not reported.isdisjoint(rows)})
            needed |= rows
    return needed


def _details(want: Item, got: Item) -> Iterator[tuple[str, bool, bool]]:
    """Each one's kind, and whether it is right and given. One that the labels leave empty is not judged."""
    for (kind, wanted), (_, given) in zip(want.details, got.details, strict=True):
        if kind == "bylines":
            is_right = len(wanted) == len(given) and all(map(compatible, wanted, given))
        else:
            is_right = any(_alike(kind, a, b) for a in wanted for b in given)
        if wanted:
            yield kind, is_right, bool(given)


def _agree(kind: str, want: Item, got: Item) -> bool:
    return all(
        not wanted or any(_alike(kind, a, b) for a in wanted for b in given)
        for wanted, given in zip(want.parts, got.parts, strict=True)
    )


def _alike(kind: str, a: str, b: str) -> bool:
    if kind in _PEOPLE:
        return compatible(a, b)
    short, long = sorted((key(a), key(b)), key=len)
    if kind in _EXACT:
        return short == long or (kind == "works" and ratio(short, long) >= 97)
    return ratio(short, long) >= 92 or (short in long and 2 * len(short) >= len(long))


def _items(profile: Profile) -> dict[str, list[Item]]:
    roles: list[Position | Study] = [*profile.positions, *profile.education]
    advisors = [  # a doubt about a job or a degree covers them
        replace(person, confidence=min(person.confidence, role.confidence))
        for role in roles
        for person in role.advisors
    ]
    items = {
        "owner": [Item(profile, [[profile.name, *profile.other_names]])] if profile.name else [],
        "links": [Item(link, [[link.url]]) for link in profile.links],
        "jobs": [
            Item(job, [_names(job.organization), _texts(job.title)], _dates(job)) for job in profile.positions
        ],
        "degrees": [
            Item(
                one,
                [_names(one.organization), _texts(one.level)],
                (*_dates(one), ("fields", _texts(one.field))),
            )
            for one in profile.education
        ],
        "works": list(_works(profile)),
        "talks": [
            Item(talk, [_texts(talk.title, talk.event), _texts(talk.date and talk.date[:4])])
            for talk in profile.talks
        ],
        "courses": [Item(one, [[one.course]]) for one in profile.teaching],
        "service": [Item(one, [_names(one.venue or one.organization)]) for one in profile.service],
        "news": [Item(one, [[one.text]]) for one in profile.news],
    }
    named: dict[str, Sequence[Person | Topic | Skill]] = {
        "advisors": [*advisors, *profile.advisors],
        "topics": [*profile.interests, *profile.skills],
    }
    for kind in (*_NAMED, *_PEOPLE_OF_LABS):
        items[kind] = [Item(one, [[one.name]]) for one in named.get(kind) or getattr(profile, kind, [])]
    return items | {kind: _once(items[kind]) for kind in _NAMED_ONCE}


def _works(profile: Profile) -> Iterator[Item]:
    for work in profile.works:
        byline, year = [author.name for author in work.authors], _texts(work.date and work.date[:4])
        yield Item(
            work, [[work.title]], (("bylines", byline), ("venues", _names(work.venue)), ("years", year))
        )


def _dates(role: Position | Study) -> tuple[tuple[str, Spellings], ...]:
    return tuple(("dates", _texts(date and date[:7])) for date in (role.start, role.end))


def _once(items: Iterable[Item]) -> list[Item]:
    return list({key("".join(one.parts[0][:1])): one for one in items}.values())


def _names(named: Organization | Venue | None) -> Spellings:
    bodies: list[Organization | Venue] = [named] if isinstance(named, Venue) else list(lineage(named))
    return [name for body in bodies for name in (body.name, *body.other_names)]


def _texts(*texts: str | None) -> Spellings:
    return [text for text in texts if text]
