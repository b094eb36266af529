"""The registry of input formats, told by content first and by extension second.

A new format is one module in `importers` and one line in a table here.
"""

import re
from collections.abc import Callable
from importlib import import_module
from pathlib import Path, PurePath
from types import ModuleType
from typing import NamedTuple

from msgspec.structs import replace

from scholarkg.base.decoding import clean, decode_verbatim
from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.files import is_file, system_name
from scholarkg.base.structured import Value, load_json, load_yaml
from scholarkg.profile.fields import stated
from scholarkg.profile.load import FILE_KEYS, load_profile
from scholarkg.profile.reading import Reading
from scholarkg.rdf.formats import rdf_format
from scholarkg.read.documents.formats import (
    HTML_SUFFIXES,
    LATEX_SUFFIXES,
    MARKDOWN_SUFFIXES,
    is_binary_page,
    is_latex,
    read_page,
    read_text_page,
)
from scholarkg.read.documents.model import Document
from scholarkg.read.importers import sniff
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.model import Inputs, RdfFile
from scholarkg.read.sites.detection import site_around


class TextFormat(NamedTuple):
    importer: str  # has `read(text, file)`
    recognises: Callable[[str], bool]
    suffixes: tuple[str, ...] = ()


class DataFormat(NamedTuple):
    importer: str  # has `read_data(data, file)`
    recognises: Callable[[object], bool]


TEXT_FORMATS = (
    TextFormat("bibtex", sniff.is_bibtex, (".bib", ".bibtex")),
    TextFormat("ris", sniff.is_ris, (".ris",)),
    TextFormat("orcid", sniff.is_orcid_xml),
)
DATA_FORMATS = (
    DataFormat("orcid", sniff.is_orcid),
    DataFormat("jsonresume", sniff.is_jsonresume),
    DataFormat("rendercv", sniff.is_rendercv),
    DataFormat("manubot", sniff.is_manubot),
    DataFormat("csljson", sniff.is_csljson),
)
YAML_SUFFIXES = (".yaml", ".yml")
SUFFIXES = frozenset(
    {".txt", ".pdf", ".docx", ".json", ".xml", *YAML_SUFFIXES, *HTML_SUFFIXES, *MARKDOWN_SUFFIXES}
    | LATEX_SUFFIXES
    | {suffix for entry in TEXT_FORMATS for suffix in entry.suffixes}
)

