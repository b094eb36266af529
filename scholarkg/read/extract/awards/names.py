"""Where the name of an honour begins and ends."""

import re
from itertools import pairwise

from msgspec.structs import replace

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import words
from scholarkg.language.wordlists import says
from scholarkg.read.extract.lists.entries import Entry
from scholarkg.read.extract.tagging.lexicon import cues_in
from scholarkg.read.extract.tagging.tagger import Field
from scholarkg.read.extract.tagging.tokens import CJK_LETTER

_JOINT = lazy(r"\)?(?: ?\([^()]{1,60}\))?[\s,:(–—-]*(?:(?:in|at|of|from)(?: the)? )?(?:\d{4} )?")
_CLAUSE = lazy(r"(?:[^,;:\t(.]|(?<=\d),(?=\d)){3,120}")
_REASON = lazy(r" for(?: (?!the|my|our)[^\W\d]+){1,3}(?=[,.;(]| \(|\t|$)")
_REMARK = lazy(r"([^()]+) \(([^()]{3,})\)")
_TAIL = lazy(rf" for (?:the )?[a-z]|(?<=[A-Za-z)])(?P<translation> ?{CJK_LETTER}{{3,}}$)")
_BEFORE_GIVER = lazy(r" (?:at|from|of) (?:the )?")
_OTHER_CUES = frozenset({"school", "org", "unit", "event", "job", "serve", "degree"})
_LONGEST_GUESS = 9  # words
_MOST_NAMES = 12  # of one entry that are looked at closely
_LONGEST_LINE = 160  # characters
_GUESSED = 0.4


def names_honour(text: str) -> bool:
    is_compound = any(word.endswith(wordlists.groups("award-words")["ending"]) for word in words(text))
    return is_compound or "award" in cues_in(text) or says("award-words", text, "honour", "contest")


def names_other(text: str) -> bool:
    """An institution, an event, a job or a degree."""
    return not _OTHER_CUES.isdisjoint(cues_in(text))


def is_remark(text: str) -> bool:
    """It has the words of an honour, but describes one, or names a job or a sum."""
    return says("award-words", text, "remark") or bool(re.match(r"[$€£]?\d{3,}(?:,\d+)* award", text))


def is_generic(text: str) -> bool:
    return wordlists.folded("award-words", "generic").issuperset(words(text))


def settle_names(entry: Entry, may_be_grant: bool) -> None:
    if not any(name.confidence > 0.5 or names_honour(name.text) for name in entry.all("award")):
        _guess_name(entry, may_be_grant)
    names = entry.all("award")[:_MOST_NAMES]
    for name in names:
        _trim(name)
        _part_from_giver(name, entry)
        keep_qualifier(name)
    for name, following in pairwise(names):
        if following.line is name.line and name.start <= following.start and following.end <= name.end:
            entry.fields.remove(following)
    for name in names:
        if name in entry.fields:
            join_rank(name, entry)
    sure = [name for name in names if name.confidence > 0.5 and names_honour(name.text)]
    for name in names if sure else ():
        if name.confidence < 0.8 and not names_honour(name.text):
            name.label = "org"


def _guess_name(entry: Entry, may_be_grant: bool) -> None:
    """An entry of a list of honours names one, even where the tagger saw a giver or a description."""
    labels = ("org",) if may_be_grant else ("org", "project")
    fields = [field for field in entry.all(*labels) if len(field.text.split()) <= _LONGEST_GUESS]
    date = entry.first("date")
    if name := next((field for field in fields if names_honour(field.text)), None):
        name.label, name.confidence = "award", _GUESSED
    elif date and date.line is entry.lines[0] and (name := _opening(date, may_be_grant)):
        rest = [f for f in entry.fields if f is date or f.row != name.row or f.start >= name.end]
        entry.fields = [name, *rest]


def _opening(date: Field, may_be_grant: bool) -> Field | None:
    """The first clause of a dated line, if it may be a name."""
    text = date.line.text
    start = len(text) - len(text[date.end if date.start < 2 else 0 :].lstrip(" \t.,:)]–—-"))
    clause = _CLAUSE.match(text, start, date.start if date.start > start else len(text))
    if not clause or len(text) > _LONGEST_LINE:
        return None
    is_named = names_honour(" ".join(clause[0].split()[: 2 if may_be_grant else 6]))
    if not is_named and (may_be_grant or not _is_plain_name(clause[0])):
        return None
    return Field("award", date.line, date.row, start, start + len(clause[0].rstrip(" -–—")), _GUESSED)


