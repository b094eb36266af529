"""What `hugo` publishes, in its production environment."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath

from scholarkg.base.diagnostics import Source
from scholarkg.base.patterns import finds
from scholarkg.read.documents import shown
from scholarkg.read.documents.markdown.hidden import hides_by_name
from scholarkg.read.documents.shown import is_false, is_true
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds import Build, lineage, merged
from scholarkg.read.sites.builds.patterns import matches
from scholarkg.read.sites.contents import Page, Text
from scholarkg.read.sites.detection import DATA_SUFFIXES, HUGO_CONFIGS
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.includes import expand

_ENVIRONMENT = "production"
_DATES = {
    "publishdate": ("publishdate", "pubdate", "published", "date"),
    "expirydate": ("expirydate", "unpublishdate"),
}
_CONFIG_PARTS = ("module", "cascade", "frontmatter", "languages")
GO_COMMENT = re.compile(r"\{\{-? ?/\*.*?(?:\*/ ?-?\}\}|\Z)|<!--.*?(?:-->|\Z)", re.S)
_GO_CONDITION = re.compile(r"\{\{-?\s*+(?:if|with)\b([^{}]*+)")
_KEPT_INNER = re.compile(r"(\$\w*+) *+:= *+\.Inner")
_ABOUT_THE_BUILD = re.compile(r"\bhugo\.|\b[sS]ite\.|\.Page\.Param|\$\.Param|\bnow\b|[gG]etenv|\bfalse\b")


class HugoBuild(Build):
    def __init__(self, site: Folder, variables: dict[str, object]) -> None:
        super().__init__(site)
        self._variables = variables
        self.settings = Record(merged(*_settings(site)), site.file(site.first(*HUGO_CONFIGS) or "config"))
        self.language = (self.settings.text("defaultcontentlanguage") or "en").lower()
        own = self.settings.record("languages").record(self.language).text("contentdir")
        base = posixpath.normpath(own or self.settings.text("contentdir") or "content")
        english = [f"{base}/english"] * (self.language == "en")
        self.root = site.first(f"{base}/{self.language}", *english) or base

    @cached_property
    def _disabled_languages(self) -> set[str]:
        """As the suffixes of their files."""
        languages = self.settings.record("languages")
        marked = [name for name in languages.data if is_true(languages.record(name).text("disabled"))]
        return {f".{name.lower()}" for name in (*marked, *self.settings.texts("disablelanguages"))}

    def text(self, page: Page) -> Text:
        return expand(self.site, page, self._variables, hides=self._shortcode_hides)

    def _shortcode_hides(self, name: str) -> bool | None:
        path = self.site.first(*(f"layouts/{folder}/{name}.html" for folder in ("_shortcodes", "shortcodes")))
        if not path:
            return hides_by_name(name)
        template = GO_COMMENT.sub("", self.site.text(path) or "")
        if any(map(_ABOUT_THE_BUILD.search, _GO_CONDITION.findall(template))):
            return None
        unused = [name for name in _KEPT_INNER.findall(template) if template.count(name) == 1]
        return template.count(".Inner") == len(unused)

    def reads(self, path: str) -> bool:
        if any(name[0] == "#" or name[-1] == "~" for name in path.split("/")):
            return False
        if not self._disabled_languages.isdisjoint(PurePosixPath(path.lower()).suffixes[-2:-1]):
            return False
        whole = self.site.root.absolute().as_posix()
        for pattern in self.settings.texts("ignorefiles"):
            found = {finds(pattern, f"{whole}/{part}") for part in lineage(path)}
            if None in found:
                self.site.diagnostics.append(
                    shown.untold(f"ignoreFiles: {pattern}", Source(self.settings.source.file))
                )
            if found != {False}:
                return False
        component = "data" if path.startswith("data/") else "content"
        mounts = self.settings.record("module").items("mounts")
        mounts = [mount for mount in mounts if (mount.text("target") or "").split("/")[0] == component]
        return not mounts or any(_is_mounted(path, mount) for mount in mounts)

    def publishes(self, page: Page, is_entry: bool) -> bool:
        *above, _ = lineage(page.path)
        bundles = (self._index(folder, "index") for folder in above)
        bundle = next(filter(None, bundles), None)
        if bundle and _stem(page.path) != "index":  # a resource, which only a template could show
            is_used = bool(page.front.text("widget")) or is_true(bundle.front.text("headless"))
            return is_used and self.publishes(bundle, False) and super().publishes(page, is_entry)
        front = self._front(page)
        folders = (folder for folder in above if folder.startswith(f"{self.root}/"))
        sections = filter(None, (self._index(folder, "_index") for folder in folders))
        if not all(self._is_due(self._front(one), one.path) for one in (*sections, page)):
            return False
        if shown.withholding_key({**front.data, "draft": None}, is_entry):
            return False
        if _stem(page.path) != "_index" and "page" in map(str.lower, self.settings.texts("disablekinds")):
            return False
        return self._is_seen(page, front, is_entry)

    def _is_seen(self, page: Page, front: Record, is_entry: bool) -> bool:
        """An entry is found through its list, and another page at its address."""
        if is_true(front.text("headless")):  # without a text, it only holds widgets
            return not is_entry and not page.body.strip()
        build = front.record("build", "_build")
        listed, rendered = (build.text(name) or "always" for name in ("list", "render"))
        is_listed = listed != "never" and not is_false(listed)
        has_page = rendered not in ("never", "link") and not is_false(rendered)
        if not is_entry:
            return has_page or (is_listed and "/author" in page.path)
        if listed == "local" and not has_page:  # only its section could list it
            above = (self._index(folder, "_index") for folder in reversed(lineage(page.path)[:-1]))
            section = next(filter(None, above), None)
            return not section or self._is_seen(section, self._front(section), False)
        return is_listed

    def _is_due(self, front: Record, path: str) -> bool:
        if is_true(front.text("draft")) and not is_true(self.settings.text("builddrafts")):
            return False
        name, start = self._date(front, path, "publishdate")
        is_early = shown.is_embargoed(start) if name == "publishdate" else shown.is_after_today(start)
        is_late = shown.has_expired(self._date(front, path, "expirydate")[1])
        return not (
            (is_early and not is_true(self.settings.text("buildfuture")))
            or (is_late and not is_true(self.settings.text("buildexpired")))
        )

    def _date(self, front: Record, path: str, kind: str) -> tuple[str, str | None]:
        """The first key that gives this kind of date, and its value."""
        for given in self.settings.record("frontmatter").texts(kind) or [":default"]:
            given = given.lower()
            aliases = [name for name in _DATES.get(given, ()) if name != "date"] or [given]
            for name in _DATES[kind] if given == ":default" else aliases:
                value = _name(path)[:10] if name == ":filename" else front.text(name)
                if shown.moment(value):
                    return name, value
        return kind, None

    def _index(self, folder: str, stem: str) -> Page | None:
        paths = [path for path in self.site.files(folder) if _stem(path) == stem and self.reads(path)]
        own = [path for path in paths if PurePosixPath(path).suffixes[:-1] in ([], [f".{self.language}"])]
        if not own or (stem == "index" and not folder.startswith(f"{self.root}/")):
            return None
        # One that cannot be parsed may hold back all that is below it.
        is_risky = re.search("cascade|draft", self.site.text(own[0]) or "", re.I)
        return self.site.written_page(own[0]) or Page(
            own[0], Record({"cascade": {"draft": str(bool(is_risky))}}, ""), ""
        )

    def _front(self, page: Page) -> Record:
        """With what cascades down to it. The nearest value of a key wins."""
        front = _lowered(page.front.data)
        above = (self._index(folder, "_index") for folder in reversed(lineage(page.path)[:-1]))
        givers = [Record(_lowered(one.front.data), "") for one in above if one]
        for giver in (*givers, self.settings.record("languages").record(self.language), self.settings):
            for rule in giver.items("cascade"):
                if self._is_target(page.path, rule.record("target", "_target")):
                    front = {**rule.data, **front}
        return Record(front, page.front.source.file)

    def _is_target(self, path: str, target: Record) -> bool:
        inside = path.removeprefix(self.root)
        logical = (
            posixpath.dirname(inside) if _stem(path) in ("index", "_index") else inside.rpartition(".")[0]
        )
        kind = "page" if _stem(path) != "_index" else "home" if logical == "/" else "section"
        facts = {"path": logical, "kind": kind, "lang": self.language, "environment": _ENVIRONMENT}
        patterns = {name: target.text(name) for name in facts}
        return all(_glob_matches(facts[name], one) for name, one in patterns.items() if one)

    @cached_property
    def _templates(self) -> str | None:
        """All their text; None if some are not in the site."""
        folders = ["layouts", *(f"themes/{name}/layouts" for name in self.settings.texts("theme"))]
        if self.settings.record("module").items("imports") or not all(map(self.site.has, folders)):
            return None
        paths = (path for folder in folders for path in self.site.files(folder, 4) if path.endswith(".html"))
        return "\n".join(GO_COMMENT.sub("", self.site.text(path) or "") for path in paths)

    def shows_data(self, path: str) -> bool:
        """Go's templates are not run. One that names the file is taken to show it."""
        name = re.escape(PurePosixPath(path).stem)
        is_named = self._templates is None or re.search(rf"""[."`]{name}\b""", self._templates)
        if not (is_shown := bool(is_named) and self.reads(path)):
            self.site.unshown.append(Source(self.site.file(path)))
        return is_shown


