"""What a language model is asked: the instructions, and a part of a page without its contact details."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from scholarkg.read.documents.model import Line
from scholarkg.read.marks.privacy import HIDDEN, hidden_stretches
from scholarkg.read.marks.sheet import Sheet, may_be_heading

INSTRUCTIONS = Path(__file__).with_name("instructions.txt").read_text("utf-8")
_SIGNS = {"bold": ("**", "**"), "link": ("[", "]")}
_TOP, _AROUND, _HEADINGS = 6, 6, 4  # lines that are shown beside a part


def next_part(sheet: Sheet, unseen: Sequence[int], size: int) -> range:
    """From the first unseen line, about `size` characters, ending between two entries where that shows."""
    limit = sheet.bounds(unseen[0])[0] + size
    fitting = [row for row in unseen if sheet.bounds(row)[1] <= limit] or [unseen[0]]
    stop = fitting[-1] + 1
    if len(fitting) < len(unseen):
        late = range(stop, max(unseen[0], stop - _AROUND), -1)
        stop = next((row for row in late if sheet.lines[row].gap or sheet.lines[row].bullet), stop)
    return range(unseen[0], stop)


def request_for(sheet: Sheet, part: range) -> str:
    return f"{INSTRUCTIONS}\n{page_text(sheet, part)}"


def page_text(sheet: Sheet, part: range) -> str:
    headings = [row for row in range(part.start) if may_be_heading(sheet.lines[row])][-_HEADINGS:]
    around = range(max(0, part.start - _AROUND), part.stop + _AROUND)
    shown = sorted({*range(sheet.body.start + _TOP), *headings, *around} & {*range(len(sheet.lines))})
    task = "This is the page."
    if len(part) < len(sheet.lines):
        task = (
            f"This is a part of the page. Mark the entries of lines {part.start + 1} to {part.stop}; "
            "the other lines are context, and may give them fields."
        )
    return "\n".join([task, "", *_numbered(sheet, shown), ""])


def _numbered(sheet: Sheet, rows: list[int]) -> Iterator[str]:
    hidden = hidden_stretches(sheet)
    for previous, row in zip([-1, *rows], rows, strict=False):
        line = sheet.lines[row]
        if row > previous + 1:
            yield "…"
        if row < sheet.body.start:
            layout = "(title) "
        elif row >= sheet.body.stop:
            layout = "(link) "
        else:
            layout = (
                "#" * line.heading + " " if line.heading else " " * min(line.indent, 4) + "- " * line.bullet
            )
        yield f"{row + 1} {layout}{_styled(line, sheet.bounds(row)[0], hidden)}"


def _styled(line: Line, offset: int, hidden: list[tuple[int, int]]) -> str:
    pieces = [*line.text, ""]
    for start, end in hidden:
        if offset <= start < offset + len(line.text):
            pieces[start - offset : end - offset] = [HIDDEN, *[""] * (end - start - 1)]
    for span in line.spans:
        if span.style in _SIGNS and not (line.heading and span.style == "bold"):
            opening, closing = _SIGNS[span.style]
            pieces[span.start] = opening + pieces[span.start]
            pieces[span.end - 1] += closing
    return "".join(pieces)
