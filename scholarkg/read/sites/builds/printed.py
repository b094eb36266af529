"""What a Jekyll site's templates print of its data, found by running them."""

import re
from collections.abc import Iterator
from functools import cached_property

from scholarkg.base.diagnostics import InvalidDataError, Source
from scholarkg.read.documents.liquid.output import Output
from scholarkg.read.documents.liquid.values import Mark
from scholarkg.read.importers.records import Record, members
from scholarkg.read.sites.builds.jekyll import BODY_MARK, JekyllBuild
from scholarkg.read.sites.contents import BODY, Page, Section
from scholarkg.read.sites.includes import is_text
from scholarkg.read.sites.keys import renamed
from scholarkg.read.sites.vocabulary import kind_of

# A year or a type may be printed as the heading over other entries.
_NAMING_FIELDS = (
    "title",
    "name",
    "text",
    "citation",
    "position",
    "company",
    "degree",
    "institution",
    "course",
    "organization",
    "event",
)
# Whole, in parts, or through an include.
_CONTENT = re.compile(r"\{\{-?\s*+content\b|= *+(?:page\.)?content *+\| *+split\b|\bcontent=content\b")
_TAG = re.compile(r"\{[{%][^{}]*+")


class Printed:
    """Templates are run only as far as a question needs."""

    def __init__(self, build: JekyllBuild, paths: list[str]) -> None:
        self._build, self._paths = build, paths
        self._pages = [page for path in paths if (page := build.published(path))]
        self._marks: set[Mark] = set()
        self._tags: list[tuple[str, str]] = []
        self._waiting = self._outputs()

    def _outputs(self) -> Iterator[Output]:
        templates = [(page, page) for page in self._pages if self.shows_body(page)]
        templates += [(layout, page) for page in self._pages for layout in self._build.layouts(page)]
        for template, page in templates:
            if "{%" in template.body or "{{" in template.body:
                try:
                    yield self._build.run(template, page)
                except InvalidDataError as error:  # what it lists is left out
                    self._build.site.skip(error)

    def _run_next(self) -> bool:
        if output := next(self._waiting, None):
            self._marks |= output.marks
            self._tags += output.tags
        return output is not None

    def shows_body(self, page: Page) -> bool:
        layout = self._build.layout(self._build.front(page).text("layout"))
        if not layout or _CONTENT.search(layout.body) or not page.body.strip():
            return True
        return _body_mark(page.front) in self._build.run(layout, page).marks

    def tags(self, *names: str) -> list[str]:
        """What follows the name in each such tag that is reached."""
        while self._run_next():
            pass
        return [text for name, text in self._tags if name in names]

    def mentions(self, pattern: str) -> bool:
        """Whether any tag in the site holds it, reached or not."""
        return re.search(pattern, self._all_tags) is not None

    @cached_property
    def _all_tags(self) -> str:
        site = self._build.site
        parts = [path for folder in ("_layouts", "_includes") for path in site.files(folder, 2)]
        texts = (
            site.text(path) or ""
            for path in (*self._paths, *parts)
            if is_text(path) or path.endswith(".liquid")
        )
        return "\n".join(tag for text in texts for tag in _TAG.findall(text))

    @cached_property
    def foreign_kinds(self) -> set[str | None]:
        """What the layouts that are not in the site are named for, and their theme."""
        names = {self._build.front(page).text("layout") for page in self._pages} - {None, "none"}
        missing = [name for name in names if not self._build.layout(name)]
        theme = self._build.settings.text("remote_theme", "theme") if missing else None
        return {kind_of(name) for name in (*missing, *filter(None, [theme]))}

    def part_of(self, section: Section, name: str) -> Section:
        """Its entries that are printed. `name` is what templates call their file, key or collection.

        Of what no template in the site refers to, a theme is taken to show that which it is named for.
        """
        if self.foreign_kinds & {"about", section.kind} and not self.mentions(_use_of(name)):
            return section
        return Section(section.kind, [one for one in section.entries if self._shows(one, section.kind)])

    def shows_some_of(self, data: Record, name: str) -> bool:
        """For a file that describes the owner, which any theme may show."""
        if not data or (self.foreign_kinds and not self.mentions(_use_of(name))):
            return True
        while all(mark.file != data.source.file for mark in self._marks):
            if not self._run_next():
                self._build.site.unshown.append(Source(data.source.file))
                return False
        return True

    def _shows(self, entry: Record, kind: str) -> bool:
        fields = renamed(entry, kind).data
        named = [fields[name] for name in _NAMING_FIELDS if name in fields]
        file, line = entry.source.file, entry.source.line
        wanted = {Mark(file, line, text) for text in named if isinstance(text, str)} or set(_marks_of(entry))
        wanted |= {_body_mark(entry)} if BODY in entry.data else set()
        while wanted.isdisjoint(self._marks):
            if not self._run_next():
                self._build.site.unshown.append(Source(file, line))
                return False
        return True


def _use_of(name: str) -> str:
    return rf"""\b(?:site|data|page)(?:\.|\[["']){re.escape(name)}(?![\w-])"""


def _body_mark(front: Record) -> Mark:
    return Mark(front.source.file, None, BODY_MARK)


def _marks_of(entry: Record) -> Iterator[Mark]:
    for value in entry.data.values() if entry else [entry.value]:
        if isinstance(value, str):
            yield Mark(entry.source.file, entry.source.line, value)
        elif isinstance(value, list):
            yield from (mark for item in members(value, entry.source.file) for mark in _marks_of(item))
