"""What a page draws and a reader takes for text or layout: rules, bullets and underscores."""

import ctypes
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from scholarkg.read.documents.drafts import Style
from scholarkg.read.documents.pdf.geometry import Rule, Word

_MAX_OBJECTS = 5_000  # a page with more is a figure
_MAX_OF_A_KIND = 200


class Shapes(NamedTuple):
    rules: list[Rule]
    dots: list[Rule]  # as which browsers draw bullets
    strokes: list[Rule]  # as which TeX draws underscores


def read_shapes(page: pypdfium2.PdfPage, top: float) -> Shapes:
    shapes = Shapes([], [], [])
    left, bottom, right, upper = (ctypes.c_float() for _ in range(4))
    for index in range(min(pdfium.FPDFPage_CountObjects(page), _MAX_OBJECTS)):
        path = pdfium.FPDFPage_GetObject(page.raw, index)
        if pdfium.FPDFPageObj_GetType(path) != pdfium.FPDF_PAGEOBJ_PATH:
            continue
        pdfium.FPDFPageObj_GetBounds(path, left, bottom, right, upper)
        width, height = right.value - left.value, upper.value - bottom.value
        shape = Rule(left.value, right.value, top - bottom.value)
        if height < 4.5 and width > 40:
            shapes.rules.append(shape)
        elif 2 < width < 6.5 and abs(width - height) < 0.5:
            shapes.dots.append(shape)
        elif 2 < width < 8 and height < 1.2:
            shapes.strokes.append(shape)
    return Shapes(*(kind[:_MAX_OF_A_KIND] for kind in shapes))


def with_drawn_glyphs(words: list[Word], shapes: Shapes) -> list[Word]:
    result: list[Word] = []
    for word in words:
        if not result or abs(result[-1].y - word.y) > word.style.size / 2:
            if dot := next((dot for dot in shapes.dots if _is_bullet(dot, word)), None):
                result.append(
                    Word("•", dot.left, dot.right, word.y, Style(size=word.style.size), True, word.order)
                )
        elif any(_is_underscore(stroke, result[-1], word) for stroke in shapes.strokes):
            result[-1].text += "_"
            result[-1].right, word.spaced = word.left, False
        result.append(word)
    return result


def _is_bullet(dot: Rule, word: Word) -> bool:
    return -1 < word.y - dot.y < word.style.size / 2 and 0 < word.left - dot.right < 1.5 * word.style.size


def _is_underscore(stroke: Rule, before: Word, after: Word) -> bool:
    """Only in an address, since an underlined space looks the same."""
    offsets = (stroke.y - after.y, stroke.left - before.right, after.left - stroke.right)
    return max(map(abs, offsets)) < 1.5 and ("@" in after.text or "/" in before.text)