# Not among those of a group's folder, where a spreadsheet may hold anything.
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SAMPLE = 1 << 16
_JSON = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+["}]')
_YAML_START = re.compile(rf"(?:---\s*+)?(?:{'|'.join(map(re.escape, FILE_KEYS))}|name|cv|basics):\s")
_YAML_LINE = re.compile(r"[a-z_$]+:(?:\s|$)|- ")
_RDF_TEXT = {
    "trig": re.compile(r"(?:\s*+#.*+)*+\s*+(?:@prefix |@base |PREFIX )"),  # Turtle is a part of TriG
    "nquads": re.compile(r"(?:\s*+#.*+)*+\s*+<[a-z]+:[^\s<>]++>\s++<http"),
    "rdfxml": re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?<rdf:RDF\b"),
}


def read_input(
    data: bytes, file: str, job: Job, suffix: str | None = None, charset: str | None = None
) -> Inputs:
    """For an address, `suffix` and `charset` are what the server says of its content."""
    suffix = (suffix or PurePath(file).suffix).lower()
    if suffix in _TABLE_SUFFIXES or (data.startswith(b"PK") and b"xl/workbook." in data):
        return _read_staff(data, file, charset)
    if is_binary_page(data):
        return _read_page(read_page(data, file), "", file, job)
    verbatim = decode_verbatim(data, file, charset)  # for RDF, whose literals must not be tidied
    text = clean(verbatim)
    if not text or text.isspace():
        raise invalid("is empty", Source(file), "give a homepage, a CV or a profile that has text")
    if is_latex(text, suffix):  # which may hold a bibliography
        return _read_page(read_text_page(text, file), text, file, job)
    if syntax := rdf_format(f"input{suffix}") or _rdf_syntax(text):
        return _rdf(verbatim, file, syntax)
    if load := _data_loader(text, suffix):
        duplicates: list[Diagnostic] = []
        return _read_data(load(text, file, 1, duplicates), verbatim, file, duplicates)
    by_content = (entry for entry in TEXT_FORMATS if entry.recognises(text))
    by_suffix = (entry for entry in TEXT_FORMATS if suffix in entry.suffixes)
    if entry := next(by_content, None) or next(by_suffix, None):
        return Inputs([_importer(entry.importer).read(text, file)])
    if _starts_with_header(text):
        return _read_staff(data, file, charset)
    if job.prefer_embedded and _has_jsonld(text):
        return _rdf(verbatim, file, "html")
    return _read_page(read_text_page(text, file), text, file, job)


def _importer(name: str) -> ModuleType:
    return import_module(f"scholarkg.read.importers.{name}")


def _starts_with_header(text: str) -> bool:
    cells = re.split("[,;\t]", text[:2000].lstrip().partition("\n")[0])
    return len(cells) > 1 and _importer("staff_columns").weigh(cells) > 1


def _read_staff(data: bytes, file: str, charset: str | None) -> Inputs:
    staff, diagnostics = _importer("staff").read(data, file, charset)
    return Inputs(staff=staff, diagnostics=diagnostics)


def _rdf_syntax(text: str) -> str | None:
    return next((name for name, start in _RDF_TEXT.items() if start.match(text, 0, _SAMPLE)), None)


def _has_jsonld(text: str) -> bool:
    from scholarkg.rdf.page_scripts import jsonld_scripts

    return any(jsonld_scripts(text))


def _rdf(verbatim: str, file: str, syntax: str) -> Inputs:
    return Inputs(rdf=[RdfFile(file, verbatim, syntax)], written={file})


def _data_loader(text: str, suffix: str) -> Callable[[str, str, int, list[Diagnostic]], Value] | None:
    if suffix in YAML_SUFFIXES or _is_yaml(text):
        return load_yaml
    return load_json if suffix == ".json" or _JSON.match(text) else None


def _is_yaml(text: str) -> bool:
    """A profile or a RenderCV file, and not a page that starts with front matter or a `name:` line."""
    lines = [line + " " for line in text[:_SAMPLE].split("\n")[:-1] or [text[:_SAMPLE]]]
    outer = [line for line in lines if line[0] not in " \t#"]
    outer = outer[1:] if outer[:1] == ["--- "] else outer
    return bool(outer and _YAML_START.match(outer[0]) and all(map(_YAML_LINE.match, outer)))


def _read_data(value: Value, verbatim: str, file: str, duplicates: list[Diagnostic]) -> Inputs:
    first = value[0] if isinstance(value, list) and value else value
    if isinstance(first, dict) and {"@context", "@graph", "@id"} & first.keys():
        return _rdf(verbatim, file, "jsonld")
    for entry in DATA_FORMATS:
        if entry.recognises(value):
            warnings = [replace(duplicate, severity="warning") for duplicate in duplicates]
            return Inputs([_importer(entry.importer).read_data(value, file)], diagnostics=warnings)
    written = load_profile(value, file, duplicates)
    return Inputs([Reading(written.profile)], written={file}, sources=written.sources)


def _read_page(document: Document, text: str, file: str, job: Job) -> Inputs:
    if job.only_pages:
        return Inputs(pages=[document])
    from scholarkg.read.extract.choosing import read_facts

    def read(owner: str | None) -> Reading:
        if job.lab or document.format != "html" or not sniff.has_embedded_data(text):
            return read_facts(document, owner, job.marks, job.reads_lab)
        from scholarkg.read.importers.embedded import add_embedded

        return add_embedded(
            lambda embedded: read_facts(document, owner or embedded, job.marks, job.reads_lab), text, file
        )

    path = Path(system_name(file))
    if not (job.owner or job.lab) and job.mode != "group" and is_file(path) and (site := site_around(path)):
        from scholarkg.read.sites.enclosing import read_within

        reading, settings = read_within(*site, document, read)
    else:
        reading, settings = read(job.owner), []
    if document.bibliographies:
        reading = _importer("cited_works").with_cited_works(reading, document.bibliographies)
    if all(field.name in ("name", "lab") for field, _ in stated(reading.profile)):
        raise invalid("states no fact about a person", Source(file), "check that it is a homepage or a CV")
    return Inputs([reading], files=[*document.included, *settings])
