"""Lists of interests and skills that stand under a heading that does not say so."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.structure.sentences import split_sentences
from scholarkg.read.extract.tagging.lexicon import cues_in, describe
from scholarkg.read.extract.topics.lists import tools_in
from scholarkg.read.extract.topics.names import SHORT, confidence_in
from scholarkg.read.extract.topics.sentences import announces_topics

_SHOWS_WORKS = lazy(r"work|selected|featured|highlight", re.IGNORECASE)
_ABOUT_TOPICS = lazy(r"interest|research|focus|work on", re.IGNORECASE)
_ABOUT_OTHERS = lazy(r"project|paper|publication|student|member|position|contribution", re.IGNORECASE)
_TAG_BORDER = lazy(" [·•|] ")
_LONGEST_LINE = 200  # characters


def topic_lists(section: Section) -> list[Section]:
    interests = _introduced(section.lines)
    if not interests and section.kinds == ("research",) and not _SHOWS_WORKS.search(section.heading):
        interests = [_cards_or_bullets(section.lines)]
    interests.append(list(filter(_is_row_of_tags, section.lines)))
    short = [line for line in section.lines if len(line.text) < _LONGEST_LINE]
    tools = [split_sentences(line)[0] for line in short if len(tools_in(line.text)) > 2]
    parts = [Section(("interests",), lines=lines) for lines in interests]
    parts += [Section(("skills",), lines=[line]) for line in tools]
    return [part for part in parts if part.lines]


def _introduced(lines: list[Line]) -> list[list[Line]]:
    """Bullets that follow a sentence such as "My research interests include:"."""
    lists: list[list[Line]] = []
    is_open = False
    for line in lines:
        if is_open and (line.bullet or line.indent):
            lists[-1] += [line] * (not any(span.url and span.url[0] == "#" for span in line.spans))
        elif is_open := not line.bullet and _introduces(line.text[-90:]):
            lists.append([])
    return list(filter(None, lists))


def _introduces(ending: str) -> bool:
    if ending.endswith((":", "：")):
        return bool(_ABOUT_TOPICS.search(ending)) and not _ABOUT_OTHERS.search(ending[-40:])
    return "interests" in meaning_of(ending).kinds or announces_topics(ending)


def _cards_or_bullets(lines: list[Line]) -> list[Line]:
    cards = [line for line in lines if line.heading and len(line.text.split()) < 7]
    bullets = [line for line in lines if line.bullet]
    return cards if len(cards) > 1 else bullets * all(len(line.text.split()) < 8 for line in bullets)


def _is_row_of_tags(line: Line) -> bool:
    """As "Ocean optics · Tides · Kelp forests", which a menu or an address only resembles."""
    tags = _TAG_BORDER.split(line.text[:_LONGEST_LINE])
    return (
        len(tags) > 2
        and not any(span.url for span in line.spans)
        and 3 * sum(" " in tag for tag in tags) >= len(tags)
        and all(len(tag.split()) < SHORT and confidence_in(tag) == 1 for tag in tags)
        and not any(meaning_of(tag).pure or re.search(r"[\d,:]", tag) for tag in tags)
        and cues_in(line.text) <= {"function"}
        and 2 * sum(describe(tag.split()[-1]).common for tag in tags) > len(tags)  # or else they are people
    )
