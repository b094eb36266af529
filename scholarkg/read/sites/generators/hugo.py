"""Hugo: every generation of Academic, Wowchemy and Hugo Blox, and any other theme by its conventions."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from scholarkg.language.text import key
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.builds.hugo import HugoBuild
from scholarkg.read.sites.contents import Contents, Page, Passage, Section, text_of
from scholarkg.read.sites.detection import DATA_SUFFIXES, HUGO_CONFIGS
from scholarkg.read.sites.folder import Folder, says
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.vocabulary import is_about_owner, kind_of

_OWNER_SLUGS = ("me", "admin")
_LIST_WIDGETS = {
    "experience": "positions",
    "accomplishments": "awards",
    "awards": "awards",
    "skills": "skills",
    "featurette": None,
    "features": None,
}
_PROFILE_BLOCKS = {
    "resume-experience": ("positions", "education"),
    "resume-biography-3": ("education",),
    "resume-awards": ("awards",),
    "resume-skills": ("skills", "hobbies"),
}
_TEXT_WIDGETS = ("blank", "custom", "markdown")
_COLLECTIONS = ("works", "talks", "teaching", "projects", "news", "awards")


def settings(site: Folder) -> Contents:
    return build_and_settings(site)[1]


def build_and_settings(site: Folder) -> tuple[HugoBuild, Contents]:
    config = site.data(site.first(*HUGO_CONFIGS, *(f"config/_default/{name}" for name in HUGO_CONFIGS)))
    params = site.data(site.first(*(f"config/_default/params{suffix}" for suffix in DATA_SUFFIXES)))
    params = params or config.record("params", "Params")
    build = HugoBuild(site, {"param": params.data})
    found = Contents(shared.address_of(config.text("baseURL", "baseurl", "baseUrl")))
    has_profile = _add_authors(build, _withdrawn_kinds(build), found)
    if not has_profile:
        found.people += [params.record("author"), config.record("author"), params.record("profile"), params]
        found.titles += [params.record("profileMode")]
        found.passages += [Passage(text_of(params.record("homeInfoParams"), "Content"), home=True)]
        found.people += [params.record("profileMode"), config]
        found.sections += _data(build, found)
    found.titles.append(config if config.text("title") else build.settings)  # blogdown leaves a stub
    return build, found


def contents(site: Folder) -> Contents:
    build, found = build_and_settings(site)
    for page, home in _pages(build):
        _add_page(build, page, home, found)
    found.sections += _collections(build)
    found.menus += [site.data(path) for path in site.files("config/_default") if shared.stem(path) == "menus"]
    found.serves = lambda path: path.startswith(("static/", "assets/", f"{build.root}/"))
    return found


def _add_authors(build: HugoBuild, withdrawn: set[str], found: Contents) -> bool:
    """Where both are there, the data files have replaced the author pages."""
    site, root, language = build.site, build.root, build.language
    paths = [path for name in ("authors", "author") for path in site.files(f"{root}/{name}", 1)]
    indexes = [path for path in paths if shared.is_page(path) and not shared.is_html(path)]
    pages = [page for path in indexes if shared.name_of(path)[:6] != "author" and (page := build.page(path))]
    pages = [page for page in pages if shared.language_of(page) in (None, language[:2])]
    files = [
        path for path in site.files("data/authors") if path.endswith(DATA_SUFFIXES) and build.reads(path)
    ]
    authors = [*(Page(path, data, "") for path in files if (data := site.data(path))), *pages]
    for author in reversed(authors):
        found.bylines[key(shared.name_of(author.path))] = display_name(author.front)
    owner = min(authors, key=_rank, default=None)
    found.bylines.update({slug: None for slug in _OWNER_SLUGS if slug not in found.bylines})
    if not owner or (_rank(owner) == (True, True) and len(authors) > 1):
        return False
    found.bylines[key(shared.name_of(owner.path))] = None
    name = Record({"name": display_name(owner.front)}, owner.front.source.file, owner.front.source.line)
    found.people += [name, owner.front]
    for section in shared.sections_in(owner.front):
        if section.kind in withdrawn:
            site.unshown += [entry.source for entry in section.entries]
        else:
            found.sections.append(section)
    biography = build.text(owner) if owner.body.strip() else text_of(owner.front, "bio")
    found.passages.append(Passage(biography, home=True, is_biography=True))
    return True


def _withdrawn_kinds(build: HugoBuild) -> set[str]:
    """The lists of the owner's profile whose blocks are only on pages that are not published."""

    def kinds(pages: Iterable[Page | None]) -> set[str]:
        blocks = (block.text("block") for page in pages if page for block in page.front.items("sections"))
        return {kind for block in blocks for kind in _PROFILE_BLOCKS.get(block or "", ())}

    paths = [path for path in build.site.files(build.root, 1, shared.may_hold_pages) if shared.is_page(path)]
    paths = [path for path in paths if shared.is_top_level(path[len(build.root) + 1 :])]
    return kinds(map(build.site.written_page, paths)) - kinds(map(build.published, paths))


