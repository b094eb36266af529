"""Quarto websites. They have no schema for a CV: facts are in pages, listings and bibliographies."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.contents import Bibliography, Contents, Page, Section
from scholarkg.read.sites.detection import DATA_SUFFIXES, QUARTO_CONFIGS
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.vocabulary import is_about_owner, kind_of

_CITATION = re.compile(r"(?<![\w@])@(\*|\w[\w:./-]*\w)")
_VARIABLE = re.compile(r"\{\{< *var +([\w-]+) *>\}\}")
_SHORTCODE = re.compile(r"\{\{<[^{}]*+\}\}")
_SOURCES = (".qmd", ".md", ".rmd")


def contents(site: Folder) -> Contents:
    config, values = site.data(site.first(*QUARTO_CONFIGS)), site.data("_variables.yml")
    website = _filled(config.record("website", "book"), values)
    found = Contents(shared.address_of(website.text("site-url")))
    pages = list(_pages(site, config))
    home = next((page for page in pages if "/" not in page.path and shared.is_index(page.path)), None)
    language = (home and shared.language_of(home)) or config.text("lang")
    menu = {item.text("href", "file") for item in _menu(website) if is_about_owner(item.text("text"))}
    others = [
        page
        for page in pages
        if page is not home and (page.path in menu or shared.speaks_of_owner(page, language))
    ]
    shown = [*filter(None, [home]), *shared.by_precedence(others)]
    about = [page for page in shown if page.front.data.get("about")]
    for page in shown:
        _filled(page.front, values)
        is_front = page is home or page in about
        found.passages.append(shared.passage(site, page, {"var": values.data}, is_front))
        found.bibliographies += _bibliographies(page, config)
        found.sections += _listings(site, page)
    fronts = [page.front for page in (*about, *filter(None, [home]))]
    found.titles = [*fronts, website]
    found.people = [*fronts, website, config.record("author")]
    return found


def _filled(record: Record, values: Record) -> Record:
    """With variables put in its values, and icons taken out."""
    for name in ("title", "subtitle", "author"):
        if isinstance(record.value, dict) and isinstance(text := record.value.get(name), str):
            filled = _VARIABLE.sub(lambda use: (values.text(use[1]) or "")[:200], text[:1000])
            record.value[name] = _SHORTCODE.sub("", filled)
    return record


def _pages(site: Folder, config: Record) -> Iterator[Page]:
    rules = config.record("project").texts("render")
    wanted = [rule for rule in rules if rule[0] != "!"] or ["*"]
    unwanted = [rule[1:] for rule in rules if rule[0] == "!"]
    for path in site.files("", 3, lambda name: name[0] != "_" and shared.may_hold_pages(name)):
        is_source = path.lower().endswith(_SOURCES) and not path.rpartition("/")[2].startswith("_")
        is_rendered = is_source and _matches(path, wanted) and not _matches(path, unwanted)
        if is_rendered and (page := site.page(path)) and (shared.is_top_level(path) or _is_named(page)):
            yield page


def _is_named(page: Page) -> bool:
    """As `research/publications.qmd` is."""
    return page.path.count("/") == 1 and is_about_owner(shared.stem(page.path))


def _matches(path: str, patterns: list[str]) -> bool:
    plain = (pattern.removeprefix("./").strip("/").replace("**/", "*") for pattern in patterns)
    return any(fnmatchcase(path, pattern) or fnmatchcase(path, f"{pattern}/*") for pattern in plain)


def _menu(website: Record) -> Iterator[Record]:
    for side in ("left", "right"):
        for item in website.record("navbar").items(side):
            yield from (item, *item.items("menu"))


def _bibliographies(page: Page, config: Record) -> Iterator[Bibliography]:
    """`nocite` chooses among the entries. Without it, all that name the owner count."""
    listed = page.front.texts("nocite")
    cited = frozenset(_CITATION.findall(" ".join([*listed, page.body]))) if listed else frozenset("*")
    named = page.front.record("bibliography").data.values()  # the multibib filter names several
    own = [*page.front.texts("bibliography"), *filter(None, map(as_text, named))]
    for path in [resolve(page.path, name) for name in own] or config.texts("bibliography"):
        if path.endswith(".bib"):
            yield Bibliography(path, None if "*" in cited else cited, cites_others=True)


def _listings(site: Folder, page: Page) -> Iterator[Section]:
    for listing in page.front.items("listing"):
        inline = [item for item in listing.items("contents") if item]
        patterns = [resolve(page.path, name) for name in listing.texts("contents")]
        subjects = (listing.text("id"), shared.name_of(page.path), page.front.text("title"))
        if inline and (kind := _kind(*subjects)):
            yield Section(kind, inline)
        for pattern in patterns if listing.items("contents") else [resolve(page.path, "*")]:
            folder = (
                re.split(r"[*?\[]", pattern)[0].rpartition("/")[0]
                if "." in pattern or "*" in pattern
                else pattern
            )
            is_data = pattern.endswith(DATA_SUFFIXES)
            if not (kind := _kind(shared.stem(pattern) if is_data else None, folder, *subjects)):
                continue
            paths = [
                path for path in site.files(folder, 3) if path != page.path and _matches(path, [pattern])
            ]
            if is_data:
                yield from (one for path in paths for one in shared.sections_in(site.data(path), kind))
            elif folder:
                sources = [path for path in paths if path.lower().endswith(_SOURCES) and "/_" not in path]
                yield Section(kind, shared.entries_in(site, sources))


def _kind(*names: str | None) -> str | None:
    """By the first name that tells. A listing of posts is a blog, whatever its page is called."""
    kinds = [kind for kind in map(kind_of, names) if kind not in (None, "about")]
    return kinds[0] if kinds and kinds[0] != "others" else None
