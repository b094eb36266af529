"""Facts that the owner states in sentences."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.profile.model import Fact, Position, Study
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.awards.reader import award_of
from scholarkg.read.extract.career.advisors import overlaid
from scholarkg.read.extract.career.fields import checked
from scholarkg.read.extract.career.narrative import roles_told
from scholarkg.read.extract.career.reader import add_role
from scholarkg.read.extract.career.roles import advisors_of
from scholarkg.read.extract.career.untagged import missed_names
from scholarkg.read.extract.duties.service import services_of
from scholarkg.read.extract.duties.teaching import teaching_of
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.lists.records import split_records
from scholarkg.read.extract.prose.mentions import honours_another
from scholarkg.read.extract.structure.sentences import split_sentences
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.topics.sentences import read_told_topics

_SHORTEST_FRAGMENT = 30  # characters
_GOVERNS = {"course": "teaches", "venue": "serves"}
_OWN_NEWS = lazy(r"\bI\b|\bmy\b|^\W*(?:Joined|Started|Finished|Wrapped)\b")
_CODE = lazy(r"[A-Z]{2,5} ?\d{2,5}:? (?=\w)")
_FOR_A_WORK = lazy(r"(?:\bfor (?:my|his|her|our) [\w. ]{,20}|thesis )on $", re.IGNORECASE)


def read_prose(line: Line, findings: Findings) -> None:
    last: Position | Study | None = None
    for sentence in _own_sentences(line):
        entry = _tagged(sentence, findings)
        _add_mentions(entry, findings)
        read_told_topics(sentence, findings)
        roles = [
            role for role, is_ahead in roles_told(entry) if add_role(role, [sentence], findings, is_ahead)
        ]
        placed = {advisor.name for role in roles for advisor in role.advisors}
        last = roles[-1] if roles else last
        is_told = (
            roles
            or wordlists.says("biography", sentence.text, "advised")
            or wordlists.says("biography", sentence.text, "guided")
        )
        for advisor in advisors_of(entry) if is_told else ():
            if advisor.name not in placed and not findings.is_owner(advisor.name):
                findings.add(last.advisors if last else findings.profile.advisors, advisor, [sentence])


def read_fragment(line: Line, findings: Findings) -> None:
    """A line without a subject, such as "Ecologist working on kelp forests"."""
    for sentence in _own_sentences(line) if len(line.text) > _SHORTEST_FRAGMENT else ():
        read_told_topics(sentence, findings)


def read_announcement(line: Line, date: str | None, findings: Findings) -> None:
    """A news item. Its date is when the job that it announces began or ended."""
    for sentence in _own_sentences(line):
        entry = _tagged(sentence, findings)
        _add_mentions(entry, findings)
        has_begun, has_ended = (
            wordlists.says("biography", sentence.text, "began"),
            wordlists.says("biography", sentence.text, "ended"),
        )
        for role, is_ahead in roles_told(entry) if _OWN_NEWS.search(sentence.text) else ():
            if isinstance(role, Position) and role.title and has_begun != has_ended:
                month = date and date[:7]
                role.start = role.start or (month if has_begun else None)
                role.end = month if has_ended else None
                add_role(role, [sentence], findings, is_ahead)


def _own_sentences(line: Line) -> list[Line]:
    """Each sentence, as far as it is about the owner and tells what is so."""
    others = wordlists.finder("phrases", "someone-else", "wish")
    sentences = []
    for sentence in split_sentences(line):
        other = others.search(sentence.text)
        end = (
            max(sentence.text.rfind(mark, 0, other.start()) for mark in (",", " and ", " ("))
            if other
            else None
        )
        if end is None or end > 30:
            sentences.append(replace(sentence, text=sentence.text[:end]))
    return sentences


def _tagged(sentence: Line, findings: Findings) -> Entry:
    fields = checked([sentence], findings.tag("prose", [sentence]), is_list=False)
    if wordlists.says("biography", sentence.text, "won"):
        named = missed_names(sentence, 0, fields, "award", "award")
        fields = overlaid(fields, [name for name in named if re.search(r"\b(?:the|an?) $", name.before(5))])
    return Entry([sentence], list(filter(_is_borne_out, fields)))


def _is_borne_out(field: Field) -> bool:
    """A course needs a word of teaching before it, a venue one of service, an award one in its name."""
    if field.label in _GOVERNS:
        verbs = wordlists.finder("interests", *_GOVERNS.values()).findall(field.before(300))
        is_governed = bool(verbs) and _GOVERNS[field.label] in wordlists.labels_of("interests", verbs[-1])
        is_event = field.label == "course" and (
            "event" in cues_in(field.before(60) + field.text) or field.text.islower()
        )
        return is_governed and not is_event and not field.text.startswith("I ")
    if field.label == "award":
        is_named = "award" in cues_in(field.text) or field.confidence > 0.8
        is_giver = (
            bool({"org", "serve"} & cues_in(field.text.rpartition(" ")[2])) or field.after(8) == " Council"
        )
        return is_named and " " in field.text and not is_giver and not _FOR_A_WORK.search(field.before(40))
    return True


def _has_told(entry: Entry, facts: Sequence[Fact]) -> bool:
    """Whether the reader of the line's section has already taken such facts from it."""
    return any(fact.source and fact.source.row == entry.source.row for fact in facts[-200:])


def _add_mentions(entry: Entry, findings: Findings) -> None:
    profile, lines = findings.profile, entry.lines
    for name, record in () if honours_another(lines[0].text, findings) else split_records(entry, "award"):
        findings.add(profile.awards, award_of(name, replace(record, fields=record.all("date"))), lines)
    for course, record in split_records(entry, "course") if not _has_told(entry, profile.teaching) else ():
        code = _CODE.match(course.text)
        findings.add(
            profile.teaching,
            teaching_of(replace(course, start=course.start + (code.end() if code else 0)), record),
            lines,
        )
    for venue, record in split_records(entry, "venue") if not _has_told(entry, profile.service) else ():
        for service in services_of(venue, record):
            findings.add(profile.service, service, lines)
