"""People's names: how they split, and when two spellings could be one person's."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold

_TITLES, _DEGREES, _GENERATIONS, _PARTICLES, _SHORT_FAMILIES, _DOUBLE_FAMILIES = (
    wordlists.folded("names", label)
    for label in ("titles", "degrees", "generations", "particles", "short-families", "double-families")
)
_COMMON_FAMILIES = _SHORT_FAMILIES | wordlists.folded("names", "common-families")
_NICKNAMES = {(full, short) for full, shorts in wordlists.groups("nicknames").items() for short in shorts}

_LONGEST = 200  # characters; more than that is no name, and is not worth parsing
_ASIDE = lazy(r'[(（][^()（）]*[)）]|["“][^"“”]*["”]')
_WORD = lazy(
    r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0dff])(?:[\w'’\u0300-\u036f\u0900-\u0dff]|\.?[-‐‑–](?=\w))*\.?"
)
_LONG_WORD = lazy(r"\w{3,}")
_HYPHEN = lazy(r"[-‐‑–]")
_UNSPACED = lazy(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_ROMANISED = r"(?:[zcs]h|[b-df-hj-np-tw-z]y?)?[aeiou]{1,3}(?:ng|n)??"
_SYLLABLES = lazy(f"({_ROMANISED})(?:(?=[^aeiou])({_ROMANISED}))?")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ø": "oe"})
_SILENT = str.maketrans("", "", ".'’")

Given = tuple[str, ...]  # one given name, in its parts: ("jean", "luc") or ("j", "l")


class Fit(IntEnum):
    """How well two spellings agree. Any fit but `NONE` is true."""

    NONE = 0
    REVERSED = 1  # only if one of them puts the family name first
    SHORTENED = 2  # initials, a nickname, or a middle name left out
    SAME = 3


class _Form(NamedTuple):
    """One way to read a spelling."""

    given: tuple[Given, ...]
    family: str
    reversed: bool = False


class Name(NamedTuple):
    key: str
    forms: tuple[_Form, ...]
    generation: str
    initials_only: bool  # no given name is spelled out
    blocks: tuple[str, ...]  # family name and initial, likeliest first; names that fit share one

    @property
    def distinctive(self) -> bool:
        """False for initials, and for a few bare syllables (Wei Pang, Haoran Wu), which thousands share."""
        given, family, _ = self.forms[0]
        short = _is_syllable(family) and _syllables(["".join(map("".join, given))])
        return not (self.initials_only or short)


def split_name(text: str) -> tuple[str, str]:
    """The given and family names, as spelled. A single word is a family name."""
    given, family, _, _ = _split(text)
    parts = " ".join(given), " ".join(family)
    return (parts[0].upper(), parts[1].upper()) if text.isupper() else parts


def name_key(text: str) -> str:
    """Equal for spellings that differ in case, accents, hyphens, titles or "Family, Given" order."""
    return parse_name(text).key


def is_spelling_of(text: str, name: str) -> bool:
    """Whether it is that name, or that name with its given names cut to initials."""
    if text == name:
        return True
    first, second = parse_name(text), parse_name(name)
    short, full = (
        (one.forms[0].family, one.generation, [part[0] for given in one.forms[0].given for part in given])
        for one in (first, second)
    )
    return first.key == second.key or (first.initials_only and short == full)


def is_common_initials(text: str) -> bool:
    """Such as "W. Wang" and "J. Smith", which stand for very many people."""
    name = parse_name(text)
    return name.initials_only and name.forms[0].family in _COMMON_FAMILIES


def compatible(a: str, b: str) -> bool:
    """Whether one person could go by both, in either order of given and family name, or by initials."""
    return bool(fit(a, b))


@lru_cache(maxsize=1 << 16)
def fit(a: str, b: str) -> Fit:
    first, second = parse_name(a), parse_name(b)
    if first.generation and second.generation and first.generation != second.generation:
        return Fit.NONE
    if first.key == second.key:
        return Fit.SAME
    best = Fit.NONE
    for x in first.forms:
        for y in second.forms:
            if x.family == y.family and not (x.reversed and y.reversed) and _givens_fit(x, y):
                best = max(best, Fit.REVERSED if x.reversed or y.reversed else Fit.SHORTENED)
    return best


@lru_cache(maxsize=1 << 18)
def parse_name(text: str) -> Name:
    given, family, generation, certain = _split(text)
    forms = _forms(given, family, certain)
    if (spelled_out := text.translate(_UMLAUTS)) != text:
        forms += parse_name(spelled_out).forms
    parts = [part for name in forms[0].given for part in name]
    *inner, last = [part for word in family for part in _parts(word)] or [fold(text)]
    key = "".join(f"{part}." if _is_initial(part) else part for part in parts) + "".join(inner)
    if not last.isascii() and _UNSPACED.fullmatch(last):
        key, last = "", last + key
    blocks = {f"{form.family} {form.given[0][0][0] if form.given else ''}": None for form in forms}
    key = f"{key} {last} {generation}".strip()
    return Name(key, forms, generation, all(map(_is_initial, parts)), tuple(blocks))


def _split(text: str) -> tuple[list[str], list[str], str, bool]:
    """Given words, family words, "jr" or the like, and whether the spelling itself shows the order."""
    text = text[:_LONGEST]
    if text.isupper():  # all in capitals, so that they mark neither initials nor the family name
        text = _LONG_WORD.sub(lambda word: word[0].title(), text)
    groups = [words for part in (_ASIDE.sub(" ", text).strip() or text).split(",") if (words := _words(part))]
    generation = ""
    for words in groups:
        if _plain(words[-1]) in _GENERATIONS and sum(map(len, groups)) > 2:
            generation = _plain(words.pop())
    groups = [words for words in groups if words]
    if len(groups) > 1:
        return groups[1], groups[0], generation, True
    given, family, certain = _split_words(groups[0] if groups else [])
    return given, family, generation, certain


def _words(text: str) -> list[str]:
    words: list[str] = _WORD.findall(text.replace("Ph.D", "PhD"))
    while len(words) > 1 and _plain(words[0]) in _TITLES and not is_initials(words[0]):
        del words[0]
    words = [word for word in words if _plain(word) not in _DEGREES]
    if not text.isascii() and any(word[0] < "\u0250" for word in words):  # "Wei Pang 庞伟"
        words = [word for word in words if not _UNSPACED.match(word)]
    return words


def _split_words(words: list[str]) -> tuple[list[str], list[str], bool]:
    if words and not words[0].isascii() and _UNSPACED.fullmatch(words[0]):
        if len(words) > 1:
            return words[1:], words[:1], True
        cut = 2 if words[0][:2] in _DOUBLE_FAMILIES else 1
        return [words[0][cut:]] if words[0][cut:] else [], [words[0][:cut]], True
    if len(words) < 2:
        return [], words, True
    if is_initials(words[-1]) and not is_initials(words[0]):  # "Xu CZ"
        cut = next(i for i, word in enumerate(words) if is_initials(word))
        return words[cut:], words[:cut], True
    if words[0].isupper() and not is_initials(words[0]) and not words[-1].isupper():  # "WANG Wei"
        cut = next(i for i, word in enumerate(words) if not word.isupper())
        return words[cut:], words[:cut], True
    cut = len(words) - 1
    while cut > 1 and _plain(words[cut - 1]) in _PARTICLES and not is_initials(words[cut - 1]):
        cut -= 1
    return words[:cut], words[cut:], is_initials(words[0]) or words[-1].isupper()


def _forms(given: list[str], family: list[str], certain: bool) -> tuple[_Form, ...]:
    forms = [_form(given, family)]
    if len(family) > 1 and _plain(family[0]) in _PARTICLES:  # "Dijk, J. van"
        forms.append(_form(given + family[:-1], family[-1:]))
    if len(given) > 1 and not is_initials(given[-1]):
        forms.append(_form(given[:-1], given[-1:] + family))  # two family names
        if is_initials(given[0]):
            forms.append(_form(given[1:], family))  # known by the middle name
    if given and family and family[-1].isupper() and len(family[-1]) == 2:  # "Lei MA" or "Okafor MA"
        forms.append(_form([f"{letter}." for letter in family[-1]], given))
    if not certain:
        forms.append(_form(given[1:] + family, given[:1], reverse=True))
    return tuple(forms)


def _form(given: list[str], family: list[str], reverse: bool = False) -> _Form:
    surname = "".join(part for word in family for part in _parts(word))
    names: list[Given] = []
    for word in given:
        parts = _parts(word)
        if len(parts) == 1 and is_initials(word):
            names += [(letter,) for letter in parts[0]]
        elif parts:
            names.append(parts)
    if len(names) == 2 and all(len(name) == 1 and _is_syllable(name[0]) for name in names):
        names = [names[0] + names[1]]  # "Xiao Ming" is one name, and "Xiao" is not short for it
    return _Form(tuple(names), surname, reverse)


def _givens_fit(a: _Form, b: _Form) -> bool:
    if not a.given or not b.given:
        return a.given == b.given
    x, y = ([part for name in form.given for part in name] for form in (a, b))
    for short, full in ((x, y), (y, x)):
        romanised = _is_syllable(a.family) and _syllables(full)
        if romanised and len(short) > 1 and all(map(_is_initial, short)):
            return short == [syllable[0] for syllable in romanised]
        if len(short) == len(full) and all(map(_stands_for, short, full)):
            return True
    if not _given_fits(a.given[0], b.given[0]):
        return False
    fewer, more = sorted((a.given[1:], b.given[1:]), key=len)
    rest = iter(more)
    return all(any(_given_fits(name, other) for other in rest) for name in fewer)


def _given_fits(a: Given, b: Given) -> bool:
    x, y = sorted(("".join(a), "".join(b)), key=len)
    return _stands_for(x, y) or (y, x) in _NICKNAMES


def _stands_for(short: str, full: str) -> bool:
    return short == full or (_is_initial(short) and short == full[0])


def _syllables(parts: list[str]) -> list[str]:
    """Those of a romanised East Asian given name, whose initials stand for syllables; else none."""
    if len(parts) > 1:
        return parts if all(map(_is_syllable, parts)) else []
    match = _SYLLABLES.fullmatch(parts[0]) if len(parts[0]) > 1 else None
    return [syllable for syllable in match.groups() if syllable] if match else []


def _is_syllable(word: str) -> bool:
    return len(_syllables([word])) == 1


def _is_initial(part: str) -> bool:
    return len(part) == 1 and part < "\u3040"


def is_initials(word: str) -> bool:
    """As in "C.", "C.-Z.", "C.-z." and "CZ"."""
    if len(word) > 8:
        return False
    if all(map(_is_initial, _parts(word))):
        return True
    letters = word.rstrip(".")
    return len(letters) <= 3 and letters.isupper() and letters.lower() not in _SHORT_FAMILIES


@lru_cache(maxsize=1 << 16)
def _parts(word: str) -> Given:
    return tuple(part for part in _HYPHEN.split(_plain(word)) if part)


@lru_cache(maxsize=1 << 16)
def _plain(word: str) -> str:
    return word if not word.isascii() and _UNSPACED.match(word) else fold(word).translate(_SILENT)


def is_particle(word: str) -> bool:
    return _plain(word) in _PARTICLES
