"""The authors of a work that is a page or a data entry. Forks keep them in many places."""

import re
from collections.abc import Iterator, Mapping

from scholarkg.base.diagnostics import Source
from scholarkg.language.names import compatible
from scholarkg.language.periods import YEAR
from scholarkg.language.text import key
from scholarkg.profile.model import Author, Work
from scholarkg.read.extract import read_authors
from scholarkg.read.extract.naming.people import CORRESPONDING, EQUAL, OTHERS, looks_like_name
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.importers.fields import inverted_author
from scholarkg.read.importers.records import Record, as_text
from scholarkg.read.sites.contents import BODY, place_of
from scholarkg.read.sites.keys import shown

_LABEL = re.compile(
    r"\W*+(?:(?:authors?|by|(?:recommended )?citation)\b:?|((?:joint (?:work )?)?with|co-?authors?:))? ?",
    re.I,
)
_END = re.compile(rf"(?<=[^\W\dA-Z]{{2}})(?<!\bal)[.:] |,? \(?{YEAR}|[\"“]")
_TOP_LINES = 6
_LONGEST = 2000  # characters


def may_be_name(text: str) -> bool:
    """Where a name is expected, a rare one will do."""
    parts = text.split()
    is_rare_name = (
        2 <= len(parts) <= 3
        and all(part[0].isupper() for part in parts)
        and not cues_in(text) - {"function", "self"}
    )
    return is_rare_name or looks_like_name(text)


def add_byline(
    work: Work, entry: Record, written: Record, owner: str, slugs: Mapping[str, str | None]
) -> None:
    """`written` is the entry with its fields renamed. A slug without a name is the owner's."""
    source = place_of(written, "authors")
    listed = [shown(item.text("name") or as_text(item.value)) or "" for item in written.items("authors")]
    notes = entry.items("author_notes")
    for index, text in enumerate(listed):
        if slugs.get(key(text), "") != "":
            work.authors += read_authors(slugs[key(text)] or owner, source)[:1]
        elif len(listed) > 1 and text.count(",") == 1 and not OTHERS.search(text):
            work.authors.append(inverted_author(text))
        else:
            work.authors += read_authors(text.title().replace("-", " ") if text.islower() else text, source)
        note = (as_text(notes[index].value) or "").lower() if len(notes) == len(listed) else ""
        if work.authors and ("equal" in note or "correspond" in note):
            work.authors[-1].role = EQUAL if "equal" in note else CORRESPONDING
    work.more_authors = any(map(OTHERS.search, listed))
    if len(work.authors) == 1 and entry.text("author") and not entry.items("authors"):
        work.authors = []  # a lone `author` signs the page, and need not be the byline
    for text in _texts(entry) if not work.authors else ():
        if found := _opening_names(text, work.title, owner, entry.source):
            work.authors, work.more_authors = found
            return


def _texts(entry: Record) -> Iterator[str]:
    body = re.sub(r"<!--.*?(?:-->|\Z)", "", str(entry.data.get(BODY) or ""), flags=re.S)
    lines = [line for line in body.split("\n") if line.strip()][:_TOP_LINES]
    joint = entry.texts("coauthors", "with")
    fields = (entry.text(name) for name in ("citation", "excerpt", "subtitle", "description"))
    for text in (joint and f"with {', '.join(joint)}", *fields, *lines):
        if plain := text and shown(text[: 2 * _LONGEST]):
            yield plain[:_LONGEST]


def _opening_names(text: str, title: str, owner: str, source: Source) -> tuple[list[Author], bool] | None:
    """A list of names with the owner in it, or one after "with"."""
    label = _LABEL.match(text)
    rest = text[label.end() :] if label else text
    position = rest.lower().find(title[:30].lower())
    byline = _END.split(rest[:position] if position >= 0 else rest)[0]
    authors = read_authors(byline.rstrip(" )"), source)
    is_own = (label and label[1]) or any(compatible(author.name, owner) for author in authors)
    if authors and is_own and all(may_be_name(author.name) for author in authors):
        return authors, bool(OTHERS.search(byline))
    return None
