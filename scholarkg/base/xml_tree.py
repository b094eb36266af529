"""XML without a DOCTYPE and within limits: as a tree, or as the values that JSON gives."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DTDForbidden
from defusedxml.ElementTree import DefusedXMLParser

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.base.structured import Map, Seq


class XmlLimitError(Exception):
    """Its text completes the sentence "this file …"."""


class XmlReader(TreeBuilder):
    """Reads one document. Names lose their namespaces."""

    def __init__(self, deepest: int, elements_left: int) -> None:
        super().__init__()
        self.lines: dict[Element, int] = {}
        self._depth_left, self._elements_left = deepest, elements_left
        self._parser = DefusedXMLParser(target=self, forbid_dtd=True)
        self._expat = self._parser.parser

    @property
    def line(self) -> int:
        return self._expat.CurrentLineNumber

    def read(self, xml: str | bytes) -> Element:
        """Raises XmlLimitError or ParseError."""
        try:
            self._parser.feed(xml)
        except DTDForbidden:
            raise XmlLimitError("declares a DOCTYPE, which could define entities") from None
        root: Element = self._parser.close()
        return root

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth_left -= 1
        if self._depth_left < 0 or len(self.lines) >= self._elements_left:
            raise XmlLimitError("is nested too deeply or has too many XML elements")
        element = super().start(_local(tag), {_local(name): value for name, value in attributes.items()})
        self.lines[element] = self.line
        return element

    def end(self, tag: str, /) -> Element:
        self._depth_left += 1
        return super().end(_local(tag))


def load_xml(text: str, file: str) -> Map:
    """Each element is a mapping from local names to attributes and lists of children; its text is "value"."""
    reader = XmlReader(limits.MAX_DATA_DEPTH, limits.MAX_DATA_VALUES)
    skipped_lines = text[: len(text) - len(text.lstrip())].count("\n")

    def add(parent: Map, element: Element) -> Map:
        values = Map(reader.lines[element] + skipped_lines)
        values.update(element.attrib)
        for child in element:
            add(values, child)
        if content := "".join([element.text or "", *(child.tail or "" for child in element)]).strip():
            values["value"] = content
        siblings = parent.get(element.tag)
        if not isinstance(siblings, Seq):
            siblings = parent[element.tag] = Seq(values.line)
        siblings.append(values)
        siblings.lines.append(values.line)
        return parent

    try:
        return add(Map(), reader.read(text.lstrip()))
    except (XmlLimitError, ParseError) as error:
        fault = (
            f"is not well-formed XML: {ErrorString(error.code)}" if isinstance(error, ParseError) else error
        )
        hint = "download the file again, and check that it is the right one and complete"
        raise invalid(str(fault), Source(file, reader.line + skipped_lines), hint) from None


def _local(name: str) -> str:
    return name.rpartition("}")[2]
