"""Where the names stand in a line of a list of students."""

import re
from collections.abc import Iterator

from scholarkg.base.patterns import lazy
from scholarkg.language.degrees import level_of
from scholarkg.language.name_parts import titles
from scholarkg.language.periods import find_periods
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.duties.words import is_label, says
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.tagging.lexicon import cues_in, describe

_NAME_PART = r"[^,;:(\t|–—\d]|\(\w+\)(?= [A-Z][a-z]+\b)"  # brackets may hold a second given name
_NAME_END = r"(?! ?\(\w+\) [A-Z][a-z]+\b)(?=\.?$|[,;:(\t|–—\d]| - | and |(?<=[a-z]{4})\. )"
_PHRASE = lazy(rf"[^\W\d](?:{_NAME_PART}){{1,70}}?{_NAME_END}")
_NICKNAME = lazy(r' ["“(]\w+["”)]')
_WORD = lazy(r"[^\W\d]{2}(?!\.)")
_TITLE = lazy(r"^Miss\.? ")
_INTRODUCED = lazy(r".{0,50}\b(?:students?|undergraduates?|mentoring|mentored|supervised|advised) ")
_NEXT_IN_LIST = lazy(r"(?: ?\([^()]{0,150}\))?(?:[,;] (?:and )?| and )")
_CITATION = lazy(r"[A-Z]\. [^.(]{2,30}(?:[,&] [A-Z]\. [^.(]{2,30}){1,9}\. ")

Place = tuple[int, int]


def opens_with_student(line: Line) -> bool:
    """Whether the line opens with a person who has a title, or a degree beside their name."""
    place = next(names_in(line), None)
    if not place:
        return False
    lead, rest = line.text[: place[0]], line.text[place[1] :]
    is_titled = bool(re.search(r"\b(?:Mr|Mrs|Ms|Miss)\.? $", lead))
    return is_titled or bool(says(lead + rest[:60], "supervision")) or "student" in cues_in(rest[:30])


def names_in(line: Line) -> Iterator[Place]:
    """The name that opens the line, after any date and label, and those listed with it."""
    text = line.text
    if _CITATION.match(text):
        return
    position = next((period.end for period in find_periods(text[:40]) if period.start < 2), 0)
    place = None
    for _ in range(3):
        phrase = _PHRASE.search(text, position, position + 120)
        if not phrase or (place := _name_in(phrase)) or not _is_lead(phrase[0]):
            break
        position = phrase.end()
    while place:
        yield place
        joint = _NEXT_IN_LIST.match(text, place[1])
        phrase = _PHRASE.match(text, joint.end()) if joint else None
        place = _name_in(phrase) if phrase and not titles().match(phrase[0]) else None


def _name_in(phrase: re.Match[str]) -> Place | None:
    written = phrase[0].rstrip()
    introduced = _INTRODUCED.match(written)
    name = titles().sub("", _TITLE.sub("", written[introduced.end() if introduced else 0 :]))
    end = phrase.start() + len(written)
    after = phrase.string[end : end + 24]
    has_studies = bool(level_of(after) or find_periods(after))
    return (end - len(name), end) if _is_person(_NICKNAME.sub("", name), has_studies) else None


def _is_person(name: str, has_studies: bool) -> bool:
    """A degree or a year after it vouches for a name whose words are unusual."""
    if is_label(name) or says(name, "not-a-name") or not _WORD.search(name):
        return False
    parts = [describe(part) for part in name.split()]
    if all(part.common and part.scores[0] < 2 for part in parts) or "place" in parts[-1].cue:
        return False
    is_pair = len(parts) == 2 and all(part.shape in ("Aa", "Aa-") and not part.cue for part in parts)
    is_unusual = is_pair and any(not part.common and part.scores[0] >= max(part.scores) - 1 for part in parts)
    return looks_like_name(name) or (has_studies and is_unusual)


def _is_lead(text: str) -> bool:
    """As "Ph.D." and "Former students" are."""
    return len(text.split()) < 5 and bool(is_label(text) or cues_in(text) & {"degree", "student", "serve"})
