"""The XML parts of a Word file, read with guards against files that swell."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import Element, ParseError

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.xml_tree import XmlLimitError, XmlReader

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    NotImplementedError,
    OSError,
    OverflowError,
    LookupError,
    ParseError,
)
_ENCRYPTED = 0x1


class Package:
    def __init__(self, data: bytes, file: str) -> None:
        self._source = Source(file)
        self._bytes_left = limits.MAX_DOCX_XML_BYTES
        self._elements_left = limits.MAX_DOCX_ELEMENTS
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise self._damaged() from None
        self.names = set(self._archive.namelist())

    def part(self, name: str) -> Element:
        """Without namespaces, so that strict and transitional files read alike. A missing part is empty."""
        if name not in self.names:
            return Element("missing")
        entry = self._archive.getinfo(name)
        if entry.flag_bits & _ENCRYPTED:
            raise failure("this Word file is encrypted", self._source, "save a copy without a password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._damaged()
        try:
            with self._archive.open(entry) as stream:
                xml = stream.read(self._bytes_left + 1)
            self._bytes_left -= len(xml)
            if self._bytes_left < 0:
                raise self._refusal(
                    f"unpacks to over {limits.MAX_DOCX_XML_BYTES // limits.MEGABYTE} MB of text"
                )
            return self._parse(xml)
        except _DAMAGE:
            raise self._damaged() from None

    def relationships(self, name: str) -> dict[str, str]:
        folder, slash, base = name.rpartition("/")
        return {
            link.get("Id", ""): link.get("Target", "")
            for link in self.part(f"{folder}{slash}_rels/{base}.rels")
        }

    def _parse(self, xml: bytes) -> Element:
        reader = XmlReader(limits.MAX_XML_DEPTH, self._elements_left)
        try:
            root = reader.read(xml)
        except XmlLimitError as error:
            raise self._refusal(str(error)) from None
        self._elements_left -= len(reader.lines)
        return root

    def _refusal(self, reason: str) -> ScholarKGError:
        return failure(f"this Word file {reason}", self._source, "save it again from Word, or as PDF")

    def _damaged(self) -> ScholarKGError:
        return self._refusal("is cut off or damaged")
