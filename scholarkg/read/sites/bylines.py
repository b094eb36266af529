"""The authors of a work that is a page or a data entry. Forks keep them in many places."""

import re
from collections.abc import Iterator, Mapping

from scholarkg.language.bylines import Byline, split_byline, split_items
from scholarkg.language.citations import without_raised_notes
from scholarkg.language.name_fields import may_be_name
from scholarkg.language.name_parts import MARKS
from scholarkg.language.names import compatible
from scholarkg.language.periods import YEAR
from scholarkg.language.text import key
from scholarkg.profile.model import Author, Work
from scholarkg.read.importers.people import sign
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.contents import BODY
from scholarkg.read.sites.keys import shown

_LABEL = re.compile(
    r"\W*+(?:(?:authors?|by|(?:recommended )?citation)\b:?|((?:joint (?:work )?)?with|co-?authors?:))? ?",
    re.I,
)
_END = re.compile(rf"(?<=[^\W\dA-Z]{{2}})(?<!\bal)[.:] |,? \(?{YEAR}|[\"“]")
_TOP_LINES = 6
_LONGEST = 2000  # characters


def add_byline(
    work: Work, entry: Record, written: Record, owner: str, slugs: Mapping[str, str | None]
) -> None:
    """`written` is the entry with its fields renamed. A slug without a name is the owner's."""
    listed = [item.text("name") or as_text(item.value) or "" for item in written.items("authors")]
    names = [_named(shown(without_raised_notes(text)) or "", owner, slugs) for text in listed]
    bylines = split_items(names) if len(names) != 1 else [split_byline(names[0])]
    # Hugo Blox gives a note to each author in turn, and may stop early.
    notes = entry.data.get("author_notes")
    for byline, note in zip(bylines, notes if isinstance(notes, list) else [], strict=False):
        for signed in byline.names[:1]:
            signed.marks.append(as_text(note) or "")
    sign(work, bylines)
    if len(work.authors) == 1 and entry.text("author") and not entry.items("authors"):
        work.authors = []  # a lone `author` signs the page, and need not be the byline
    for text in _texts(entry) if not work.authors else ():
        if found := _opening_names(text, work.title, owner):
            sign(work, [found])
            if not any(compatible(author.name, owner) for author in work.authors):  # as after "with"
                work.authors.insert(0, Author(owner))
            return


def _named(text: str, owner: str, slugs: Mapping[str, str | None]) -> str:
    if slugs.get(key(text), "") != "":
        return (slugs[key(text)] or owner) + text[len(text.rstrip(MARKS)) :]
    return text.title().replace("-", " ") if text.islower() else text


def _texts(entry: Record) -> Iterator[str]:
    body = re.sub(r"<!--.*?(?:-->|\Z)", "", str(entry.data.get(BODY) or ""), flags=re.S)
    lines = [line for line in body.split("\n") if line.strip()][:_TOP_LINES]
    joint = entry.texts("coauthors", "with")
    fields = (entry.text(name) for name in ("citation", "excerpt", "subtitle", "description"))
    for text in (joint and f"with {', '.join(joint)}", *fields, *lines):
        if plain := text and shown(text[: 2 * _LONGEST]):
            yield plain[:_LONGEST]


def _opening_names(text: str, title: str, owner: str) -> Byline | None:
    """A list of names with the owner in it, or one after "with"."""
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    position = rest.lower().find(title[:30].lower())
    byline = split_byline(_END.split(rest[:position] if position >= 0 else rest)[0].rstrip(" )"))
    is_own = (label and label[1]) or any(compatible(signed.name, owner) for signed in byline.names)
    return (
        byline
        if byline.names and is_own and all(may_be_name(signed.name) for signed in byline.names)
        else None
    )
