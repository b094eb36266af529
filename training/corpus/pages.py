"""The table of pages, and getting each from its public repository."""

import csv
import hashlib
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from scholarkg.read.documents.formats import read_page
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet
from training.corpus.positions import read_positions

FOLDER = Path(__file__).parent
_FORMATS = {".pdf": "PDF", ".docx": "Word", ".tex": "LaTeX", ".txt": "text", ".html": "HTML", ".htm": "HTML"}
_LATEX_PARTS = (".tex", ".bib", ".cls", ".sty")


class Page(NamedTuple):
    repository: str
    commit: str
    path: str
    language: str
    field: str  # of research
    genre: str

    @property
    def account(self) -> str:
        return self.repository.partition("/")[0].lower()

    @property
    def id(self) -> str:
        return f"{self.account}-{_digest(f'{self.repository}/{self.path}')[:4]}"

    @property
    def format(self) -> str:
        return _FORMATS.get(PurePosixPath(self.path).suffix.lower(), "Markdown")

    @property
    def is_for_development(self) -> bool:
        """A tenth of the accounts, so that no one's second page is trained on."""
        return int(_digest(f"development {self.account}"), 16) % 10 == 0

    @property
    def file(self) -> Path:
        """Outside the checkout, since the pages are not ours."""
        folder = os.environ.get("SCHOLARKG_CORPUS") or user_cache_path("scholarkg") / "corpus"
        return Path(folder, self.id, self.path)

    @property
    def marks_file(self) -> Path:
        return FOLDER / "marks" / f"{self.id}.txt"

    @property
    def second_marks_file(self) -> Path:
        """An independent reading, which a few pages have."""
        return FOLDER / "second" / f"{self.id}.txt"

    def sheet(self) -> Sheet:
        return Sheet(read_page(self.file.read_bytes(), str(self.file)))

    def marked(self, file: Path | None = None) -> tuple[Sheet, list[Entry]]:
        sheet = self.sheet()
        return sheet, read_positions(sheet, (file or self.marks_file).read_text("utf-8"))[0]


def all_pages() -> list[Page]:
    with (FOLDER / "pages.tsv").open(encoding="utf-8", newline="") as table:
        return [Page(**row) for row in csv.DictReader(table, delimiter="\t")]


def get(pages: Iterable[Page], clones: Path | None) -> None:
    """Lays out those pages of one commit that can be had: from `clones` if it is given, else from GitHub."""
    pages = list(pages)
    repository, commit = pages[0].repository, pages[0].commit
    with TemporaryDirectory() as scratch:
        try:
            clone = (
                clones / repository.replace("/", "+") / "repo" if clones else _cloned(pages[0], Path(scratch))
            )
            store = clone / ".git" if (clone / ".git").exists() else clone
            names = _git(store, "ls-tree", "-rz", "--name-only", commit).decode().split("\0")
        except subprocess.CalledProcessError:
            return
        for page in pages:
            for name in (name for name in names if _belongs(name, page)):
                _save(store, commit, name, page.file.parents[page.path.count("/")] / name)


def _belongs(name: str, page: Page) -> bool:
    path = PurePosixPath(name)
    is_beside = path.is_relative_to(PurePosixPath(page.path).parent) and ".." not in path.parts
    return name == page.path or (page.format == "LaTeX" and is_beside and path.suffix in _LATEX_PARTS)


def _save(store: Path, commit: str, name: str, file: Path) -> None:
    try:
        content = _git(store, "cat-file", "blob", f"{commit}:{name}")
    except subprocess.CalledProcessError:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)


def _cloned(page: Page, store: Path) -> Path:
    """One commit, whose files are downloaded as they are read."""
    _git(store, "init", "--bare")
    _git(store, "remote", "add", "origin", f"https://github.com/{page.repository}")
    _git(store, "fetch", "--depth=1", "--filter=blob:none", "origin", page.commit)
    return store


def _git(store: Path, *arguments: str) -> bytes:
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
    command = ["git", f"--git-dir={store}", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, check=True).stdout


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
