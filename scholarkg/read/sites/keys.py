"""Gives the fields of an entry one set of names, whatever a template calls them."""

import re
from functools import cache
from html import unescape

from scholarkg.base.structured import Map
from scholarkg.language.text import key
from scholarkg.read.importers.cv_values import plain
from scholarkg.read.importers.records import Record
from scholarkg.read.sites.vocabulary import table

_DATES = ("date", "start_date", "end_date")
_FORCED_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ]\d.*)?")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*+>|\{\{[^{}]*+\}\}|\*\*")
_UNDERSCORED = re.compile(r"(?<!\w)(_{1,2})([^_]++)\1(?!\w)")


@cache
def _synonyms(kind: str) -> dict[str, list[str]]:
    fields = table("fields")
    common = {} if kind in ("works", "person") else fields["any"]
    return {name: keys.split() for name, keys in {**common, **fields.get(kind, {})}.items()}


def renamed(entry: Record, kind: str) -> Record:
    """Each key of the entry fills one field at most."""
    written = {key(str(name)): name for name, value in entry.data.items() if value}
    fields = Map(entry.source.line or 1)
    for field, synonyms in sorted(
        _synonyms(kind).items(), key=lambda item: item[0] in table("fields")["any"]
    ):
        if name := next((written.pop(synonym) for synonym in synonyms if synonym in written), None):
            value = entry.data[name]
            fields[field] = _date(value, kind) if field in _DATES and isinstance(value, str) else value
            fields.lines[field] = getattr(entry.data, "lines", {}).get(name, fields.line)
    if kind in ("positions", "education") and "date" in fields and "end_date" in fields:
        fields.setdefault("start_date", fields.pop("date"))
    return Record(fields, entry.source.file)


def _date(text: str, kind: str) -> str:
    """Templates demand a whole date, so people make up the parts that they do not mean."""
    if not (found := _FORCED_DATE.fullmatch(text.strip())):
        return text
    year, month, day = found.groups()
    if kind in ("positions", "education"):
        return f"{year}-{month}"
    if kind == "news" or (day != "01" and kind != "teaching"):
        return f"{year}-{month}-{day}"
    return year if month == "01" else f"{year}-{month}"


def shown(text: str | None) -> str | None:
    """A value as a visitor sees it, without Markdown, HTML or template tags."""
    text = _MARKUP.sub("", re.sub(r"<br ?/?>|</p>", " ", plain(text) or ""))
    return " ".join(unescape(_UNDERSCORED.sub(r"\2", text)).split()) or None
