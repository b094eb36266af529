"""Telling a talk's title from its event, where the words alone mislead the tagger."""

import re

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

NAMES = ("title", "event", "org")
_QUOTED = lazy(r"(?<!\w)(?:[“„«「《\"”]([^“”„«»「」《》\"]{3,300})[”“»」》\"]|‘([^‘]{3,300}?)’(?!\w))")
_IN = lazy(r" (?:in|at) ")
_FEW, _MOST = 0.3, 0.6  # shares of a list's entries
_SHORT = 4  # words


def is_quoted(field: Field) -> bool:
    return field.before(1) in tuple('“„«「《"”‘')


def is_unit(field: Field) -> bool:
    """A department or a lab. A "Business School" stands for a whole institution."""
    cues = cues_in(field.text.replace(" School", ""))
    return field.label == "org" and "unit" in cues and "school" not in cues


def outside_brackets(fields: list[Field]) -> list[Field]:
    return [field for field in fields if field.before(90).rfind("(") <= field.before(90).rfind(")")]


def trust_quotes(entry: Entry) -> None:
    """Words in quotation marks are a title, unless they name an event, as in: Workshop “Tides”."""
    for title in entry.all("title"):
        if is_quoted(title) and _follows_event_word(title.before(30)[:-1]):
            title.label = "event"
    rows = {id(field.line): field.row for field in entry.fields}
    for line in entry.lines:
        quote = _QUOTED.search(line.text)
        if not quote or len(quote[0].split()) < 2 or not _stands_alone(line, quote):
            continue
        start = quote.end() - len(quote[0][1:].lstrip())
        end = quote.start() + len(quote[0][:-1].rstrip(" ,.;"))
        row = rows.get(id(line), entry.fields[-1].row if entry.fields else 0)
        kept = [part for field in entry.fields if (part := _outside(field, line, start, quote.end()))]
        others = [replace(field, label="event") if _is_bare_title(field) else field for field in kept]
        entry.fields = sorted(
            [*others, Field("title", line, row, start, end)], key=lambda f: (f.row, f.start)
        )
        return


def _follows_event_word(before: str) -> bool:
    last = before.rstrip(" ").rpartition(" ")[2]
    return last.isalpha() and "event" in cues_in(last) and "seminar" not in last.lower()


def _stands_alone(line: Line, quote: re.Match[str]) -> bool:
    before, after = line.text[: quote.start()].rstrip(" "), line.text[quote.end() :]
    last = before.rpartition(" ")[2]
    if last[-1:].isalpha() and last[0].isupper() and "status" not in cues_in(last):
        return False
    if _follows_event_word(before):
        return False
    goes_on = after[:1] == ":" or after.count("”") > after.count("“")
    return not goes_on


def _outside(field: Field, line: Line, start: int, end: int) -> Field | None:
    """What is left of a field beside a quotation."""
    if field.line is not line or field.end < start or field.start >= end:
        return field
    rest = line.text[end : field.end].lstrip(" ,.;:")
    return replace(field, start=field.end - len(rest)) if rest[:1].isupper() else None


def _is_bare_title(field: Field) -> bool:
    return field.label == "title" and not is_quoted(field)


def follow_the_list(entries: list[Entry]) -> None:
    """A list either gives titles or does not, and an entry that seems to differ was more likely misread."""
    named = [entry for entry in entries if entry.first(*NAMES)]
    titled = sum(bool(entry.first("title") and entry.first("event", "org")) for entry in named)
    for entry in named:
        names = entry.all(*NAMES)
        title = entry.first("title")
        if title and title.before(8).endswith((" at ", " at the ")):
            title.label = "event"
        elif title and not is_quoted(title) and not entry.first("event"):
            is_odd = len(named) > 3 and titled < _FEW * len(named) and bool(entry.first("place", "org"))
            if is_odd or _names_event(title, entry):
                title.label = "event"
        elif not title and len(names) > 1 and _may_be_title(names[0], titled > _MOST * len(named)):
            names[0].label = "title"


def _may_be_title(field: Field, has_titles: bool) -> bool:
    """Plain words are a title in a list of titles, and before a body: "Life in the Tide Lab"."""
    topic, *bodies = _IN.split(field.text) if field.label == "org" else [field.text]
    is_plain = " " in topic and cues_in(topic).isdisjoint({"event", "school", "org", "unit"})
    return is_plain and (bool(bodies) if field.label == "org" else has_titles)


def _names_event(title: Field, entry: Entry) -> bool:
    name = title.text.split()
    if len(name) <= _SHORT and "event" in cues_in(name[-1]):
        return True
    return not entry.first("org") and bool(entry.first("place") or "event" in cues_in(title.text))
