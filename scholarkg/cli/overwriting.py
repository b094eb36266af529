"""What an output may replace. A page, a profile or a bibliography holds work that no run can make again.

We know our own by a seal in the file: the digest of the rest. Unlike a record kept elsewhere, it goes with
the file into a repository, and so to other machines. A table or plain text has no room for one, so
the cache remembers its digest.
"""

import json
import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from scholarkg.base.cache import Cache
from scholarkg.base.diagnostics import Source, failure
from scholarkg.base.files import Content, chunks_of, read_bytes
from scholarkg.base.patterns import lazy
from scholarkg.cli.output import emit
from scholarkg.rdf.formats import rdf_format
from scholarkg.read.documents.formats import HTML_SUFFIXES, MARKDOWN_SUFFIXES, is_binary_page
from scholarkg.read.importers import sniff

_BLANK_SEAL = "scholarkg-seal:"
_SEAL = re.compile(rf"(?<={_BLANK_SEAL})[0-9a-f]{{16}}".encode())
_COMMENTS = {"profile": "# {}\n", "bibtex": "% {}\n", "html": "<!-- {} -->\n", "markdown": "\n<!-- {} -->\n"}
_SEALED = frozenset({*_COMMENTS, "csljson", "jsonresume"})

_WRITTEN_BY_HAND = (
    HTML_SUFFIXES | MARKDOWN_SUFFIXES | {".yaml", ".yml", ".toml", ".bib", ".bibtex", ".ris", ".tex", ".xlsx"}
)
_STARTER = Path(__file__).parents[1] / "starter" / "profile.yaml"
_REMEDY = "write to another file, or replace this one with --force"
_SAMPLE = 1 << 16
# RDF, the results of a query, and a validation report.
_DERIVED = lazy(
    r'"(?:@context|@graph|@id|head|conforms)"\s*:|<(?:rdf:RDF|sparql)\b|\A(?:<\w+:[^ >]*> <|@prefix )'
)
_PAGE = lazy(r"\A\s*<(?:!doctype html|html|head|script)\b", re.I)
_STRUCTURED = lazy(rf"\A\s*(?:[<{{]|\[\s*{{)|^(?:version|name|cv|basics): |{_BLANK_SEAL}", re.M)


def write_output(content: Content, format_name: str, output: Path | None, force: bool) -> None:
    """To stdout, or to a file that holds nobody's work."""
    unsealed = None
    if format_name in _SEALED and output and _is_for_a_file(output):
        unsealed = b"".join(chunks_of(content))
        content = _sealed(unsealed, format_name)
    if not force:
        protect_work(output, unsealed)
    emit(content, output)


def write_report(data: bytes, format_name: str, output: Path | None, force: bool) -> None:
    """People finish a report by hand, in whichever format."""
    if format_name in _SEALED or not output or not _is_for_a_file(output):
        write_output(data, format_name, output, force)
        return
    written = Cache("reports")
    old = read_bytes(output, limit=1 << 40) if _is_file(output) and not force else b""
    if old.strip() and _digest(old) != _digest(data) and written.get(_digest(old)) is None:
        message = "is not overwritten: it is not known to be an unedited report"
        raise failure(message, Source(str(output)), _REMEDY)
    emit(data, output)
    written.put(_digest(data), b"")


def protect_work(output: Path | None, unsealed: bytes | None = None) -> None:
    """`unsealed` is what will be written: a file that holds just that loses nothing."""
    if not output or not _is_file(output) or not _holds_work(output.resolve()):
        return
    old = read_bytes(output, limit=1 << 40).replace(b"\r\n", b"\n")  # as Git may check it out
    seals = list(_SEAL.finditer(old))[-1:]
    if any(seal[0] == _digest(old[: seal.start()] + old[seal.end() :]) for seal in seals):
        return
    if old.strip(b"[] \t\n") and old not in (unsealed, _STARTER.read_text("utf-8").encode()):
        hint = _REMEDY
        if output.suffix.lower() in HTML_SUFFIXES:
            hint = f"`scholarkg embed --into` adds the graph to a page; else {hint}"
        message = "is not overwritten: scholarkg did not write it, or it has been edited since"
        raise failure(message, Source(str(output)), hint)


def protect_inputs(output: Path | None, inputs: Iterable[str | Path]) -> None:
    """`-o index.html` must not replace the homepage that was just read, even with `--force`."""
    if output and _is_file(output) and any(_is_file(name) and output.samefile(name) for name in inputs):
        raise failure("is an input, so it is not overwritten", Source(str(output)), "write to another file")


def refuse_one_file_for_two(first: Path | None, second: Path | None) -> None:
    if not first or not second or not _is_for_a_file(first):
        return
    same_name = os.path.normcase(os.path.realpath(first)) == os.path.normcase(os.path.realpath(second))
    if same_name or (_is_file(first) and _is_file(second) and first.samefile(second)):
        raise failure("is named for two outputs", Source(str(second)), "give each a file of its own")


def _holds_work(path: Path) -> bool:
    if rdf_format(path.name):
        return False
    if path.suffix.lower() in _WRITTEN_BY_HAND:
        return True
    try:
        with path.open("rb") as stream:
            start = stream.read(_SAMPLE)
    except OSError:
        return True
    if path.suffix.lower() == ".csv" and start.startswith(BOM_UTF8):  # a report, or saved from Excel
        return True
    text = start.replace(b"\0", b"").decode("ascii", "ignore")  # its signs are ASCII, also in UTF-16
    if is_binary_page(start) or sniff.is_bibtex(text) or sniff.is_ris(text):
        return True
    if _PAGE.search(text):  # whatever JSON-LD is in it
        return True
    return bool(_STRUCTURED.search(text)) and not _DERIVED.search(text)


def _is_file(name: str | Path) -> bool:
    return str(name) != "-" and os.path.isfile(name)  # noqa: PTH113 (never raises)


def _is_for_a_file(output: Path) -> bool:
    """As opposed to stdout, a pipe or a device."""
    return _is_file(output) or not (str(output) == "-" or os.path.exists(output))  # noqa: PTH110


def _sealed(data: bytes, format_name: str) -> bytes:
    if format_name in _COMMENTS:
        data += _COMMENTS[format_name].format(_BLANK_SEAL).encode()
    elif document := json.loads(data):
        holder, key = (document, "meta") if isinstance(document, dict) else (document[-1], "custom")
        holder.setdefault(key, {})["scholarkg"] = _BLANK_SEAL
        data = (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
    before, blank, after = data.rpartition(_BLANK_SEAL.encode())
    return before + blank + _digest(data) + after if blank else data


def _digest(data: bytes) -> bytes:
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16].encode()
