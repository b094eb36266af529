"""Styled text, as each reader collects it, and the one way it becomes the `Line`s of a `Document`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from scholarkg.base import limits
from scholarkg.base.decoding import clean
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.patterns import lazy
from scholarkg.language.citations import without_raised_notes
from scholarkg.language.latex import typeset_formulas
from scholarkg.read.documents import wrapping
from scholarkg.read.documents.markers import marker_end
from scholarkg.read.documents.model import CELL, Anchor, Box, Document, Image, Line, Span
from scholarkg.read.documents.redirects import destination

_EMPHASES = ("bold", "italic", "underline", "sup")
_WHITE = lazy(r"\s{2,}|[^\S \t]")
_ICON = lazy("[\ue000-\uf8ff\U000f0000-\U0010ffff\ufffc]")
_LOOKALIKES = str.maketrans("⁄‑‐‒－﹣―", "/--–--—")
_BARE_URL = lazy(r"(?:https?://|(?<![\w./@-])www\.)[^\s<>\"“”‘’|\u3000-\u9fff\uff00-\uffef]{3,2000}")
_AFFILIATION_LETTERS = lazy(r"[a-h](?:, ?[a-h\d]|,? ?[*†‡])* ?")
_NAME_END = lazy(r"\b[A-ZÀ-Þ][a-zß-ž]+$")
_RULE = lazy(r"[-=_*~─━═—–·•.+|#\s]+")
_LEADER = lazy(r"\s?(?:\. ?){6,}|\s?[_…]{5,}\s?")
_SPACED_OUT = lazy(r"[^\W\d_](?:\s{1,4}(?:[^\W\d_]|&)){3,60}")


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    sup: bool = False
    url: str | None = None
    size: float = 1.0  # in any unit


PLAIN = Style()
Run = tuple[str, Style]


class Draft(Struct):
    """A `Line` in the making: its runs may still hold any white space, and a typed bullet."""

    runs: list[Run]
    line: int | None = None
    end_line: int | None = None
    page: int | None = None
    heading: int = 0
    bullet: bool = False
    indent: int = 0
    gap: bool = False
    boxes: tuple[Box, ...] = ()
    file: str | None = None  # where it is not the document's own
    attached: list[Anchor | Image] = []  # that stand in or before it

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs).strip()

    def extend(self, other: "Draft", separator: str) -> None:
        self.runs += [(separator, PLAIN), *other.runs]
        if other.file == self.file:
            self.end_line = other.end_line or other.line
        self.attached += other.attached


def check_size(file: str, characters: int, lines: int = 0) -> None:
    if characters > limits.MAX_PAGE_CHARACTERS or lines > limits.MAX_PAGE_LINES:
        raise failure(
            f"the text has over {limits.MAX_PAGE_CHARACTERS:,} characters or {limits.MAX_PAGE_LINES:,} lines",
            Source(file),
            "give one person's page or CV",
        )


def finish(document: Document, drafts: list[Draft]) -> Document:
    """Adds the drafts to the document as lines, and their bare addresses as links."""
    check_size(document.file, sum(len(text) for draft in drafts for text, _ in draft.runs), len(drafts))
    body_size = usual_size(run for draft in drafts for run in draft.runs)
    bullet = gap = False  # handed on by drafts without text
    for draft in drafts:
        row = len(document.lines)
        for item in draft.attached:
            if isinstance(item, Anchor):
                source = replace(item.source, row=row)
                document.anchors.append(replace(item, url=destination(item.url), source=source))
            else:
                document.images.append(replace(item, source=replace(item.source, row=row)))
        text, spans = _flatten(draft.runs)
        start = _marker_end(text, spans)
        bullet, gap = bullet or draft.bullet or (start > 0 and not draft.heading), gap or draft.gap
        if start == len(text):
            continue
        if _RULE.fullmatch(text):
            bullet, gap = False, True
            continue
        if start:
            text = text[start:]
            spans = [
                Span(max(s.start - start, 0), s.end - start, s.style, s.url) for s in spans if s.end > start
            ]
        number = draft.line or row + 1
        end = draft.end_line if draft.end_line and draft.end_line > number else None
        source = Source(draft.file or document.file, number, end, draft.page, row)
        bare = _bare_links(text, spans)
        anchored = bare if draft.line else [*bare, *(span for span in spans if span.url)]
        document.anchors += [Anchor(s.url, text[s.start : s.end], source) for s in anchored if s.url]
        document.lines.append(
            Line(
                text,
                source,
                heading=draft.heading,
                bullet=bullet,
                indent=max(draft.indent, bullet),
                gap=gap or not document.lines,
                size=round(usual_size(draft.runs) / body_size, 2),
                spans=tuple(sorted(spans + bare, key=lambda span: (span.start, span.end))),
                boxes=draft.boxes,
            )
        )
        bullet = gap = False
    return document


def join_broken(drafts: list[Draft]) -> list[Draft]:
    """Some people end each row with a break or the return key, even after "of the"."""
    joined: list[Draft] = []
    before = ""
    for draft in drafts:
        text = draft.text
        is_free = text and not (draft.bullet or draft.heading or CELL in text or marker_end(text))
        if (
            is_free
            and len(before) > 50
            and _is_same_block(joined[-1], draft)
            and (wrapping.ends_open(before) or (not draft.gap and wrapping.plainly_continues(before, text)))
        ):
            while not draft.runs[0][0].strip():
                del draft.runs[0]
            draft.runs[0] = (draft.runs[0][0].lstrip(), draft.runs[0][1])
            joined[-1].extend(draft, wrapping.separator(before, text))
        else:
            joined.append(draft)
        ends_in_gutter = CELL in text[-30:]
        before = "" if draft.heading or ends_in_gutter else text
    return joined


def _is_same_block(before: Draft, after: Draft) -> bool:
    """Or neighbouring paragraphs of one."""
    return [box for box in before.boxes if box.tag != "p"] == [box for box in after.boxes if box.tag != "p"]


def usual_size(runs: Iterable[Run]) -> float:
    sizes: dict[float, int] = Counter()
    for text, style in runs:
        sizes[style.size] += len(text.strip())
    return max(sizes, key=sizes.__getitem__, default=1.0) or 1.0


def close_up(text: str) -> str:
    """Undoes letter-spacing that was typed: "S E L E C T E D   W O R K"."""
    stripped = text.strip()
    if not _SPACED_OUT.fullmatch(stripped):
        return text
    return " ".join(word.replace(" ", "") for word in re.split(r"\s{2,}|\t", stripped))


def _marker_end(text: str, spans: list[Span]) -> int:
    """A raised star before a footnote is an author mark, not a bullet."""
    end = marker_end(text)
    return 0 if end and any(span.start == 0 and span.style == "sup" for span in spans) else end


def _flatten(runs: list[Run]) -> tuple[str, list[Span]]:
    """Joins runs with tidy white space. Spans neither start nor end in it."""
    parts: list[str] = []
    spans: list[Span] = []
    latest: dict[tuple[str, str | None], int] = {}
    length, space = 0, ""
    for raw, style in _with_whole_letters(runs):
        text = _tidy(raw, at_start=not length)
        core = text.strip()
        if text[:1].isspace() and space != CELL:
            space = text[0]
        if space == CELL and core.startswith((":", "：")):
            space = ""
        if not core:
            continue
        previous_end = length
        start = length + len(space) if length else 0
        parts += [space if length else "", core]
        length = start + len(core)
        marks: list[tuple[str, str | None]] = [
            (name, None) for name, on in zip(_EMPHASES, style, strict=False) if on
        ]
        for mark in [*marks, ("link", destination(style.url))] if style.url else marks:
            index = latest.get(mark)
            if index is not None and spans[index].end == previous_end and space != CELL:
                spans[index] = Span(spans[index].start, length, *mark)
            else:
                latest[mark] = len(spans)
                spans.append(Span(start, length, *mark))
        space = text[-1] if text[-1].isspace() else ""
    return "".join(parts), spans


def _with_whole_letters(runs: list[Run]) -> Iterator[Run]:
    """An accent that starts a run goes to its letter in the run before. A raised letter joins no name."""
    held, held_style = "", PLAIN
    for raw, style in runs:
        text = typeset_formulas(clean(raw))
        if style.sup and _AFFILIATION_LETTERS.fullmatch(text) and _NAME_END.search(held[-40:]):
            text = without_raised_notes(f"<sup>{text.strip()}</sup>") + " " * text.endswith(" ")
        accents = "" if text.isascii() else "".join(takewhile(unicodedata.combining, text[:8]))
        held += accents
        if len(text) > len(accents):
            yield held, held_style
            held, held_style = text[len(accents) :], style
    yield held, held_style


def _tidy(text: str, at_start: bool) -> str:
    if not text.isascii() or not text.isprintable():
        # Symbol fonts keep their bullets among the icons, in the private use area.
        if at_start and marker_end(text.lstrip()[:1]) and _ICON.match(text.lstrip()):
            text = "•" + text.lstrip()[1:]
        text = _ICON.sub(" ", unicodedata.normalize("NFC", text)).translate(_LOOKALIKES)
    return _WHITE.sub(lambda match: CELL if CELL in match[0] else " ", _LEADER.sub(CELL, text)).replace(
        CELL + ":", ":"
    )


def _bare_links(text: str, spans: list[Span]) -> list[Span]:
    if "://" not in text and "www." not in text:
        return []
    linked = bytearray(len(text))
    for span in spans:
        if span.url:
            linked[span.start : span.end] = b"\1" * (span.end - span.start)
    links = []
    for match in _BARE_URL.finditer(text):
        url = match[0].rstrip(".,;:!?'*")
        for opening, closing in ("()", "[]", "{}") * 2:
            if url.endswith(closing) and url.count(closing) > url.count(opening):
                url = url[:-1].rstrip(".,;:")
        if not any(linked[match.start() : match.start() + len(url)]):
            target = url if url.startswith("http") else f"https://{url}"
            links.append(Span(match.start(), match.start() + len(url), "link", destination(target)))
    return links