def _is_plain_name(text: str) -> bool:
    is_short = len(text.split()) <= _LONGEST_GUESS and text[0].isupper()
    return is_short and not names_other(text) and "verb" not in cues_in(text)


def _trim(name: Field) -> None:
    """Leave out a verb before the name and a remark in brackets after it, but keep what it is for."""
    verb = wordlists.finder("award-words", "won").match(name.text)
    if verb and len(name.text[verb.end() :].split()) > 1:
        name.start += verb.end() + 1
    parts = _REMARK.fullmatch(name.text)
    if parts and names_honour(parts[1]) and not _is_rank(parts[1]) and not _is_rank(parts[2]):
        name.end = name.start + len(parts[1])
    if (tail := _TAIL.search(name.text)) and _stands_alone(
        name.text[: tail.start()], 2 if tail["translation"] else 3
    ):
        name.end = name.start + tail.start()
    if len(name.text.split()) < 3 and (reason := _REASON.match(name.line.text, name.end)):
        name.end = reason.end()
    clause = _CLAUSE.match(name.line.text, name.start)
    if clause and is_generic(name.text) and name.after(1) == " ":
        name.end = max(name.end, name.start + len(clause[0].rstrip()))


def _stands_alone(text: str, least_words: int = 2) -> bool:
    """Whether these words name an honour without those that follow."""
    is_whole = len(text.split()) >= least_words and names_honour(" ".join(text.split()[-3:]))
    return is_whole and not _is_rank(text) and not is_generic(text)


def _part_from_giver(name: Field, entry: Entry) -> None:
    """As in "Best Thesis Award of the University of Kiel"."""
    joint = _BEFORE_GIVER.search(name.text)
    if joint and _stands_alone(name.text[: joint.start()], 3) and names_other(name.text[joint.end() :]):
        entry.fields.insert(
            entry.fields.index(name) + 1, replace(name, label="org", start=name.start + joint.end())
        )
        name.end = name.start + joint.start()


def keep_qualifier(name: Field) -> None:
    """One who was nominated for a prize has not won it, so such a word stays in the name."""
    qualifier = wordlists.any_of("award-words", "qualifier")
    if before := re.search(rf"(?i)\b{qualifier}(?: for| of)?(?: the| an?)?[,:]? $", name.before(40)):
        name.start -= len(before[0])
    elif after := re.match(rf"(?i)(?:,| [-–—])? {qualifier}\b| \({qualifier}\)", name.after(40)):
        name.end += len(after[0])


def _is_rank(text: str) -> bool:
    parts = [word for word in words(text) if not word.isdigit()]
    return wordlists.folded("award-words", "rank").issuperset(parts) and not is_generic(text)


def join_rank(name: Field, entry: Entry) -> None:
    """A rank such as "Second Prize" or "Fellow" says nothing without the contest or society beside it."""
    is_rank = _is_rank(name.text)
    if not is_rank and (
        says("award-words", name.text, "contest") or not _is_rank(" ".join(name.text.split()[-2:]))
    ):
        return
    beside = [f for f in entry.all("award", "org", "project") if f.line is name.line and f is not name]
    for other in sorted(beside[:_MOST_NAMES], key=lambda field: field.start < name.start):
        first, second = sorted((name, other), key=lambda field: field.start)
        is_next = _JOINT.fullmatch(name.line.text, first.end, second.start)
        if is_next and (
            says("award-words", other.text, "contest") or (is_rank and _is_given_by(name, other))
        ):
            name.start, name.end = first.start, second.end
            entry.fields.remove(other)
            return
    joint = _JOINT.match(name.line.text, name.end)
    clause = _CLAUSE.match(name.line.text, joint.end()) if is_rank and joint and joint[0].strip() else None
    if clause and says("award-words", clause[0], "contest"):
        name.end = clause.start() + len(clause[0].rstrip())


def _is_given_by(rank: Field, other: Field) -> bool:
    """A school is only the giver of its "Gold Medal", but a society is part of the name of its "Fellow"."""
    return "school" not in cues_in(other.text) or other.label != "org" or rank.start > other.start
