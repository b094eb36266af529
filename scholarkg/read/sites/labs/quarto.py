"""Quarto lists entries through a page's `listing`, and works through its `bibliography`."""

from collections.abc import Iterator

from scholarkg.read.sites.builds.quarto import QuartoBuild, is_chosen, lists
from scholarkg.read.sites.contents import Bibliography
from scholarkg.read.sites.detection import DATA_SUFFIXES
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import quarto, shared
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.labs.entries import entries_of
from scholarkg.read.sites.labs.showing import Showing, Topic, View


class Quarto(Showing):
    build: QuartoBuild

    def __init__(self, site: Folder) -> None:
        super().__init__(
            site, QuartoBuild(site, {"var": site.data("_variables.yml").data}), quarto.settings(site)
        )

    def views(self, topic: Topic) -> Iterator[View]:
        page, ((passage, listed, _),) = topic.page, super().views(topic)
        for listing in page.front.items("listing"):
            is_placed, place = quarto.place_of_listing(listing, page, passage.text)
            names = listing.texts("contents") if listing.items("contents") else ["*"]
            rules = [name if name.startswith("!") else f"/{resolve(page.path, name)}" for name in names]
            files = (path for path in self.site.files("", 3, self.enters) if path.endswith(DATA_SUFFIXES))
            paths = (path for path in (*self.paths, *files) if path != page.path and is_chosen(path, rules))
            inline = (one for item in listing.items("contents") for one in entries_of(item, page.path))
            listed += [
                one._replace(line=place, under=(listing.text("id") or "",))
                for one in (
                    *inline,
                    *self.entries(path for path in paths if "*" not in names or shared.is_page(path)),
                )
                if lists(listing, one.entry) and (place or not is_placed)
            ]
        yield View(passage, listed)

    def bibliographies(self, topics: list[Topic]) -> Iterator[Bibliography]:
        yield from super().bibliographies(topics)
        for topic in topics:
            for one in quarto.bibliographies(self.build, topic.page, self.build.text(topic.page)):
                yield one._replace(cites_others="works" not in topic.subjects)
