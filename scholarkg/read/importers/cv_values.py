"""The values in a structured CV's entry, which may hold Markdown, lists as text, and notes."""

import re

from scholarkg.language.bylines import split_byline
from scholarkg.language.citations import without_raised_notes
from scholarkg.profile import model
from scholarkg.read.importers import fields
from scholarkg.read.importers.records import Record

_LINK = re.compile(r"\[([^\[\]]*+)\]\(([^()\s]*+)\)|<a href=[\"']([^\"'<>]*+)[\"'][^<>]*+>([^<>]*+)</a>")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3})((?:\\\*|[^*\s])(?:\\\*|[^*])*+)\1(?![\w*])")
_NOTE = re.compile(
    r"(?:(thesis|dissertation)|(?:co-?)?(?:advis[oe]r|supervisor|mentor|host)s?) ?: (.+)", re.I
)


def plain(text: str | None) -> str | None:
    """Without Markdown emphasis and links."""
    text = _LINK.sub(lambda link: link[1] or link[4] or "", text or "")
    return fields.without_markup(_EMPHASIS.sub(r"\2", text).replace("\\*", "*"))


def plain_byline(text: str | None) -> str:
    return plain(without_raised_notes(text or "")) or ""


def text_of(entry: Record, *keys: str) -> str | None:
    return plain(entry.text(*keys))


def url_of(entry: Record, name: str = "name") -> str | None:
    link = _LINK.search(entry.text(name) or "")
    return entry.text("url", "website") or (link and (link[2] or link[3]))


def list_of(entry: Record, *keys: str) -> list[str]:
    """A list, or one text with commas outside brackets."""
    values = entry.texts(*keys)
    if any(isinstance(entry.data.get(name), str) and entry.data[name] for name in keys) and values:
        values = re.findall(r"(?:\([^()]*+\)|[^,;])++", values[0])
    return [text for value in values if (text := plain(value))]


def notes_of(entry: Record) -> tuple[list[str], list[model.Person], str | None]:
    """The bullets, and apart from them the advisors and the thesis that some name."""
    highlights, advisors, thesis = [], [], None
    for line in filter(None, map(plain, entry.texts("summary") + entry.texts("highlights"))):
        note = _NOTE.fullmatch(line)
        names = split_byline(note[2]).names if note and not note[1] else []
        if note and note[1]:
            thesis = note[2].strip('"“”')
        if names and all(1 < len(one.name.split()) < 5 and not (one.corporate or one.marks) for one in names):
            advisors += [model.Person(one.name, one.other_names, source=entry.source) for one in names]
        else:
            highlights.append(line)
    return highlights, advisors, thesis