def _settings(site: Folder) -> Iterator[dict[str, object]]:
    yield _lowered(site.settings(site.first(*HUGO_CONFIGS)).data)
    for path in (path for name in ("_default", _ENVIRONMENT) for path in site.files(f"config/{name}")):
        stem = PurePosixPath(path).stem.lower()
        if stem in ("hugo", "config", *_CONFIG_PARTS) and path.endswith(DATA_SUFFIXES):
            value = site.settings(path).value
            is_whole = stem not in _CONFIG_PARTS or (isinstance(value, dict) and [*value] == [stem])
            yield _lowered(value if is_whole else {stem: value})


def _lowered(settings: object) -> dict[str, object]:
    """Hugo's keys have no case."""

    def inner(value: object) -> object:
        if isinstance(value, list):
            return [inner(item) for item in value]
        return _lowered(value) if isinstance(value, dict) else value

    return {name.lower(): inner(value) for name, value in Record(settings, "").data.items()}


def _stem(path: str) -> str:
    return PurePosixPath(path).name.partition(".")[0]


def _name(path: str) -> str:
    return PurePosixPath(path).parent.name if _stem(path) == "index" else _stem(path)


def _glob_matches(path: str, pattern: str) -> bool:
    """In Hugo, `**` crosses folders even as a part of a name."""
    spread = re.sub(r"(?<![*/{,])\*\*(?![*/])", "{*,*/**}", re.sub(r"\*\*(?=[^*/,}])", "{*,**/*}", pattern))
    return matches(path.lstrip("/"), re.sub("(^|[{,])/", r"\1", spread), ignore_case=True)


def _is_mounted(path: str, mount: Record) -> bool:
    source = posixpath.normpath(mount.text("source") or "").strip("/")
    if path != source and not path.startswith(f"{source}/"):
        return False
    inside = path[len(source) + 1 :]
    rules = mount.texts("files")
    wanted = [*mount.texts("includefiles"), *(rule for rule in rules if not rule.startswith("! "))]
    unwanted = [*mount.texts("excludefiles"), *(rule[2:] for rule in rules if rule.startswith("! "))]
    if any(_glob_matches(part, rule) for rule in unwanted for part in lineage(inside)):
        return False
    return not wanted or any(_glob_matches(inside, rule) for rule in wanted)
