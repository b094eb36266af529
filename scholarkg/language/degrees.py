"""The level of a degree, from any way of writing its name."""

from typing import Literal, cast

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import fold

Level = Literal["doctorate", "master", "bachelor"]

_WORD = lazy(r"[^\W_]+")
_LONGEST_ABBREVIATION = 3  # parts, as in "Dr. rer. nat."


def level_of(text: str) -> Level | None:
    """The level that the first degree word in `text` names."""
    levels = wordlists.labels("degrees")
    parts = _WORD.findall(text[:200])
    for index, part in enumerate(parts):
        for length in range(_LONGEST_ABBREVIATION, 0, -1):
            written = "".join(parts[index : index + length])
            if (len(written) > 2 or written.isupper()) and fold(written) in levels:
                return cast(Level, levels[fold(written)])
        inside = (
            [name for name in levels if not name.isascii() and name in part] if not part.isascii() else []
        )
        if inside:
            return cast(Level, levels[max(inside, key=len)])
    return None
