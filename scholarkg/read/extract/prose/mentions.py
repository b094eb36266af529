"""Talks and honours that a page mentions outside their own lists."""

import re
from functools import cache

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.periods import find_periods
from scholarkg.language.text import words
from scholarkg.profile.model import Talk
from scholarkg.profile.restatements import drop_restated_awards
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.awards.names import settle_names
from scholarkg.read.extract.awards.reader import award_of
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.lists.records import split_records
from scholarkg.read.extract.structure.sections import INTRO, Section
from scholarkg.read.extract.structure.sentences import is_prose, split_sentences
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.talks.fields import trust_quotes
from scholarkg.read.extract.talks.reader import talk_of

_NO_TALKS = frozenset({"talks", "events", "news", "service", "teaching", "students", "positions", "other"})
_NOTES_HONOURS = frozenset({"education", "teaching"})
_BIOGRAPHY = frozenset({INTRO, "about"})
_SUBJECT = lazy(r"\b[A-Z][a-zà-ÿ]+(?= (?:will |has |is |was |has been |was invited to )?$)")
_IN_A_SENTENCE = 0.75  # the most confidence that a mention deserves
_MOST_TOLD = 6  # talks in one sentence
_LONGEST_NOTE = 300  # characters


def read_mentions(sections: list[Section], findings: Findings) -> None:
    """Call this last: it also drops the mentions that only repeat a listed honour."""
    for section in sections:
        for line in section.lines:
            if _NO_TALKS.isdisjoint(section.kinds):
                read_told_talks(line, findings)
            if section.kinds[0] in _NOTES_HONOURS and not is_prose(line, findings):
                _read_noted_honours(line, findings)
            elif section.kinds[0] in _BIOGRAPHY:
                read_told_honours(line, findings)
    listed = {line.source.row for section in sections if "awards" in section.kinds for line in section.lines}
    drop_restated_awards(findings.profile, listed)


@cache
def _talk_opening() -> re.Pattern[str]:
    gave, address, announced = (wordlists.any_of("talk-words", x) for x in ("gave", "address", "announced"))
    return re.compile(
        rf"\b(?:{gave} (?:[\w-]+ ){{1,3}}{address}\b|{announced}(?!\w)|{address},? [“‘\"])", re.IGNORECASE
    )


def read_told_talks(line: Line, findings: Findings, date: str | None = None) -> None:
    """As in "Gave a talk on X at Y". `date` is that of the news item."""
    if not _talk_opening().search(line.text):
        return
    for sentence in split_sentences(line):
        starts = [found.start() for found in _talk_opening().finditer(sentence.text)][:_MOST_TOLD]
        if not starts or not _is_of_owner(sentence.text, starts[0], findings):
            continue
        earlier = find_periods(sentence.text[: starts[0]])
        when = earlier[-1].first if earlier else date
        starts[0] *= sentence.text[0] not in '“‘"'  # a title may come first
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            talk = _told_talk(cut(sentence, start, end), when, findings)
            if talk and (talk.title or date or is_prose(sentence, findings)):
                findings.add(findings.profile.talks, talk, [sentence])


def _told_talk(told: Line, date: str | None, findings: Findings) -> Talk | None:
    entry = Entry([told], findings.tag("talks", [told]))
    trust_quotes(entry)
    talk = talk_of(entry)
    if not talk or not talk.event:
        return None
    talk.date = date if date and date.startswith(talk.date or "") else talk.date
    talk.confidence = min(entry.all("event", "org")[0].confidence + 0.1, _IN_A_SENTENCE)
    return talk


def _is_of_owner(sentence: str, verb: int, findings: Findings) -> bool:
    if wordlists.finder("phrases", "someone-else", "wish").search(sentence):
        return False
    before = sentence[max(0, verb - 60) : verb]
    return not wordlists.says(
        "talk-words", before, "listened", "helped", "unspoken"
    ) and not _has_other_subject(before, findings)


def _has_other_subject(before: str, findings: Findings) -> bool:
    subject = _SUBJECT.search(before)
    return bool(subject and words(subject[0])[0] not in {"he", "she", "we", "it", *findings.owner_words})


def honours_another(sentence: str, findings: Findings) -> bool:
    """As in "Ada Brandt was awarded the prize"."""
    verb = wordlists.finder("award-words", "honoured").search(sentence)
    return bool(verb and _has_other_subject(sentence[max(0, verb.start() - 60) : verb.start()], findings))


def read_told_honours(line: Line, findings: Findings) -> None:
    """As in "Named a Rising Star in Physics": after the verb it reads as an entry of a list does."""
    honoured = wordlists.finder("award-words", "honoured")
    for sentence in split_sentences(line) if honoured.search(line.text) else ():
        verb = honoured.search(sentence.text)
        if verb and _is_of_owner(sentence.text, verb.start(), findings):
            told = cut(sentence, verb.start(), verb.start() + _LONGEST_NOTE)
            entry = Entry([told], findings.tag("awards", [told]))
            name = entry.first("award")
            if name and name.confidence > 0.5 and 0 < name.start < len(verb[0]) + 16:
                settle_names(entry, may_be_grant=True)
                _add_honour(name, Entry([told], []), findings)


def _add_honour(name: Field, record: Entry, findings: Findings) -> None:
    award = award_of(name, record)
    award.confidence = min(award.confidence, _IN_A_SENTENCE)
    findings.add(findings.profile.awards, award, record.lines)


def _read_noted_honours(line: Line, findings: Findings) -> None:
    """As a scholarship under the degree that it paid for."""
    personal = wordlists.finder("award-words", "personal")
    if len(line.text) > _LONGEST_NOTE or not personal.search(line.text):
        return
    entry = Entry([line], findings.tag("awards", [line]))
    settle_names(entry, may_be_grant=True)
    for name, record in split_records(entry, "award"):
        if personal.search(name.text) and name.confidence > 0.5:
            _add_honour(name, Entry([line], record.all("date")[:1] if name.start == 0 else []), findings)
