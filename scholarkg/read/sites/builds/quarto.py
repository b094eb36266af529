"""What `quarto render` publishes."""

import posixpath
import re
from collections.abc import Iterator

from scholarkg.read.documents.markdown.hidden import Conditions
from scholarkg.read.documents.shown import is_true, withholding_key
from scholarkg.read.importers.records import Record, as_text, members
from scholarkg.read.sites.builds import Build, lineage, merged
from scholarkg.read.sites.builds.patterns import matches
from scholarkg.read.sites.contents import Page, Text
from scholarkg.read.sites.detection import QUARTO_CONFIGS
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.includes import expand, resolve

_SET_PROFILE = re.compile(r"""^(?:export )?QUARTO_PROFILE *= *["']?([\w, -]*)""", re.M)
_CHOOSES_PROFILE = re.compile("--profile|QUARTO_PROFILE")
_BUILD_SCRIPTS = ("Makefile", "justfile", "netlify.toml", ".gitlab-ci.yml")
_SAME_FORMATS = (frozenset({"html", "html:js"}), frozenset({"pdf", "latex"}))


class QuartoBuild(Build):
    def __init__(self, site: Folder, variables: dict[str, object]) -> None:
        super().__init__(site)
        self._variables = variables
        base = self._with_files(site.settings(site.first(*QUARTO_CONFIGS)), "")
        active = list(_profiles(site, Record(base, "")))
        files = (site.first(f"_quarto-{name}.yml", f"_quarto-{name}.yaml") for name in reversed(active))
        layers = [base, *(self._with_files(site.settings(path), "") for path in files)]
        self.settings = Record(merged(*layers), site.file(QUARTO_CONFIGS[0]))
        # Lists are joined, not replaced.
        self._rules = [rule for one in layers for rule in Record(one, "").record("project").texts("render")]
        self._drafts = [path for one in layers for path in Record(one, "").record("website").texts("drafts")]
        self._profiles = None if _is_profile_open(site, active) else frozenset(active)

    def _with_files(self, settings: Record, path: str) -> dict[str, object]:
        names = (resolve(path, name) for name in settings.texts("metadata-files"))
        return merged(settings.data, *(self.site.settings(name).data for name in names))

    def reads(self, path: str) -> bool:
        if any(name.startswith("_") for name in path.split("/")):
            return False
        if chapters := set(_chapters(self.settings.record("book"))):
            return path in chapters
        return is_chosen(path, self._rules, anywhere=False) if self._rules else True

    def metadata(self, page: Page) -> Record:
        """Its front matter, over that of its folders and of the project."""
        folders = ["", *(f"{folder}/" for folder in lineage(page.path)[:-1])]
        paths = (self.site.first(f"{one}_metadata.yml", f"{one}_metadata.yaml") for one in folders)
        inherited = (self._with_files(self.site.settings(path), path) for path in paths if path)
        whole = merged(self.settings.data, *inherited, self._with_files(page.front, page.path))
        html = Record(whole, "").record("format").record("html")
        return Record(merged(whole, html.data, page.front.data), page.front.source.file)

    def publishes(self, page: Page, is_entry: bool) -> bool:
        is_draft = is_true(self.metadata(page).text("draft")) or page.path in self._drafts
        if is_draft and self.settings.record("website").text("draft-mode") != "visible":
            return False
        return not withholding_key({**page.front.data, "draft": None}, is_entry)

    def text(self, page: Page) -> Text:
        metadata = self.metadata(page)

        def meta(name: str) -> bool:
            value: object = metadata.data
            for part in name.split("."):
                value = Record(value, "").data.get(part)
            return isinstance(value, str) and value.lower() == "true"

        named = [*page.front.record("format").data, *page.front.texts("format")]
        own = "html" if not named or any(name.endswith("html") for name in named) else named[0].split("-")[-1]
        formats = next((same for same in _SAME_FORMATS if own in same), frozenset({own}))
        return expand(self.site, page, self._variables, Conditions(formats, self._profiles, meta))


def is_chosen(path: str, rules: list[str], anywhere: bool = True) -> bool:
    """A glob holds in any folder. So does a plain name after `!`, or with `anywhere`."""

    def fits(rule: str, floats: bool) -> bool:
        floats = (floats or bool(re.search(r"[*?\[{]", rule))) and not rule.startswith(("/", "./"))
        pattern = "**/" * floats + posixpath.normpath(rule).lstrip("/")
        return any(matches(part, pattern) for part in lineage(path)) or pattern == "."

    is_wanted = any(fits(rule, anywhere) for rule in rules if not rule.startswith("!"))
    return is_wanted and not any(fits(rule[1:], True) for rule in rules if rule.startswith("!"))


def lists(listing: Record, item: Record) -> bool:
    """Whether an item passes the listing's `include` and `exclude`."""

    def fits(wanted: Record, name: str) -> bool:
        values, patterns = item.texts(name), wanted.texts(name)
        return any(value == one or matches(value[:200], one) for value in values for one in patterns)

    include, exclude = listing.record("include"), listing.record("exclude")
    is_included = all(fits(include, name) for name in include.data)
    return is_included and not any(fits(exclude, name) for name in exclude.data)


def _chapters(book: Record) -> Iterator[str]:
    for item in (*book.items("chapters"), *book.items("appendices")):
        yield from filter(None, [item.text("href", "file", "part") if item else as_text(item.value)])
        yield from _chapters(item)


def _profiles(site: Folder, config: Record) -> Iterator[str]:
    found = _SET_PROFILE.search(site.text(site.first("_environment")) or "")
    profile = config.record("profile")
    active = re.findall(r"[\w-]+", found[1]) if found else profile.texts("default")
    yield from active
    groups = profile.items("group")
    for group in [one.value for one in groups if isinstance(one.value, list)] or [profile.texts("group")]:
        names = [name for one in members(group, "") if (name := as_text(one.value))]
        yield from names[:1] if set(active).isdisjoint(names) else ()


def _is_profile_open(site: Folder, active: list[str]) -> bool:
    """Whether the command that builds the site may choose another."""
    scripts = [*filter(site.has, _BUILD_SCRIPTS), *site.files(".github/workflows")]
    has_profiles = any(path.startswith("_quarto-") for path in site.files())
    return (has_profiles and not active) or any(
        _CHOOSES_PROFILE.search(site.text(one) or "") for one in scripts
    )
