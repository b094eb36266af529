"""Taking bullets and list numbers off their rows."""

from collections import Counter

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.markers import is_marker, marker_end
from scholarkg.read.documents.pdf.geometry import Cell, Row

_ENDS_RANGE = lazy(r". (?:[A-Z][a-z]{2,8}\.? |\d\d?/)?(?:\d{4}|[Pp]resent)")
_NEVER_BULLETS = "aàeéoy&(“\"‘'[†‡§*#$€£@|"


def take_markers(rows: list[Row]) -> list[Row]:
    """A list that is set in columns gives a row for each item."""
    firsts = Counter(row.cells[0].text[0] for row in rows if row.cells[0].text[1:2] in ("", " "))
    # A symbol font may show any character as a bullet.
    symbols = {
        glyph
        for glyph, count in firsts.items()
        if count >= 4 and glyph not in _NEVER_BULLETS and (glyph.islower() or not glyph.isalnum())
    }
    result = []
    for row in rows:
        _take_marker(row, symbols)
        result.append(row)
        while (
            row.marker and len(row.cells) in (2, 3, 4) and row.cells[1].text.startswith(row.marker.text + " ")
        ):
            row.cells, rest = row.cells[:1], row.cells[1:]
            row = Row(rest, row.block)
            _take_marker(row, symbols)
            result.append(row)
    return result


def _take_marker(row: Row, symbols: set[str]) -> None:
    """It leads the row, or the text beside a gutter."""
    for index, cell in enumerate(row.cells[:2]):
        length = next((n for n, word in enumerate(cell.words[1:], 1) if word.spaced), len(cell.words))
        label, rest = Cell(cell.words[:length]), cell.words[length:]
        if not (label.text in symbols or (is_marker(label.text) and marker_end(cell.text))):
            continue
        is_range_dash = label.text in "-–—" and (
            index or (len(row.cells) > 1 and _ENDS_RANGE.fullmatch(cell.text))
        )
        is_other_mark = is_range_dash or (label.text == "*" and label.words[0].style.sup)
        if not is_other_mark and (rest or index + 1 < len(row.cells)):
            row.marker = label
            row.cells[index : index + 1] = [Cell(rest)] if rest else []
            return
