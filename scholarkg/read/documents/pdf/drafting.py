"""Paragraphs as drafts: their text, with broken words and addresses mended, and their indentation."""

import re

from scholarkg.read.documents import wrapping
from scholarkg.read.documents.drafts import PLAIN, Draft, Run
from scholarkg.read.documents.model import CELL
from scholarkg.read.documents.pdf.fonts import restore_ligatures
from scholarkg.read.documents.pdf.geometry import Cell, Paragraph
from scholarkg.read.documents.pdf.hyphens import Hyphens

_STEP = 7  # points; a smaller shift is no indentation


def to_drafts(paragraphs: list[Paragraph]) -> list[Draft]:
    hyphens = Hyphens(
        cell.text for paragraph in paragraphs for column in paragraph.columns for cell in column
    )
    drafts = [_draft(paragraph, hyphens) for paragraph in paragraphs]
    _indent(paragraphs, drafts)
    return drafts


def _draft(paragraph: Paragraph, hyphens: Hyphens) -> Draft:
    row = paragraph.first
    runs: list[Run] = []
    for column in paragraph.columns:
        runs.append((CELL, PLAIN))
        for index, cell in enumerate(column):
            if index:
                before = column[index - 1]
                if before.text.endswith("-") and hyphens.splits_word(before.text, cell.text):
                    runs[-1] = (runs[-1][0][:-1], runs[-1][1])
                elif not _is_one_address(before, cell):
                    runs.append((wrapping.separator(before.text, cell.text), PLAIN))
            _add_words(runs, cell)
    runs = [(restore_ligatures(text), style) for text, style in runs]
    if _is_ruled(paragraph):
        runs = [(text, style._replace(underline=True)) for text, style in runs]
    return Draft(
        runs,
        page=row.block.page.number,
        heading=2 * row.heading,
        bullet=row.marker is not None,
        gap=paragraph.gap,
    )


def _add_words(runs: list[Run], cell: Cell) -> None:
    for index, word in enumerate(cell.words):
        text = " " + word.text if index and word.spaced else word.text
        if index and runs[-1][1] == word.style and len(runs[-1][0]) < 1000:
            runs[-1] = (runs[-1][0] + text, word.style)
        else:
            runs.append((text, word.style))


def _is_one_address(before: Cell, after: Cell) -> bool:
    """A web address or DOI that was broken across rows."""
    start, rest = before.text.rpartition(" ")[2], after.text.partition(" ")[0]
    url = before.words[-1].style.url
    if url and url == after.words[0].style.url and (start[-6:] + rest[:6]).rstrip(".,") in url:
        return True
    is_link = re.search(r"https?:|www\.|10\.\d{4}", start) is not None
    return is_link and start[-1] in "./:_=" and re.match(r"[a-z\d/]\S*[./\d]\S|\d", rest) is not None


def _is_ruled(paragraph: Paragraph) -> bool:
    """A short line that a rule underlines or runs on from, as headings are set."""
    cell = paragraph.body[0]
    if (
        len(paragraph.columns) > 1
        or len(paragraph.body) > 1
        or len(cell.text) > 60
        or cell.words[0].style.url
    ):
        return False
    for rule in paragraph.first.block.page.rules:
        depth = (rule.y - cell.y) / cell.size
        underlines = 0 < depth < 0.9 and rule.left < cell.left + 3 and rule.right > cell.right - 3
        distance = min(abs(rule.left - cell.right), abs(cell.left - rule.right))
        if underlines or (-0.6 < depth < 0.2 and distance < 1.5 * cell.size):
            return True
    return False


def _indent(paragraphs: list[Paragraph], drafts: list[Draft]) -> None:
    """Steps of indentation. Their count starts afresh at a heading, a gutter date and a new column."""
    margins: list[float] = []
    item: tuple[float, int] | None = None  # where the open list item's text starts, and its depth
    for index, (paragraph, draft) in enumerate(zip(paragraphs, drafts, strict=True)):
        row, previous = paragraph.first, paragraphs[index - 1].first
        left = min(cell.left for cell in (row.cells[0], row.marker) if cell)
        is_new_column = row.block is not previous.block and (row.block.is_column or previous.block.is_column)
        if (
            previous.heading
            or paragraph.has_gutter
            or is_new_column
            or row.main.size > 1.15 * previous.main.size
        ):
            margins, item = [], None
        if item and not row.marker and abs(left - item[0]) < 3:
            draft.indent = item[1]
            continue
        while margins and margins[-1] > left + _STEP:
            margins.pop()
        if not margins or margins[-1] < left - _STEP:
            margins.append(left)
        draft.indent = max(len(margins) - 1, draft.bullet)
        item = (row.cells[0].left, draft.indent) if row.marker else None
