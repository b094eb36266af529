"""Making one entry of two that tell of the same thing: the fuller details, and the first in a conflict."""

from typing import Any, TypeVar

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Subject
from scholarkg.language.names import compatible
from scholarkg.language.periods import PRESENT
from scholarkg.language.terms import abbreviates, alike, is_part, terms
from scholarkg.language.text import key, words
from scholarkg.profile import comparing
from scholarkg.profile.model import Author, Fact, Organization, Person, Profile, Venue, Work
from scholarkg.profile.progress import Role, may_go_on

F = TypeVar("F", bound=Fact)
P = TypeVar("P", bound=Person)

_DATES = frozenset({"date", "start", "end", "birth_date"})
_EXACT = frozenset({"doi", "arxiv", "orcid", "ror", "volume", "issue"})
_WORDED = frozenset({"title", "name", "field", "thesis", "event", "pages", "amount"})
_NEARBY = 20  # authors searched on either side for one whose place differs


class Combiner:
    """Combines `first` with `second`, and keeps a warning for each value of `second` that lost."""

    def __init__(self, first: Fact, second: Fact) -> None:
        self._first, self._second = first, second
        self._field = "authors" if isinstance(first, Work) else "name"  # of theirs, that is being combined
        self.conflicts: list[Diagnostic] = []

    def combine(self, a: F, b: F, **settled: Any) -> F:
        is_outermost = a is self._first
        if isinstance(a, Work) and isinstance(b, Work):
            a, b = _published_first(a, b)  # type: ignore[assignment]
            settled |= self._work(a, b)
        elif isinstance(a, Person | Profile) and isinstance(b, Person | Profile):
            settled |= self._names(a, b)
        elif isinstance(a, Role) and isinstance(b, Role):
            settled |= _progress(a, b)
        if a.places or b.places:  # each field keeps the place of the value that it takes
            known = ((fact, *item) for fact in (b, a) for item in (fact.places or {}).items())
            settled["places"] = {name: places for fact, name, places in known if getattr(fact, name, True)}
        for field in a.__struct_fields__:
            if field not in settled:
                self._field = field if is_outermost else self._field
                settled[field] = self._value(field, getattr(a, field), getattr(b, field, None))
        return replace(a, **settled)

    def _conflict(self, field: str, kept: str, lost: str) -> None:
        where = self._first.source or "an earlier source"
        message = f'the {field.replace("_", " ")} is "{lost[:120]}" here and "{kept[:120]}" in {where}'
        hint = f'"{kept[:120]}" was kept; correct the source that is wrong, or name the better source first'
        about = Subject((self._field,), self._first.source)
        self.conflicts.append(Diagnostic("warning", message, self._second.source, hint, about))

    def _value(self, field: str, a: Any, b: Any) -> Any:
        if not a or not b or a == b:
            return a or b or a
        if field == "confidence":
            return max(a, b)
        if isinstance(a, str):
            return self._text(field, a, b)
        if isinstance(a, list):
            return self._people(field, a, b) if isinstance(a[0], Person) else _union(a, b)
        if isinstance(a, Organization):
            return self._organization(field, a, b)
        if isinstance(a, Venue):
            return self._venue(a, b)
        return self.combine(a, b) if isinstance(a, Fact) else a

    def _text(self, field: str, a: str, b: str) -> str:
        if field in _DATES:
            if comparing.dates_agree(a, b):
                return max(a, b, key=len)
        elif key(a) == key(b):
            return b if a.isupper() and field == "title" else a
        elif field in _WORDED and alike(a, b) and _ranks(a) == _ranks(b):
            return max(a, b, key=len)
        elif field not in _EXACT | _WORDED:
            return a
        self._conflict(field, a, b)
        return a

    def _names(self, a: Person | Profile, b: Person | Profile) -> dict[str, Any]:
        if not a.name or not b.name or a.name == b.name:
            return {"name": a.name or b.name}
        known = b.name in a.other_names or a.name in b.other_names or (a.orcid and a.orcid == b.orcid)
        if not known and not compatible(a.name, b.name):
            self._conflict("name", a.name, b.name)
            fields = {"name", "given_name", "family_name", "other_names"} & set(a.__struct_fields__)
            return {field: getattr(a, field) for field in fields}
        name = b.name if _spelled_out(b.name) > _spelled_out(a.name) == 1 else a.name
        if isinstance(a, Person):
            return {"name": name, "family_name": (a if name == a.name else b).family_name}
        owner = a if name == a.name else b
        others = _union([name], [*a.other_names, a.name, b.name, *b.other_names])[1:]
        parts = {field: getattr(owner, field) for field in ("given_name", "family_name")}
        return {"name": name, "other_names": others, **parts}

    def _people(self, field: str, a: list[P], b: list[P]) -> list[P]:
        return [*self._fill(a, b), *(person for i, person in enumerate(b) if not _find(person, i, a))]

    def _fill(self, kept: list[P], others: list[P]) -> list[P]:
        pairs = [(person, _find(person, i, others)) for i, person in enumerate(kept)]
        return [self.combine(person, other) if other else person for person, other in pairs]

    def _work(self, a: Work, b: Work) -> dict[str, Any]:
        vague = a.type == "other" or (a.type == "article" and not (a.venue and a.venue.type))
        typed = b if vague and b.type != "other" else a
        entry_type = next((w.entry_type for w in (a, b) if w.entry_type and w.type == typed.type), None)
        settled: dict[str, Any] = {"type": typed.type, "entry_type": entry_type}
        if key(a.title) != key(b.title) and alike(a.title, b.title):  # only a subtitle makes it fuller
            settled["title"] = b.title if key(comparing.main_title(b.title)) == key(a.title) else a.title
        extra = [person for i, person in enumerate(b.authors) if not _find(person, i, a.authors)]
        if not extra:
            complete = len(b.authors) == len(a.authors) and b.authors and not b.more_authors
            authors, more = self._fill(a.authors, b.authors), a.more_authors and not complete
        elif a.more_authors or len(b.authors) - len(extra) == len(a.authors):
            pairs = [(_find(person, i, a.authors), person) for i, person in enumerate(b.authors)]
            authors, more = [self.combine(x, y) if x else y for x, y in pairs], b.more_authors
        else:
            self._conflict("author list", _byline(a.authors), _byline(b.authors))
            authors, more = self._fill(a.authors, b.authors), False
        return settled | {"authors": authors, "more_authors": more}

    def _organization(self, field: str, a: Organization, b: Organization) -> Organization:
        if comparing.same_unit(a, b):
            return self.combine(a, b, **_fuller_name(a, b))
        for whole, unit in ((a, b), (b, a)):
            if unit.parent and any(
                comparing.same_unit(whole, other) for other in comparing.lineage(unit.parent)
            ):
                pair = (whole, unit.parent) if whole is a else (unit.parent, whole)
                return replace(unit, parent=self._organization(field, *pair))
        if not comparing.kinship(a, b):
            self._conflict(field, a.name, b.name)
        return a

    def _venue(self, a: Venue, b: Venue) -> Venue:
        if comparing.same_venue(a, b):
            return self.combine(a, b, name=a.name, other_names=_other_names(a.name, a, b))
        if comparing.may_be_same_venue(a, b):
            return self.combine(a, b, name=a.name, other_names=a.other_names)
        self._conflict("venue", a.name, b.name)
        return a


