"""The owner's e-mail address. No model marks contact details, so it is told by their name or its place."""

import re
from itertools import permutations

from scholarkg.language.identifiers import EMAIL
from scholarkg.language.text import key, words
from scholarkg.profile.model import Contact
from scholarkg.read.marks.sheet import Sheet

_TOP_LINES = 8
_LABEL = 12  # characters


def contact_of(sheet: Sheet, name: str) -> Contact | None:
    parts = words(name)[:5]
    spellings = {part for part in parts if len(part) > 2}
    spellings |= {first[:n] + last for first, last in permutations(parts, 2) for n in (1, None)}
    found = list(re.finditer(EMAIL, sheet.text))
    named = (one for one in found if spellings.intersection(_letter_runs(one[0].partition("@")[0])))
    return next(
        (Contact(one[0]) for one in (*named, *filter(lambda one: _heads(sheet, one), found[:1]))), None
    )


def _letter_runs(text: str) -> list[str]:
    return re.findall("[a-z]+", text.lower())


def _heads(sheet: Sheet, address: re.Match[str]) -> bool:
    """It stands near the top, with no more than a label before it in its cell."""
    row = sheet.row_at(address.start())
    before = re.split("[\t|·•]", sheet.text[sheet.bounds(row)[0] : address.start()])[-1]
    return row < sheet.body.start + _TOP_LINES and (not key(before) or "mail" in key(before[-_LABEL:]))
