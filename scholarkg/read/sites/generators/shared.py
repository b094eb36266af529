"""What generators have in common: choosing pages, and finding entries in folders and data."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from scholarkg.base.diagnostics import Source
from scholarkg.base.structured import Map
from scholarkg.language import wordlists
from scholarkg.read.documents.details import is_stock
from scholarkg.read.documents.formats import HTML_SUFFIXES, MARKDOWN_SUFFIXES
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.documents.templating import at_their_lines
from scholarkg.read.importers.records import Record, members
from scholarkg.read.sites.builds import Build
from scholarkg.read.sites.contents import BODY, Page, Passage, Section
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.vocabulary import is_about_owner, kind_of, plain_kind_of, table

_LANGUAGE_SUFFIX = re.compile(r"\.([a-z]{2}(?:-[a-z]{2,4})?)$", re.I)
_ENGLISH = ("en", "en-us", "en-gb")
_OTHERS_LAYOUTS = ("post", "distill", "profiles", "redirect", "book-shelf")
_GROUPS = ("items", "item", "contents", "entries", "list", "courses", "info", "main", "papers")


def is_page(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in HTML_SUFFIXES | MARKDOWN_SUFFIXES


def is_html(path: str) -> bool:
    return PurePosixPath(path).suffix.lower() in HTML_SUFFIXES


def stem(path: str) -> str:
    return _LANGUAGE_SUFFIX.sub("", PurePosixPath(path).stem).lower()


def is_index(path: str) -> bool:
    return stem(path) in ("index", "_index")


def name_of(path: str) -> str:
    """An index is named by its folder."""
    return PurePosixPath(path).parent.name if is_index(path) else stem(path)


def may_hold_pages(folder: str) -> bool:
    name = folder.lower().lstrip("_")
    if name in wordlists.folded("sites", "page-folders") or name in _ENGLISH:
        return True
    return (
        not folder.startswith("_")
        and name not in wordlists.folded("sites", "unread-folders")
        and is_about_owner(name)
    )


def is_not_translated(folder: str) -> bool:
    return folder.lower() in _ENGLISH or not re.fullmatch(r"[a-z]{2}(?:-[a-zA-Z]{2})?", folder)


def is_top_level(path: str) -> bool:
    """Not one of the many pages under a subject, such as a course's own."""
    folders = PurePosixPath(path).parts[: -2 if is_index(path) else -1]
    return all(
        name.lower().lstrip("_") in {*wordlists.folded("sites", "page-folders"), *_ENGLISH, "about"}
        for name in folders
    )


def language_of(page: Page) -> str | None:
    suffix = _LANGUAGE_SUFFIX.search(PurePosixPath(page.path).stem)
    written = page.front.text("lang", "language") or (suffix and suffix[1])
    return written[:2].lower() if written else None


def is_translation(site: Folder, path: str) -> bool:
    """Named for a page beside it and a language, as `about_zh.md` is."""
    found = re.fullmatch(r"(.+)[_-](\w+)(\.\w+)", path)
    return bool(found and wordlists.says("sites", found[2], "translated") and site.has(found[1] + found[3]))


def speaks_of_owner(page: Page, language: str | None, owner: str = "") -> bool:
    """A translation is left out, since its facts would not be recognised as repeats."""
    front = page.front
    if front.text("layout") in _OTHERS_LAYOUTS or front.text("redirect_to", "redirect"):
        return False
    if language_of(page) not in (None, (language or "en")[:2].lower()):
        return False
    return is_about_owner(front.text("title"), name_of(page.path), front.text("permalink"), owner=owner)


def by_precedence(pages: Iterable[Page]) -> list[Page]:
    """News and projects mention in passing what other pages state in full."""
    return sorted(pages, key=lambda page: kind_of(name_of(page.path)) in ("news", "projects"))


