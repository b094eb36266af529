"""The paragraphs, tables and text boxes of a Word part."""

from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.docx.styles import Properties, Styles, heading_level, is_on, number, run_style
from scholarkg.read.documents.drafts import Draft, Run, close_up
from scholarkg.read.documents.model import CELL, Box
from scholarkg.read.documents.rows import join_cells

# Deleted or moved text, the old properties of changed text, and the copy of a text box for old readers.
_UNREAD = frozenset({"del", "moveFrom", "pPr", "rPr", "sdtPr", "tblPr", "Fallback", "rt"})
_CHARACTERS = {"tab": CELL, "ptab": CELL, "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HYPERLINK_FIELD = lazy(r'\s*HYPERLINK\s+"([^"]+)"')
_TYPED_GAP = lazy(r"[ \xa0]{4,}")
_INDENT_STEP = 360  # twentieths of a point


class BodyReader:
    def __init__(self, styles: Styles, targets: dict[str, str]) -> None:
        self._styles = styles
        self._targets = targets
        self._box_ids = count(1)
        self._gap = True
        self._previous: Properties = {}
        self._field = ""  # the instruction of the field that is open

    def read(self, parent: Element, boxes: tuple[Box, ...] = ()) -> list[Draft]:
        drafts: list[Draft] = []
        for child in parent:
            if child.tag == "p":
                self._paragraph(child, boxes, drafts)
            elif child.tag == "tr":
                drafts += self._table_row(child, boxes)
            elif child.tag not in _UNREAD:
                drafts += self.read(child, boxes)
        return drafts

    def _table_row(self, row: Element, boxes: tuple[Box, ...]) -> list[Draft]:
        boxes = (*boxes, Box(next(self._box_ids), "tr"))
        cells = []
        for cell in row:
            self._gap = True
            cells.append(self.read(cell, boxes))
        self._gap = True
        return join_cells(cells)

    def _paragraph(self, paragraph: Element, boxes: tuple[Box, ...], drafts: list[Draft]) -> None:
        properties = self._styles.of_paragraph(paragraph)
        text_boxes: list[Element] = []
        lines: list[list[Run]] = [[]]
        for text, style in self._runs(paragraph, properties, None, text_boxes):
            if text == "\n":
                lines.append([])
            else:
                lines[-1].append((text, style))
        heading = heading_level(properties)
        listed = number(properties, "numId") > 0 and not heading
        self._gap = self._gap or bool(heading) or self._is_spaced(properties)
        self._previous = properties
        own = (*boxes, Box(next(self._box_ids), "li")) if listed else boxes
        for index, runs in enumerate(lines):
            draft = Draft(runs, heading=heading, bullet=listed and not index, gap=self._gap, boxes=own)
            draft.indent = (
                min(max(number(properties, "ilvl"), 0), 8) + 1 if listed else _indent(properties, runs)
            )
            self._gap = not draft.text
            if draft.text:
                drafts.append(draft)
        for text_box in text_boxes:
            self._gap = True
            drafts += self.read(text_box, (*boxes, Box(next(self._box_ids), "div")))
            self._gap = True

    def _is_spaced(self, properties: Properties) -> bool:
        if is_on(properties, "contextualSpacing") and properties.get("name") == self._previous.get("name"):
            return False
        return max(number(properties, "spacing", "before"), number(self._previous, "spacing", "after")) >= 50

    def _runs(
        self, parent: Element, properties: Properties, url: str | None, text_boxes: list[Element]
    ) -> Iterator[Run]:
        for child in parent:
            if child.tag == "txbxContent":
                text_boxes.append(child)
            elif child.tag == "r":
                own = self._styles.of_run(child, properties)
                if not is_on(own, "vanish") and not is_on(own, "strike"):
                    yield from self._runs(child, own, url, text_boxes)
            elif child.tag == "fldChar" and child.get("fldCharType") != "separate":
                self._field = ""
            elif child.tag == "instrText":
                self._field = (self._field + (child.text or ""))[:4000]
            elif text := _text(child):
                text = text.upper() if is_on(properties, "caps") and len(text) < 60 else text
                yield text, run_style(properties, url or _field_url(self._field))
            elif child.tag not in _UNREAD:
                target = self._targets.get(child.get("id", "")) if child.tag == "hyperlink" else None
                yield from self._runs(
                    child, properties, target or _field_url(child.get("instr", "")) or url, text_boxes
                )


def _text(element: Element) -> str:
    if element.tag == "t":
        return _TYPED_GAP.sub(CELL, close_up(element.text or "")).replace("\n", " ")
    return "\uf0b7" if element.tag == "sym" else _CHARACTERS.get(element.tag, "")


def _field_url(instruction: str) -> str | None:
    match = _HYPERLINK_FIELD.match(instruction)
    return match[1] if match else None


def _indent(properties: Properties, runs: list[Run]) -> int:
    left = (
        number(properties, "ind", "left")
        + number(properties, "ind", "start")
        - number(properties, "ind", "hanging")
    )
    text = "".join(text for text, _ in runs[:10])
    tabs = text[: len(text) - len(text.lstrip())].count(CELL)
    return min(max(round(left / _INDENT_STEP), 0) + 2 * tabs, 8)
