"""A site's files. Nothing outside the folder is read, and a broken file costs only its own facts."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import cast

from msgspec.structs import replace

from scholarkg.base import limits
from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import Diagnostic, ScholarKGError, Source, invalid
from scholarkg.base.files import exists, is_file, is_folder, is_inside, listing, read_bytes
from scholarkg.base.structured import Map, Seq, Value, load_json, load_yaml
from scholarkg.base.toml_values import load_toml
from scholarkg.read.documents.templating import blank
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.contents import Page
from scholarkg.read.sites.detection import TABLE_SUFFIXES
from scholarkg.read.sites.samples.fingerprints import Samples
from scholarkg.read.sites.samples.values import without_samples

_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)[ \t]*\n(.*?\n)??(?:\1|\.\.\.)-*+[ \t]*(?:\n|\Z)", re.S)
_JSON_FRONT_MATTER = re.compile(
    r'\s*+\{\s*+".*?(?:^\}|\}(?=[ \t]*+\n(?![\s}]*+[,}"])))', re.S | re.M
)  # Hugo's
_JSON_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]++|\\.)*+"?|//[^\n]*+|/\*.*?(?:\*/|\Z)', re.S)
_SMALLER = "name the site's pages as inputs, with --one-person"


class Folder:
    """Paths are relative to the site, with forward slashes. Parsed data comes without sample content."""

    def __init__(self, root: Path, owner: str | None = None) -> None:
        self.root = root
        self.samples = Samples(owner)
        self.diagnostics: list[Diagnostic] = []
        self.unshown: list[Source] = []  # pages and entries that the built site would not show
        self._pages: dict[str, Page | None] = {}
        self._values: dict[str, Value] = {}
        self._texts: dict[str, str | None] = {}
        self._listings: dict[str, list[tuple[str, bool]]] = {}
        self._files_left, self._bytes_left = limits.MAX_SITE_FILES, limits.MAX_SITE_BYTES

    def file(self, path: str) -> str:
        return str(self.root / path)

    def has(self, path: str) -> bool:
        return exists(self.root / path) and is_inside((self.root / path).parent, self.root)

    def first(self, *paths: str) -> str | None:
        return next(filter(self.has, paths), None)

    def warn(self, message: str, source: Source, hint: str) -> None:
        self.diagnostics.append(Diagnostic("warning", message, source, hint))

    def warn_of_loop(self, path: str, source: Source) -> None:
        self.warn(f'the include of "{path}" never ends, and was cut off', source, "remove the loop")

    def skip(self, error: ScholarKGError) -> None:
        for problem in error.diagnostics:
            message = f"{problem.message}; the file was skipped" * (problem.severity == "error")
            self.diagnostics.append(replace(problem, severity="warning", message=message or problem.message))

    def files(self, folder: str = "", depth: int = 0, enters: Callable[[str], bool] = bool) -> Iterator[str]:
        """Those in `folder` first, then those of the subfolders whose names `enters` accepts."""
        entries = [(f"{folder}/{name}".lstrip("/"), name, is_dir) for name, is_dir in self._list(folder)]
        yield from (path for path, _, is_dir in entries if not is_dir)
        for path, name, is_dir in entries if depth else ():
            if is_dir and enters(name):
                yield from self.files(path, depth - 1, enters)

    def folders(self, folder: str = "") -> list[str]:
        return [name for name, is_dir in self._list(folder) if is_dir]

    def _list(self, folder: str) -> list[tuple[str, bool]]:
        if folder not in self._listings:
            readable = is_folder(self.root / folder) and self._stays_inside(folder)
            self._listings[folder] = self._scan(folder) if readable else []
        return self._listings[folder]

    def _scan(self, folder: str) -> list[tuple[str, bool]]:
        try:
            entries = listing(self.root / folder, limits.MAX_SITE_FILES + 1)
        except OSError as error:
            message = f"cannot be listed: {(error.strerror or str(error)).lower()}"
            self.warn(message, Source(self.file(folder)), "check the folder's permissions")
            return []
        self._files_left -= len(entries)
        if self._files_left < 0:
            raise invalid(
                f"holds more than {limits.MAX_SITE_FILES:,} files", Source(str(self.root)), _SMALLER
            )
        return [entry for entry in entries if not entry[0].startswith(".")]

    def _stays_inside(self, path: str) -> bool:
        if not (inside := is_inside(self.root / path, self.root)):
            hint = "copy it into the site, or name it as an input with --one-person"
            self.warn("leads out of the site, and was not read", Source(self.file(path)), hint)
        return inside

    def text(self, path: str | None) -> str | None:
        if path is None:
            return None
        if path not in self._texts:
            self._texts[path] = self._read(path)
        return self._texts[path]

    def _read(self, path: str) -> str | None:
        if not self._stays_inside(path) or not is_file(self.root / path):
            return None
        try:
            data = read_bytes(self.root / path)
            text = decode(data, self.file(path))
        except ScholarKGError as error:
            self.skip(error)
            return None
        self.spend(len(data))
        return text

    def spend(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            message = f"its pages, with what they include, exceed {limits.MAX_SITE_BYTES >> 20} MB"
            raise invalid(message, Source(str(self.root)), _SMALLER)

    def settings(self, path: str | None) -> Record:
        """A YAML, JSON or TOML file as it is written. A fault ends the run: it may say what to hold back."""
        if path and path not in self._values:
            text = self.text(path)
            self._values[path] = (
                _parse(text, PurePosixPath(path).suffix, self.file(path), 1) if text else None
            )
        return Record(self._values.get(path or ""), self.file(path or ""))

    def data(self, path: str | None) -> Record:
        """Such a file without samples; empty if there is none, or if it is broken."""
        file = self.file(path or "")
        try:
            return Record(without_samples(cast(Value, self.settings(path).value), file, self.samples), file)
        except ScholarKGError as error:
            self.skip(error)
            return Record(None, file)

    def page(self, path: str, is_entry: bool = False) -> Page | None:
        """Without samples. With `is_entry`, it may be one as a whole."""
        if not (page := self.written_page(path)) or page.front.value is None:
            return page
        source = page.front.source
        value = without_samples(cast(Value, page.front.value), source.file, self.samples, is_entry)
        return None if value is None else page._replace(front=Record(value, source.file, source.line))

    def written_page(self, path: str) -> Page | None:
        if path not in self._pages:
            self._pages[path] = None
            try:
                self._pages[path] = _page(path, text, self.file(path)) if (text := self.text(path)) else None
            except ScholarKGError as error:
                self.skip(error)
        return self._pages[path]


def _page(path: str, text: str, file: str) -> Page:
    if found := _FRONT_MATTER.match(text):
        line = text.count("\n", 0, found.end(1)) + 2
        value = _parse(found[2] or "", ".toml" if found[1] == "+++" else ".yml", file, line)
    elif found := _JSON_FRONT_MATTER.match(text):
        value = _parse(found[0], ".json", file, 1)
    else:
        return Page(path, Record(None, file, 1), text)
    return Page(path, Record(value, file, 1), blank(found) + text[found.end() :])


def _parse(text: str, suffix: str, file: str, line: int) -> Value:
    """Generators let the last of two equal keys win, so that is no fault here."""
    if suffix.lower() == ".toml":
        return load_toml(text, file, line)
    if suffix.lower() in TABLE_SUFFIXES:
        return _rows(text, "\t" if suffix.lower() == ".tsv" else ",", file)
    if suffix.lower() == ".json":
        return load_json(_without_comments(text), file, line, duplicates=[])
    return load_yaml(text, file, line, duplicates=[]) or Map(line)


def _rows(text: str, delimiter: str, file: str) -> Seq:
    reader, rows = csv.DictReader(io.StringIO(text), delimiter=delimiter), Seq(1)
    try:
        for cells in reader:
            rows.append(row := Map(reader.line_num))
            rows.lines.append(row.line)
            row.update({name: cell or None for name, cell in cells.items() if name})
    except csv.Error as error:
        raise invalid(f"is not a table: {error}", Source(file, reader.line_num), "check its quotes") from None
    return rows


def _without_comments(text: str) -> str:
    """Ruby reads JSON that has comments, so Jekyll sites come to hold some."""
    return _JSON_STRING_OR_COMMENT.sub(lambda found: found[0] if found[0][0] == '"' else blank(found), text)


def says(record: Record, key: str, answer: bool) -> bool:
    return (record.text(key) or "").lower() in (("true", "yes") if answer else ("false", "no"))
