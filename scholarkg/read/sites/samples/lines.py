"""Takes sample entries and sentences out of a page."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import TypeVar

from msgspec.structs import replace

from scholarkg.language.periods import YEAR
from scholarkg.read.documents.model import Anchor, Document, Image, Line, numbered
from scholarkg.read.sites.samples.digests import SENTENCE_END
from scholarkg.read.sites.samples.fingerprints import Samples, has_part, is_placeholder, is_sample_title

_YEAR = re.compile(rf"(?<!\d){YEAR}(?!\d)")
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y)\b")
_CARD = re.compile(r"(?:^| )(?:paper-box|pub-row)(?: |$)")
_SHORT_PARAGRAPH = 4  # lines; a longer one is a list set with line breaks
_LONGEST_ENTRY = 30  # lines

_Attached = TypeVar("_Attached", Anchor, Image)


def drop_samples(document: Document, samples: Samples) -> None:
    lines = document.lines
    dropped = {index for entry in _sample_entries(lines, samples) for index in entry}
    kept = [None if i in dropped else _own_part(line, samples) for i, line in enumerate(lines)]
    for line, own in zip(lines, kept, strict=True):
        samples.count(line.source.file, own is not line)
    document.lines = numbered([line for line in kept if line])
    document.anchors = [a for a in _still_there(document.anchors, kept) if not samples.taints(a.url)]
    document.images = list(_still_there(document.images, kept))
    document.metadata = {name: text for name, text in document.metadata.items() if not samples.taints(text)}


def _still_there(items: list[_Attached], kept: list[Line | None]) -> Iterator[_Attached]:
    """The links or images that did not go with their line, in their new rows."""
    rows = list(accumulate((line is not None for line in kept), initial=0))
    for item in items:
        row = item.source.row or 0
        if row == len(kept) or kept[row] or (isinstance(item, Anchor) and item.in_margin):
            yield replace(item, source=replace(item.source, row=rows[row]))


def _sample_entries(lines: list[Line], samples: Samples) -> Iterator[range | list[int]]:
    for index, line in enumerate(lines):
        is_title = line.text[-1].isdigit() and is_sample_title(line.text) and not is_placeholder(line.text)
        if is_title or (line.indent and samples.entry(line.text)):
            yield _item(lines, index) if line.indent else [index]
    for block in _blocks(lines):
        if not (found := samples.entry(" | ".join(lines[index].text for index in block))):
            continue
        marked = [index for index in block if has_part(found, lines[index].text)]
        stands_alone = len(marked) == 1 and _YEAR.search(lines[marked[0]].text)
        is_one_entry = len(block) <= _SHORT_PARAGRAPH and not stands_alone
        if _card(lines[block[0]]) is not None or (is_one_entry and len(block) > 1):
            yield block
        elif len(marked) > 1:
            yield marked


def _card(line: Line) -> int | None:
    return next((box.id for box in line.boxes if _CARD.search(box.hint)), None)


def _blocks(lines: list[Line]) -> Iterator[list[int]]:
    """The lines of each card, paragraph and innermost list item."""
    for card, indexes in groupby(range(len(lines)), lambda index: _card(lines[index])):
        block: list[int] = []
        for index in indexes:
            line = lines[index]
            if (
                block
                and card is None
                and (line.gap or line.bullet or line.heading or lines[block[-1]].heading)
            ):
                yield block
                block = []
            block.append(index)
        yield block


def _item(lines: list[Line], index: int) -> range:
    """The list item that a line is part of. A nested line with no year is a detail of the item above."""
    depth = lines[index].indent
    if depth > 1 and not _YEAR.search(lines[index].text):
        depth -= 1
    above = range(index, max(-1, index - _LONGEST_ENTRY), -1)
    first = next((i for i in above if lines[i].bullet and 0 < lines[i].indent <= depth), index)
    below = range(index + 1, min(len(lines), index + _LONGEST_ENTRY))
    ends = (i for i in below if lines[i].indent < depth + lines[i].bullet)
    return range(first, next(ends, below.stop))


def _own_part(line: Line, samples: Samples) -> Line | None:
    """The sentences before the first sample one, and those after the last if the owner speaks in them."""
    if not samples.taints(line.text):
        return line
    sentences = SENTENCE_END.split(line.text)
    tainted = [index for index, sentence in enumerate(sentences) if samples.taints(sentence)]
    if line.bullet or line.heading or not tainted:
        return None
    head, tail = " ".join(sentences[: tainted[0]]), " ".join(sentences[tainted[-1] + 1 :])
    tail = tail if _FIRST_PERSON.search(tail) else ""
    text = f"{head} {tail}".strip()
    shift = len(line.text) - len(text)
    spans = [span for span in line.spans if span.end <= len(head)] + [
        replace(span, start=span.start - shift, end=span.end - shift)
        for span in line.spans
        if span.start >= len(line.text) - len(tail)
    ]
    return replace(line, text=text, spans=tuple(spans)) if text else None
