"""Prepares a document's lines for cutting into sections: what each would mean as a heading."""

import re
from collections import Counter

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.documents.model import CELL, Line
from scholarkg.read.extract.layout import cut, is_styled
from scholarkg.read.extract.structure.headings import Meaning, meaning_of

_CORE_KINDS = {("education",), ("positions",), ("works",), ("awards",), ("teaching",)}
_MASTHEAD = 12  # lines
_ARROWS = tuple("→↗↓»›")
_JOINED = lazy(r"[,&/]| and ", re.IGNORECASE)


def outline_lines(lines: list[Line]) -> list[tuple[Line, Meaning]]:
    """Without menus and footers, which state no facts."""
    lines = [line for line in lines[:_MASTHEAD] if not _is_widget(line)] + lines[_MASTHEAD:]
    lines = [line for line in lines if not _is_closing(line) and not _is_menu(line)]
    lines = _with_slogans_named(_with_gutter_headings(lines))
    repeats = Counter(line.text for line in lines)
    meanings = [_meaning(line, repeats[line.text]) for line in lines]
    for index, line in enumerate(lines[:-1]):  # a counter, as "21" above "Papers"
        if line.size > 1.3 and line.text.rstrip("+").isdigit() and not line.text.startswith("0"):
            meanings[index + 1] = meanings[index + 1] if lines[index + 1].heading else Meaning()
    plain = [m.pure and not (line.heading or line.spans) for line, m in zip(lines, meanings, strict=True)]
    for index in range(len(lines) - 2):  # a menu with one item on each line
        if all(plain[index : index + 3]) and not any(line.gap for line in lines[index + 1 : index + 3]):
            meanings[index : index + 3] = [Meaning()] * 3
    return list(zip(lines, meanings, strict=True))


def _meaning(line: Line, repeats: int) -> Meaning:
    meaning = meaning_of(line.text)
    if not meaning.kinds:
        return meaning
    is_link = line.text[0] == "[" or line.text.endswith(_ARROWS) or (is_styled(line, "link") and repeats < 3)
    is_sentence = line.text.endswith((".", "?")) and not meaning.pure
    return Meaning() if is_sentence or (is_link and not line.heading) else meaning


def _with_gutter_headings(lines: list[Line]) -> list[Line]:
    """Headings that stand in a column left of their sections get lines of their own."""
    heads = [line.text.partition(CELL)[0] if CELL in line.text else "" for line in lines]
    if len({meaning.kinds for meaning in map(meaning_of, heads) if meaning.pure} & _CORE_KINDS) < 2:
        return lines
    split: list[Line] = []
    for at, (line, head) in enumerate(zip(lines, heads, strict=True)):
        if at and _ends_gutter_heading(heads[at - 1], head, line) and len(split) > 1 and split[-2].heading:
            split[-2] = replace(split[-2], text=f"{heads[at - 1]} {head}")
            split.append(cut(line, len(head)))
        elif not line.indent and (meaning_of(head).pure or _opens_gutter_heading(lines, heads, at)):
            split += [replace(cut(line, 0, len(head)), heading=2), cut(line, len(head))]
        else:
            split.append(line)
    return split


def _opens_gutter_heading(lines: list[Line], heads: list[str], at: int) -> bool:
    return at + 1 < len(lines) and _ends_gutter_heading(heads[at], heads[at + 1], lines[at + 1])


def _ends_gutter_heading(first: str, second: str, line: Line) -> bool:
    """A narrow column breaks "Teaching Experience" over two lines."""
    if not (first and second) or line.gap or line.indent:
        return False
    whole, parts = meaning_of(f"{first} {second}"), (meaning_of(first), meaning_of(second))
    are_two = all(part.tells for part in parts) and parts[1].kinds != ("positions",) and second[0].isupper()
    return whole.pure and not are_two


def _with_slogans_named(lines: list[Line]) -> list[Line]:
    """Some designs name a section in small print, above a large heading that is only a slogan."""
    levels = Counter(line.heading for line in lines if line.heading)
    top = min((level for level, count in levels.items() if count > 2), default=0)
    named: list[Line] = []
    in_slogan = False
    for line in lines:
        if top and line.heading == top and named and _labels(named[-1], line):
            named[-1] = replace(named[-1], heading=top, spans=())
            in_slogan = True
        elif not (in_slogan and line.heading == top and not line.gap):
            named.append(line)
            in_slogan = False
    return named


def _labels(label: Line, heading: Line) -> bool:
    own, below = meaning_of(label.text), meaning_of(heading.text)
    return own.pure and not (label.heading or label.bullet) and (not below.pure or below.kinds == own.kinds)


def _is_menu(line: Line) -> bool:
    """As "Home Papers Talks Teaching" and "All | Journal | Conference" are."""
    if len(line.text) > 150 or line.heading or not 2 < len(parts := line.text.split()) < 14:
        return False
    if parts[0] == "All" and (line.text.count(CELL) > 1 or all(meaning_of(part).pure for part in parts[1:3])):
        return True
    named = sum(meaning_of(part).pure for part in parts)
    return named > 3 - (parts[-1] == "All") and 2 * named > len(parts) and not _JOINED.search(line.text)


def _is_closing(line: Line) -> bool:
    """A footer that the format did not mark as one."""
    found = wordlists.finder("phrases", "closing").search(line.text, 0, 40) if len(line.text) < 200 else None
    return bool(found and (found[0] == "©" or found.start() < 3))


def _is_widget(line: Line) -> bool:
    """The title of a search box or a menu, which would take the masthead below it for its section."""
    return len(line.text) < 20 and line.text.lower() in wordlists.folded("phrases", "widget")
