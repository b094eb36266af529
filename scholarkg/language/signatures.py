"""One name as it signs a work: given name first, with its marks and other names set apart."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from scholarkg.language import wordlists
from scholarkg.language.name_parts import MARKS, Part, Shape, listed
from scholarkg.language.names import is_initials, is_particle, split_name
from scholarkg.language.text import fold, has_cjk

EQUAL, CORRESPONDING = "equal contribution", "corresponding author"


class Signature(Struct):
    name: str
    family: str | None = None  # only where the text shows it and `split_name` would err
    other_names: list[str] = []
    marks: list[str] = []  # footnote characters, and asides such as "co-first" or "MIT"
    corporate: bool = False
    start: int = 0
    end: int = 0


def join_name(given: str, family: str, generation: str = "") -> Signature:
    """From parts that a source keeps apart."""
    if has_cjk(given) and has_cjk(family):
        name = family + given
    else:
        name = " ".join(filter(None, (given, family, generation)))
    is_misread = given and family and split_name(name)[1] != family
    return Signature(name, family if is_misread else None)


def role_of(marks: Iterable[str]) -> str | None:
    """What marks or notes say in so many words. A bare star needs a legend."""
    text = " ".join(marks)
    return next((role for role in (EQUAL, CORRESPONDING) if wordlists.says("bylines", text, role)), None)


def signature_of(parts: Sequence[Part], initials_last: bool) -> Signature:
    """Of one part, or of "Family, Given". With `initials_last`, the list is known to write "Smith JA"."""
    first, last = parts[0], parts[-1]
    generation = first.generation or last.generation
    if first.shape is Shape.GROUP:
        signed = Signature(" ".join(first.words), corporate=True)
    elif first.shape is Shape.UNSPACED and len(parts) == 1:
        signed = Signature(" ".join(first.words).rstrip("."))
    else:
        given, family = _inverted(first, last) if len(parts) > 1 else _direct(first, initials_last)
        signed = join_name(_spelled(given), _spelled(family, is_family=True), generation)
    signed.start, signed.end = first.start, last.end
    for part in parts:
        signed.marks += part.marks
        for aside in part.asides:
            _add_aside(signed, aside)
    return signed


def _inverted(family: Part, given: Part) -> tuple[list[str], list[str]]:
    cut = len(given.words)
    while cut > 1 and given.words[cut - 1].islower() and is_particle(given.words[cut - 1]):  # "Wit, J. de"
        cut -= 1
    return given.words[:cut], given.words[cut:] + family.words


def _direct(part: Part, initials_last: bool) -> tuple[list[str], list[str]]:
    """Given and family words. Where nothing shows the family name, all are returned as it."""
    words = part.words
    is_shouted = [word.isupper() and len(word.rstrip(".")) > 1 and not is_initials(word) for word in words]
    is_short_capitals = words[-1].isupper() and len(words[-1].rstrip(".")) < 4 and len(words) > 1
    if (part.shape is Shape.INITIALS_LAST and not is_initials(words[0])) or (
        initials_last and is_short_capitals
    ):
        cut = next((i for i, word in enumerate(words) if i and is_initials(word)), len(words) - 1)
        return " ".join(map(_dotted, words[cut:])).split(), words[:cut]
    capitals = [word for word, shouted in zip(words, is_shouted, strict=True) if shouted]
    rest = [word for word in words if word not in capitals]
    if capitals and not all(map(is_initials, rest)):  # "SMITH John", "Gabriel GARCÍA MÁRQUEZ"
        if words[: len(capitals)] == capitals and (len(words[0]) > 3 or len(words) == 2):
            return rest, capitals
        if words[-len(capitals) :] == capitals and not is_particle(rest[-1]):
            return rest, capitals
    return [], words


def _dotted(initials: str) -> str:
    if "." in initials[:-1] or not initials.isupper():
        return initials
    return "-".join(" ".join(f"{letter}." for letter in run) for run in initials.rstrip(".").split("-"))


def _spelled(words: list[str], is_family: bool = False) -> str:
    """Without the sentence's full stop, and without capitals that only mark the family name."""
    spelled = []
    for index, word in enumerate(words):
        is_last = index == len(words) - 1
        if is_initials(word) and not (
            is_family and is_last and len(word.rstrip(".")) > 1 and len(words) == 1
        ):
            spelled.append(word)
            continue
        word = word.rstrip(".") if is_last and (is_family or len(word) > 4) else word
        is_shouted = word.isupper() and (len(word) > 3 or (is_family and is_last))
        spelled.append(
            re.sub(r"^Mc(\w)", lambda m: "Mc" + m[1].upper(), word.title()) if is_shouted else word
        )
    return re.sub(r"(?<=\b\w['’]) ", "", " ".join(spelled))


def _add_aside(signed: Signature, aside: str) -> None:
    former = wordlists.finder("bylines", "former").match(aside)
    if former and (other := aside[former.end() :].strip(" :.")):
        is_whole = " " in other and not is_particle(other.split()[0])
        signed.other_names.append(other if is_whole else f"{split_name(signed.name)[0]} {other}".strip())
    elif has_cjk(aside) and not has_cjk(signed.name) and len(aside) < 7 and not role_of([aside]):
        signed.other_names.append(aside)
    elif not aside.strip(MARKS + ", "):
        signed.marks += aside.replace(",", "").replace(" ", "")
    elif fold(aside).strip(".") not in listed("others"):
        signed.marks.append(aside)
