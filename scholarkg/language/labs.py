"""The words of a lab's pages: its name, its members' roles, and what a heading lists."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.cues import cues_in
from scholarkg.language.degrees import level_of
from scholarkg.language.name_parts import givenness
from scholarkg.language.periods import find_periods
from scholarkg.language.text import fold, has_cjk, words

Subject = Literal["people", "former", "works", "others", "elsewhere"]

PEOPLE: frozenset[Subject] = frozenset(["people", "former"])

LONGEST_ROLE = 70  # characters

_TITLE_BORDER = lazy(r"\s[-–—/]+\s|\s*[|｜·•:：!(（)）¶]\s*")
_FUSED_WORDS = lazy(r"_|(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[a-z]{3})(?=members|people|publications)")
_INNER_ASIDE = lazy(r" \([^()]*\)(?= \w)")
_AT = lazy(r"\s+at\s+(?:the\s+)?|\s*@\s*|, (?=[^,]*(?:Univ|Instit|College|School|Dep))")
_FUSED = lazy(r"\b\w{2,}(?i:labs?)\b|\bLab[A-Z]\w+")
_GREETING = lazy(r"^(?:.*\b(?:welcome to|(?:web ?site|home ?page|home) (?:of|for)) )?(?:(?:in )?the )?", re.I)
_AFTERWORD = lazy(r"(?:['’]s)? (?:web ?site|home ?page|home|site)$|…$", re.I)
_ROLE_BORDER = lazy(r"[;:|(（)）\[\]\n]|\s[-–—]+\s|(?<=[a-z]{5})\. ")
_NICKNAME = lazy(r"\w [(\"“][^\W\d]+\.?[)\"”] \w|^\([A-Z][a-z]+\) \w+ \w")
_LAST_PLURAL = lazy(r"(?<=[^\W\d_][^\W\d_s])s$")
_LIKE_DEGREE = lazy(r"\b(?!Phd|[BM]sc)[A-Z][a-z]{2,3}\b(?!\.)")  # Deng is a name, unlike DEng
_SETTING = lazy(r" (?:with|on the) ")
_LAST_ASIDE = lazy(r" \([\d\s–-]+\)$")
_CLAUSE_END = lazy(r",|(?<=[a-z]{3})\.")
_LONGEST_ASIDE = 30  # characters
_LONGEST_LABEL = 8  # words


def says(text: str, *labels: str) -> bool:
    return wordlists.says("labs", text, *labels)


def title_parts(title: str) -> list[str]:
    """Those that name something: not "Home", nor a bare "Research Group"."""
    parts = (
        _without_tagline(_AFTERWORD.sub("", _GREETING.sub("", part.strip())))
        for part in _TITLE_BORDER.split(_INNER_ASIDE.sub("", title[:200]))
    )
    return [
        one for one in parts if re.search(r"\w", wordlists.finder("labs", "untitled", "lab").sub("", one))
    ]


def _without_tagline(part: str) -> str:
    """A title may go on like "Tide Lab, decoding the sea" or "Tide Lab Members", unlike "Lab of Tides"."""
    for lab in wordlists.finder("labs", "lab").finditer(part):
        name, rest = part[: lab.end()], part[lab.end() :].strip()
        first, *more = rest.split() or [""]
        is_sentence = first in (",", ".", ";", "~") or (first.endswith("ing") and len(more) > 1)
        is_subject = not more and says(first, "people", "former", "works") and not says(first, "lab")
        if lab.start() and (is_subject or (is_sentence and not _AT.match(rest) and not says(rest, "lab"))):
            return name
    return part


def lab_in(part: str) -> tuple[str, str | None] | None:
    """The lab that a part of a title names, and the institution that it is at."""
    name, *host = _AT.split(part, maxsplit=1)
    is_fused = any(fold(word) not in wordlists.folded("labs", "no-lab") for word in _FUSED.findall(name))
    if not (is_fused or says(name, "lab")):
        return lab_in(host[0]) if host and " " not in name else None
    return (name, next(iter(host), None)) if title_parts(name) else (part, None)


@lru_cache(maxsize=4096)
def subject_of(label: str) -> Subject | None:
    """Of several things that it joins, the first decides, unless the others are current members."""
    label = _FUSED_WORDS.sub(" ", label[:200])
    if max(len(label.split()), sum(map(has_cjk, label)) // 2) > _LONGEST_LABEL:
        return None
    *parts, last = (one.strip(" .:#¶") for one in wordlists.finder("labs", "and").sub("/", label).split("/"))
    # In "MSc and PhD alumni", the first part only qualifies the last.
    whole = (one for one in parts if not is_role(one) or singular(one) != one or says(one, "people"))
    subject = next(filter(None, map(_subject, (*whole, last))), None)
    return "people" if subject == "former" and says(label, "current") and parts else subject


def _subject(label: str) -> Subject | None:
    is_people = says(label, "people") or is_role(label)
    if says(label, "others"):
        return "others"
    if says(label, "former") or (says(label, "earlier") and (is_people or " " not in label)):
        return "former"
    if says(label, "elsewhere"):
        return "elsewhere"
    if says(label, "works"):
        return "works"
    return "people" if is_people or fold(label) in wordlists.folded("labs", "plain") else None


def subjects_of(labels: Iterable[str]) -> set[Subject | None]:
    return set(map(subject_of, labels))


def has_left(labels: Sequence[str]) -> bool:
    """The nearest label that tells decides, since "Current students" may be set smaller than "Alumni"."""
    for label in labels[::-1]:
        if subject_of(label) == "people" and says(label, "current") and is_list_label(label):
            return False
        if subject_of(label) == "former":
            return True
    return False


def is_list_label(text: str) -> bool:
    """Like "Alumni" or "PhD students:", and unlike one person's role or a sentence."""
    label = _LAST_ASIDE.sub("", text).strip(" :：")
    if (
        len(label) > LONGEST_ROLE
        or re.search(r"[\d:：,\t@]|[.!?]$", label)
        or " at " in label
        or not subject_of(label)
    ):
        return False
    last = label.split()[-1]
    is_plural = singular(label) != label or (says(last, "people") and last.endswith("s"))
    return subject_of(label) in (*PEOPLE, "others") and (is_plural or says(last, "former", "others"))


