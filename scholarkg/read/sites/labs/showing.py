"""What a lab's site shows: its pages about people and works, and the entries that they list."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from scholarkg.language import wordlists
from scholarkg.language.labs import Subject, subject_of, subjects_of
from scholarkg.language.name_fields import known_names_in
from scholarkg.language.text import words
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.attachments import SCRIPT
from scholarkg.read.sites.builds import Build
from scholarkg.read.sites.contents import Bibliography, Contents, Page, Passage
from scholarkg.read.sites.detection import DATA_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.labs.entries import Listed, entries_of
from scholarkg.read.sites.vocabulary import kind_of

_LONGEST_ITEM = 5  # words
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|^[ \t]*(?:#|//).*?$", re.S | re.M)
_LOADED = re.compile(r"""(?<!href=)(?<!href = )["']([\w./-]{1,200}\.(?:ya?ml|json|csv|tsv|bib))["']""")


def menu_item(label: str | None) -> str:
    """A long one is the title of a paper or a post, whatever words it has."""
    return label if label and len(words(label)) <= _LONGEST_ITEM else ""


class Topic(NamedTuple):
    """A page, and what it is called."""

    page: Page
    names: tuple[str, ...]
    is_front: bool = False

    @property
    def subjects(self) -> set[Subject | None]:
        return set() if self.is_front else subjects_of(self.names)

    @property
    def is_cv(self) -> bool:
        """The head's: its students and committees are not the lab."""
        return not self.is_front and any(wordlists.says("sites", name, "cv") for name in self.names)

    @property
    def is_of_one(self) -> bool:
        return any(known_names_in(name) and not subject_of(name) for name in self.names)

    @property
    def is_about_lab(self) -> bool:
        return self.is_front or ("about" in map(kind_of, self.names) and not any(self.subjects))


class View(NamedTuple):
    """A page, or a part of one, as it is built."""

    passage: Passage
    listed: list[Listed]
    prose: Passage | None = None  # without what its loops list


class Showing:
    """Each generator's says where pages are, and how they come to list entries."""

    root = ""

    def __init__(self, site: Folder, build: Build, settings: Contents) -> None:
        self.site, self.build, self.settings = site, build, settings

    def pages(self) -> Iterator[Topic]:
        """All that a visitor can reach from the menu."""
        subjects = {path: subject_of(menu_item(shared.name_of(path))) for path in self.paths}
        at_top = {subjects[path] for path in self.paths if shared.is_top_level(self._inside(path))}
        for path, subject in subjects.items():
            inside = self._inside(path)
            # A project's people, or last year's, count only where the lab lists none.
            is_near = shared.is_top_level(inside) or (
                subject and (subject not in at_top or subject_of(inside.partition("/")[0]))
            )
            if (
                is_near
                and (page := self.build.published(path))
                and shared.language_of(page) in self._languages
            ):
                is_front = "/" not in inside and shared.is_index(path)
                title = re.split(r" [-–|]+ ", page.front.text("title") or "")[-1]
                yield Topic(page, (menu_item(shared.name_of(path)), menu_item(title)), is_front)

    def views(self, topic: Topic) -> Iterator[View]:
        files = (path for path in self.named_files(topic) if not path.endswith(".bib"))
        yield View(self.passage(topic.page), list(self.entries(files)))

    def stored(self) -> Iterator[Listed]:
        """For where no page is known to list them: the entries that have pages of their own."""
        return self.entries(path for path in self.paths if not shared.is_top_level(self._inside(path)))

    def _inside(self, path: str) -> str:
        return path.removeprefix(self.root).lstrip("/")

    def bibliographies(self, topics: list[Topic]) -> Iterable[Bibliography]:
        """Those that these pages print."""
        files = (path for topic in topics if "works" in topic.subjects for path in self.named_files(topic))
        return [Bibliography(path) for path in files if path.endswith(".bib")]

    def single_pages(self) -> Iterator[Topic]:
        """Every page, under the title and the name that it gives itself."""
        for page in filter(None, map(self.build.published, self.paths)):
            names = (
                page.front.text("name", "title") or "",
                re.sub(r"[\W_]+", " ", shared.name_of(page.path)),
            )
            yield Topic(page, names)

    def slugs(self) -> dict[str, str | None]:
        """The names that bylines give by a short form."""
        return {}

    def tables(self) -> Iterator[Record]:
        """The settings and data that may word a member's role."""
        yield from self.settings.titles
        for path in (*self.site.files("_data"), *self.site.files("data")):
            if path.endswith(DATA_SUFFIXES) and subject_of(shared.stem(path)) not in ("works", "elsewhere"):
                yield Record({"": self.site.data(path).value}, path)

    def named_files(self, topic: Topic) -> Iterator[str]:
        """The data that the code on a page of people or works loads, to list it."""
        source = _COMMENT.sub("", topic.page.body) if any(topic.subjects) else ""
        scripts = filter(self.site.has, (resolve(topic.page.path, name) for name in SCRIPT.findall(source)))
        source += "".join(_COMMENT.sub("", self.site.text(path) or "") for path in scripts)
        for name in dict.fromkeys(_LOADED.findall(source)):
            yield from filter(None, [self.site.first(resolve(topic.page.path, name), resolve("", name))])

    @cached_property
    def topics(self) -> list[Topic]:
        """The front page, and those that may list the lab's own people or works."""
        return [
            topic
            for topic in sorted(self.pages(), key=lambda topic: not topic.is_front)
            if topic.is_front or not topic.page.front.text("abstract", "doi", "publication")  # a paper
            if topic.subjects.isdisjoint(("others", "elsewhere"))
            if topic.is_front or not any(map(known_names_in, topic.names)) or any(topic.subjects)
        ]

    @cached_property
    def paths(self) -> list[str]:
        """Of a page's source and its rendering, only the source."""
        paths = [path for path in self.site.files(self.root, 3, self.enters) if shared.is_page(path)]
        sources = {path.rpartition(".")[0] for path in paths if not shared.is_html(path)}
        return [path for path in paths if not shared.is_html(path) or path.rpartition(".")[0] not in sources]

    def enters(self, folder: str) -> bool:
        is_unread = folder.lower() in wordlists.folded("sites", "unread-folders") or folder == "_site"
        return not is_unread and shared.is_not_translated(folder) and subject_of(folder) != "elsewhere"

    @property
    def _languages(self) -> tuple[str | None, ...]:
        return None, "en", getattr(self.build, "language", "")[:2]

    def passage(self, page: Page) -> Passage:
        title = page.front.text("title")
        return Passage(self.build.text(page), title, html=shared.is_html(page.path), site=self.site.root)

    def entries(self, paths: Iterable[str]) -> Iterator[Listed]:
        """Those in these pages and data files, but for drafts and samples."""
        for path in paths:
            if not shared.is_page(path):
                yield from entries_of(self.site.data(path), path)
            elif self.build.published(path, is_entry=True):
                yield from (
                    one for page in shared.entries_in(self.build, [path]) for one in entries_of(page, path)
                )

    def path_of(self, file: str) -> str:
        return PurePosixPath(file.replace("\\", "/")).relative_to(self.site.root.as_posix()).as_posix()
