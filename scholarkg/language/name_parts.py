"""What stands between two separators in a list of names: its words, its marks, and what it can be."""

import re
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.names import is_initials, is_particle
from scholarkg.language.spelling import listed as known
from scholarkg.language.text import fold, has_cjk

MARKS = "*∗⋆★☆＊✱†‡§¶#^✉📧♯+◊◇♠♣♦‖"
ASIDE = lazy(r"[(（\[]([^()（）\[\]]{0,200})(?:[)）\]]|$)|(?<!\w)[\"“]([^\"“”]{1,30})[\"”]")

_MARK = lazy(f"[{re.escape(MARKS)}]")
_LETTER = r"(?:[^\W\d_¹²³⁰-⁹ªºʰ-ʸᴬ-ᶿ]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = lazy(rf"\b[23](?:nd|rd)\b|['’](?=[st] )\w|{_LETTER}(?:{_LETTER}|['’·・]|\.?[-‐‑–](?={_LETTER}))*\.?")
_JOINED = lazy(rf"(?<=[a-z])[{re.escape(MARKS)}](?=[a-z]{{2}})|(?<=\.) (?=-\w)")  # "J. -M."
_RUN_ON_INITIAL = lazy(r"(?<=[a-zé]{2})(?=[A-Z]\.)")
_SUPPLIED = lazy(r"(?<=\b[A-Z])\[([a-z]{2,})\](?= [A-Z]|$)")  # "L[eslie] Weber"
_NICKNAME = lazy(r"""(?<=[\w.] )(?:\((?=[^()]*\) \w)|["“])([A-Z][a-z]+|[A-Z]{2})["”)]""")
_GENERATIONS = {"jr": "Jr.", "sr": "Sr.", "ii": "II", "iii": "III", "iv": "IV", "2nd": "II", "3rd": "III"}


class Shape(Enum):
    EMPTY = auto()  # only marks, a degree or "Jr."
    INITIALS = auto()  # "J. A.", "J. de"
    WORD = auto()  # "Smith", "de Wit", "John"
    WORDS = auto()  # "John Smith", "García Márquez"
    INITIALS_FIRST = auto()  # "J. Smith", "John A. Smith"
    INITIALS_LAST = auto()  # "Smith JA", "John A."
    UNSPACED = auto()  # "王伟"
    GROUP = auto()


class Part(Struct):
    start: int
    end: int
    words: list[str]
    shape: Shape
    marks: list[str]
    asides: list[str]
    generation: str = ""
    nickname: str = ""  # as in "Wei (David) Wang"
    after_comma: bool = False  # and so may be the given names of the part before


def read_part(text: str, start: int, end: int) -> Part:
    written = text[start:end]
    start, end = start + len(written) - len(written.lstrip()), start + len(written.rstrip())
    written = _bare_former_name().sub(r"(\g<0>)", _SUPPLIED.sub(r"\1", written))
    asides = [aside for found in ASIDE.finditer(written) if (aside := (found[1] or found[2] or "").strip())]
    bare = ASIDE.sub(" ", written)
    part = Part(start, max(start, end), [], Shape.EMPTY, _MARK.findall(bare), asides)
    bare = _RUN_ON_INITIAL.sub(" ", _MARK.sub(" ", _JOINED.sub("", bare)))
    if is_group(bare):
        part.words, part.shape = _group_words(bare), Shape.GROUP
        return part
    bare = _credentials().sub(" ", titles().sub("", bare.lstrip()) or bare)
    words = _WORD.findall(
        re.sub(rf"{wordlists.any_of('bylines', 'title-unspaced')}\s*$", "", bare) if has_cjk(bare) else bare
    )
    if any(word[0] < "\u0530" for word in words):  # "Wei Pang 庞伟"
        part.asides += filter(has_cjk, words)
        words = [word for word in words if not has_cjk(word)]
    if (nickname := _NICKNAME.search(written)) and nickname[1] in asides:
        part.nickname = asides.pop(asides.index(nickname[1]))
    if words and (generation := _generation(words)):
        part.generation = generation
        words.pop()
    part.words, part.shape = words, _shape(words)
    return part


def is_group(text: str) -> bool:
    """Whether the words name a consortium, a team or an institution."""
    if has_cjk(text):
        return text.strip(" .。").endswith(wordlists.groups("bylines")["group-unspaced"])
    words = fold(text).replace(".", " ").split()
    if not 1 < len(words) < 25 or any("." in word and is_initials(word) for word in text.split()[-2:]):
        return False
    if len(words) == 2 and givenness(words[0]) > 0 and words[1] not in listed("signing-group"):
        return False  # "Jean Bureau"
    return (words[0] in listed("article") and len(words) > 2) or not listed("group").isdisjoint(words)


def givenness(word: str) -> int:
    """1 for a word that is known as a given name, -1 as a family name, and 0 as both or neither."""
    return {"given": 1, "family": -1}.get(
        known("name-kinds", fold(word).rstrip(".").partition("-")[0]) or "", 0
    )


@cache
def titles() -> re.Pattern[str]:
    """Those that open a name. "DR Jones" opens with initials, and "Phil Weber" with a name."""
    title, part = (wordlists.any_of("bylines", label) for label in ("title", "title-part"))
    whole = rf"(?:{part} )?{title}\b[. -]*+|{part}\.[ -]*+|(?<=\. )h\. c\. "
    return re.compile(rf"^(?![A-Z]{{2}}\.? (?![DP]r))(?i:{whole})++")


def listed(*labels: str) -> frozenset[str]:
    return wordlists.folded("bylines", *labels)


@cache
def _bare_former_name() -> re.Pattern[str]:
    """As in "Mira Okafor née Lind". In capitals these words are names: "Max Born"."""
    return re.compile(
        rf"(?<!\S){wordlists.any_of('bylines', 'former')} (?=\w*[A-ZÀ-Þ]|\w+ )[\w '’-]{{2,60}}\.?$"
    )


@cache
def _credentials() -> re.Pattern[str]:
    """With or without full stops, as in "Ph.D." and "M. Sc."."""
    spelled = (
        word if word.isupper() else r"(?:\. ?)?".join(re.findall("[A-Z][a-z]*", word))
        for word in wordlists.phrases_of("bylines", "credential")
    )
    return re.compile(rf"(?<![\w.-])(?:{'|'.join(spelled)})(?![\w-])\.?")


def _group_words(text: str) -> list[str]:
    words = re.sub(r"(?<=\w{5})\.$", "", text.strip(" ,:;。")).split()
    return words[1:] if words[0] in listed("article") else words


def _generation(words: list[str]) -> str | None:
    """ "Smith JR" and "Petrov IV" end in initials; "John Smith IV" and "Smith, J., III" do not."""
    last = words[-1].rstrip(".")
    if last in ("JR", "SR", "II", "IV") and len(words) < 3 and not (last == "II" and len(words) == 1):
        return None
    return _GENERATIONS.get(last.lower()) if last not in ("Ii", "Iv") else None


def _shape(words: list[str]) -> Shape:
    if not words:
        return Shape.EMPTY
    if has_cjk(words[0]):
        return Shape.UNSPACED
    named = [word for word in words if not (is_particle(word) and not is_initials(word))] or words
    initials = [is_initials(word) for word in named]
    if all(initials):
        return Shape.INITIALS
    if initials[-1]:
        return Shape.INITIALS_LAST
    if any(initials):
        return Shape.INITIALS_FIRST
    if len(named) == 1 and (len(words) == 1 or named[0] == words[-1] or words[-1].islower()):
        return Shape.WORD
    return Shape.WORDS
