"""Regular expressions that are compiled when first used.

The readers hold hundreds, and one page needs about half of them. Compiling all at import would take
longer than reading the page.
"""

import re
from typing import Any, cast


class _Deferred:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = source, flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(*self._arguments), name)
        setattr(self, name, value)  # later uses find it without coming here
        return value


def lazy(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Deferred(source, flags))
