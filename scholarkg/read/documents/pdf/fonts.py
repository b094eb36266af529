"""What a font's name says about its glyphs, and how to mend what TeX and symbol fonts put out."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists

_BOLD = lazy(
    r"bold|black|heavy|demi|medi(?!um)|-bd|^(?:cm|sf|ec)(?:ss)?(?:bx|b\d|sx|bi|bl|xc|so)|^lin\w+[to]z?[bz]i?(?:-|$)"
)
_ITALIC = lazy(
    r"ital|obli|slant|kursiv|(?:-|bold|light)it(?:-|$)|^(?:cm|sf|ec)(?:bx)?(?:ti|sl|ssi|si|bi|it)|^lin\w+[to][bz]?i(?:-|$)"
)
_SMALL_CAPS = lazy(r"csc|caps|-sc(?:-|$)|^(?:sf|ec)[cx]c")
_ICONS = lazy(
    r"awesome|academicons|icomoon|marvosym|materiali|materials|octicons|glyphicons|simpleicons|webdings|emoji"
)
_DINGBATS = lazy(r"wingdings|dingbats|^(?:msam|lasy|wasy|bbding)")
_LOST_LIGATURE = lazy(
    r"(?<![^\WaeiounrlsdAEO])(?<!\ufffd)\ufffd(?=[a-z])|(?<=[a-z][aeio])\ufffd(?![\w\ufffd])"
)
_ITALIC_FLAG = 1 << 6
_ACCENTS = dict(
    zip(
        "´`¨ˆ˜ˇ˘˚˝¸˛¯˙",
        "\u0301\u0300\u0308\u0302\u0303\u030c\u0306\u030a\u030b\u0327\u0328\u0304\u0307",
        strict=True,
    )
)
# Where TeX's T1 and OT1 encodings keep ligatures, quotes and dashes, for fonts without a Unicode map.
_TEX_SLOTS = {0x0B: "ff", 0x0C: "fi", 0x0E: "ffi", 0x0F: "•", 0x10: "“", 0x11: "”", 0x15: "–", 0x16: "—"}
_TEX_SLOTS |= {0x1B: "ff", 0x1C: "fi", 0x1D: "fl", 0x1E: "ffi", 0x1F: "ffl", 0x88: "•"}
_LINE_END_HYPHENS = {0x02: "-", 0xAD: "-", 0xFFFE: "-", 0x2010: "-", 0x2011: "-"}
GLYPHS = _TEX_SLOTS | _LINE_END_HYPHENS | {0x2217: "*", 0x133: "ij"}


class Font(NamedTuple):
    bold: bool
    italic: bool
    small_caps: bool  # read as bold: they are how a TeX CV stresses a heading or a name
    icons: bool
    dingbats: bool


@lru_cache(maxsize=256)
def describe(name: str, flags: int, weight: int) -> Font:
    name = name.rpartition("+")[2].lower()
    # The weight is derived from a stem width that many producers make up.
    heavy = 600 <= weight <= 900 and not re.search(r"regu|roman|light|book|mt$|^[a-z]{4,}$", name)
    return Font(
        bold=bool(_BOLD.search(name)) or (heavy and not _ITALIC.search(name)),
        italic=bool(_ITALIC.search(name) or flags & _ITALIC_FLAG)
        and not name.startswith(("cmsy", "cmmi", "lmmath")),
        small_caps=_SMALL_CAPS.search(name) is not None,
        icons=_ICONS.search(name) is not None,
        dingbats=_DINGBATS.search(name) is not None,
    )


def restore_ligatures(text: str) -> str:
    """Fonts often give their ligatures no Unicode value, and "fi" is by far the commonest."""

    def ligature(match: re.Match[str]) -> str:
        context = text[max(match.start() - 6, 0) : match.start()] + "_" + text[match.end() : match.end() + 5]
        table = wordlists.groups("lost-ligatures")
        return next(
            (letters for letters, around in table.items() if any(one in context.lower() for one in around)),
            "fi",
        )

    return _LOST_LIGATURE.sub(ligature, text) if "\ufffd" in text else text


def is_accent(glyph: str) -> bool:
    return glyph in _ACCENTS


def accented(letter: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + _ACCENTS[accent])
