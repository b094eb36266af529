"""The text that can be marked: a page's title, its lines, and its links to people's pages on other sites."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate

from scholarkg.base.diagnostics import Source
from scholarkg.language.accounts import account_of
from scholarkg.language.text import fold
from scholarkg.read.documents.model import Anchor, Document, Line

# A page often names its owner only here.
NAMING = ("title", "name", "author", "brand", "running_header")
_LONGEST_HEADING = 60
_LETTER = re.compile(r"[^\W_]")


class Sheet:
    """`text` is the lines joined by line breaks. Its `letters` stay the same when only the layout changes."""

    def __init__(self, document: Document) -> None:
        self.document = document
        head, accounts = _head(document), list(_accounts(document))
        self.naming = list(head.values())  # where each line above the body comes from
        self.accounts = [anchor for anchor, _ in accounts]  # the link of each line below it
        above = (Line(text, Source(document.file)) for text in head)
        self.lines = [*above, *document.lines, *(line for _, line in accounts)]
        self.body = range(len(head), len(head) + len(document.lines))
        self.text = "\n".join(line.text for line in self.lines)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]

    def row_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def rows(self, start: int, end: int) -> range:
        return range(self.row_at(start), self.row_at(end - 1) + 1)

    def bounds(self, row: int) -> tuple[int, int]:
        return self._starts[row], self._starts[row + 1] - 1

    def whole(self, rows: range) -> tuple[int, int]:
        return self.bounds(rows[0])[0], self.bounds(rows[-1])[1]

    def parts(self, start: int, end: int) -> Iterator[tuple[Line, int, int]]:
        """A stretch line by line, with offsets in each line's own text."""
        for row in self.rows(start, end):
            first, last = self.bounds(row)
            yield self.lines[row], max(start, first) - first, min(end, last) - first

    @cached_property
    def letters(self) -> str:
        return letters_of(self.text)

    @cached_property
    def offsets(self) -> list[int]:
        """Where in `text` each of the `letters` stands."""
        return [found.start() for found in _LETTER.finditer(self.text)]

    def letters_before(self, offset: int) -> int:
        return bisect_left(self.offsets, offset)


def may_be_heading(line: Line) -> bool:
    """A PDF or a text file does not say which lines are headings."""
    is_bold = any(span.style == "bold" and span.end - span.start >= len(line.text) - 1 for span in line.spans)
    stands_out = line.size > 1.1 or line.text.isupper() or is_bold
    return bool(line.heading) or (stands_out and len(line.text) < _LONGEST_HEADING and not line.bullet)


def letters_of(text: str) -> str:
    """The letters and digits, one for one, without case or accents."""
    return "".join(map(_plain, _LETTER.findall(text)))


@lru_cache(maxsize=1 << 14)
def _plain(letter: str) -> str:
    return plain if len(plain := fold(letter)) == 1 else letter.lower()[0]


def _head(document: Document) -> dict[str, str]:
    found: dict[str, str] = {}
    for name in NAMING:
        if text := " ".join(document.metadata.get(name, "")[:200].split()):
            found.setdefault(text, name)
    return found


def _accounts(document: Document) -> Iterator[tuple[Anchor, Line]]:
    """Such a link is often only an icon, or stands in a footer."""
    seen = set()
    for anchor in document.anchors:
        if (account := account_of(anchor.url)) and account not in seen:
            seen.add(account)
            yield anchor, Line(" ".join([*anchor.label[:80].split(), account.url]), anchor.source)
