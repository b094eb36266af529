"""One name as it signs a work: given name first, with its marks and other names set apart."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.name_parts import MARKS, Part, Shape, givenness, is_group, listed, read_part
from scholarkg.language.names import is_initials, is_particle, split_name
from scholarkg.language.text import fold, has_cjk

EQUAL, CORRESPONDING = "equal contribution", "corresponding author"

_STARS = "*∗⋆＊"
_LEGEND = lazy(f"([{re.escape(MARKS)}])([^{re.escape(MARKS)}]*)")
_FAMILY_FIRST = lazy("[\u3400-\u9fff\uac00-\ud7af]")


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
    whole = f"{given} {family}"
    if not (given and family) or (is_group(whole) and fold(family.split()[-1]) in listed("signing-group")):
        parts = [read_part(whole, 0, len(whole))]
    else:
        parts = [read_part(text, 0, len(text)) for text in (family, given)]
    if not all(part.words for part in parts):
        return Signature(whole.strip())
    parts[0].generation = parts[0].generation or read_part(generation, 0, len(generation)).generation
    return signature_of(parts)


def _joined(given: str, family: str, generation: str) -> Signature:
    if has_cjk(given) and _FAMILY_FIRST.match(family):
        name = family + given
    else:
        name = " ".join(filter(None, (given, family, generation)))
    is_misread = given and family and split_name(name)[1] != family
    return Signature(name, family if is_misread else None)


def roles_of(names: Sequence[Signature], legend: str = "") -> list[str | None]:
    """Without a legend, only a star on several authors has a meaning that can be relied on."""
    roles: dict[str, str | None] = {
        star: EQUAL for star in _STARS if sum(star in signed.marks for signed in names) > 1
    }
    roles |= {mark: role_of([meaning]) for mark, meaning in _LEGEND.findall(legend)}
    return [
        role_of(signed.marks) or next(filter(None, map(roles.get, signed.marks)), None) for signed in names
    ]


def role_of(marks: Iterable[str]) -> str | None:
    """What marks or notes say in so many words. A bare star needs a legend."""
    text = " ".join(marks)
    return next((role for role in (EQUAL, CORRESPONDING) if wordlists.says("bylines", text, role)), None)


def signature_of(parts: Sequence[Part], initials_last: bool | None = None) -> Signature:
    """Of one part, or of "Family, Given". `initials_last` is whether the list writes "Smith JA", if known."""
    first, last = parts[0], parts[-1]
    generation = first.generation or last.generation
    if first.shape is Shape.GROUP and len(parts) == 1:
        signed = Signature(" ".join(first.words), corporate=True)
    elif first.shape is Shape.INITIALS and len(parts) == len(first.words) == 1:
        signed = Signature(first.words[0].rstrip("."))
    elif first.shape is Shape.UNSPACED and len(parts) == 1:
        signed = Signature(" ".join(first.words).rstrip("."))
    else:
        given, family = _inverted(first, last) if len(parts) > 1 else _direct(first, initials_last)
        signed = _joined(_spelled(given), _spelled(family, is_family=True), generation)
    signed.start, signed.end = first.start, last.end
    for part in parts:
        signed.marks += part.marks
        if part.nickname:
            signed.other_names.append(f"{part.nickname} {signed.family or split_name(signed.name)[1]}")
        for aside in part.asides:
            _add_aside(signed, aside)
    return signed


def _inverted(family: Part, given: Part) -> tuple[list[str], list[str]]:
    cut = len(given.words)
    while cut > 1 and given.words[cut - 1].islower() and is_particle(given.words[cut - 1]):  # "Wit, J. de"
        cut -= 1
    return given.words[:cut], given.words[cut:] + family.words


def _direct(part: Part, initials_last: bool | None) -> tuple[list[str], list[str]]:
    """Given and family words. Where nothing shows the family name, all are returned as it."""
    words = part.words
    is_shouted = [word.isupper() and len(word.rstrip(".")) > 1 and not is_initials(word) for word in words]
    if _ends_in_initials(part, initials_last):
        cut = next((i for i, word in enumerate(words) if i and is_initials(word)), len(words) - 1)
        given = " ".join(map(_dotted, words[cut:])).split()
        if cut == 2 and givenness(words[1]) > 0 and not is_particle(words[0]):  # "Evans Denis J."
            return [words[1], *given], words[:1]
        return given, words[:cut]
    capitals = [word for word, shouted in zip(words, is_shouted, strict=True) if shouted]
    rest = [word for word in words if word not in capitals]
    if capitals and not all(map(is_initials, rest)):  # "SMITH John", "Gabriel GARCÍA MÁRQUEZ"
        if words[: len(capitals)] == capitals and (len(words[0]) > 3 or len(words) == 2):
            return rest, capitals
        if words[-len(capitals) :] == capitals and not is_particle(rest[-1]):
            return rest, capitals
    return [], words


def _ends_in_initials(part: Part, is_style: bool | None) -> bool:
    """As "Smith JA" does. "Rajesh K" and "Mira LUX" are in their usual order."""
    first, last = part.words[0], part.words[-1]
    if is_style:
        return len(part.words) > 1 and last.isupper() and (is_initials(last) or len(last.rstrip(".")) < 4)
    is_family = givenness(first) < (1 if is_style is None or "." in last else 0)
    return part.shape is Shape.INITIALS_LAST and not is_initials(first) and is_family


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
    return re.sub(r"(?<=\w['’]) (?=[A-ZÀ-Þ])", "", " ".join(spelled))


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
