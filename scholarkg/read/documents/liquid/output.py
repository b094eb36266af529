"""What a template prints outside comments."""

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.liquid.values import Mark

_COMMENT_EDGE = lazy(r"(<!--|-->|\{::comment\}|\{:/\w*+\})")
_ENDS = {"<!--": "-->", "{::comment}": "{:/"}


class Output:
    def __init__(self, is_captured: bool = False, keeps_lists: bool = False) -> None:
        self.is_captured = is_captured
        self.keeps_lists = keeps_lists  # else what loops list gives no lines, and is read where it is stored
        self.has_gaps = False  # where something could not be told
        self.marks: set[Mark] = set()
        self.placed: list[tuple[int, Mark]] = []  # with the number of the line that each is printed on
        self.tags: list[tuple[str, str]] = []  # of plugins: the name, and what follows it
        self.diagnostics: list[Diagnostic] = []
        self.loops = 0  # that are running, and give no lines
        self._pieces: list[tuple[str, Source, bool]] = []
        self._comment_end: str | None = None
        self._line = 1

    @property
    def is_seen(self) -> bool:
        return self._comment_end is None

    def trace(self, marks: frozenset[Mark]) -> None:
        """Those of the value that is written next."""
        self.marks |= marks
        self.placed += [(self._line, mark) for mark in sorted(marks, key=str)] if self.keeps_lists else []

    def write(self, text: str, source: Source, is_value: bool = False) -> None:
        """All the lines of a value have the place of its tag."""
        line = source.line or 1
        for index, part in enumerate(_COMMENT_EDGE.split(text)):
            if index % 2 and self._comment_end:
                self._comment_end = None if part.startswith(self._comment_end) else self._comment_end
            elif part in _ENDS:
                self._comment_end = _ENDS[part]
            elif self.is_seen and not self.loops:
                self._pieces.append((part, Source(source.file, line), is_value))
                self._line += part.count("\n")
            line += 0 if is_value else part.count("\n")

    def text(self) -> str:
        return "".join(text for text, _, _ in self._pieces)

    def lines(self) -> list[tuple[str, Source]]:
        """Each with the place of its first word."""
        lines: list[tuple[list[str], Source]] = []
        is_blank = True
        for text, source, is_value in self._pieces:
            for offset, part in enumerate(text.split("\n")):
                place = source if is_value else Source(source.file, (source.line or 1) + offset)
                if offset or not lines:
                    lines.append(([], place))
                    is_blank = True
                if is_blank and part.strip():
                    lines[-1], is_blank = (lines[-1][0], place), False
                lines[-1][0].append(part)
        return [("".join(parts), place) for parts, place in lines]
