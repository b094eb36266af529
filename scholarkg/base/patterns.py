"""Regular expressions that are compiled when first used.

The readers hold hundreds, and one page needs about half of them. Compiling all at import would take
longer than reading the page.
"""

import re
from typing import Any, cast

MOST_WILDCARDS = 4  # in a user's pattern; each more multiplies the time that a match may take


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(*self._arguments), name)
        setattr(self, name, value)  # later uses find it without coming here
        return value


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Deferred(source, flags))


def finds(pattern: str, text: str) -> bool | None:
    """None for an expression that Python does not know, or might take for ever over."""
    choices = (len(re.findall("[*+{]", choice)) for choice in pattern.split("|"))
    if re.search(r"(?<!\\)\)[*+{]", pattern) or max(choices) > MOST_WILDCARDS or "[[:" in pattern:
        return None
    try:
        return re.search(pattern, text[:1000]) is not None
    except (re.error, RecursionError, OverflowError):
        return None
