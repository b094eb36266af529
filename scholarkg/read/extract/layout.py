"""Questions about how a line looks, and cutting a line in two."""

from msgspec.structs import replace

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line

_LETTER = lazy(r"[^\W_]")


def is_styled(line: Line, style: str) -> bool:
    """Whether nearly all of the line has this style."""
    spans = [span for span in line.spans if span.style == style]
    marked = sum(len(_LETTER.findall(line.text, span.start, span.end)) for span in spans)
    return marked > 0 and marked >= 0.9 * len(_LETTER.findall(line.text))


def look_of(line: Line) -> tuple[int, bool, int, bool]:
    """Equal for lines that play the same part in a list."""
    return line.heading, line.bullet, line.indent, is_styled(line, "bold")


def cut(line: Line, start: int, end: int | None = None) -> Line:
    """The line with only `text[start:end]`, without space at its edges."""
    piece = line.text[start:end]
    start += len(piece) - len(piece.lstrip())
    end = start + len(piece.strip())
    spans = tuple(
        replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
        for span in line.spans
        if span.start < end and span.end > start
    )
    return replace(line, text=piece.strip(), spans=spans)


def link_at(line: Line, start: int, end: int) -> str | None:
    """The web address that most of `text[start:end]` links to."""
    for span in line.spans:
        overlap = min(span.end, end) - max(span.start, start)
        if span.url and span.url.startswith(("http://", "https://")) and 2 * overlap > end - start:
            return span.url
    return None


def source_of(lines: list[Line]) -> Source:
    first, last = lines[0].source, lines[-1].source
    end = (last.end_line or last.line) if last.file == first.file else first.end_line
    end_row = last.end_row or last.row
    return replace(
        first,
        end_line=end if end and first.line and end > first.line else None,
        end_row=end_row if end_row and end_row > (first.row or 0) else None,
    )
