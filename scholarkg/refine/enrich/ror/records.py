"""ROR's records (schema 2), from a data dump or from the API."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from msgspec import Struct

from scholarkg.base.diagnostics import Source, failure, invalid

_CHUNK = 1 << 20  # characters; a record is a few thousand
_MOST_RECORDS = 1_000_000
_BETWEEN = re.compile(r"[\s,]*")
_HINT = "name the .zip of a ROR data dump from April 2024 or later, or the schema 2 .json inside it"


class Entry(Struct, frozen=True):
    id: str  # "https://ror.org/05a28rw58"
    name: str
    aliases: tuple[str, ...]
    acronyms: tuple[str, ...]
    countries: tuple[str, ...]  # ISO codes
    places: tuple[str, ...]  # cities and regions
    parents: tuple[str, ...]
    active: bool


def read_record(record: Any) -> Entry | None:
    """None for a withdrawn record. Raises ValueError for what is no record of schema 2."""
    try:
        names = [(str(name["value"]), name["types"]) for name in record["names"]]
        places = [location["geonames_details"] for location in record["locations"]]
        entry = Entry(
            id=str(record["id"]),
            name=next(name for name, types in names if "ror_display" in types),
            aliases=tuple(name for name, types in names if not {"ror_display", "acronym"} & set(types)),
            acronyms=tuple(name for name, types in names if "acronym" in types),
            countries=tuple(str(place.get("country_code")) for place in places),
            places=tuple(
                str(p[key]) for p in places for key in ("name", "country_subdivision_name") if p.get(key)
            ),
            parents=tuple(str(link["id"]) for link in record["relationships"] if link["type"] == "parent"),
            active=record["status"] == "active",
        )
    except (LookupError, TypeError, AttributeError, StopIteration) as error:
        raise ValueError("not a ROR record") from error
    return None if record["status"] == "withdrawn" else entry


def read_dump(path: Path) -> list[Entry]:
    source = Source(str(path))
    try:
        if not zipfile.is_zipfile(path):
            with path.open("rb") as stream:
                return _entries(stream)
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.endswith(".json") and "__MACOSX" not in name]
            # Until December 2025 a dump held both schemas.
            with archive.open(max(names, key=lambda name: "schema_v2" in name)) as member:
                return _entries(member)
    except OSError as error:
        raise failure(f"cannot be read: {error.strerror or error}", source, _HINT) from None
    except (ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        raise invalid("is not a complete ROR data dump in schema 2", source, _HINT) from None


def _entries(stream: IO[bytes]) -> list[Entry]:
    entries = []
    for count, record in enumerate(_array_items(io.TextIOWrapper(stream, "utf-8-sig"))):
        if count > _MOST_RECORDS:
            raise ValueError("too many records")
        if entry := read_record(record):
            entries.append(entry)
    if not entries:
        raise ValueError("no records")
    return entries


def _array_items(stream: IO[str]) -> Iterator[Any]:
    """One at a time: a dump is hundreds of megabytes, and several times that once parsed."""
    decoder, text, position = json.JSONDecoder(), stream.read(_CHUNK).lstrip(), 1
    if not text.startswith("["):
        raise ValueError("not an array")
    while True:
        if len(text) - position < _CHUNK // 2 and (more := stream.read(_CHUNK)):
            text, position = text[position:] + more, 0
        gap = _BETWEEN.match(text, position)
        position = gap.end() if gap else position
        if text.startswith("]", position):
            return
        item, position = decoder.raw_decode(text, position)
        yield item
