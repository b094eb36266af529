"""Lists of names that a narrow column or an editor broke in the middle of a name."""

from msgspec.structs import replace

from scholarkg.language import wordlists
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import is_styled, source_of

_MOST_LINES = 12  # of one list
_NARROW, _WIDE = 40, 70  # characters
_MANY_COMMAS = 4


def rejoined(lines: list[Line], findings: Findings) -> list[Line]:
    """The lines, with each that only goes on from the one before made part of it."""
    runs: list[list[Line]] = []
    for line in lines:
        if runs and len(runs[-1]) < _MOST_LINES and _goes_on(runs[-1], line):
            runs[-1].append(line)
        else:
            runs.append([line])
    findings.use(line for run in runs for line in run[1:])  # the first is reported for them all
    return [_joined(run) for run in runs]


def _goes_on(run: list[Line], line: Line) -> bool:
    last = run[-1]
    if line.gap or line.bullet or line.heading or last.heading or last.text.endswith((".", ":", ")")):
        return False
    if (
        "\t" in last.text + line.text
        or ":" in line.text
        or is_styled(last, "bold") != is_styled(line, "bold")
    ):
        return False
    if wordlists.finder("duties", "name-ending").fullmatch(line.text.partition(",")[0]):
        return not last.text[-1].isdigit()
    is_full = len(line.text) <= len(last.text) + len(line.text.split()[0]) < _NARROW
    is_narrow_list = is_full and "; " in last.text + line.text and not line.boxes
    is_long_item = run[0].bullet and len(last.text) > _WIDE and run[0].text.count(", ") >= _MANY_COMMAS
    is_closed = len(run) == 1 and last.text[-1].isdigit()  # as a date closes a citation
    return (is_narrow_list or is_long_item) and not is_closed


def _joined(run: list[Line]) -> Line:
    text, spans = run[0].text, list(run[0].spans)
    for line in run[1:]:
        shift = len(text) + 1
        spans += [replace(span, start=span.start + shift, end=span.end + shift) for span in line.spans]
        text += f" {line.text}"
    return replace(run[0], text=text, spans=tuple(spans), source=source_of(run)) if run[1:] else run[0]
