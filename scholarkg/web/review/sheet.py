"""One person's review: each fact with its lines, and what needs a look."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.fields import Field, label, sections, stated, walk
from scholarkg.profile.model import Fact, Organization, Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import excerpt
from scholarkg.profile.summary import doubtful_facts
from scholarkg.refine.corrections.stored import PROFILE
from scholarkg.run.pipeline import Build
from scholarkg.web.review.sources import SourceFile

Place = tuple[int, int]  # a file, and a row in it

_PROSE_SHOWN = 160  # characters; the whole is in the source beside it


class Item(Struct):
    """A fact, an unread line or a message."""

    title: str
    places: list[Place]
    kind: str = "fact"  # or "doubt", "unread", or a message's severity
    details: list[tuple[str, str]] = []
    section: str = ""
    index: int = 0


class Sheet:
    def __init__(self, build: Build, reading: Reading) -> None:
        profile = reading.profile
        names = files_of(reading)
        lists = {one.profile.source.file for one in build.inputs.staff if one.profile.source}
        self.files = [
            SourceFile(name, name in build.job.inputs or build.job.fetch, name in lists) for name in names
        ]
        self._numbers = {name: number for number, name in enumerate(names)}
        self._doubtful = set(map(id, doubtful_facts(profile)))
        self.sections = {
            section: [self._fact(fact, section, index) for index, fact in enumerate(facts)]
            for section in (PROFILE, *sections())
            if (facts := facts_in(profile, section))
        }
        self.doubts = [item for items in self.sections.values() for item in items if item.kind == "doubt"]
        self.unread = [
            Item(line.text, self._places([line.source], line.text), "unread", [("", line.reason)])
            for line in reading.unread
        ]
        shacl = [said for said in build.findings() if self._is_ours(said, len(build.inputs.readings))]
        self.messages = [
            *(self._message(said, "SHACL") for said in shacl),
            *(self._message(said, "") for said in reading.diagnostics),
        ]
        self.marks = self._marks()

    def _fact(self, fact: Fact, section: str, index: int) -> Item:
        parts = [fact] if isinstance(fact, Profile) else walk(fact)
        places = self._places((part.source for part in parts), label(fact))
        kind = "doubt" if id(fact) in self._doubtful else "fact"
        (_, title), *details = _details(fact) or [("", "")]
        return Item(title, places, kind, details, section, index)

    def _message(self, said: Diagnostic, origin: str) -> Item:
        details = [(origin, str(said.source or "")), ("", said.hint or "")]
        return Item(said.message, self._places([said.source]), said.severity, [d for d in details if any(d)])

    def _is_ours(self, said: Diagnostic, people: int) -> bool:
        return people == 1 or (said.source is not None and said.source.file in self._numbers)

    def _places(self, sources: Iterable[Source | None], words: str = "") -> list[Place]:
        places: list[Place] = []
        for source in dict.fromkeys(sources):
            if source and (number := self._numbers.get(source.file)) is not None:
                places += [(number, row) for row in self.files[number].rows_of(source, words)]
        return list(dict.fromkeys(places))

    def _marks(self) -> dict[Place, str]:
        """The gravest thing that is known of each row."""
        facts = [item for items in self.sections.values() for item in items]
        problems = [item for kind in ("warning", "error") for item in self.messages if item.kind == kind]
        items = [*facts, *self.unread, *self.doubts, *problems]
        return {place: item.kind for item in items for place in item.places}


def facts_in(profile: Profile, section: str) -> list[Fact]:
    if section == PROFILE:
        return [profile] if profile.name else []
    return getattr(profile, section) if section in sections() else []


def files_of(reading: Reading) -> list[str]:
    sources = [*(fact.source for fact in walk(reading.profile)), *(line.source for line in reading.unread)]
    return list(dict.fromkeys(source.file for source in sources if source))


def _details(fact: Fact) -> list[tuple[str, str]]:
    return [
        (field.name.replace("_", " "), _spelled(field, value if field.many else [value]))
        for field, value in stated(fact)
        if not (isinstance(fact, Profile) and field.name in sections())
    ]


def _spelled(field: Field, items: list[Any]) -> str:
    if field.kind == "prose":
        return " • ".join(excerpt(item, _PROSE_SHOWN // len(items) + 40) for item in items)
    return ", ".join(_inner(item) if field.fact_type else "yes" if item is True else item for item in items)


def _inner(fact: Fact) -> str:
    if isinstance(fact, Organization) and fact.parent:
        return f"{fact.name}, {_inner(fact.parent)}"
    (_, title), *details = _details(fact) or [("", "")]
    return f"{title} ({'; '.join(text for _, text in details)})" if details else title
