"""MkDocs and R Markdown list people and works in their pages' text."""

from scholarkg.read.sites.builds.markdown import MarkdownBuild
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import markdown
from scholarkg.read.sites.labs.showing import Showing


class Markdown(Showing):
    def __init__(self, site: Folder) -> None:
        super().__init__(site, build := MarkdownBuild(site), markdown.settings(site))
        self.root = build.root
