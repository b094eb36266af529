"""MkDocs and R Markdown have no templates to run, and publish each Markdown file of one folder."""

from functools import cached_property

from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds import Build, lineage
from scholarkg.read.sites.builds.patterns import matches
from scholarkg.read.sites.detection import MKDOCS_CONFIGS
from scholarkg.read.sites.folder import Folder


class MarkdownBuild(Build):
    def __init__(self, site: Folder) -> None:
        super().__init__(site)
        self._mkdocs = site.first(*MKDOCS_CONFIGS)
        self.root = "docs" if self._mkdocs else ""

    @cached_property
    def settings(self) -> Record:
        config = self.site.settings(self._mkdocs or "_site.yml")
        return config.record("project") or config

    def reads(self, path: str) -> bool:
        if not self._mkdocs:
            return "/" not in path and not path.startswith("_")
        parts = lineage(path.removeprefix(f"{self.root}/"))
        rules = "\n".join(self.settings.text(name) or "" for name in ("exclude_docs", "draft_docs")).split()
        last = next((rule for rule in reversed(rules) if _ignores(rule.removeprefix("!"), parts)), "!")
        return last.startswith("!")


def _ignores(rule: str, parts: list[str]) -> bool:
    """As a line of a .gitignore does."""
    rule = rule.rstrip("/")
    return any(matches(part, rule.lstrip("/") if "/" in rule else f"**/{rule}") for part in parts)
