"""The XML parts of a Word file, read with guards against files that swell."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError, Source, failure

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    NotImplementedError,
    OSError,
    OverflowError,
    LookupError,
    expat.ExpatError,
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
        builder, parser, depth = TreeBuilder(), expat.ParserCreate(), 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements_left -= 1
            if depth > limits.MAX_XML_DEPTH:
                raise self._refusal(f"is nested over {limits.MAX_XML_DEPTH} deep")
            if self._elements_left < 0:
                raise self._refusal(f"has over {limits.MAX_DOCX_ELEMENTS:,} XML elements")
            builder.start(_local(name), {_local(key): value for key, value in attributes.items()})

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(_local(name))

        def refuse_doctype(*_: object) -> None:
            raise self._refusal("declares XML entities, which Word never does")

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.data, refuse_doctype
        parser.Parse(xml, True)
        return builder.close()

    def _refusal(self, reason: str) -> ScholarKGError:
        return failure(f"this Word file {reason}", self._source, "save it again from Word, or as PDF")

    def _damaged(self) -> ScholarKGError:
        return self._refusal("is cut off or damaged")


def _local(name: str) -> str:
    return name.rpartition(":")[2]
