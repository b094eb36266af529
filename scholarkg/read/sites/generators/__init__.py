"""Where each generator, and each template for it, keeps what it shows."""

from importlib import import_module
from types import ModuleType

from scholarkg.base.diagnostics import Source, invalid
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.sites.contents import BODY, Contents
from scholarkg.read.sites.detection import generator_of
from scholarkg.read.sites.folder import Folder


def _generator(site: Folder) -> ModuleType:
    if not (generator := generator_of(site.root)):
        hint = "name the folder that holds its configuration or its index.html"
        raise invalid("is not a site", Source(str(site.root)), hint)
    return import_module(f"{__name__}.{generator}")


def settings_of(site: Folder) -> Contents:
    """Only what its settings say of the owner."""
    found: Contents = _generator(site).settings(site)
    return found


def contents_of(site: Folder) -> Contents:
    contents: Contents = _generator(site).contents(site)
    for section in contents.sections:
        # An entry that is a page was judged by its generator's rules.
        flagged = {one for one in section.entries if BODY not in one.data and withholding_key(one.data, True)}
        site.unshown += [entry.source for entry in section.entries if entry in flagged]
        section.entries[:] = [entry for entry in section.entries if entry not in flagged]
    return contents
