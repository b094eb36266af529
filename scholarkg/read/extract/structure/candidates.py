"""Whether a line is a heading, by its words, its look and the section that it would end."""

import re
from typing import NamedTuple

from scholarkg.base.patterns import lazy
from scholarkg.language.periods import find_periods
from scholarkg.read.documents.model import CELL, Line
from scholarkg.read.extract.structure.headings import Meaning, meaning_of
from scholarkg.read.extract.structure.looks import MAIN, PageStyle, look_of
from scholarkg.read.extract.tagging.lexicon import cues_in

# Lists whose entries may be headings, or hold labels such as "Skills:".
HOLDS_LABELS = frozenset({"positions", "education", "projects", "students", "software", "works", "talks"})
_CAREER = frozenset({"positions", "education"})
_REMARK = lazy(
    r"^(?:under review|in (?:press|submission|prep)|submitted|oral pres|poster$)|\d{4}\)", re.IGNORECASE
)
_LONGEST_UNKNOWN = 60  # characters
_MOST_WORDS = 7


class Above(NamedTuple):
    """The section that is open where the line stands."""

    kinds: tuple[str, ...]
    rank: int
    first_line: Line | None
    is_headed: bool
    is_intro: bool
    is_open_ended: bool


def is_heading(line: Line, meaning: Meaning, above: Above, page: PageStyle) -> bool:
    if not meaning.kinds and len(line.text) >= _LONGEST_UNKNOWN:
        return False
    candidate = _Candidate(line, meaning, above, page)
    return candidate.holds_as_known() if meaning.pure else candidate.holds_as_unknown()


class _Candidate:
    def __init__(self, line: Line, meaning: Meaning, above: Above, page: PageStyle) -> None:
        self.line, self.meaning, self.above, self.page = line, meaning, above, page
        self.look = look_of(line)
        self.is_main = self.look == page.main
        self.in_list = not HOLDS_LABELS.isdisjoint(above.kinds) and above.first_line is not None

    def holds_as_known(self) -> bool:
        """It has only words of headings. But "Under review" or "Travel" can also be a line of an entry."""
        line, look = self.line, self.look
        if look.stands_out and self.is_main:
            return True
        if self._heads_column() or self._is_plain_item() or self._is_nested_role():
            return False
        if self._is_remark():
            return line.gap and not line.text.endswith(")") and not line.indent and look.stands_out
        if look.stands_out:
            return not (self.in_list and line.indent and not line.bullet)
        if look.bullet:
            return look.colon and not self.in_list
        return not self.in_list or self._ends_list()

    def holds_as_unknown(self) -> bool:
        """It has other words too, so its look must show what it is."""
        line, look = self.line, self.look
        if self._is_entry() or (self.above.is_intro and not self.meaning.kinds):
            return False
        if line.heading:
            return not self._is_peer_entry() and self._outranks_section()
        if self.is_main and look.colon:
            return line.gap
        if not self.page.is_ranked:
            return line.gap and self.page.is_spaced and not look.bullet and self._is_nearly_known()
        is_distinct = look.large or look.capitals or look.underlined or self.meaning.tells
        return self.is_main and line.gap and is_distinct and not line.text.endswith(".")

    def _heads_column(self) -> bool:
        is_first = self.above.is_headed and not self.above.first_line
        return is_first and self.page.is_spaced and not (self.line.gap or self.look.stands_out)

    def _is_plain_item(self) -> bool:
        """A journal or a course, such as "Languages"."""
        is_plain = not (self.line.gap or self.look.stands_out or self.look.colon)
        return is_plain and self.page.is_ranked and self.above.kinds[0] in ("service", "teaching")

    def _is_nested_role(self) -> bool:
        """As "Visiting Student" is, in a smaller heading among the degrees."""
        is_nested = self.line.heading > self.above.rank and _CAREER.issuperset(self.meaning.kinds)
        last_word = self.line.text.rpartition(" ")[2]
        return is_nested and self.above.kinds[0] in _CAREER and bool(cues_in(last_word) & {"job", "student"})

    def _is_remark(self) -> bool:
        return bool(self.above.first_line and not self.line.heading and _REMARK.search(self.line.text))

    def _ends_list(self) -> bool:
        """Whether plain words of a heading are one, after the entries of a list."""
        line, meaning = self.line, self.meaning
        if not self.is_main and (self.look.colon or self.page.is_ranked):
            return line.gap and not line.indent and (meaning.kinds == self.above.kinds or not self.look.colon)
        is_vague = not meaning.tells or meaning.kinds == ("other",)
        return line.gap or not (self.page.is_spaced or (is_vague and self.above.kinds[0] == "positions"))

    def _is_entry(self) -> bool:
        text = self.line.text
        if CELL in text or len(text.split()) > _MOST_WORDS or find_periods(text):
            return True
        return self.above.kinds[0] in _CAREER and bool(cues_in(text) & {"job", "degree", "school"})

    def _is_peer_entry(self) -> bool:
        """Whether this list's entries are headings of the list's own rank."""
        first, kind = self.above.first_line, self.above.kinds[0]
        holds_entries = kind in HOLDS_LABELS or (kind == "other" and not self.meaning.tells)
        holds_peers = first is None or first.heading == self.line.heading
        return holds_entries and holds_peers and self.line.heading >= self.above.rank

    def _outranks_section(self) -> bool:
        level, above = self.line.heading, self.above
        if above.is_open_ended and self.meaning.tells:
            return True
        return level <= self.page.top if above.rank >= MAIN else level <= above.rank or self.is_main

    def _is_nearly_known(self) -> bool:
        """As "Contributed talks to local seminars" is: it opens with words of a heading."""
        parts = self.line.text.split()
        opening = meaning_of(" ".join(parts[:2]))
        is_phrase = len(parts) > 2 and "," not in self.line.text
        is_plural = any(part.endswith("s") for part in parts[:2])
        return is_phrase and is_plural and opening.pure and opening.kinds == self.meaning.kinds
