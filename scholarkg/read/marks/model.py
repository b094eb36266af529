"""What a reader of a page may say: kinds of entry, their fields, and choices from closed sets."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

MORE = "+"  # a field of this name goes on with the one before it, after a break


class Mark(Struct, frozen=True):
    """`Sheet.text[start:end]` is this field."""

    field: str
    start: int
    end: int
    probability: float = 1.0  # that it is right, if its entry is


class Entry(Struct, frozen=True):
    """One job, work, talk or the like. Several entries may hold the same mark."""

    kind: str
    marks: tuple[Mark, ...]
    choices: frozenset[str] = frozenset()
    unsure: bool = False  # careful readers could differ on whether the page states it
    probability: float = 1.0

    @property
    def head(self) -> Mark:
        """The mark that is most its own."""
        return next((mark for mark in self.marks if mark.field in KINDS[self.kind].heads), self.marks[0])

    def pieces(self) -> Iterator[list[Mark]]:
        """Each field's mark, with those that go on with it."""
        starts = [index for index, mark in enumerate(self.marks) if mark.field != MORE]
        for start, end in pairwise([*starts, len(self.marks)]):
            yield list(self.marks[start:end])


class Kind(NamedTuple):
    heads: tuple[str, ...]  # what tells one entry from the next, where they share their other fields
    fields: tuple[str, ...]
    choices: tuple[tuple[str, ...], ...] = ()  # at most one from each set


LEVELS = ("doctorate", "master", "bachelor")
TENSES = ("current", "future")
VENUE_TYPES = ("journal", "conference")
WORK_TYPES = (*VENUE_TYPES, "chapter", "book", "thesis", "report", "dataset", "patent", "software", "other")
STATUSES = {
    "preprint": "Preprint",
    "working": "Working paper",
    "preparing": "In preparation",
    "submitted": "Under review",
    "accepted": "In press",
}
# Running text, which is marked by whole lines or by its first and last words, and may hold other marks.
PASSAGES = frozenset({"bio", "text", "detail", "abstract", "links"})
CONTACT = ("email", "phone", "address", "born")
WHEN = ("date", "start", "end")

_AGAIN = ("again",)  # a retelling or a translation of a fact that another entry states
_WHERE = ("org", "unit", "alias", "place")
_NEXT = ("next_title", "next_org")
_CITED = ("authors", "with", "editors", "venue", "alias", "date", "numbers", "publisher", "place")

KINDS = {
    "owner": Kind((), ("name", "alias", "bio", "homepage", *CONTACT)),
    "link": Kind(("url",), ()),
    "job": Kind(("title",), (*_WHERE, *WHEN, "advisor", "detail"), (TENSES, _AGAIN)),
    "degree": Kind(("degree",), ("field", *_WHERE, *WHEN, "advisor", "thesis"), (LEVELS, TENSES, _AGAIN)),
    "advisor": Kind(("name",), ("alias",)),
    "student": Kind(("name",), ("alias", "degree", "org", *WHEN, *_NEXT), (LEVELS, ("current", "former"))),
    "work": Kind(("title",), (*_CITED, "award", "abstract", "links"), (WORK_TYPES, tuple(STATUSES))),
    "software": Kind(("name",), ("text", "links")),
    "project": Kind(("name",), ("text", *WHEN, "links"), (("current",),)),
    "grant": Kind(("name",), ("org", "alias", "amount", *WHEN), (("current",), _AGAIN)),
    "award": Kind(("name",), ("org", "alias", *WHEN), (_AGAIN,)),
    "talk": Kind(("event",), ("title", "place", "date", "links"), (_AGAIN,)),
    "course": Kind(("name",), ("code", "role", "org", "unit", "alias", *WHEN), (("current",), _AGAIN)),
    "service": Kind(("venue", "body"), ("role", "org", "alias", *WHEN), (VENUE_TYPES, ("current",), _AGAIN)),
    "news": Kind((), ("text", "date")),
    "interest": Kind(("name",), ()),
    "skill": Kind(("name",), ("group",)),
    "hobby": Kind(("name",), ()),
    "lab": Kind((), ("name", "alias", "org")),
    "member": Kind(("name",), ("alias", "role", *WHEN, *_NEXT), (("former",),)),
}
