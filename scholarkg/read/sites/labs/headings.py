"""Under which names and headings each line of a page stands."""

from bisect import bisect_right
from functools import cached_property

from scholarkg.language.labs import Subject, subject_of, subjects_of
from scholarkg.language.name_fields import names_in
from scholarkg.profile.model import Fact
from scholarkg.read.documents.model import Document
from scholarkg.read.sites.contents import Passage
from scholarkg.read.sites.labs.showing import Topic
from scholarkg.read.sites.passages import document_of
from scholarkg.read.sites.samples.fingerprints import Samples


class Headed:
    def __init__(self, topic: Topic, passage: Passage, samples: Samples) -> None:
        has_text = any(line.strip() for line, _ in passage.text)
        self.passage = passage
        self.document = document_of(passage, samples) if has_text else Document("", "html")
        self._names = () if topic.is_front else topic.names
        self._starts = [line.source.line or 0 for line in self.document.lines]
        self._above: dict[int | None, tuple[str, ...]] = {}
        stack: list[tuple[int, str]] = []
        for row, line in enumerate(self.document.lines):
            if line.heading:  # a name ends no list of people, even where it is set as large
                is_name = _is_name(line.text)
                stack = [
                    (level, text)
                    for level, text in stack
                    if level < line.heading + (is_name and subject_of(text) != "works")
                ]
                stack += [(line.heading, line.text)] * (not is_name)
            self._above[row] = tuple(text for _, text in stack)

    def over(self, row: int | None) -> tuple[str, ...]:
        """Outermost first."""
        return (*self._names, *self._above.get(row, ()))

    def row_at(self, line: int | None) -> int | None:
        """Of a line of the passage."""
        return line and bisect_right(self._starts, line) - 1

    @cached_property
    def end_of_current(self) -> int | None:
        """The first row that announces former members or outsiders, as a heading or not."""
        subjects = (subject_of(line.text) for line in self.document.lines)
        return next((row for row, one in enumerate(subjects) if one in ("former", "others")), None)

    @property
    def subjects(self) -> set[Subject | None]:
        return subjects_of({label for labels in (self._names, *self._above.values()) for label in labels})


def _is_name(heading: str) -> bool:
    """A degree or a role may stand beside it."""
    names = names_in(heading)
    return bool(names) and not subject_of(names[0]) and subject_of(heading) in (None, "people")


def row_of(fact: Fact) -> int | None:
    return fact.source.row if fact.source else None
