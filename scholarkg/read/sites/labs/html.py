"""Finished pages count if links lead to them, since old copies lie beside them."""

import re
from collections.abc import Collection, Iterator

from scholarkg.language import wordlists
from scholarkg.language.labs import subject_of
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds import Build
from scholarkg.read.sites.contents import Contents
from scholarkg.read.sites.detection import front_page
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared
from scholarkg.read.sites.generators.html import local_page
from scholarkg.read.sites.keys import shown
from scholarkg.read.sites.labs.showing import Showing, Topic, menu_item

_LINK = re.compile(r"""<a\b[^<>]*?\bhref *= *["']?([^"'\s<>]++)[^<>]*+>((?:[^<]|<(?!/?a\b)){0,500}+)""", re.I)
_LOADED = re.compile(r"""(?<!href=)["']([\w./-]{1,200}\.html?)["']""", re.I)  # a frame or a menu
_REFRESH = re.compile(r"""content=["']\d+; *url=([^"'<>]+)""", re.I)
_PART = re.compile(r"<(?:small|p|div)\b[^<>]*+>|(?<=[lL]ab)\s*+<(?:br|span)\b[^<>]*+>")  # a tagline
_SUFFIX = re.compile(r"(.+)[-_.](\w+)(\.html?)")
_TITLE = re.compile(r"<(title|h1)\b[^<>]*+>(.{0,500}?)</\1>", re.I | re.S)


class Html(Showing):
    def __init__(self, site: Folder) -> None:
        super().__init__(site, Build(site), Contents())
        index = front_page(list(site.files()))
        self._front = self.build.published(index)
        moved = _REFRESH.search(self._front.body) if self._front else None
        if target := moved and local_page(site, index, moved[1]):
            index, self._front = target, self.build.published(target)
        for _, title in _TITLE.findall(self._front.body)[:2] if self._front else ():
            self.settings.titles.append(Record({"title": shown(_PART.sub(" | ", title))}, site.file(index)))

    def pages(self) -> Iterator[Topic]:
        """Those that the front page links to, and those that its parts and lists link to."""
        if not self._front:
            return
        topics = {self._front.path: Topic(self._front, (), is_front=True)}
        waiting = [self._front]
        for page in waiting:
            markup = "\n".join(line for line, _ in self.build.text(page))
            for address, label in [*_LINK.findall(markup), *((one, None) for one in _LOADED.findall(markup))]:
                path = local_page(self.site, page.path, address)
                if path and path not in topics and (linked := self.build.published(path)):
                    name = shared.name_of(path)
                    topics[path] = Topic(
                        linked, (menu_item(name), menu_item(shown(label)) if page is self._front else "")
                    )
                    waiting += [linked] * (label is None or subject_of(name) in ("people", "works"))
        yield from (topic for path, topic in topics.items() if not _is_translation(path, topics))
        if not any(
            topic.subjects & {"people", "works"} for topic in topics.values()
        ):  # a script builds the menu
            yield from (topic for topic in super().pages() if topic.page.path not in topics)


def _is_translation(path: str, pages: Collection[str]) -> bool:
    """Of the front page's version, which comes first. Its people would not be recognised as repeats."""
    languages = {*wordlists.folded("sites", "translated"), "e", "en", "eng", "english"}
    folder, front = path.partition("/")[0], next(iter(pages))
    if folder.lower() in languages and not front.startswith(f"{folder}/"):
        return any(subject_of(shared.name_of(one)) for one in pages if not one.startswith(f"{folder}/"))
    marked = _SUFFIX.fullmatch(path)
    return bool(
        marked
        and marked[2].lower() in languages
        and marked[1] + marked[3] in pages
        and not front.endswith(marked[2] + marked[3])
    )