def _published_first(a: Work, b: Work) -> tuple[Work, Work]:
    """A preprint gives its published version links and an arXiv id, but no date, venue or status."""
    for draft, final in ((a, b), (b, a)):
        if comparing.is_unpublished(draft) and not comparing.is_unpublished(final) and final.venue:
            citation = dict.fromkeys(
                ("status", "venue", "proceedings", "volume", "issue", "pages", "publisher", "doi")
            )
            draft = replace(draft, **citation, type=final.type, entry_type=None)
            return final, replace(draft, date=None if final.date else draft.date)
    return a, b


def _progress(a: Role, b: Role) -> dict[str, Any]:
    """ "Until now" and "expected in 2027" agree."""
    for current, planned in ((a, b), (b, a)):
        if current.end == PRESENT and may_go_on(planned):
            return {"end": planned.end, "expected": True}
        if _is_bare_mention(current, planned):
            return {"end": planned.end, "expected": planned.tense != "past"}
    return {"expected": a.expected if a.end else a.expected or b.expected}


def _is_bare_mention(current: Role, dated: Role) -> bool:
    """A page calls its owner a student, and gives the degree's last year elsewhere."""
    files = {role.source.file if role.places and role.source else None for role in (current, dated)}
    is_one_page = len(files) == 1 and None not in files
    return is_one_page and current.end == PRESENT and not current.start and dated.end not in (None, PRESENT)


def _find(person: Person, place: int, people: list[P]) -> P | None:
    if place < len(people) and compatible(person.name, people[place].name):
        return people[place]
    nearby = people[max(0, place - _NEARBY) : place + _NEARBY]
    found = [other for other in nearby if compatible(person.name, other.name)]
    return found[0] if len(found) == 1 else None


def _byline(authors: list[Author]) -> str:
    return ", ".join(author.name for author in authors)


def _ranks(title: str) -> frozenset[str]:
    return comparing.RANKS.intersection(terms(title))


def _spelled_out(name: str) -> int:
    return sum(len(word) > 1 for word in words(name))


def _union(a: list[Any], b: list[Any]) -> list[Any]:
    found: dict[str, Any] = {}
    for item in (*a, *b):
        found.setdefault(key(str(item)) or str(item), item)
    return list(found.values())


def _other_names(name: str, *named: Organization | Venue) -> list[str]:
    return _union([name], [other for one in named for other in (one.name, *one.other_names)])[1:]


def _fuller_name(a: Organization, b: Organization) -> dict[str, Any]:
    name = b.name if abbreviates(a.name, b.name) or is_part(a.name, b.name) else a.name
    name = a.name if terms(a.name) == terms(b.name) else name
    return {"name": name, "other_names": _other_names(name, a, b)}
