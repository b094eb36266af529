"""The marks file: what a language model marked on each page, for the user to read and commit."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from textwrap import fill, indent

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source, invalid
from scholarkg.base.files import name_of, read_text
from scholarkg.base.structured import Map, load_yaml
from scholarkg.profile.load import VERSION, Loader, check_version, items_of

UNSEEN = "-"  # in place of the digest of a line that the model has not read yet

_HEADER = f"""\
# What a language model marked on these pages. `scholarkg export` applies it, offline; corrections win.
# Each mark quotes its page. Change or delete one that is wrong. By `lines`, later edits are told.
version: {VERSION}
pages:
"""


class MarkedPage(Struct):
    page: str  # an address, or a path from the marks file
    lines: list[str]  # a digest of each line, by whose count the marks go
    marks: str
    source: Source | None = None


class MarksFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._pages: dict[str, list[MarkedPage]] = defaultdict(list)  # a site's file may hold several

    def name_for(self, file: str) -> str:
        if "://" in file or file.startswith("<"):
            return file
        try:
            return Path(os.path.relpath(file, self.path.parent)).as_posix()
        except ValueError:  # on another drive
            return Path(file).as_posix()

    def find(self, file: str, lines: list[str], siblings: Sequence[list[str]] = ()) -> MarkedPage | None:
        """By its name, or else by its whole content, so that a page may be renamed or piped in.

        `siblings` are the lines of the file's pages. A record belongs to the one that is most like it.
        """
        if named := self._pages.get(self.name_for(file)):
            own = [one for one in named if all(_likeness(one, lines) >= _likeness(one, s) for s in siblings)]
            return max(own, key=lambda page: _likeness(page, lines), default=None)
        return next((page for pages in self._pages.values() for page in pages if page.lines == lines), None)

    def put(self, page: MarkedPage, replacing: MarkedPage | None = None) -> None:
        others = [other for other in self._pages[page.page] if other is not replacing]
        self._pages[page.page] = [*others, page]

    def text(self) -> str:
        return _HEADER + "".join(_written(page) for _, pages in sorted(self._pages.items()) for page in pages)


def read_marks(path: Path) -> MarksFile:
    file, errors = name_of(path), list[Diagnostic]()
    data = load_yaml(read_text(path), file, duplicates=errors)
    if not isinstance(data, Map) or "pages" not in data:
        raise invalid("is not a marks file", Source(file), "name a file that `scholarkg mark` wrote")
    check_version(data, file)
    loader, stored = Loader(file, errors), MarksFile(path)
    loader.check_keys(data, ("version", "pages"))
    for item, line in items_of(data["pages"], data.lines["pages"]):
        texts = [item.get(key) or "" for key in ("page", "lines", "marks")] if isinstance(item, Map) else []
        if not (isinstance(item, Map) and all(texts[:2]) and all(isinstance(text, str) for text in texts)):
            hint = "restore its `page`, `lines` and `marks`, or delete it and run `scholarkg mark`"
            loader.error("this page's record is damaged", line, hint)
            continue
        loader.check_keys(item, ("page", "lines", "marks"))
        page, lines, marks = map(str, texts)
        stored.put(MarkedPage(page, lines.split(), marks, Source(file, item.lines.get("marks", line))))
    loader.raise_errors()
    return stored


def marks_at(path: Path) -> MarksFile:
    """Read once for all the pages of a run, and again when it has changed."""
    try:
        status = path.stat()
    except OSError:
        return read_marks(path)
    return _cached(path, Path.cwd(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1)
def _cached(path: Path, *state: object) -> MarksFile:
    return read_marks(path)


def _likeness(page: MarkedPage, lines: list[str]) -> float:
    return len({*page.lines} & {*lines}) / len({*page.lines, *lines})


def _written(page: MarkedPage) -> str:
    marks, lines = (indent(text, " " * 6) for text in (page.marks.strip(), fill(" ".join(page.lines), 100)))
    name = json.dumps(page.page, ensure_ascii=False)
    return f"\n  - page: {name}\n    marks: |\n{marks}\n    lines: |\n{lines}\n"
