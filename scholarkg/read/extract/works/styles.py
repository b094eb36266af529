"""Where most titles of a list are exactly a link, or bold, or italic, so are the others."""

from collections import Counter

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.extract.tagging.lexicon import describe
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.works.remarks import end_without_remarks
from scholarkg.read.extract.works.rows import MAJORITY, SHOWN, SUGGESTED, SURE, Row

_STYLES = ("link", "bold", "italic")
_SHORTEST_RUN = 12  # characters
_LONGEST_BADGE = 20
_GOES_ON = lazy(r":? [a-z]|: |\w")

Run = tuple[int, int]


def snap_to_style(rows: list[Row]) -> None:
    titled = [
        (row, max(row.all("title"), key=lambda f: f.end - f.start)) for row in rows if row.first("title")
    ]
    votes = Counter(
        style
        for row, title in titled
        for style in _STYLES
        if any(_is_near(run, title) for run in _runs(row, style))
    )
    for style, count in votes.most_common(1):
        if count > 1 and count >= MAJORITY * sum(bool(_runs(row, style)) for row, _ in titled):
            for row, title in titled:
                _snap(row, title, style)


def _snap(row: Row, title: Field, style: str) -> None:
    runs = [(start, end) for start, end in _runs(row, style) if start < title.end and title.start < end]
    if not runs:
        return
    run = start, end = runs[0][0], runs[-1][1]
    confidence = max(title.confidence, SUGGESTED)
    if _is_near(run, title):
        title.confidence = confidence
    elif not _is_emphasis(run, title) and not _holds_other_field(row, run):
        row.put("title", start, end_without_remarks(row.line.text, start, end), confidence)


def _is_emphasis(run: Run, title: Field) -> bool:
    """Whether the style marks only some words of the title, such as a system's or a species' name."""
    start, end = run
    text = title.line.text
    is_joint = wordlists.finder("phrases", "with").match(text, end + 1)
    if _GOES_ON.match(text, end, max(end, title.end)) and not is_joint:
        return True
    if end < title.end and "function" in describe(text[start:end].rpartition(" ")[2]).cue:
        return True  # a formula in upright type goes on with the title
    is_small = 3 * (min(end, title.end) - max(start, title.start)) < title.end - title.start
    return is_small or start - title.start > _LONGEST_BADGE or text.count(" ", start, end) < 2


def _holds_other_field(row: Row, run: Run) -> bool:
    least = {"authors": SURE, "venue": SHOWN, "details": SHOWN}
    return any(field.confidence > least.get(field.label, 1) for field in row.within(*run))


def _runs(row: Row, style: str) -> list[Run]:
    spans = (span for span in row.line.spans if span.style == style)
    return [row.trimmed(span.start, span.end) for span in spans if span.end - span.start >= _SHORTEST_RUN]


def _is_near(run: Run, title: Field) -> bool:
    return abs(run[0] - title.start) < 2 and abs(run[1] - title.end) < 2
