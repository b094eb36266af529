"""MkDocs, its successor Zensical, and R Markdown: a title, and pages."""

from scholarkg.read.importers.records import Record
from scholarkg.read.sites.builds.markdown import MarkdownBuild
from scholarkg.read.sites.contents import Contents
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.generators import shared


def settings(site: Folder) -> Contents:
    config = MarkdownBuild(site).settings
    title, author = (
        Record({field: config.text(name)}, config.source.file)
        for field, name in (("title", "site_name"), ("name", "site_author"))
    )
    address = shared.address_of(config.text("site_url"))
    return Contents(address, titles=[title, config.record("navbar")], people=[author])


def contents(site: Folder) -> Contents:
    build, found = MarkdownBuild(site), settings(site)
    others = []
    for path in site.files(build.root, 1, shared.may_hold_pages):
        inside = path.removeprefix(f"{build.root}/")
        if shared.is_page(path) and shared.is_top_level(inside) and (page := build.page(path)):
            if "/" not in inside and shared.is_index(path) and not found.passages:
                found.passages.append(shared.passage(build, page, home=True))
                found.titles.append(page.front)
            elif shared.speaks_of_owner(page, None):
                others.append(page)
    found.passages += (shared.passage(build, page) for page in shared.by_precedence(others))
    return found
