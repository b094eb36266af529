"""Jekyll's templates are run, and each value that they print leads back to its entry."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from pathlib import PurePosixPath

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError
from scholarkg.language.labs import subject_of
from scholarkg.read.documents.liquid.output import Output
from scholarkg.read.importers.records import Record, members
from scholarkg.read.sites.builds.jekyll import JekyllBuild, JekyllBuildWithPosts
from scholarkg.read.sites.builds.printed import Printed
from scholarkg.read.sites.contents import Bibliography, Page, Passage
from scholarkg.read.sites.detection import DATA_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import jekyll, shared
from scholarkg.read.sites.keys import renamed
from scholarkg.read.sites.labs.entries import Listed, texts_of
from scholarkg.read.sites.labs.showing import Showing, Topic, View

_NAMING = ("name", "given", "family")
_EMPTY_PAGE = 100  # characters


class Jekyll(Showing):
    build: JekyllBuild

    def __init__(self, site: Folder) -> None:
        super().__init__(site, JekyllBuildWithPosts(site), jekyll.settings(site))

    def enters(self, folder: str) -> bool:
        return folder not in ("_layouts", "_includes") and super().enters(folder)

    def pages(self) -> Iterator[Topic]:
        # Without front matter, only a file that a link may name is a page.
        topics = [
            one for one in super().pages() if one.page.front.value is not None or one.page.path[0] != "_"
        ]
        front = jekyll.home_among(self.site, [topic.page for topic in topics])
        return (topic._replace(is_front=topic.page is front) for topic in topics)

    def views(self, topic: Topic) -> Iterator[View]:
        """Its body, and a layout that is there to list something."""
        page = topic.page
        layout = next(self.build.layouts(page), None)
        layouts = [layout] if layout and self._may_list(layout, topic) else []
        for template in [page] * self._printed.shows_body(page) + layouts:
            try:
                output = self.build.run(template, page, keeps_lists=True)
            except InvalidDataError as error:
                self.site.skip(error)
                continue
            self.site.diagnostics += filter(partial(_may_hide_entries, topic), output.diagnostics)
            is_html = not template.path.endswith((".md", ".markdown")) and "markdownify" not in template.body
            whole = Passage(output.lines(), page.front.text("title"), html=is_html, site=self.site.root)
            prose = self.build.run(page, page, with_theme=False).lines() if template is page else []
            yield View(whole, list(self._listed(output, template)), whole._replace(text=prose))

    def _may_list(self, layout: Page, topic: Topic) -> bool:
        if (
            topic.is_front
            or subject_of(shared.stem(layout.path))
            or len(topic.page.body.strip()) < _EMPTY_PAGE
        ):
            return True
        others = (self.build.front(one.page).text("layout") for one in self.topics if one.page != topic.page)
        return any(topic.subjects) and PurePosixPath(layout.path).stem not in others

    def _listed(self, output: Output, template: Page) -> Iterator[Listed]:
        places: dict[str, dict[tuple[int | None, str], list[int]]] = defaultdict(lambda: defaultdict(list))
        for line, mark in output.placed:
            places[mark.file][mark.line, mark.text].append(line)
        places.pop("", None)  # defaults, and a layout's own settings
        for file, placed in places.items():
            path = self.path_of(file)
            for listed in self.entries([path]):
                lines = {text: placed[at, text] for at, text in _values(listed.entry) if (at, text) in placed}
                fields = renamed(listed.entry, "member").data
                names = (*map(fields.get, _NAMING), *map(listed.entry.data.get, ("title", "citation")))
                where = {line for name in names if isinstance(name, str) for line in lines.get(name, ())}
                anywhere = frozenset(line for own in lines.values() for line in own)
                groups = (one for one in texts_of(listed.entry, "group") if one in template.body)
                chosen_by = tuple(one for one in groups if subject_of(one) == "former")
                printed = self._with_own_page(path, lines) if where else None
                yield from (
                    listed._replace(under=chosen_by, printed=printed, line=line, lines=anywhere)
                    for line in sorted(where)
                )

    def _with_own_page(self, path: str, printed: Iterable[str]) -> frozenset[str] | None:
        page = self.build.published(path) if shared.is_page(path) else None
        if not page or subject_of(self.build.collection_of(path) or "") == "works":
            return frozenset(printed)
        layout = next(self.build.layouts(page), None)
        return layout and frozenset([*printed, *(mark.text for mark in self.build.run(layout, page).marks)])

    def stored(self) -> Iterator[Listed]:
        """An entry without a page counts if any page has its name, or if only the theme could show it."""
        files = [path for path in self.site.files("_data", 2) if path.lower().endswith(DATA_SUFFIXES)]
        for listed in (*super().stored(), *self.entries(files)):
            path = self.path_of(listed.entry.source.file)
            if (shared.is_page(path) and self.build.published(path)) or self._printed.foreign_kinds:
                yield listed
            elif (name := renamed(listed.entry, "member").text("name")) and name in self._all_text:
                yield listed._replace(
                    printed=frozenset(text for _, text in _values(listed.entry) if text in self._all_text)
                )

    @cached_property
    def _all_text(self) -> str:
        return "\n".join(
            line for topic in self.pages() for view in self.views(topic) for line, _ in view.passage.text
        )

    def bibliographies(self, topics: list[Topic]) -> Iterable[Bibliography]:
        pages = [topic.page for topic in topics]
        printed = self._printed if topics is self.topics else Printed(self.build, [one.path for one in pages])
        return jekyll.bibliographies(self.build, printed, pages, self.settings.address) if pages else ()

    @cached_property
    def _printed(self) -> Printed:
        return Printed(self.build, [topic.page.path for topic in self.topics])


def _may_hide_entries(topic: Topic, untold: Diagnostic) -> bool:
    """A theme's buttons and icons have many conditions that cannot be told, and that cost no fact."""
    is_own = untold.source is not None and untold.source.file == topic.page.front.source.file
    return any(topic.subjects) and (is_own or "{% for " in untold.message)


def _values(entry: Record) -> Iterator[tuple[int | None, str]]:
    """Each with the line of the mapping that holds it."""
    for value in entry.data.values():
        if isinstance(value, str):
            yield entry.source.line, value
        elif isinstance(value, dict):
            yield from _values(Record(value, entry.source.file))
        elif isinstance(value, list):
            yield from (one for item in members(value, entry.source.file) for one in _values(item))
