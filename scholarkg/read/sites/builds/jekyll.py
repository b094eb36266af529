"""Which files `jekyll build` reads and writes, and the variables that its templates get."""

import posixpath
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import cache, cached_property, partial
from pathlib import PurePosixPath

from scholarkg.base import limits
from scholarkg.base.clock import compared, today
from scholarkg.base.diagnostics import Source
from scholarkg.language import wordlists
from scholarkg.read.documents.liquid.output import Output
from scholarkg.read.documents.liquid.syntax import Budget, Node, parse
from scholarkg.read.documents.liquid.values import UNTOLD, Lazy, Mark, Traced, traced, traced_fields
from scholarkg.read.documents.shown import is_after_today, is_true, withholding_key
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds import Build, lineage, merged
from scholarkg.read.sites.builds.patterns import matches
from scholarkg.read.sites.contents import Page, Text, text_at
from scholarkg.read.sites.detection import DATA_SUFFIXES, JEKYLL_CONFIGS, TABLE_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.includes import is_text, resolve

BODY_MARK = "its body"

_SPECIAL = tuple("._#~")
_ONLY_A_BUILD_KNOWS = ("pages", "html_pages", "static_files", "documents", "github", "tags", "categories")


class JekyllBuild(Build):
    def __init__(self, site: Folder) -> None:
        super().__init__(site)
        self.settings = config = site.settings(site.first(*JEKYLL_CONFIGS))
        self._included = config.texts("include") if "include" in config.data else self._assumed_includes()
        self._excluded = [one for one in config.texts("exclude") if one not in self._included]
        self.collections_folder = (config.text("collections_dir") or "").strip("./")
        labels = [*config.record("collections").data, *config.texts("collections")]
        self.collections = {posixpath.join(self.collections_folder, f"_{one}"): one for one in labels}
        self._parsed, self._budget = cache(parse), Budget()

    def _assumed_includes(self) -> list[str]:
        """A site that has its only front page there must be built with it."""
        return [] if any(PurePosixPath(one).stem == "index" for one in self.site.files()) else ["_pages"]

    def collection_of(self, path: str) -> str | None:
        return next((folder for folder in lineage(path) if folder in self.collections), None)

    def reads(self, path: str) -> bool:
        if not f"./{path}".startswith(f"./{(self.settings.text('source') or '').strip('./')}"):
            return False
        if collection := self.collection_of(path):
            inside = path[len(collection) + 1 :]
            return self._passes(inside, f"{posixpath.basename(collection)}/{inside}", path)
        return path in self._included or all(
            self._passes(posixpath.basename(one), one) for one in lineage(path)
        )

    def _passes(self, entry: str, *paths: str) -> bool:
        """Jekyll's filter of entries. It is not given the folders of a collection one by one."""
        name = posixpath.basename(entry)
        if _is_among(entry, self._included) or _is_among(name, self._included):
            return True
        is_special = entry.startswith(_SPECIAL) or name.startswith(_SPECIAL) or name.endswith("~")
        return not is_special and not any(_is_among(path, self._excluded) for path in paths)

    def front(self, page: Page) -> Record:
        """Over its defaults, of which those with the longest path win, and then those with a type."""
        kind = self.collections.get(self.collection_of(page.path) or "", "pages")
        path = page.path.removeprefix(f"{self.collections_folder}/")
        fitting = []
        for rule in self.settings.items("defaults"):
            scope = rule.record("scope")
            start = (scope.text("path") or "").lstrip("/")
            inside = start.removeprefix(f"{self.collections_folder}/")
            is_under = path.startswith(inside) or any(matches(one, start) for one in lineage(page.path))
            if is_under and scope.text("type") in (None, kind, kind.removesuffix("s")):
                fitting.append(((len(start), "type" in scope.data), rule.record("values").data))
        defaults = (values for _, values in sorted(fitting, key=lambda rule: rule[0]))
        return Record(merged(*defaults, page.front.data), page.front.source.file)

    def publishes(self, page: Page, is_entry: bool) -> bool:
        """An entry may yet have no page of its own, and be in no list."""
        front = dict(self.front(page).data)
        if is_true(self.settings.text("unpublished")):
            front.pop("published", None)
        return not withholding_key(front, is_entry) and (is_entry or self.writes(page))

    def writes(self, page: Page) -> bool:
        if not (label := self.collections.get(self.collection_of(page.path) or "")):
            return True
        named = re.match(r"\d{4}-\d\d-\d\d", posixpath.basename(page.path))
        is_early = is_after_today(self.front(page).text("date") or (named and named[0]))
        has_output = is_true(self.settings.record("collections").record(label).text("output"))
        return has_output and (not is_early or is_true(self.settings.text("future")))

    def layout(self, name: str | None) -> Page | None:
        paths = self.site.files((self.settings.text("layouts_dir") or "_layouts").strip("./"))
        path = next((path for path in paths if PurePosixPath(path).stem == name), None)
        return self.site.written_page(path) if path else None

    def layouts(self, page: Page) -> Iterator[Page]:
        """Its own first."""
        name = self.front(page).text("layout")
        for _ in range(limits.MAX_INCLUDE_DEPTH):
            if layout := self.layout(name):
                yield layout
                name = layout.front.text("layout")

    def text(self, page: Page, layout: Page | None = None) -> Text:
        template = layout or page
        if "{%" not in template.body and "{{" not in template.body:
            return text_at(template.body, Source(self.site.file(template.path)))
        output = self.run(template, page, with_theme=False)
        self.site.diagnostics += output.diagnostics
        return output.lines()

    def run(self, template: Page, page: Page, with_theme: bool = True, keeps_lists: bool = False) -> Output:
        """A page's own body, or one of its layouts. The theme's includes give no text about the owner."""
        from scholarkg.read.documents.liquid.rendering import Renderer

        variables = {
            "site": self._site,
            "page": self._document(page),
            "layout": traced_fields(template.front.data, ""),
            "content": self._body(page),
            "jekyll": {"environment": "production"},
        }
        renderer = Renderer(partial(self._load, page, with_theme), self._budget)
        return renderer.render(
            self._parsed(template.body, self.site.file(template.path)), variables, keeps_lists
        )

    def _load(self, page: Page, with_theme: bool, tag: Node, name: str, files: tuple[str, ...]) -> list[Node]:
        folder = (self.settings.text("includes_dir") or "_includes").strip("./")
        is_relative = tag.name == "include_relative"
        path = resolve(page.path, name) if is_relative else posixpath.normpath(f"{folder}/{name}")
        written = PurePosixPath(name)
        is_theme = written.suffix == ".liquid" or (
            written.suffix != ".md" and written.stem in wordlists.folded("sites", "theme-includes")
        )
        if not (is_text(name) or is_theme) or (is_theme and not is_relative and not with_theme):
            return []
        if len(files) > limits.MAX_INCLUDE_DEPTH or (self.site.file(path) in files and not with_theme):
            if not with_theme:
                self.site.warn_of_loop(path, tag.source)
            return []
        included = self.site.written_page(path)
        is_shown = included and not withholding_key(included.front.data)
        return self._parsed(included.body, self.site.file(path)) if included and is_shown else []

    @cached_property
    def _site(self) -> Lazy:
        config = self.site.data(self.site.first(*JEKYLL_CONFIGS))
        documents = {label: partial(self._documents, folder) for folder, label in self.collections.items()}
        known = traced_fields(config.data, config.source.file) | dict.fromkeys(_ONLY_A_BUILD_KNOWS, UNTOLD)
        known |= {"posts": []}  # a blog is not read
        makers = {name: partial(known.get, name) for name in known} | documents
        collections = [Lazy({"label": partial(str, one), "docs": docs}) for one, docs in documents.items()]
        data, now = partial(self._data, "_data"), lambda: f"{today()} 00:00:00"
        return Lazy(makers | {"data": data, "collections": lambda: collections, "time": now, **self._more()})

    def _more(self) -> dict[str, Callable[[], object]]:
        return {}

    def _data(self, folder: str) -> Lazy:
        def value(path: str) -> object:
            is_parsed = path.lower().endswith(DATA_SUFFIXES + TABLE_SUFFIXES)
            return traced(self.site.data(path).value, self.site.file(path)) if is_parsed else UNTOLD

        files = {PurePosixPath(path).stem: partial(value, path) for path in self.site.files(folder)}
        return Lazy(
            files | {name: partial(self._data, f"{folder}/{name}") for name in self.site.folders(folder)}
        )

    def _documents(self, folder: str) -> list[dict[str, object]]:
        pages = (self.published(path, is_entry=True) for path in self.site.files(folder, 2) if is_text(path))
        documents = [self._document(page) for page in pages if page and page.front.value is not None]
        return sorted(documents, key=_by_date)

    def _document(self, page: Page) -> dict[str, object]:
        front, address = self.front(page), f"/{page.path.rpartition('.')[0]}"
        fields = traced_fields(front.data, "") | traced_fields(page.front.data, page.front.source.file)
        url = front.text("permalink") or ("/" if address == "/index" else Traced(address, is_guess=True))
        given = {"url": url, "path": page.path, "name": posixpath.basename(page.path)}
        if label := self.collections.get(self.collection_of(page.path) or ""):
            given |= {"id": address, "collection": label, "slug": _slug(page.path)}
        return {"excerpt": self._body(page), **given, **fields, "content": self._body(page)}

    def _body(self, page: Page) -> Traced:
        """Stands for the rendered text."""
        return Traced("", frozenset([Mark(page.front.source.file, None, BODY_MARK)]), is_guess=True)


