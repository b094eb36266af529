"""A folder of finished pages."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from scholarkg.read.sites.builds import Build
from scholarkg.read.sites.contents import Contents, Page
from scholarkg.read.sites.detection import HTML_INDEXES, front_page
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.vocabulary import is_about_owner, plain_kind_of

_LINK = re.compile(r"<a\b[^<>]*+>(?:[^<]|<(?!/?a\b)){0,500}+", re.I)
_EMBEDDED = re.compile(
    r"""<i?frame\b[^<>]{0,300}?\bsrc=["']?([^"'\s<>]+)"""
    r"""|<meta\b[^<>]{0,100}?content=["']\d+; *url=([^"'<>]+)""",
    re.I,
)


def contents(site: Folder) -> Contents:
    index = front_page(list(site.files()))
    if not (home := Build(site).page(index)):
        return Contents()
    shown = (local_page(site, index, frame or target) for frame, target in _EMBEDDED.findall(home.body))
    fronts = [
        home,
        *filter(None, (Build(site).page(path) for path in dict.fromkeys(shown) if path and path != index)),
    ]
    labels = {path: label for page in fronts for path, label in _links(site, page)}
    # A menu that a script builds leaves no links to follow.
    paths = labels or [path for path in site.files("", 2, shared.may_hold_pages) if shared.is_top_level(path)]
    found = Contents(passages=[shared.passage(Build(site), page, home=True) for page in fronts])
    chosen = (
        Build(site).page(path)
        for path in paths
        if shared.is_html(path)
        and path not in (page.path for page in fronts)
        and not shared.is_translation(site, path)
        and is_about_owner(shared.name_of(path), labels.get(path))
    )
    for page in shared.by_precedence(filter(None, chosen)):
        passage, label = shared.passage(Build(site), page), labels.get(page.path)
        found.passages.append(passage._replace(title=label) if plain_kind_of(label) else passage)
    return found


def _links(site: Folder, page: Page) -> Iterator[tuple[str, str]]:
    """The pages that this one links to, with the text of the link."""
    markup = "\n".join(line for line, _ in shared.passage(Build(site), page).text)
    for written in reversed(_LINK.findall(markup)):
        link = LexborHTMLParser(written).css_first("a")
        path = link and local_page(site, page.path, link.attributes.get("href") or "")
        if link and path and path != page.path and _may_be_own(path):
            yield path, link.text().strip()


def _may_be_own(path: str) -> bool:
    """Not a page of a course, of a project or of another person."""
    *folders, name = path.split("/")
    return shared.is_top_level(path) or (len(folders) == 1 and all(map(is_about_owner, (*folders, name))))


def local_page(site: Folder, page: str, address: str) -> str | None:
    name = unquote(re.split("[?#]", address.strip())[0])
    if not name or ":" in name or name.startswith("//") or "\0" in name:
        return None
    path = resolve(page, name)
    candidates = (
        path,
        f"{path}.html",
        *(f"{path}/{index}".removeprefix("./").lstrip("/") for index in HTML_INDEXES),
    )
    return site.first(*filter(shared.is_html, candidates))