def _rank(author: Page) -> tuple[bool, bool]:
    is_marked = says(author.front, "is_owner", True) or says(author.front, "superuser", True)
    return not is_marked, shared.name_of(author.path) not in _OWNER_SLUGS


def display_name(author: Record) -> str:
    return (
        author.record("name").text("display")
        or author.text("title")
        or as_text(author.data.get("name"))
        or ""
    )


def _data(build: HugoBuild, found: Contents) -> Iterator[Section]:
    site = build.site
    for path in site.files("data", 2, lambda name: name in ("en", "sections")):
        if path.endswith(DATA_SUFFIXES) and is_about_owner(shared.stem(path)):
            yield from shared.data_sections(site, path) if build.shows_data(path) else ()
        elif (
            path.endswith(DATA_SUFFIXES)
            and shared.stem(path) in ("author", "social")
            and build.shows_data(path)
        ):
            found.people.append(site.data(path))


def _pages(build: HugoBuild) -> Iterator[tuple[Page, bool]]:
    """Each page or widget about the owner, and whether it is on the front page."""
    site, root, language = build.site, build.root, build.language
    paths = [path for path in site.files(root, 1, shared.may_hold_pages) if shared.is_page(path)]
    sources = {path.rpartition(".")[0] for path in paths if not shared.is_html(path)}
    paths = [path for path in paths if not shared.is_html(path) or path.rpartition(".")[0] not in sources]
    pages = [page for path in paths if _may_be_shown(path, root) and (page := build.page(path))]
    pages = [page for page in pages if shared.language_of(page) in (None, language[:2])]
    fronts = [page for page in pages if shared.is_index(page.path) and _folder(page.path) == root]
    yield from ((page, True) for page in fronts)
    has_blocks = any(page.front.items("sections") for page in fronts)
    widgets = [page for page in pages if page.front.text("widget")]
    for page in sorted(widgets, key=lambda widget: (widget.front.text("weight") or "").zfill(6)):
        if not (has_blocks and _folder(page.path) == f"{root}/home"):
            yield page, _folder(page.path) == f"{root}/home"
    rest = (page for page in pages if page not in fronts and not page.front.text("widget"))
    for page in shared.by_precedence(
        page for page in rest if shared.is_top_level(page.path[len(root) + 1 :])
    ):
        if shared.speaks_of_owner(page, language):
            yield page, shared.name_of(page.path) == "about"


def _folder(path: str) -> str:
    return str(PurePosixPath(path).parent)


def _may_be_shown(path: str, root: str) -> bool:
    """The other files of a collection are its entries."""
    is_widget_page = kind_of(PurePosixPath(path).parent.name) not in ("works", "news")
    return _folder(path) == root or shared.is_index(path) or is_widget_page


def _add_page(build: HugoBuild, page: Page, home: bool, found: Contents) -> None:
    front = page.front
    if widget := front.text("widget"):
        _add_block(widget, front, Passage(build.text(page)), found)
        if widget == "about" and not any(
            one.home and one.text for one in found.passages
        ):  # before author pages, this held the profile
            found.sections += shared.sections_in(front)
            found.sections.append(Section("interests", front.record("interests").items("interests")))
            found.passages.append(Passage(build.text(page), home=True))
        return
    found.passages.append(shared.passage(build, page, home))
    for block in front.items("sections"):
        if not says(block, "demo", True) and not withholding_key(block.data, is_entry=True):
            found.menus.append(content := block.record("content"))
            _add_block(block.text("block") or "", content, Passage(text_of(content, "text")), found)


def _add_block(widget: str, content: Record, text: Passage, found: Contents) -> None:
    """Its title says more than its type: the experience widget also serves for degrees and courses."""
    title = content.text("title")
    kind = kind_of(title)
    if kind == "others":
        return
    if widget in _LIST_WIDGETS:
        kind = _LIST_WIDGETS[widget] if kind in (None, "about") else kind
        entries = content.items("items", "experience", "item", "feature")
        found.sections += [Section(kind, entries)] if kind else []
    elif widget in _TEXT_WIDGETS:
        heading = [(f"## {title}", content.source), ("", content.source)] if title else []
        found.passages.append(Passage([*heading, *text.text]))
    elif "biography" in widget or widget.startswith("about."):
        found.passages.insert(0, text._replace(home=True))


def _collections(build: HugoBuild) -> Iterator[Section]:
    site, root = build.site, build.root
    for name in site.folders(root):
        if (kind := shared.collection_kind(name)) in _COLLECTIONS:
            entries = shared.entries_in(build, _entry_paths(site, f"{root}/{name}"), build.language)
            yield Section(str(kind), [entry for entry in entries if not entry.text("widget")])


def _entry_paths(site: Folder, collection: str) -> Iterator[str]:
    """Beside an `index`, the other pages of a bundle are its resources."""
    paths = list(site.files(collection, 2))
    bundles = {_folder(path) for path in paths if shared.stem(path) == "index"}
    for path in paths:
        is_index = shared.stem(path) == "index" and _folder(path) != collection
        if is_index or (_folder(path) not in bundles and not shared.is_index(path)):
            yield path