def is_role(text: str) -> bool:
    text = singular(text)
    return text.count(" ") < _LONGEST_LABEL and (
        has_role_word(text) or bool(level_of(_LIKE_DEGREE.sub("", text)))
    )


def has_role_word(text: str) -> bool:
    return bool(cues_in(text) & {"job", "student"}) or says(text, "role", "head")


def singular(role: str) -> str:
    """A heading names the role of all who stand under it."""
    one = role if " at " in role else _LAST_PLURAL.sub("", role)
    return one if one != role and (has_role_word(last := one.split()[-1]) or last == "PhD") else role


def with_nickname(printed: str) -> list[str]:
    """The name as it is printed, if that is like "Robert (Bob) Quill" or "(Bob) Robert Quill"."""
    return [printed.partition(",")[0]] if _NICKNAME.search(printed) else []


def without_degrees(name: str) -> str:
    """No comma need set them off. "Wei Ming MA" ends in a family name, and "Okafor BA" in initials."""
    *rest, last = name.split() or [""]
    if len(rest) < 2 or last[1:].islower() or not _is_degree(last):
        return name
    is_family = fold(last) in wordlists.folded("names", "short-families") and givenness(rest[-1]) >= 0
    return name if is_family and rest[-1][-1] != "," else without_degrees(" ".join(rest).rstrip(","))


def _is_degree(word: str) -> bool:
    return word.isascii() and fold(word.replace(".", "")) in wordlists.labels("degrees")


def role_in(text: str) -> str | None:
    """The first phrase of a short text that is a role, without its tense, its dates and any remarks."""
    later = wordlists.finder("labs", "now", "next").search(text, 1, 300)
    for phrase in _ROLE_BORDER.split(text[: later.start() if later else 300]):
        plain = wordlists.finder("labs", "earlier", "current", "former").sub("", _before_doing(phrase))
        parts = _SETTING.split(plain)[0].strip(" ,").split(", ")
        start = next((number for number, part in enumerate(parts) if is_role(_undated(part))), None)
        if start is not None:
            more = takewhile(lambda part: part[:1].isupper() and not find_periods(part), parts[start + 1 :])
            role = singular(_undated(parts[start]))
            return whole if len(whole := ", ".join([role, *more])) < LONGEST_ROLE else role
    return None


def role_in_prose(text: str, name: str) -> str | None:
    """From a biography that opens like "Mira is a postdoc in", "I am Mira, a student" or "Postdoc at"."""
    start = _after_introduction(text, name)
    rest = wordlists.finder("labs", "seniority").sub("", text[start:][:LONGEST_ROLE])
    phrase = _CLAUSE_END.split(wordlists.finder("labs", "place").sub(",", rest))[0]
    if phrase == text or not (
        start or has_role_word(phrase.strip().rpartition(" ")[2])
    ):  # a link, a sentence
        return None
    is_other = (
        says(phrase, "earlier", "being", "article")
        or "self" in cues_in(phrase)
        or set(words(phrase)) & set(words(name))
    )
    role = None if is_other else role_in(phrase)
    return role if role and has_role_word(role) else None


def _after_introduction(text: str, name: str) -> int:
    """0 if there is none."""
    being = wordlists.finder("labs", "being").search(text, 0, LONGEST_ROLE)
    if not being or not (
        says(being[0], "singular") or set(words(text[: being.start()])[-3:]) & set(words(name))
    ):
        return 0
    article = wordlists.finder("labs", "article").search(text, being.end(), being.end() + _LONGEST_ASIDE)
    return article.end() if article and not says(text[being.end() : article.start()], "place", "doing") else 0


def _before_doing(phrase: str) -> str:
    """In capitals, as in "Professor of Working Life", the word is part of the role."""
    starts = (one.start() for one in wordlists.finder("labs", "doing").finditer(phrase) if one[0].islower())
    return phrase[: next(starts, None)]


def _undated(text: str) -> str:
    before = text[: next((period.start for period in find_periods(text)), len(text))].strip(" ,:-–")
    rest, _, last = before.rpartition(" ")
    return rest if last in wordlists.folded("labs", "dating") else before
