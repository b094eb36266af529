"""Entries of a list of talks that belong together."""

from collections import Counter
from itertools import pairwise

from scholarkg.base.patterns import lazy
from scholarkg.read.extract.layout import look_of
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.structure.asides import is_aside
from scholarkg.read.extract.tagging.tagger import Field

_DITTO = lazy(r"(?:^|\t)(?:〃|[Dd]itto|同上)(?:\t|$)")
_LONGEST = 12  # lines of one entry


def join_fragments(entries: list[Entry]) -> list[Entry]:
    """In a dated list, a piece that does not open as entries do, and brings no second date, is no entry."""
    dated = sum(map(_is_dated, entries))
    if dated < max(3, len(entries) / 2):
        return entries
    [(usual, _)] = Counter(_opening(entry) for entry in entries).most_common(1)
    joined = entries[:1]
    for entry in entries[1:]:
        last = joined[-1]
        repeats = (_is_dated(last) and _is_dated(entry)) or (last.first("place") and entry.first("place"))
        is_next = entry.lines[0].heading or entry.year is not last.year or len(last.lines) > _LONGEST
        if repeats or is_next or _opening(entry) == usual or _opening(last) != usual:
            joined.append(entry)
        else:
            joined[-1] = Entry(last.lines + entry.lines, last.fields + entry.fields, last.year)
    return joined


def _opening(entry: Entry) -> tuple[object, ...]:
    return look_of(entry.lines[0])


def _is_dated(entry: Entry) -> bool:
    """The year in a heading such as "Tide Days 2024" is part of a name."""
    dates = entry.all("date")
    return not all(date.line.heading and date.before(1) == " " and date.text.isdigit() for date in dates)


def adopt_titles(entries: list[Entry]) -> None:
    """A line that the tagger passed over is a title if it stands and looks as other entries' titles do."""
    for entry, following in pairwise(entries):
        first, last = entry.lines[0], entry.lines[-1]
        is_free = last is not first and all(field.line is not last for field in entry.fields)
        if is_free and last.heading and last.heading == first.heading and not following.lines[0].heading:
            following.lines.insert(0, entry.lines.pop())
    titles = [(entry, title) for entry in entries if (title := entry.first("title"))]
    usual = Counter(
        (entry.lines.index(title.line), look_of(title.line))
        for entry, title in titles
        if title.end - title.start > 0.9 * len(title.line.text) and title.line in entry.lines
    )
    for entry in entries:
        if not entry.fields or entry.first("title"):
            continue
        for index, line in enumerate(entry.lines[:_LONGEST]):
            is_free = all(field.line is not line for field in entry.fields) and not is_aside(line)
            if is_free and 2 * usual[index, look_of(line)] >= len(entries):
                row = entry.fields[0].row + index - entry.lines.index(entry.fields[0].line)
                entry.fields.append(Field("title", line, row, 0, len(line.text.rstrip(".")), 0.5))
                break


def share_headings(entries: list[Entry]) -> list[Entry]:
    """Lend a title to the occasions listed under it, and an event to the titles listed under it."""
    heads = _lend(entries, ("title",), ("event", "org")) | _lend(entries, ("event", "org"), ("title",))
    return [entry for index, entry in enumerate(entries) if index not in heads]


def _lend(entries: list[Entry], lent: tuple[str, ...], wanting: tuple[str, ...]) -> set[int]:
    """The places of the entries that do nothing but head others."""
    heads: set[int] = set()
    head = None
    for index, entry in enumerate(entries):
        if entry.first(*lent):
            head = index
        elif head is not None and (anchor := entry.first(*wanting)):
            above = entries[head]
            if _is_under(anchor, above, lent, wanting) or any(_DITTO.search(x.text) for x in entry.lines):
                entry.fields += above.all(*lent)
                heads.update([head] * (not above.first(*wanting)))
            else:
                head = None
    return heads


def _is_under(field: Field, above: Entry, lent: tuple[str, ...], wanting: tuple[str, ...]) -> bool:
    head, sibling = above.all(*lent)[0], above.first(*wanting)
    if sibling:
        return (
            sibling.row > head.row
            and look_of(sibling.line) == look_of(field.line)
            and not _opens(field, head)
        )
    line = field.line
    is_dated = any(date.row == head.row for date in above.all("date"))
    return line.indent > head.line.indent or (look_of(line) != look_of(head.line) and not is_dated)


def _opens(field: Field, head: Field) -> bool:
    """Whether the field's line is set off as the first line of an entry is."""
    return field.line.gap and look_of(field.line) == look_of(head.line) and not field.line.boxes
