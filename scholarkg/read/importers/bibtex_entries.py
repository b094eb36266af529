"""A BibTeX file as entries whose strings, concatenations and cross-references are resolved."""

import logging
import re
from collections.abc import Iterator

from bibtexparser import model as blocks
from bibtexparser.splitter import Splitter
from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.language import wordlists
from scholarkg.language.citations import is_placeholder, status_of
from scholarkg.language.latex import MONTHS
from scholarkg.read.importers.fields import skipped

logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # we report the same faults, with their lines

_NEXT_FIELD = re.compile(r'\\[{}"]|[{}"]|(?<=[\s}"])([A-Za-z][\w-]*+)\s*+=')
_OPEN_KEY = re.compile(
    r"^([ \t]*+@(?!string|comment|preamble)\w++ ?\{[^\s,{}=]++)(?=\s++\w++\s*+=)", re.M | re.I
)
_DOUBLE_COMMA = re.compile(r'(?<=[}"\d],),++(?=[ \t]*+$)', re.MULTILINE)
_MARK = re.compile(r'\\[{}"]|[{}"#]')
# BibTeX has no comments, but people write them, and Biber reads them so.
_COMMENT_LINE = re.compile(r"^[ \t]*+%.*", re.MULTILINE)
_TRAILING_COMMENT = re.compile(r'(?<=[}"\d],)[ \t]*+%[^{}\n]*+$', re.MULTILINE)
_NOT_INHERITED = frozenset({"title", "subtitle", "doi", "url", "pages", "eprint", "abstract", "note", "pdf"})
_PARTS = frozenset({"inproceedings", "conference", "incollection", "inbook", "inreference", "bookinbook"})
_GROWTH = 20  # times its own size that a file may grow by strings and cross-references


class Entry(Struct):
    type: str
    key: str
    fields: dict[str, str]  # by lower-case name; values are still LaTeX
    source: Source


class BibFile:
    def __init__(self, text: str, file: str) -> None:
        self.entries: list[Entry] = []
        self.preamble = ""
        self.diagnostics: list[Diagnostic] = []
        self._file = file
        self._strings = {month: month for month in MONTHS}
        self._allowance = _GROWTH * len(text) + 100_000
        text = _TRAILING_COMMENT.sub("", _COMMENT_LINE.sub("", text))
        found = Splitter(_OPEN_KEY.sub(r"\1,", _DOUBLE_COMMA.sub("", text))).split().blocks
        for block in sorted(found, key=lambda block: not isinstance(_unwrapped(block), blocks.String)):
            self._add(block)
        self._inherit()

    def _add(self, wrapped: blocks.Block) -> None:
        block = _unwrapped(wrapped)
        line = (block.start_line or 0) + 1
        source = Source(self._file, line, line + (block.raw or "").rstrip().count("\n"))
        if isinstance(block, blocks.String):
            self._strings[block.key.lower()] = self._value(block.value, source)
        elif isinstance(block, blocks.Preamble):
            self.preamble += self._value(block.value, source)
        elif isinstance(block, blocks.Entry):
            fields: dict[str, str] = {}
            for field in block.fields:
                for name, value in _run_on_fields(field.key, field.value):
                    fields.setdefault(name.lower(), self._value(value, source).strip())
            self.entries.append(Entry(block.entry_type.lower(), block.key, fields, source))
        elif isinstance(block, blocks.ParsingFailedBlock):
            opening = (block.raw or "").partition("\n")[0][:60]
            hint = "check its key, its braces and quotes, and the comma after each field"
            self.diagnostics.append(skipped(f'the entry "{opening}" is broken', source, hint))

    def _value(self, written: str, source: Source) -> str:
        pieces = []
        for piece in _concatenated(written):
            if piece[:1] + piece[-1:] in ("{}", '""'):
                pieces.append(piece[1:-1])
            elif piece.lower() in self._strings:
                pieces.append(self._spend(self._strings[piece.lower()], source))
            elif journal := wordlists.labels("journal-macros").get(piece):
                pieces.append(journal)
            elif is_placeholder(piece):
                continue
            elif _is_bare_text(piece):
                pieces.append(piece)
            else:
                hint = f"define it with @string{{{piece[:60]} = {{...}}}}, or put it in braces"
                self.diagnostics.append(skipped(f'the string "{piece[:60]}" is not defined', source, hint))
        return "".join(pieces)

    def _spend(self, text: str, source: Source) -> str:
        self._allowance -= len(text) + 1
        if self._allowance < 0:
            message = "its strings and cross-references expand to too much text"
            raise invalid(message, source, "write the repeated values out")
        return text

    def _inherit(self) -> None:
        by_key = {entry.key.lower(): entry for entry in reversed(self.entries)}
        for entry in self.entries:
            for name in filter(
                None, f"{entry.fields.get('xdata', '')},{entry.fields.get('crossref', '')}".split(",")
            ):
                if parent := by_key.get(name.strip().lower()):
                    self._copy(parent, entry)
                else:
                    message = f'the entry "{entry.key}" refers to "{name[:60]}", which is not in the file'
                    self.diagnostics.append(Diagnostic("warning", message, entry.source, "add that entry"))

    def _copy(self, parent: Entry, child: Entry) -> None:
        inherited = dict(parent.fields)
        if child.type in _PARTS and "title" in inherited:
            inherited.setdefault("booktitle", inherited["title"])
        if child.fields.keys() & {"year", "date"}:
            inherited = {name: value for name, value in inherited.items() if name not in ("year", "date")}
        for name, value in inherited.items():
            if name not in _NOT_INHERITED or parent.type == "xdata":
                child.fields.setdefault(name, self._spend(value, child.source))


def _is_bare_text(piece: str) -> bool:
    """Whether a value without braces cannot be meant as the name of a string."""
    is_word = piece[:1].isalpha() and " " not in piece and "/" not in piece
    return (
        not is_word
        or piece[:3].lower() in MONTHS
        or piece.lower() in ("true", "false")
        or bool(status_of(piece))
    )


def _unwrapped(block: blocks.Block) -> blocks.Block:
    """An entry with a repeated key or field is still readable."""
    return getattr(block, "ignore_error_block", None) or block


def _run_on_fields(name: str, value: str) -> Iterator[tuple[str, str]]:
    """Where a comma is missing, the next field stands in the value of the one before."""
    start, depth, quoted = 0, 0, False
    for mark in _NEXT_FIELD.finditer(value) if "=" in value else ():
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth == 0 and mark[0] == '"':
            quoted = not quoted
        elif depth == 0 and mark[1] and not quoted:
            yield name, value[start : mark.start()].strip().removesuffix(";")
            name, start = mark[1], mark.end()
    yield name, value[start:].strip()


def _concatenated(value: str) -> Iterator[str]:
    start, depth, quoted = 0, 0, False
    for mark in _MARK.finditer(value) if "#" in value else ():
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth == 0 and mark[0] == '"':
            quoted = not quoted
        elif depth == 0 and mark[0] == "#" and not quoted:
            yield value[start : mark.start()].strip()
            start = mark.end()
    yield value[start:].strip()
