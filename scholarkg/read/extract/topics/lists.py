"""Lists of interests, skills and hobbies."""

import re

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import find_periods
from scholarkg.profile.model import Skill, Topic
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut, is_styled
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import Section
from scholarkg.read.extract.structure.sentences import is_prose, split_sentences
from scholarkg.read.extract.topics.items import ASIDE, SEPARATOR, is_level, items_of, split_label
from scholarkg.read.extract.topics.names import SHORT, confidence_in, is_clause, length, names_someone
from scholarkg.read.extract.topics.sentences import listed_in

_PURPOSE = lazy(r"(?<=[A-Za-z]) (?:programming |tools )?for [a-z].*")
_CITES = lazy(r"[A-Za-z] ?(?:['’]|20)\d\d\b")  # "NeurIPS'24": the items are papers
_NO_SKILLS = frozenset({"other", "awards", "hobbies", "contact"})
_LONGEST_ITEM, _LONGEST_CLAUSE = 10, 7  # words in a topic, and in one that is part of a sentence
# Few people name more interests. Past that, the list has most likely run on into something else.
_MOST_INTERESTS, _RUN_ON = 20, 0.4


def read_interests(section: Section, findings: Findings) -> None:
    lines = _list_lines(section, findings)
    headed = any(_is_title(line) for line in lines if not line.text.endswith(":"))
    has_names = any(map(_is_name, lines))
    for line in lines:
        label, rest = split_label(line)
        is_description = headed or (has_names and _is_sentence(line.text))
        if is_description and not (_is_title(line) or line.bullet or label):
            continue
        if line.text.endswith(":") and not line.bullet and length(line.text) <= _LONGEST_ITEM:
            continue
        is_hobby = section.kinds[0] == "hobbies" or _is_pastime(line.text)
        facts = findings.profile.hobbies if is_hobby else findings.profile.interests
        for name in _interests(label, rest):
            if confidence := min(confidence_in(name), 1.0 if len(facts) < _MOST_INTERESTS else _RUN_ON):
                findings.add(facts, Topic(name, source=line.source, confidence=confidence), [line])


def _interests(label: str | None, rest: str) -> list[str]:
    names = items_of(rest)
    if label and not (meaning_of(label).pure or is_level(label)):
        is_list = len(names) > 1 and all(len(name.split()) <= SHORT for name in names)
        are_topics = is_list and not any(map(is_clause, names)) and not _CITES.search(rest)
        return items_of(label) + names * are_topics
    if names and is_clause(names[0]):
        return []
    longest = _LONGEST_CLAUSE if rest.endswith(".") else _LONGEST_ITEM
    return listed_in(rest) if any(length(name) > longest for name in names) else names


def read_skills(section: Section, findings: Findings) -> None:
    group = None
    lines = _list_lines(section, findings)
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        label, rest = split_label(line)
        if following and not label and _heads(line, following):
            group = line.text.rstrip(":")
            findings.use([line])
        elif _is_pastime(line.text):
            read_interests(Section(("hobbies",), lines=[line]), findings)
        elif _holds_skills(label or group or "") and (section.kinds != ("languages",) or tools_in(line.text)):
            for name in _skills(line, label, rest):
                if confidence := confidence_in(name):
                    skill = Skill(name, label or group, source=line.source, confidence=confidence)
                    findings.add(findings.profile.skills, skill, [line])


def tools_in(text: str) -> list[str]:
    return wordlists.finder("topic-words", "tool").findall(text)


def _holds_skills(label: str) -> bool:
    """Certificates and memberships are often listed among skills."""
    kinds = meaning_of(label).kinds
    return not kinds or not _NO_SKILLS.issuperset(kinds)


def _skills(line: Line, label: str | None, text: str) -> list[str]:
    """With those in brackets, as in "Python (NumPy, pandas)". Spoken languages are no skill of this kind."""
    spoken = wordlists.finder("topic-words", "spoken")
    parts = [part for part in SEPARATOR.split(ASIDE.sub("", text)) if not spoken.search(part)]
    if spoken.match(line.text) and len(parts) < 2:
        return []
    names = items_of(", ".join(_parted_tools(_PURPOSE.sub("", part)) for part in parts))
    if _is_sentence(text) or (names and is_clause(names[0])):
        names = [name for name in names[1:] if length(name) < 3 and name[0].isupper()] + tools_in(text)
    labelled = [name for name in items_of(label or "") if tools_in(name) == [name]]
    names = labelled + names + ([] if spoken.search(text) else _bracketed(text))
    return [name for name in names if not wordlists.says("topic-words", name, "credential")]


def _bracketed(text: str) -> list[str]:
    return [
        name
        for aside in ASIDE.finditer(text)
        if not _abbreviates(aside[1], text[max(0, aside.start() - 60) : aside.start()])
        for name in items_of(aside[1])
        if _is_tool_name(name)
    ]


def _abbreviates(short: str, before: str) -> bool:
    phrase = SEPARATOR.split(before)[-1].upper()
    letters = iter(phrase)
    return short.isupper() and not tools_in(short) and all(letter in letters for letter in short)


def _is_tool_name(name: str) -> bool:
    is_remark = name.islower() or (name[0].islower() and " " in name)
    return not (is_remark or meaning_of(name).pure or re.search(r"\d years?|^[ABC][12]$", name))


def _parted_tools(text: str) -> str:
    """Badges copied as text have only spaces between them: "Python Docker Slurm"."""
    known = len(tools_in(text))
    parts = text.replace("&", " ").split()
    return ", ".join(parts) if known > 1 and 2 * known >= len(parts) and "and" not in parts else text


def _list_lines(section: Section, findings: Findings) -> list[Line]:
    """Without dated entries, addresses, and the sentences about the owner that follow a list."""
    lines = []
    for line in section.lines:
        prose = (sentence for sentence in split_sentences(line) if is_prose(cut(sentence, 0, 50), findings))
        listed = cut(line, 0, next((line.text.index(sentence.text) for sentence in prose), None))
        opening = ASIDE.sub("", listed.text[:200])
        if opening and not names_someone(opening) and not find_periods(opening):
            lines.append(listed)
    return lines


def _is_sentence(text: str) -> bool:
    """It ends in a full stop, and too much of it is in parts too long for a list."""
    lengths = [len(item.split()) for item in items_of(text)]
    is_wordy = 2 * sum(count for count in lengths if count >= SHORT) >= sum(lengths)
    return (text.endswith(".") and is_wordy) or (text.endswith("。") and "、" not in text)


def _is_name(line: Line) -> bool:
    return length(line.text) <= SHORT and line.text[-1] not in ".:"


def _is_title(line: Line) -> bool:
    return bool(line.heading) or is_styled(line, "bold")


def _is_pastime(text: str) -> bool:
    if "hobbies" in meaning_of(re.split(r"[:\t]", text, maxsplit=1)[0]).kinds:
        return True
    return len(wordlists.finder("topic-words", "pastime").findall(text)) > 1


def _heads(line: Line, following: Line) -> bool:
    nested = following.indent > line.indent or (following.bullet and not line.bullet)
    is_short = len(line.text.split()) < 6 and not SEPARATOR.search(line.text)
    is_above = nested or (_is_title(line) and not _is_title(following)) or meaning_of(line.text).pure
    return line.text.endswith(":") or (is_short and is_above)
