"""Comparing the names of organisations: within a profile, across people, and with a registry."""

from functools import cache, lru_cache
from urllib.parse import unquote

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.spelling import Words, listed, significant_words
from scholarkg.language.terms import abbreviates
from scholarkg.language.text import fold, key, words

# Not at the start of a word, nor in a short one, where it would make "USTC" of "UESTC" and "BUT" of "BUET".
_SPELLED_UMLAUT = lazy(r"(?<=\w[aou])e(?=\w)")
_CHANGE_OF_SCRIPT = lazy(r"(?<=[A-ɏ])[\W_]*(?=[^\W\dA-ɏ])|(?<=[^\W\dA-ɏ])[\W_]*(?=[A-Z])")
_LONGEST_ACRONYM = 4
_AROUND_PATH = lazy(r"^\w+://[^/]*|[?#].*|\.\w{3,5}(?=$|[?#])")
_LANGUAGE = lazy(r"[a-z]{2}(?:[-_][a-z]{2})?")


@lru_cache(maxsize=1 << 16)
def organization_words(name: str) -> Words:
    """Equal for the spellings of one name: abbreviated, with a legal form, or under another brand.

    It joins names across people, so it translates none: "Institut Pasteur" is not "Instituto Pasteur".
    """
    found = significant_words(name)
    while len(found) > 1 and found[-1] in _words_of("legal-forms"):
        found = found[:-1]
    if found not in _brands():
        for length in range(min(len(found), max(map(len, _brands()))), 0, -1):
            if company := _brands().get(found[:length]):
                return (company, *found[length:])
    return found


def searchable_words(text: str) -> Words:
    """For finding a name inside an affiliation, where it is not known which word is its last."""
    idle = _words_of("stop-words", "legal-forms")
    return tuple(word for word in map(_standard, words(text)) if word not in idle)


@lru_cache(maxsize=1 << 14)
def same_organization(a: str, b: str) -> bool:
    """For names in one person's record, where "CMU" and "Cambridge" can be taken for the full names."""
    x, y = "".join(_in_english(a)), "".join(_in_english(b))
    return x in (y, f"{y}university") or y == f"{x}university" or abbreviates(a, b) or abbreviates(b, a)


def begin_alike(a: str, b: str) -> bool:
    """One name is the other and more, as "Acme Research" is."""
    short, long = sorted((_in_english(a), _in_english(b)), key=len)
    return long[: len(short)] == short


def company_of(name: str) -> str | None:
    return _brands().get(significant_words(name))


@lru_cache(maxsize=1 << 16)
def is_generic(name: str) -> bool:
    """Whether any university might have a unit of this name."""
    found = set(_in_english(name))
    if name.endswith(tuple(_words_of("unspaced-units"))):
        named = any(word in name for word in _words_of("unspaced-institutions"))
        return not named and not listed_organization(name)
    if found & _words_of("departments"):
        return "university" not in found
    return bool(found & _words_of("units")) and found <= _words_of("units", "subjects")


def size_of_unit(name: str) -> int | None:
    """From 0 for a lab to 3 for a faculty, by the first word that tells."""
    found = wordlists.finder("unit-sizes").search(name)
    size = wordlists.labels("unit-sizes").get(fold(found[0])) if found else None
    return list(wordlists.groups("unit-sizes")).index(size) if size else None


def may_be_site_of(url: str, names: list[str]) -> bool:
    """A site's front page may, and so may a page that is named after the body, but not a story about it."""
    steps = [unquote(step).lower() for step in _AROUND_PATH.sub("", url).split("/") if step]
    front = wordlists.folded("sites", "front-pages")
    page = key(
        next((one for one in reversed(steps) if one not in front and not _LANGUAGE.fullmatch(one)), "")
    )
    named = [word for name in names for word in words(name)]
    initials = ["".join(word[0] for word in significant_words(name) if word) for name in names]
    rest = page
    for word in sorted({*named, *initials}, key=lambda word: (-len(word), word)):
        rest = rest.replace(word, "") if word[1:] else rest
    return 2 * len(rest) <= len(page)


def listed_organization(name: str) -> str | None:
    return listed("organizations", "".join(organization_words(name)))


def in_each_script(name: str) -> list[str]:
    """The two halves of a name that is given twice, if the list knows both as one body's."""
    for change in _CHANGE_OF_SCRIPT.finditer(name):
        halves = [half.strip(" ()（）/|,") for half in (name[: change.start()], name[change.start() :])]
        first, second = (half and listed_organization(half) for half in halves)
        if first and first == second:
            return halves
    return []


def _in_english(name: str) -> Words:
    return tuple(map(_standard, organization_words(name)))


@lru_cache(maxsize=1 << 16)
def _standard(word: str) -> str:
    usual = wordlists.labels("abbreviations").get(word) or wordlists.labels("translations").get(word)
    return usual or (_SPELLED_UMLAUT.sub("", word) if len(word) > _LONGEST_ACRONYM else word)


@cache
def _words_of(*labels: str) -> frozenset[str]:
    return frozenset(map(_standard, wordlists.folded("organizations", *labels)))


@cache
def _brands() -> dict[Words, str]:
    brands = wordlists.groups("brands")
    return {
        significant_words(name): company for company, names in brands.items() for name in (company, *names)
    }
