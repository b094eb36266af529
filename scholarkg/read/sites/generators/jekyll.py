"""Jekyll: al-folio, academicpages, acad-homepage, and any other theme by its conventions."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import reduce
from pathlib import PurePosixPath

from selectolax.lexbor import LexborHTMLParser

from scholarkg.base.diagnostics import ScholarKGError, Source
from scholarkg.language import wordlists
from scholarkg.read.importers.bibtex_entries import BibFile
from scholarkg.read.importers.records import Record
from scholarkg.read.importers.sniff import is_rendercv
from scholarkg.read.sites.builds.jekyll import JekyllBuild
from scholarkg.read.sites.builds.printed import Printed
from scholarkg.read.sites.builds.scholar import read_tag, selects
from scholarkg.read.sites.contents import Bibliography, Contents, Page, Passage, Section
from scholarkg.read.sites.detection import DATA_SUFFIXES, JEKYLL_CONFIGS
from scholarkg.read.sites.folder import Folder, says
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.vocabulary import is_about_owner

_ABOUT_THE_OWNER = ("socials", "social", "author", "profile", "about", "bio", "cv", "resume", "data", "info")
_RESUME = "assets/json/resume.json"
_EMPTY_PAGE = 100  # characters


def settings(site: Folder) -> Contents:
    config = site.data(site.first(*JEKYLL_CONFIGS))
    address = shared.address_of(config.text("url"), config.text("baseurl"))
    return Contents(address, titles=[config], people=[config.record("author", "owner"), config])


def contents(site: Folder) -> Contents:
    found = settings(site)
    (config,) = found.titles
    build = JekyllBuild(site)
    paths = [path for path in site.files("", 3, may_list) if shared.is_page(path)]
    printed = Printed(build, paths)
    pages = list(_pages(build, paths))
    home = home_among(site, pages)
    language = (home and shared.language_of(home)) or config.text("lang", "locale")
    name = " ".join(filter(None, (config.text("title"), config.text("last_name"), config.text("first_name"))))
    others = [page for page in pages if page is not home and shared.speaks_of_owner(page, language, name)]
    others = [page for page in others if not shared.is_translation(site, page.path)]
    shown = [*filter(None, [home]), *shared.by_precedence(_reachable(site, home, others))]
    found.people += [_front(home)] if home else []
    found.menus = [site.data(site.first("_data/navigation.yml")), *(page.front for page in shown)]
    found.menus += _links_around(build, home) if home else []
    found.serves = build.reads
    found.bibliographies = list(bibliographies(build, printed, shown, found.address))
    found.sections = [*_collections(build, printed), *_printed_lists(config, printed)]
    _add_data(site, config, printed, shown, found)
    for page in shown:
        found.sections += _printed_lists(page.front, printed)
        if printed.shows_body(page):
            found.passages.append(shared.passage(build, page, page is home))
        else:
            site.unshown.append(Source(page.front.source.file))
    if home and len(home.body.strip()) < _EMPTY_PAGE and "_pages/" not in home.path:
        found.passages[1:1] = _layout(build, home)
    return found


def may_list(folder: str) -> bool:
    """Whether its pages may be about the owner, or print the site's data."""
    is_unread = folder.lower() in wordlists.folded("sites", "unread-folders")
    return shared.may_hold_pages(folder) or not (folder.startswith("_") or is_unread)


def _pages(build: JekyllBuild, paths: list[str]) -> Iterator[Page]:
    for path in paths:
        if not shared.is_top_level(path) or not all(map(shared.may_hold_pages, path.split("/")[:-1])):
            continue
        # Under `_pages`, a file without front matter is a part of some other page.
        if (page := build.page(path)) and (page.front.value is not None or not path.startswith("_")):
            yield page


def home_among(site: Folder, pages: list[Page]) -> Page | None:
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


def _links_around(build: JekyllBuild, home: Page) -> Iterator[Record]:
    """Those in the header, sidebar and footer."""
    for layout in build.layouts(home):
        with suppress(ScholarKGError):  # reported by `Printed`
            for link in LexborHTMLParser(build.run(layout, home).text()).css("a[href]"):
                yield Record({"url": link.attributes["href"], "title": link.text()}, layout.front.source.file)


def _printed_lists(record: Record, printed: Printed) -> Iterator[Section]:
    """Under such keys as `news` or `languages`, anything but a list of entries is a setting."""
    for name, value in record.data.items():
        if isinstance(value, list) and name != "languages":
            sections = shared.sections_in(Record({name: value}, record.source.file))
            yield from (printed.part_of(section, name) for section in sections)


def _layout(build: JekyllBuild, home: Page) -> list[Passage]:
    """Some sites keep the whole front page in its layout."""
    layout = build.layout(home.front.text("layout"))
    if not layout or not shared.is_html(layout.path):
        return []
    return [Passage(build.text(home, layout), home=True, html=True, site=build.site.root)]


