"""The glyphs of a page as styled words."""

import ctypes
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from scholarkg.read.documents.drafts import Style
from scholarkg.read.documents.pdf import fonts
from scholarkg.read.documents.pdf.geometry import Word

_Handle = Any  # PDFium's opaque pointer to the text of a page
# The same function, but returning a plain address, which is cheap to compare.
_text_object = ctypes.cast(
    pdfium.FPDFText_GetTextObject, ctypes.CFUNCTYPE(ctypes.c_void_p, pdfium.FPDF_TEXTPAGE, ctypes.c_int)
)


class Link(NamedTuple):
    url: str
    left: float
    right: float
    top: float
    bottom: float


class _Pen(NamedTuple):
    """What all glyphs of one text object share."""

    font: fonts.Font
    style: Style
    y: float
    links: list[Link]


_Glyph = tuple[str, float, float, _Pen, bool]  # text, left, right, pen, follows a space


def read_words(text: _Handle, top: float, links: list[Link]) -> list[Word]:
    words: list[Word] = []
    word = None
    for glyph, left, right, pen, spaced in _with_accents(_glyphs(text, top, links)):
        style = pen.style._replace(bold=True) if pen.font.small_caps and glyph.isalpha() else pen.style
        for link in pen.links:
            if link.left <= (left + right) / 2 <= link.right:
                style = style._replace(url=link.url)
        if word:
            gap, same_line = left - word.right, abs(pen.y - word.y) < 0.1 * style.size
            spaced = (
                spaced or not -2 * style.size < gap < 0.2 * style.size or abs(pen.y - word.y) > style.size
            )
            if not spaced and same_line and style == word.style and len(word.text) < 500:
                word.text += glyph
                word.right, word.tracking = right, gap
                continue
        word = Word(glyph, left, right, pen.y, style, spaced, len(words))
        words.append(word)
    return words


def _glyphs(text: _Handle, top: float, links: list[Link]) -> Iterator[_Glyph]:
    box = pdfium.FS_RECTF()
    current, pen, spaced, high = None, None, True, 0
    for index in range(pdfium.FPDFText_CountChars(text)):
        code = pdfium.FPDFText_GetUnicode(text, index)
        if code in (0x20, 0xA0, 0x09):
            spaced = True
            continue
        if code in (0x0A, 0x0D) or code > 0x10FFFF:  # PDFium also breaks lines around a superscript
            continue
        if 0xD800 <= code < 0xDC00:
            high = code
            continue
        if 0xDC00 <= code < 0xE000 and high:
            code = 0x10000 + ((high - 0xD800) << 10) + code - 0xDC00
        if (owner := _text_object(text, index)) != current:
            current, pen = owner, _pen(text, index, top, links)
        if pen is None or pen.font.icons:
            spaced = True
            continue
        pdfium.FPDFText_GetLooseCharBox(text, index, box)
        glyph = "•" if pen.font.dingbats else fonts.GLYPHS.get(code) or chr(code or 0xFFFD)
        yield glyph, box.left, box.right, pen, spaced
        spaced = False


def _pen(text: _Handle, index: int, top: float, links: list[Link]) -> _Pen | None:
    """None for text that is turned, as a watermark or a stamp in the margin is."""
    matrix, name, flags = pdfium.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
    x, y = ctypes.c_double(), ctypes.c_double()
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    size = abs(pdfium.FPDFText_GetFontSize(text, index) * matrix.d)
    pdfium.FPDFText_GetCharOrigin(text, index, x, y)
    if abs(matrix.b) > 0.1 * abs(matrix.a) or not 1 < size < 1000 or not math.isfinite(x.value + y.value):
        return None
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), flags)
    font = fonts.describe(
        name.value.decode("latin-1"), flags.value, pdfium.FPDFText_GetFontWeight(text, index)
    )
    style = Style(font.bold, font.italic or abs(matrix.c) > 0.15 * abs(matrix.d), size=round(size, 1))
    baseline = top - y.value
    return _Pen(
        font, style, baseline, [link for link in links if link.top <= baseline - size / 4 <= link.bottom]
    )


def _with_accents(glyphs: Iterator[_Glyph]) -> Iterator[_Glyph]:
    """TeX paints an accent as a glyph of its own, before or after the letter that it lies on."""
    held = next(glyphs, None)
    if held is None:
        return
    for glyph in glyphs:
        if fonts.is_accent(held[0]) and _lies_on(held, glyph):
            held = (fonts.accented(glyph[0], held[0]), *glyph[1:4], held[4])
        elif fonts.is_accent(glyph[0]) and _lies_on(glyph, held):
            held = (fonts.accented(held[0], glyph[0]), *held[1:])
        else:
            yield held
            held = glyph
    yield held


def _lies_on(accent: _Glyph, letter: _Glyph) -> bool:
    return letter[0].isalpha() and letter[1] < (accent[1] + accent[2]) / 2 < letter[2]
