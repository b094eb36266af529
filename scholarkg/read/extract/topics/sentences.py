"""The interests that a sentence lists after words such as "My research focuses on"."""

import re
from collections.abc import Iterator
from functools import cache

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.profile.model import Topic
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.tagging.lexicon import describe
from scholarkg.read.extract.tagging.tokens import CJK_LETTER
from scholarkg.read.extract.topics.names import confidence_in, length

_LONGEST = 6  # words in a topic
_HOBBIES = lazy(r"\bhobbies:")
_DANGLING = lazy(r"^for | (?:for|of|in|on|to|with)$")
_PLAIN, _WORDY = 0.8, 0.6  # the confidence in a short topic and in a long one
_REACH = 600  # characters in a list of topics
_ASIDE = lazy(r"[(（\[][^()（）\[\]]{0,200}[)）\]]")
_NO_TEXT = lazy(r"[^\w\s,;:.!?&/+#'’\"“”，、；。：—–-]")
_END = lazy(r"[!?。—]|\s[-–]\s|(?<!\be\.g)\.(?:\s|$)")
_QUALIFIER = lazy(r" (?:for|in|of|on) ")
_COMPOUND = lazy(r"([\w-]+) (?:from|through|with|across|via|at) ([a-z-]+(?: [a-z-]+)?)")
_SUBJECT = lazy(r"[A-Z].*|.*(?:ics|ion|y|ing|ce|ism|ness|ent|ms|-.*)")
_ADJECTIVE = lazy(r"\S+(?:[^v]al|ic|ive|ble|ent|ed|ous|ary|ar|ust|ure|thy|safe|-\w+(?<!ing))")


@cache
def _phrase(*labels: str) -> str:
    return rf"(?<![A-Za-zÀ-ɏ-]){wordlists.any_of('interests', *labels)}(?![A-Za-zÀ-ɏ'’-])"


@cache
def _pattern(name: str) -> re.Pattern[str]:
    subject = rf"(?:\b(?:my|his|her|our|current|main)|\w['’]s) (?:[\w-]+ ){{0,2}}?{_phrase('subject')}"
    linked = rf"{subject} (?:\w+ ){{0,3}}?{_phrase('link')}"
    spoken = rf"\b(?:I|we|he|she|who|and)(?: (?:\w+ly|also|have|has|now|do(?: \w+)?))* {_phrase('verb')}"
    patterns = {
        "opening": f"{linked}|{spoken}|{_phrase('direct')}",
        "leisure": rf"{_phrase('leisure')}.{{0,30}}?{_phrase('likes')}(?: to \w+| playing)?",
        "border": rf"[,;:，、；：]|{_phrase('narrowing')}|(?P<joined>{_phrase('and')})"
        rf"|(?<={CJK_LETTER})[和与及]",
        "lead": rf"^(?:[\W\d]*?{_phrase('lead')}(?: |$|(?<={CJK_LETTER})))*(?:\W|\d\))*",
        "stop": _phrase("stop"),
    }
    return re.compile(patterns[name], re.IGNORECASE)


def read_told_topics(sentence: Line, findings: Findings) -> None:
    profile, text = findings.profile, sentence.text
    for facts, names in ((profile.interests, topics_in(text)), (profile.hobbies, hobbies_in(text))):
        for name in names:
            if confidence := min(confidence_in(name), _PLAIN if len(name.split()) < 5 else _WORDY):
                findings.add(facts, Topic(name, source=sentence.source, confidence=confidence), [sentence])


def announces_topics(text: str) -> bool:
    """Whether it breaks off where the topics would follow, as "I work on" does."""
    return any(len(text) - opening.end() < 12 for opening in _pattern("opening").finditer(text))


def topics_in(sentence: str) -> list[str]:
    if wordlists.says("interests", sentence, "leisure", "audience"):
        return []
    text = _plain(sentence)
    starts = [opening.end() for opening in _pattern("opening").finditer(text)][:4]
    return list(dict.fromkeys(name for start in starts for name in listed_in(text[start : start + _REACH])))


def hobbies_in(sentence: str) -> list[str]:
    text = _plain(sentence)
    opening = _HOBBIES.search(text) or _pattern("leisure").search(text)
    return listed_in(text[opening.end() : opening.end() + _REACH]) if opening else []


def _plain(sentence: str) -> str:
    return " ".join(_NO_TEXT.sub(" ", _ASIDE.sub(" ", sentence[: 2 * _REACH])).split())


def listed_in(text: str) -> list[str]:
    names: list[str] = []
    for item in _items(_END.split(_plain(text), maxsplit=1)[0]):
        name = _pattern("lead").sub("", item, count=1)
        stop = None if _is_compound(name) else _pattern("stop").search(name)
        names += _topic(name[: stop.start()] if stop else name)
        if stop:
            break
    return names


def _is_compound(name: str) -> bool:
    """In "learning from demonstrations" the preposition is part of the topic, and the list goes on."""
    compound = _COMPOUND.fullmatch(name)
    return bool(compound and not _pattern("stop").search(" ".join(compound.groups())))


def _items(text: str) -> Iterator[str]:
    """The parts of a list. "Safe and robust control" is one part."""
    start = 0
    borders = list(_pattern("border").finditer(text))
    for border, end in zip(borders, [*(b.start() for b in borders[1:]), len(text)], strict=False):
        item = text[start : border.start()]
        following = _pattern("stop").split(text[border.end() : end], maxsplit=1)[0]
        if border["joined"] and _is_one(_pattern("lead").sub("", item, count=1).strip(), following.split()):
            continue
        yield item.strip()
        start = border.end()
    yield text[start:].strip()


def _is_one(item: str, following: list[str]) -> bool:
    """Whether "and" joins two adjectives, or two nouns that share their modifiers."""
    if len(following) == 1:
        return item.count(" ") > 1 and not _SUBJECT.fullmatch(following[0])
    return bool(_ADJECTIVE.fullmatch(item))


def _topic(text: str) -> list[str]:
    name = _DANGLING.sub("", text.strip(" .\"“”'’-"))
    if length(name) > _LONGEST:
        name = _QUALIFIER.split(name, maxsplit=1)[0]
    is_verb = " " not in name and name.islower() and name.endswith(("ly", "ed"))
    is_town = name.istitle() and " " not in name and describe(name).usage == "pl-"
    is_vague = (
        is_verb
        or is_town
        or name.lower() in wordlists.folded("interests", "vague")
        or name.endswith(" project")
    )
    is_vague = is_vague or name.rpartition(" ")[2] in wordlists.folded("interests", "counted")
    return [name] if 1 < len(name) < 70 and length(name) <= _LONGEST and not is_vague else []