def _collections(build: JekyllBuild, printed: Printed) -> Iterator[Section]:
    site = build.site
    phrases = site.data(site.first(*(f"_i18n/{one}.yml" for one in build.settings.texts("languages")[:1])))
    for name in site.folders(build.collections_folder):
        if not (kind := shared.collection_kind(name) if name.startswith("_") else None):
            continue
        folder = posixpath.join(build.collections_folder, name)
        if folder not in build.collections:
            site.unshown.append(Source(site.file(folder)))
            continue
        paths = {site.file(path): path for path in site.files(folder, 2, shared.is_not_translated)}
        entries = shared.entries_in(build, paths.values())
        pageless = [one for one in entries if not build.writes(Page(paths[one.source.file], one, ""))]
        unlisted = set(pageless) - set(printed.part_of(Section(kind, pageless), name[1:]).entries)
        for entry in entries if phrases else ():
            _translate(entry, phrases)
        yield Section(kind, [entry for entry in entries if entry not in unlisted])


def _translate(entry: Record, phrases: Record) -> None:
    """With the multiple-languages plugin, a value may be the key of a phrase."""
    fields = entry.value if isinstance(entry.value, dict) else {}
    for name, value in fields.items():
        if isinstance(value, str) and "." in value:
            *groups, last = value.split(".")
            fields[name] = reduce(Record.record, groups, phrases).text(last) or value


def bibliographies(
    build: JekyllBuild, printed: Printed, pages: list[Page], address: str | None
) -> Iterator[Bibliography]:
    site, scholar = build.site, build.settings.record("scholar")
    folder = (scholar.text("source") or "_bibliography").strip("./")
    paths = [path for path in site.files(folder, 1) if path.endswith(".bib")]
    default = scholar.text("bibliography") or ("papers" if site.has(f"{folder}/papers.bib") else "references")
    texts = printed.tags("bibliography") if paths else []
    if paths and printed.foreign_kinds:  # al-folio's own layouts, where they come from a gem
        texts += [""] * (not printed.mentions(r"%-?\s*+bibliography\b"))
        texts += ["-q @*[selected=true]"] * any(says(page.front, "selected_papers", True) for page in pages)
    tags = [read_tag(text) for text in dict.fromkeys(texts)]
    for path in paths:
        named = [
            tag
            for tag in tags
            if any(
                fnmatchcase(path, f"{folder}/{one.removesuffix('.bib')}.bib")
                for one in tag.files or [default]
            )
        ]
        queries = [tag.query or scholar.text("query") or "@*" for tag in named if not tag.only_cited]
        assets = address and f"{address}assets/pdf"
        if queries:
            yield Bibliography(path, _selected(site, path, queries), assets=assets)
        elif cited := frozenset(
            " ".join(printed.tags("cite", "reference", "nocite")).split() if named else ()
        ):
            yield Bibliography(path, cited, cites_others=True, assets=assets)
        else:
            site.unshown.append(Source(site.file(path)))


def _selected(site: Folder, path: str, queries: list[str]) -> frozenset[str] | None:
    if "@*" in queries:
        return None
    try:
        entries = BibFile(site.text(path) or "", site.file(path)).entries
    except ScholarKGError:  # reported when the file is read
        return frozenset()
    return frozenset(entry.key for entry in entries if any(selects(query, entry) for query in queries))


def _add_data(site: Folder, config: Record, printed: Printed, pages: list[Page], found: Contents) -> None:
    cv = next((page for page in pages if page.front.text("layout") == "cv"), None)
    is_al_folio = site.has("_bibliography") and bool(config.text("first_name") or config.record("scholar"))
    for path in site.files("_data"):
        name = shared.stem(path)
        is_about = path.lower().endswith(DATA_SUFFIXES) and (name in _ABOUT_THE_OWNER or is_about_owner(name))
        if is_about and not (is_al_folio and name == "cv"):
            _add_file(site, path, found, printed)
    if is_al_folio and cv:
        chosen = {"rendercv": ["_data/cv.yml"], "jsonresume": [_RESUME]}.get(cv.front.text("cv_format") or "")
        for path in filter(site.has, chosen or [_RESUME, "_data/cv.yml"]):
            before = len(found.sections)
            _add_file(site, path, found)
            if any(one.entries for one in found.sections[before:] if one.kind in ("education", "positions")):
                break


def _add_file(site: Folder, path: str, found: Contents, printed: Printed | None = None) -> None:
    """With `printed`, only what is among that."""
    data, kind, name = site.data(path), shared.entry_kind(shared.stem(path)), PurePosixPath(path).stem
    is_shown = not printed or name == "socials" or printed.shows_some_of(data, name)
    if is_rendercv(data.value):
        found.rendercv += [data] * is_shown
        return
    sections = shared.sections_in(data, kind)
    found.sections += (printed.part_of(section, name) if printed else section for section in sections)
    if not kind and is_shown:
        found.people.append(data.record("basics", "sidebar") or data)
