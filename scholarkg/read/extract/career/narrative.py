"""The jobs and degrees that a sentence tells of, and whether each is past, current or yet to come."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.degrees import level_of
from scholarkg.language.periods import PRESENT
from scholarkg.profile.comparing import lineage
from scholarkg.profile.model import Position, Study
from scholarkg.read.extract.career.clauses import ROLES, split_clauses
from scholarkg.read.extract.career.fields import is_job
from scholarkg.read.extract.career.roles import UNTITLED, position_of, study_of
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.naming.organizations import between, is_unit, names_body
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field

_WORKED = lazy(
    r"\b(?:work(?:s|ed|ing)?(?: on [^,.;]{3,50})?|intern(?:ed|ships?),?(?: \w+){0,3}|spent (?:\w+ ){1,2}?\w+)"
    r" at (?:the )?$|\b(?:work(?:s|ed|ing)? (?:for|in)|joined) (?:the )?$",
    re.IGNORECASE,
)
_LEFT_BEHIND = lazy(r"\b(?:before|prior to|after) (?:\w+ ){0,2}$", re.IGNORECASE)
_OF_STUDY = lazy(r"\.? (?:thesis|dissertation|research|minor|work|years|students|graduates)\b", re.IGNORECASE)
_SAME_PLACE = lazy(r"promoted.{0,12}$|\bwhere (?:I|s?he) (?:\w+ )?(?:was|am|is|\w+ as) (?:an? |the )?$")
_THE_SAME = lazy(r"[^,]* (?:at|from) the same (?:univ|inst|school|depart)")
_OTHER_EVENT = lazy(
    r"\b(?:(?:before|prior to) (?:joining|moving|coming|starting)|market) [^,]*$", re.IGNORECASE
)
_TOPIC = lazy(r"\b(?:speciali[sz]\w+ in|interested in|on) $")
_LAST_OF_SERIES = lazy(r",? and (?:(?:[a-z]+ ){0,2}at )?(?:the )?")
_ANOTHERS = lazy(
    r"\b(?:of|by|with) the $|\b(?:[Mm]y \w+|who) (?:is|was) (?:now )?(?:an?|the) $"
    r"|\b(?:with|by) (?:[A-Z][\w.-]+ ){1,3}[A-Z][\w-]+, (?:an?|the) $"
)
_FARTHEST = 90  # characters between a role and its organisation
_LINKING = r"(?:at|of|in|within|and|der|des|de|d[ao]|del|de la)"
_WITHIN = lazy(rf"(?:['’]s|\.)?\)?(?: ?\([^()]*\)?)?[,/]? ?(?:{_LINKING} )?(?:the )?")
_HONOUR = lazy(r" of the [\w ]{0,40}(?:Academy|Society|Association|IEEE|ACM)")
_TENSES = ("present-tense", "past-tense", "future-tense")


def roles_told(sentence: Entry) -> Iterator[tuple[Position | Study, bool]]:
    """Each role, and whether it is yet to begin."""
    fields = sentence.all(*ROLES, "field", "org", "place", "date", "advisor")
    employer: list[Field] = []
    for clause in split_clauses(Entry(sentence.lines, list(filter(_is_credible, fields)))):
        clause.fields = _connected(clause)
        anchor = clause.first(*ROLES) or clause.first("org")
        if anchor is None:
            continue
        if not clause.first("org") and _SAME_PLACE.search(anchor.before(40)):
            clause.fields += employer
        elif not clause.first("org") and _THE_SAME.match(anchor.after(80)):
            clause.fields += [org for org in employer if not is_unit(org.text)]
        employer = clause.all("org")
        tense = _tense(anchor)
        is_school = "school" in cues_in(anchor.text) and "press" not in cues_in(anchor.text)
        is_study = anchor.label == "degree" or (
            anchor.label == "org" and is_school and wordlists.says("biography", anchor.before(60), "studied")
        )
        for role in _study(clause, anchor, tense) if is_study else _positions(clause, anchor, tense):
            yield role, tense == "future-tense"


def _is_credible(field: Field) -> bool:
    if (
        field.label == "title"
        and field.text.lower() in ("fellow", "member")
        and _HONOUR.match(field.after(70))
    ):
        return False
    if field.label == "title":
        return (
            is_job(field.text)
            and not (wordlists.says("biography", field.text, "site") or field.text.startswith("The "))
            and not _ANOTHERS.search(field.before(70))
        )
    if field.label == "degree":
        is_degree = bool(level_of(field.text)) or (field.confidence > 0.7 and field.text != "student")
        return is_degree and not _OF_STUDY.match(field.after(14))
    if field.label == "org":
        is_doubtful = field.confidence < 0.4 and not names_body(field.text)
        return not (is_doubtful or _LEFT_BEHIND.search(field.before(30)) or _TOPIC.search(field.before(20)))
    return field.label != "date" or not _OTHER_EVENT.search(field.before(80))


def _connected(clause: Entry) -> list[Field]:
    """Without the organisations that come after the sentence has moved on."""
    fields = sorted(clause.fields, key=lambda field: field.start)
    seen: set[str] = set()
    for index, (last, field) in enumerate(pairwise(fields), 1):
        seen.add(last.label)
        gap = between(last, field)
        has_moved_on = not _WITHIN.fullmatch(gap) if "org" in seen else len(gap) > _FARTHEST
        if field.label == "org" and not seen.isdisjoint(ROLES) and has_moved_on:
            return fields[:index] + [later for later in fields[index:] if later.label in ("advisor", "date")]
    return fields


def _for_each_employer(clause: Entry) -> list[Entry]:
    """ "At A, B and C as an intern" tells of three jobs."""
    orgs = clause.all("org")
    gaps = [between(*pair) for pair in pairwise(orgs)]
    is_series = bool(gaps) and _LAST_OF_SERIES.fullmatch(gaps[-1]) and set(gaps[:-1]) <= {", ", ", the "}
    if not is_series or clause.first("degree") or any("Department" in org.text for org in orgs):
        return [clause]
    rest = [field for field in clause.fields if field.label != "org"]
    return [Entry(clause.lines, [org, *rest]) for org in orgs]


def _study(clause: Entry, anchor: Field, tense: str) -> list[Study]:
    around = anchor.before(30) + anchor.text + anchor.after(12)
    is_enrolled = "student" in cues_in(around) or wordlists.says("biography", around, "enrolled")
    study = study_of(clause, tense == "present-tense" and is_enrolled)
    study.tense = _if_over(clause, tense) or study.tense
    if not study.level and not any(names_body(one.name) for one in lineage(study.organization)):
        return []
    return [study] if study.organization or study.end == PRESENT or study.advisors or study.field else []


def _positions(clause: Entry, anchor: Field, tense: str) -> list[Position]:
    if not clause.first("org") or not (anchor.label == "title" or _WORKED.search(anchor.before(80))):
        return []
    positions = [position_of(one, tense != "past-tense") for one in _for_each_employer(clause)]
    for position in positions:
        position.tense = _if_over(clause, tense)
        if not position.title and anchor.confidence > 0.8 and _is_workplace(position):
            position.confidence = UNTITLED
        if (
            tense == "past-tense"
            and not position.end
            and not wordlists.says("biography", anchor.line.text, "began")
        ):
            position.end = position.start  # "In 2019 I was ..."
    return positions


def _if_over(clause: Entry, tense: str) -> Literal["past"] | None:
    has_verb, began = (wordlists.says("biography", clause.lines[0].text, w) for w in ("past-tense", "began"))
    return "past" if tense == "past-tense" and has_verb and not began else None


def _is_workplace(position: Position) -> bool:
    """People also join and work in the labs and universities where they study."""
    names = [one.name for one in lineage(position.organization)]
    return bool(names) and not is_unit(names[-1]) and "school" not in cues_in(names[-1])


def _tense(anchor: Field) -> str:
    """That of the last verb before the role."""
    found = wordlists.finder("biography", *_TENSES)
    verbs = found.findall(anchor.line.text, max(0, anchor.start - 300), anchor.end)
    labels = [wordlists.labels_of("biography", verb) for verb in verbs]
    if any("future-tense" in own for own in labels[-2:]):
        return "future-tense"
    return "present-tense" if labels and "present-tense" in labels[-1] else "past-tense"
