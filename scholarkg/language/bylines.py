"""The names in a plain-text list of them, in any usual style.

The text is cut at every separator. A comma may part two people or one person's family and given names, so the
parts are then paired in the way that is least odd for the list as a whole.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from msgspec import Struct

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.name_parts import ASIDE, MARKS, Part, Shape, givenness, is_group, listed, read_part
from scholarkg.language.signatures import Signature, signature_of
from scholarkg.language.text import fold

_MARK = f"[{re.escape(MARKS)}]"
_CAPITAL = "[A-ZÀ-ÞĀ-ŽА-Я]"
_HAN = "[\u3400-\u9fff\uac00-\ud7af]"
_COMMAS = ",，"
# Where a separator was left out: "Mira Okafor* Jonas Weber", "Smith, J. Jones, K.", "王伟 李娜 张三".
_GAP = (
    rf"(?<=[a-z]{{2}}{_MARK}) (?={_CAPITAL}[\w.-]+ {_CAPITAL})"
    rf"|(?<=[, .]{_CAPITAL}[.*†‡]) (?={_CAPITAL}[\w'’-]+, (?:{_CAPITAL}\.[- ]?){{1,3}}(?:[,;&*(]|and |$))"
)
_HANDLE = lazy(r"[a-z@][\w.@-]*|[A-Za-z]+\d\w*|\d[A-Za-z]\w*")  # a user name, as software is signed
_SPACED_HAN = lazy(rf"(?:{_HAN}{{2,3}}{_MARK}? +){{2,}}{_HAN}{{2,3}}{_MARK}?|{_HAN}{{3}} {_HAN}{{3}}")


class Byline(Struct):
    names: list[Signature]
    more: bool = False  # "et al."


class _Style(Enum):
    DIRECT = auto()
    INVERTED = auto()
    SINGLE = auto()  # family names alone, or someone who has one name


# How odd it is for two parts to be "Family, Given". Other pairs cannot be.
_PAIRS = {
    (Shape.WORD, Shape.INITIALS): 0.0,
    (Shape.WORDS, Shape.INITIALS): 0.0,
    (Shape.INITIALS, Shape.INITIALS): 2.0,  # "LUX, J."
    (Shape.INITIALS, Shape.WORD): 2.0,  # "E, Weinan"
    (Shape.INITIALS, Shape.WORDS): 3.0,
    (Shape.INITIALS, Shape.INITIALS_LAST): 3.0,
    (Shape.WORD, Shape.WORD): 1.0,
    (Shape.WORD, Shape.INITIALS_LAST): 0.5,
    (Shape.WORD, Shape.WORDS): 1.9,
    (Shape.WORD, Shape.INITIALS_FIRST): 2.5,
    (Shape.WORDS, Shape.WORD): 2.5,
    (Shape.WORDS, Shape.INITIALS_LAST): 1.0,
    (Shape.WORDS, Shape.WORDS): 2.5,
    (Shape.INITIALS_FIRST, Shape.INITIALS): 5.0,
    (Shape.INITIALS_FIRST, Shape.WORD): 5.0,  # "K. Treseder, Kathleen"
    (Shape.INITIALS_FIRST, Shape.WORDS): 5.5,
    (Shape.WORDS, Shape.INITIALS_FIRST): 5.5,
}
_ALONE = {Shape.INITIALS: 9.0, Shape.WORD: 3.0}
_CHANGE_OF_STYLE = 2.0
_KNOWN_NAME = 1.0  # for a given name where the family name belongs, or the reverse


def split_byline(text: str) -> Byline:
    masked, more = _masked(text)
    is_punctuated = bool(re.search("[;；]", masked.rstrip(";； ")))
    return Byline([signed for _, signed in _signed([list(_parts(text, masked))], is_punctuated)], more)


def split_items(items: Sequence[str]) -> list[Byline]:
    """For a source that lists its people one by one. An item may yet hold several, or only "et al."."""
    masks = [_masked(item) for item in items]
    bylines = [Byline([], more) for _, more in masks]
    parts = [list(_parts(item, masked)) for item, (masked, _) in zip(items, masks, strict=True)]
    for index, signed in _signed(parts, is_punctuated=True):
        bylines[index].names.append(signed)
    for item, byline in zip(items, bylines, strict=True):
        if not byline.more and _HANDLE.fullmatch(item) and fold(item) not in listed("nobody"):
            byline.names = [Signature(item, end=len(item))]
    return bylines


def _signed(lists: list[list[Part]], is_punctuated: bool) -> Iterator[tuple[int, Signature]]:
    """Each name, with the number of its list. The lists share one style."""
    numbers = {id(part): number for number, parts in enumerate(lists) for part in parts}
    groups = _paired([part for parts in lists for part in parts], is_punctuated)
    people = [group for group in groups if group[0].shape is not Shape.GROUP]
    ending = sum(len(group) == 1 and group[0].shape is Shape.INITIALS_LAST for group in people)
    initials_last = None if ending == 1 and len(people) < 3 else 2 * ending >= len(people)
    for group in groups:
        signed = signature_of(group, initials_last)
        if _is_somebody(signed.name):
            yield numbers[id(group[0])], signed


def says_more(text: str) -> bool:
    """Whether a list of names is cut short."""
    return bool(_others().search(text))


def _is_somebody(name: str) -> bool:
    is_word = name.islower() and " " not in name
    return sum(map(str.isalpha, name)) > 1 and not is_word and fold(name) not in listed("nobody")


def _any(*labels: str) -> str:
    return wordlists.any_of("bylines", *labels)


@cache
def _others() -> re.Pattern[str]:
    counted = rf"(?:\b(?:and|&) |\+ ?)?\b\d{{1,4}} {_any('more')}\b"
    unspaced = rf"{_any('others-unspaced')}(?=[.。．\s]*$)"
    # "U.A." are initials, and "u.a." is not. Some exports turn "et al." round, as they would a name.
    worded = rf"(?<!\w)(?![A-Z]\. ?[A-Z]\b)(?i:{_any('others')}|al\.?, et|et, al)(?!\w)\.?"
    return re.compile(rf"{worded}|{counted}|{unspaced}|\.{{3,}}|\. \. \.|…+")


@cache
def _separator() -> re.Pattern[str]:
    # "y" parts two people after initials, or before a name of several words.
    weak = _any("and-or-name")
    return re.compile(
        rf"[{_COMMAS};；、•|/\t\n&＆]|(?<![\u30a0-\u30ff])・|(?<!\w)·| [-–—] |{_GAP}"
        rf"|(?<![^\s,.)*†])(?:{_any('and', 'on-behalf')}|And|AND)(?= )"
        rf"|(?<=[.,)*†]) {weak} | {weak} (?={_CAPITAL}[\w.'’-]* (?:[a-z]{{2,3}} )*{_CAPITAL}|{_CAPITAL}\.)"
    )


def _masked(text: str) -> tuple[str, bool]:
    """Of the same length, with commas for "et al." and with nothing to cut at inside an aside."""
    masked, count = _others().subn(lambda found: ";".ljust(len(found[0])), text)
    body = masked.lstrip(" (（[")
    if lead := wordlists.finder("bylines", "lead").match(body):
        if lead[0].islower() or lead[0].endswith((":", "：")) or body[lead.end() :].count(" ") > 1:
            masked = body[lead.end() :].rjust(len(masked))
    elif masked[:1] in "([" and masked.rstrip(" .")[-1:] in ")]" and len(ASIDE.findall(masked)) == 1:
        masked = body.rjust(len(masked))
    if not masked.isascii() and _SPACED_HAN.fullmatch(masked.strip(" ;.。")):
        masked = masked.replace(" ", ";")
    return masked, bool(count)


def _parts(text: str, masked: str) -> Iterator[Part]:
    waiting: Part | None = None
    for start, end, separator in _stretches(masked):
        part = read_part(masked, start, end)
        part.after_comma = separator in _COMMAS and bool(separator)
        if part.shape is Shape.EMPTY and not (waiting or part.asides):
            continue
        if waiting and _is_appendix(part, waiting):
            waiting.marks += part.marks
            waiting.asides += part.asides
            waiting.generation = waiting.generation or part.generation
            waiting.end = part.end if part.end > part.start else waiting.end
            continue
        if waiting and (stray := re.match(rf"{_MARK}+(?= )", masked[start:end])):  # "Smith,* Jones"
            waiting.marks += part.marks[: stray.end()]
            del part.marks[: stray.end()]
            part.start = end - len(masked[start + stray.end() : end].lstrip())
        if waiting and _is_one_group(waiting, part, separator):
            joined = read_part(masked, waiting.start, part.end)
            if part.after_comma and fold(" ".join(waiting.words)) in listed("group"):
                turned = f"{masked[part.start : part.end]} {waiting.words[0]}"  # "Consortium, Kelp Genome"
                joined.words = read_part(turned, 0, len(turned)).words
            waiting, joined.shape, joined.after_comma = joined, Shape.GROUP, False
            continue
        yield from _with_groups(waiting, text)
        waiting = part
    yield from _with_groups(waiting, text)


def _stretches(masked: str) -> Iterator[tuple[int, int, str]]:
    """Each with the separator before it. ", and" counts as "and"."""
    closed = ASIDE.sub(lambda aside: "_" * len(aside[0]), masked)
    start, before = 0, ""
    for found in _separator().finditer(closed):
        if closed[start : found.start()].strip():
            yield start, found.start(), before
            before = found[0]
        elif found[0] not in _COMMAS:
            before = found[0]
        start = found.end()
    if closed[start:].strip():
        yield start, len(closed), before


def _is_appendix(part: Part, before: Part) -> bool:
    """Whether the part only adds marks, a degree or "Jr." to the name before it."""
    letters = "".join(part.words).replace(".", "")
    if part.shape is Shape.EMPTY or (letters.islower() and len(letters) == 1):
        return True
    if fold(letters) in listed("editor") and (
        letters.islower() or len(letters) > 2 or part.words[0] == "Ed."
    ):
        part.asides.append(letters)
        return True
    if not part.after_comma or before.shape in (Shape.WORD, Shape.GROUP):
        return False
    if letters in ("IV", "JR", "SR") and len(part.words) == 1 and before.shape is not Shape.WORDS:
        part.generation = letters if letters == "IV" else f"{letters.title()}."
        return True
    is_sure = (
        before.shape is not Shape.WORDS
        or part.words == ["MD"]
        or (letters == "MD" and givenness(before.words[0]) > 0)
    )
    return is_sure and letters in wordlists.groups("bylines")["credential-or-initials"]


def _is_one_group(before: Part, part: Part, separator: str) -> bool:
    """As in "Food and Agriculture Organization" and "Centers for Disease Control and Prevention"."""
    if part.after_comma and "".join(part.words).lower().rstrip(".") in wordlists.folded(
        "organizations", "legal-forms"
    ):
        return len(part.words[0]) > 2
    if part.after_comma:
        is_inverted = len(before.words) == 1 and fold(before.words[0]) in listed("group")
        is_given = part.shape is Shape.INITIALS or givenness(part.words[0]) > 0
        return is_inverted and (not is_given or fold(before.words[0]) in listed("signing-group"))
    if separator.strip() not in ("and", "&"):
        return False
    if before.shape is Shape.GROUP:
        return part.shape is Shape.WORD and fold(before.words[-1]) not in listed("group")
    is_bare = len(before.words) == 1 and before.shape is not Shape.UNSPACED and not before.after_comma
    return is_bare and part.shape is Shape.GROUP


def _with_groups(part: Part | None, text: str) -> Iterator[Part]:
    """A collaboration in brackets signs too; an institution there is an affiliation."""
    if part is None:
        return
    groups = [a for a in part.asides if is_group(a) and wordlists.says("bylines", a, "signing-group")]
    part.asides = [aside for aside in part.asides if aside not in groups]
    places = [text.find(group, part.start) for group in groups]
    if places and places[0] > part.start:
        part.end = len(text[: places[0] - 1].rstrip())
    if part.shape is not Shape.EMPTY:
        yield part
    for group, at in zip(groups, places, strict=True):
        behalf = wordlists.finder("bylines", "on-behalf").match(group)
        yield read_part(text, at + (behalf.end() if behalf else 0), at + len(group))


def _paired(parts: list[Part], is_punctuated: bool) -> list[list[Part]]:
    """The least odd grouping into names. `is_punctuated` says that semicolons part the people."""
    # best[i][style]: the cost of the first i parts, and the step that led there
    best: list[dict[_Style | None, tuple[float, int, _Style | None]]] = [{} for _ in range(len(parts) + 1)]
    best[0][None] = (0.0, 0, None)
    for at in range(len(parts)):
        for size, style, oddness in _readings(parts, at, is_punctuated):
            for before, (spent, _, _) in best[at].items():
                cost = spent + _in_context(oddness, style, before, at)
                now = style or before
                if now not in best[at + size] or cost < best[at + size][now][0]:
                    best[at + size][now] = (cost, at, before)
    cuts = [len(parts)]
    style = min(best[-1], key=lambda last: best[-1][last][0])
    while cuts[-1]:
        _, at, style = best[cuts[-1]][style]
        cuts.append(at)
    return [parts[start:end] for start, end in pairwise(reversed(cuts))]


def _readings(parts: list[Part], at: int, is_punctuated: bool) -> Iterator[tuple[int, _Style | None, float]]:
    part, following = parts[at], parts[at + 1 : at + 3]
    if part.shape in (Shape.GROUP, Shape.UNSPACED):
        yield 1, None, 0.0
    else:
        is_whole = part.shape is Shape.INITIALS and len(part.words) > 1 and "." not in part.words[-1]
        oddness = 2.0 if is_whole else _ALONE.get(part.shape, 0.0)
        yield 1, _Style.SINGLE if part.shape is Shape.WORD else _Style.DIRECT, oddness
    if not following or not following[0].after_comma:
        return
    given = following[0]
    is_dotted = part.shape is Shape.INITIALS and "." in part.words[0]
    is_set_off = not part.after_comma and not (following[1:] and following[1].after_comma)
    if part.shape is given.shape is Shape.UNSPACED and is_set_off:
        # "王, 伟" is one person, and "王伟, 李娜" two, unless the names beside them come in pairs too.
        beside = (*parts[max(at - 1, 0) : at], *parts[at + 3 : at + 4])
        if len("".join(part.words)) == 1 or (is_punctuated and any(other.after_comma for other in beside)):
            yield 2, None, -1.0
    elif (odd := _PAIRS.get((part.shape, given.shape))) is not None and not is_dotted:
        if given.shape in (Shape.WORD, Shape.WORDS):
            odd += _KNOWN_NAME * (givenness(part.words[0]) - givenness(given.words[-1]))
            if part.shape is given.shape is Shape.WORDS and all(map(_ends_in_family_name, (part, given))):
                odd += _KNOWN_NAME
            if is_set_off and is_punctuated and Shape.WORD in (part.shape, given.shape):
                odd = min(odd, 2.0)
        yield 2, _Style.INVERTED, odd - 3 * (is_set_off and is_punctuated)


def _ends_in_family_name(part: Part) -> bool:
    last = part.words[-1]
    return givenness(last) < 0 or fold(last) in wordlists.folded("names", "short-families")


def _in_context(oddness: float, style: _Style | None, before: _Style | None, at: int) -> float:
    if style is before is _Style.SINGLE:
        return 0.6
    if (before, style) == (_Style.INVERTED, _Style.SINGLE):
        return oddness + 1
    if (before, style) == (_Style.SINGLE, _Style.INVERTED):
        return max(oddness, 0) + _CHANGE_OF_STYLE
    if style is None or before is None or _Style.SINGLE in (style, before):
        return oddness
    if style is before:
        return oddness - 1.0 * (style is _Style.INVERTED and oddness > 1)
    # Chicago style inverts the first name only.
    return oddness + (1.0 if before is _Style.INVERTED and at == 2 else _CHANGE_OF_STYLE)
