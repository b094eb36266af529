"""Quarto websites. They have no schema for a CV: facts are in pages, listings and bibliographies."""

import re
from collections.abc import Iterator

from scholarkg.read.documents.shown import is_false, is_true
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.builds.quarto import QuartoBuild, is_chosen, lists
from scholarkg.read.sites.contents import BODY, Bibliography, Contents, Page, Section, Text
from scholarkg.read.sites.detection import DATA_SUFFIXES, QUARTO_CONFIGS
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.vocabulary import is_about_owner, kind_of

_CITATION = re.compile(r"(?<![\w@])@(\*|\w[\w:./-]*\w)")
_CODE = re.compile(r"^ *+```.*?(?:^ *+```|\Z)|`[^`\n]*+`", re.S | re.M)
_VARIABLE = re.compile(r"\{\{< *var +([\w-]+) *>\}\}")
_SHORTCODE = re.compile(r"\{\{<[^{}]*+\}\}")
_SOURCES = (".qmd", ".md", ".rmd")


def settings(site: Folder) -> Contents:
    return _settings(site.data(site.first(*QUARTO_CONFIGS)), site.data("_variables.yml"))


def _settings(config: Record, values: Record) -> Contents:
    website = _filled(config.record("website", "book"), values)
    address = shared.address_of(website.text("site-url"))
    author = config.record("author") or Record({"name": config.text("author")}, config.source.file)
    variable = Record({"name": values.text("name")}, values.source.file)
    return Contents(address, titles=[website], people=[website, author, variable])


def contents(site: Folder) -> Contents:
    config, values = site.data(site.first(*QUARTO_CONFIGS)), site.data("_variables.yml")
    found = _settings(config, values)
    (website,) = found.titles
    build = QuartoBuild(site, {"var": values.data})
    pages = list(_pages(build))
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
        found.passages.append(shared.passage(build, page, is_front))
        found.bibliographies += bibliographies(build, page, found.passages[-1].text)
        found.sections += _listings(build, page, found.passages[-1].text)
    fronts = [page.front for page in (*about, *filter(None, [home]))]
    found.titles[:0] = found.people[:0] = fronts
    return found


def _filled(record: Record, values: Record) -> Record:
    """With variables put in its values, and icons taken out."""
    for name in ("title", "subtitle", "author"):
        if isinstance(record.value, dict) and isinstance(text := record.value.get(name), str):
            filled = _VARIABLE.sub(lambda use: (values.text(use[1]) or "")[:200], text[:1000])
            record.value[name] = _SHORTCODE.sub("", filled)
    return record


def _pages(build: QuartoBuild) -> Iterator[Page]:
    for path in build.site.files("", 3, lambda name: name[0] != "_" and shared.may_hold_pages(name)):
        is_source = path.lower().endswith(_SOURCES) and not path.rpartition("/")[2].startswith("_")
        if is_source and (shared.is_top_level(path) or _is_named(path)) and (page := build.page(path)):
            yield page


def _is_named(path: str) -> bool:
    """As `research/publications.qmd` is."""
    return path.count("/") == 1 and is_about_owner(shared.stem(path))


def _menu(website: Record) -> Iterator[Record]:
    for side in ("left", "right"):
        for item in website.record("navbar").items(side):
            yield from (item, *item.items("menu"))


def bibliographies(build: QuartoBuild, page: Page, text: Text) -> Iterator[Bibliography]:
    """The entries that the page cites, in its text or under `nocite`."""
    metadata = build.metadata(page)
    seen = _CODE.sub("", "\n".join(line for line, _ in text))
    cited = frozenset(_CITATION.findall(" ".join([*metadata.texts("nocite"), seen])))
    cited = frozenset() if is_true(metadata.text("suppress-bibliography")) else cited
    named = page.front.record("bibliography").data.values()  # the multibib filter names several
    own = [*page.front.texts("bibliography"), *filter(None, map(as_text, named))]
    for path in [resolve(page.path, name) for name in own] or build.settings.texts("bibliography"):
        if path.endswith(".bib"):
            yield Bibliography(path, None if "*" in cited else cited, cites_others=True)


def place_of_listing(listing: Record, page: Page, text: Text) -> tuple[bool, int | None]:
    """Whether the page gives it a place, and the line of that, if it is shown."""
    place = re.compile(rf"#{re.escape(listing.text('id') or 'listing')}(?![\w-])")
    lines = (number for number, (line, _) in enumerate(text, 1) if place.search(line))
    return bool(place.search(page.body)), next(lines, None)


def _listings(build: QuartoBuild, page: Page, text: Text) -> Iterator[Section]:
    for listing in page.front.items("listing"):
        is_placed, line = place_of_listing(listing, page, text)
        is_hidden = is_placed and not line
        for kind, entries in _listed(build, page, listing):
            # An entry that is a page is published, whichever listings leave it out.
            kept = [one for one in entries if BODY in one.data or (lists(listing, one) and not is_hidden)]
            if (most := listing.text("max-items") or "").isdigit() and len(kept) > int(most[:9]):
                kept = [one for one in kept if BODY in one.data or _is_among_first(one, kept, listing)]
            build.site.unshown += [one.source for one in entries if one not in kept]
            yield Section(kind, kept)


def _is_among_first(entry: Record, entries: list[Record], listing: Record) -> bool:
    """Only a listing that keeps their order tells which these are."""
    return is_false(listing.text("sort")) and entry in entries[: int((listing.text("max-items") or "")[:9])]


def _listed(build: QuartoBuild, page: Page, listing: Record) -> Iterator[Section]:
    inline = [item for item in listing.items("contents") if item]
    names = listing.texts("contents") if listing.items("contents") else ["*"]
    unwanted = [name for name in names if name.startswith("!")]
    subjects = (listing.text("id"), shared.name_of(page.path), page.front.text("title"))
    if inline and (kind := _kind(*subjects)):
        yield Section(kind, inline)
    for pattern in (resolve(page.path, name) for name in names if name not in unwanted):
        is_folder = "." not in pattern and "*" not in pattern
        folder = pattern if is_folder else re.split(r"[*?\[]", pattern)[0].rpartition("/")[0]
        is_data = pattern.endswith(DATA_SUFFIXES)
        if not (kind := _kind(shared.stem(pattern) if is_data else None, folder, *subjects)):
            continue
        rules = [f"/{pattern}", *unwanted]
        paths = [path for path in build.site.files(folder, 3) if path != page.path and is_chosen(path, rules)]
        if is_data:
            yield from (one for path in paths for one in shared.sections_in(build.site.data(path), kind))
        elif folder:
            sources = [path for path in paths if path.lower().endswith(_SOURCES) and "/_" not in path]
            yield Section(kind, shared.entries_in(build, sources))


def _kind(*names: str | None) -> str | None:
    """By the first name that tells. A listing of posts is a blog, whatever its page is called."""
    kinds = [kind for kind in map(kind_of, names) if kind not in (None, "about")]
    return kinds[0] if kinds and kinds[0] != "others" else None
