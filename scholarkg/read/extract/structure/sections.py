"""A document cut into sections, at the headings that it marks and at those that only look like one."""

import re

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Document, Line
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.structure.candidates import HOLDS_LABELS, Above, is_heading
from scholarkg.read.extract.structure.headings import Meaning, meaning_of
from scholarkg.read.extract.structure.looks import MINOR, PageStyle
from scholarkg.read.extract.structure.outline import outline_lines
from scholarkg.read.extract.tagging.lexicon import cues_in

INTRO, UNKNOWN = "intro", "unknown"
_LABEL = lazy(r"([^:：\t]{2,45})(?:[:：]\s*|\t)(?=\S)")
_LABELLED_KINDS = frozenset({"interests", "service", "hobbies", "skills", "awards", "teaching", "education"})
_OPEN_ENDED = frozenset({INTRO, UNKNOWN, "about", "misc", "contact", "news", "research"})
_OWN_INTERESTS = lazy(r"research interests?|(?:\w+ )?fields", re.IGNORECASE)
_RESEARCH_AND_TEACHING = lazy(r"research (?:and|[&/]) teaching experience", re.IGNORECASE)
_KEEPS_SUBHEADINGS = {
    "service": {"works"},
    "teaching": {"interests", "skills", "about"},
    "skills": {"software", "languages", "interests", "misc", "skills"},
    "works": {"about", "interests", "software", "projects"},
    "students": {"projects"},
    "awards": {"other"},
}


class Section(Struct):
    kinds: tuple[str, ...]
    heading: str = ""
    parent: str = ""  # the heading above this one
    lines: list[Line] = []


def find_sections(document: Document) -> list[Section]:
    lines = outline_lines(document.lines)
    page = PageStyle([line for line, meaning in lines if meaning.tells and meaning.pure])
    title = meaning_of(document.metadata.get("title", ""))
    outline = _Outline(Section(title.kinds if title.pure and title.kinds != ("about",) else (INTRO,)), page)
    outline.cites = document.format == "latex"
    for line, meaning in lines:
        outline.add(line, meaning)
    return [section for section in outline.sections if section.lines]


class _Outline:
    def __init__(self, first: Section, page: PageStyle) -> None:
        self.page = page
        self.cites = False  # so that a list of works may be a bibliography, which has no lines
        self.sections = [first]
        self.open: list[tuple[int, Section]] = [(MINOR if first.kinds == (INTRO,) else 0, first)]

    def add(self, line: Line, meaning: Meaning) -> None:
        if is_heading(line, meaning, self._above(), self.page):
            self._start(line, meaning)
        elif not self._add_labelled(line):
            self.sections[-1].lines.append(line)

    def _above(self) -> Above:
        rank, section = self.open[-1]
        kind, first = section.kinds[0], next(iter(section.lines), None)
        return Above(section.kinds, rank, first, bool(section.heading), kind == INTRO, kind in _OPEN_ENDED)

    def _start(self, line: Line, meaning: Meaning) -> None:
        rank, previous = self.page.rank(line), self.open[-1][1]
        if self.cites and previous.kinds[0] == "works" and not previous.lines and rank <= self.open[-1][0]:
            previous = Section((UNKNOWN,))
        parent = self._close(rank) or (previous if self._divides(previous, meaning) else None)
        if not parent and not previous.lines and not meaning.pure and previous.heading:
            parent, meaning = previous, Meaning()  # a second line of the same heading
        kinds = parent.kinds if parent and _keeps(parent, meaning) else meaning.kinds or (UNKNOWN,)
        kinds = ("positions",) if _RESEARCH_AND_TEACHING.search(line.text) else kinds
        section = Section(kinds, line.text, parent.heading if parent else "")
        if not parent and _is_job(line, meaning):
            section = Section(("positions",), lines=[line])
        self.sections.append(section)
        self.open.append((rank, section))

    def _close(self, rank: int) -> Section | None:
        """End the sections that a heading of this rank ends. Returns the one that stays open around it."""
        while self.open and (self.open[-1][0] >= rank or self.open[-1][1].kinds[0] in _OPEN_ENDED):
            self.open.pop()
        return self.open[-1][1] if self.open else None

    def _divides(self, previous: Section, meaning: Meaning) -> bool:
        """Whether a heading is part of the one before it, though its look does not show that."""
        is_sort = set(meaning.kinds) <= {"events", "journals"} and meaning.pure and not self.page.is_ranked
        return previous.kinds[0] in ("works", "service", "talks") and (is_sort or not previous.lines)

    def _add_labelled(self, line: Line) -> bool:
        """A line such as "Interests: a, b" is a section by itself."""
        label = _LABEL.match(line.text)
        meaning = meaning_of(label[1]) if label else Meaning()
        current = self.sections[-1]
        if not (label and meaning.pure and _LABELLED_KINDS.issuperset(meaning.kinds)):
            return False
        is_detail = current.kinds[0] in (*HOLDS_LABELS, "teaching", "skills", "awards")
        if set(meaning.kinds) & set(current.kinds) or (is_detail and not _OWN_INTERESTS.fullmatch(label[1])):
            return False
        content = line if meaning.kinds == ("service",) else cut(line, label.end())
        self.sections.insert(-1, Section(meaning.kinds, label[1], lines=[content]))
        return True


def _is_job(line: Line, meaning: Meaning) -> bool:
    """A heading that is a job's title opens an entry, where the page has no heading for its jobs."""
    return bool(line.heading) and not meaning.tells and "job" in cues_in(line.text)


def _keeps(parent: Section, meaning: Meaning) -> bool:
    """Whether a subheading only divides its parent, as "Journals" does "Reviewing"."""
    kept = {kind for own in parent.kinds for kind in _KEEPS_SUBHEADINGS.get(own, ())}
    return not meaning.tells or (kept.issuperset(meaning.kinds) and not kept.isdisjoint(meaning.kinds))
