"""Jekyll: al-folio, academicpages, acad-homepage, and any other theme by its conventions."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from scholarkg.read.importers.records import Record
from scholarkg.read.importers.sniff import is_rendercv
from scholarkg.read.sites.contents import Bibliography, Contents, Page, Passage, Section
from scholarkg.read.sites.detection import DATA_SUFFIXES, JEKYLL_CONFIGS
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.includes import Variables, expand
from scholarkg.read.sites.vocabulary import is_about_owner

_DATA_USE = re.compile(r"""site\.data(?:\.|\[["'])([\w-]+)""")
_BIBLIOGRAPHY = re.compile(r"\{%-?\s*+bibliography\b([^%]*+)")
_BIB_FILE = re.compile(r"(?:-f|--file)[ =]++([\w./-]+)")
_CONTENT = re.compile(r"\{\{-?\s*+content\s*+-?\}\}")
_ABOUT_THE_OWNER = ("socials", "social", "author", "profile", "about", "bio", "cv", "resume", "data", "info")
_RESUME = "assets/json/resume.json"
_EMPTY_PAGE = 100  # characters


def contents(site: Folder) -> Contents:
    config = site.data(site.first(*JEKYLL_CONFIGS))
    found = Contents(shared.address_of(config.text("url"), config.text("baseurl")), titles=[config])
    pages = list(_pages(site, config))
    home = _home(site, pages)
    language = (home and shared.language_of(home)) or config.text("lang", "locale")
    name = " ".join(filter(None, (config.text("title"), config.text("last_name"), config.text("first_name"))))
    others = [page for page in pages if page is not home and shared.speaks_of_owner(page, language, name)]
    shown = [*filter(None, [home]), *shared.by_precedence(_reachable(site, home, others))]
    found.people = [
        config.record("author", "owner"),
        config,
        *(_front(page) for page in shown if page is home),
    ]
    found.bibliographies = _bibliographies(site, config, shown, found.address)
    found.sections = [*_collections(site, config), *shared.sections_in(_only_lists(config))]
    data = _add_data(site, config, shown, found)
    variables = {"site": {**config.data, "data": data}}
    for page in shown:
        found.sections += shared.sections_in(_only_lists(page.front))
        found.passages.append(shared.passage(site, page, variables, page is home))
    if home and len(home.body.strip()) < _EMPTY_PAGE and "_pages/" not in home.path:
        found.passages[1:1] = _layout(site, home, variables)
    return found


def _pages(site: Folder, config: Record) -> Iterator[Page]:
    excluded = [pattern.strip("/") for pattern in config.texts("exclude")]
    for path in site.files("", 3, shared.may_hold_pages):
        is_excluded = any(fnmatchcase(path, one) or path.startswith(f"{one}/") for one in excluded)
        if not shared.is_page(path) or not shared.is_top_level(path) or is_excluded:
            continue
        # Under `_pages`, a file without front matter is a part of some other page.
        if (page := site.page(path)) and (page.front.value is not None or not path.startswith("_")):
            yield page


def _home(site: Folder, pages: list[Page]) -> Page | None:
    def rank(page: Page) -> int | None:
        tests = (
            page.front.text("permalink") in ("/", "/index.html"),
            "/" not in page.path and shared.is_index(page.path),
            shared.name_of(page.path) == "about",
            page.path.lower() == "readme.md" and not site.has("_pages"),
        )
        return tests.index(True) if any(tests) else None

    ranked = [(place, index) for index, page in enumerate(pages) if (place := rank(page)) is not None]
    return pages[min(ranked)[1]] if ranked else None


def _reachable(site: Folder, home: Page | None, pages: list[Page]) -> list[Page]:
    """A finished HTML page that was merely put among the sources counts only if something names it."""
    menus = map(site.text, filter(site.has, (*JEKYLL_CONFIGS, "_data/navigation.yml")))
    links = "\n".join(filter(None, (home and home.body, *menus))).lower()
    return [
        page
        for page in pages
        if page.front or not shared.is_html(page.path) or shared.name_of(page.path).lower() in links
    ]


def _front(home: Page) -> Record:
    """al-folio's tagline was the `description` before it became the `subtitle`."""
    data = home.front.value
    if isinstance(data, dict) and home.front.text("layout") == "about" and not data.get("subtitle"):
        data["subtitle"] = data.get("description")
    return home.front


def _only_lists(record: Record) -> Record:
    """Under such keys as `news` or `languages`, anything but a list of entries is a setting."""
    lists = {name: value for name, value in record.data.items() if isinstance(value, list)}
    return Record({name: value for name, value in lists.items() if name != "languages"}, record.source.file)


def _layout(site: Folder, home: Page, variables: Variables) -> list[Passage]:
    """Some sites keep the whole front page in its layout."""
    layout = site.page(f"_layouts/{home.front.text('layout')}.html")
    if not layout:
        return []
    page = Page(layout.path, home.front, _CONTENT.sub("", layout.body))
    return [Passage(expand(site, page, variables), home=True, html=True)]


def _collections(site: Folder, config: Record) -> Iterator[Section]:
    declared = {*config.record("collections").data, *config.texts("collections")}
    base = (config.text("collections_dir") or "").strip("./")
    for folder in site.folders(base):
        kind = shared.collection_kind(folder) if folder.startswith("_") else None
        if kind and (folder[1:] in declared or not declared):
            paths = site.files(f"{base}/{folder}".lstrip("/"), 2, shared.is_not_translated)
            yield Section(kind, shared.entries_in(site, paths))


def _bibliographies(
    site: Folder, config: Record, pages: list[Page], address: str | None
) -> list[Bibliography]:
    scholar = config.record("scholar")
    folder = (scholar.text("source") or "_bibliography").strip("./")
    default = scholar.text("bibliography") or ("papers" if site.has(f"{folder}/papers.bib") else "references")
    tags = [tag for page in pages for tag in _BIBLIOGRAPHY.findall(page.body) if "--cited" not in tag]
    names = [name for tag in tags for name in _BIB_FILE.findall(tag) or [default]]
    if not names or any(page.front.text("selected_papers") == "true" for page in pages):
        names.append(default)
    patterns = [f"{folder}/{name.removesuffix('.bib')}.bib" for name in names]
    paths = [path for path in site.files(folder, 1) if any(fnmatchcase(path, one) for one in patterns)]
    return [Bibliography(path, assets=address and f"{address}assets/pdf") for path in paths]


def _add_data(site: Folder, config: Record, pages: list[Page], found: Contents) -> dict[str, object]:
    """Adds the data files that are shown, and returns them by name."""
    cv = next((page for page in pages if page.front.text("layout") == "cv"), None)
    is_al_folio = site.has("_bibliography") and bool(config.text("first_name") or config.record("scholar"))
    used = _used_data(site, config, pages)
    values: dict[str, object] = {}
    paths = [path for path in site.files("_data") if path.lower().endswith(DATA_SUFFIXES)]
    for path in paths:
        name = shared.stem(path)
        if (name in _ABOUT_THE_OWNER or is_about_owner(name)) and (used is None or name in used):
            is_chosen_later = is_al_folio and name == "cv"
            values[name] = None if is_chosen_later else _add_file(site, path, found).value
    if is_al_folio and cv:
        chosen = {"rendercv": ["_data/cv.yml"], "jsonresume": [_RESUME]}.get(cv.front.text("cv_format") or "")
        for path in filter(site.has, chosen or [_RESUME, "_data/cv.yml"]):
            before = len(found.sections)
            _add_file(site, path, found)
            if any(one.entries for one in found.sections[before:] if one.kind in ("education", "positions")):
                break
    return values


def _add_file(site: Folder, path: str, found: Contents) -> Record:
    data, kind = site.data(path), shared.entry_kind(shared.stem(path))
    if is_rendercv(data.value):
        found.rendercv.append(data)
        return data
    found.sections += shared.sections_in(data, kind)
    if not kind:
        found.people.append(data.record("basics", "sidebar") or data)
    return data


def _used_data(site: Folder, config: Record, pages: list[Page]) -> set[str] | None:
    """The data files that a page or template refers to; None if the templates are not in the site."""
    bodies = [page.body for page in pages]
    shows_json_cv = any("cv-template" in body or "cv-layout" in body for body in bodies)
    if config.text("theme", "remote_theme") not in (None, "default") or not site.has("_layouts"):
        if site.has("_pages") and site.has("_data/cv.json") and not shows_json_cv:
            return {name.lower() for body in bodies for name in _DATA_USE.findall(body)}
        return None
    parts = [path for folder in ("_layouts", "_includes") for path in site.files(folder, 2)]
    texts = (site.text(path) or "" for path in parts if path.endswith((".html", ".md", ".liquid")))
    used = {name.lower() for text in (*bodies, *texts) for name in _DATA_USE.findall(text)}
    return used - ({"cv"} if site.has("_includes/cv-template.html") and not shows_json_cv else set()) | {
        "socials"
    }
