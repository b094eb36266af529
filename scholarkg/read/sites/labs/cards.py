"""A page lists its people alike. A line that is set like theirs, and opens with a name, is one more."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from scholarkg.language import wordlists
from scholarkg.language.labs import (
    PEOPLE,
    has_role_word,
    is_list_label,
    role_in,
    says,
    subject_of,
    with_nickname,
    without_degrees,
)
from scholarkg.language.name_fields import known_names_in, names_in
from scholarkg.language.name_parts import ASIDE
from scholarkg.read.documents.model import Line
from scholarkg.read.sites.labs.headings import Headed

_BORDER = re.compile(r"\t|[,:|]|\s[-–—]\s")
_YEARS = re.compile(r"^\d{4}[\d/–-]*\t")
_LONGEST_CAPTION = 60  # characters
_MOST_CAPTIONS = 3
_SHORTEST_RUN = 3  # names that prove one another


class Card(NamedTuple):
    row: int
    names: list[str]
    captions: list[str]  # the short texts beside and below the name

    @property
    def role(self) -> str | None:
        return next((role for role in map(role_in, self.captions) if role and has_role_word(role)), None)

    @property
    def is_known(self) -> bool:
        return len(self.names) > 1 or bool(known_names_in(self.names[0]))


def cards_on(page: Headed, marked: Collection[int]) -> Iterator[Card]:
    """`marked` has the rows in which the reader of pages found a member's name."""
    lines = page.document.lines
    alike: dict[object, list[int]] = defaultdict(list)
    for row in (row for row in range(len(lines)) if _lists_people(page, row)):
        if run := _run(lines[row].text, row):
            yield from run
            continue
        if row and lines[row - 1].heading and says(lines[row - 1].text, "head") and _is_alone(lines, row):
            yield from filter(None, [_card(lines, row)])  # the head is set like nobody else
        alike[_setting(lines, row)].append(row)
    for rows in alike.values():
        yield from _cards_among(page, rows, marked)


def _cards_among(page: Headed, rows: list[int], marked: Collection[int]) -> Iterator[Card]:
    """Of lines that are set alike. One without a role must stand in a list that is mostly names."""
    cards = list(filter(None, (_card(page.document.lines, row) for row in rows)))
    are_headings = bool(page.document.lines[rows[0]].heading)
    sure = {card.row for card in cards if card.row in marked or card.is_known}
    are_all_names = are_headings and len(cards) == len(rows) >= _SHORTEST_RUN
    if len(cards) < 2 or (3 * len(sure) < len(cards) and not are_all_names):
        return
    named, listed = Counter(page.over(card.row) for card in cards), Counter(map(page.over, rows))
    is_proved = any(card.row in marked for card in cards)
    bare = Counter(page.over(card.row) for card in cards if not card.role)
    for card in cards:
        labels = page.over(card.row)
        is_in_list = are_headings or (is_proved and 3 * named[labels] >= 2 * listed[labels])
        if card.role or (is_in_list and (card.row in sure or 2 * bare[labels] > named[labels])):
            yield card


def captions_below(lines: list[Line], row: int) -> list[str]:
    """Up to the next line that is set like the name, or more boldly. Links are passed over."""
    name = lines[row]

    def is_caption(below: int) -> bool:
        line = lines[below]
        is_next = _setting(lines, below) == _setting(lines, row) and _opening_names(line)
        is_above = line.heading and not 0 < name.heading < line.heading
        is_label = is_list_label(line.text) and not (name.heading and below == row + 1)
        is_inside = all(
            box in line.boxes for box in name.boxes if box in lines[row + 1].boxes and box.tag != "p"
        )
        return is_inside and len(line.text) < _LONGEST_CAPTION and not (is_next or is_above or is_label)

    rows = takewhile(is_caption, range(row + 1, min(row + 1 + _MOST_CAPTIONS, len(lines))))
    return [lines[below].text for below in rows if not _is_links(lines[below])]


def _is_links(line: Line) -> bool:
    return any(span.style == "link" and span.start == 0 for span in line.spans)


def _is_alone(lines: list[Line], row: int) -> bool:
    """It holds only a name, and its heading holds none."""
    return (
        len(_parts(lines[row])) == 1
        and not names_in(lines[row - 1].text)
        and bool(_opening_names(lines[row]))
    )


def _lists_people(page: Headed, row: int) -> bool:
    subjects = list(filter(None, map(subject_of, page.over(row))))
    return bool(subjects) and subjects[-1] in PEOPLE


def _setting(lines: list[Line], row: int) -> object:
    line = lines[row]
    opens_box = not line.boxes or not row or line.boxes[-1] not in lines[row - 1].boxes
    return line.heading or (line.bullet, line.indent, opens_box, tuple(box.tag for box in line.boxes))


def _parts(line: Line) -> list[str]:
    """A table may give the year before the name."""
    return [part.strip() for part in _BORDER.split(_YEARS.sub("", line.text))]


def _opening_names(line: Line) -> list[str]:
    first = _parts(line)[0]
    return [] if subject_of(ASIDE.sub("", first)) else names_in(without_degrees(first))


def _card(lines: list[Line], row: int) -> Card | None:
    first, *beside = _parts(lines[row])
    if not (names := _opening_names(lines[row])):
        return None
    below = captions_below(lines, row)
    if below and not role_in(below[0]) and len(both := known_names_in(f"{first} | {below[0]}")) > 1:
        names = both
    asides = [aside for aside, _ in ASIDE.findall(first)]
    return Card(row, [*names, *with_nickname(first)], [*asides, *beside[:1], *below])


def _run(text: str, row: int) -> list[Card]:
    """A line of nothing but names, and remarks in brackets."""
    parts = re.split("[,;]", wordlists.finder("labs", "and").sub(",", ASIDE.sub("", text)))
    cards = [Card(row, names_in(part.strip(" .")), []) for part in parts if part.strip(" .")]
    if len(cards) < _SHORTEST_RUN or ":" in text or not all(card.names for card in cards):
        return []
    return cards if 2 * sum(card.is_known for card in cards) > len(cards) else []
