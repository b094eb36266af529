"""Under which names and headings each line of a page stands."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from scholarkg.language.labs import Subject, is_list_label, says, subject_of, subjects_of
from scholarkg.language.name_fields import names_in
from scholarkg.profile.model import Fact
from scholarkg.read.documents.model import Box, Document, Line
from scholarkg.read.sites.contents import Passage
from scholarkg.read.sites.labs.showing import Topic
from scholarkg.read.sites.passages import document_of
from scholarkg.read.sites.samples.fingerprints import Samples

_LABEL = 7  # the level of a plain line that serves as a heading


class _Heading(NamedTuple):
    level: int
    text: str
    box: Box | None = None  # beyond which a plain label does not reach


class Headed:
    def __init__(self, topic: Topic, passage: Passage, samples: Samples) -> None:
        has_text = any(line.strip() for line, _ in passage.text)
        self.passage = passage
        self.document = document_of(passage, samples) if has_text else Document("", "html")
        self._names = () if topic.is_front else topic.names
        self._starts = [line.source.line or 0 for line in self.document.lines]

    def over(self, row: int | None) -> tuple[str, ...]:
        """Outermost first."""
        return (*self._names, *self._above.get(row, ()))

    def row_at(self, line: int | None) -> int | None:
        """Of a line of the passage."""
        return line and bisect_right(self._starts, line) - 1

    @property
    def subjects(self) -> set[Subject | None]:
        return subjects_of({label for labels in (self._names, *self._above.values()) for label in labels})

    @cached_property
    def _above(self) -> dict[int | None, tuple[str, ...]]:
        return dict(enumerate(_headings_over(self.document.lines)))


def _headings_over(lines: list[Line]) -> Iterator[tuple[str, ...]]:
    sizes = Counter(box for line in lines for box in line.boxes)
    stack: list[_Heading] = []
    follows_name = False
    for line in lines:
        stack = [one for one in stack if one.box is None or one.box in line.boxes]
        if is_name := bool(line.heading) and _is_name(line.text):
            stack = [one for one in stack if _outlasts_name(one, line.heading)]
        elif line.heading:
            stack = [*(one for one in stack if one.level < line.heading), _Heading(line.heading, line.text)]
        elif not follows_name and _is_label(line):
            level = _LABEL + (subject_of(line.text) == "people" and not says(line.text, "current"))
            shared = (box for box in line.boxes[::-1] if sizes[box] > 1 and box.tag != "p")
            stack = [
                *(one for one in stack if one.level < level),
                _Heading(level, line.text, next(shared, None)),
            ]
        follows_name = is_name
        yield tuple(one.text for one in stack)


def _outlasts_name(heading: _Heading, level: int) -> bool:
    """A name ends no list of people, even where it is set as large. It does end the last person's parts."""
    if heading.level >= _LABEL:
        return subject_of(heading.text) != "others"
    return heading.level < level + (subject_of(heading.text) != "works")


def _is_label(line: Line) -> bool:
    """Unlike an item of a menu."""
    return not line.bullet and all(span.style != "link" for span in line.spans) and is_list_label(line.text)


def _is_name(heading: str) -> bool:
    """A degree or a role may stand beside it."""
    names = names_in(heading)
    return bool(names) and not subject_of(names[0]) and subject_of(heading) in (None, "people")


def row_of(fact: Fact) -> int | None:
    return fact.source.row if fact.source else None
