"""Addresses and identifiers, which are regular enough for rules."""

import re
from urllib.parse import unquote

from scholarkg.base.patterns import lazy

URL = r"(?:https?://|www\.)[^\s<>\"）]*[^\s<>\"）.,;:)\]]"
# Angle brackets belong to a DOI only as in a SICI: "10.1175/1520-0442(2003)016<0208:KIWS>2.0.CO;2".
DOI = r"10\.\d{4,9}/(?:[^\s<>\"]*<[\w.]*:[^\s<>\"]*>)?[^\s<>\"]*[^\s<>\".,;:)\]]"
ARXIV = r"\d\d(?:0[1-9]|1[0-2])\.\d{4,5}"
EMAIL = r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,6}"

_DOI = lazy(rf"(?<![\d.]){DOI}")
_AFTER_DOI = lazy(r"\]\(.*|[，。；）、”’}].*")
_PUBLISHER_SUFFIX = lazy(
    r"(?:(?:\?|&\w+=|(?<!;2-)#).*|(?:\.(?:pdf|full|short|abstract))+|/(?:full|abstract|pdf|meta|html|epdf)|/)$"
)
_PREPRINT_VERSION = lazy(r"(?<=\d)v\d+(?:\.[\w-]+)*$")
_ARXIV_ID = rf"({ARXIV}|[a-z-]{{2,8}}(?:\.[A-Z]{{2}})?/\d{{7}})(?!\d)"
_ARXIV = lazy(rf"(?:arxiv(?:\.org/(?:abs|pdf|html)/|[^\d\n]{{0,20}}?)|abs/)(?<![a-z-]){_ARXIV_ID}", re.I)
_BARE_ARXIV = lazy(_ARXIV_ID)
_ORCID_ID = r"((?:\d{4}-){3}\d{3}[\dX])"
_ORCID = lazy(rf"orcid(?:\.org/|[^\d\n]{{0,8}}){_ORCID_ID}", re.IGNORECASE)
_BARE_ORCID = lazy(_ORCID_ID, re.IGNORECASE)
_ISBN_ID = r"(?<![\d-])((?:97[89][- ]?)?(?:\d[- ]?){9}[\dX])(?![\d-])"
_ISBN = lazy(rf"ISBN(?:-?1[03])?[^\d\n]{{0,12}}{_ISBN_ID}", re.IGNORECASE)
_BARE_ISBN = lazy(_ISBN_ID, re.IGNORECASE)


def find_doi(text: str, *, bare: bool = False) -> str | None:
    """A DOI, printed or inside an address. arXiv's own count only in a `bare` field for a DOI."""
    text = unquote(text).replace("&lt;", "<").replace("&gt;", ">").replace("\\_", "_")
    found = _DOI.search(text)
    if not found or (found[0].startswith("10.48550/") and not bare):
        return None
    doi = _PUBLISHER_SUFFIX.sub("", _AFTER_DOI.sub("", found[0]))
    if doi.count("(") > doi.count(")") and text.startswith(")", found.start() + len(doi)):
        doi += ")"
    return _PREPRINT_VERSION.sub("", doi) if doi.startswith("10.1101/") else doi


def find_arxiv(text: str, *, bare: bool = False) -> str | None:
    """With `bare`, the text is known to be an arXiv id, and need not say so."""
    found = _ARXIV.search(text) or (_BARE_ARXIV.match(text.strip()) if bare else None)
    return found[1] if found else None


def find_orcid(text: str, *, bare: bool = False) -> str | None:
    found = (_BARE_ORCID if bare else _ORCID).search(text)
    return found[1].upper() if found else None


def find_isbn(text: str, *, bare: bool = False) -> str | None:
    """The first whose check digit is right, with its hyphens."""
    found = (_BARE_ISBN if bare else _ISBN).findall(re.sub("[‐‑–]", "-", text))
    return next((isbn.upper().replace(" ", "-") for isbn in found if _has_isbn_check_digit(isbn)), None)


def _has_isbn_check_digit(isbn: str) -> bool:
    digits = [10 if digit in "xX" else int(digit) for digit in isbn if digit not in "- "]
    if len(digits) == 10:
        return sum(place * digit for place, digit in enumerate(digits, 1)) % 11 == 0
    return (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0