def passage(build: Build, page: Page, home: bool = False) -> Passage:
    title, name = page.front.text("title"), name_of(page.path)
    if not home and not plain_kind_of(title):
        title = re.sub(r"[\W_]+", " ", name).title() if kind_of(name) else title
    return Passage(build.text(page), title, home, is_html(page.path), build.site.root)


def entries_in(build: Build, paths: Iterable[str], language: str | None = None) -> list[Record]:
    """One for each page. Of a page's translations and renderings, only one counts."""
    versions: dict[tuple[str, str], list[str]] = {}
    for path in filter(is_page, paths):
        versions.setdefault((str(PurePosixPath(path).parent), stem(path)), []).append(path)
    own = ("", f".{language or 'en'}")

    def rank(path: str) -> tuple[bool, bool]:
        return is_html(path), PurePosixPath(path).stem.lower().removeprefix(stem(path)) not in own

    pages = (build.page(min(paths, key=rank), is_entry=True) for paths in versions.values())
    return [_with_body(build, page) for page in pages if page and page.front]


def _with_body(build: Build, page: Page) -> Record:
    if isinstance(page.front.value, Map):
        text, file = build.text(page), page.front.source.file
        own = [(line, place if place.file == file else Source(file)) for line, place in text]
        page.front.value[BODY] = at_their_lines(own)
    return page.front


def entry_kind(name: str | None) -> str | None:
    kind = plain_kind_of(name)
    return None if kind in ("about", "others") else kind


def collection_kind(folder: str) -> str | None:
    return (
        None
        if folder.lower().lstrip("_") in wordlists.folded("sites", "not-collections")
        else entry_kind(folder)
    )


def sections_in(record: Record, kind: str | None = None) -> Iterator[Section]:
    """The lists in data whose key, title or file name (`kind`) says what they hold."""
    if isinstance(record.value, list):
        items = members(record.value, record.source.file)
        if kind:
            yield Section(kind, [entry for item in items for entry in _ungrouped(item, kind)])
        for item in items if not kind else ():
            yield from _titled_section(item)
        return
    if any(withholding_key(one.data, is_entry=True) for one in (record, record.record("section"))) and kind:
        yield Section(kind, [record.record("section") or record])  # to be reported
        return
    for name, value in record.data.items():
        inner = Record(value, record.source.file)
        if isinstance(value, list | dict) and (found := _inner_kind(name, kind)):
            yield from sections_in(inner, found)
        elif isinstance(value, list | dict) and name in ("sections", "content"):
            yield from sections_in(inner)


def _inner_kind(name: str, outer: str | None) -> str | None:
    """Under `education`, `courses` are degrees."""
    if name in table("fields")["person"]["organization"].split():  # these go with the owner's `role`
        return None
    return outer if outer and name in _GROUPS else entry_kind(name) or outer


def _titled_section(section: Record) -> Iterator[Section]:
    title = section.text("title", "name")
    kind = (
        "hobbies" if re.match("other|personal", title or "", re.I) and kind_of(title) == "interests" else None
    )
    kind = kind or kind_of(title)
    if kind in table("fields") or kind == "certificates":
        items = [section] if withholding_key(section.data, True) else section.items(*_GROUPS, "content")
        yield Section(str(kind), [entry for item in items for entry in _ungrouped(item, kind)])


def _ungrouped(item: Record, kind: str | None) -> list[Record]:
    """Entries are often grouped, by year or by subject."""
    inner = item.items(*_GROUPS)
    is_group = len(item.data) <= 3 and inner and all(inner) and kind not in ("skills", "interests", "hobbies")
    return inner if is_group and not withholding_key(item.data, is_entry=True) else [item]


def data_sections(site: Folder, path: str) -> list[Section]:
    return list(sections_in(site.data(path), entry_kind(stem(path))))


def address_of(*parts: str | None) -> str | None:
    base = parts[0] or ""
    if is_stock(base) or not re.match(r"https?://(?!(?:www\.)?example\.(?:com|org)\b)\w[^?]*$", base):
        return None
    return "/".join(part.strip("/") for part in parts if part and part.strip("/")) + "/"
