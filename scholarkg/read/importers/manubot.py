"""The `citations.yaml` that Manubot writes for the Lab Website Template: CSL, with plainer keys."""

from scholarkg.base.structured import Map
from scholarkg.profile.reading import Reading
from scholarkg.read.importers import csljson
from scholarkg.read.importers.records import Record, members

_CSL_KEYS = {
    "title": "title",
    "authors": "author",
    "publisher": "container-title",
    "date": "issued",
    "link": "URL",
}


def read_data(data: object, file: str) -> Reading:
    return csljson.read_data([_as_csl(item) for item in members(data, file)], file)


def _as_csl(item: Record) -> Map:
    csl = Map(item.source.line or 1)
    csl.update({new: item.data.get(old) for old, new in _CSL_KEYS.items()}, type="article-journal")
    scheme, _, identifier = (item.text("id") or "").partition(":")
    csl["DOI"] = identifier if scheme.lower() == "doi" else None
    return csl
