"""What each generator would publish. `generators` look for facts in nothing else."""

from pathlib import PurePosixPath

from scholarkg.base.diagnostics import Source
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.sites.contents import Page, Text
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.includes import expand
from scholarkg.read.sites.vocabulary import is_about_owner


class Build:
    """As it stands, that of finished pages: every file is published."""

    def __init__(self, site: Folder) -> None:
        self.site = site

    def reads(self, path: str) -> bool:
        """Judges a file by its name."""
        return True

    def publishes(self, page: Page, is_entry: bool) -> bool:
        """Judges a page by its front matter."""
        return not withholding_key(page.front.data, is_entry)

    def text(self, page: Page) -> Text:
        """What a visitor sees of its body."""
        return expand(self.site, page, {})

    def published(self, path: str, is_entry: bool = False) -> Page | None:
        """As it is written, with any sample content."""
        page = self.site.written_page(path) if self.reads(path) else None
        return page if page and self.publishes(page, is_entry) else None

    def page(self, path: str, is_entry: bool = False) -> Page | None:
        """None unless it is readable and published. With `is_entry`, it may be a sample as a whole."""
        page = self.site.page(path, is_entry) if self.reads(path) else None
        if page and self.published(path, is_entry):
            return page
        names = PurePosixPath(path).with_suffix("").parts[-2:]
        if (page or not self.reads(path)) and (is_entry or any(map(is_about_owner, names))):
            self.site.unshown.append(Source(self.site.file(path)))
        return None


def lineage(path: str) -> list[str]:
    """Its folders from the outermost, and then itself."""
    parts = path.split("/")
    return ["/".join(parts[: count + 1]) for count in range(len(parts))]


def merged(*settings: object) -> dict[str, object]:
    """Later ones win, at every depth."""
    result: dict[str, object] = {}
    for one in settings:
        for name, value in one.items() if isinstance(one, dict) else ():
            result[name] = merged(result.get(name), value) if isinstance(value, dict) else value
    return result
