"""Where each generator, and each template for it, keeps what it shows."""

from importlib import import_module

from scholarkg.base.diagnostics import Source, invalid
from scholarkg.read.sites.contents import Contents
from scholarkg.read.sites.detection import generator_of
from scholarkg.read.sites.folder import Folder


def contents_of(site: Folder) -> Contents:
    if not (generator := generator_of(site.root)):
        hint = "name the folder that holds its configuration or its index.html"
        raise invalid("is not a site", Source(str(site.root)), hint)
    contents: Contents = import_module(f"{__name__}.{generator}").contents(site)
    return contents
