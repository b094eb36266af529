"""The one stored form of each kind of value, and what is wrong with a value that has none."""

import datetime
import re
from collections.abc import Callable
from urllib.parse import quote, unquote

from scholarkg.base.decoding import clean
from scholarkg.base.patterns import lazy
from scholarkg.language.periods import PRESENT
from scholarkg.profile.fields import Field

# What a bare identifier looks like, for those who search for one.
ORCID = r"(?:\d{4}-){3}\d{3}[\dX]"
ROR = r"0[a-z0-9]{6}[0-9]{2}"
DOI_ADDRESS = lazy(r"(?:https?://)?(?:dx\.|www\.)?doi\.org/", re.I)

_SHORT_DOI = lazy(r"/(?!x+$)[2-9bcdfghjkmnp-tvwxz]{2,10}")  # an alias, as shortdoi.org gives
_DATE = lazy(r"(\d{4})(?:[-./](\d\d?)(?:[-./](\d\d?))?)?", re.ASCII)
_ORCID = lazy(rf"(?:(?:https?://)?(?:www\.)?orcid\.org/)?({ORCID})/?", re.I | re.ASCII)
_DOI = lazy(r"(?:doi: ?)?(10\.[0-9]{4,9}(?:\.[0-9]+)*/\S+)", re.I)
_ARXIV = lazy(
    r"(?:arxiv: ?|(?:https?://)?arxiv\.org/abs/)?((?:\d{4}\.\d{4,5}|[a-z.-]{2,20}/\d{7})(?:v\d+)?)",
    re.I | re.ASCII,
)
_ROR = lazy(rf"(?:(?:https?://)?ror\.org/)?({ROR})")
_ADDRESS = lazy(r"(https?)(://[\w.~-]+(?::[0-9]{1,5})?)([/?#].*)?", re.I)
_UNSAFE_IN_ADDRESS = lazy(r'[ <>"{}|\\^`]|%(?![0-9A-Fa-f]{2})')
_ONGOING = frozenset({PRESENT, "now", "current", "ongoing"})


class BadValueError(Exception):
    def __init__(self, complaint: str, hint: str) -> None:
        super().__init__(complaint, hint)
        self.complaint = complaint
        self.hint = hint


def canonical(field: Field, text: str) -> str:
    """The stored form of `text`, which is empty if it is blank. Raises `BadValueError`."""
    text = clean(text)
    if field.kind == "prose":
        return "\n".join(" ".join(line.split()) for line in text.strip().split("\n"))
    text = " ".join(text.split())
    if not text or field.kind == "text":
        return text
    if field.kind == "choice":
        return _choice(text, field.choices)
    if field.name == "end" and text.lower() in _ONGOING:
        return PRESENT
    return _FORMS[field.kind](text)


def ends_before_start(start: str, end: str) -> bool:
    """Compared only as far as both are precise, so a start of 2021-06 may end in 2021."""
    shared = min(len(start), len(end))
    return end != PRESENT and end[:shared] < start[:shared]


def has_orcid_check_digit(orcid: str) -> bool:
    """ISO 7064 MOD 11-2, over a well-formed bare iD."""
    total = 0
    for digit in orcid[:-1].replace("-", ""):
        total = (total + int(digit)) * 2
    return orcid[-1] == "0123456789X"[(12 - total % 11) % 11]


def _choice(text: str, choices: tuple[str, ...]) -> str:
    if text.lower() not in choices:
        raise BadValueError("is not one of the choices", f"write one of: {', '.join(choices)}")
    return text.lower()


def _date(text: str) -> str:
    match = _DATE.fullmatch(text)
    if not match:
        raise BadValueError("is not a date", "write YYYY, YYYY-MM or YYYY-MM-DD; an end may be `present`")
    year, *rest = (int(part) for part in match.groups() if part)
    try:
        datetime.date(year, *[*rest, 1, 1][:2])
    except ValueError:
        raise BadValueError("is an impossible date", "check the month and the day: YYYY-MM-DD") from None
    return "-".join([match[1], *(f"{part:02}" for part in rest)])


def _address(text: str) -> str:
    match = _ADDRESS.fullmatch(text)
    if not match:
        raise BadValueError("is not a web address", "write it in full, starting with https://")
    scheme, host, rest = match.groups("")
    if DOI_ADDRESS.match(text) and not _SHORT_DOI.fullmatch(rest):
        _doi(text)
    elif host.lower() in ("://orcid.org", "://www.orcid.org"):
        return "https://orcid.org/" + _orcid(text.partition("?")[0].partition("#")[0])
    return scheme.lower() + host + _UNSAFE_IN_ADDRESS.sub(lambda unsafe: quote(unsafe[0]), rest)


def _identifier(pattern: re.Pattern[str], text: str, name: str, example: str) -> str:
    match = pattern.fullmatch(text)
    if not match:
        raise BadValueError(f"is not {name}", f"write it like {example}")
    return match[1]


def _orcid(text: str) -> str:
    return _identifier(_ORCID, text, "an ORCID iD", "0000-0002-1825-0097").upper()


def _doi(text: str) -> str:
    if address := DOI_ADDRESS.match(text):
        text = unquote(text[address.end() :])
    return _identifier(_DOI, text, "a DOI", "10.5555/tidal.2023")


_FORMS: dict[str, Callable[[str], str]] = {
    "date": _date,
    "address": _address,
    "doi": _doi,
    "orcid": _orcid,
    "arxiv": lambda text: _identifier(_ARXIV, text, "an arXiv id", "2501.99999"),
    "ror": lambda text: "https://ror.org/" + _identifier(_ROR, text, "a ROR id", "https://ror.org/05a28rw58"),
}
