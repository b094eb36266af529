"""The properties of paragraphs and runs, with what they inherit from their styles."""

import re
from xml.etree.ElementTree import Element

from scholarkg.read.documents.drafts import Style

# By element, such as "b" or "ind", its attributes.
Properties = dict[str, dict[str, str]]

_MAX_INHERITANCE = 20
_OFF = ("0", "false", "off", "none")


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get("styleId", ""): style for style in root.findall("style")}
        self._resolved: dict[str, Properties] = {}
        self._defaults = _merged({}, *root.findall("docDefaults/*/*"))
        self._default_style = next(
            (
                key
                for key, style in self._styles.items()
                if style.get("type") == "paragraph" and style.get("default") in ("1", "true")
            ),
            "",
        )

    def of_paragraph(self, paragraph: Element) -> Properties:
        own = paragraph.find("pPr")
        style = value(_merged({}, own), "pStyle") or self._default_style
        return _merged(self._defaults | self._of_style(style), own)

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        own = run.find("rPr")
        if own is None:
            return paragraph
        return _merged(paragraph | self._of_style(value(_merged({}, own), "rStyle")), own)

    def _of_style(self, key: str) -> Properties:
        if key not in self._resolved:
            chain: list[Element | None] = []
            style = self._styles.get(key)
            name = _merged({}, style).get("name", {"val": key})
            while style is not None and len(chain) < 2 * _MAX_INHERITANCE:
                chain += [style.find("rPr"), style.find("pPr")]
                style = self._styles.get(value(_merged({}, style), "basedOn") or "\0")
            self._resolved[key] = _merged({"name": name}, *reversed(chain))
        return self._resolved[key]


def _merged(base: Properties, *groups: Element | None) -> Properties:
    merged = dict(base)
    for group in groups:
        for child in () if group is None else group[:100]:
            for element in child[:5] if child.tag == "numPr" else [child]:
                merged[element.tag] = merged.get(element.tag, {}) | {"val": "1"} | element.attrib
    return merged


def value(properties: Properties, name: str, attribute: str = "val") -> str:
    return properties.get(name, {}).get(attribute, "")


def number(properties: Properties, name: str, attribute: str = "val") -> int:
    match = re.match(r"-?[0-9]{1,6}", value(properties, name, attribute))
    return int(match[0]) if match else 0


def is_on(properties: Properties, name: str) -> bool:
    return name in properties and value(properties, name) not in _OFF


def heading_level(properties: Properties) -> int:
    """Built-in styles keep their English names in every language of Word."""
    name = value(properties, "name").lower()
    if match := re.fullmatch(r"heading ?([1-9])", name):
        return min(int(match[1]), 6)
    if "outlineLvl" in properties and 0 <= number(properties, "outlineLvl") < 6:
        return number(properties, "outlineLvl") + 1
    return int(name == "title")


def run_style(properties: Properties, url: str | None) -> Style:
    return Style(
        bold=is_on(properties, "b") or is_on(properties, "smallCaps"),
        italic=is_on(properties, "i"),
        underline=(is_on(properties, "u") and not url) or "pBdr" in properties,
        sup=value(properties, "vertAlign") == "superscript",
        url=url,
        size=max(number(properties, "sz"), 0) or 20,
    )
