"""Addresses and identifiers, which are regular enough for rules."""

import re
from urllib.parse import unquote

from scholarkg.base.patterns import lazy

URL = r"(?:https?://|www\.)[^\s<>\"）]*[^\s<>\"）.,;:)\]]"
DOI = r"10\.\d{4,9}/[^\s<>\"]*[^\s<>\".,;:)\]]"
ARXIV = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"

_DOI = lazy(rf"(?<![\d.]){DOI}")
_PUBLISHER_SUFFIX = lazy(r"(?:[?#].*|\.pdf|/(?:full|abstract|pdf|meta|html|epdf)|/)$")
_PREPRINT_VERSION = lazy(r"(?<=\d)v\d+(?:\.\w+)*$")
_ARXIV = lazy(
    rf"(?:arxiv(?:\.org/(?:abs|pdf|html)/|[^\d\n]{{0,20}})|abs/)({ARXIV}|[a-z-]{{4,8}}/\d{{7}})(?!\d)",
    re.IGNORECASE,
)
_ORCID = lazy(r"orcid(?:\.org/|[^\d\n]{0,8})((?:\d{4}-){3}\d{3}[\dX])", re.IGNORECASE)


def find_doi(text: str) -> str | None:
    """A DOI, printed or inside an address. arXiv's own DOIs are read as arXiv ids instead."""
    found = _DOI.search(unquote(text))
    if not found or found[0].startswith("10.48550/"):
        return None
    doi = _PUBLISHER_SUFFIX.sub("", found[0])
    return _PREPRINT_VERSION.sub("", doi) if doi.startswith("10.1101/") else doi


def find_arxiv(text: str) -> str | None:
    found = _ARXIV.search(text)
    return found[1] if found else None


def find_orcid(text: str) -> str | None:
    found = _ORCID.search(text)
    return found[1].upper() if found else None
