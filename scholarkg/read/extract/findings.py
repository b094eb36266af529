"""The facts found so far on one page, and the lines that they account for."""

from collections.abc import Iterable
from typing import TypeVar

from scholarkg.language.names import compatible
from scholarkg.language.text import words
from scholarkg.profile.contact_details import births
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import Unread
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.lists.entries import Entry, ListKind, split_entries
from scholarkg.read.extract.lists.voting import outvoted
from scholarkg.read.extract.structure.asides import is_aside
from scholarkg.read.extract.tagging.tagger import Field, tag

# Below this a fact is more likely wrong than right, and is reported instead of stated.
DOUBT = 0.55

_F = TypeVar("_F", bound=Fact)


class Findings:
    def __init__(self, owner: str | None, other_names: Iterable[str] = ()) -> None:
        self.profile = Profile(name=owner, other_names=list(other_names))
        self.owner_words = frozenset(word for word in words(owner or "") if len(word) > 1)
        self.marks: dict[str, str] = {}  # what the footnote marks in bylines mean
        self.doubts: list[Unread] = []
        self._used: set[int | None] = set()

    def is_owner(self, name: str) -> bool:
        return any(own and compatible(name, own) for own in (self.profile.name, *self.profile.other_names))

    def tag(self, model: str, lines: list[Line]) -> list[Field]:
        return [field for field in tag(model, lines, self.owner_words) if not _dates_a_birth(field, model)]

    def entries(self, kind: ListKind, lines: list[Line]) -> list[Entry]:
        """Tag a list, group its lines into entries, and group again without what the entries vote out."""
        rows = [row for row, line in enumerate(lines) if not (kind.skips_asides and is_aside(line))]
        fields = self.tag(kind.model, [lines[row] for row in rows])
        for field in fields:
            field.row = rows[field.row]
        entries = split_entries(lines, fields, kind)
        if odd := {field.row for field in outvoted(entries, kind)}:
            kept = [field for field in fields if field.row not in odd or field.label not in kind.anchors]
            entries = split_entries(lines, kept, kind)
        return entries

    def add(self, facts: list[_F], fact: _F, lines: list[Line]) -> bool:
        """Put `fact` among `facts`, unless it is in real doubt."""
        self.use(lines)
        if fact.confidence < DOUBT:
            reason = f"left out: may be {type(fact).__name__.lower()}, but its reading is in doubt"
            self.doubts.append(Unread(" ".join(line.text for line in lines), lines[0].source, reason))
            return False
        facts.append(fact)
        return True

    def use(self, lines: Iterable[Line]) -> None:
        self._used.update(line.source.row for line in lines)

    def has_used(self, line: Line) -> bool:
        return line.source.row in self._used


def _dates_a_birth(field: Field, model: str) -> bool:
    """Such a date is no other fact's. Within a citation, the words are those of a title."""
    stretches = births.find(field.line.text) if field.label == "date" else ()
    return any(
        start < field.end and field.start < end and not (model == "works" and start)
        for start, end in stretches
    )
