"""Telling the formats apart by content, without loading their parsers."""

import re

_HEAD = 1 << 16
_BIBTEX = re.compile(r"^[ \t]*@[A-Za-z]{3,20}[ \t]*[{(]\s{0,40}[^\s,={}]{0,200}\s{0,40}[,=]\s{0,40}\S", re.M)
_NOT_BIBTEX = re.compile(r"^[ \t]*+(?:<[!A-Za-z?]|#{1,6} |```)", re.M)
_RIS = re.compile(r"^TY[ \t]{1,3}[-–—][ \t]*+[A-Za-z][A-Za-z \t]{0,40}$", re.M)
_ORCID_XML = re.compile(r"""xmlns(?::[\w-]{1,40})?\s?=\s?["']http://www\.orcid\.org/ns/""")
_EMBEDDED = re.compile(r"application/ld\+json|\bitemtype\s?=|\btypeof\s?=\s?[\"']", re.IGNORECASE)
_STRAY_LINES = 5  # that a reference manager may print above the first entry


def is_bibtex(text: str) -> bool:
    """A page that merely shows a BibTeX entry is not a bibliography."""
    entry = _BIBTEX.search(text, 0, _HEAD)
    if not entry:
        return False
    above = [line for line in text[: entry.start()].splitlines() if line.strip()[:1] not in ("", "%", "-")]
    return len(above) <= _STRAY_LINES and not _NOT_BIBTEX.search(text, 0, entry.start())


def is_ris(text: str) -> bool:
    return bool(_RIS.search(text, 0, _HEAD))


def is_orcid_xml(text: str) -> bool:
    return text[:_HEAD].lstrip().startswith("<") and bool(_ORCID_XML.search(text, 0, _HEAD))


def is_orcid(data: object) -> bool:
    keys = (
        "orcid-identifier",
        "activities-summary",
        "affiliation-group",
        "put-code",
        "researcher-urls",
        "bulk",
    )
    return isinstance(data, dict) and (any(key in data for key in keys) or {"group", "path"} <= data.keys())


def is_csljson(data: object) -> bool:
    if isinstance(data, dict):
        if isinstance(data.get("items"), list):
            return is_csljson(data["items"])
        return "title" in data and bool({"issued", "container-title", "DOI"} & data.keys())
    items = data[:20] if isinstance(data, list) else []
    marks = {"id", "issued", "author", "DOI", "container-title"}
    return any(
        isinstance(item, dict) and {"type", "title"} & item.keys() and marks & item.keys() for item in items
    )


def is_manubot(data: object) -> bool:
    items = data[:20] if isinstance(data, list) else []
    return any(isinstance(item, dict) and {"id", "title", "authors"} <= item.keys() for item in items)


def is_jsonresume(data: object) -> bool:
    return isinstance(data, dict) and isinstance(data.get("basics"), dict)


def is_rendercv(data: object) -> bool:
    return isinstance(data, dict) and isinstance(data.get("cv"), dict)


def has_embedded_data(html: str) -> bool:
    return bool(_EMBEDDED.search(html))
