"""From a `Document` to a `Profile`: sections, then entries, then fields."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from scholarkg.read.extract.career.reader import read_degree as read_degree
    from scholarkg.read.extract.naming.organizations import read_organization as read_organization
    from scholarkg.read.extract.reader import read_document as read_document
    from scholarkg.read.extract.works.reader import read_citation as read_citation

# Loaded on first use, so that an importer that needs one of them does not load them all.
_HOMES = {
    "read_degree": "career.reader",
    "read_citation": "works.reader",
    "read_organization": "naming.organizations",
    "read_document": "reader",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
