"""Go's templates are not run. A people block of Hugo Blox says whom it shows, and else all entries count."""

from collections.abc import Iterator
from functools import cached_property

from scholarkg.language.labs import subject_of
from scholarkg.language.text import key
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds.hugo import HugoBuild
from scholarkg.read.sites.contents import Passage, text_of
from scholarkg.read.sites.detection import DATA_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import hugo, shared
from scholarkg.read.sites.labs.entries import Listed, entries_of
from scholarkg.read.sites.labs.showing import Showing, Topic, View


class Hugo(Showing):
    build: HugoBuild

    def __init__(self, site: Folder) -> None:
        super().__init__(site, *hugo.build_and_settings(site))
        self.root = self.build.root
        self._has_people_block = False

    def pages(self) -> Iterator[Topic]:
        """Widgets are parts of the page whose folder they are in."""
        pages = (topic for topic in super().pages() if not topic.page.front.text("widget"))
        yield from (topic for topic in pages if not topic.page.front.texts("user_groups"))  # an entry
        for path in self.paths:
            *_, folder, _ = path.split("/")
            is_part = folder == "home" or subject_of(folder) in ("people", "former")
            if is_part and (page := self.build.published(path)) and page.front.text("widget"):
                yield Topic(page, (folder,), is_front=folder == "home")

    def views(self, topic: Topic) -> Iterator[View]:
        page = topic.page
        blocks = [one for one in page.front.items("sections") if not withholding_key(one.data, is_entry=True)]
        own = [] if page.front.text("widget") or blocks else list(entries_of(page.front, page.path))[1:]
        yield View(self.passage(page), own)
        for block in (page.front, *blocks):
            content = block.record("content")
            title = content.text("title") or block.text("title") or ""
            heading = [(f"## {title}", block.source), ("", block.source)]
            text = heading + text_of(content, "text") if content.text("text") else []
            yield View(Passage(text), list(self._in_groups(content or block, title)))

    def _in_groups(self, block: Record, title: str) -> Iterator[Listed]:
        for group in block.texts("user_groups"):
            self._has_people_block = True
            authors = (one for one in self._authors.values() if group in one.entry.texts("user_groups"))
            yield from (one._replace(under=(title, group)) for one in authors)

    @cached_property
    def _authors(self) -> dict[str, Listed]:
        """By the key of their slug."""
        pages = (path for path in self.paths if path.startswith(f"{self.root}/author"))
        paths = [*pages, *(path for path in self.site.files("data/authors") if path.endswith(DATA_SUFFIXES))]
        found = ((path, next(self.entries([path]), None)) for path in paths if self.build.reads(path))
        return {key(shared.name_of(path)): one._replace(stored=("people",)) for path, one in found if one}

    def slugs(self) -> dict[str, str | None]:
        return {slug: hugo.display_name(author.entry) for slug, author in self._authors.items()}

    def stored(self) -> Iterator[Listed]:
        """Hugo Blox has co-authors among its authors. Of those with a group, a people block chooses."""
        authors = {one.entry.source.file for one in self._authors.values()}
        files = (path for path in self.site.files("data", 2) if path.endswith(DATA_SUFFIXES))
        for listed in (*super().stored(), *self.entries(filter(self.build.shows_data, files))):
            if listed.entry.source.file not in authors or (
                listed.entry.texts("user_groups") and not self._has_people_block
            ):
                yield listed