class JekyllBuildWithPosts(JekyllBuild):
    """Some labs keep each member or paper as a post of a category."""

    def __init__(self, site: Folder) -> None:
        super().__init__(site)
        folders = (posixpath.join(name, "_posts") for name in ("", *site.folders()) if self.reads(name))
        self._posts = list(filter(site.has, folders))
        self.collections |= dict.fromkeys(self._posts, "posts")

    def _more(self) -> dict[str, Callable[[], object]]:
        return {"categories": self._categories}

    def _categories(self) -> dict[str, list[dict[str, object]]]:
        """A post has those of its folder and of its front matter. The newest comes first."""
        found: dict[str, list[dict[str, object]]] = {}
        for folder in self._posts:
            for post in reversed(self._documents(folder)):
                day = re.match(r"\d{4}-\d\d-\d\d", PurePosixPath(str(post["path"])).name)
                if day and (
                    is_true(self.settings.text("future")) or not is_after_today(post.get("date") or day[0])
                ):
                    named = " ".join(Record(post, "").texts("categories", "category")).split()
                    for name in {*folder.split("/")[:-1], *named}:
                        found.setdefault(name, []).append(post)
        return found


def _slug(path: str) -> str:
    return re.sub(r"^\d{4}-\d\d-\d\d-", "", PurePosixPath(path).stem)


def _is_among(path: str, patterns: list[str]) -> bool:
    """Any start of a path matches, and `*` crosses folders."""
    plain = (pattern.removeprefix("./").lstrip("/") for pattern in patterns)
    return any(fnmatchcase(path, one) or f"{path}/".startswith(one) for one in plain if one)


def _by_date(document: dict[str, object]) -> tuple[int, str, str]:
    """One without a date has that of the build."""
    date = str(document.get("date") or "")
    return compared(date) if date else 0, date, str(document["path"])
