"""Whether a phrase can be the name of a topic, wherever it was found."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.read.extract.structure.headings import meaning_of

SHORT = 5  # words in a typical topic
_LONGEST = 10
_LONGEST_HAN = 14  # characters
_LIKELY, _DOUBTFUL = 0.75, 0.4
# "Education" and "Programming Languages" are headings, and also fields of research.
_ARE_TOPICS = frozenset({"education", "skills", "languages", "other", "service", "teaching", "software"})
_CONTACT = lazy(r"\w@\w|://|\bwww\.|\b(?:Prof|Dr|Ph\.?D)\b")
_HAN = lazy("[一-鿿]")


def length(phrase: str) -> int:
    return sum(len(word) > 2 for word in phrase.split())


def names_someone(text: str) -> bool:
    """A person, an address or an institution, as in a list of referees."""
    institutions = wordlists.finder("topic-words", "institution").findall(text)
    return bool(_CONTACT.search(text)) or not all(map(str.islower, institutions))


def is_clause(phrase: str) -> bool:
    """It tells what was done, where a topic only names a thing."""
    first, _, rest = phrase.partition(" ")
    is_deed = (
        (" " in rest or first.islower())
        and not first.isupper()
        and first.lower() in wordlists.folded("topic-words", "deed")
    )
    return is_deed or not wordlists.folded("topic-words", "clause").isdisjoint(phrase.split())


def confidence_in(name: str) -> float:
    """0 for what is plainly something else."""
    if not _is_phrase(name) or names_someone(name) or _is_place(name):
        return 0
    if is_clause(name) or length(name) > _LONGEST or len(_HAN.findall(name)) > _LONGEST_HAN:
        return _DOUBTFUL
    return 1 if length(name) <= SHORT else _LIKELY


def _is_phrase(name: str) -> bool:
    is_word = (len(name) > 1 or name.isupper()) and any(map(str.isalpha, name))
    named = meaning_of(name)
    is_heading = named.pure and _ARE_TOPICS.isdisjoint(named.kinds)
    is_vague = name.lower() in wordlists.folded("topic-words", "level", "vague")
    is_vague = is_vague or name.lower().rpartition(" ")[2] in wordlists.folded("topic-words", "other-noun")
    return is_word and not is_heading and not is_vague


def _is_place(name: str) -> bool:
    return name.lower() in wordlists.folded("places", "country") and not name.isupper()
